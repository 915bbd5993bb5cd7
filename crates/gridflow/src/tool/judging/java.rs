//! Finds the classes of a Java source, to name its file and to choose the class to start.

/// A class that has a `main` method.
pub struct MainClass {
    /// As `java` takes it, such as `a.b.Outer$Inner`. It is empty for Java 25's implicit class.
    pub full_name: String,
    pub name: String,
    pub is_static: bool,
}

#[derive(Default)]
pub struct Outline {
    /// The top-level public type, after which the file must be named.
    pub public_type: Option<String>,
    pub mains: Vec<MainClass>,
    pub words: Vec<String>,
}

/// Words and punctuation, without comments and literals.
fn tokens(mut text: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let skipped = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((open, close)) = skipped.iter().find(|(open, _)| text.starts_with(open)) {
            text = &text[open.len()..];
            while !text.is_empty() && !text.starts_with(close) {
                let is_escape = text.starts_with('\\') && open == close;
                text = &text
                    [text.chars().take(1 + usize::from(is_escape)).map(char::len_utf8).sum()..];
            }
            text = text.strip_prefix(close).unwrap_or(text);
        } else {
            let length = text.find(|c| !is_word(c)).unwrap_or(text.len()).max(first.len_utf8());
            tokens.extend((!first.is_whitespace()).then_some(&text[..length]));
            text = &text[length..];
        }
    }
    tokens
}

pub fn outline(text: &str) -> Outline {
    let (tokens, mut outline, mut package) = (tokens(text), Outline::default(), String::new());
    // For each open brace, the type whose body it starts, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    for statement in tokens.split_inclusive(|&token| matches!(token, ";" | "{" | "}")) {
        let is_type = |pair: &&[&str]| {
            matches!(pair[0], "class" | "interface" | "enum" | "record")
                && pair[1].starts_with(char::is_alphabetic)
        };
        let declared = statement.windows(2).find(is_type).map(|pair| pair[1]);
        if let ["package", name @ .., ";"] = statement {
            package = name.concat() + ".";
        } else if scopes.is_empty() && declared.is_some() && statement.contains(&"public") {
            outline.public_type = declared.map(String::from);
        } else if statement.windows(3).any(|it| it == ["void", "main", "("])
            && !statement.contains(&"private")
        {
            if let Some(names) = scopes.iter().copied().collect::<Option<Vec<_>>>() {
                let (full_name, name) =
                    (package.clone() + &names.join("$"), names.last().unwrap_or(&"").to_string());
                outline.mains.push(MainClass {
                    full_name,
                    name,
                    is_static: statement.contains(&"static"),
                });
            }
        }
        match statement.last() {
            Some(&"{") => scopes.push(declared),
            Some(&"}") => _ = scopes.pop(),
            _ => {}
        }
    }
    Outline { words: tokens.into_iter().map(String::from).collect(), ..outline }
}
