//! Gives variables, fields and types short names, for a bundle that would not fit otherwise.
//!
//! A variable or field cannot be mistaken for a method, path or macro, so a token's neighbours
//! are enough to tell one. A name that might be anything else stays.

use itertools::{iproduct, Itertools};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::ToTokens;
use rustc_hash::{FxHashMap, FxHashSet};
use syn::visit_mut::{self, VisitMut};
use syn::{Field, Ident, ItemFn, ItemStruct, PatIdent, UseName};

use super::trim::mentions;

/// Fields and types that `std` has too, and a word that is a name in attributes.
const FOREIGN: [&str; 5] = ["start", "end", "Error", "Path", "unused"];

pub fn shorten(file: &mut syn::File) -> TokenStream {
    let mut names = Names::default();
    names.visit_file_mut(file);
    let tokens = file.to_token_stream();
    let (text, counts) = (tokens.to_string(), mentions(tokens.clone()).into_iter().counts());
    let is_safe = |name: &&Ident| {
        let word = name.to_string();
        let is_in_format = ['}', ':'].iter().any(|end| text.contains(&format!("{{{word}{end}")));
        let is_plain = word.len() > 2 && word.starts_with(char::is_lowercase);
        is_plain && !is_in_format && !names.functions.contains(*name) && !FOREIGN.contains(&&*word)
    };
    let types = names.types.iter().filter(|name| !FOREIGN.contains(&&*name.to_string()));
    let long = names.values.iter().filter(is_safe).chain(types);
    let commonest_first = long.sorted_by_key(|name| (usize::MAX - counts[*name], name.to_string()));
    let pairs = iproduct!('a'..='z', '0'..='9').map(|(letter, digit)| format!("{letter}{digit}"));
    let short =
        ('a'..='z').map(String::from).chain(pairs).map(|word| quote::format_ident!("{word}"));
    let short = short.filter(|name| !counts.contains_key(name));
    rename(tokens, &commonest_first.cloned().zip(short).collect())
}

#[derive(Default)]
struct Names {
    /// Of variables and fields.
    values: FxHashSet<Ident>,
    /// Of whatever can be named without a path, as a variable can.
    functions: FxHashSet<Ident>,
    types: FxHashSet<Ident>,
}

impl VisitMut for Names {
    fn visit_pat_ident_mut(&mut self, pattern: &mut PatIdent) {
        self.values.insert(pattern.ident.clone());
    }

    fn visit_field_mut(&mut self, field: &mut Field) {
        self.values.extend(field.ident.clone());
    }

    fn visit_item_struct_mut(&mut self, definition: &mut ItemStruct) {
        self.types.insert(definition.ident.clone());
        visit_mut::visit_item_struct_mut(self, definition);
    }

    fn visit_use_name_mut(&mut self, import: &mut UseName) {
        self.functions.insert(import.ident.clone());
    }

    fn visit_item_fn_mut(&mut self, function: &mut ItemFn) {
        self.functions.insert(function.sig.ident.clone());
        visit_mut::visit_item_fn_mut(self, function);
    }
}

fn rename(tokens: TokenStream, short: &FxHashMap<Ident, Ident>) -> TokenStream {
    let tokens = tokens.into_iter().collect_vec();
    let spell = |token: &TokenTree| match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => "(".into(),
        TokenTree::Group(_) => "{".into(),
        other => other.to_string(),
    };
    let renamed = tokens.iter().enumerate().map(|(index, token)| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), rename(group.stream(), short)).into()
        }
        TokenTree::Ident(name) if short.contains_key(name) => {
            let before = tokens[index.saturating_sub(2)..index].iter().map(spell).join(" ");
            let after = tokens[index + 1..].iter().take(2).map(spell).join(" ");
            let is_method = before.ends_with('.') && before != ". ." && after.starts_with('(');
            let is_path = before == ": :" || after == ": :";
            let is_macro = after == "! (" || after == "! {";
            let is_item = matches!(before.split(' ').next_back(), Some("fn" | "mod"));
            let is_type = name.to_string().starts_with(char::is_uppercase);
            let stays = !is_type && (is_method || is_path || is_macro || is_item);
            if stays { name.clone() } else { short[name].clone() }.into()
        }
        other => other.clone(),
    });
    renamed.collect()
}
