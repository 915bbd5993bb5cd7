//! Python. The entry's own imports decide which other files belong to the program.

use std::fs;
use std::path::Path;

use super::{attempt, Builder, Result, Words};
use crate::tool::submission::doubt::Doubt;
use crate::tool::submission::project::{folder_of, Scope};
use crate::tool::submission::toolchain::{words, Language};

/// The file in which the launcher names a module that an import did not find.
const MISSING_MODULE: &str = "missing-module";

pub fn build(builder: &mut Builder) -> Result<Words> {
    let project = builder.project;
    let python = Language::Python.compiler()?;
    let compile = |files: Words| {
        builder.run([python.clone(), words("-I -m py_compile"), files].concat())?.into_stdout()
    };
    let copy = builder.copy_of(&project.entry);
    compile(vec![copy.clone().into()])?;
    let modules = project.files.iter().filter(|it| Language::of(it) == Some(Language::Python));
    let modules: Words = modules.map(|file| builder.copy_of(file).into()).collect();
    if modules.len() > 1 && project.scope == Scope::FolderWithEntry {
        let error = attempt(compile(modules))?.err();
        builder.doubts.extend(error.map(|error| Doubt::BrokenModule(error.headline)));
    }

    // Under another name, a `queue.py` can still import Python's own `queue`.
    let script = copy.with_extension("entry");
    fs::rename(&copy, &script)?;
    let launcher = builder.folder.join("launcher.py");
    fs::write(&launcher, include_str!("launcher.py"))?;
    let original = std::path::absolute(project.root.join(&project.entry))?;
    let original = (project.scope == Scope::Neighbours).then_some(&*original);
    let note = builder.folder.join(MISSING_MODULE);
    let files = [&*launcher, &note, &script, original.unwrap_or(&script)];
    let folders = script.ancestors().skip(1).take_while(|it| it.starts_with(builder.folder));
    let paths = files.into_iter().chain(folders).chain(original.map(folder_of));
    Ok(python.into_iter().chain(paths.map(Into::into)).collect())
}

/// The last import that has failed in a run of the program that was built in `folder`.
pub fn missing_module(folder: &Path) -> Option<Doubt> {
    fs::read_to_string(folder.join(MISSING_MODULE)).ok().map(Doubt::MissingModule)
}

/// Whether one of the first two lines names an encoding other than UTF-8, as PEP 263 allows.
pub fn declares_other_encoding(source: &[u8]) -> bool {
    String::from_utf8_lossy(source).to_lowercase().lines().take(2).any(|line| {
        let is_declaration = line.contains("coding:") || line.contains("coding=");
        line.trim_start().starts_with('#') && is_declaration && !line.contains("utf")
    })
}
