//! Snapshots by insta, with the holes in its checks closed: no variable of the caller's can pass
//! a mismatch, and a snapshot without a fixture fails.

use std::path::PathBuf;
use std::{env, fs, panic};

use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;

use crate::findings::brief;
use crate::folder::{files, has_extension};
use crate::workspace::root;

pub struct Snapshots {
    folder: PathBuf,
    bless: bool,
    /// Those that a fixture has claimed.
    claimed: Vec<PathBuf>,
}

impl Snapshots {
    /// Call this before any thread starts, as it changes the environment.
    pub fn new(bless: bool) -> Self {
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("INSTA_") {
                env::remove_var(name);
            }
        }
        env::set_var("INSTA_UPDATE", if bless { "always" } else { "new" });
        env::set_var("INSTA_FORCE_PASS", "0");
        env::set_var("INSTA_WORKSPACE_ROOT", root());
        Self { folder: root().join("fixtures/snapshots"), bless, claimed: Vec::new() }
    }

    pub fn keep(&mut self, name: &str) {
        self.claimed.push(self.folder.join(format!("{name}.snap")));
    }

    /// Insta prints the diff, and leaves the new text in a `.snap.new` file.
    pub fn compare(&mut self, name: &str, text: &str) -> Result<()> {
        self.keep(name);
        let assertion = || {
            insta::with_settings!(
                { snapshot_path => &self.folder, prepend_module_to_snapshot => false, omit_expression => true },
                { insta::assert_snapshot!(name, text) }
            );
        };
        let hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let result = panic::catch_unwind(assertion);
        panic::set_hook(hook);
        result.map_err(|_| {
            anyhow!("it differs; if the change is right, run `cargo xtask test --bless`")
        })
    }

    pub fn find_orphans(&self) -> Result<()> {
        let mut orphans = files(&self.folder)?;
        orphans.retain(|path| {
            !self.claimed.contains(path) && (self.bless || !has_extension(path, "new"))
        });
        if self.bless {
            return Ok(orphans.iter().try_for_each(fs::remove_file)?);
        }
        let names = orphans.iter().map(|path| brief(path)).join(", ");
        ensure!(names.is_empty(), "orphaned snapshots, which `--bless` would delete: {names}");
        Ok(())
    }
}
