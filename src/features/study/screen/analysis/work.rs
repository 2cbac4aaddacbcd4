//! One task about one position: its job, and what that has found.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wuziqi_coach::{Defences, defences};
use wuziqi_engine::{Engine, Limits, Method, Report, Score, Solution};
use wuziqi_gomocup::{Allowance, Client, Failure, Insight};
use wuziqi_rules::{Game, Rule};

use super::Context;
use crate::features::{JobId, Lane};
use crate::model::{Breakdown, Settings};

/// Once the best move is proved, the others have until this many nodes to follow.
const NODES_TO_SETTLE: u64 = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Task {
    Candidates(u8),
    Outside(PathBuf, u8, Allowance),
    Solve(Method),
    Defend,
}

impl Task {
    /// What goes on when nothing else was asked for.
    pub fn usual(settings: &Settings) -> Self {
        match (&settings.engine, settings.outside_analysis) {
            (Some(path), Some(true)) => {
                Self::Outside(path.clone(), settings.candidates(), settings.allowance())
            }
            _ => Self::Candidates(settings.candidates()),
        }
    }
}

#[derive(Default)]
pub(super) enum Finding {
    #[default]
    Nothing,
    Report(Report),
    Insight(Insight),
    Breakdown(Breakdown),
    Solution(Solution),
    Defences(Defences),
}

impl Finding {
    /// Whether this is from a search that began again, and has yet to catch up with `known`.
    fn is_behind(&self, known: &Self) -> bool {
        match (self, known) {
            (Self::Nothing, _) => true,
            (Self::Report(new), Self::Report(known)) => new.depth < known.depth,
            _ => false,
        }
    }
}

pub(crate) struct Reply {
    finding: Finding,
    is_last: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum State {
    /// It starts, or starts again, when it is next asked to go on.
    Waiting,
    Running {
        job: JobId,
        since: Duration,
    },
    Stopped,
    Done,
}

pub(super) struct Work {
    pub game: Game,
    pub task: Task,
    pub state: State,
    pub finding: Finding,
    /// What came while a line was previewed, which must not change before it is added.
    held_back: Option<Finding>,
}

impl Work {
    pub fn new(game: Game, task: Task) -> Self {
        let mut work = Self {
            game,
            task,
            state: State::Waiting,
            finding: Finding::Nothing,
            held_back: None,
        };
        if work.game.outcome().is_some() || work.is_beyond_protocol() {
            work.state = State::Done;
        }
        work
    }

    pub fn is_beyond_protocol(&self) -> bool {
        matches!(self.task, Task::Outside(..)) && self.game.rules().rule() == Rule::TicTacToe
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running { .. })
    }

    pub fn go_on(&mut self, is_previewed: bool, cx: &mut Context) {
        if let Some(finding) = self.held_back.take_if(|_| !is_previewed) {
            self.finding = finding;
        }
        if self.state == State::Waiting {
            let (job, since) = (self.start(cx), cx.now);
            self.state = State::Running { job, since };
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        self.interrupt(State::Stopped, cx);
    }

    pub fn pause(&mut self, cx: &mut Context) {
        self.interrupt(State::Waiting, cx);
    }

    fn interrupt(&mut self, then: State, cx: &mut Context) {
        if let State::Running { job, .. } = self.state {
            cx.stop(job);
            self.state = then;
        }
    }

    pub fn take_in(&mut self, Reply { finding, is_last }: Reply, is_previewed: bool) {
        if is_last {
            self.state = State::Done;
        }
        let is_final_report = is_last && matches!(finding, Finding::Report(_));
        if finding.is_behind(&self.finding) && !is_final_report {
            return;
        }
        match is_previewed && self.task != Task::Defend {
            true => self.held_back = Some(finding),
            false => self.finding = finding,
        }
    }

    /// How long it has been running, in whole seconds.
    pub fn seconds(&self, now: Duration) -> Option<u64> {
        match self.state {
            State::Running { since, .. } => Some(now.saturating_sub(since).as_secs()),
            _ => None,
        }
    }

    pub fn next_second(&self, now: Duration) -> Option<Duration> {
        let State::Running { since, .. } = self.state else {
            return None;
        };
        Some(since + Duration::from_secs(self.seconds(now)? + 1))
    }

    fn start(&self, cx: &mut Context) -> JobId {
        let game = self.game.clone();
        match self.task {
            Task::Candidates(count) => cx.think(
                Lane::Analysis,
                job(move |engine, stop, tell| search(engine, &game, count, stop, tell)),
            ),
            Task::Outside(ref path, count, allowance) => cx.consult(
                path.clone(),
                job(move |client: &mut Client, stop, tell| {
                    client.allow(allowance);
                    consult(client, &game, count, stop, tell)
                }),
            ),
            Task::Solve(method) => cx.think(
                Lane::Analysis,
                job(move |engine: &mut Engine, stop, _| {
                    Finding::Solution(engine.solve(&game, method, &Limits::default(), stop))
                }),
            ),
            Task::Defend => cx.think(
                Lane::Analysis,
                job(move |_, stop, tell| {
                    let progress = &mut |known: &Defences| tell(Finding::Defences(known.clone()));
                    Finding::Defences(defences(&game, u64::MAX, stop, progress))
                }),
            ),
        }
    }
}

/// `work` with its findings as the screen's replies. A held key leaves many jobs that were
/// stopped before their turn came, and these cost nothing.
fn job<T, R: From<Reply>>(
    work: impl FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(Finding)) -> Finding,
) -> impl FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(R)) -> R {
    |thinker, stop, tell| {
        let reply = |finding, is_last| R::from(Reply { finding, is_last });
        let last = match stop.load(Ordering::Relaxed) {
            true => Finding::Nothing,
            false => work(thinker, stop, &mut |finding| tell(reply(finding, false))),
        };
        reply(last, true)
    }
}

pub(super) fn is_proved(report: &Report) -> bool {
    !matches!(report.score(), Some(Score::Estimate(_)))
}

fn search(
    engine: &mut Engine,
    game: &Game,
    count: u8,
    stop: &AtomicBool,
    tell: &mut dyn FnMut(Finding),
) -> Finding {
    let limits = Limits {
        lines: count.into(),
        ..Limits::default()
    };
    Finding::Report(engine.search(game, &limits, stop, &mut |report| {
        if is_proved(report) && report.nodes >= NODES_TO_SETTLE {
            stop.store(true, Ordering::Relaxed);
        }
        tell(Finding::Report(report.clone()));
    }))
}

fn consult(
    client: &mut Client,
    game: &Game,
    count: u8,
    stop: &AtomicBool,
    tell: &mut dyn FnMut(Finding),
) -> Finding {
    match client.analyse(game, count.into(), stop, &mut |it| {
        tell(Finding::Insight(it.clone()))
    }) {
        Ok(insight) => Finding::Insight(insight),
        Err(Failure::Stopped) => Finding::Nothing,
        Err(failure) => Finding::Breakdown(Breakdown {
            failure,
            last_words: client.last_words(),
        }),
    }
}
