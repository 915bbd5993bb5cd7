//! `cargo xtask bundle`: a solver and the library as one file, made from the real sources.
//!
//! The modules on the path from input to output are put side by side in one crate, which calls
//! itself `gridflow`, so that no path needs rewriting. What a judge has no use for is left out.

mod layout;
mod shorten;
mod trim;

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{ensure, Context, Result};
use proc_macro2::TokenStream;
use quote::{format_ident, quote, ToTokens};
use syn::{parse_quote, Ident, Item};

use crate::workspace::{root, Problem};

/// CodeChef's limit, which is the lowest of the three judges'.
const MOST_BYTES: usize = 50_000;

/// The modules of the library that only a flow or matching solver needs.
pub const SOLVING_MODULES: &str = "disjoint escape matching paths parallel answers letters";

/// The modules of the library that a solver does not need.
fn unused(problem: Problem) -> &'static str {
    match problem {
        Problem::Knights => "disjoint matching distance cut routes maze letters",
        Problem::Guns => "disjoint escape distance",
        Problem::Knightmare => SOLVING_MODULES,
    }
}

pub fn run(problem: Problem) -> Result<()> {
    match io::stdout().write_all(source(problem)?.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

/// The solver.
pub fn source(problem: Problem) -> Result<String> {
    let (name, run) = (
        problem.name(),
        match problem {
            Problem::Knightmare => quote!(solve::run),
            _ => quote!(|input| contest::answer_all(input, solve::answer)),
        },
    );
    let main = quote!(contest::exit_status(#name, contest::Input::open(None).and_then(#run)));
    let unused = format!("{} strict verdict file", unused(problem));
    let mut file = program(problem, &["solve/mod.rs"], &unused, main)?;
    let mut text = print(name, file.to_token_stream());
    if text.len() > MOST_BYTES {
        text = print(name, shorten::shorten(&mut file));
    }
    ensure!(
        text.len() <= MOST_BYTES,
        "the bundle has {} bytes; the limit is {MOST_BYTES}",
        text.len()
    );
    Ok(text)
}

/// A program of the library and some files of a problem, without the modules named in `unused`.
/// Each of `rooms` is a file that stands for the whole of its folder.
pub fn program(
    problem: Problem,
    rooms: &[&str],
    unused: &str,
    main: TokenStream,
) -> Result<syn::File> {
    let is_wanted = |module: &str| unused.split(' ').all(|name| name != module);
    let [library, binary] =
        ["gridflow", problem.name()].map(|name| root().join("crates").join(name).join("src"));
    let mut items = load(&library.join("lib.rs"), &is_wanted)?;
    for room in rooms {
        let name = format_ident!("{}", room.split('/').next().unwrap_or(room));
        let inside = load(&binary.join(room), &is_wanted)?;
        items.push(parse_quote!(mod #name { #(#inside)* }));
    }
    let mut file = parse_quote! {
        #![allow(warnings)]
        extern crate self as gridflow;
        #(#items)*
        fn main() -> std::process::ExitCode { #main }
    };
    trim::trim(&mut file);
    Ok(file)
}

pub fn print(name: &str, tokens: TokenStream) -> String {
    heading(name) + &layout::compact(tokens)
}

pub fn heading(name: &str) -> String {
    format!(
        "// Compile with `rustc -O --edition 2021` (or 2024), on Rust 1.75 or later.\n\
         // Generated from gridflow's {name} (MIT licence).\n"
    )
}

/// The items of a file, with the wanted modules inside it, and without the others' re-exports.
fn load(path: &Path, is_wanted: &dyn Fn(&str) -> bool) -> Result<Vec<Item>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let (mut items, mut dropped) = (Vec::new(), Vec::<Ident>::new());
    for mut item in syn::parse_file(&text)?.items {
        if let Item::Mod(module) = &mut item {
            let name = module.ident.to_string();
            // Only the `tool` feature is conditional.
            if !is_wanted(&name) || module.attrs.iter().any(|it| it.path().is_ident("cfg")) {
                dropped.push(module.ident.clone());
                continue;
            } else if name == "decode" {
                // A judge has no crates, and its files need no decoding.
                *module = parse_quote! {
                    mod decode {
                        pub type Decoded<R> = R;
                        pub fn decoded<R>(reader: R) -> R { reader }
                    }
                };
            } else if module.semi.take().is_some() {
                let nested = path.with_file_name(&name).join("mod.rs");
                let file = if nested.exists() { nested } else { path.with_file_name(name + ".rs") };
                module.content = Some((Default::default(), load(&file, is_wanted)?));
            }
        }
        items.push(item);
    }
    items.retain(|item| match item {
        Item::Use(syn::ItemUse { tree: syn::UseTree::Path(path), .. }) => {
            !dropped.contains(&path.ident)
        }
        _ => true,
    });
    Ok(items)
}
