//! One match between two players: its opening, its game, its clocks and its history.

mod clock;
mod step;

use std::time::Duration;

pub use self::{
    clock::{Clocks, TimeControl},
    step::{Ending, Refusal, Step, TakenStep},
};
use crate::{
    Act, Choice, Game, Move, Opening, OpeningError, OpeningRule, Point, RuleSet, Seat, Side, Task,
};

/// Runs one match. It says whose turn it is, takes or refuses each [`Step`], keeps the clocks and
/// calls the result. It does not know who the players are, and it reads no clock of its own.
///
/// ```
/// use wuziqi_rules::{Choice, Ending, OpeningRule, Point, Referee, RuleSet, Seat, Side, Step};
///
/// let mut referee = Referee::untimed(OpeningRule::Swap2, RuleSet::GOMOKU);
/// for point in ["j10", "k11", "l10"] {
///     referee.play(point.parse::<Point>()?.into())?;
/// }
/// referee.take(Seat::Second, Choice::Take(Side::Black).into())?;
/// assert_eq!(referee.to_act(), Some(Seat::First));
/// referee.take(Seat::First, Step::Resign)?;
/// assert_eq!(referee.ending(), Some(Ending::Resigned(Seat::First)));
/// assert_eq!(referee.winning_side(), Some(Side::Black));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee {
    /// The time left now. Whoever measures time elsewhere, as a network host does, may set it.
    pub clocks: Clocks,
    time_control: Option<TimeControl>,
    game: Game,
    opening: Opening,
    /// The opening before the first of the steps. An opening cannot undo, so it starts again here.
    initial_opening: Opening,
    steps: Vec<TakenStep>,
}

impl Referee {
    /// A match that goes on from `position`. The moves of `position` become its first steps, and
    /// earn no time. Under any opening rule but the free one, the board should be empty.
    pub fn new(rule: OpeningRule, position: &Game, time_control: Option<TimeControl>) -> Self {
        let mut start = position.clone();
        while start.undo().is_some() {}
        let mut referee = Self {
            time_control,
            clocks: starting_clocks(time_control),
            ..Self::from_parts(Opening::new(rule), start)
        };
        for &made in position.moves() {
            let seat = referee.to_act().unwrap_or(Seat::First);
            let restored = referee.restore(seat, made.into(), referee.clocks);
            debug_assert!(restored.is_ok(), "a game's own moves can be played again");
        }
        referee
    }

    /// A match on an empty board, without a clock.
    pub fn untimed(rule: OpeningRule, rules: RuleSet) -> Self {
        Self::from_parts(Opening::new(rule), Game::new(rules))
    }

    /// A match without a clock that goes on from `opening` and the `game` that it has led to.
    /// What came before is not among its steps, and cannot be taken back.
    pub fn from_parts(opening: Opening, game: Game) -> Self {
        Self {
            clocks: starting_clocks(None),
            time_control: None,
            game,
            initial_opening: opening.clone(),
            opening,
            steps: Vec::new(),
        }
    }

    /// The stones and the moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How far the opening rule has got.
    pub fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The steps so far, without any that were taken back.
    pub fn steps(&self) -> &[TakenStep] {
        &self.steps
    }

