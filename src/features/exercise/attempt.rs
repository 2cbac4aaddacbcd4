//! The position of an exercise, and how far the player has come in it.

use wuziqi_coach::{Hint, Prospect, explain};
use wuziqi_rules::{Game, Move, Point, Side};

use crate::features::{Context, Lane, Screen};
use crate::model::{Level, coach_limits};
use crate::ui::{Advice, BoardInput, List};

/// What an exercise's jobs send back. `R` is what those of its judge send.
pub(crate) enum ExerciseReply<R> {
    OpponentMove(Option<Move>),
    Hint(Option<Hint>),
    Custom(R),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    /// The player is to move.
    Placing,
    /// The last move waits for its verdict, or for the opponent's answer.
    Waiting,
    Solved,
    /// The last move is wrong. This line, which may be empty, refutes it.
    Wrong(Vec<Move>),
    /// The player gave up, and is shown this solution.
    GivenUp(Vec<Move>),
    /// The game was played to its end.
    GameOver,
}

/// `V` is what the judge has to say about a move.
pub(crate) struct Attempt<V> {
    pub game: Game,
    /// The player's.
    pub side: Side,
    pub phase: Phase,
    /// It lasts until the next move, hint or retry.
    pub verdict: Option<V>,
    /// A hint first lights the shape and then gives the move, as it does in a game.
    pub hint: Option<Advice>,
    pub input: BoardInput,
    /// The selection among the choices.
    pub list: List,
    /// How many of the game's moves were there at the start.
    given: usize,
}

impl<V> Attempt<V> {
    pub fn new(game: Game) -> Self {
        Self {
            side: game.to_move(),
            phase: Phase::Placing,
            verdict: None,
            hint: None,
            input: BoardInput::at_last_move(&game),
            list: List::default(),
            given: game.moves().len(),
            game,
        }
    }

    /// One whose cursor starts on the stone in the middle of the others. So it gives nothing away,
    /// and one Space too many on the way here plays no move.
    pub fn on_a_stone(game: Game) -> Self {
        let stones: Vec<_> = game.board().stones().map(|(point, _)| point).collect();
        let steps =
            |a: Point, b: Point| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        let to_all =
            |&a: &Point| -> usize { stones.iter().map(|&b| usize::from(steps(a, b))).sum() };
        let mut attempt = Self::new(game);
        let middle = stones.iter().copied().min_by_key(to_all);
        attempt.input.cursor = middle.unwrap_or(attempt.input.cursor);
        attempt
    }

    /// How many moves both sides have made since the start.
    pub fn moves_made(&self) -> usize {
        self.game.moves().len() - self.given
    }

    pub fn can_move(&self) -> bool {
        self.phase == Phase::Placing
    }

