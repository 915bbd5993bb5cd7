//! Prints the library as a module of the user's crate, with a statement on each line, and with only
//! the spaces that keep tokens apart.

use proc_macro2::TokenStream;

use super::program::LIBRARY;
use super::tokens::{flatten, is_operator, names_after, Token};

pub fn compact(stream: TokenStream) -> String {
    let mut tokens = flatten(stream);
    qualify(&mut tokens);
    let mut text = String::new();
    // The brackets that are open.
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1);
        open.truncate(token.depth);
        let is_in_block = open.last() == Some(&"{");
        open.push(&*token.text);
        let is_final_comma =
            token.text == "," && next.is_some_and(|it| it.text == "}" || it.text == "]");
        text += if is_final_comma { "" } else { &token.text };
        text += match next {
            None => "\n",
            Some(next) if is_in_block && ends_statement(token, next) => "\n",
            Some(next) if would_merge(token, next) => " ",
            Some(_) => "",
        };
    }
    text
}

/// Keeps the library's names from meaning anything of the user's, and its private items private.
fn qualify(tokens: &mut [Token]) {
    let own_macros = names_after(tokens, &["macro_rules", "!"]).into_iter();
    let own_macros = Vec::from_iter(own_macros.map(|name| name.text.clone()));
    for at in 1..tokens.len().saturating_sub(2) {
        let [before, text, next, after_next] =
            [at - 1, at, at + 1, at + 2].map(|at| &*tokens[at].text);
        let is_keyword = ["if", "while", "match", "return", "else", "in"].contains(&text);
        let is_macro =
            tokens[at].is_name() && !is_keyword && next == "!" && "([{".contains(after_next);
        tokens[at].text = match text {
            "crate" if next == ")" => format!("in crate::{LIBRARY}"),
            "crate" => format!("crate::{LIBRARY}"),
            _ if is_macro && before != "::" && !own_macros.contains(&tokens[at].text) => {
                format!("std::{text}")
            }
            _ => continue,
        };
    }
}

fn ends_statement(token: &Token, next: &Token) -> bool {
    let starts_statement = next.is_name() && next.text != "else" || next.text == "#";
    (token.text == ";" || token.text == "}") && starts_statement
}

fn would_merge(first: &Token, second: &Token) -> bool {
    let is_wordlike = |it: char| it.is_alphanumeric() || "_\"'#$".contains(it);
    let are_words = first.text.ends_with(is_wordlike) && second.text.starts_with(is_wordlike);
    let joined = format!("{}{}", first.text, second.text.chars().next().unwrap_or(' '));
    // A lifetime and a macro's variable are each a mark and then a name.
    are_words && first.text != "'" && first.text != "$"
        || is_operator(&joined)
        || ["<-", "/*", "//"].contains(&&*joined)
}
