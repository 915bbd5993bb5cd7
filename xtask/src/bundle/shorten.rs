//! Gives short names to all that we define, for a bundle that would not fit otherwise.
//!
//! A name that `std` has too is changed only where a token's neighbours show that it is a variable
//! or a field. One that is missing from the lists below makes the bundle fail to compile.

use std::cmp::Reverse;

use itertools::{iproduct, Itertools};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use rustc_hash::{FxHashMap, FxHashSet};
use syn::visit_mut::{self, VisitMut};
use syn::{ConstParam, Field, Ident, ImplItemConst, Item, PatIdent, Signature, Variant};

use super::trim::mentions;

/// Names that stay wherever they are.
const FIXED: &str = "start end Error Path Write cell main self fmt None Some";
/// Items of ours that share their name with one of `std`.
const SHARED: &str =
    "error new len iter is_empty contains insert remove count push pop map for_each \
    collect find any first last next from into_iter as_ref read write position step run open \
    all expect clear take other from_fn default neg not bitand bitor read_to_string";

pub fn shorten(file: &mut syn::File) -> TokenStream {
    let mut names = Names::default();
    names.visit_file_mut(file);
    let tokens = file.to_token_stream();
    let counts = mentions(tokens.clone()).into_iter().counts();
    let is_in = |list: &str, name: &Ident| list.split(' ').any(|word| name == word);
    let may_change = |name: &&Ident| name.to_string().len() > 2 && !is_in(FIXED, name);
    names.items.retain(|name| !is_in(SHARED, name));
    let long = names.values.union(&names.items).filter(may_change);
    let rarity = |name: &&Ident| (Reverse(counts.get(*name).copied()), name.to_string());
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs = iproduct!(letters(), '0'..='9').map(|(letter, digit)| format!("{letter}{digit}"));
    let short = letters().map(String::from).chain(pairs).map(|word| quote::format_ident!("{word}"));
    let short = short.filter(|name| !counts.contains_key(name));
    rename(tokens, &long.sorted_by_key(rarity).cloned().zip(short).collect(), &names.items)
}

#[derive(Default)]
struct Names {
    /// Of variables and fields.
    values: FxHashSet<Ident>,
    /// Of functions, types, constants, variants and modules.
    items: FxHashSet<Ident>,
}

impl VisitMut for Names {
    fn visit_pat_ident_mut(&mut self, pattern: &mut PatIdent) {
        self.values.insert(pattern.ident.clone());
    }

    fn visit_field_mut(&mut self, field: &mut Field) {
        self.values.extend(field.ident.clone());
    }

    fn visit_variant_mut(&mut self, variant: &mut Variant) {
        self.items.insert(variant.ident.clone());
    }

    fn visit_impl_item_const_mut(&mut self, constant: &mut ImplItemConst) {
        self.items.insert(constant.ident.clone());
    }

    fn visit_const_param_mut(&mut self, parameter: &mut ConstParam) {
        self.items.insert(parameter.ident.clone());
    }

    fn visit_signature_mut(&mut self, function: &mut Signature) {
        self.items.insert(function.ident.clone());
        visit_mut::visit_signature_mut(self, function);
    }

    fn visit_item_mut(&mut self, item: &mut Item) {
        self.items.extend(match item {
            Item::Const(it) => Some(it.ident.clone()),
            Item::Enum(it) => Some(it.ident.clone()),
            Item::Mod(it) => Some(it.ident.clone()),
            Item::Struct(it) => Some(it.ident.clone()),
            Item::Trait(it) => Some(it.ident.clone()),
            _ => None,
        });
        visit_mut::visit_item_mut(self, item);
    }
}

fn rename(
    tokens: TokenStream,
    short: &FxHashMap<Ident, Ident>,
    items: &FxHashSet<Ident>,
) -> TokenStream {
    let tokens = tokens.into_iter().collect_vec();
    let spell = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => "(".into(),
        TokenTree::Group(_) => "{".into(),
        other => other.to_string(),
    };
    let renamed = tokens.iter().enumerate().map(|(index, token)| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), rename(group.stream(), short, items)).into()
        }
        TokenTree::Ident(name) if short.contains_key(name) => {
            let before = tokens[index.saturating_sub(2)..index].iter().map(spell).join(" ");
            let after = tokens[index + 1..].iter().take(2).map(spell).join(" ");
            let is_method = before.ends_with('.') && before != ". ." && after.starts_with('(');
            let is_path = before == ": :" || after == ": :";
            let is_macro = after == "! (" || after == "! {";
            let is_item = matches!(before.split(' ').next_back(), Some("fn" | "mod"));
            let stays = !items.contains(name) && (is_method || is_path || is_macro || is_item);
            if stays { name.clone() } else { short[name].clone() }.into()
        }
        // A format string names variables too.
        TokenTree::Literal(text) if text.to_string().contains('{') => {
            let pieces =
                text.to_string().split_inclusive(['{', '}', ':']).map(String::from).collect_vec();
            let renamed = pieces.iter().enumerate().map(|(index, piece)| {
                let (word, mark) = piece.split_at(piece.len() - 1);
                let is_inside = index > 0 && pieces[index - 1].ends_with('{');
                let new = short.iter().find(|(long, _)| is_inside && *long == word);
                new.map_or(piece.clone(), |(_, new)| format!("{new}{mark}"))
            });
            TokenTree::Literal(renamed.collect::<String>().parse().expect("it is still a literal"))
        }
        other => other.clone(),
    });
    renamed.collect()
}
