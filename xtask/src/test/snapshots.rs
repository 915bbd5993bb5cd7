//! The snapshots that differ. Such a difference does not fail its test, which stores the new text.
//!
//! insta stores it beside the snapshot, where `cargo insta review` finds it. The docs' examples and
//! figures are stored in a temporary folder, under their paths in the workspace.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use itertools::Itertools;
use temp_dir::TempDir;

use crate::diff::{brief, changes};
use crate::folder::files_below;
use crate::workspace::root;

/// The environment variable that names the temporary folder.
pub const PENDING_FOLDER: &str = "GRIDFLOW_PENDING";

pub struct Pending(TempDir);

pub struct Difference {
    /// The snapshot, page or figure.
    pub path: PathBuf,
    pub diff: String,
    stored: PathBuf,
    contents: Vec<u8>,
}

impl Pending {
    /// Forgets what an earlier run has stored.
    pub fn new() -> Result<Self> {
        stored_by_insta()?.into_iter().try_for_each(fs::remove_file)?;
        Ok(Self(TempDir::new()?))
    }

    pub fn configure(&self, tests: &mut Command) {
        tests.env("INSTA_UPDATE", "new").env("INSTA_FORCE_PASS", "1").env("INSTA_OUTPUT", "none");
        tests.env_remove("INSTA_FORCE_UPDATE").env_remove("INSTA_FORCE_UPDATE_SNAPSHOTS");
        tests.env(PENDING_FOLDER, self.0.path());
    }

    pub fn differences(&self) -> Result<Vec<Difference>> {
        let mut differences = Vec::new();
        for stored in files_below(self.0.path())? {
            let path = root().join(stored.strip_prefix(self.0.path())?);
            let contents = fs::read(&stored)?;
            let diff = changes(&fs::read(&path).unwrap_or_default(), &contents, 0);
            differences.push(Difference { path, diff, stored, contents });
        }
        for stored in stored_by_insta()? {
            let path = stored.with_extension("");
            let old = fs::read_to_string(&path).unwrap_or_default();
            let new = fs::read_to_string(&stored)?;
            let diff = changes(body(&old).as_bytes(), body(&new).as_bytes(), 0);
            // `cargo insta accept` drops this line of the header too.
            let lines = new.split_inclusive('\n').filter(|it| !it.starts_with("assertion_line: "));
            differences.push(Difference {
                path,
                diff,
                stored,
                contents: lines.format("").to_string().into(),
            });
        }
        Ok(differences)
    }
}

impl Difference {
    pub fn accept(self) -> Result<()> {
        fs::write(&self.path, self.contents)?;
        println!("accepted {}", brief(&self.path));
        Ok(fs::remove_file(self.stored)?)
    }
}

/// The text of a snapshot, without insta's header.
fn body(snapshot: &str) -> &str {
    snapshot.split_once("\n---\n").map_or(snapshot, |(_header, body)| body)
}

fn stored_by_insta() -> Result<Vec<PathBuf>> {
    let folders = ["crates", "xtask/tests", "fixtures"].map(|folder| root().join(folder));
    let files = folders.iter().map(|folder| files_below(folder)).flatten_ok();
    files.filter_ok(|path| path.to_string_lossy().ends_with(".snap.new")).collect()
}
