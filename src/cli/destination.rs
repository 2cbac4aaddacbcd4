//! Where `-o` sends a result. It is opened before the work, so that a bad name costs no wait.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal};
use std::ops::ControlFlow;
use std::path::Path;

use indicatif::ProgressBar;
use same_file::Handle;

use super::{Failure, output};
use crate::locale::{self, Language};
use crate::{storage, tr};

pub(super) enum Destination<'a> {
    Stdout,
    /// A device, a pipe, or a file that the shell has opened for us: it is written to as it is.
    Stream(&'a Path, File),
    /// An ordinary file, which is replaced whole or not at all.
    File(&'a Path),
    /// An ordinary file, which is not written if its name has been taken meanwhile.
    NewFile(&'a Path),
}

impl<'a> Destination<'a> {
    /// No path, or `-`, is standard output.
    pub(super) fn open(language: Language, path: Option<&'a Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self::Stdout);
        };
        let opened = as_stream(path).and_then(|stream| match stream {
            Some(stream) => Ok(Self::Stream(path, stream)),
            None => check_folder(path).map(|()| Self::File(path)),
        });
        opened.map_err(|error| output::cannot_write(language, locale::path(path), &error))
    }

    /// Refuses to replace a file, now or when delivering, unless `force` is given.
    pub(super) fn sparing(self, language: Language, force: bool) -> Result<Self, Failure> {
        match self {
            Self::File(path) if !force && path.symlink_metadata().is_ok() => {
                let file = locale::path(path);
                Err(Failure::Failed(tr!(language, "cli-exists", file = file)))
            }
            Self::File(path) if !force => Ok(Self::NewFile(path)),
            other => Ok(other),
        }
    }

    /// Whether delivering would replace the file that `other` opens, under whatever name.
    pub(super) fn replaces(&self, other: impl FnOnce() -> Option<Handle>) -> bool {
        match self {
            Self::File(path) => Handle::from_path(path).is_ok_and(|own| other() == Some(own)),
            Self::Stdout | Self::Stream(..) | Self::NewFile(_) => false,
        }
    }

    /// Whether it is standard output, under whatever name.
    pub(super) fn is_stdout(&self) -> bool {
        match self {
            Self::Stdout => true,
            Self::Stream(_, stream) => (stream.try_clone().and_then(Handle::from_file))
                .is_ok_and(|own| Handle::stdout().is_ok_and(|stdout| own == stdout)),
            Self::File(_) | Self::NewFile(_) => false,
        }
    }

    /// Whether it gets nothing until the work has ended.
    pub(super) fn is_file(&self) -> bool {
        matches!(self, Self::File(_) | Self::NewFile(_))
    }

    pub(super) fn is_terminal(&self) -> bool {
        match self {
            Self::Stdout => io::stdout().is_terminal(),
            Self::Stream(_, stream) => stream.is_terminal(),
            Self::File(_) | Self::NewFile(_) => false,
        }
    }

    pub(super) fn deliver(
        self,
        language: Language,
        content: impl AsRef<[u8]>,
    ) -> Result<(), Failure> {
        let (path, written) = match self {
            Self::Stdout => return output::print(language, &content),
            Self::Stream(path, stream) => (path, output::write(stream, content)),
            Self::File(path) => (path, storage::replace(path, content)),
            Self::NewFile(path) => (
                path,
                self.stream(&mut |file| file.write_all(content.as_ref())),
            ),
        };
        written.map_err(|error| output::cannot_write(language, locale::path(path), &error))
    }

    /// Like [`Self::deliver`], for bytes that are too many to hold, and are not for a terminal.
    pub(super) fn stream(self, contents: storage::Contents) -> io::Result<()> {
        match self {
            Self::Stdout => contents(&mut io::stdout().lock()),
            Self::Stream(_, mut stream) => contents(&mut stream),
            Self::File(path) => storage::replace_with(path, contents),
            Self::NewFile(path) => storage::create_with(path, contents),
        }
    }
}

/// A result that comes piece by piece. A stream gets each at once, and a file all or nothing.
pub(super) struct Trickle<'a> {
    destination: Destination<'a>,
    held: String,
}

impl<'a> Trickle<'a> {
    pub(super) fn new(destination: Destination<'a>) -> Self {
        let held = String::new();
        Self { destination, held }
    }

    /// Breaks off once nobody reads on. `bar` makes way on a terminal.
    pub(super) fn add(
        &mut self,
        language: Language,
        text: &str,
        bar: &ProgressBar,
    ) -> Result<ControlFlow<()>, Failure> {
        let is_terminal = self.destination.is_terminal();
        let mut write = || match &mut self.destination {
            Destination::Stdout => output::write_on(io::stdout().lock(), text)
                .map_err(|it| output::cannot_write(language, tr!(language, "cli-stdout"), &it)),
            Destination::Stream(path, stream) => (stream.try_clone())
                .and_then(|stream| output::write_on(stream, text))
                .map_err(|it| output::cannot_write(language, locale::path(path), &it)),
            Destination::File(_) | Destination::NewFile(_) => {
                self.held.push_str(text);
                Ok(ControlFlow::Continue(()))
            }
        };
        if is_terminal {
            bar.suspend(write)
        } else {
            write()
        }
    }

    pub(super) fn finish(self, language: Language) -> Result<(), Failure> {
        self.destination.deliver(language, self.held)
    }
}

/// The stream that `path` names, or `None` if it is a file that may be made or replaced.
fn as_stream(path: &Path) -> io::Result<Option<File>> {
    // Also for an ordinary file, because renaming would get past its write protection.
    let file = match File::options().append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(_) if path.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        other => other?,
    };
    // Windows has no metadata for a device such as `NUL`.
    if !file.metadata().is_ok_and(|it| it.is_file()) {
        return Ok(Some(file));
    }
    let handle = Handle::from_file(file.try_clone()?)?;
    let mut ours = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    if let Some(stream) = ours.find(|stream| *stream == handle) {
        // The shell's own descriptor, so that what it writes next comes after.
        return stream.as_file().try_clone().map(Some);
    }
    let is_descriptor = |name: &Path| {
        let folder = name.parent().unwrap_or(name);
        same_file::is_same_file(folder, "/dev/fd").unwrap_or(false)
    };
    Ok((storage::links(path).any(|name| is_descriptor(&name))).then_some(file))
}

/// Whether the file's folder is there, and takes new files.
fn check_folder(path: &Path) -> io::Result<()> {
    let target = storage::links(path).last().ok_or(ErrorKind::NotFound)?;
    // A name such as `games/` asks for a folder.
    let name = path.file_name().ok_or(ErrorKind::NotFound)?;
    let written = path.as_os_str().as_encoded_bytes();
    if !written.ends_with(name.as_encoded_bytes()) {
        return Err(ErrorKind::NotFound.into());
    }
    let folder = target.parent().unwrap_or(&target);
    storage::sweep(folder, false);
    let trial = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    trial.map(drop)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_that_appears_during_the_work_is_spared() {
        let (folder, language) = (tempfile::tempdir().unwrap(), Language::ALL[0]);
        let path = folder.path().join("a.sgf");
        let opened = Destination::open(language, Some(&path));
        let Ok(destination) = opened.and_then(|it| it.sparing(language, false)) else {
            panic!("the name is free");
        };
        fs::write(&path, "mine").unwrap();
        assert!(destination.deliver(language, "proof").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
