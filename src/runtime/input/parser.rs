//! Turns a terminal's bytes into input, however they are split over reads. It does no I/O.
//!
//! Parsers of terminal output, such as `vte`, do not serve here: they know no lone Esc, no
//! timeout, and none of the sequences that go on after their final letter.

use std::mem::take;
use std::time::{Duration, Instant};

use super::Input;
use super::paste::{self, Paste};
use super::sequence::{self, ESC, Reading};
use crate::ui::Key;

/// How long an Esc waits for the rest of an arrow key that a slow link has split.
const ESCAPE_WAIT: Duration = Duration::from_millis(40);

/// How long a sequence may take from its start, and a paste may be silent.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// The first bytes of a character.
    Character(Vec<u8>),
    /// An Esc is held back.
    Escape,
    /// The Esc has been passed on, but the rest of a sequence may still come.
    Late,
    /// What has followed an Esc, and whether that has been passed on.
    Sequence {
        bytes: Vec<u8>,
        late: bool,
    },
    Paste(Paste),
}

#[derive(Default)]
pub(super) struct Parser {
    state: State,
    deadline: Option<Instant>,
    /// Whether a paste was ended for its silence, so that its rest may still come.
    paste_was_cut: bool,
    ready: Vec<Input>,
}

impl Parser {
    /// Takes one read's worth of bytes.
    pub fn feed(&mut self, mut bytes: &[u8], now: Instant) -> Vec<Input> {
        if self.paste_was_cut
            && let Some(after) = paste::after_stray_end(bytes)
        {
            (bytes, self.paste_was_cut) = (after, false);
        }
        // Hammering on Esc must not keep a broken paste alive.
        if matches!(self.state, State::Paste(_)) && !bytes.first().is_some_and(paste::is_way_out) {
            self.deadline = Some(now + LONGEST_WAIT);
        }
        bytes.iter().for_each(|&byte| self.push(byte, now));
        take(&mut self.ready)
    }

    /// When to call [`Self::give_up`], if no byte is waiting by then.
    pub fn deadline(&self) -> Option<Instant> {
        (self.deadline).filter(|_| !matches!(self.state, State::Idle | State::Late))
    }

    /// Ends whatever is unfinished.
    pub fn give_up(&mut self, now: Instant) -> Vec<Input> {
        match take(&mut self.state) {
            State::Idle | State::Character(_) => {}
            State::Escape => {
                self.ready.push(Input::Key(Key::Esc));
                self.state = State::Late;
            }
            State::Late => self.state = State::Late,
            // Half an arrow key is no reason to leave the screen.
            State::Sequence { bytes, late: false } if matches!(bytes[..], [b'[' | b'O']) => {}
            State::Sequence { bytes, late } => self.abandon(&bytes, late, now),
            State::Paste(paste) => {
                let (text, typed) = paste.cut();
                self.ready.push(Input::Paste(text));
                self.ready.extend(typed.into_iter().map(Input::Key));
                (self.state, self.paste_was_cut) = (State::Late, true);
            }
        }
        take(&mut self.ready)
    }

    fn push(&mut self, byte: u8, now: Instant) {
        match take(&mut self.state) {
            State::Escape if sequence::is_introducer(byte) => self.begin(byte, false, now),
            State::Late if sequence::is_introducer(byte) => self.begin(byte, true, now),
            // Alt+Backspace is a habit in text, and its Esc would throw the text away.
            State::Escape if byte == 0x7f => self.push(byte, now),
            State::Escape => {
                self.ready.push(Input::Key(Key::Esc));
                self.push(byte, now);
            }
            State::Idle | State::Late if byte == ESC => self.wait(State::Escape, now + ESCAPE_WAIT),
            State::Idle | State::Late => self.character(Vec::new(), byte, now),
            State::Character(bytes) => self.character(bytes, byte, now),
            State::Sequence { bytes, late } => self.extend(bytes, late, byte, now),
            State::Paste(mut paste) => match paste.push(byte) {
                Some(text) => self.ready.push(Input::Paste(text)),
                None => self.state = State::Paste(paste),
            },
        }
    }

    fn wait(&mut self, state: State, deadline: Instant) {
        (self.state, self.deadline) = (state, Some(deadline));
    }

    fn character(&mut self, mut bytes: Vec<u8>, byte: u8, now: Instant) {
        bytes.push(byte);
        match str::from_utf8(&bytes) {
            Ok(text) => (self.ready).extend(text.chars().map(sequence::key_of).map(Input::Key)),
            Err(error) if error.error_len().is_none() => {
                self.wait(State::Character(bytes), now + LONGEST_WAIT);
            }
            Err(_) if bytes.len() > 1 => self.push(byte, now),
            Err(_) => {}
        }
    }

    fn begin(&mut self, introducer: u8, late: bool, now: Instant) {
        // Long after an Esc, a letter is most likely typed, and must not lag.
        let likely_typed = late && introducer != b'[';
        let wait = if likely_typed {
            ESCAPE_WAIT
        } else {
            LONGEST_WAIT
        };
        let bytes = vec![introducer];
        self.wait(State::Sequence { bytes, late }, now + wait);
    }

    fn extend(&mut self, mut bytes: Vec<u8>, late: bool, byte: u8, now: Instant) {
        match sequence::read(&bytes, byte) {
            Reading::Unfinished => {
                if bytes.len() == 1 {
                    self.deadline = Some(now + LONGEST_WAIT);
                }
                bytes.push(byte);
                self.state = State::Sequence { bytes, late };
            }
            // The Esc has left the screen that this was meant for.
            Reading::Whole(Some(Input::Key(_) | Input::Mouse(_))) if late => {}
            Reading::Whole(input) => self.ready.extend(input),
            Reading::PasteBegins => {
                self.paste_was_cut = false;
                self.wait(State::Paste(Paste::default()), now + LONGEST_WAIT);
            }
            Reading::Broken => {
                if late || bytes != b"[" {
                    self.abandon(&bytes, late, now);
                }
                self.push(byte, now);
            }
        }
    }

    /// Keeps what were keys after all: an introducer alone, or an Esc at the end.
    fn abandon(&mut self, bytes: &[u8], late: bool, now: Instant) {
        match *bytes {
            [introducer] => {
                self.ready.extend((!late).then_some(Input::Key(Key::Esc)));
                self.push(introducer, now);
            }
            [.., ESC] => self.push(ESC, now),
            _ => {}
        }
    }
}
