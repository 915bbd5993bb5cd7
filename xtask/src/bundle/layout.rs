//! Prints tokens with only the spaces that keep them apart.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// A line ends at the first semicolon after this many bytes.
const LINE: usize = 200;

pub fn compact(tokens: TokenStream) -> String {
    let mut text = String::new();
    print(tokens, &mut text);
    text + "\n"
}

fn print(tokens: TokenStream, text: &mut String) {
    let mut before: Option<TokenTree> = None;
    for token in tokens {
        match &before {
            Some(TokenTree::Punct(it)) if it.as_char() == ';' && is_full(text) => text.push('\n'),
            Some(before) if would_merge(before, &token) => text.push(' '),
            _ => {}
        }
        if let TokenTree::Group(group) = &token {
            let [open, close] = match group.delimiter() {
                Delimiter::Parenthesis => ["(", ")"],
                Delimiter::Brace => ["{", "}"],
                Delimiter::Bracket => ["[", "]"],
                Delimiter::None => [" ", " "],
            };
            *text += open;
            print(group.stream(), text);
            if group.delimiter() != Delimiter::Parenthesis && text.ends_with(',') {
                text.pop();
            }
            *text += close;
        } else {
            *text += &token.to_string();
        }
        before = Some(token);
    }
}

fn is_full(text: &str) -> bool {
    text.len() - text.rfind('\n').unwrap_or(0) > LINE
}

fn would_merge(first: &TokenTree, second: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    match (first, second) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        (Ident(_), Punct(mark)) => "'#".contains(mark.as_char()),
        (Punct(first), Punct(second)) if first.spacing() == Spacing::Alone => {
            let pair = String::from_iter([first.as_char(), second.as_char()]);
            "&& || :: .. -> => <- << >> // /*".split(' ').any(|operator| operator == pair)
                || pair.ends_with('=')
        }
        _ => false,
    }
}
