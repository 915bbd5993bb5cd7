//! Writes a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use same_file::Handle;

use crate::contest::Failure;
use crate::tool::process::survive_file_size_limit;

/// Writes to a temporary file and renames that, so that an old file survives any failure.
pub fn replace_file(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Failure> {
    survive_file_size_limit();
    replace(path, contents.as_ref())
        .map_err(|error| Failure::message(format_args!("cannot write {path:?}: {error}")))
}

/// Our standard output or standard error, if `path` is the file that it goes to.
pub fn standard_stream(path: &Path) -> Option<Box<dyn Write>> {
    // Opening a FIFO would block.
    let file = path.is_file().then(|| Handle::from_path(path).ok())??;
    if Handle::stdout().is_ok_and(|stream| stream == file) {
        Some(Box::new(io::stdout()))
    } else if Handle::stderr().is_ok_and(|stream| stream == file) {
        Some(Box::new(io::stderr()))
    } else {
        None
    }
}

fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    if let Some(mut stream) = standard_stream(path) {
        return stream.write_all(contents).and_then(|()| stream.flush());
    }
    let old = path.metadata().ok();
    if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file()) {
        // A device, a pipe or a link to nothing has no contents to lose.
        return fs::write(path, contents);
    } else if old.is_some() {
        // Renaming would replace even a file that may not be written.
        File::options().append(true).open(path)?;
    }
    // A link stays, and its target is replaced.
    let path = if old.is_some() { path.canonicalize()? } else { path.into() };
    let draft = path.with_file_name(format!(".gridflow-{}", std::process::id()));
    let mut file = File::create_new(&draft)?;
    let mut finish = || {
        file.write_all(contents)?;
        old.iter().try_for_each(|old| file.set_permissions(old.permissions()))?;
        fs::rename(&draft, &path)
    };
    finish().inspect_err(|_| _ = fs::remove_file(&draft))
}
