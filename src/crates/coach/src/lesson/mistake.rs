//! Finds the moves of a game that were plainly wrong.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Game, Move, Point, Side};

use super::{Depth, LessonKind, prover::FORK_ATTACKS};
use crate::{
    Prospect,
    game::{after, positions},
    proof::{ANY_LENGTH, Prover, Standing, Win},
    shape::{ignored_three, in_order, points_of_interest},
};

/// How many blocks of the loser's last fours a win may need beyond its attacking moves.
pub(super) const MOST_BLOCKS: usize = 4;
/// More defences than this make no sentence.
const DEFENCES_NAMED: usize = 3;
/// A defence that loses too is worth a lesson if it costs the winner this many more attacks.
pub(super) const CLEAR_GAIN: usize = 2;

/// A move that was wrong, and the proof.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its place among the game's moves, from 0.
    pub index: usize,
    pub kind: LessonKind,
    /// At least one move that mends it.
    pub better: Vec<Point>,
    /// What is to be expected after those. Until the judge has seen them, it is a first guess.
    pub prospect: Prospect,
    /// Whether it took the engine's own search to prove it.
    pub is_deep: bool,
    /// The win that was missed or allowed. Only an estimate has none.
    pub win: Option<Win>,
}

impl Mistake {
    pub fn attacks(&self) -> usize {
        self.win.as_ref().map_or(ANY_LENGTH, |win| win.attacks)
    }
}

/// A game, with the forced wins in it that a player of some depth could see.
pub(crate) struct ProvedGame<'a> {
    pub(super) prover: Prover<'a>,
    pub(super) moves: &'a [Move],
    /// Before each move, and after the last.
    pub positions: Vec<Game>,
    /// The win of the side to move in each position.
    pub wins: Vec<Option<Win>>,
}

impl<'a> ProvedGame<'a> {
    pub fn new(game: &'a Game, depth: Depth, stop: &'a AtomicBool) -> Self {
        let (prover, positions) = (Prover::for_lessons(stop), positions(game));
        let most = (depth.attacks() + MOST_BLOCKS).min(ANY_LENGTH);
        let win = |position: &Game| {
            let win = prover
                .with_nodes(depth.nodes())
                .win_within(position, position.to_move(), most)
                .ok();
            win.filter(|win| win.attacks <= depth.attacks())
        };
        Self {
            wins: positions.iter().map(win).collect(),
            prover,
            moves: game.moves(),
            positions,
        }
    }

    /// The indices of the moves of `side`, or of both sides.
    pub(super) fn turns(&self, side: Option<Side>) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.moves.len()).filter(move |&index| side.is_none_or(|side| side == self.side(index)))
    }

    pub fn side(&self, index: usize) -> Side {
        self.positions[index].to_move()
    }

    /// Who has lost at the end, or cannot escape a win by threats there.
    pub fn loser(&self) -> Option<Side> {
        let end = self.positions.last()?;
        let wins = |&side: &Side| self.prover.win_within(end, side, ANY_LENGTH).is_ok();
        Side::ALL.into_iter().find(wins).map(Side::opponent)
    }

    /// The mistakes of `side`, or of both sides, in order.
    pub fn mistakes(&self, side: Option<Side>) -> Vec<Mistake> {
        let turns = self.turns(side);
        turns
            .filter_map(|index| self.mistake(index, &self.wins[index + 1], CLEAR_GAIN))
            .collect()
    }

    /// What was wrong with a move after which the other side has the win `reply`. A defence that
    /// loses too must gain `gain` attacking moves.
    pub(super) fn mistake(
        &self,
        index: usize,
        reply: &Option<Win>,
        gain: usize,
    ) -> Option<Mistake> {
        let (game, played) = (&self.positions[index], self.moves[index]);
        let is_played = |points: &[Point]| points.iter().any(|&point| played == point.into());
        let found = |kind, better, win: &Option<Win>| Mistake {
            index,
            kind,
            better,
            prospect: Prospect::Holds,
            is_deep: false,
            win: win.clone(),
        };
        let own = &self.wins[index];

        let fives = game.board().winning_points(game.to_move());
        if !fives.is_empty() {
            return (!is_played(&fives))
                .then(|| found(LessonKind::MissedFive, in_order(fives), own));
        }
        let attacker = game.to_move().opponent();
        let theirs = game.board().winning_points(attacker);
        let mut blocks = game.board().blocks_of(&theirs, attacker);
        blocks.retain(|&block| game.check(block).is_ok());
        // One of two blocks is a choice like any other.
        if !theirs.is_empty() && (blocks.len() < 2 || !is_played(&blocks)) {
            return (!blocks.is_empty() && !is_played(&blocks) && reply.is_some())
                .then(|| found(LessonKind::UnblockedFour, blocks, reply));
        }
        let missed = own.as_ref().and_then(|win| {
            let first = win.line.first()?.point()?;
            let is_missed = played != first.into() && !self.prover.keeps(game, played, win)?;
            is_missed.then(|| found(LessonKind::MissedWin, vec![first], own))
        });
        // With an open four to make, blocking would be poor advice.
        if missed.as_ref().is_some_and(|missed| missed.attacks() <= 2) {
            return missed;
        }
        let Some(win) = reply else {
            return missed;
        };
        if let Some(three) = ignored_three(game, played).filter(|_| theirs.is_empty()) {
            let puts_off =
                |(point, standing)| matches!(standing, Standing::Safe(2)).then_some(point);
            let tried = self.prover.within(2).scan(game, three.answers);
            let blocks: Vec<_> = tried.filter_map(puts_off).collect();
            let unblocked =
                (!blocks.is_empty()).then(|| found(LessonKind::UnblockedThree, blocks, reply));
            return unblocked.or(missed);
        }
        missed.or_else(|| {
            let is_fork = win.fork(&self.positions[index + 1]).is_some();
            let (kind, least) = match is_fork {
                true => (LessonKind::AllowedFork, FORK_ATTACKS + 1),
                false => (LessonKind::AllowedWin, win.attacks + gain),
            };
            let defences = self.prover.best_defences(game, win.moves, 1);
            let gains = defences.lose_to.is_none_or(|attacks| attacks >= least);
            (gains && !defences.points.is_empty()).then(|| Mistake {
                prospect: defences.lose_to.map_or(Prospect::Holds, |_| Prospect::Lost),
                ..found(kind, defences.points, reply)
            })
        })
    }

    /// Adds the other answers, which only a mistake that becomes a lesson needs.
    pub(super) fn complete(&self, mut mistake: Mistake) -> Mistake {
        let game = &self.positions[mistake.index];
        let (side, prover) = (game.to_move(), self.prover);
        match (mistake.kind, &mistake.win) {
            (LessonKind::MissedWin, Some(win)) if win.attacks <= Depth::Beginner.attacks() => {
                let wins_too = |&point: &Point| {
                    !mistake.better.contains(&point)
                        && game.check(point).is_ok()
                        && prover
                            .win_within(&after(game, point.into()), side, win.moves - 1)
                            .is_ok()
                };
                let choices = points_of_interest(game.board(), side).into_iter();
                let others: Vec<_> = choices.filter(wins_too).take(DEFENCES_NAMED).collect();
                mistake.better.extend(others);
            }
            (LessonKind::AllowedFork | LessonKind::AllowedWin, Some(win)) if !mistake.is_deep => {
                mistake.better = prover.best_defences(game, win.moves, DEFENCES_NAMED).points;
            }
            _ => {}
        }
        mistake
    }
}
