//! What the keys of a study are for at the moment.

use wuziqi_rules::Point;

use crate::ui::Form;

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
