//! One game between two players: the rules' game, plus Swap2, clocks, resigning, undo and redo.

use std::time::Duration;

use wuziqi_rules::{Game, IllegalMove, Move, Seat, Side};

use super::Terms;

/// Anything that a player can do, and so can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Move(Move),
    Swap(Swap),
    Resign(Seat),
    OutOfTime(Seat),
}

/// An answer to a Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Swap {
    Take(Side),
    AddTwo,
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// One player places the stones of a Swap2 opening, until there are this many.
    Opening {
        until: usize,
    },
    Choosing {
        may_add: bool,
    },
    Playing,
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The rules ended it, with this winner or a draw.
    OnBoard(Option<Seat>),
    Resigned(Seat),
    OutOfTime(Seat),
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::OnBoard(winner) => winner,
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
        }
    }
}

/// The time that each [`Seat`] has left.
pub(crate) type Clocks = [Duration; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Turn {
    pub step: Step,
    pub seat: Seat,
    pub clocks_after: Clocks,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    /// The Swap2 opening is waiting for something else.
    OutOfOrder,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Session {
    pub terms: Terms,
    pub clocks: Clocks,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    game: Game,
    turns: Vec<Turn>,
    undone: Vec<Turn>,
}

impl Session {
    /// Plays on from `position`, whose moves can be undone like any others.
    pub fn new(terms: Terms, position: &Game) -> Self {
        let mut game = position.clone();
        while game.undo().is_some() {}
        let clocks = starting_clocks(&terms);
        let mut session = Self {
            terms,
            clocks,
            assisted: false,
            game,
            turns: Vec::new(),
            undone: Vec::new(),
        };
        let moves = position.moves().iter();
        let restored = moves
            .map(|&made| session.restore(Step::Move(made), clocks))
            .all(|it| it.is_ok());
        debug_assert!(restored, "a game's own moves can be played again");
        session
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn swaps(&self) -> impl Iterator<Item = (Seat, Swap)> {
        self.turns
            .iter()
            .take(7)
            .filter_map(|turn| match turn.step {
                Step::Swap(swap) => Some((turn.seat, swap)),
                _ => None,
            })
    }

    /// How many stones are placed before the colours are settled.
    pub fn opening_length(&self) -> usize {
        match self.swaps().next() {
            _ if !self.terms.swap2 => 0,
            Some((_, Swap::AddTwo)) => 5,
            _ => 3,
        }
    }

    /// Who has `side`. Nobody has one until a Swap2 opening is settled.
    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        let (seat, taken) = match self.swaps().last() {
            _ if !self.terms.swap2 => (Seat::First, Side::Black),
            Some((seat, Swap::Take(taken))) => (seat, taken),
            _ => return None,
        };
        Some(if side == taken { seat } else { seat.other() })
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.seat_of(side) == Some(seat))
    }

    pub fn phase(&self) -> Phase {
        match self.turns.last().map(|turn| turn.step) {
            Some(Step::Resign(seat)) => return Phase::Over(Ending::Resigned(seat)),
            Some(Step::OutOfTime(seat)) => return Phase::Over(Ending::OutOfTime(seat)),
            _ => {}
        }
        if let Some(outcome) = self.game.outcome() {
            return Phase::Over(Ending::OnBoard(
                outcome.winner().and_then(|side| self.seat_of(side)),
            ));
        }
        let until = self.opening_length();
        match self.seat_of(Side::Black) {
            Some(_) => Phase::Playing,
            None if self.game.moves().len() < until => Phase::Opening { until },
            None => Phase::Choosing {
                may_add: until == 3,
            },
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase() {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// Who must act, unless the game is over.
    pub fn to_act(&self) -> Option<Seat> {
        match self.phase() {
            Phase::Opening { until: 3 } | Phase::Choosing { may_add: false } => Some(Seat::First),
            Phase::Opening { .. } | Phase::Choosing { .. } => Some(Seat::Second),
            Phase::Playing => self.seat_of(self.game.to_move()),
            Phase::Over(_) => None,
        }
    }

    /// Takes a step as a player does: the rules must allow it, and it earns the increment.
    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let mut clocks = self.clocks;
        if let Step::Move(next) = step {
            self.game.check(next).map_err(Refusal::Illegal)?;
            if let (Some(control), Some(seat)) = (self.terms.clock, self.to_act()) {
                clocks[seat as usize] += control.increment;
            }
        }
        self.restore(step, clocks)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes a step as a record tells it.
    pub fn restore(&mut self, step: Step, clocks_after: Clocks) -> Result<(), Refusal> {
        let to_act = self
            .to_act()
            .ok_or(Refusal::Illegal(IllegalMove::GameOver))?;
        let seat = match (step, self.phase()) {
            (Step::Resign(seat) | Step::OutOfTime(seat), _) => seat,
            (Step::Move(next), Phase::Playing)
            | (Step::Move(next @ Move::Place(_)), Phase::Opening { .. }) => {
                self.game.replay(next).map_err(Refusal::Illegal)?;
                to_act
            }
            (Step::Swap(swap), Phase::Choosing { may_add }) if may_add || swap != Swap::AddTwo => {
                to_act
            }
            _ => return Err(Refusal::OutOfOrder),
        };
        self.clocks = clocks_after;
        self.turns.push(Turn {
            step,
            seat,
            clocks_after,
        });
        Ok(())
    }

    /// Runs the clock of whoever must act. Running out loses.
    pub fn spend(&mut self, time: Duration) {
        let Some(seat) = self.to_act().filter(|_| self.terms.clock.is_some()) else {
            return;
        };
        let left = &mut self.clocks[seat as usize];
        *left = left.saturating_sub(time);
        if left.is_zero() {
            let flagged = self.take(Step::OutOfTime(seat));
            debug_assert!(
                flagged.is_ok(),
                "time can run out whenever someone must act"
            );
        }
    }

    /// Whether undo and redo stop at a turn of `seat`: a person's, or any between two programs.
    fn stops_at(&self, seat: Seat) -> bool {
        self.terms.player(seat).is_human() || self.terms.is_watched()
    }

    pub fn can_undo(&self) -> bool {
        self.turns.iter().any(|turn| self.stops_at(turn.seat))
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Goes back to before a person's last step, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.turns.iter().rposition(|turn| self.stops_at(turn.seat)) else {
            return false;
        };
        for turn in self.turns.drain(kept..).rev() {
            if matches!(turn.step, Step::Move(_)) {
                self.game.undo();
            }
            self.undone.push(turn);
        }
        self.clocks = self
            .turns
            .last()
            .map_or(starting_clocks(&self.terms), |turn| turn.clocks_after);
        self.assisted |= !self.terms.is_watched();
        true
    }

    /// Takes again what one [`undo`](Self::undo) took back, and tells whether there was any.
    pub fn redo(&mut self) -> bool {
        let mut redone = false;
        while let Some(&turn) = self
            .undone
            .last()
            .filter(|turn| !redone || !self.stops_at(turn.seat))
        {
            self.undone.pop();
            redone |= self.restore(turn.step, turn.clocks_after).is_ok();
        }
        redone
    }
}

fn starting_clocks(terms: &Terms) -> Clocks {
    [terms.clock.map_or(Duration::ZERO, |control| control.start); 2]
}
