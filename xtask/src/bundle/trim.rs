//! Takes out docs, debug assertions, and functions that no one calls.
//!
//! A function is kept if its name is mentioned anywhere outside it. That keeps a few too many and
//! never one too few, and the compiler has the last word in `cargo xtask test`.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Block, Ident, ImplItem, Item, ItemImpl, ItemMod, Macro, Stmt, Visibility};

pub fn trim(file: &mut syn::File) {
    loop {
        let mut trimmer = Trimmer { mentions: mentions(file.to_token_stream()), has_cut: false };
        trimmer.visit_file_mut(file);
        if !trimmer.has_cut {
            return;
        }
    }
}

/// Every name in `tokens`, but for those after `fn`.
pub fn mentions(tokens: TokenStream) -> Vec<Ident> {
    let (mut names, mut is_definition) = (Vec::new(), false);
    for token in tokens {
        match &token {
            TokenTree::Group(group) => names.extend(mentions(group.stream())),
            TokenTree::Ident(name) if !is_definition => names.push(name.clone()),
            _ => {}
        }
        is_definition = matches!(&token, TokenTree::Ident(word) if word == "fn");
    }
    names
}

struct Trimmer {
    mentions: Vec<Ident>,
    has_cut: bool,
}

impl Trimmer {
    fn keeps(&mut self, name: &Ident, function: &impl ToTokens) -> bool {
        let count = |mentions: &[Ident]| mentions.iter().filter(|other| *other == name).count();
        let is_called = count(&self.mentions) > count(&mentions(function.to_token_stream()));
        self.has_cut |= !is_called;
        is_called
    }
}

impl VisitMut for Trimmer {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        let for_readers = ["doc", "must_use", "non_exhaustive"];
        attributes.retain(|it| !for_readers.iter().any(|name| it.path().is_ident(name)));
        // Within one crate, a mere hint adds nothing.
        attributes
            .retain(|it| !matches!(&it.meta, syn::Meta::Path(path) if path.is_ident("inline")));
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        let is_check = |it: &Macro| it.path.segments[0].ident.to_string().starts_with("debug_");
        block.stmts.retain(|it| !matches!(it, Stmt::Macro(it) if is_check(&it.mac)));
        visit_mut::visit_block_mut(self, block);
    }

    fn visit_visibility_mut(&mut self, visibility: &mut Visibility) {
        if let Visibility::Restricted(restricted) = visibility {
            *visibility = Visibility::Public(restricted.pub_token);
        }
    }

    fn visit_item_mod_mut(&mut self, module: &mut ItemMod) {
        if let Some((_, items)) = &mut module.content {
            items.retain(|item| !matches!(item, Item::Fn(it) if !self.keeps(&it.sig.ident, it)));
        }
        visit_mut::visit_item_mod_mut(self, module);
    }

    fn visit_item_impl_mut(&mut self, block: &mut ItemImpl) {
        if block.trait_.is_none() {
            block.items.retain(|item| match item {
                ImplItem::Fn(it) => self.keeps(&it.sig.ident, it),
                ImplItem::Const(it) => self.keeps(&it.ident, it),
                _ => true,
            });
        }
        visit_mut::visit_item_impl_mut(self, block);
    }
}
