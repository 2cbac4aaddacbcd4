//! The thread that reads a terminal through crossterm, where the system is not Unix.

use std::io;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Input;
use crate::runtime::console::{Arrival, Farewell};
use crate::ui::{Heading, Key};

/// Reads the terminal until it is dropped.
pub(in crate::runtime) struct Reader {
    _lifeline: Arc<()>,
}

impl Reader {
    pub fn start(sender: &Sender<Arrival>) -> io::Result<Self> {
        let (_lifeline, sender) = (Arc::new(()), sender.clone());
        let lifeline = Arc::downgrade(&_lifeline);
        thread::Builder::new().spawn(move || {
            if read(&lifeline, &sender).is_err() {
                let _ = sender.send(Arrival::Farewell(Farewell::Hangup));
            }
        })?;
        Ok(Self { _lifeline })
    }
}

fn read(lifeline: &Weak<()>, sender: &Sender<Arrival>) -> io::Result<()> {
    let send = |arrival| {
        sender
            .send(arrival)
            .map_err(|_| io::Error::from(io::ErrorKind::BrokenPipe))
    };
    loop {
        let is_ready = event::poll(Duration::from_secs(60))?;
        if lifeline.strong_count() == 0 {
            return Ok(());
        }
        match is_ready.then(event::read).transpose()? {
            Some(Raw::Key(event)) => (keys_of(event).into_iter())
                .try_for_each(|key| send(Arrival::Input(Input::Key(key))))?,
            Some(Raw::Mouse(mouse)) => send(Arrival::Input(Input::Mouse(mouse)))?,
            Some(Raw::Paste(text)) => send(Arrival::Input(Input::Paste(text)))?,
            Some(Raw::Resize(..)) => send(Arrival::Resized)?,
            Some(Raw::FocusGained | Raw::FocusLost) | None => {}
        }
    }
}

fn keys_of(event: KeyEvent) -> Vec<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let arrow = |heading| {
        if held(KeyModifiers::SHIFT) {
            Key::ShiftArrow(heading)
        } else {
            Key::Arrow(heading)
        }
    };
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => return Vec::new(),
        // AltGr arrives as both Ctrl and Alt.
        KeyCode::Char(c) if held(KeyModifiers::CONTROL | KeyModifiers::ALT) => Key::Char(c),
        KeyCode::Char('j') if held(KeyModifiers::CONTROL) => Key::Enter,
        KeyCode::Char('h') if held(KeyModifiers::CONTROL) => Key::Backspace,
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Key::Ctrl(c),
        // Esc and a key that arrive together read as Alt.
        KeyCode::Char(c) if held(KeyModifiers::ALT) => return vec![Key::Esc, Key::Char(c)],
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::Up => arrow(Heading::Up),
        KeyCode::Down => arrow(Heading::Down),
        KeyCode::Left => arrow(Heading::Left),
        KeyCode::Right => arrow(Heading::Right),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::F(1) => Key::Char('?'),
        _ => return Vec::new(),
    };
    vec![key]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releasing_a_key_does_nothing() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind);
        assert_eq!(keys_of(event(KeyEventKind::Press)), [Key::Enter]);
        assert_eq!(keys_of(event(KeyEventKind::Release)), []);
    }
}
