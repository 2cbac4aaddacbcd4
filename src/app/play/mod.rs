//! The game under way.

mod menu;
mod programs;

use std::time::Duration;

use wuziqi_coach::{Hint, Reason};
use wuziqi_gomocup::Failure;
use wuziqi_rules::{Game, IllegalMove, Move, Outcome, Rule};

pub(crate) use self::programs::{Thinking, Watch};
use super::{
    Action, Choices, Context, Controller, Cursor, Effect, Job, Key, Mode, Order, Phase, Player,
    Refusal, Replay, Reply, Route, Screen, Seat, Session, Slot, Step, Swap, Tally, Terms,
};
use crate::tr;
use crate::ui::look::Tone;

/// The winning line lights up one stone at a time.
const LIGHTING: Duration = Duration::from_millis(50);

/// What a program did last, and why.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Remark {
    Played(Seat, Move, Reason),
    Swapped(Seat, Swap),
}

pub(crate) enum Advice {
    Searching,
    Given(Hint),
}

pub(crate) struct Play {
    pub session: Session,
    pub cursor: Cursor,
    pub remarks: Vec<Remark>,
    pub advice: Option<Advice>,
    pub thinking: Option<Thinking>,
    /// Why the outside engine whose turn it is gave no move.
    pub failure: Option<Failure>,
    pub watch: Watch,
    /// The selected one of [`choices`](Self::choices).
    pub selected: usize,
    /// The file that the game is saved in.
    pub(super) slot: Option<Slot>,
    /// The games before this one between the same players.
    earlier: Tally,
    /// Whether a rematch draws lots for the first move.
    draws_lots: bool,
    /// Up to when the clock has been charged. It runs only while the screen is on top.
    charged: Option<Duration>,
    ended: Option<Duration>,
    changed: bool,
}

impl Play {
    pub(super) fn begin(
        choices: &Choices,
        players: [Player; 2],
        position: &Game,
        cx: &mut Context,
    ) -> Self {
        let terms = choices.terms(position.rules().rule(), players, &mut cx.rng);
        let mut session = Session::new(terms, position);
        // Picking the position to play from is as much help as an undo.
        session.assisted = position.board().stones().next().is_some();
        Self {
            draws_lots: choices.side == Order::Random,
            ..Self::resumed(session, None)
        }
    }

    pub(super) fn resumed(session: Session, slot: Option<Slot>) -> Self {
        Self {
            cursor: Cursor::at_last_move(session.game()),
            session,
            remarks: Vec::new(),
            advice: None,
            thinking: None,
            failure: None,
            watch: Watch::default(),
            selected: 0,
            slot,
            earlier: Tally::default(),
            draws_lots: false,
            charged: None,
            ended: None,
            changed: false,
        }
    }

    /// Takes the place of `earlier`, and keeps its score if the players are the same.
    pub(super) fn succeed(&mut self, earlier: &Self) {
        let (ours, theirs) = (&self.session.terms.players, &earlier.session.terms.players);
        if earlier.session.game().rules() != self.session.game().rules() {
            return;
        }
        if ours == theirs {
            self.earlier = earlier.tally();
        } else if ours.iter().rev().eq(theirs) {
            self.earlier = earlier.tally().swapped();
        }
    }

    pub fn rule(&self) -> Rule {
        self.session.game().rules().rule()
    }

    /// The running score. This game counts only as it now stands, however often it has ended.
    pub fn tally(&self) -> Tally {
        self.earlier.with(self.session.ending())
    }

    /// How many stones of the winning line are lit.
    pub fn lit(&self, now: Duration) -> usize {
        self.ended.map_or(usize::MAX, |ended| {
            1 + now.saturating_sub(ended).div_duration_f32(LIGHTING) as usize
        })
    }

    pub fn humans_turn(&self) -> bool {
        self.session
            .to_act()
            .is_some_and(|seat| self.session.terms.player(seat).is_human())
    }

    pub(super) fn take_save(&mut self) -> Option<Effect> {
        let worth_saving = self.slot.is_some() || !self.session.turns().is_empty();
        (std::mem::take(&mut self.changed) && worth_saving)
            .then(|| Effect::Save(Box::new(self.session.to_record()), self.slot.clone()))
    }

