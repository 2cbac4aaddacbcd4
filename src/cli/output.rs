//! Results go to standard output or to a file, and notes to standard error.

use std::fs;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
pub(super) use crate::locale::io_cause;
use crate::locale::{Language, printable};
use crate::{storage, tr};

pub(super) fn note(text: &str) {
    // A note that cannot be shown is no reason to withhold the result.
    let _ = writeln!(io::stderr(), "wuziqi: {text}");
}

/// Prints `text`. A reader that has seen enough, such as `head`, is no failure.
pub(super) fn print(language: Language, text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = if stdout.is_terminal() {
        (text.lines()).try_for_each(|line| writeln!(stdout, "{}", printable(line)))
    } else {
        stdout.write_all(text.as_bytes())
    };
    match written.and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(cannot_write(language, tr!(language, "cli-stdout"), &error))
        }
        _ => Ok(()),
    }
}

pub(super) fn print_json(language: Language, value: &serde_json::Value) -> Result<(), Failure> {
    print(language, &format!("{value}\n"))
}

/// Writes `text` to the file, whole or not at all, or prints it if there is no file or it is `-`.
pub(super) fn deliver(language: Language, file: Option<&Path>, text: &str) -> Result<(), Failure> {
    match file.filter(|&file| file != Path::new("-")) {
        None => print(language, text),
        Some(file) => replace(file, text)
            .map_err(|error| cannot_write(language, printable(&file.to_string_lossy()), &error)),
    }
}

fn replace(file: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(file).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device must stay what it is, and a folder gets its usual error.
        return fs::write(file, text);
    }
    if old.is_some() {
        // Renaming would get past a file's write protection.
        fs::OpenOptions::new().append(true).open(file)?;
    }
    let target = storage::links(file).last().ok_or(ErrorKind::NotFound)?;
    // A mistyped folder is not to be made.
    fs::metadata(target.parent().unwrap_or(&target))?;
    storage::replace(file, text)
}

fn cannot_write(language: Language, file: String, error: &io::Error) -> Failure {
    let cause = io_cause(language, error);
    Failure::Failed(tr!(
        language,
        "cli-cannot-write",
        file = file,
        cause = cause
    ))
}

/// Shows that work goes on, if standard error is a terminal.
pub(super) fn spinner(label: String) -> ProgressBar {
    progress(label, "{msg} {spinner} {elapsed}")
}

/// A bar from 0 to 100, if standard error is a terminal.
pub(super) fn percent_bar(label: String) -> ProgressBar {
    progress(label, "{msg} [{bar:30}] {pos}%")
}

fn progress(label: String, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    let style = style.progress_chars("=> ").tick_chars("|/-\\ ");
    let bar = ProgressBar::new(100).with_style(style).with_message(label);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
