//! Removes docs, debug code, hints, and items that nothing uses.
//!
//! An item is kept if its name is mentioned outside its own definition and the imports. That keeps
//! a few too many but never too few, and `cargo xtask test` compiles the result.
//!
//! A judge's input is well formed, so no module named `hints` goes in. A call into one is replaced
//! by its first argument if that is the `error` to be improved, and otherwise by the default value.

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use rustc_hash::FxHashSet;
use syn::visit_mut::{self, VisitMut};
use syn::{
    parse_quote, Attribute, Block, Expr, Ident, ImplItem, Item, ItemImpl, ItemMod, Stmt, Type,
    UseTree, Visibility,
};

pub fn trim(file: &mut syn::File) {
    Simplifier.visit_file_mut(file);

    loop {
        let size = file.to_token_stream().to_string().len();
        let trimmer = Trimmer { used: file.items.iter().flat_map(uses).collect() };
        file.items.retain_mut(|item| matches!(item, Item::Fn(_)) || trimmer.keeps(item));
        if file.to_token_stream().to_string().len() == size {
            return;
        }
    }
}

/// Every name in `tokens`, including those inside format strings.
pub fn mentions(tokens: TokenStream) -> Vec<Ident> {
    let of = |token| match token {
        TokenTree::Group(group) => mentions(group.stream()),
        TokenTree::Ident(name) => vec![name],
        TokenTree::Literal(text) => {
            let text = text.to_string();
            let fields = text.split('{').skip(1).filter_map(|it| it.split(['}', ':']).next());
            fields.filter_map(|name| syn::parse_str(name).ok()).collect()
        }
        TokenTree::Punct(_) => Vec::new(),
    };
    tokens.into_iter().flat_map(of).collect()
}

/// The name that `item` defines, or the type for which it is an `impl`.
pub fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        Item::Impl(it) => match &*it.self_ty {
            Type::Path(path) => path.path.segments.last().map(|it| &it.ident),
            _ => None,
        },
        _ => None,
    }
}

fn member_name(member: &ImplItem) -> Option<&Ident> {
    match member {
        ImplItem::Fn(it) => Some(&it.sig.ident),
        ImplItem::Const(it) => Some(&it.ident),
        _ => None,
    }
}

/// The names that `item` uses, other than those that it defines.
fn uses(item: &Item) -> Vec<Ident> {
    let mut names = match item {
        Item::Use(_) => return Vec::new(),
        Item::Mod(module) => {
            return module.content.iter().flat_map(|it| &it.1).flat_map(uses).collect()
        }
        _ => mentions(item.to_token_stream()),
    };
    if let Item::Impl(ItemImpl { trait_: None, items, .. }) = item {
        let of = |member| {
            mentions(ToTokens::to_token_stream(member))
                .into_iter()
                .filter(move |name| Some(name) != member_name(member))
        };
        names = items.iter().flat_map(of).collect();
    }
    // The program's `main` may call another module's.
    names.retain(|name| Some(name) != name_of(item) || name == "main");
    names
}

struct Trimmer {
    used: FxHashSet<Ident>,
}

impl Trimmer {
    /// Trims the inside of `item`, and returns whether it is still needed.
    fn keeps(&self, item: &mut Item) -> bool {
        match item {
            _ if name_of(item).is_some_and(|name| !self.used.contains(name)) => return false,
            Item::Mod(ItemMod { content: Some((_, items)), .. }) => {
                items.retain_mut(|it| self.keeps(it))
            }
            Item::Impl(ItemImpl { trait_: None, items, .. }) => {
                items.retain(|it| member_name(it).is_none_or(|name| self.used.contains(name)));
            }
            Item::Use(import) => return self.keeps_import(&mut import.tree),
            _ => {}
        }
        true
    }

    /// Traits are used without being named, so imports from `std` always stay.
    fn keeps_import(&self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) => path.ident == "std" || self.keeps_import(&mut path.tree),
            UseTree::Name(name) => self.used.contains(&name.ident),
            UseTree::Group(group) => {
                let trees = std::mem::take(&mut group.items).into_iter();
                group.items =
                    trees.filter_map(|mut it| self.keeps_import(&mut it).then_some(it)).collect();
                !group.items.is_empty()
            }
            _ => true,
        }
    }
}

struct Simplifier;

impl VisitMut for Simplifier {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        // Within one crate, a plain `inline` has no effect.
        let is_needless = |it: &Attribute| {
            ["doc", "must_use", "non_exhaustive"].iter().any(|name| it.path().is_ident(name))
                || matches!(&it.meta, syn::Meta::Path(path) if path.is_ident("inline"))
        };
        attributes.retain(|it| !is_needless(it));
        for derive in attributes.iter_mut().filter(|it| it.path().is_ident("derive")) {
            let traits = mentions(derive.to_token_stream()).into_iter().skip(1);
            let traits = traits.filter(|it| it != "Debug" && it != "Hash").collect_vec();
            *derive = parse_quote!(#[derive(#(#traits),*)]);
        }
    }

    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        let needs_debug = |block: &ItemImpl| {
            let name = block.trait_.as_ref().and_then(|it| it.0.segments.last());
            name.is_some_and(|it| it.ident == "Debug" || it.ident == "Error")
        };
        if let Some((_, items)) = &mut module.content {
            items.retain(|item| !matches!(item, Item::Impl(block) if needs_debug(block)));
        }
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        let is_debug =
            |it: &syn::Macro| it.path.segments[0].ident.to_string().starts_with("debug_");
        block.stmts.retain(|it| !matches!(it, Stmt::Macro(it) if is_debug(&it.mac)));
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_expr_mut(&mut self, expression: &mut Expr) {
        let is_hint =
            |it: &Expr| matches!(it, Expr::Path(it) if it.path.segments[0].ident == "hints");
        match &*expression {
            Expr::Call(call) if is_hint(&call.func) => {
                let has_error = mentions(call.args[0].to_token_stream()) == ["error"];
                *expression =
                    if has_error { parse_quote!(error) } else { parse_quote!(Default::default()) };
            }
            _ if is_hint(expression) => *expression = parse_quote!(|error| error),
            _ => visit_mut::visit_expr_mut(self, expression),
        }
    }

    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        if let Visibility::Restricted(restricted) = visibility {
            *visibility = Visibility::Public(restricted.pub_token);
        }
    }
}
