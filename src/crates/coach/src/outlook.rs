//! How a position stands, whether or not the game is over.

use std::{iter::successors, sync::atomic::AtomicBool};

use wuziqi_engine::{Engine, Limits, Line, Method, Score, Solution};
use wuziqi_rules::{Game, Move};

/// The winner's own moves in a win or a loss of this many plies: the N of "win in N".
pub fn moves_to_win(plies: u16) -> usize {
    usize::from(plies).div_ceil(2)
}

/// The start of a line, short enough to follow in one's head, and how many moves are left off.
///
/// ```
/// use wuziqi_coach::cut_line;
///
/// assert_eq!(cut_line(&[0; 9]), (&[0; 9][..], 0));
/// assert_eq!(cut_line(&[0; 35]), (&[0; 7][..], 28));
/// ```
pub fn cut_line<T>(line: &[T]) -> (&[T], usize) {
    // A win in five is shown whole. Both lengths end on a move of the side that starts.
    let shown = if line.len() <= 9 { line.len() } else { 7 };
    (&line[..shown], line.len() - shown)
}

/// The best line and its score. A finished game has a score and no moves.
pub(crate) fn outlook(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
    stop: &AtomicBool,
) -> Line {
    let best = engine
        .search(game, limits, stop, &mut |_| {})
        .lines
        .into_iter()
        .next();
    best.unwrap_or_else(|| Line {
        score: match game.winner() {
            Some(winner) if winner == game.to_move() => Score::Win(0),
            Some(_) => Score::Loss(0),
            None => Score::Draw,
        },
        moves: Vec::new(),
    })
}

/// A score one ply earlier, for the side that has just moved.
pub(crate) fn for_last_mover(score: Score) -> Score {
    match score {
        Score::Win(plies) => Score::Loss(plies.saturating_add(1)),
        Score::Loss(plies) => Score::Win(plies.saturating_add(1)),
        Score::Draw => Score::Draw,
        Score::Estimate(lead) => Score::Estimate(-lead),
    }
}

pub(crate) fn is_proof(score: Score) -> bool {
    !matches!(score, Score::Estimate(_))
}

/// `game` one move on. A move that cannot be played leaves it as it is.
pub(crate) fn after(game: &Game, next: Move) -> Game {
    let mut game = game.clone();
    let _ = game.replay(next);
    game
}

/// `game` before each of its moves, and after the last.
pub(crate) fn positions(game: &Game) -> Vec<Game> {
    let earlier = |game: &Game| {
        let mut game = game.clone();
        game.undo().map(|_| game)
    };
    let mut positions: Vec<_> = successors(Some(game.clone()), earlier).collect();
    positions.reverse();
    positions
}

/// The solver at a node limit, whose threats are fours and threes. That search uses no evaluation,
/// so new weights cannot change its answers, and it can rule a win out in few nodes.
pub(crate) fn solve(
    engine: &mut Engine,
    game: &Game,
    method: Method,
    nodes: u64,
    stop: &AtomicBool,
) -> Solution {
    match method {
        Method::Threats => engine.solve_by_threes(game, &Limits::nodes(nodes), stop),
        _ => engine.solve(game, method, &Limits::nodes(nodes), stop),
    }
}
