//! Turns the mouse into actions, by what the last frame drew under it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::app::{Action, Heading};
use crate::widgets::Target;

#[derive(Default)]
pub(crate) struct Mouse {
    targets: Vec<Target>,
    hover: Option<Action>,
}

impl Mouse {
    pub fn aim_at(&mut self, targets: Vec<Target>) {
        self.targets = targets;
    }

    /// Something else may have moved the cursor or the selection.
    pub fn forget_hover(&mut self) {
        self.hover = None;
    }

    /// Motion within one point or row means nothing, and so costs no frame.
    pub fn action(&mut self, event: MouseEvent) -> Option<Action> {
        let place = Position::new(event.column, event.row);
        let target = self
            .targets
            .iter()
            .rev()
            .find(|target| target.area.contains(place));
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => target.map(|target| target.click),
            MouseEventKind::Down(MouseButton::Right) => Some(Action::Menu),
            MouseEventKind::ScrollUp => Some(Action::Wheel(Heading::Up)),
            MouseEventKind::ScrollDown => Some(Action::Wheel(Heading::Down)),
            MouseEventKind::Moved => {
                let hover = target.and_then(|target| target.hover);
                hover.filter(|_| std::mem::replace(&mut self.hover, hover) != hover)
            }
            _ => None,
        }
    }
}
