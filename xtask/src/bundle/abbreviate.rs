//! Abbreviates what cannot be renamed: keywords, attributes, and names from `std`.
//!
//! The program becomes the body of a macro, and the tokens that take the most space its arguments.
//!
//! ```text
//! macro_rules! program { ($a:tt $b:tt) => { #$a fn f() { $b; } } }   program! { [inline] return }
//! ```

use std::cmp::Reverse;

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use quote::{format_ident, quote};
use rustc_hash::FxHashMap;

pub fn abbreviate(tokens: TokenStream) -> TokenStream {
    let mut counts = FxHashMap::<String, usize>::default();
    replace(tokens.clone(), &mut |text| {
        *counts.entry(text).or_default() += 1;
        // Any parameter stops the count from entering an attribute.
        Some(format_ident!("counted"))
    });
    // A format string could not see a variable whose name came from outside the macro.
    let all = tokens.to_string();
    let is_formatted =
        |text: &str| ["}", ":"].iter().any(|end| all.contains(&format!("{{{text}{end}")));
    let best = counts.into_iter().filter(|(text, _)| text.len() > 2 && !is_formatted(text));
    let best =
        best.sorted_by_key(|(text, count)| (Reverse((text.len() - 2) * (count - 1)), text.clone()));
    let letters = ('a'..='z').chain('A'..='Z').map(|letter| format_ident!("{letter}"));
    let (texts, names): (Vec<_>, Vec<_>) = best.map(|(text, _)| text).zip(letters).unzip();
    let body =
        replace(tokens, &mut |text| Some(names[texts.iter().position(|it| *it == text)?].clone()));
    let arguments: TokenStream = texts.join(" ").parse().expect("these were tokens");
    quote! { macro_rules! program { (#($#names:tt)*) => { #body } } program! { #arguments } }
}

/// Passes the text of each word and attribute to `rule`, which may give a parameter to replace it.
fn replace(tokens: TokenStream, rule: &mut impl FnMut(String) -> Option<Ident>) -> TokenStream {
    let (mut replaced, mut mark) = (Vec::new(), ' ');
    for token in tokens {
        let parameter = match &token {
            TokenTree::Ident(word) if mark != '\'' => rule(word.to_string()),
            TokenTree::Group(group) if mark == '#' && group.delimiter() == Delimiter::Bracket => {
                rule(group.to_string())
            }
            _ => None,
        };
        mark = if let TokenTree::Punct(punct) = &token { punct.as_char() } else { ' ' };
        match (parameter, token) {
            (Some(name), _) => {
                replaced.extend([Punct::new('$', Spacing::Alone).into(), name.into()])
            }
            (None, TokenTree::Group(group)) => replaced.push(TokenTree::from(Group::new(
                group.delimiter(),
                replace(group.stream(), rule),
            ))),
            (None, other) => replaced.push(other),
        }
    }
    replaced.into_iter().collect()
}
