//! An outside engine's turn under an opening rule.

use std::sync::atomic::AtomicBool;

use wuziqi_rules::{Act, Choice, Game, Opening, Referee, Side, Task, Zone};

use super::{Budget, Client, Failure, Swap2Reply};

impl Client {
    /// What the engine does in its turn of `opening`, or `None` where the protocol or the engine
    /// has no way to say, so that the host must decide for it. The protocol can ask for a move that
    /// is free and cannot be swapped, and for the steps that Swap2 has, under whatever rule.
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
        let placed = game.moves().len();
        let referee = Referee::from_parts(opening.clone(), game.clone());
        let after = |choice| referee.after(Act::Choose(choice));
        // `SWAP2BOARD` knows nothing of zones or offers, nor of the rest of a half-made turn.
        match opening.task() {
            Some(Task::Place {
                zone: Zone::Anywhere,
                ..
            }) if !opening.may_swap() => {
                let reply = self.choose_move(game, budget, stop)?;
                return Ok(reply.played.point().map(|point| vec![point.into()]));
            }
            Some(Task::Place {
                zone: Zone::Anywhere,
                until: 3,
                ..
            }) if placed == 0 => {}
            Some(Task::Choose(_))
                if matches!(placed, 3 | 5)
                    && after(Choice::Take(Side::White)).is_ok_and(|it| it.is_in_play()) => {}
            _ => return Ok(None),
        }
        let (choice, stones) = match self.swap2(game, budget, stop)? {
            Swap2Reply::TakeBlack => (Some(Choice::Take(Side::Black)), Vec::new()),
            Swap2Reply::TakeWhite(point) => (Some(Choice::Take(Side::White)), vec![point]),
            Swap2Reply::Place(points) if placed == 0 => (None, points),
            Swap2Reply::Place(points) if after(Choice::AddTwo).is_ok() => {
                (Some(Choice::AddTwo), points)
            }
            Swap2Reply::Place(_) | Swap2Reply::NotSupported => return Ok(None),
        };
        let choice = choice.into_iter().map(Act::Choose);
        Ok(Some(
            choice.chain(stones.into_iter().map(Act::from)).collect(),
        ))
    }
}
