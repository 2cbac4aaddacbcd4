//! The threads that do jobs: one for each lane, started when it gets its first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use wuziqi_engine::Options;

use super::pace::paced;
use super::players::Players;
use crate::app::Event;
use crate::features::{Job, JobId, Lane};
use crate::storage::Storage;

/// The search recurses, and the system's default for a thread can be small.
const STACK_BYTES: usize = 16 << 20;
/// How long a lane usually works on one position: analysis, and a turn with the time before it.
const USUAL_ANALYSIS: Duration = Duration::from_secs(20);
const USUAL_TURN: Duration = Duration::from_secs(6);

/// What jobs are done with.
pub(crate) struct Tools {
    players: Players,
    storage: Storage,
}

impl Tools {
    pub fn new(options: Options, storage: Storage) -> Self {
        let players = Players::new(options);
        Self { players, storage }
    }

    /// Does a job, and sends each of its replies.
    pub fn work(&mut self, id: JobId, job: Job, stop: &AtomicBool, send: &mut dyn FnMut(Event)) {
        let mut reply = |answer, is_last| {
            send(Event::Reply {
                job: id,
                answer,
                is_last,
            })
        };
        let last = match job {
            Job::Turn(request, allowance) => Box::new(self.players.take_turn(
                &request,
                allowance,
                stop,
                &mut |told| reply(Box::new(told), false),
            )),
            Job::Think(lane, thought) => {
                // A hint or a verdict must not depend on what was asked before.
                if lane == Lane::Foreground {
                    self.players.engine.clear();
                }
                thought(&mut self.players.engine, stop, &mut |told| {
                    reply(told, false)
                })
            }
            Job::Consult(path, thought) => {
                thought(self.players.adviser(&path), stop, &mut |told| {
                    reply(told, false)
                })
            }
            Job::Release(answer) => {
                self.players.release();
                answer
            }
            Job::Read(read) => read(&self.storage),
            Job::Write(write) => Box::new(self.storage.run(write)),
        };
        reply(last, true);
    }
}

/// An analysis has no end, so it leaves a core to everything else.
fn options(lane: Lane) -> Options {
    let all = Options::all_cores();
    match lane {
        Lane::Analysis => {
            let threads = (all.threads - 1).max(1);
            Options { threads, ..all }.with_table_for(USUAL_ANALYSIS)
        }
        Lane::Turns => all.with_table_for(USUAL_TURN),
        _ => all,
    }
}

struct Worker {
    orders: Sender<(JobId, Job, Arc<AtomicBool>)>,
    thread: JoinHandle<()>,
}

pub(super) struct Workers {
    storage: Storage,
    send: Arc<dyn Fn(Event) + Send + Sync>,
    lanes: HashMap<Lane, Worker>,
    /// The flag of each job that may not have ended.
    flags: Vec<(JobId, Arc<AtomicBool>)>,
}

impl Workers {
    pub fn new(storage: Storage, send: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self {
            storage,
            send: Arc::new(send),
            lanes: HashMap::new(),
            flags: Vec::new(),
        }
    }

    pub fn start(&mut self, id: JobId, job: Job) -> io::Result<()> {
        let worker = match self.lanes.entry(job.lane()) {
            Entry::Occupied(found) => found.into_mut(),
            Entry::Vacant(place) => {
                let (orders, queue) = mpsc::channel::<(_, _, Arc<AtomicBool>)>();
                let (storage, send) = (self.storage.clone(), Arc::clone(&self.send));
                let lane = *place.key();
                let serve = move || {
                    let mut tools = Tools::new(options(lane), storage);
                    for (id, job, stop) in queue {
                        match lane {
                            Lane::Analysis => {
                                paced(&*send, |send| tools.work(id, job, &stop, send))
                            }
                            _ => tools.work(id, job, &stop, &mut |event| send(event)),
                        }
                    }
                };
                let builder = thread::Builder::new().name(format!("{lane:?}"));
                let thread = builder.stack_size(STACK_BYTES).spawn(serve)?;
                place.insert(Worker { orders, thread })
            }
        };
        let stop = Arc::default();
        self.flags.retain(|(_, flag)| Arc::strong_count(flag) > 1);
        self.flags.push((id, Arc::clone(&stop)));
        // A thread ends only by a panic, which ends the program.
        let _ = worker.orders.send((id, job, stop));
        Ok(())
    }

    pub fn stop(&self, id: JobId) {
        let flags = self.flags.iter().filter(|(it, _)| *it == id);
        flags.for_each(|(_, flag)| flag.store(true, Ordering::Relaxed));
    }
}

impl Drop for Workers {
    /// Waits, so that outside engines are gone before we are. The disk may never answer.
    fn drop(&mut self) {
        self.flags.iter().for_each(|(id, _)| self.stop(*id));
        let hosts = [Lane::Turns, Lane::Analysis].map(|lane| self.lanes.remove(&lane));
        for Worker { orders, thread } in hosts.into_iter().flatten() {
            drop(orders);
            let _ = thread.join();
        }
    }
}
