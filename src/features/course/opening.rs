//! An opening rule played through against the computer. The rule says who does what.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::Engine;
use wuziqi_rules::{Act, Choice, Game, OpeningRule, Refusal, Seat, Side, Step, Task};

use crate::features::{Attempt, Phase};
use crate::model::{Level, Match, Player, Terms};

pub(super) struct OpeningDrill {
    pub played: Match,
    /// The player's seat.
    pub seat: Seat,
    /// The key of what is said after it.
    pub conclusion: &'static str,
}

impl OpeningDrill {
    pub fn new(
        opening: OpeningRule,
        seat: Seat,
        conclusion: &'static str,
        board: &Game,
        seed: u64,
    ) -> Self {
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
            opening,
            clock: None,
            pauses_off_screen: true,
            seed,
        };
        let played = Match::new(terms, board);
        Self {
            played,
            seat,
            conclusion,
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
    pub fn search(&self) -> impl FnOnce(&Engine, &AtomicBool) -> Vec<Act> + use<> {
        let played = self.played.clone();
        move |engine, stop| {
            let (opening, game, seed) = (played.opening(), played.game(), played.terms.seed);
            let turn = engine.opening_turn(opening, game, Level::Perfect, seed, None, stop);
            turn.acts
        }
    }
}
