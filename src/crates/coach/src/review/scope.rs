//! Which moves of a record are reviewed.

use wuziqi_records::{BadMove, NodeId, Record};
use wuziqi_rules::Game;

use crate::game::positions;

/// The part of a line that a review judges.
///
/// It starts after the stones of an opening rule, which are placed for neither side, and after
/// the last set-up stones. It stops at the move that ended the game, if play went on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scope {
    game: Game,
    skipped: usize,
    end: NodeId,
}

impl Scope {
    /// The scope of the line to `end`, whose first `opening_stones` moves were placed under an
    /// opening rule.
    ///
    /// # Errors
    ///
    /// If a move of the line is on an occupied point.
    pub fn of(record: &Record, end: NodeId, opening_stones: usize) -> Result<Self, BadMove> {
        let end = record.deciding_move(end)?.unwrap_or(end);
        let whole = record.game_at(end)?;
        let length = record.move_number(end);
        let left_out = opening_stones
            .min(length)
            .saturating_sub(length - whole.moves().len());
        let start = positions(&whole).swap_remove(left_out);
        let mut game = Game::from_board(start.board().clone(), start.to_move());
        for &played in &whole.moves()[left_out..] {
            // They were played from this very position.
            let _ = game.replay(played);
        }
        Ok(Self {
            skipped: length - game.moves().len(),
            game,
            end,
        })
    }

    /// What to review. It has no moves if there is nothing to judge.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many moves of the line come before the game. Add it to a number in a review to get
    /// the move's number in the record.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// The node where the game ends.
    pub fn end(&self) -> NodeId {
        self.end
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_records::{ReadOptions, read};

    use super::*;

    /// The moves skipped, the moves judged, and the number of the last.
    fn counts(nodes: &str, opening_stones: usize) -> [usize; 3] {
        let sgf = format!("(;GM[4]SZ[15]RU[Freestyle]{nodes})");
        let record = read(sgf.as_bytes(), &ReadOptions::default())
            .unwrap()
            .record;
        let scope = Scope::of(&record, record.end(), opening_stones).unwrap();
        let at_end = record.game_at(scope.end()).unwrap();
        assert_eq!(scope.game().board(), at_end.board());
        let last = record.move_number(scope.end());
        [scope.skipped(), scope.game().moves().len(), last]
    }

    #[test]
    fn opening_stones_and_what_precedes_set_up_stones_are_left_out() {
        let five_moves = ";B[hh];W[ii];B[jj];W[aa];B[bb]";
        assert_eq!(counts(five_moves, 0), [0, 5, 5]);
        assert_eq!(counts(five_moves, 3), [3, 2, 5]);
        assert_eq!(counts(five_moves, 9), [5, 0, 5]);
        let set_up = ";B[hh];W[ii];AB[cc];B[jj];W[aa];B[bb]";
        assert_eq!(counts(set_up, 1), [2, 3, 5]);
        assert_eq!(counts(set_up, 3), [3, 2, 5]);
    }

    #[test]
    fn moves_after_the_five_are_left_out() {
        let game = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dc];B[ea];W[ec];B[hh]";
        assert_eq!(counts(game, 0), [0, 9, 9]);
        assert_eq!(counts(game, 3), [3, 6, 9]);
    }
}
