//! An outside engine's turn under an opening rule.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Act, Choice, Game, Opening, Side, Task};

use super::{Budget, Client, Failure, Swap2Reply};

impl Client {
    /// What the engine does in its turn of `opening`, or `None` where the protocol or the engine
    /// has no way to say, so that the host must decide for it.
    ///
    /// # Errors
    ///
    /// If the engine gives no legal answer.
    pub fn opening_turn(
        &mut self,
        opening: &Opening,
        game: &Game,
        budget: &Budget,
        stop: &AtomicBool,
    ) -> Result<Option<Vec<Act>>, Failure> {
        let is_first = game.moves().is_empty();
        // `SWAP2BOARD` cannot ask for the rest of a half-made offer.
        if !is_first && !matches!(opening.task(), Some(Task::Choose(_))) {
            return Ok(None);
        }
        let (choice, stones) = match self.swap2(game, budget, stop)? {
            Swap2Reply::NotSupported => return Ok(None),
            Swap2Reply::TakeBlack => (Some(Choice::Take(Side::Black)), Vec::new()),
            Swap2Reply::TakeWhite(point) => (Some(Choice::Take(Side::White)), vec![point]),
            Swap2Reply::Place(points) => ((!is_first).then_some(Choice::AddTwo), points),
        };
        let choice = choice.into_iter().map(Act::Choose);
        Ok(Some(
            choice.chain(stones.into_iter().map(Act::from)).collect(),
        ))
    }
}
