//! Checks every source file in `crates`, apart from tests, against ARCHITECTURE.md.
//!
//! The page's tables are the rules: a module may use only what its row lists, and a module without
//! a row fails.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use xtask::bundle::tokens::{flatten, names_after, Token};
use xtask::folder::{files, files_below, has_extension};
use xtask::workspace::root;

use crate::common::{for_each, problems};

const IO: &str = "io fs env process print println eprint eprintln Progress warn";
const PLATFORM: &str = "unix target_env target_os target_family nix signal_hook wait4";
/// What a checker could reach a solver by.
const SOLVING: &str =
    "max_flow Flow knight_distance answer_all warning Scanner Reader Cases match_conflicts";

/// The tokens with a space between each two.
fn spelled(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &token.text).join(" ")
}

/// The first lower-case segment of each path that starts with `root`, also inside braces.
fn modules_after<'a>(tokens: &'a [Token], root: &[&str]) -> Vec<&'a str> {
    let names = names_after(tokens, root).into_iter().map(|token| &*token.text);
    names.filter(|name| name.starts_with(char::is_lowercase)).collect()
}

/// The rules that a file breaks. Its `path` starts below `crates`.
fn violations(path: &str, code: &str) -> Vec<String> {
    let page = fs::read_to_string(root().join("ARCHITECTURE.md")).unwrap();
    let parts = path.trim_end_matches(".rs").split('/').collect_vec();
    let is_library = parts[0] == "gridflow";
    let module = parts[2];
    let table = page.split("\n## ").nth(if is_library { 1 } else { 2 }).unwrap();
    let rows = table.lines().filter_map(|line| line.split('|').collect_tuple());
    let row = rows.into_iter().find(|(_, name, ..): &(&str, &str, &str, &str, &str)| {
        name.contains(&format!("`{module}`"))
    });
    let Some((.., allowed, _)) = row else { return vec![format!("`{module}` has no row")] };
    let may_use =
        |name: &str| allowed.contains("Everything") || allowed.contains(&format!("`{name}`"));

    let tokens = flatten(code.parse().unwrap());
    let depth = parts.len() - 2 - usize::from(parts.ends_with(&["mod"]));
    let roots = [vec!["crate", "::"], vec!["gridflow", "::"], ["super", "::"].repeat(depth)];
    let imports = roots.iter().flat_map(|root| modules_after(&tokens, root));
    let is_reexport = |name: &str| ["require", "knight_distance"].contains(&name);
    let mut found = imports
        .filter(|&name| name != module && !is_reexport(name) && !may_use(name))
        .map(|name| format!("it imports `{name}`"))
        .collect_vec();

    let does_io = allowed.contains("I/O") || allowed.contains("Everything");
    let is_checker = module == "verify" || path.ends_with("contest/strict.rs");
    for (applies, banned) in [
        (!does_io, IO),
        (!path.contains("tool/process/"), PLATFORM),
        (is_checker, SOLVING),
        (module != "cpu", "unsafe"),
        (true, "HashMap HashSet"),
    ] {
        let used =
            banned.split(' ').filter(|name| applies && tokens.iter().any(|it| it.text == *name));
        found.extend(used.map(|name| format!("it uses `{name}`")));
    }
    if module == "verify" {
        let solvers = modules_after(&tokens, &["solve", "::"]);
        found.extend(solvers.iter().map(|name| format!("it calls the solver's `{name}`")));
    }
    if !path.contains("tool/process/") && spelled(&tokens).contains("( windows") {
        found.push("it uses `windows`".into());
    }
    found
}

#[test]
fn every_source_file_keeps_the_rules() {
    let crates = root().join("crates");
    let sources =
        files(&crates).unwrap().into_iter().flat_map(|it| files_below(&it.join("src")).unwrap());
    for_each(
        sources.filter(|path| has_extension(path, "rs") && !path.ends_with("tests.rs")),
        |path| {
            let name =
                path.strip_prefix(&crates).unwrap().iter().map(|it| it.to_string_lossy()).join("/");
            assert_eq!(violations(&name, &fs::read_to_string(path).unwrap()), [""; 0]);
        },
    );
}

