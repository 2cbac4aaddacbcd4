//! The first step of a hint: what to look for, without the move.

use wuziqi_rules::{Game, Point};

use crate::{
    hint::{Hint, Proof},
    reason::Reason,
    shape::{
        Attack, Shape, Threat, attack, fork_at, in_line_with, joined_by, threats_of,
        three_blocked_at, three_shape,
    },
};

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The player's own four, open three or fork, which is there to be used.
    Own(Shape),
    /// The other side's four, open three or fork, which must be stopped.
    Theirs(Shape),
    /// The player has a forced win in this many moves.
    WinIn(usize),
    /// The other side threatens a forced win in this many moves.
    ThreatOfWinIn(usize),
    /// The player's stones can grow.
    Build,
    /// The other side's stones could grow.
    Hinder,
    /// Nothing is urgent.
    Quiet,
}

/// What to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    /// What it is about.
    pub topic: Topic,
    /// The stones to light up. Only a quiet position may have none.
    pub stones: Vec<Point>,
}

impl Hint {
    /// What to say before giving the move away. `game` is the position that the hint is for.
    pub fn clue(&self, game: &Game) -> Clue {
        let found = self.next.point().and_then(|point| self.topic(game, point));
        let found = found.filter(|(_, stones)| !stones.is_empty());
        let (topic, stones) = found.unwrap_or((Topic::Quiet, Vec::new()));
        Clue { topic, stones }
    }

    fn topic(&self, game: &Game, point: Point) -> Option<(Topic, Vec<Point>)> {
        let (board, us) = (game.board(), game.to_move());
        let them = us.opponent();
        let joined = |side| joined_by(board, point, side);
        let near = |side| {
            let mut lines = [2, 1]
                .map(|least| in_line_with(board, point, side, least))
                .into_iter();
            lines.find(|stones| !stones.is_empty()).unwrap_or_default()
        };
        Some(match (self.reason, self.proof) {
            (Reason::CompletesLine(_), _) => (Topic::Own(Shape::Four), joined(us)),
            (Reason::BlocksLine(_), _) => (Topic::Theirs(Shape::Four), joined(them)),
            _ if attack(board, point, us) == Some(Attack::OpenFour) => {
                let stones = joined(us);
                let is_it = |it: &Threat| it.stones.iter().all(|stone| stones.contains(stone));
                let (shape, stones) = three_shape(threats_of(board, us).find(is_it)?);
                (Topic::Own(shape), stones)
            }
            (_, Some(Proof::WinsIn(moves))) => match fork_at(board, point, us) {
                Some(fork) => (Topic::Own(Shape::Fork(fork)), joined(us)),
                None => (Topic::WinIn(moves), near(us)),
            },
            _ if let Some(three) = three_blocked_at(board, point, them) => {
                let (shape, stones) = three_shape(three);
                (Topic::Theirs(shape), stones)
            }
            (_, Some(Proof::StopsWinIn(moves))) => match fork_at(board, point, them) {
                Some(fork) => (Topic::Theirs(Shape::Fork(fork)), joined(them)),
                None => (Topic::ThreatOfWinIn(moves), near(them)),
            },
            (Reason::Makes(_), _) => (Topic::Build, near(us)),
            (Reason::Blocks(..), _) => (Topic::Hinder, near(them)),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_engine::{Engine, Limits, Options};
    use wuziqi_rules::{Rule::*, Side};

    use super::{Topic::*, *};
    use crate::{
        diagram::{points, position},
        hint::hint,
    };

    #[test]
    fn a_clue_names_the_shape_and_lights_its_stones() {
        let double_three = Own(Shape::Fork(Attack::DoubleThree));
        for (rule, black, white, topic, stones) in [
            (
                Freestyle,
                "e8 f8 g8 h8",
                "d8",
                Own(Shape::Four),
                "e8 f8 g8 h8",
            ),
            (
                Freestyle,
                "d8",
                "e8 f8 g8 h8",
                Theirs(Shape::Four),
                "e8 f8 g8 h8",
            ),
            (
                Freestyle,
                "e8 f8 h8",
                "c3 c4 c5",
                Own(Shape::BrokenThree),
                "e8 f8 h8",
            ),
            (
                Freestyle,
                "a1",
                "f8 g8 h8",
                Theirs(Shape::OpenThree),
                "f8 g8 h8",
            ),
            (
                Freestyle,
                "f8 g8 h5 h6",
                "f7 g7 g6 a1",
                double_three,
                "f8 g8 h5 h6",
            ),
            (Freestyle, "", "", Quiet, ""),
            (TicTacToe, "a1 c2", "b1 b2", Theirs(Shape::Four), "b1 b2"),
        ] {
            let game = position(rule, black, white, Side::Black);
            let engine = &mut Engine::new(Options::default());
            let hint = hint(engine, &game, &Limits::nodes(3000), &false.into()).unwrap();
            let clue = hint.clue(&game);
            assert_eq!(
                (clue.topic, clue.stones),
                (topic, points(stones)),
                "{black}"
            );
        }
    }
}
