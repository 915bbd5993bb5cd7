//! Writes each import once. It moves to the module from which its path starts, and every module
//! imports all of its parent's names.

use syn::{parse_quote, Ident, Item, ItemMod, UseTree, Visibility};

/// A path that a `use` brings into scope under its last name.
type Import = Vec<Ident>;

/// Merges the imports inside `items`, and returns those that move on to the parent module.
pub fn merge(items: &mut Vec<Item>, is_root: bool) -> Vec<Import> {
    let (mut imports, mut defined) = (Vec::new(), Vec::new());
    for mut item in std::mem::take(items) {
        match &mut item {
            Item::Mod(ItemMod { content: Some((_, inside)), ident, .. }) => {
                imports.extend(merge(inside, false));
                defined.push(vec![ident.clone()]);
            }
            Item::Use(it) if !matches!(it.vis, Visibility::Inherited) => {
                _ = flatten(&it.tree, &[], &mut defined)
            }
            Item::Use(it) if flatten(&it.tree, &[], &mut imports) => continue,
            other => defined.extend(super::trim::name_of(other).map(|name| vec![name.clone()])),
        }
        items.push(item);
    }
    let moves_up = |path: &Import| {
        !is_root && ["super", "crate", "gridflow", "std"].iter().any(|it| path[0] == it)
    };
    let (upward, local): (Vec<_>, Vec<_>) = imports.into_iter().partition(moves_up);
    let mut new = Vec::new();
    for path in local {
        if defined.iter().chain(&new).all(|known| known.last() != path.last()) {
            new.push(path);
        }
    }
    let new =
        new.iter().map(|path| path.iter().skip_while(|&it| it == "crate" || it == "gridflow"));
    let (new, parent) =
        (new.map(|path| quote::quote!(#(#path)::*,)), (!is_root).then(|| quote::quote!(super::*)));
    items.push(parse_quote!(use {#(#new)* #parent};));
    upward.into_iter().map(|path| path[usize::from(path[0] == "super")..].to_vec()).collect()
}

/// Adds the paths of `tree` to `imports`. Returns false if some must stay where they are, because
/// they are renamed or because their names are ambiguous.
fn flatten(tree: &UseTree, prefix: &[Ident], imports: &mut Vec<Import>) -> bool {
    let with = |name: &Ident| -> Import {
        prefix.iter().chain([name]).filter(|&it| it != "self").cloned().collect()
    };
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident), imports),
        UseTree::Group(group) => {
            group.items.iter().filter(|it| !flatten(it, prefix, imports)).count() == 0
        }
        UseTree::Name(name) if prefix[0] != "std" || name.ident != "Path" => {
            imports.push(with(&name.ident));
            true
        }
        _ => false,
    }
}
