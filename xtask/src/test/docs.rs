//! Keeps the docs' examples and figures equal to what the binaries write.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines up to the next
//! one are its output. A command is our programs, `cat` and `echo`, joined by `|`. Each page runs
//! in an empty folder of its own, in which `fixtures/` means the workspace's.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, Context, Result};
use itertools::Itertools;

use crate::findings::{brief, compare, Findings};
use crate::folder::{files, has_extension};
use crate::workspace::{root, Programs};

struct Figure {
    name: &'static str,
    command: &'static str,
}

const FIGURES: [Figure; 3] = [
    Figure { name: "knights", command: "knights draw --svg fixtures/knights/bottleneck.in" },
    Figure { name: "guns", command: "guns draw --svg fixtures/guns/every-kind-of-cell.in" },
    Figure {
        name: "knightmare",
        command: "knightmare gen block --size 12 --seed 2 | knightmare draw --svg",
    },
];

pub fn run(programs: &Programs, bless: bool, findings: &mut Findings) -> Result<()> {
    let settle = |path: &Path, text: Result<String>| match bless {
        true => Ok(fs::write(path, text?)?),
        false => compare(&fs::read(path)?, text?.as_bytes()).context("`--bless` would rewrite it"),
    };
    let pages = [files(&root())?, files(&root().join("docs"))?].concat();
    for page in pages.iter().filter(|path| has_extension(path, "md")) {
        let text = Shell::new(programs).and_then(|shell| shell.refresh(&fs::read_to_string(page)?));
        findings.note(brief(page), settle(page, text));
    }
    for Figure { name, command } in FIGURES {
        let path = root().join(format!("docs/figures/{name}.svg"));
        let text = Shell::new(programs).and_then(|shell| shell.output(command));
        findings.note(brief(&path), settle(&path, text));
    }
    Ok(())
}

struct Shell<'a> {
    programs: &'a Programs,
    folder: tempfile::TempDir,
}

impl<'a> Shell<'a> {
    fn new(programs: &'a Programs) -> Result<Self> {
        Ok(Self { programs, folder: tempfile::tempdir()? })
    }

    /// `page` with the true output after each of its commands.
    fn refresh(&self, page: &str) -> Result<String> {
        let (mut text, mut is_console) = (String::new(), false);
        for line in page.lines() {
            let command = line.strip_prefix("$ ").filter(|_| is_console);
            if line.starts_with("```") {
                is_console = line == "```console";
            } else if is_console && command.is_none() {
                continue;
            }
            text = text + line + "\n";
            if let Some(command) = command {
                text += &self.output(command).with_context(|| format!("`{command}`"))?;
            }
        }
        Ok(text)
    }

    /// What `pipeline` shows on a terminal, with standard error last.
    fn output(&self, pipeline: &str) -> Result<String> {
        let (mut piped, mut errors) = (Vec::new(), Vec::new());
        for command in pipeline.split(" | ") {
            piped = match command.split_whitespace().collect_vec()[..] {
                ["cat", file] => fs::read(self.folder.path().join(resolve(file)))?,
                ["echo", ref words @ ..] => (words.join(" ") + "\n").into(),
                [program, ref arguments @ ..] => {
                    let mut command = assert_cmd::Command::new(self.program(program)?);
                    for (before, &word) in [&program].into_iter().chain(arguments).tuple_windows() {
                        command.arg(if *before == "--" {
                            self.program(word)?
                        } else {
                            resolve(word)
                        });
                    }
                    let run =
                        command.current_dir(self.folder.path()).write_stdin(piped).output()?;
                    errors.extend(run.stderr);
                    run.stdout
                }
                [] => bail!("a command is missing"),
            };
        }
        Ok(String::from_utf8([piped, errors].concat())?)
    }

    fn program(&self, name: &str) -> Result<PathBuf> {
        Ok(self
            .programs
            .find(name)
            .with_context(|| format!("{name} is not a program of ours"))?
            .into())
    }
}

fn resolve(word: &str) -> PathBuf {
    if word.starts_with("fixtures/") {
        root().join(word)
    } else {
        word.into()
    }
}
