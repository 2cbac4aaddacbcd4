//! A puzzle's solution, and the hint that follows from it.

use wuziqi_coach::{Goal, Hint, Proof, Prospect, Puzzle, Topic, explain};
use wuziqi_rules::{Game, Move};

/// The stored solution from the start.
pub(super) fn stored_line(rated: &Puzzle) -> Vec<Move> {
    rated.line().iter().map(|&point| point.into()).collect()
}

/// The hint at the first move of `line`, which wins from `game`.
pub(super) fn win_hint(game: &Game, line: &[Move]) -> Option<Hint> {
    let &next = line.first()?;
    Some(Hint {
        next,
        reason: explain(game, next),
        proof: Some(Proof::WinsIn(line.len().div_ceil(2))),
        prospect: Prospect::Holds,
    })
}

/// The same where `line` solves the puzzle, which may be a defence.
pub(super) fn hint_from(rated: &Puzzle, game: &Game, line: &[Move]) -> Option<Hint> {
    let mut hint = win_hint(game, line)?;
    if let Goal::Defend(moves) = rated.goal {
        hint.proof = None;
        // Naming the opponent's four or open three is clearer than naming the win that it leads to.
        let is_named = matches!(hint.clue(game).topic, Topic::Theirs(_));
        hint.proof = (!is_named).then_some(Proof::StopsWinIn(moves));
    }
    Some(hint)
}

#[cfg(test)]
mod tests {
    use wuziqi_coach::Shape;

    use super::*;
    use crate::model::PUZZLES;

    #[test]
    fn the_first_hint_of_every_puzzle_lights_stones_and_is_about_its_task() {
        for rated in *PUZZLES {
            let game = &rated.game;
            let clue = hint_from(rated, game, &stored_line(rated))
                .unwrap()
                .clue(game);
            let suits = match clue.topic {
                Topic::Theirs(Shape::Four) => true,
                Topic::Theirs(_) | Topic::ThreatOfWinIn(_) => !rated.defences().is_empty(),
                Topic::Own(_) | Topic::WinIn(_) => rated.defences().is_empty(),
                _ => false,
            };
            assert!(suits && !clue.stones.is_empty(), "{clue:?} in {rated}");
        }
    }
}