    /// Everything that must follow a change to the session.
    fn settle(&mut self, cx: &mut Context) {
        cx.cancel();
        (self.advice, self.thinking, self.failure) = (None, None, None);
        (self.selected, self.changed) = (0, true);
        self.ended = self.session.ending().map(|_| cx.now);
        if !self.choices().is_empty() {
            self.cursor.typed = None;
        }
        self.watch.rest_from(cx.now);
        self.prompt_program(cx);
    }

    /// Takes anybody's step, and points out a line that is too long to win.
    fn advance(&mut self, step: Step, cx: &mut Context) -> Result<(), Refusal> {
        let game = self.session.game();
        let overline = match step {
            Step::Move(Move::Place(point)) => {
                game.check(point).is_ok() && game.board().is_overline(point, game.to_move())
            }
            _ => false,
        };
        self.session.take(step)?;
        if overline && self.session.game().winner().is_none() {
            cx.say(tr!(cx.look.language, "overline"), Tone::Accent);
        }
        Ok(())
    }

    fn take(&mut self, step: Step, cx: &mut Context) {
        match self.advance(step, cx) {
            Ok(()) => {
                self.remarks.clear();
                self.settle(cx);
            }
            Err(Refusal::Illegal(illegal)) => cx.refuse(cx.look.words().illegal(illegal)),
            Err(Refusal::OutOfOrder) => cx.refuse(tr!(cx.look.language, "refused-swap2")),
        }
    }

    fn play(&mut self, next: Move, cx: &mut Context) {
        match self
            .session
            .to_act()
            .map(|seat| self.session.terms.player(seat))
        {
            None => cx.refuse(cx.look.words().illegal(IllegalMove::GameOver)),
            Some(Player::Human) => self.take(Step::Move(next), cx),
            Some(_) => cx.refuse(tr!(cx.look.language, "refused-not-your-turn")),
        }
    }

    fn confirm(&mut self, cx: &mut Context) {
        if self.session.terms.is_watched() {
            self.watch.paused = !self.watch.paused;
            self.prompt_program(cx);
        } else if self.can_hurry() {
            cx.hurry();
        } else if let Some(action) = self.cursor.confirm(self.session.game(), cx) {
            self.act(action, cx);
        }
    }

    fn rewind(&mut self, step: fn(&mut Session) -> bool, nothing: &'static str, cx: &mut Context) {
        if step(&mut self.session) {
            self.remarks.clear();
            self.watch.paused = true;
            self.settle(cx);
        } else {
            cx.say(tr!(cx.look.language, nothing), Tone::Plain);
        }
    }

    fn can_hint(&self) -> bool {
        self.humans_turn() && self.session.phase() == Phase::Playing
    }

    fn hint(&mut self, cx: &mut Context) {
        if !self.can_hint() {
            return cx.say(tr!(cx.look.language, "hint-not-now"), Tone::Plain);
        }
        self.advice = Some(Advice::Searching);
        cx.start(Job::Hint(self.session.game().clone()));
    }

    fn resigner(&self) -> Option<Seat> {
        let to_act = self
            .session
            .to_act()
            .filter(|_| !self.session.terms.is_watched())?;
        Some(self.session.terms.lone_human().unwrap_or(to_act))
    }

    fn rematch(&self, cx: &mut Context) {
        let Terms {
            players,
            swap2,
            clock,
            ..
        } = self.session.terms.clone();
        let side = if self.draws_lots {
            Order::Random
        } else {
            Order::First
        };
        let choices = Choices {
            side,
            swap2,
            clock,
            ..Choices::default()
        };
        let play = Self::begin(
            &choices,
            players,
            &Game::new(self.session.game().rules()),
            cx,
        );
        cx.go(Route::Begin(Box::new(play)));
    }
}

impl Controller for Play {
    fn mode(&self) -> Mode {
        if !self.choices().is_empty() {
            Mode::Choosing
        } else if self.cursor.typed.is_some() {
            Mode::Typing
        } else if self.session.terms.is_watched() {
            Mode::Watch
        } else if self.can_hurry() {
            Mode::Thinking
        } else {
            Mode::Play
        }
    }

