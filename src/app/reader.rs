//! A page of text that scrolls: the help, or a long comment.

use std::cell::Cell;

use super::{Action, Context, Controller, Heading, Mode, Route};

pub(crate) enum Reading {
    /// The keys of this mode, then the rules.
    Help(Mode),
    Comment(String),
}

pub(crate) struct Reader {
    pub reading: Reading,
    pub scroll: usize,
    /// How far the text can scroll, which only drawing it can tell.
    pub most: Cell<usize>,
}

impl Reader {
    pub(super) fn new(reading: Reading) -> Self {
        Self {
            reading,
            scroll: 0,
            most: Cell::new(0),
        }
    }
}

impl Controller for Reader {
    fn mode(&self) -> Mode {
        Mode::Help
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let action = match action {
            Action::Confirm => return cx.go(Route::Back),
            Action::Step(way @ (Heading::Up | Heading::Down)) => Action::Wheel(way),
            Action::Step(way) => Action::Jump(way),
            other => other,
        };
        let most = self.most.get();
        self.scroll = action
            .select(self.scroll.min(most), most + 1)
            .unwrap_or(self.scroll);
    }
}
