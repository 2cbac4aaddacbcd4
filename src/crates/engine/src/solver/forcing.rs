//! Short wins by threats, for either side, and how far the search for one got.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Game, Move, Rule, Side};

use super::threats::{Breadth, ThreatSearch};
use crate::{Limits, Line, Score, limits::Budget, position::Position, tictactoe};

/// What [`forcing_win`] found. Counts are of the attacker's own moves, the last included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Forcing {
    /// The attacker wins against every defence.
    Wins {
        /// In at most this many moves.
        moves: usize,
        /// The win against the longest defence, from the side to move.
        line: Vec<Move>,
    },
    /// The search found no win in up to this many moves, and looked no further.
    NoneWithin(usize),
}

/// Looks for a quickest win of `attacker` by the likelier threats, in at most `most_moves` and
/// about `nodes`. If the other side is to move, the attacker must already have a threat.
/// Tic-tac-toe is solved exactly. The answer is the same on every machine.
///
/// ```
/// use wuziqi_engine::{Forcing, forcing_win};
/// use wuziqi_rules::{Game, Point, RuleSet, Side};
///
/// let mut game = Game::new(RuleSet::GOMOKU);
/// for point in ["j10", "a1", "k10", "a19", "l10", "s1", "m10"] {
///     game.play(point.parse::<Point>()?)?;
/// }
/// let win = |side| forcing_win(&game, side, 3, 1000, &false.into());
/// assert!(matches!(win(Side::Black), Forcing::Wins { moves: 1, .. }));
/// assert_eq!(win(Side::White), Forcing::NoneWithin(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forcing_win(
    game: &Game,
    attacker: Side,
    most_moves: usize,
    nodes: u64,
    stop: &AtomicBool,
) -> Forcing {
    let none = Forcing::NoneWithin(most_moves);
    if game.outcome().is_some() {
        let (moves, line) = (0, Vec::new());
        let has_won = game.winner() == Some(attacker);
        return if has_won {
            Forcing::Wins { moves, line }
        } else {
            none
        };
    }
    let is_to_move = game.to_move() == attacker;
    if game.rules().rule() == Rule::TicTacToe {
        let Some(Line { score, moves: line }) = tictactoe::analyse(game, 1).lines.pop() else {
            return none;
        };
        let moves = line.len().div_ceil(2);
        return match (score, is_to_move) {
            (Score::Win(_), true) | (Score::Loss(_), false) if moves <= most_moves => {
                Forcing::Wins { moves, line }
            }
            _ => none,
        };
    }
    let search = |breadth, nodes| {
        let budget = &mut Budget::start(&Limits::nodes(nodes), stop);
        ThreatSearch::new(Position::from_game(game), breadth, budget)
            .quickest(is_to_move, most_moves)
    };
    match search(Breadth::LikelyTwos, nodes) {
        // Fours branch so little that they reach much further on fewer nodes.
        Forcing::NoneWithin(reached) if reached < most_moves => {
            match search(Breadth::Fours, nodes / 4) {
                Forcing::NoneWithin(_) => Forcing::NoneWithin(reached),
                win => win,
            }
        }
        answer => answer,
    }
}

/// Whether a search of about `nodes` finds a win of `attacker` in `moves`, in a gomoku game that
/// is not over. It tries every threat, so it is slower than [`forcing_win`], which may count a
/// win too long.
pub fn wins_within(
    game: &Game,
    attacker: Side,
    moves: usize,
    nodes: u64,
    stop: &AtomicBool,
) -> bool {
    let answer = by_every_threat(game, attacker, moves, nodes, stop);
    matches!(answer, Some(Forcing::Wins { .. }))
}

/// Whether the search of [`wins_within`] ends, and shows that there is no such win.
pub fn rules_out_win(
    game: &Game,
    attacker: Side,
    moves: usize,
    nodes: u64,
    stop: &AtomicBool,
) -> bool {
    by_every_threat(game, attacker, moves, nodes, stop) == Some(Forcing::NoneWithin(moves))
}

/// `None` if the game is tic-tac-toe or is over.
fn by_every_threat(
    game: &Game,
    attacker: Side,
    moves: usize,
    nodes: u64,
    stop: &AtomicBool,
) -> Option<Forcing> {
    let budget = &mut Budget::start(&Limits::nodes(nodes), stop);
    let is_gomoku = game.rules().rule() != Rule::TicTacToe && game.outcome().is_none();
    is_gomoku.then(|| {
        ThreatSearch::new(Position::from_game(game), Breadth::Every, budget)
            .quickest(game.to_move() == attacker, moves)
    })
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Point, RuleSet};

    use super::*;

    fn played(rules: RuleSet, points: &str) -> Game {
        let mut game = Game::new(rules);
        for point in points.split(' ') {
            game.play(point.parse::<Point>().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn a_two_that_prepares_a_four_three_is_a_threat() {
        let game = played(
            RuleSet::new(Rule::Standard, 15).unwrap(),
            "i9 i8 h9 j9 g9 j10 h7 j8 j7 j11 j12 h10",
        );
        let win = |moves| forcing_win(&game, Side::Black, moves, 2000, &false.into());
        assert_eq!(win(3), Forcing::NoneWithin(3));
        assert!(matches!(win(4), Forcing::Wins { moves: 4, .. }));
    }

    #[test]
    fn a_win_is_ruled_out_only_when_every_two_was_tried() {
        let game = played(RuleSet::GOMOKU, "k9 j9 j8 i10 l8 k8 l7 l6 m7 n6 l10 i7");
        let stop = &false.into();
        assert!(wins_within(&game, Side::Black, 6, 60_000, stop));
        let is_out = |moves| rules_out_win(&game, Side::Black, moves, 60_000, stop);
        assert_eq!([is_out(4), is_out(6)], [true, false]);
    }

    #[test]
    fn a_thorough_search_finds_a_quicker_win() {
        let game = played(
            RuleSet::new(Rule::Standard, 15).unwrap(),
            "g8 h8 h9 g9 i10 f7 i7 j11 i6 h7 j9 i8 k8 h11 j7 h5",
        );
        let wins = |moves| wins_within(&game, Side::Black, moves, 10_000, &false.into());
        assert_eq!([wins(4), wins(5)], [false, true]);
    }
}
