//! Where each escape sequence ends, and what it means.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use super::{Answer, Input};
use crate::ui::{Heading, Key};

pub(super) const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// No answer that we ask for comes near this many bytes.
const LONGEST: usize = 4096;

/// F1 asks for help.
const F1: Key = Key::Char('?');

pub(super) enum Reading {
    Unfinished,
    /// Complete, though it may mean nothing to us.
    Whole(Option<Input>),
    PasteBegins,
    /// The byte is no part of the sequence.
    Broken,
}

pub(super) fn is_introducer(byte: u8) -> bool {
    matches!(byte, b'[' | b'O' | b'_' | b'P' | b']')
}

/// Reads `byte`, where `so_far` has come since the Esc.
pub(super) fn read(so_far: &[u8], byte: u8) -> Reading {
    match (so_far, byte) {
        _ if so_far.len() >= LONGEST => Reading::Broken,
        // The Linux console's F1 to F5.
        (b"[", b'[') => Reading::Unfinished,
        (b"[[", b'A'..=b'E') => Reading::Whole((byte == b'A').then_some(Input::Key(F1))),
        (b"[[", _) => Reading::Broken,
        // X10 mouse: three bytes follow, of which 0 stands for a place too far out to tell.
        (b"[", b'M') => Reading::Unfinished,
        ([b'[', b'M', ..], 0x01..0x20) => Reading::Broken,
        (&[b'[', b'M', button, x], y) => {
            let [button, x, y] = [button, x, y].map(|it| u32::from(it.saturating_sub(32)));
            Reading::Whole(mouse(button, x, y))
        }
        ([b'[', b'M', ..], _) => Reading::Unfinished,
        (b"[200", b'~') => Reading::PasteBegins,
        // rxvt ends a shifted key with `$`, which elsewhere comes before the final letter.
        ([b'[', number @ ..], b'$') if number.iter().all(u8::is_ascii_digit) => {
            Reading::Whole(None)
        }
        ([b'[', ..], b'!'..=b'?') | ([b'O', ..], b'0'..=b'9' | b';') => Reading::Unfinished,
        ([b'[', parameters @ ..], b'@'..=b'~') => {
            Reading::Whole(control(&String::from_utf8_lossy(parameters), byte.into()))
        }
        ([b'O', parameters @ ..], b'@'..=b'~') => {
            let key = special_key(&numbers(&String::from_utf8_lossy(parameters)), byte.into());
            Reading::Whole(key.map(Input::Key))
        }
        ([b'[' | b'O', ..], _) => Reading::Broken,
        // Answers begin in few ways, which tells them from Esc and typed text.
        (b"_", b'G') | (b"]" | b"P", b'0'..=b'9') | (b"P", b'>' | b'!') => Reading::Unfinished,
        ([_], _) => Reading::Broken,
        ([kind, text @ .., ESC], b'\\') => string(*kind, text),
        ([.., ESC], _) => Reading::Broken,
        ([b']', text @ ..], BELL) => string(b']', text),
        (_, ESC | b' '..) => Reading::Unfinished,
        _ => Reading::Broken,
    }
}

fn string(introducer: u8, text: &[u8]) -> Reading {
    let text = String::from_utf8_lossy(text).into_owned();
    Reading::Whole(Some(Input::Answer(match introducer {
        b'_' => Answer::Apc(text),
        b'P' => Answer::Dcs(text),
        _ => Answer::Osc(text),
    })))
}

/// A missing or unreadable number is 0.
fn numbers(parameters: &str) -> Vec<u32> {
    let fields = parameters.split_terminator(';');
    fields.map(|it| it.parse().unwrap_or(0)).collect()
}

/// The meaning of `ESC [`, then `parameters`, then `last`.
fn control(parameters: &str, last: char) -> Option<Input> {
    let is_report = !parameters.is_empty() && matches!(last, 't' | 'R' | 'n' | 'y');
    if is_report || parameters.starts_with(['?', '>', '=']) {
        return Some(Input::Answer(Answer::Csi(format!("{parameters}{last}"))));
    }
    let sgr = parameters.strip_prefix('<');
    match (&numbers(sgr.unwrap_or(parameters))[..], last) {
        (&[button, x, y], 'M') if sgr.is_some() => mouse(button, x, y),
        _ if sgr.is_some() => None,
        // rxvt's mouse.
        (&[button, x, y], 'M') => mouse(button.checked_sub(32)?, x, y),
        (numbers, _) => special_key(numbers, last).map(Input::Key),
    }
}

fn special_key(numbers: &[u32], last: char) -> Option<Key> {
    let modifiers = numbers.get(1).map_or(0, |it| it.saturating_sub(1));
    let (shift, ctrl) = (modifiers & 1 != 0, modifiers & 4 != 0);
    let arrow = if shift { Key::ShiftArrow } else { Key::Arrow };
    Some(match (last, numbers.first()) {
        ('A', _) => arrow(Heading::Up),
        ('B', _) => arrow(Heading::Down),
        ('C', _) => arrow(Heading::Right),
        ('D', _) => arrow(Heading::Left),
        ('H', _) | ('~', Some(1 | 7)) => Key::Home,
        ('F', _) | ('~', Some(4 | 8)) => Key::End,
        ('P', _) | ('~', Some(11)) => F1,
        ('~', Some(3)) => Key::Delete,
        ('~', Some(5)) => Key::PageUp,
        ('~', Some(6)) => Key::PageDown,
        ('u', Some(&code)) => match key_of(char::from_u32(code)?) {
            Key::Char(c) if ctrl => Key::Ctrl(c),
            key => key,
        },
        _ => return None,
    })
}

/// The key that sends `c` by itself.
pub(super) fn key_of(c: char) -> Key {
    match c {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\x1b' => Key::Esc,
        '\0'..' ' => Key::Ctrl(char::from(c as u8 + b'@').to_ascii_lowercase()),
        _ => Key::Char(c),
    }
}

/// Presses, the wheel and motion. Nothing here needs releases or drags.
fn mouse(button: u32, x: u32, y: u32) -> Option<Input> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let kind = match button & !MODIFIERS {
        0 => MouseEventKind::Down(MouseButton::Left),
        1 => MouseEventKind::Down(MouseButton::Middle),
        2 => MouseEventKind::Down(MouseButton::Right),
        // rxvt adds the wheel's last button to the motion that follows it.
        35 | 96 | 97 => MouseEventKind::Moved,
        64 => MouseEventKind::ScrollUp,
        65 => MouseEventKind::ScrollDown,
        _ => return None,
    };
    Some(Input::Mouse(MouseEvent {
        kind,
        column: u16::try_from(x).ok()?.checked_sub(1)?,
        row: u16::try_from(y).ok()?.checked_sub(1)?,
        modifiers: KeyModifiers::NONE,
    }))
}
