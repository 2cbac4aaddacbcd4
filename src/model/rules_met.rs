//! Which rules the player has met, so that no puzzle surprises them with another.

use wuziqi_coach::{PuzzleFilter, Theme};
use wuziqi_rules::Rule;

use super::Course;

/// The step of the course which teaches that six in a row may not win.
const EXACTLY_FIVE_STEP: &str = "exactly-five";

impl Course {
    /// `filter` without the rules that the course has not yet taught. Whoever asks for the standard
    /// rule gets it, but renju always waits for its fouls.
    pub fn within_rules_met(&self, filter: PuzzleFilter) -> PuzzleFilter {
        let asks_for_standard =
            filter.rule == Some(Rule::Standard) || filter.theme == Some(Theme::ExactlyFive);
        PuzzleFilter {
            without_standard: !asks_for_standard && !self.is_past(EXACTLY_FIVE_STEP),
            without_renju: !self.knows_fouls(),
            ..filter
        }
    }
}
