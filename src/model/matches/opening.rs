//! A match under an opening rule: taking an offer back, and what has just been decided.

use wuziqi_rules::{Act, Choice, Game, Move, Opening, OpeningError, Point, Seat, Side, Task};

use super::{LiveMatch, Match, Refusal, Step};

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
    fn of(act: Act, before: &Opening) -> Option<Self> {
        let holds = |&side: &Side| before.seat_of(side) == before.to_act();
        Some(match act {
            Act::Choose(Choice::Offer(_)) => Self::Offered(before.offers().len() + 1),
            Act::Choose(choice) => Self::Chose(choice, Side::ALL.into_iter().find(holds)),
            Act::Move(Move::Place(point)) => {
                match before.offers().iter().position(|&it| it == point) {
                    Some(index) => Self::Kept(index + 1, point),
                    None => Self::Placed(vec![point]),
                }
            }
            _ => return None,
        })
    }

    fn takes_a_colour(&self) -> bool {
        matches!(self, Self::Chose(Choice::Take(_), _))
    }
}

impl Match {
    /// Whether the player to act is making offers.
    pub fn is_offering(&self) -> bool {
        self.ending().is_none() && matches!(self.opening.task(), Some(Task::Offer { .. }))
    }

    pub fn can_pass(&self) -> bool {
        self.game.check(Move::Pass).is_ok() && self.opening.allows_pass(self.game.board())
    }

    /// Takes back an offer that has not been handed over. Unlike an undo that is no help, and
    /// gives no time back.
    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        let offer = Step::from(Choice::Offer(point));
        let index = self.steps.iter().position(|taken| taken.step == offer);
        let index = index.filter(|_| self.is_offering());
        self.steps
            .remove(index.ok_or(Refusal::Opening(OpeningError::NotOffered))?);
        let clocks = self.clocks;
        self.replay();
        (self.clocks, self.undone) = (clocks, Vec::new());
        Ok(())
    }

    /// What was decided in the turn before this one and so far in this one, as far as it holds.
    pub fn latest_decisions(&self) -> Vec<(Decider, Decision)> {
        let Some(to_act) = self.to_act() else {
            return Vec::new();
        };
        let turn_start = |end: usize, seat| {
            let earlier = self.steps[..end].iter().rposition(|it| it.seat != seat);
            earlier.map_or(0, |index| index + 1)
        };
        let first = turn_start(turn_start(self.steps.len(), to_act), to_act.other());
        let (mut opening, mut game) = (
            Opening::new(self.terms.opening),
            Game::new(self.game.rules()),
        );
        let mut latest: Vec<(Decider, Decision)> = Vec::new();
        for (index, act) in self.acts().enumerate() {
            let Some(seat) = opening.to_act() else {
                break;
            };
            if let Some(decision) = Decision::of(act, &opening).filter(|_| index >= first) {
                let is_stand_in = self.stand_ins.contains(&index);
                add(&mut latest, Decider { seat, is_stand_in }, decision);
            }
            // They were taken in this very order.
            let _ = opening.apply(act, game.board());
            if let Act::Move(made) = act {
                let _ = game.replay(made);
            }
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

impl LiveMatch {
    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        self.played.withdraw(point)?;
        self.settle();
        Ok(())
    }
}
