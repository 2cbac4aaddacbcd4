//! What the keys of a study are for at the moment.

use wuziqi_rules::Point;

use super::Study;
use crate::ui::{BoardInput, Form, Key};

/// What the arrows and Space are for.
pub(crate) enum Mode {
    /// The arrows walk the tree, and Space opens the menu.
    Stepping,
    /// The arrows move the board's cursor, and Space plays there.
    Placing,
    /// The arrows move the board's cursor, and Space changes what stands there.
    Marking(Tool),
    Details(Details),
}

impl Study {
    pub fn begin_placing(&mut self) {
        self.enter_mode(Mode::Placing);
    }

    pub fn enter_mode(&mut self, mode: Mode) {
        if !self.has_board_cursor() {
            self.input = BoardInput::at_last_move(self.game());
        }
        self.mode = mode;
    }

    pub fn has_board_cursor(&self) -> bool {
        matches!(self.mode, Mode::Placing | Mode::Marking(_))
    }

    /// `h`, `j`, `k` and `l` move the board's cursor in every mode, so they bring it out. If a
    /// digit follows, they named a column, and the arrows go back to the tree.
    pub fn mind_cursor_letter(&mut self, key: Key) {
        let has_just_begun = std::mem::take(&mut self.has_just_begun_placing);
        let is_free = self.input.typed().is_none() && !self.analysis.has_focus();
        match (key, &self.mode) {
            (Key::Char('h' | 'j' | 'k' | 'l'), Mode::Stepping) if is_free => {
                self.begin_placing();
                self.has_just_begun_placing = true;
            }
            (Key::Char('0'..='9'), Mode::Placing) if has_just_begun => self.mode = Mode::Stepping,
            _ => {}
        }
    }
}

/// What Space changes on a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    SetUp,
    Labels,
    Marks,
}

/// What typed text is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Writing {
    Comment,
    Label(Point),
    Detail(Field),
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Details(pub Form);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Field {
    Title,
    /// A property of the root.
    Text(&'static str),
    Result,
    Rule,
    Opening,
    Size,
}
