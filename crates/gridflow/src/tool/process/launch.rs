//! The command that starts a solution, and why it does not start.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::descendants::MARKER;
use super::usage::Limits;
use crate::contest::Failure;

/// The variables that say where programs and their libraries are. No others are passed on.
const INHERITED: &str = "PATH HOME LD_LIBRARY_PATH DYLD_LIBRARY_PATH JAVA_HOME CARGO_HOME \
    RUSTUP_HOME RUSTUP_TOOLCHAIN PYENV_ROOT PYENV_VERSION DEVELOPER_DIR SDKROOT SystemRoot \
    SystemDrive ComSpec PATHEXT USERPROFILE APPDATA LOCALAPPDATA ProgramData ProgramFiles \
    ProgramFiles(x86) INCLUDE LIB CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH \
    COMPILER_PATH GCC_EXEC_PREFIX LD_RUN_PATH PKG_CONFIG_PATH CLASSPATH PYTHONPATH";
const FIXED: [[&str; 2]; 4] = [
    ["LC_ALL", "C.UTF-8"],
    ["PYTHONUTF8", "1"],
    ["PYTHONHASHSEED", "0"],
    ["PYTHONDONTWRITEBYTECODE", "1"],
];

/// Someone's program, and what it may use.
#[derive(Clone)]
pub struct Solution {
    /// The program, then its arguments.
    pub words: Vec<OsString>,
    /// Whether its arguments may name files in our current folder, so that it must run there.
    pub needs_current_folder: bool,
    pub limits: Limits,
}

impl Solution {
    /// A command as the user typed it.
    pub fn typed(words: Vec<OsString>, limits: Limits) -> Self {
        Self { needs_current_folder: words.len() > 1, words, limits }
    }

    fn program(&self) -> &Path {
        Path::new(self.words.first().map_or(OsStr::new(""), OsString::as_os_str))
    }

    /// Whether the program is named without a folder, and so is looked for on the `PATH`.
    fn is_bare(&self) -> bool {
        self.program().parent() == Some(Path::new(""))
    }

    /// The command that runs it, with the empty `folder` for its files.
    pub(super) fn command(&self, folder: &Path) -> io::Result<Command> {
        // `env` would start, fail to find "python3\r", and look like a crash of the solution.
        if !self.is_bare() && self.interpreter().is_some_and(|line| line.ends_with('\r')) {
            return Err(io::Error::other("its first line ends in CRLF; save it with LF line ends"));
        }
        let program = if self.is_bare() {
            self.program().into()
        } else {
            std::path::absolute(self.program())?
        };
        let mut command = Command::new(program);
        let inherited =
            INHERITED.split(' ').filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.args(self.words.iter().skip(1)).env_clear().envs(inherited);
        command.envs(FIXED.map(|[name, value]| (name, value)));
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.env(MARKER, std::process::id().to_string());
        if !self.needs_current_folder {
            command.current_dir(folder);
        }
        Ok(command)
    }

    /// What follows `#!` on the first line of a script.
    fn interpreter(&self) -> Option<String> {
        let mut start = Vec::new();
        let file = File::open(Some(self.program()).filter(|path| path.is_file())?).ok()?;
        file.take(256).read_to_end(&mut start).ok()?;
        let line = start.strip_prefix(b"#!")?.split(|&byte| byte == b'\n').next()?;
        Some(String::from_utf8_lossy(line).into())
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> Failure {
        let program = self.program();
        let name = program.to_string_lossy();
        let is_source =
            [".c", ".cc", ".cpp", ".rs", ".py", ".java"].iter().any(|it| name.ends_with(it));
        let starts_with_program = name
            .split_once(' ')
            .is_some_and(|(first, _)| locate(first).is_some() || Path::new(first).is_file());
        // These say nothing about the program. The last two are Unix's EMFILE and ENFILE.
        if matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::WouldBlock)
            || matches!(error.raw_os_error(), Some(23 | 24))
        {
            return Failure::message(format_args!("cannot start a process: {error}"));
        }
        let hint = match error.kind() {
            ErrorKind::Other => String::new(),
            _ if program.is_dir() => "; it is a folder".into(),
            _ if !program.is_file() && starts_with_program => {
                "; give each word of the command on its own, unquoted".into()
            }
            _ if !program.is_file() => String::new(),
            _ if is_source => "; name a source file without the `--`".into(),
            ErrorKind::NotFound if self.is_bare() => "; try `./` before its name".into(),
            ErrorKind::NotFound => match self.interpreter() {
                Some(line) => format!("; the file is there, but not its interpreter {line:?}"),
                None => "; the file is there, but was built for another system".into(),
            },
            ErrorKind::PermissionDenied => "; it is not executable, which `chmod +x` fixes".into(),
            _ => "; a script needs a first line such as `#!/bin/sh`".into(),
        };
        Failure::CannotStart(format!("cannot start {program:?}: {error}{hint}"))
    }

    /// A warning if the command was found on the `PATH`, although a local file has the same name.
    pub fn shadowing_warning(&self) -> Option<String> {
        let name = self.program();
        (self.is_bare() && name.is_file()).then(|| {
            format!("{name:?} was taken from the PATH. For the file in this folder, put `./` before it.")
        })
    }
}

/// The file that the system would start for `program`.
pub fn locate(program: impl AsRef<Path>) -> Option<PathBuf> {
    let program = program.as_ref();
    let existing = |path: PathBuf| {
        let with_ending = cfg!(windows).then(|| path.with_extension("exe"));
        [path].into_iter().chain(with_ending).find(|it| it.is_file())
    };
    if program.parent() != Some(Path::new("")) {
        return existing(program.into());
    }
    std::env::split_paths(&std::env::var_os("PATH")?).find_map(|it| existing(it.join(program)))
}
