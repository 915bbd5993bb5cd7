//! Java. `javac -sourcepath` decides which files besides the entry belong to the program.
//!
//! It finds a class only in a file of that name, in the folders of its package. Uploads are often
//! renamed or flattened, so the sources are first laid out as their own declarations say.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{compile_error, Builder, Result, Words};
use crate::contest::Failure;
use crate::tool::submission::outline::{self, JavaOutline};
use crate::tool::submission::project::{folder_of, quoted, stem};
use crate::tool::submission::toolchain::{installed, words, Language};
use crate::tool::submission::untested::{Reason, Untested};

struct Source<'a> {
    file: &'a PathBuf,
    outline: JavaOutline,
}

impl Source<'_> {
    /// Where `javac` looks for it.
    fn place(&self) -> PathBuf {
        let JavaOutline { package, types, public_type, mains } = &self.outline;
        let name = match public_type.as_ref().or(types.iter().find(|&it| stem(self.file) == &**it))
        {
            _ if mains.contains(&String::new()) => "Main",
            name => name.or(types.first()).map_or("Main", String::as_str),
        };
        PathBuf::from_iter(package).join(format!("{name}.java"))
    }
}

pub fn build(builder: &Builder) -> Result<Words> {
    let project = builder.project;
    let read =
        |file| Source { file, outline: JavaOutline::of(&outline::text(&builder.copy_of(file))) };
    let entry = read(&project.entry);
    let is_other =
        |file: &&PathBuf| Language::of(file) == Some(Language::Java) && *file != entry.file;
    let mut others = project.files.iter().filter(is_other).map(read).collect_vec();
    others.retain(|source| !source.outline.types.is_empty() && source.place() != entry.place());

    // Of several sources for one place, those beside the entry are meant.
    let mut places: BTreeMap<PathBuf, Vec<&Source>> = BTreeMap::new();
    others.iter().for_each(|source| places.entry(source.place()).or_default().push(source));
    for rivals in places.values_mut() {
        *rivals =
            rivals.iter().copied().min_set_by_key(|it| folder_of(it.file) != folder_of(entry.file));
    }
    let sources = places.values().map(|rivals| rivals[0]).chain([&entry]).collect_vec();
    let tree = builder.folder.join("java");
    for source in &sources {
        let place = tree.join(source.place());
        fs::create_dir_all(folder_of(&place))?;
        fs::copy(builder.copy_of(source.file), place)?;
    }

    let classes = builder.folder.join("classes");
    fs::create_dir(&classes)?;
    let libraries = std::env::var_os("CLASSPATH").unwrap_or_default();
    let libraries = std::env::split_paths(&libraries).flat_map(std::path::absolute);
    let class_path = std::env::join_paths([classes.clone()].into_iter().chain(libraries));
    let class_path = class_path.map_err(Failure::message)?;
    let javac = Language::Java.compiler()?;
    let compile = |roots: Vec<&Source>| {
        let mut command = javac.clone();
        command.extend(words("-J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 -nowarn"));
        command.extend(["-cp".into(), class_path.clone(), "-d".into(), classes.clone().into()]);
        command.extend(["-sourcepath".into(), tree.clone().into()]);
        command.extend(roots.iter().map(|source| tree.join(source.place()).into()));
        let mut ended = builder.run(command)?;
        for source in &sources {
            let place = tree.join(source.place());
            ended.stderr =
                ended.stderr.replace(&*place.to_string_lossy(), &source.file.to_string_lossy());
        }
        ended.into_stdout()
    };
    if let Err(error) = compile_error(compile(vec![&entry]))? {
        // A file's second class cannot be found by its name, so such files have to be listed.
        let is_listed = |it: &&Source| it.outline.types.len() > 1 && it.outline.mains.is_empty();
        let listed = sources.iter().copied().filter(is_listed).collect_vec();
        if listed.is_empty() || compile_error(compile([listed, vec![&entry]].concat()))?.is_err() {
            return Err(error.into());
        }
    }
    for (place, rivals) in &places {
        if rivals.len() > 1 && classes.join(place).with_extension("class").exists() {
            let files = quoted(rivals.iter().map(|source| source.file));
            let cause = format!("a class that it needs is in each of {files}; remove the old one");
            return Err(Untested::new(Reason::SeveralPrograms, cause).into());
        }
    }

    let java = Path::new(&javac[0]).with_file_name("java");
    let mut command = installed(vec![java.into()], "Java")?;
    command.extend(words(&flags(builder.limits.megabytes)));
    command.extend(["-cp".into(), class_path, main_class(builder, &entry)?.into()]);
    Ok(command)
}

/// Of several classes with a `main`, it is the file's own, or else the one with the usual name.
fn main_class(builder: &Builder, entry: &Source) -> Result<String> {
    let place = entry.place();
    let own = stem(&place).to_string_lossy();
    let rank = |name: &&String| {
        let is_file_name = name.is_empty() || stem(entry.file) == name.as_str();
        let is_public = entry.outline.public_type.as_ref() == Some(name);
        (is_file_name, builder.names.is_conventional(name.as_ref()), is_public)
    };
    let name = match entry.outline.mains.iter().max_set_by_key(rank)[..] {
        [] => return Err(builder.no_main()),
        [name] if name.is_empty() => &*own,
        [name] => name,
        ref names => {
            let cause = format!(
                "each of {} has a `main`; call the right class `Main`",
                names.iter().join(", ")
            );
            return Err(Untested::new(Reason::SeveralPrograms, cause).into());
        }
    };
    Ok([&entry.outline.package[..], &[name.into()]].concat().join("."))
}

/// Java sizes its own stack and heap.
fn flags(megabytes: u64) -> String {
    let stack = (megabytes / 2).clamp(1, 1024);
    let heap = (megabytes * 7 / 8).max(8);
    // A large array must fit in the old generation, so the young one is kept small.
    let sizes = format!("-XX:+UseSerialGC -Xss{stack}m -Xmx{heap}m -Xmn{}m", (heap / 14).max(2));
    // With reserved pages, Java needs six times the stack's memory to report that it overflowed.
    // Java 8 has no such pages, and must ignore the flag.
    let overflow = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";
    format!("{overflow} {sizes} -XX:-UsePerfData -DONLINE_JUDGE=true")
}
