//! A game's lessons, which the review's screen shows and the study under it keeps.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Lessons, Pupil, Scope};

/// Finds a game's lessons once, for whichever of the review and this screen asks first.
pub(crate) struct LessonFinder {
    pub scope: Scope,
    pupil: Pupil,
    /// Whether the mistakes are those of somebody at this keyboard.
    pub are_own: bool,
    pub found: OnceLock<Lessons>,
    /// Tells the study under the lessons that they were left, and not for its verdicts.
    pub was_left: AtomicBool,
}

impl LessonFinder {
    pub fn new(scope: Scope, pupil: Pupil, are_own: bool) -> Self {
        let found = OnceLock::new();
        Self {
            scope,
            pupil,
            are_own,
            found,
            was_left: AtomicBool::new(false),
        }
    }

    /// Takes a fraction of a second, and so belongs on a worker.
    pub fn lessons(&self) -> &Lessons {
        let find = || wuziqi_coach::lessons(self.scope.game(), self.pupil, &AtomicBool::new(false));
        self.found.get_or_init(|| find().unwrap_or_default())
    }
}
