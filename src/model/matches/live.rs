//! The match under way. It gets the time, the programs' replies and anybody's steps, whatever
//! is on screen.

use std::ops::Deref;
use std::time::Duration;

use rand::Rng;
use wuziqi_rules::{Act, Game, Move, NoWin, Point, Refusal, Seat, Step};

use super::Match;
use super::programs::{Breakdown, Instruction, Thinking};
use super::watch::Watch;
use crate::model::{Choices, Level, Order, Player, Scoreline, Settings, Standing, Terms};

/// Something about the last steps that is worth saying.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remark {
    /// A program's move, which the screen may explain.
    Played(Seat, Move),
    /// This seat made a line that does not count.
    NoWin(Seat, NoWin),
}

#[derive(Debug)]
pub(crate) struct LiveMatch {
    pub remarks: Vec<Remark>,
    pub thinking: Option<Thinking>,
    /// Why the outside engine whose turn it is gave no move.
    pub breakdown: Option<Breakdown>,
    pub watch: Watch,
    /// What its ending means for the player, once the app has said.
    pub standing: Option<Standing>,
    pub(super) played: Match,
    /// The time up to which the clock has been charged.
    pub(super) now: Duration,
    pub(super) instructions: Vec<Instruction>,
    /// The revision whose last move the coach of a teaching game has not yet let stand.
    pub(super) shown_to_coach: Option<u64>,
    on_screen: bool,
    /// The games before this one between the same players.
    earlier: Scoreline,
    /// Whether a rematch draws lots for the first move.
    draws_lots: bool,
    revision: u64,
    pub(super) needs_saving: bool,
}

impl Deref for LiveMatch {
    type Target = Match;

    fn deref(&self) -> &Match {
        &self.played
    }
}

impl LiveMatch {
    pub fn begin(
        choices: &Choices,
        players: [Player; 2],
        position: &Game,
        settings: &Settings,
        rng: &mut impl Rng,
    ) -> Self {
        let mut played = Match::new(
            choices.terms(position.rules().rule(), players, settings, rng),
            position,
        );
        // Picking the position to play from is as much help as an undo.
        played.assisted = position.board().stones().next().is_some();
        let mut live = Self {
            draws_lots: choices.side == Order::Random,
            ..Self::resume(played)
        };
        live.set_teaching(choices.teaching);
        live
    }

    pub fn resume(played: Match) -> Self {
        Self {
            remarks: Vec::new(),
            thinking: None,
            breakdown: None,
            watch: Watch::default(),
            standing: None,
            played,
            now: Duration::ZERO,
            instructions: Vec::new(),
            shown_to_coach: None,
            on_screen: false,
            earlier: Scoreline::default(),
            draws_lots: false,
            revision: 0,
            needs_saving: false,
        }
    }

    /// Another match on the same terms.
    pub fn rematch(&self, rng: &mut impl Rng) -> Self {
        self.rematch_teaching(self.is_teaching, rng)
    }

    /// The same, as a teaching game or as an ordinary one.
    pub fn rematch_teaching(&self, is_teaching: bool, rng: &mut impl Rng) -> Self {
        let order = if self.draws_lots {
            Order::Random
        } else {
            Order::First
        };
        let terms = self.terms.clone().drawn(order, rng);
        let mut next = Self {
            draws_lots: self.draws_lots,
            ..Self::resume(Match::new(terms, &self.given_position()))
        };
        if self.is_practice {
            next.practise();
        }
        next.set_teaching(is_teaching);
        next
    }

    /// Another match on the same terms, but for the computer's level.
    pub fn rematch_at(&self, level: Level, rng: &mut impl Rng) -> Self {
        let mut next = self.rematch(rng);
        for player in &mut next.played.terms.players {
            if let Player::Computer(old) = player {
                *old = level;
            }
        }
        next
    }

    /// Takes the place of `earlier` at the time `now`, and keeps its score if the players are
    /// the same.
    pub fn succeed(&mut self, earlier: Option<&Self>, now: Duration) {
        self.now = now;
        let Some(earlier) = earlier.filter(|it| it.game().rules() == self.game().rules()) else {
            return;
        };
        let who =
            |terms: &Terms| Seat::ALL.map(|it| (terms.player(it).clone(), terms.name(it).cloned()));
        let (ours, theirs) = (&who(&self.terms), &who(&earlier.terms));
        if ours == theirs {
            self.earlier = earlier.tally();
        } else if ours.iter().rev().eq(theirs) {
            self.earlier = earlier.tally().swapped();
        }
    }

