//! Takes the terminal over, and hands it back however the program ends.

#[cfg_attr(not(unix), path = "portable.rs")]
pub(super) mod device;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::painter::repaint;
use crate::ui::Frame;
use crate::ui::look::Depth;

/// The most cells drawn along either edge. A terminal can claim up to 65,535.
const LARGEST: u16 = 1000;

/// Whether the terminal is ours, for the panic hook to see from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) struct Terminal {
    shown: Option<Buffer>,
}

impl Terminal {
    /// Touches nothing until [`Self::take`].
    pub fn new() -> Self {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            // Held to the end, so that no other thread draws over the report.
            let _screen = io::stdout().lock();
            leave();
            report(panic);
            // After a panic on the engine's thread, the game would wait for a move for ever.
            std::process::exit(101);
        }));
        Self { shown: None }
    }

    /// Sets every mode that we need, even if it was set before: a shell may have undone it.
    pub fn take(&mut self) -> io::Result<()> {
        self.forget();
        enter()
    }

    pub fn size() -> Size {
        let (width, height) = terminal::size().unwrap_or((80, 24));
        Size::new(width.min(LARGEST), height.min(LARGEST))
    }

    /// Sends what has changed since the last frame.
    pub fn show(&mut self, frame: &Frame, depth: Depth) -> io::Result<()> {
        let mut out = io::stdout().lock();
        out.write_all(repaint(self.shown.as_ref(), &frame.cells, depth).as_bytes())?;
        out.flush()?;
        let shown = self.shown.get_or_insert_default();
        shown.area = frame.cells.area;
        shown.content.clone_from(&frame.cells.content);
        Ok(())
    }

    pub fn give_back(&mut self) {
        leave();
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    device::make_raw()?;
    TAKEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout();
    execute!(
        out,
        EnterAlternateScreen,
        DisableLineWrap,
        cursor::Hide,
        EnableMouseCapture
    )?;
    // Old Windows consoles have no such mode, and play well without it.
    let _ = execute!(out, EnableBracketedPaste);
    Ok(())
}

/// Each part is tried even if another fails, as all do once the terminal is gone.
fn leave() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        device::without_stopping(|| {
            let mut out = io::stdout();
            let _ = execute!(out, DisableBracketedPaste);
            let _ = execute!(
                out,
                DisableMouseCapture,
                SetAttribute(Attribute::Reset),
                EnableLineWrap
            );
            let _ = execute!(
                out,
                terminal::Clear(terminal::ClearType::All),
                cursor::MoveTo(0, 0)
            );
            let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
            let _ = device::restore();
        });
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/support/pty.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use super::{Terminal, pty};

    /// The test runs itself again on a pseudo-terminal, and that run panics.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_program() {
        if std::env::var_os("WUZIQI_TEST_PANIC").is_some() {
            let mut terminal = Terminal::new();
            terminal.take().unwrap();
            let _ = std::thread::spawn(|| panic!("the engine's fault")).join();
            return;
        }
        let home = tempfile::tempdir().unwrap();
        let mut command = pty::command(
            std::env::current_exe().unwrap(),
            home.path(),
            "--nocapture a_panic_on_any_thread",
        );
        command.env("WUZIQI_TEST_PANIC", "1");
        command.env("RUST_BACKTRACE", "0");
        let mut pty = pty::Pty::spawn(command, (80, 24));
        assert_eq!(pty.exit().exit_code(), 101);
        assert!(pty.wrote("\x1b[?1049h") && pty.is_restored());
        assert!(pty.screen().contains("the engine's fault"));
    }
}
