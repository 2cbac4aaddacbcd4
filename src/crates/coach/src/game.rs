//! Positions that follow from a game, and lines of moves.

use std::iter::successors;

use wuziqi_rules::{Game, Move};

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

/// The same stones with the other side to move, as if the side to move had passed.
pub(crate) fn after_pass(game: &Game) -> Game {
    Game::from_board(game.board().clone(), game.to_move().opponent())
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
