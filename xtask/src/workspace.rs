//! Where things are, and how they get built.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{anyhow, ensure, Context, Result};
use gridflow::tool::Description;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde_json::Value;

/// A crate in `crates` other than the library. Its program has the name of its folder.
#[derive(Clone, Debug)]
pub struct Problem {
    pub name: String,
    pub folder: PathBuf,
}

impl Problem {
    pub fn all() -> Result<Vec<Self>> {
        let mut problems = Vec::new();
        for entry in std::fs::read_dir(root().join("crates"))? {
            let folder = entry?.path();
            let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if name != "gridflow" && folder.join("Cargo.toml").exists() {
                problems.push(Self { name, folder });
            }
        }
        problems.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(problems)
    }

    pub fn named(name: &str) -> Result<Self> {
        let all = Self::all()?;
        let names = all.iter().map(|problem| &problem.name).join(", ");
        all.into_iter()
            .find(|it| it.name == name)
            .with_context(|| format!("the problems are {names}"))
    }

    pub fn program(&self) -> Result<&'static Path> {
        Programs::debug()?
            .find(&self.name)
            .with_context(|| format!("`{}` has no program", self.name))
    }

    /// Asks its program for its limits.
    pub fn describe(&self) -> Result<Description> {
        Ok(serde_json::from_slice(&Command::new(self.program()?).arg("describe").output()?.stdout)?)
    }

    pub fn fixtures(&self) -> PathBuf {
        root().join("fixtures").join(&self.name)
    }
}

/// The path at run time is preferred to the one at compile time, because a checkout may be moved.
pub fn root() -> PathBuf {
    let xtask = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().map(Path::to_owned).unwrap_or_default()
}

pub fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments).current_dir(root());
    without_package_variables(command)
}

/// Cargo set these for us. Some build scripts watch them, and would run anew on each call.
pub fn without_package_variables(mut command: Command) -> Command {
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(name);
        }
    }
    command
}

/// An executable that cargo has built.
pub struct Artifact {
    pub name: String,
    pub path: PathBuf,
    /// The folder of its package.
    pub package: PathBuf,
    pub is_test: bool,
}

/// Runs a cargo command that builds. The paths come from cargo's messages, so none can be stale.
pub fn artifacts(arguments: &[&str]) -> Result<Vec<Artifact>> {
    let mut build = cargo(arguments);
    build.arg("--message-format=json-render-diagnostics");
    let output = build.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "the build failed");
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let artifact = |message: Value| {
        Some(Artifact {
            name: message["target"]["name"].as_str()?.into(),
            path: message["executable"].as_str()?.into(),
            package: Path::new(message["manifest_path"].as_str()?).parent()?.into(),
            is_test: message["profile"]["test"].as_bool()?,
        })
    };
    Ok(messages.flatten().filter_map(artifact).collect())
}

pub fn succeed(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{:?} ended with {status}", command.get_program());
    Ok(())
}

/// Programs that have just been built.
pub struct Programs(FxHashMap<String, PathBuf>);

impl Programs {
    /// The debug build, which is made on the first call.
    pub fn debug() -> Result<&'static Self> {
        static PROGRAMS: OnceLock<Result<Programs>> = OnceLock::new();
        PROGRAMS.get_or_init(|| Self::build(&[])).as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    /// The problems' programs, the examples and the textbook solutions. `more` goes to `cargo build`.
    pub fn build(more: &[&str]) -> Result<Self> {
        // The same selection as the tests', so that cargo builds nothing a second time.
        let build = ["build", "--quiet", "--workspace", "--bins", "--examples"];
        let built = artifacts(&[&build, more].concat())?;
        Ok(Self(built.into_iter().map(|it| (it.name, it.path)).collect()))
    }

    pub fn find(&self, name: &str) -> Option<&Path> {
        self.0.get(name).map(PathBuf::as_path)
    }
}
