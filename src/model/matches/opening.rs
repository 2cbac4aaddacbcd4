//! What the players have just decided under an opening rule, for the screen to tell.

use wuziqi_rules::{Act, Choice, Move, Point, Referee, Seat, Side};

use super::Match;

/// Something that a player did under the opening rule.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Placed(Vec<Point>),
    /// With the colour that the player held before, if any.
    Chose(Choice, Option<Side>),
    Offered(usize),
    /// With the offer's number.
    Kept(usize, Point),
}

/// Who made a [`Decision`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Decider {
    pub seat: Seat,
    /// Whether the built-in computer made it for an outside engine.
    pub is_stand_in: bool,
}

impl Decision {
    fn of(act: Act, seat: Seat, before: &Referee) -> Option<Self> {
        let offers = before.opening().offers();
        Some(match act {
            Act::Choose(Choice::Offer(_)) => Self::Offered(offers.len() + 1),
            Act::Choose(choice) => Self::Chose(choice, before.side_of(seat)),
            Act::Move(Move::Place(point)) => match offers.iter().position(|&it| it == point) {
                Some(index) => Self::Kept(index + 1, point),
                None => Self::Placed(vec![point]),
            },
            Act::Move(Move::Pass) => return None,
        })
    }

    fn takes_a_colour(&self) -> bool {
        matches!(self, Self::Chose(Choice::Take(_), _))
    }
}

impl Match {
    /// What was decided in the turn before this one and so far in this one, as far as it holds.
    pub fn latest_decisions(&self) -> Vec<(Decider, Decision)> {
        let Some(to_act) = self.to_act() else {
            return Vec::new();
        };
        let turn_start = |end: usize, seat| {
            let earlier = self.steps()[..end].iter().rposition(|it| it.seat != seat);
            earlier.map_or(0, |index| index + 1)
        };
        let first = turn_start(turn_start(self.steps().len(), to_act), to_act.other());
        let mut replay = Referee::untimed(self.terms.opening, self.game().rules());
        let mut latest: Vec<(Decider, Decision)> = Vec::new();
        for (index, act) in self.acts().enumerate() {
            let Some(seat) = replay.opening().to_act() else {
                break;
            };
            if let Some(decision) = Decision::of(act, seat, &replay).filter(|_| index >= first) {
                let is_stand_in = self.stand_ins.contains(&index);
                add(&mut latest, Decider { seat, is_stand_in }, decision);
            }
            let played = replay.play(act);
            debug_assert!(played.is_ok(), "steps once taken can be taken again");
        }
        latest
    }
}

fn add(latest: &mut Vec<(Decider, Decision)>, decider: Decider, decision: Decision) {
    let last = latest.last_mut().filter(|last| last.0 == decider);
    match (last.map(|last| &mut last.1), decision) {
        (Some(Decision::Placed(points)), Decision::Placed(more)) => points.extend(more),
        (Some(last @ Decision::Offered(_)), more @ Decision::Offered(_)) => *last = more,
        (_, decision) => {
            latest.retain(|(_, it)| !(it.takes_a_colour() && decision.takes_a_colour()));
            latest.push((decider, decision));
        }
    }
}
