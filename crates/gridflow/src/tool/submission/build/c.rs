//! C and C++. The linker decides which files besides the entry belong to the program.
//!
//! The entry is linked alone, or else with an archive of the sources beside it and then one of all
//! sources. The linker also says whether that was a choice: it was if they do not all link together.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{attempt, Builder, Result, Words};
use crate::tool::process::stack_linker_flag;
use crate::tool::submission::doubt::Doubt;
use crate::tool::submission::outline::{self, defines_main};
use crate::tool::submission::project::{depth, folder_of, Scope};
use crate::tool::submission::toolchain::{
    has_ending, program_from, variable, words, Language, HEADERS,
};
use crate::tool::submission::untested::Untested;

struct Object<'a> {
    source: &'a PathBuf,
    path: PathBuf,
}

pub fn build(builder: &mut Builder) -> Result<Words> {
    let project = builder.project;
    let entry = compile(builder, &project.entry)?;
    let included = included_files(&entry);
    let is_included = |file: &PathBuf| {
        builder.copy_of(file).canonicalize().is_ok_and(|it| included.contains(&it))
    };
    let is_other_source = |file: &&PathBuf| {
        let is_source = matches!(Language::of(file), Some(Language::C | Language::Cpp));
        is_source && *file != entry.source && !is_included(file)
    };
    let others = project.files.iter().filter(is_other_source).collect_vec();
    let headers = project.files.iter().filter(|it| has_ending(it, HEADERS) || is_included(it));
    for header in
        headers.filter(|&it| *it != project.entry).unique_by(|it| it.file_name()).collect_vec()
    {
        let namesakes = project.files.iter().filter(|it| it.file_name() == header.file_name());
        let namesakes = namesakes.cloned().collect_vec();
        builder.doubts.extend((namesakes.len() > 1).then_some(Doubt::Versions(namesakes)));
    }

    match attempt(link(builder, &[&entry], &[], &builder.program()))? {
        // It needs none of the others, so it may be only a test or a tool of theirs.
        Ok(()) if project.scope == Scope::Folder => {
            let unused = others.into_iter().filter(|it| !defines_main(&builder.copy_of(it)));
            let unused = unused.cloned().collect_vec();
            builder.doubts.extend((!unused.is_empty()).then_some(Doubt::OtherPrograms(unused)));
        }
        Ok(()) => {}
        Err(_) if !others.is_empty() => link_with(builder, &entry, others)?,
        Err(error) if defines_main(&builder.copy_of(entry.source)) => return Err(error.into()),
        Err(_) => return Err(builder.no_main()),
    }
    Ok(vec![builder.program().into()])
}

/// Links the entry with what it needs of `sources`.
fn link_with(builder: &mut Builder, entry: &Object, mut sources: Vec<&PathBuf>) -> Result<()> {
    let is_helper = |source: &Path| !defines_main(&builder.copy_of(source));
    // An archive's first definition is taken, so files with a `main` of their own go last.
    sources.sort_by_cached_key(|source| !is_helper(source));
    let mut objects = Vec::new();
    let mut errors = Vec::new();
    for source in &sources {
        match attempt(compile(builder, source))? {
            Ok(object) => objects.push(object),
            Err(error) => errors.push(error),
        }
    }
    let is_beside = |object: &&Object| folder_of(object.source) == folder_of(entry.source);
    let archives = [objects.iter().filter(is_beside).collect(), objects.iter().collect()];
    if let Err(error) = attempt(link(builder, &[entry], &archives, &builder.program()))? {
        let with_link_error =
            |first: Untested| Untested { details: first.details + &error.details, ..first };
        return Err(errors.into_iter().next().map(with_link_error).unwrap_or(error).into());
    }

    let helpers = sources.iter().copied().filter(|it| is_helper(it)).cloned().collect_vec();
    let compiled = objects.iter().filter(|it| helpers.contains(it.source));
    let all = [entry].into_iter().chain(compiled).collect_vec();
    let is_broken = all.len() <= helpers.len();
    if is_broken || attempt(link(builder, &all, &[], &builder.folder.join("all")))?.is_err() {
        builder.doubts.push(Doubt::Versions(helpers));
    }
    Ok(())
}

