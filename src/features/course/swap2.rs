//! Swap2 played through against the computer. The rule says who does what.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits};
use wuziqi_rules::{Act, Choice, Game, OpeningRule, Refusal, Seat, Side, Step, Task};

use crate::features::{Attempt, Phase};
use crate::model::{Level, Match, Player, Terms};

/// For the estimate at the end.
const NODES: u64 = 500_000;

pub(super) struct Swap2Drill {
    pub played: Match,
    /// The player's seat.
    pub seat: Seat,
    /// How the player stands once the colours are settled, by estimate.
    pub chance: Option<f64>,
}

impl Swap2Drill {
    pub fn new(seat: Seat, board: &Game) -> Self {
        let computer = Player::Computer(Level::strongest(board.rules().rule()));
        let player = |it| {
            if it == seat {
                Player::Human
            } else {
                computer.clone()
            }
        };
        let terms = Terms {
            names: [None, None],
            players: Seat::ALL.map(player),
            opening: OpeningRule::Swap2,
            clock: None,
            pauses_off_screen: true,
            seed: 0,
        };
        let played = Match::new(terms, board);
        Self {
            played,
            seat,
            chance: None,
        }
    }

    /// The player's colour, once the opening has decided it.
    pub fn side(&self) -> Option<Side> {
        self.played.side_of(self.seat)
    }

    /// Brings `attempt` up to date with the match, which alone knows whose turn it is.
    pub fn update<V>(&self, attempt: &mut Attempt<V>) {
        attempt.game = self.played.game().clone();
        attempt.side = self.side().unwrap_or(attempt.game.to_move());
        if self.played.opening().to_act().is_none() {
            attempt.phase = Phase::Solved;
        }
    }

    /// Whether it is the computer's turn.
    pub fn waits(&self) -> bool {
        self.played.opening().to_act() == Some(self.seat.other())
    }

    /// What the player must choose among, if anything.
    pub fn choices(&self) -> Vec<Choice> {
        match self.played.opening().task() {
            Some(Task::Choose(choices)) if !self.waits() => choices,
            _ => Vec::new(),
        }
    }

    pub fn last_choice(&self) -> Option<(Seat, Choice)> {
        let mut latest_first = self.played.steps().iter().rev();
        latest_first.find_map(|taken| match taken.step {
            Step::Act(Act::Choose(choice)) => Some((taken.seat, choice)),
            _ => None,
        })
    }

    pub fn act(&mut self, seat: Seat, act: Act) -> Result<(), Refusal> {
        self.played.take(seat, Step::Act(act))
    }

    /// The search for the computer's turn.
    pub fn search(&self, seed: u64) -> impl FnOnce(&Engine, &AtomicBool) -> Vec<Act> + use<> {
        let played = self.played.clone();
        move |engine, stop| {
            let (opening, game) = (played.opening(), played.game());
            let turn = engine.opening_turn(opening, game, Level::Perfect, seed, None, stop);
            turn.acts
        }
    }

    /// The search for the player's winning chance, once the colours are settled.
    pub fn estimate(&self) -> Option<impl FnOnce(&mut Engine, &AtomicBool) -> Option<f64> + use<>> {
        let is_due = self.played.opening().to_act().is_none() && self.chance.is_none();
        let (side, game) = (self.side().filter(|_| is_due)?, self.played.game().clone());
        Some(move |engine: &mut Engine, stop: &AtomicBool| {
            let report = engine.search(&game, &Limits::nodes(NODES), stop, &mut |_| {});
            let chance = report.score()?.win_chance();
            Some(if side == game.to_move() {
                chance
            } else {
                1.0 - chance
            })
        })
    }
}
