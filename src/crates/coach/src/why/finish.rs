//! What a winning line is aiming at.

use wuziqi_rules::{Foul, Game, Move, Point, Side};

use crate::{
    game::after,
    shape::{Attack, Shape, attack},
};

/// The move of a winning line that cannot be answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finish {
    /// Its place in the line, from 0.
    pub index: usize,
    /// Where it is played.
    pub point: Point,
    /// What it makes: an open four, a fork, or a four that may not be blocked.
    pub attack: Attack,
    /// Where that four would have to be blocked, and why Black may not.
    pub trap: Option<(Point, Foul)>,
    /// How the winner gets there: [`Shape::Fours`], [`Shape::Threats`] or, with a move that makes
    /// neither a four nor an open three, [`Shape::Force`].
    pub way: Shape,
}

impl Finish {
    /// That of `line`, with which the side to move in `game` wins. A five at once has none, and
    /// neither has a line that stops before its finish.
    pub(super) fn of(game: &Game, line: &[Move]) -> Option<Self> {
        use Attack::{DoubleFour, DoubleThree, Fork, Four, FourThree, OpenFour};
        let (winner, mut game) = (game.to_move(), game.clone());
        let (mut attacks, mut way) = (Vec::new(), Shape::Fours);
        for (index, &next) in line.iter().enumerate() {
            let then = after(&game, next);
            let is_own = game.to_move() == winner && then.outcome().is_none();
            if let Some(point) = next.point().filter(|_| is_own) {
                let made = attack(game.board(), point, winner);
                let is_block = game
                    .board()
                    .five_stopped_by(point, winner.opponent())
                    .is_some();
                if made.is_none() && !is_block {
                    way = Shape::Force;
                } else if way == Shape::Fours && then.board().winning_points(winner).is_empty() {
                    way = Shape::Threats;
                }
                attacks.extend(made.map(|attack| Self {
                    index,
                    point,
                    attack,
                    trap: trap(&then).filter(|_| attack == Four),
                    way,
                }));
            }
            game = then;
        }
        let last = attacks.pop()?;
        match (attacks.pop(), last.attack) {
            // The three of a fork becomes the open four.
            (Some(fork), OpenFour) if matches!(fork.attack, FourThree | DoubleThree) => Some(fork),
            (_, OpenFour | DoubleFour | FourThree | DoubleThree | Fork) => Some(last),
            _ => last.trap.map(|_| last),
        }
    }
}

/// The block of White's four, if Black is to move and may not play it.
fn trap(game: &Game) -> Option<(Point, Foul)> {
    let fives = game.board().winning_points(Side::White);
    let &block = fives.first().filter(|_| game.to_move() == Side::Black)?;
    Some((block, game.board().foul(block)?))
}