/// The files that the compiler has read for `object`, from the rule that it wrote for make.
fn included_files(object: &Object) -> Vec<PathBuf> {
    let rule = outline::text(&object.path.with_extension("d"));
    let words = rule.replace("\\ ", "\0");
    let paths = words.split_whitespace().map(|word| PathBuf::from(word.replace('\0', " ")));
    paths.flat_map(|path| path.canonicalize()).collect()
}

fn compile<'a>(builder: &Builder, source: &'a PathBuf) -> Result<Object<'a>> {
    let language = Language::of(source).unwrap_or(Language::Cpp);
    let number = builder.project.files.iter().take_while(|&file| file != source).count();
    let path = builder.folder.join(format!("{number}.o"));
    let mut command = compiler(language)?;
    for folder in include_folders(builder) {
        // With angle brackets, the system's own headers take priority.
        command.extend([
            "-iquote".into(),
            folder.clone().into(),
            "-idirafter".into(),
            folder.into(),
        ]);
    }
    // The language is named, because compilers do not know `.Cpp`.
    command.extend(words(if language == Language::C { "-MD -c -x c" } else { "-MD -c -x c++" }));
    command.extend([builder.copy_of(source).into(), "-o".into(), path.clone().into()]);
    builder.run(command)?.into_stdout()?;
    Ok(Object { source, path })
}

/// Every folder that leads to a header, nearest to the top first, and then the original folder.
fn include_folders(builder: &Builder) -> Vec<PathBuf> {
    let project = builder.project;
    let headers = project.files.iter().filter(|file| has_ending(file, HEADERS));
    let folders = headers.chain([&project.entry]).flat_map(|file| file.ancestors().skip(1));
    let is_usual = |name: &std::ffi::OsStr| ["include", "inc", "src"].iter().any(|it| name == *it);
    let rank = |folder: &&Path| (!folder.iter().all(is_usual), depth(folder));
    let copies = folders.unique().sorted_by_key(rank).map(|folder| builder.copy_of(folder));
    let originals = ["", "include", "../include"].map(|folder| project.root.join(folder));
    copies.chain(originals.into_iter().filter(|_| project.scope == Scope::Neighbours)).collect()
}

/// Links all of `objects`, and what they need from an archive of each of `archives` in turn.
fn link(
    builder: &Builder,
    objects: &[&Object],
    archives: &[Vec<&Object>],
    output: &Path,
) -> Result<()> {
    let is_cpp = |object: &&Object| Language::of(object.source) == Some(Language::Cpp);
    let has_cpp = objects.iter().chain(archives.iter().flatten()).any(is_cpp);
    let mut command = compiler(if has_cpp { Language::Cpp } else { Language::C })?;
    command.extend(stack_linker_flag(builder.limits.bytes()).map(OsString::from));
    command.extend(variable("LDFLAGS")?);
    command.extend(objects.iter().map(|object| object.path.clone().into()));
    for (index, members) in archives.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        let archive = builder.folder.join(format!("{index}.a"));
        let mut archiver = program_from("AR", "ar", "a program of several files")?;
        archiver.extend(["rcs".into(), archive.clone().into()]);
        archiver.extend(members.iter().map(|object| object.path.clone().into()));
        builder.run(archiver)?.into_stdout()?;
        command.push(archive.into());
    }
    command.extend(["-o".into(), output.into()]);
    command.extend(variable("LDLIBS")?);
    command.push("-lm".into());
    builder.run(command)?.into_stdout().map(drop)
}

/// The user's flags come after ours, so that they take priority.
fn compiler(language: Language) -> Result<Words> {
    let (standard, flags) =
        if language == Language::C { ("gnu17", "CFLAGS") } else { ("gnu++20", "CXXFLAGS") };
    let ours = words(&format!("-O2 -w -DONLINE_JUDGE -std={standard}"));
    Ok([language.compiler()?, ours, variable("CPPFLAGS")?, variable(flags)?].concat())
}
