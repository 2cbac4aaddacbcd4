//! Takes the terminal over, and hands it back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    MouseEvent,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{Command, cursor, execute};
use ratatui::layout::Size;

use super::device;
use super::input::Answer;
use super::pictures::{Abilities, Display, Protocol, REMOVE_ALL};
use crate::ui::Frame;
use crate::ui::look::Look;
use crate::ui::pixels::CellSize;

/// The most cells drawn along either edge. A terminal can claim up to 65,535.
const LARGEST: u16 = 1000;

/// Whether the terminal is ours, for the panic hook to see from any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// What else must be sent on leaving, once pictures have been shown.
static UNDOING: Mutex<String> = Mutex::new(String::new());

pub(super) struct Terminal {
    display: Display,
    abilities: Abilities,
}

/// Whether a frame was laid out for the pictures that the terminal has.
pub(super) enum Fit {
    Shown,
    /// It was not shown. The next must be for cells of this size, or without pictures.
    Needs(Option<CellSize>),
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
        Self {
            display: Display::default(),
            abilities: Abilities::of_environment(),
        }
    }

    /// Sets every mode that we need, even if it was set before: a shell may have undone it.
    pub fn take(&mut self) -> io::Result<()> {
        self.forget();
        self.abilities.start_again();
        enter()
    }

    pub fn size() -> Size {
        let (width, height) = terminal::size().unwrap_or((80, 24));
        Size::new(width.min(LARGEST), height.min(LARGEST))
    }

    fn cell_size() -> Option<CellSize> {
        let window = terminal::window_size().ok()?;
        let each = |pixels: u16, cells| pixels.checked_div(cells).map(u32::from);
        CellSize::new(
            each(window.width, window.columns)?,
            each(window.height, window.rows)?,
        )
    }

    /// Sends what has changed since the last frame, and any questions that are due.
    pub fn show(&mut self, frame: &Frame, look: Look) -> io::Result<Fit> {
        self.abilities.measure(Self::cell_size());
        let (protocol, cell) = self.abilities.offer(look).unzip();
        if cell != look.pixels {
            return Ok(Fit::Needs(cell));
        }
        let questions = self.abilities.questions(look);
        if !questions.is_empty() {
            self.forget();
        }
        let [orders, undoing] = self.abilities.orders(look);
        undo_on_leaving(&undoing);
        if protocol == Some(Protocol::Kitty) {
            undo_on_leaving(REMOVE_ALL);
        }
        let bytes = self.display.show(frame, look, protocol);
        let mut out = io::stdout().lock();
        out.write_all((questions + &orders).as_bytes())?;
        out.write_all(&bytes)?;
        out.flush()?;
        Ok(Fit::Shown)
    }

    pub fn hear(&mut self, answer: &Answer) {
        self.abilities.hear(answer);
    }

    pub fn abilities(&self) -> &Abilities {
        &self.abilities
    }

    /// Puts a report of the mouse into cells, if it is in pixels.
    pub fn locate(&self, mut mouse: MouseEvent) -> MouseEvent {
        if let Some(cell) = self.abilities.pixel_mouse() {
            let pixel = (mouse.column.into(), mouse.row.into());
            (mouse.column, mouse.row) = self.display.cell_for(pixel, cell).into();
        }
        mouse
    }

    /// The window has changed, or its font has.
    pub fn resized(&mut self) {
        self.abilities.resized();
        self.forget();
    }

    pub fn give_back(&mut self) {
        leave();
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.display.forget();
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

fn undoing() -> MutexGuard<'static, String> {
    UNDOING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn undo_on_leaving(sequence: &str) {
    let mut undoing = undoing();
    if !undoing.contains(sequence) {
        undoing.push_str(sequence);
    }
}

/// As escape codes on every system. On Windows, `execute!` would turn the mouse on by setting the
/// console's modes over ours.
macro_rules! codes {
    ($($command:expr),+) => {{
        let mut codes = String::new();
        $(let _ = $command.write_ansi(&mut codes);)+
        codes
    }};
}

fn send(codes: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(codes.as_bytes())?;
    out.flush()
}

fn enter() -> io::Result<()> {
    device::make_raw()?;
    TAKEN.store(true, Ordering::SeqCst);
    send(&codes!(
        EnterAlternateScreen,
        DisableLineWrap,
        cursor::Hide,
        EnableMouseCapture,
        EnableBracketedPaste
    ))
}

/// The modes are put back even if nothing can be sent.
fn leave() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        device::without_stopping(|| {
            let last_words = std::mem::take(&mut *undoing())
                + &codes!(
                    DisableBracketedPaste,
                    DisableMouseCapture,
                    SetAttribute(Attribute::Reset),
                    EnableLineWrap
                )
                + &codes!(
                    terminal::Clear(terminal::ClearType::All),
                    cursor::MoveTo(0, 0)
                )
                + &codes!(LeaveAlternateScreen, cursor::Show);
            let _ = send(&last_words);
            let _ = device::restore();
        });
    }
}

#[cfg(all(test, unix))]
#[path = "../../tests/support/pty.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::model::Graphics;
    use crate::ui::look::Depth;

    /// The test runs itself again on a pseudo-terminal, and that run panics.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_ends_the_program() {
        if std::env::var_os("WUZIQI_TEST_PANIC").is_some() {
            let mut terminal = Terminal::new();
            terminal.take().unwrap();
            let look = Look {
                depth: Depth::True,
                graphics: Graphics::Kitty,
                pixels: CellSize::new(10, 20),
                ..crate::tests::PLAIN
            };
            terminal.show(&Frame::default(), look).unwrap();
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
        assert!(pty.wrote("\x1b[?1049h") && pty.is_restored() && pty.wrote(REMOVE_ALL));
        assert!(pty.screen().contains("the engine's fault"));
    }
}