    /// Whether help can be given here, or else before the wrong move that was just made.
    pub fn can_help(&self) -> bool {
        self.can_move() || self.is_wrong()
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self.phase, Phase::Wrong(_))
    }

    pub fn is_solved(&self) -> bool {
        self.phase == Phase::Solved
    }

    pub fn is_given_up(&self) -> bool {
        matches!(self.phase, Phase::GivenUp(_))
    }

    /// Whether it is over, unless the player tries again.
    pub fn is_finished(&self) -> bool {
        !matches!(self.phase, Phase::Placing | Phase::Waiting)
    }

    /// The refutation of a wrong move, or the solution that was asked for.
    pub fn line(&self) -> &[Move] {
        match &self.phase {
            Phase::Wrong(line) | Phase::GivenUp(line) => line,
            Phase::Placing | Phase::Waiting | Phase::Solved | Phase::GameOver => &[],
        }
    }

    /// Starts a hint that leads to `next`.
    pub fn hint_at(&mut self, next: Move) {
        let reason = explain(&self.game, next);
        self.hint = Some(Advice::Clue(Hint {
            next,
            reason,
            proof: None,
            prospect: Prospect::Holds,
        }));
    }

    /// The right move, once a hint has given it away.
    pub fn hinted_move(&self) -> Option<Move> {
        match &self.hint {
            Some(Advice::Given(hint)) => Some(hint.next),
            Some(Advice::Searching | Advice::Clue(_)) | None => None,
        }
    }

    /// Puts the player's move on the board to wait for its verdict, and returns the game before
    /// it. Returns nothing if the move is out of turn or illegal.
    pub fn play<S: Screen>(&mut self, next: Move, cx: &mut Context<S>) -> Option<Game> {
        let before = self.can_move().then(|| self.game.clone())?;
        if let Err(illegal) = self.game.play(next) {
            let refusal = cx.look.words().illegal(illegal);
            cx.refuse(refusal);
            return None;
        }
        self.begin(Phase::Waiting, cx);
        Some(before)
    }

    /// Takes back the player's last move, or puts away the solution.
    pub fn undo<S: Screen>(&mut self, cx: &mut Context<S>) {
        let taken_back = usize::from(!self.is_given_up());
        self.rewind(self.moves_made().saturating_sub(taken_back), cx);
    }

    pub fn start_over<S: Screen>(&mut self, cx: &mut Context<S>) {
        self.rewind(0, cx);
    }

    /// Goes back to the position in which the player last had to move, since help is about that.
    pub fn prepare_for_help<S: Screen>(&mut self, cx: &mut Context<S>) {
        if !self.can_move() {
            self.rewind(self.moves_made(), cx);
        }
        self.verdict = None;
    }

    /// Takes back moves until `kept` of those made remain, and then until it is the player's turn.
    fn rewind<S: Screen>(&mut self, kept: usize, cx: &mut Context<S>) {
        let made = self.moves_made();
        while self.moves_made() > 0
            && (self.moves_made() > kept || self.game.to_move() != self.side)
        {
            self.game.undo();
        }
        // A hint outlasts a wrong move, since taking that back leads to the same position.
        if self.moves_made() + 1 < made {
            self.hint = None;
        }
        self.begin(Phase::Placing, cx);
    }

    /// Enters `phase`, and drops the verdict and the searches of the one before.
    fn begin<S: Screen>(&mut self, phase: Phase, cx: &mut Context<S>) {
        cx.cancel();
        (self.phase, self.verdict, self.list) = (phase, None, List::default());
        self.hint.take_if(|it| matches!(it, Advice::Searching));
    }

    /// Makes the opponent's move: `answer`, or else one that the computer finds.
    pub fn answer<S, R>(&mut self, answer: Option<Move>, cx: &mut Context<S>)
    where
        S: Screen<Reply = ExerciseReply<R>>,
    {
        self.hint = None;
        let is_played = answer.is_some_and(|it| self.game.replay(it).is_ok());
        if is_played && self.game.outcome().is_none() {
            self.phase = Phase::Placing;
        } else {
            self.ask_computer(cx);
        }
    }

    /// Has the computer make the opponent's move, unless the game is over.
    pub fn ask_computer<S, R>(&mut self, cx: &mut Context<S>)
    where
        S: Screen<Reply = ExerciseReply<R>>,
    {
        if self.game.outcome().is_some() {
            self.phase = Phase::GameOver;
            return;
        }
        self.phase = Phase::Waiting;
        let game = self.game.clone();
        let strength = Level::strongest(game.rules().rule());
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let next = engine.choose_move(&game, strength, 0, None, stop, &mut |_| {});
            ExerciseReply::OpponentMove(next)
        });
    }

    /// Has the coach find a hint, for a position in which the judge knows no answer.
    pub fn search_for_hint<S, R>(&mut self, cx: &mut Context<S>)
    where
        S: Screen<Reply = ExerciseReply<R>>,
    {
        self.hint = Some(Advice::Searching);
        let game = self.game.clone();
        cx.think(Lane::Foreground, move |engine, stop, _| {
            ExerciseReply::Hint(wuziqi_coach::hint(engine, &game, &coach_limits(), stop))
        });
    }
}
