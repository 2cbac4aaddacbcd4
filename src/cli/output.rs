//! Results go to standard output, and notes to standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
pub(super) use crate::locale::io_cause;
use crate::locale::{Language, printable};
use crate::tr;

pub(super) fn note(text: &str) {
    // A note that cannot be shown is no reason to withhold the result.
    let _ = writeln!(io::stderr(), "wuziqi: {text}");
}

pub(super) fn print(language: Language, content: &impl AsRef<[u8]>) -> Result<(), Failure> {
    write(io::stdout().lock(), content)
        .map_err(|error| cannot_write(language, tr!(language, "cli-stdout"), &error))
}

/// A terminal gets no control codes but line feeds. A reader that has seen enough, such as
/// `head`, is no failure.
pub(super) fn write(stream: impl Write + IsTerminal, content: impl AsRef<[u8]>) -> io::Result<()> {
    write_on(stream, content).map(drop)
}

/// Like [`write()`], and breaks off once the reader has gone.
pub(super) fn write_on(
    mut stream: impl Write + IsTerminal,
    content: impl AsRef<[u8]>,
) -> io::Result<ControlFlow<()>> {
    let written = if stream.is_terminal() {
        stream.write_all(printable_lines(&String::from_utf8_lossy(content.as_ref())).as_bytes())
    } else {
        stream.write_all(content.as_ref())
    };
    match written.and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ControlFlow::Break(())),
        other => other.map(ControlFlow::Continue),
    }
}

pub(super) fn printable_lines(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

pub(super) fn print_json(language: Language, value: &serde_json::Value) -> Result<(), Failure> {
    print(language, &format!("{value}\n"))
}

pub(super) fn cannot_write(language: Language, file: String, error: &io::Error) -> Failure {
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

/// A bar that counts up to `total`, if standard error is a terminal.
pub(super) fn count_bar(label: String, total: usize) -> ProgressBar {
    let bar = progress(label, "{msg} [{bar:20}] {pos}/{len} {eta}");
    bar.set_length(total as u64);
    bar
}

fn progress(label: String, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
    let style = style.progress_chars("=> ").tick_chars("|/-\\ ");
    let bar = ProgressBar::new(100).with_style(style).with_message(label);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}
