//! Which mistakes become lessons.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use wuziqi_rules::{Game, Side};

use super::{
    Depth, GameLesson, Lessons, MOST_LESSONS, Mistake, ProvedGame, Pupil, answers, count,
    describe::describe, opening, praise::praise,
};
use crate::{Judge, MoveReview, Prospect, Review};

/// The lessons of `game`, which agree with its `review` if that is finished.
pub(super) fn teach(
    game: &Game,
    pupil: Pupil,
    review: Option<&Review>,
    judge: Judge,
    stop: &AtomicBool,
) -> Lessons {
    let proved = ProvedGame::new(game, pupil.depth, stop);
    let found = proved.mistakes(pupil.side);
    let teacher = Teacher {
        proved: &proved,
        pupil,
        review,
        judge,
    };
    let chosen = teacher.choose(found.clone(), pupil.loser_of(&proved));
    let is_sound = |index: usize| {
        found.iter().chain(&chosen).all(|it| it.index != index)
            && (teacher.judged(index))
                .is_none_or(|it| !it.is_notable() && Prospect::of(it.after) == Prospect::Holds)
    };
    let praise = praise(&proved, pupil.side, is_sound);
    let lesson = |mistake: Mistake| {
        let index = mistake.index;
        let mut lesson: GameLesson =
            describe(&proved.positions[index], proved.moves[index], mistake);
        if let Some(review) = review {
            lesson.go_back(review);
        }
        lesson
    };
    Lessons {
        list: chosen.into_iter().map(lesson).collect(),
        praise,
        mistakes: count::plain_mistakes(game, pupil, stop).unwrap_or_default(),
    }
}

struct Teacher<'a> {
    proved: &'a ProvedGame<'a>,
    pupil: Pupil,
    review: Option<&'a Review>,
    judge: Judge<'a>,
}

impl Teacher<'_> {
    /// Up to three of `mistakes`, plainest first. The loser's last is always among them, and a
    /// third of one kind only if there is nothing else.
    fn choose(&self, mut mistakes: Vec<Mistake>, loser: Option<Side>) -> Vec<Mistake> {
        let mut chosen = Vec::from_iter(self.losing_move(&mistakes));
        if let Some(loser) = loser {
            let last = self.last_of(loser, &mut mistakes, &chosen);
            chosen.extend(last);
        }
        mistakes.retain(|it| chosen.iter().all(|taken| taken.index != it.index));
        mistakes.sort_by_key(|it| {
            let is_late = it.prospect.is_too_late();
            (it.kind, is_late, it.attacks(), Reverse(it.index))
        });
        while chosen.len() < MOST_LESSONS && !mistakes.is_empty() {
            let is_fresh =
                |next: &Mistake| chosen.iter().filter(|it| it.kind == next.kind).count() < 2;
            let at = mistakes.iter().position(is_fresh).unwrap_or(0);
            chosen.extend(self.checked(mistakes.remove(at)));
        }
        chosen.sort_by_key(|it| (it.kind, it.attacks(), it.index));
        chosen
    }

    /// The review's losing move, unless the pupil is a beginner who could not have seen it.
    fn losing_move(&self, mistakes: &[Mistake]) -> Option<Mistake> {
        let judged = self.review.and_then(|it| it.get(it.losing_move?))?;
        if self.pupil.side.is_some_and(|side| side != judged.side) {
            return None;
        }
        let plain = mistakes.iter().find(|it| it.index + 1 == judged.number);
        let is_in_sight = |mistake: &Mistake| {
            self.pupil.depth > Depth::Beginner || mistake.attacks() <= Depth::Beginner.attacks()
        };
        (plain.and_then(|it| self.checked(it.clone())))
            .or_else(|| self.blamed(judged).filter(is_in_sight))
    }

    /// The last of the loser's `mistakes` that stands, unless it is `chosen` already. A loser
    /// with no lesson gets one from beyond their depth.
    fn last_of(
        &self,
        loser: Side,
        mistakes: &mut Vec<Mistake>,
        chosen: &[Mistake],
    ) -> Option<Mistake> {
        let is_theirs = |mistake: &Mistake| self.proved.side(mistake.index) == loser;
        while let Some(at) = mistakes.iter().rposition(is_theirs) {
            let last = mistakes.remove(at);
            if chosen.iter().any(|it| it.index == last.index) {
                return None;
            }
            if let Some(checked) = self.checked(last) {
                return Some(checked);
            }
        }
        if chosen.iter().any(is_theirs) {
            return None;
        }
        let beyond = self.proved.beyond_depth(loser);
        beyond.and_then(|it| self.checked(it)).or_else(|| {
            let Some(review) = self.review else {
                return opening::weak_moves(self.proved, loser).find_map(|it| self.checked(it));
            };
            let theirs = review.notable().filter(|it| it.side == loser);
            let gravity = |it: &&MoveReview| (review.losing_move == Some(it.number), it.grade);
            self.blamed(theirs.max_by_key(gravity)?)
        })
    }

    fn blamed(&self, judged: &MoveReview) -> Option<Mistake> {
        super::deep::blamed(&self.proved.positions[judged.number - 1], judged)
    }

    fn judged(&self, index: usize) -> Option<&MoveReview> {
        self.review?.get(index + 1)
    }

    /// `mistake` with the answers that the judge passes, if the review finds fault with it too.
    fn checked(&self, mistake: Mistake) -> Option<Mistake> {
        let (game, judged) = (
            &self.proved.positions[mistake.index],
            self.judged(mistake.index),
        );
        if judged.is_some_and(|it| !it.is_notable()) {
            return None;
        }
        let (played, mistake) = (
            self.proved.moves[mistake.index],
            self.proved.complete(mistake),
        );
        answers::checked(mistake, game, played, self.judge, judged)
    }
}
