//! What the player chooses about a picture.

use wuziqi_records::{NodeId, Record};

use crate::locale::printable;
use crate::ui::board::Scene;
use crate::ui::framing::View;
use crate::ui::wrapped;

/// In characters.
pub(crate) const LONGEST_CAPTION: usize = 200;
/// How many columns of a caption go on a line.
pub(super) const CAPTION_COLUMNS: u16 = 46;
/// A crop keeps room for a five, and a free line at each end.
const FEWEST_LINES: u8 = 7;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Presentation {
    /// It stands under a picture, and is the title of a page.
    pub caption: String,
    pub is_cropped: bool,
    pub numbering: Numbering,
}

/// Which stones show a number, and which number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Numbering {
    /// So many moves at the start show none.
    pub skipped: usize,
    /// Whether the next one shows 1.
    pub restarts: bool,
}

impl Numbering {
    pub(super) fn shown(self, number: usize) -> Option<usize> {
        let less = if self.restarts { self.skipped } else { 0 };
        (number > self.skipped).then(|| number - less)
    }
}

impl Presentation {
    pub fn title(&self) -> Option<String> {
        Some(self.caption.trim().to_owned()).filter(|it| !it.is_empty())
    }

    /// One view for all of `scenes`, of which there is at least one.
    pub(super) fn view(&self, scenes: &[Scene]) -> View {
        match self.is_cropped {
            true => cropped(scenes, FEWEST_LINES),
            false => scenes[0].view,
        }
    }

    pub(super) fn caption_lines(&self) -> Vec<String> {
        let caption = printable(&self.caption);
        let lines = wrapped(caption.trim(), CAPTION_COLUMNS).into_iter();
        lines.filter(|it| !it.is_empty()).map(Into::into).collect()
    }
}

/// The least square of `fewest` lines or more that holds the stones and the marks of `scenes`,
/// with a free line around them. There is at least one scene.
pub(crate) fn cropped(scenes: &[Scene], fewest: u8) -> View {
    let mut points = Vec::new();
    for scene in scenes {
        points.extend(scene.board.stones().map(|it| it.0));
        points.extend(scene.marks.keys());
    }
    View::holding(&points, scenes[0].board.size(), fewest)
}

/// Where the line to `end` stands after so many `moves`, if it has that many.
pub(crate) fn node_after(record: &Record, end: NodeId, moves: usize) -> Option<NodeId> {
    let mut line = record.path_to(end).into_iter();
    let is_move = |node: &NodeId| record.played(*node).is_some();
    match moves.checked_sub(1) {
        Some(index) => line.by_ref().filter(is_move).nth(index),
        None => line.take_while(|it| !is_move(it)).last(),
    }
}