    /// The running score. This game counts only as it now stands, however often it has ended.
    pub fn tally(&self) -> Scoreline {
        self.earlier.with(self.ending())
    }

    /// A number that changes whenever the steps or the players do.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether it is over, and was not already when it was taken up.
    pub fn has_ended_here(&self) -> bool {
        self.revision > 0 && self.ending().is_some()
    }

    /// Whether there is anything new to save since the last call.
    pub fn take_need_to_save(&mut self) -> bool {
        std::mem::take(&mut self.needs_saving)
    }

    pub fn is_on_screen(&self) -> bool {
        self.on_screen
    }

    pub fn set_on_screen(&mut self, on_screen: bool) {
        let leaves = std::mem::replace(&mut self.on_screen, on_screen) && !on_screen;
        self.needs_saving |= leaves && self.terms.clock.is_some() && self.ending().is_none();
        self.prompt_program();
    }

    pub(super) fn is_paused(&self) -> bool {
        self.terms.pauses_off_screen && !self.on_screen
    }

    /// The seat whose clock is running. A program's stands until it has got to work. Online, the
    /// session runs them.
    pub fn running_clock(&self) -> Option<Seat> {
        let at_work = self.thinking.as_ref().is_some_and(|it| it.since.is_some());
        let seat = self.to_act().filter(|_| {
            self.terms.clock.is_some() && !self.is_paused() && self.online_info.is_none()
        })?;
        (at_work || !self.terms.player(seat).is_program()).then_some(seat)
    }

    /// Time has passed. This comes before anything else that happens at `now`.
    pub fn tick(&mut self, now: Duration) {
        let passed = now.saturating_sub(std::mem::replace(&mut self.now, now));
        if self.running_clock().is_some() {
            self.played.spend(passed);
            if self.ending().is_some() {
                self.after_change();
            }
        }
        self.prompt_program();
    }

    /// When it next changes by itself.
    pub fn wake_at(&self) -> Option<Duration> {
        let flag_fall = self
            .running_clock()
            .map(|seat| self.now + self.clocks[seat.index()]);
        flag_fall.into_iter().chain(self.program_wake_at()).min()
    }

    /// Takes the step of a person, at this keyboard or elsewhere.
    pub fn take(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        self.played.take(seat, step)?;
        self.remarks = Vec::from_iter(self.no_win());
        self.shown_to_coach = self.is_for_coach(step).then_some(self.revision + 1);
        self.after_change();
        Ok(())
    }

    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        self.played.withdraw(point)?;
        self.after_change();
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        self.undo_or_redo(Match::undo)
    }

    pub fn redo(&mut self) -> bool {
        self.undo_or_redo(Match::redo)
    }

    pub fn mark_assisted(&mut self) {
        (self.played.assisted, self.needs_saving) = (true, true);
    }

    pub fn keep_review(&mut self, review: Option<String>) {
        (self.played.review, self.needs_saving) = (review, true);
    }

    fn undo_or_redo(&mut self, way: fn(&mut Match) -> bool) -> bool {
        let moved = way(&mut self.played);
        if moved {
            self.remarks.clear();
            self.watch.paused = true;
            self.after_change();
        }
        moved
    }

    /// A remark, if the last step made a line that does not count.
    pub(super) fn no_win(&self) -> Option<Remark> {
        let (last, game) = (self.steps().last()?, self.game());
        let Step::Act(Act::Move(Move::Place(point))) = last.step else {
            return None;
        };
        let why = game.board().no_win(point, game.to_move().opponent())?;
        (game.winner().is_none()).then_some(Remark::NoWin(last.seat, why))
    }

    /// Follows every change to the match: drops what is out of date, and asks for a save and for
    /// the next program's turn.
    pub(super) fn after_change(&mut self) {
        if self.thinking.take().is_some() {
            self.instructions.push(Instruction::Cancel);
        }
        (self.breakdown, self.standing) = (None, None);
        (self.revision, self.needs_saving) = (self.revision + 1, true);
        self.watch.rest_from(self.now);
        self.prompt_program();
    }
}