#[test]
fn breaking_a_rule_is_noticed() {
    for [path, code, violation] in [
        ["gridflow/src/new.rs", "", "`new` has no row"],
        ["guns/src/new/mod.rs", "", "`new` has no row"],
        ["gridflow/src/escape/cut.rs", "use crate::{Point, scan::Scanner};", "it imports `scan`"],
        ["gridflow/src/paths/mod.rs", "use super::matching::Graph;", "it imports `matching`"],
        ["gridflow/src/contest/input.rs", "use super::super::tool;", "it imports `tool`"],
        ["guns/src/solve/map.rs", "use gridflow::tool::Random;", "it imports `tool`"],
        ["gridflow/src/memory.rs", "fn f() { println!() }", "it uses `println`"],
        ["guns/src/bonus/mod.rs", "use gridflow::tool::Progress;", "it uses `Progress`"],
        [
            "guns/src/verify/pairs.rs",
            "use crate::solve::{Map, answer};",
            "it calls the solver's `answer`",
        ],
        ["knights/src/verify/cut.rs", "use gridflow::escape::max_flow;", "it uses `max_flow`"],
        ["gridflow/src/tool/cli.rs", "#[cfg(unix)] fn f() {}", "it uses `unix`"],
        ["gridflow/src/tool/cli.rs", "#[cfg(windows)] fn f() {}", "it uses `windows`"],
        ["knights/src/show/mod.rs", "use std::collections::HashMap;", "it uses `HashMap`"],
        ["gridflow/src/distance.rs", "unsafe fn f() {}", "it uses `unsafe`"],
    ] {
        assert_eq!(violations(path, code), [violation], "{code}");
    }
}

#[test]
fn the_problems_do_not_depend_on_each_other() {
    for (problem, other) in problems().iter().cartesian_product(&problems()) {
        let manifest = fs::read_to_string(problem.folder.join("Cargo.toml")).unwrap();
        let mut keys = manifest.lines().filter_map(|line| line.split([' ', '.']).next());
        assert!(keys.all(|key| key != other.name), "{problem:?}: {other:?}");
    }
}

/// A module, as the name of its crate and then its path.
type Module = Vec<String>;

/// The paths in `code` that start with `crate` or `super`, made absolute. A group counts as one path
/// for each first name in it.
fn absolute_paths(module: &Module, code: &str) -> Vec<Module> {
    let tokens = flatten(code.parse().unwrap());
    let starts = (0..tokens.len()).filter(|&at| at == 0 || tokens[at - 1].text != "::");
    let mut paths = Vec::new();
    for rest in
        starts.map(|at| &tokens[at..]).filter(|it| ["crate", "super"].contains(&&*it[0].text))
    {
        let mut path = module.clone();
        let segments = rest.chunks_exact(2).take_while(|pair| pair[1].text == "::").collect_vec();
        for segment in &segments {
            match &*segment[0].text {
                "crate" => path.truncate(1),
                "super" => drop(path.pop()),
                name => path.push(name.into()),
            }
        }
        let Some(end) = (2 * segments.len()).checked_sub(1) else { continue };
        let group =
            rest[end + 1..].iter().skip(1).take_while(|it| it.depth > rest[end].depth).count();
        let last = names_after(&rest[end..=end + 1 + group], &["::"]);
        paths.extend(last.iter().map(|name| [path.clone(), vec![name.text.clone()]].concat()));
    }
    paths
}

/// The modules that lie on or lead to a cycle of imports between modules with the same parent.
fn modules_in_cycles(sources: &[(Module, String)]) -> Vec<String> {
    let mut imports = Vec::new();
    for (module, code) in sources {
        for path in absolute_paths(module, code) {
            let common = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if common < module.len().min(path.len()) {
                imports.push([module, &path].map(|it| it[..=common].join("::")));
            }
        }
    }
    // An import of a module that itself imports nothing is on no cycle.
    loop {
        let importers = imports.iter().map(|[from, _]| from.clone()).unique().collect_vec();
        let count = imports.len();
        imports.retain(|[_, to]| importers.contains(to));
        if imports.len() == count {
            return imports.iter().map(|pair| pair.join(" imports ")).unique().collect();
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let crates = [files(&root().join("crates")).unwrap(), vec![root().join("xtask")]].concat();
    let sources = crates.iter().flat_map(|folder| {
        let read = move |path: PathBuf| {
            let inside = path.strip_prefix(folder.parent().unwrap()).unwrap().with_extension("");
            let names = inside.iter().map(|name| name.to_string_lossy().into_owned());
            let module = names.filter(|name| !["src", "mod", "lib"].contains(&&**name)).collect();
            (module, fs::read_to_string(path).unwrap())
        };
        files_below(&folder.join("src"))
            .unwrap()
            .into_iter()
            .filter(|it| has_extension(it, "rs"))
            .map(read)
    });
    assert_eq!(modules_in_cycles(&sources.collect_vec()), [""; 0]);

    let source = |path: &str, code: &str| (path.split(' ').map_into().collect(), code.into());
    let cycle = [source("c a x", "use crate::{b::B, D};"), source("c b", "use super::a::x::X;")];
    assert_eq!(modules_in_cycles(&cycle), ["c::a imports c::b", "c::b imports c::a"]);
}
