//! Keys and the mouse, before any screen has given them a meaning.

use wuziqi_records::NodeId;
use wuziqi_rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Up,
    Down,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    Arrow(Heading),
    ShiftArrow(Heading),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Something drawn that the mouse can hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spot {
    /// A row of a list or a form.
    Row(usize),
    /// The arrow that turns a row's value back.
    RowBack(usize),
    /// A row that may stand beside other lists: of an analysis, or an answer to a friend.
    Line(usize),
    Point(Point),
    /// The position after this many moves.
    Move(usize),
    Node(NodeId),
    /// Words that stand for a key.
    Key(Key),
    /// Anywhere around a menu.
    Backdrop,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Click(Spot),
    Hover(Spot),
    Wheel(Heading),
    RightClick,
}
