//! One task about one position: its job, and what that has found.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use wuziqi_coach::{Defences, defences};
use wuziqi_engine::{Engine, Limits, Method, OpeningAnswer, Solution};
use wuziqi_gomocup::{Allowance, Client, Failure, Insight};
use wuziqi_positions::{self as positions, Answered, Known, Store, StoreError};
use wuziqi_rules::{Game, Referee, Rule};

use super::{Context, Reply, keep};
use crate::features::{JobId, Lane};
use crate::model::{Breakdown, Settings, engine_name};

/// Once the best move is proved, the others have until this many nodes to follow.
const NODES_TO_SETTLE: u64 = 200_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Task {
    Candidates(u8),
    Outside(PathBuf, u8, Allowance),
    /// To the step of an opening rule that is due in this match.
    Answer(Box<Referee>),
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
    /// What is remembered and what the search has found, as one.
    Analysis(Box<positions::Analysis>),
    Answer(OpeningAnswer),
    Insight(Insight),
    Breakdown(Breakdown),
    Solution(Solution),
    Defences(Defences),
}

/// What the work has found so far.
pub(crate) struct Found {
    pub(super) finding: Finding,
    pub(super) is_last: bool,
    /// Why it could not be stored.
    pub(super) trouble: Option<StoreError>,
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

    /// What is known of the position, if it is a search that has said so.
    pub fn known(&self) -> Option<&Known> {
        match &self.finding {
            Finding::Analysis(analysis) => Some(&analysis.known),
            _ => None,
        }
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

    pub fn take_in(&mut self, finding: Finding, is_last: bool, is_previewed: bool) {
        if is_last {
            self.state = State::Done;
        }
        if matches!(finding, Finding::Nothing) {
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
        let (game, store) = (self.game.clone(), cx.positions.clone());
        match self.task {
            Task::Candidates(count) => cx.think(
                Lane::Analysis,
                job(move |engine, stop, tell| search(engine, &store, &game, count, stop, tell)),
            ),
            Task::Outside(ref path, count, allowance) => {
                let keeper = keep::Insights::new(store, game.clone(), engine_name(path));
                cx.consult(
                    path.clone(),
                    job(move |client: &mut Client, stop, tell| {
                        client.allow(allowance);
                        consult(client, keeper, &game, count, stop, tell)
                    }),
                )
            }
            Task::Answer(ref referee) => {
                let referee = referee.clone();
                let news = |it: Answered| {
                    (
                        it.answer.map(Finding::Answer).unwrap_or_default(),
                        it.trouble,
                    )
                };
                cx.think(
                    Lane::Analysis,
                    job(move |engine, stop, tell| {
                        news(store.answer(engine, &referee, None, stop, &mut |it| {
                            tell(news(it.clone()))
                        }))
                    }),
                )
            }
            Task::Solve(method) => cx.think(
                Lane::Analysis,
                job(move |engine: &mut Engine, stop, _| {
                    let mut solution = engine.solve(&game, method, &Limits::default(), stop);
                    if method == Method::All {
                        solution = store.quickest(&game, solution);
                    }
                    let trouble = store.remember_solution(&game, &solution).err();
                    (Finding::Solution(solution), trouble)
                }),
            ),
            Task::Defend => cx.think(
                Lane::Analysis,
                job(move |engine, stop, tell| {
                    let progress =
                        &mut |known: &Defences| tell((Finding::Defences(known.clone()), None));
                    // A store that cannot be read is reported below, when it is written to.
                    let refuted = keep::refuted(&store, &game).unwrap_or_default();
                    let found = defences(engine, &game, &refuted, u64::MAX, stop, progress);
                    let trouble = keep::refutations(&store, &game, &found).err();
                    (Finding::Defences(found), trouble)
                }),
            ),
        }
    }
}

/// A finding, and why it could not be stored.
type News = (Finding, Option<StoreError>);

/// `work` with its findings as the screen's replies. A held key leaves many jobs that were
/// stopped before their turn came, and these cost nothing.
fn job<T, R: From<Reply>>(
    work: impl FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(News)) -> News,
) -> impl FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(R)) -> R {
    |thinker, stop, tell| {
        let reply = |(finding, trouble), is_last| {
            R::from(Reply::Found(Found {
                finding,
                is_last,
                trouble,
            }))
        };
        let last = match stop.load(Ordering::Relaxed) {
            true => (Finding::Nothing, None),
            false => work(thinker, stop, &mut |news| tell(reply(news, false))),
        };
        reply(last, true)
    }
}

fn search(
    engine: &mut Engine,
    store: &Store,
    game: &Game,
    count: u8,
    stop: &AtomicBool,
    tell: &mut dyn FnMut(News),
) -> News {
    let limits = Limits {
        lines: count.into(),
        ..Limits::default()
    };
    let news = |mut analysis: positions::Analysis| {
        let trouble = analysis.trouble.take();
        (Finding::Analysis(Box::new(analysis)), trouble)
    };
    news(store.analyse(engine, game, &limits, stop, &mut |analysis| {
        if analysis.known.is_proved() && analysis.nodes >= NODES_TO_SETTLE {
            stop.store(true, Ordering::Relaxed);
        }
        if !analysis.known.moves.is_empty() {
            tell(news(analysis.clone()));
        }
    }))
}

fn consult(
    client: &mut Client,
    mut keeper: keep::Insights,
    game: &Game,
    count: u8,
    stop: &AtomicBool,
    tell: &mut dyn FnMut(News),
) -> News {
    let ended = client.analyse(game, count.into(), stop, &mut |insight| {
        tell((
            Finding::Insight(insight.clone()),
            keeper.hear(insight).err(),
        ));
    });
    let finding = match ended {
        Ok(insight) => {
            keeper.note(&insight);
            Finding::Insight(insight)
        }
        Err(Failure::Stopped) => Finding::Nothing,
        Err(failure) => Finding::Breakdown(Breakdown {
            failure,
            last_words: client.last_words(),
        }),
    };
    (finding, keeper.store().err())
}
