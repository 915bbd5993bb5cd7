//! Gives short names to all that we define, for a bundle that would not fit otherwise.
//!
//! A name that `std` has too is changed only where a token's neighbours show that it is a variable
//! or a field. One that is missing from the lists below makes the bundle fail to compile.

use std::cmp::Reverse;

use itertools::{iproduct, Itertools};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use rustc_hash::{FxHashMap, FxHashSet};
use syn::visit_mut::VisitMut;
use syn::{Field, Ident, PatIdent, Variant};

use super::trim::mentions;

/// Names that stay wherever they are.
const FIXED: &str =
    "Cell Interrupted Item IntoIter Output start end Path Write cell main mut self fmt None Some";
/// The keywords that come before the name of an item.
const DEFINING: [&str; 7] = ["const", "enum", "fn", "mod", "struct", "trait", "type"];

/// Items of ours that share their name with one of `std`.
const SHARED: &str =
    "error new len iter is_empty contains insert remove count push pop map for_each \
    collect find any first last next from into_iter as_ref read write position step run open \
    all expect clear take other from_fn default neg not bitand bitor read_to_string kind parse fill peek \
    zip load get set transpose lines";

pub fn shorten(file: &mut syn::File) -> TokenStream {
    let mut names = Names::default();
    names.visit_file_mut(file);
    let tokens = file.to_token_stream();
    let words = mentions(tokens.clone());
    let definitions = words
        .iter()
        .tuple_windows()
        .filter(|(keyword, _)| DEFINING.iter().any(|it| *keyword == it));
    names.items.extend(definitions.map(|(_, name)| name.clone()));
    let counts = words.into_iter().counts();
    let is_in = |list: &str, name: &Ident| list.split(' ').any(|word| name == word);
    let may_change = |name: &&Ident| name.to_string().len() > 2 && !is_in(FIXED, name);
    names.items.retain(|name| !is_in(SHARED, name));

    let long = names.values.union(&names.items).filter(may_change);
    let rarity = |name: &&Ident| (Reverse(counts.get(*name).copied()), name.to_string());
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs = iproduct!(letters(), '0'..='9').map(|(letter, digit)| format!("{letter}{digit}"));
    let short = letters().map(String::from).chain(pairs).map(|word| quote::format_ident!("{word}"));
    let short = short.filter(|name| !counts.contains_key(name));
    let short: FxHashMap<_, _> = long.sorted_by_key(rarity).cloned().zip(short).collect();
    rename(tokens, &short, &names.items)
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
            let is_from_std = before == ": :"
                && ["io", "fmt"].contains(&&*spell(&tokens[index.saturating_sub(3)]));
            let stays = is_from_std
                || !items.contains(name) && (is_method || is_path || is_macro || is_item);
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