    /// The moves and the choices among the steps.
    pub fn acts(&self) -> impl Iterator<Item = Act> + '_ {
        self.steps.iter().filter_map(|taken| match taken.step {
            Step::Act(act) => Some(act),
            Step::Resign | Step::OutOfTime | Step::AgreeDraw => None,
        })
    }

    /// Who has `side`. Under an opening rule, nobody may have one yet.
    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        self.opening.seat_of(side)
    }

    /// The colour that `seat` has, if it has one yet.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        (Side::ALL.into_iter()).find(|&side| self.seat_of(side) == Some(seat))
    }

    /// Who must act, unless the match is over.
    pub fn to_act(&self) -> Option<Seat> {
        let seat = self.opening.to_act().or(self.seat_of(self.game.to_move()));
        seat.filter(|_| self.ending().is_none())
    }

    /// How the match ended, or `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        match self.steps.last().map(|last| (last.step, last.seat)) {
            Some((Step::Resign, seat)) => Some(Ending::Resigned(seat)),
            Some((Step::OutOfTime, seat)) => Some(Ending::OutOfTime(seat)),
            Some((Step::AgreeDraw, _)) => Some(Ending::DrawAgreed),
            Some((Step::Act(_), _)) | None => {
                let winner = self.game.outcome()?.winner();
                Some(Ending::OnBoard(winner.and_then(|side| self.seat_of(side))))
            }
        }
    }

    /// The winner's colour, if there is a winner and the colours were settled.
    pub fn winning_side(&self) -> Option<Side> {
        self.side_of(self.ending()?.winner()?)
    }

    /// Whether the opening is over and the match is not.
    pub fn is_in_play(&self) -> bool {
        self.opening.to_act().is_none() && self.ending().is_none()
    }

    /// Whether the player to act is making offers.
    pub fn is_offering(&self) -> bool {
        self.ending().is_none() && matches!(self.opening.task(), Some(Task::Offer { .. }))
    }

    /// Whether both the game and the opening rule allow a pass.
    pub fn can_pass(&self) -> bool {
        self.game.check(Move::Pass).is_ok() && self.opening.allows_pass(self.game.board())
    }

    /// Takes a step as a player does. An act that ends the turn earns the increment.
    ///
    /// # Errors
    ///
    /// If the match is over, or the step is an act that is out of turn or against the rules.
    pub fn take(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        if let Step::Act(Act::Move(next)) = step
            && self.to_act() == Some(seat)
        {
            self.game.check(next)?;
        }
        self.restore(seat, step, self.clocks)?;
        let ends_turn = matches!(step, Step::Act(_)) && self.to_act() != Some(seat);
        if let Some(control) = self.time_control.filter(|_| ends_turn)
            && let Some(taken) = self.steps.last_mut()
        {
            self.clocks[seat.index()] = control.after_turn(self.clocks[seat.index()]);
            taken.clocks_after = self.clocks;
        }
        Ok(())
    }

    /// Takes `act` for whoever must act.
    ///
    /// # Errors
    ///
    /// If the match is over, or the act is against the rules.
    pub fn play(&mut self, act: Act) -> Result<(), Refusal> {
        self.take(self.to_act().ok_or(Refusal::GAME_OVER)?, Step::Act(act))
    }

    /// The match as it would be after [`play`](Self::play).
    ///
    /// # Errors
    ///
    /// If the match is over, or the act is against the rules.
    pub fn after(&self, act: Act) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.play(act)?;
        Ok(next)
    }

    /// Takes a step as a record tells it: the clocks are given, and a move is
    /// [replayed](Game::replay), so a foul is accepted and loses.
    ///
    /// # Errors
    ///
    /// If the match is over, or the step is an act that is out of turn or impossible.
    pub fn restore(&mut self, seat: Seat, step: Step, clocks_after: Clocks) -> Result<(), Refusal> {
        let to_act = self.to_act().ok_or(Refusal::GAME_OVER)?;
        if let Step::Act(act) = step {
            if seat != to_act {
                return Err(Refusal::NotYourTurn);
            }
            // The opening moves on only if the game accepts the move too.
            let mut opening = self.opening.clone();
            opening.apply(act, self.game.board())?;
            if let Act::Move(next) = act {
                self.game.replay(next)?;
            }
            self.opening = opening;
        }
        self.clocks = clocks_after;
        self.steps.push(TakenStep {
            seat,
            step,
            clocks_after,
        });
        Ok(())
    }

    /// Charges `time` to whoever must act, if the match has a clock.
    pub fn charge(&mut self, time: Duration) {
        if let (Some(seat), Some(control)) = (self.to_act(), self.time_control) {
            self.clocks[seat.index()] = control.after_thinking(self.clocks[seat.index()], time);
        }
    }

    /// The player to act, if they have no time left. The match goes on until somebody calls it
    /// by taking [`Step::OutOfTime`] for them.
    pub fn out_of_time(&self) -> Option<Seat> {
        let seat = self.time_control.and(self.to_act())?;
        self.clocks[seat.index()].is_zero().then_some(seat)
    }

    /// Takes back all but the first `kept` steps, and returns them in order. The clocks go back
    /// too.
    pub fn take_back(&mut self, kept: usize) -> Vec<TakenStep> {
        let mut steps = self.rewind();
        let undone = steps.split_off(kept.min(steps.len()));
        self.replay(steps);
        undone
    }

    /// Takes back an offer of the turn that is under way. No time is given back.
    ///
    /// # Errors
    ///
    /// If `point` is not on offer, or the last offer has ended the turn.
    pub fn withdraw(&mut self, point: Point) -> Result<(), Refusal> {
        let offer = Step::from(Choice::Offer(point));
        let index = self.steps.iter().position(|taken| taken.step == offer);
        let index = (index.filter(|_| self.is_offering())).ok_or(OpeningError::NotOffered)?;
        let (clocks, mut steps) = (self.clocks, self.rewind());
        steps.remove(index);
        self.replay(steps);
        self.clocks = clocks;
        Ok(())
    }

    /// Goes back to before the first step, and returns the steps.
    fn rewind(&mut self) -> Vec<TakenStep> {
        let moves = self.acts().filter(|act| matches!(act, Act::Move(_)));
        for _ in 0..moves.count() {
            self.game.undo();
        }
        self.opening = self.initial_opening.clone();
        self.clocks = starting_clocks(self.time_control);
        std::mem::take(&mut self.steps)
    }

    fn replay(&mut self, steps: Vec<TakenStep>) {
        for taken in steps {
            let restored = self.restore(taken.seat, taken.step, taken.clocks_after);
            debug_assert!(restored.is_ok(), "steps once taken can be taken again");
        }
    }
}

fn starting_clocks(time_control: Option<TimeControl>) -> Clocks {
    [time_control.map_or(Duration::ZERO, |control| control.start); 2]
}
