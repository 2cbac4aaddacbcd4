//! Tells what the mouse did, by what the last frame drew under it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::ui::{Frame, Heading, Pointer, Spot};

#[derive(Default)]
pub(super) struct Mouse {
    hover: Option<Spot>,
}

impl Mouse {
    /// Something else may have moved the cursor or the selection.
    pub fn forget_hover(&mut self) {
        self.hover = None;
    }

    /// Motion within one point or row means nothing, and so costs no frame.
    pub fn read(&mut self, event: MouseEvent, frame: &Frame) -> Option<Pointer> {
        let target = frame.target_at(Position::new(event.column, event.row));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => target.map(|it| Pointer::Click(it.spot)),
            MouseEventKind::Down(MouseButton::Right) => Some(Pointer::RightClick),
            MouseEventKind::ScrollUp => Some(Pointer::Wheel(Heading::Up)),
            MouseEventKind::ScrollDown => Some(Pointer::Wheel(Heading::Down)),
            MouseEventKind::Moved => {
                let hover = target.filter(|it| it.hovers).map(|it| it.spot);
                let moved = std::mem::replace(&mut self.hover, hover) != hover;
                hover.filter(|_| moved).map(Pointer::Hover)
            }
            _ => None,
        }
    }
}
