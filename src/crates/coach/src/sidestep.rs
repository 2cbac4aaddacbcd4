//! Whether a move that leaves a repertoire is any worse than the repertoire's own.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move, Point};

use crate::{Grade, Judge, score::is_better};

/// How many of a repertoire's moves are checked, since the player waits.
const MOST_CHECKED: usize = 4;

/// How a move compares with the best of those that were expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sidestep {
    /// Those give something away, compared with it.
    Better,
    /// It gives little or nothing away.
    NoWorse,
    /// It gives something away.
    Worse,
    /// It gives much away.
    MuchWorse,
    /// One of those is proved to win, and it is not.
    MissesWin,
    /// It is proved to lose, and so are those.
    AllLose,
    /// It alone is proved to lose, to this line, which starts with the opponent's move.
    Loses(Vec<Move>),
}

impl Sidestep {
    /// Has the [`Judge`] check `tried` and the first few of `expected` as in a review. `None` if
    /// none of those is legal, or `stop` was raised.
    pub fn of(game: &Game, tried: Move, expected: &[Point], stop: &AtomicBool) -> Option<Self> {
        game.check(tried).ok()?;
        let check = |next| Judge::thorough(stop).check(game, next).line;
        let legal = expected.iter().filter(|&&it| game.check(it).is_ok());
        let scores = legal.take(MOST_CHECKED).map(|&it| check(it.into()).score);
        let usual = scores.reduce(|best, it| if is_better(it, best) { it } else { best })?;
        let tried = check(tried);
        let sidestep = match (usual, tried.score) {
            (Score::Loss(_), Score::Loss(_)) => Self::AllLose,
            (Score::Win(_), Score::Win(_)) => Self::NoWorse,
            (_, Score::Loss(_)) => Self::Loses(tried.moves[1..].to_vec()),
            (Score::Win(_), _) => Self::MissesWin,
            (_, score) => match Grade::of(usual, score) {
                Grade::Inaccuracy => Self::Worse,
                Grade::Mistake | Grade::Blunder => Self::MuchWorse,
                _ if Grade::of(score, usual) > Grade::Good => Self::Better,
                _ => Self::NoWorse,
            },
        };
        (!stop.load(Ordering::Relaxed)).then_some(sidestep)
    }
}
