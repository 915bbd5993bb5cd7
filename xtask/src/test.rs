//! `cargo xtask test` and `cargo xtask prove`. Both are ordinary tests, which cargo runs.

use anyhow::Result;

use crate::workspace::{cargo, succeed};

pub fn run(bless: bool) -> Result<()> {
    let mut tests = cargo(&["test", "--workspace", "--no-fail-fast", "--quiet"]);
    // No variable of the caller's may pass a snapshot that differs.
    for (name, _) in std::env::vars_os() {
        if name.to_string_lossy().starts_with("INSTA_") {
            tests.env_remove(name);
        }
    }
    tests.env("INSTA_UPDATE", if bless { "always" } else { "new" }).env("INSTA_FORCE_PASS", "0");
    succeed(&mut tests)
}

/// One at a time, since they hold solutions to the default limits.
pub fn slow() -> Result<()> {
    let only = ["--test=cli", "--", "--ignored", "--test-threads=1"];
    succeed(cargo(&["test", "--workspace"]).args(only))
}

pub fn prove() -> Result<()> {
    succeed(&mut cargo(&["test", "--workspace", "--quiet", "--test=prove", "--", "--all-boards"]))
}
