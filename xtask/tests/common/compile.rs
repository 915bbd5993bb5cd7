//! Compiles programs as a judge would.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use xtask::workspace::{root, succeed};

use super::Folder;

/// Rust 1.75, from the variable `JUDGE_RUSTC` or else from rustup.
pub fn oldest_compiler() -> Command {
    let compiler = || {
        let named = std::env::var_os("JUDGE_RUSTC");
        let mut command = Command::new(named.clone().unwrap_or("rustc".into()));
        command.args(named.is_none().then_some("+1.75.0"));
        command
    };
    let version = compiler().arg("--version").output().unwrap().stdout;
    assert!(version.starts_with(b"rustc 1.75."), "set JUDGE_RUSTC to the path of a rustc 1.75");
    compiler()
}

pub fn optimised_on_the_oldest() -> Command {
    let mut compiler = oldest_compiler();
    compiler.args(["--edition=2021", "-O"]);
    compiler
}

fn compile(mut compiler: Command, folder: &Folder) -> Output {
    compiler.args(["-Dwarnings", "main.rs"]).current_dir(folder.path("")).output().unwrap()
}

/// The folder that holds the program, and its path.
pub fn built(compiler: Command, bundle: &str) -> (Folder, PathBuf) {
    let folder = Folder::new().with("main.rs", bundle);
    let compiled = compile(compiler, &folder);
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let program = folder.path("main").with_extension(std::env::consts::EXE_EXTENSION);
    (folder, program)
}

/// The textbook solutions with optimisation, so that they keep to the default limits.
pub fn optimised_textbook() -> &'static str {
    static PATH: LazyLock<&str> = LazyLock::new(|| {
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/textbook");
        let source = "xtask/src/bin/textbook/main.rs";
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition=2021", source, "-o", path]).current_dir(root());
        succeed(&mut rustc).map(|()| path).unwrap()
    });
    &PATH
}