    fn intercept(&mut self, key: Key, bound: Option<Action>, cx: &mut Context) -> Option<Action> {
        match self.mode() {
            Mode::Choosing | Mode::Watch => bound,
            _ => self.cursor.intercept(key, bound, cx),
        }
    }

    fn paste(&mut self, text: &str) -> bool {
        self.mode() == Mode::Play && self.cursor.paste(text)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let choices: Vec<_> = self.choices().into_iter().map(|choice| choice.0).collect();
        match action.choose(&mut self.selected, &choices) {
            Some(Action::Back) => return cx.go(Route::Back),
            Some(chosen) => return self.act(chosen, cx),
            None if choices.is_empty() => self.cursor.follow(action, self.session.game().board()),
            None => {}
        }
        match action {
            Action::Step(way) if self.mode() == Mode::Watch => self.steer(way, cx),
            Action::Confirm => self.confirm(cx),
            Action::PlaceAt(point) => self.play(point.into(), cx),
            Action::Pass => self.play(Move::Pass, cx),
            Action::Swap(swap) if self.humans_turn() => self.take(Step::Swap(swap), cx),
            Action::MoveNow if self.can_hurry() => cx.hurry(),
            Action::Undo => self.rewind(Session::undo, "nothing-to-undo", cx),
            Action::Redo => self.rewind(Session::redo, "nothing-to-redo", cx),
            Action::Hint => self.hint(cx),
            Action::Threats => cx.change_settings(|settings| settings.threats = !settings.threats),
            Action::AskResign if self.resigner().is_some() => {
                cx.confirm(
                    tr!(cx.look.language, "ask-resign"),
                    Action::Resign,
                    "item-resign",
                );
            }
            Action::Resign => {
                if let Some(seat) = self.resigner() {
                    self.take(Step::Resign(seat), cx);
                }
            }
            Action::Rematch => self.rematch(cx),
            Action::Review => {
                let replay = Replay::reviewing(&self.session);
                cx.go(Route::Open(Screen::Replay(Box::new(replay))));
            }
            Action::Copy => cx.copy(self.session.game()),
            Action::Menu => cx.offer(self.menu(cx.settings.threats)),
            Action::RetryEngine => self.settle(cx),
            Action::UseBuiltIn => self.replace_engine(cx),
            _ => {}
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.charged = Some(cx.now);
        self.prompt_program(cx);
    }

    fn leave(&mut self, _cx: &mut Context) {
        (self.charged, self.thinking, self.cursor.typed) = (None, None, None);
        self.advice
            .take_if(|advice| matches!(advice, Advice::Searching));
        self.changed |= self.session.terms.clock.is_some() && self.session.ending().is_none();
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) {
        let Reply::Hint(hint) = reply else {
            return self.program_replied(reply, cx);
        };
        self.advice = self.cursor.advise(hint);
        (self.session.assisted, self.changed) = (true, true);
    }

    fn tick(&mut self, cx: &mut Context) {
        let since = self.charged.replace(cx.now).unwrap_or(cx.now);
        if self.clock_runs() {
            self.session.spend(cx.now.saturating_sub(since));
            if self.session.ending().is_some() {
                cx.menu = None;
                self.settle(cx);
            }
        }
        self.prompt_program(cx);
    }

    fn wake_at(&self, now: Duration) -> Option<Duration> {
        let lighting = match self.session.game().outcome() {
            Some(Outcome::Line { line, .. }) if self.lit(now) < line.len() => Some(now + LIGHTING),
            _ => None,
        };
        let next_second = self
            .session
            .to_act()
            .filter(|_| self.clock_runs())
            .map(|seat| {
                let fraction = self.session.clocks[seat as usize].subsec_nanos();
                now + if fraction == 0 {
                    Duration::from_secs(1)
                } else {
                    Duration::from_nanos(fraction.into())
                }
            });
        [lighting, next_second, self.program_wake_at(now)]
            .into_iter()
            .flatten()
            .min()
    }
}
