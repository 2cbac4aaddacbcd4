//! What a win may be made of, at its first move and at every later one.

use wuziqi_engine::{ProofQuery, Verdict};
use wuziqi_rules::{Game, Move, Point};

use super::survey::is_four;
use crate::{
    game::after,
    proof::Prover,
    shape::{Attack, points_of_interest},
};

/// The moves with which an exercise asks to be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    /// Any that keep the win.
    Any,
    /// Fours and open threes, and the answers to the opponent's.
    Threats,
    /// Fours alone.
    Fours,
    /// Fours, the last of which Black is forbidden to block.
    Foul,
}

/// How a move that wins differs from what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detour {
    /// It is slower, or wins in another way.
    Other,
    /// It makes no four.
    NoFour,
    /// It makes no four and no open three.
    NoThreat,
    /// It makes a four, where a quiet move was asked for.
    Four,
    /// The same with an open three.
    Three,
}

impl Means {
    /// That of a winning move which is not accepted, and which makes `made`.
    pub(crate) fn detour(self, made: Option<Attack>) -> Detour {
        match self {
            Self::Fours | Self::Foul if !made.is_some_and(is_four) => Detour::NoFour,
            Self::Threats if made.is_none() => Detour::NoThreat,
            _ => Detour::Other,
        }
    }

    /// What follows `point`, if that is a four and wins by these means in at most `moves`, itself
    /// and the five included.
    pub(crate) fn after_four(
        self,
        prover: &Prover,
        game: &Game,
        point: Point,
        moves: usize,
    ) -> Option<Vec<Move>> {
        Attack::made_at(game, point).filter(|&made| is_four(made))?;
        match self {
            Self::Foul => (2..=moves).find_map(|moves| to_a_foul(prover, game, point, moves)),
            _ => by_fours(prover, game, point, moves),
        }
    }
}

fn by_fours(prover: &Prover, game: &Game, four: Point, moves: usize) -> Option<Vec<Move>> {
    let query = ProofQuery::FOURS.within(game.to_move(), moves - 1);
    let rest = prover.solve(&after(game, four.into()), query);
    (rest.verdict == Verdict::Win).then_some(rest.line)
}

/// The solver takes any win, so the runs that end in a foul are looked for here.
fn to_a_foul(prover: &Prover, game: &Game, four: Point, moves: usize) -> Option<Vec<Move>> {
    let (us, then) = (game.to_move(), after(game, four.into()));
    let &[block] = &then.board().winning_points(us)[..] else {
        return None;
    };
    if then.check(block).is_err() {
        return by_fours(prover, game, four, 2);
    }
    if moves <= 2 || !then.board().winning_points(us.opponent()).is_empty() {
        return None;
    }
    let blocked = after(&then, block.into());
    let points = points_of_interest(blocked.board(), us).into_iter();
    let mut fours = points.filter(|&it| Attack::made_at(&blocked, it).is_some_and(is_four));
    fours.find_map(|next| {
        let rest = to_a_foul(prover, &blocked, next, moves - 1)?;
        Some([vec![block.into(), next.into()], rest].concat())
    })
}
