//! The turns of the built-in computer and of outside engines.

use std::time::Duration;

use wuziqi_engine::Clock;
use wuziqi_gomocup::Failure;
use wuziqi_rules::Move;

use super::{Play, Remark};
use crate::app::{
    Context, Heading, Job, Level, Phase, Player, Refusal, Reply, Request, Session, Step,
};

/// The rests between the moves of a watched game, in milliseconds, slowest first.
const PACES: [u64; 6] = [4000, 2000, 1000, 500, 200, 0];
/// How often the sign of thought moves.
const PULSE: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(crate) struct Thinking {
    /// When the program got to work. Until then its clock stands.
    pub since: Option<Duration>,
    /// The depth and the nodes of its search so far.
    pub progress: Option<(u32, u64)>,
    /// When to cut short a search for an opening, which takes no clock into account.
    deadline: Option<Duration>,
}

#[derive(Debug)]
pub(crate) struct Watch {
    pub paused: bool,
    pace: usize,
    last_move: Option<Duration>,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            paused: false,
            pace: 2,
            last_move: None,
        }
    }
}

impl Watch {
    pub fn rest(&self) -> Duration {
        Duration::from_millis(PACES[self.pace])
    }

    pub(super) fn rest_from(&mut self, now: Duration) {
        self.last_move = Some(now);
    }

    fn due(&self) -> Option<Duration> {
        (!self.paused).then(|| {
            self.last_move
                .map_or(Duration::ZERO, |last| last + self.rest())
        })
    }
}

impl Play {
    fn awaits_program(&self) -> bool {
        self.session.to_act().is_some()
            && !self.humans_turn()
            && self.thinking.is_none()
            && self.failure.is_none()
    }

    pub(super) fn clock_runs(&self) -> bool {
        let at_work = self
            .thinking
            .as_ref()
            .is_some_and(|thinking| thinking.since.is_some());
        self.session.terms.clock.is_some() && (self.humans_turn() || at_work)
    }

    /// The protocol has no way to hurry an outside engine.
    pub(super) fn can_hurry(&self) -> bool {
        let player = self
            .session
            .to_act()
            .map(|seat| self.session.terms.player(seat));
        self.thinking.is_some() && matches!(player, Some(Player::Computer(_)))
    }

    /// Sets the program whose turn it is to work, once that is due.
    pub(super) fn prompt_program(&mut self, cx: &mut Context) {
        if !self.session.terms.is_watched() || self.watch.due().is_some_and(|due| due <= cx.now) {
            self.ask_program(cx);
        }
        if self
            .thinking
            .as_mut()
            .and_then(|it| it.deadline.take_if(|&mut at| at <= cx.now))
            .is_some()
        {
            cx.hurry();
        }
    }

    fn ask_program(&mut self, cx: &mut Context) {
        let Some(seat) = self.session.to_act().filter(|_| self.awaits_program()) else {
            return;
        };
        let (terms, phase) = (&self.session.terms, self.session.phase());
        let remaining = self.session.clocks[seat as usize];
        let clock = terms.clock.map(|control| Clock {
            remaining,
            increment: control.increment,
        });
        let player = terms.player(seat).clone();
        let opens = phase != Phase::Playing && matches!(player, Player::Computer(_));
        let deadline = clock.filter(|_| opens).map(|_| cx.now + remaining / 10);
        self.thinking = Some(Thinking {
            since: None,
            progress: None,
            deadline,
        });
        let game = self.session.game().clone();
        cx.start(Job::Act(Request {
            game,
            phase,
            seat,
            player,
            seed: terms.seed,
            clock,
        }));
    }

    pub(super) fn program_wake_at(&self, now: Duration) -> Option<Duration> {
        match &self.thinking {
            Some(thinking) => Some(thinking.deadline.unwrap_or(Duration::MAX).min(now + PULSE)),
            None => self.watch.due().filter(|_| self.awaits_program()),
        }
    }

    pub(super) fn program_replied(&mut self, reply: Reply, cx: &mut Context) {
        let Some(thinking) = &mut self.thinking else {
            return;
        };
        match reply {
            Reply::Started => thinking.since = Some(cx.now),
            Reply::Searched(report) => thinking.progress = Some((report.depth, report.nodes)),
            Reply::Acted(Ok(steps)) => self.take_program_steps(&steps, cx),
            Reply::Acted(Err(failure)) => self.fail(failure),
            _ => {}
        }
    }

    fn fail(&mut self, failure: Failure) {
        (self.thinking, self.failure, self.cursor.typed) = (None, Some(failure), None);
    }

    fn take_program_steps(&mut self, steps: &[Step], cx: &mut Context) {
        let Some(seat) = self.session.to_act() else {
            return;
        };
        self.remarks
            .retain(|remark| matches!(remark, Remark::Swapped(by, _) if *by == seat));
        for &step in steps {
            let remark = match step {
                Step::Move(next) if self.session.phase() == Phase::Playing => Some(Remark::Played(
                    seat,
                    next,
                    wuziqi_coach::explain(self.session.game(), next),
                )),
                Step::Swap(swap) => Some(Remark::Swapped(seat, swap)),
                _ => None,
            };
            match self.advance(step, cx) {
                Ok(()) => self.remarks.extend(remark),
                Err(Refusal::Illegal(illegal)) => return self.fail(Failure::Illegal(illegal)),
                Err(Refusal::OutOfOrder) => {
                    return self.fail(Failure::NotAMove(Move::Pass.to_string()));
                }
            }
        }
        self.settle(cx);
    }

    /// Lets the built-in computer take over from the engine that failed.
    pub(super) fn replace_engine(&mut self, cx: &mut Context) {
        if let Some(seat) = self.session.to_act().filter(|_| self.failure.is_some()) {
            self.session.terms.players[seat as usize] =
                Player::Computer(Level::strongest(self.rule()));
            self.settle(cx);
        }
    }

    /// The arrows in a watched game: step back or on, and set the pace.
    pub(super) fn steer(&mut self, way: Heading, cx: &mut Context) {
        match way {
            Heading::Up => self.watch.pace = (self.watch.pace + 1).min(PACES.len() - 1),
            Heading::Down => self.watch.pace = self.watch.pace.saturating_sub(1),
            Heading::Left => self.rewind(Session::undo, "nothing-to-undo", cx),
            Heading::Right if self.session.can_redo() => {
                self.rewind(Session::redo, "nothing-to-redo", cx)
            }
            Heading::Right => {
                self.watch.paused = true;
                self.ask_program(cx);
            }
        }
    }
}
