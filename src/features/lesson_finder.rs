//! A game's lessons, which the review's screen shows and the study under it keeps.

use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Allowance, Lessons, MoveReview, Pupil, Review, Scope, lessons, lessons_after};

/// Finds a game's first lessons once, for whichever of the review and this screen asks first, and
/// puts the review's in their place when that ends.
pub(crate) struct LessonFinder {
    pub scope: Scope,
    pupil: Pupil,
    /// Whether the mistakes are those of somebody at this keyboard.
    pub are_own: bool,
    first: OnceLock<Lessons>,
    /// The lessons that stand, and the review's worst move.
    last: OnceLock<(Lessons, Option<MoveReview>)>,
    /// Tells the study under the lessons that they were left, and not for its verdicts.
    pub was_left: AtomicBool,
}

impl LessonFinder {
    pub fn new(scope: Scope, pupil: Pupil, are_own: bool) -> Self {
        Self {
            scope,
            pupil,
            are_own,
            first: OnceLock::new(),
            last: OnceLock::new(),
            was_left: AtomicBool::new(false),
        }
    }

    /// The latest lessons, if any have been worked out.
    pub fn found(&self) -> Option<&Lessons> {
        self.last.get().map(|it| &it.0).or(self.first.get())
    }

    /// Whether the review has ended, so that the lessons no longer change.
    pub fn is_settled(&self) -> bool {
        self.last.get().is_some()
    }

    pub fn worst(&self) -> Option<&MoveReview> {
        self.last.get()?.1.as_ref()
    }

    /// Takes a fraction of a second, and so belongs on a worker.
    pub fn lessons(&self) -> &Lessons {
        let find = || lessons(self.scope.game(), self.pupil, &AtomicBool::new(false));
        (self.found()).unwrap_or_else(|| self.first.get_or_init(|| find().unwrap_or_default()))
    }

    /// Works the lessons out again from `review`. Belongs on a worker too.
    pub fn learn_from(&self, review: &Review, allowance: Allowance, stop: &AtomicBool) {
        let again = || lessons_after(review, self.scope.game(), self.pupil, allowance, stop);
        let learnt = (review.progress >= 1.0).then(again).flatten();
        self.settle(review, learnt.unwrap_or_else(|| self.lessons().clone()));
    }

    pub fn settle(&self, review: &Review, lessons: Lessons) {
        self.last.get_or_init(|| (lessons, review.worst().cloned()));
    }
}
