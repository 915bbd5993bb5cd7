//! Rust code as a flat list of tokens.

use proc_macro2::{Delimiter, Spacing, Span, TokenStream, TokenTree};

pub struct Token {
    pub text: String,
    pub span: Span,
    /// How many brackets of any kind are open around it.
    pub depth: usize,
}

impl Token {
    pub fn is_name(&self) -> bool {
        self.text.starts_with(|it: char| it.is_alphabetic() || it == '_')
            && !self.text.contains(['"', '\''])
    }
}

/// Each bracket is a token, and so is an operator of several characters such as `::`.
pub fn flatten(stream: TokenStream) -> Vec<Token> {
    let mut tokens = Vec::new();
    push_all(stream, 0, &mut tokens);
    tokens
}

/// Whether `text` is an operator of several characters.
pub fn is_operator(text: &str) -> bool {
    let operators = ":: -> => .. ..= && || << >> == != <= >= += -= *= /= %= ^= &= |= <<= >>=";
    operators.split(' ').any(|operator| operator == text)
}

fn push_all(stream: TokenStream, depth: usize, tokens: &mut Vec<Token>) {
    let mut is_joined = false;
    for tree in stream {
        let token = |text: &str, span| Token { text: text.into(), span, depth };
        match (&tree, tokens.last_mut()) {
            (TokenTree::Group(group), _) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    Delimiter::Bracket => ["[", "]"],
                    _ => ["(", ")"],
                };
                tokens.push(token(open, group.span_open()));
                push_all(group.stream(), depth + 1, tokens);
                tokens.push(token(close, group.span_close()));
            }
            (TokenTree::Punct(mark), Some(last))
                if is_joined && is_operator(&format!("{}{mark}", last.text)) =>
            {
                last.text.push(mark.as_char());
                last.span = last.span.join(mark.span()).unwrap_or(last.span);
            }
            _ => tokens.push(token(&tree.to_string(), tree.span())),
        }
        is_joined = matches!(&tree, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    }
}

/// Every name but those of the modules that are declared. Names in format strings count too.
pub fn words(tokens: &[Token]) -> impl Iterator<Item = String> + '_ {
    let in_string = |token: &'_ Token| {
        let fields = token.text.split('{').skip(1).filter_map(|it| it.split(['}', ':']).next());
        Vec::from_iter(fields.map(String::from))
    };
    let used = (0..tokens.len())
        .filter(|&at| at == 0 || tokens[at - 1].text != "mod")
        .map(|at| &tokens[at]);
    used.flat_map(move |it| if it.is_name() { vec![it.text.clone()] } else { in_string(it) })
}

/// The names that are called as methods, or that end a path. A `.map` with a closure is left out,
/// because it is `std`'s and not the scanner's.
pub fn members(tokens: &[Token]) -> impl Iterator<Item = String> + '_ {
    let is_member = |&at: &usize| {
        let text = |offset: usize| tokens.get(at + offset).map_or("", |token| &token.text);
        let is_call = text(0).ends_with('.') && ["(", "::"].contains(&text(2));
        let is_std_map = text(1) == "map" && (text(3).starts_with('|') || text(3) == "move");
        let ends_path = text(0).ends_with("::") && (text(2) != "::" || text(3).starts_with('<'));
        ends_path || is_call && !is_std_map
    };
    (0..tokens.len().saturating_sub(1)).filter(is_member).map(|at| tokens[at + 1].text.clone())
}

pub fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.iter().map(|token| &token.text).take(texts.len()).eq(texts)
}

/// The token after each `prefix`. Where that opens a group, as in `prefix{a::b, c}`, it is the first
/// token of each path in the group.
pub fn names_after<'a>(tokens: &'a [Token], prefix: &[&str]) -> Vec<&'a Token> {
    let mut names = Vec::new();
    for at in (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], prefix)) {
        match &tokens[at + prefix.len()..] {
            rest @ [open, ..] if open.text == "{" => {
                let inside = rest.windows(2).take_while(|pair| pair[1].depth > open.depth);
                let starts_path = |pair: &&[Token]| {
                    pair[1].depth == open.depth + 1 && ["{", ","].contains(&&*pair[0].text)
                };
                names.extend(inside.filter(starts_path).map(|pair| &pair[1]));
            }
            rest => names.extend(rest.first()),
        }
    }
    names
}
