//! The one thread that owns the engine and any outside engines.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use wuziqi_coach::Allowance;
use wuziqi_engine::{Engine, Limits, Options, Strength, Swap2Choice};
use wuziqi_gomocup::{Budget, Client, Failure, Launch, Swap2Reply};
use wuziqi_rules::{Point, Side};

use crate::app::{Job, JobId, Level, Phase, Player, Reply, Request, Step, Swap};

const HINT_TIME: Duration = Duration::from_secs(1);
/// Analysis ends by itself, so that a screen left open does not keep every core busy.
const ANALYSIS_TIME: Duration = Duration::from_secs(30);
/// An outside engine's time for a move when there is no clock: as much as level 10 takes.
const OUTSIDE_TIME: Duration = Duration::from_secs(2);
const ANALYSIS_LINES: usize = 3;
/// The search recurses, and the system's default for a thread can be small.
const STACK_BYTES: usize = 16 << 20;

type Order = (JobId, Box<Job>, Arc<AtomicBool>);

pub(super) struct Worker {
    orders: Option<Sender<Order>>,
    thread: Option<JoinHandle<()>>,
    /// The flag of the latest job.
    stop: Arc<AtomicBool>,
}

impl Worker {
    pub fn spawn(send: impl Fn(JobId, Reply) + Send + 'static) -> std::io::Result<Self> {
        let (orders, queue) = mpsc::channel::<Order>();
        let thread = thread::Builder::new()
            .name("engine".into())
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let mut players = Players::new(Options::all_cores());
                for (id, job, stop) in queue {
                    players.work(*job, &stop, &mut |reply| send(id, reply));
                }
            })?;
        Ok(Self {
            orders: Some(orders),
            thread: Some(thread),
            stop: Arc::default(),
        })
    }

    pub fn start(&mut self, id: JobId, job: Box<Job>) {
        self.stop();
        self.stop = Arc::default();
        if let Some(orders) = &self.orders {
            // The thread ends only by a panic, which ends the program.
            let _ = orders.send((id, job, Arc::clone(&self.stop)));
        }
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Drop for Worker {
    /// Waits, so that outside engines are gone before we are.
    fn drop(&mut self) {
        self.stop();
        self.orders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The built-in engine, and the outside engine of each seat.
pub(crate) struct Players {
    engine: Engine,
    outside: [Option<(PathBuf, Client)>; 2],
}

impl Players {
    pub fn new(options: Options) -> Self {
        Self {
            engine: Engine::new(options),
            outside: [None, None],
        }
    }

    pub fn work(&mut self, job: Job, stop: &AtomicBool, send: &mut dyn FnMut(Reply)) {
        let engine = &mut self.engine;
        let last = match job {
            Job::Act(request) => Reply::Acted(self.act(&request, stop, send)),
            Job::Hint(game) => Reply::Hint(wuziqi_coach::hint(
                engine,
                &game,
                &Limits::time(HINT_TIME),
                stop,
            )),
            Job::Review(game) => {
                let mut progress =
                    |review: &wuziqi_coach::Review| send(Reply::Reviewed(review.clone()));
                let review = wuziqi_coach::review(
                    engine,
                    &game,
                    Allowance::usual(&game),
                    stop,
                    &mut progress,
                );
                progress(&review);
                Reply::Done
            }
            Job::Analyse(game) => {
                let limits = Limits {
                    lines: ANALYSIS_LINES,
                    ..Limits::time(ANALYSIS_TIME)
                };
                let report = engine.search(&game, &limits, stop, &mut |report| {
                    send(Reply::Searched(report.clone()))
                });
                send(Reply::Searched(report));
                Reply::Done
            }
            Job::Retry {
                before,
                original,
                attempt,
            } => {
                let limits = Limits::time(HINT_TIME);
                Reply::Retried(wuziqi_coach::try_again(
                    engine, &before, &original, attempt, &limits, stop,
                ))
            }
            Job::Judge {
                before,
                puzzle,
                attempt,
            } => Reply::Judged(puzzle.judge(engine, &before, attempt, stop)),
        };
        send(last);
    }

    fn act(
        &mut self,
        request: &Request,
        stop: &AtomicBool,
        send: &mut dyn FnMut(Reply),
    ) -> Result<Vec<Step>, Failure> {
        let rule = request.game.rules().rule();
        let level = match &request.player {
            Player::Engine(path) => match self.ask_outside(path, request, stop, send)? {
                Some(steps) => return Ok(steps),
                None => Level::strongest(rule),
            },
            Player::Computer(level) => *level,
            Player::Human => return Ok(Vec::new()),
        };
        self.engine.prepare(rule);
        send(Reply::Started);
        let Request {
            game,
            phase,
            seed,
            clock,
            ..
        } = request;
        Ok(match phase {
            Phase::Opening { .. } if game.moves().is_empty() => {
                stones(self.engine.swap2_offer(game.rules(), *seed, stop)).collect()
            }
            Phase::Choosing { .. } => match self.engine.swap2_choice(game, *seed, stop) {
                Swap2Choice::Take(side) => vec![Step::Swap(Swap::Take(side))],
                Swap2Choice::AddTwo(points) => [Step::Swap(Swap::AddTwo)]
                    .into_iter()
                    .chain(stones(points))
                    .collect(),
            },
            // An undo has left half an opening.
            Phase::Opening { until } => {
                const NODES: u64 = 200_000;
                stones(self.engine.balanced_moves(
                    game,
                    until - game.moves().len(),
                    *seed,
                    NODES,
                    stop,
                ))
                .collect()
            }
            Phase::Playing | Phase::Over(_) => {
                let mut progress =
                    |report: &wuziqi_engine::Report| send(Reply::Searched(report.clone()));
                let chosen = self.engine.choose_move(
                    game,
                    strength(level),
                    *seed,
                    *clock,
                    stop,
                    &mut progress,
                );
                chosen.map(Step::Move).into_iter().collect()
            }
        })
    }

    /// The outside engine's steps, or none where it leaves a Swap2 opening to us.
    fn ask_outside(
        &mut self,
        path: &Path,
        request: &Request,
        stop: &AtomicBool,
        send: &mut dyn FnMut(Reply),
    ) -> Result<Option<Vec<Step>>, Failure> {
        let slot = &mut self.outside[request.seat as usize];
        slot.take_if(|(running, _)| running != path);
        let is_new = slot.is_none();
        let (_, client) = slot.get_or_insert_with(|| {
            (
                path.to_owned(),
                Client::new(Launch::new(without_tilde(path))),
            )
        });
        let game = &request.game;
        if is_new || game.moves().len() < 2 {
            client.prepare(game.rules(), stop)?;
        }
        send(Reply::Started);
        let budget = request
            .clock
            .map_or(Budget::per_move(OUTSIDE_TIME), |clock| Budget {
                clock: Some(clock.remaining),
                ..Budget::per_move(
                    (clock.remaining / 15 + clock.increment).min(clock.remaining / 2),
                )
            });
        let reply = match request.phase {
            Phase::Opening { .. } if !game.moves().is_empty() => return Ok(None),
            Phase::Opening { .. } | Phase::Choosing { .. } => client.swap2(game, &budget, stop)?,
            _ => {
                return Ok(Some(vec![Step::Move(
                    client.choose_move(game, &budget, stop)?.played,
                )]));
            }
        };
        let (swap, points) = match reply {
            Swap2Reply::NotSupported => return Ok(None),
            Swap2Reply::TakeBlack => (Some(Swap::Take(Side::Black)), Vec::new()),
            Swap2Reply::TakeWhite(point) => (Some(Swap::Take(Side::White)), vec![point]),
            Swap2Reply::Place(points) => {
                ((!game.moves().is_empty()).then_some(Swap::AddTwo), points)
            }
        };
        Ok(Some(
            swap.map(Step::Swap)
                .into_iter()
                .chain(stones(points))
                .collect(),
        ))
    }
}

/// No shell has seen a path that was typed into the settings.
fn without_tilde(path: &Path) -> PathBuf {
    let in_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

fn stones(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Step> {
    points.into_iter().map(|point| Step::Move(point.into()))
}

fn strength(level: Level) -> Strength {
    match level {
        Level::Easy => Strength::Easy,
        Level::Hard => Strength::Hard,
        Level::Perfect => Strength::Perfect,
        Level::Number(number) => {
            Strength::Level(wuziqi_engine::Level::new(number).unwrap_or_default())
        }
    }
}
