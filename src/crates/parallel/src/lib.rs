//! Numbered jobs on several threads, with their results handed to the thread that asked.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

/// The search recurses, and the system's default for a thread can be small.
const STACK_BYTES: usize = 16 << 20;

/// Work to share out.
#[derive(Clone, Copy)]
pub struct Jobs<'a> {
    /// The jobs are numbered from 0 to below this.
    pub count: usize,
    /// How many are done at once.
    pub threads: usize,
    /// No job is begun once this is raised, from outside or because collecting has broken off.
    pub stop: &'a AtomicBool,
}

impl Jobs<'_> {
    /// Gives each thread a worker from `new_worker`, and `collect` each job's number and result
    /// as it comes.
    ///
    /// # Panics
    ///
    /// If a worker does, or the system has no thread to give.
    pub fn run<T: Send, B, W: FnMut(usize) -> T>(
        self,
        new_worker: impl Fn() -> W + Sync,
        mut collect: impl FnMut(usize, T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (next, threads) = (AtomicUsize::new(0), self.threads.max(1).min(self.count));
        thread::scope(|scope| {
            // Bounded, so that a slow reader holds the workers up and fills no memory.
            let (sender, results) = mpsc::sync_channel(threads);
            for sender in vec![sender; threads] {
                let (next, new_worker) = (&next, &new_worker);
                let serve = move || {
                    let mut work = new_worker();
                    std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                        .take_while(|&job| job < self.count && !self.stop.load(Relaxed))
                        .try_for_each(|job| sender.send((job, work(job))))
                        .ok();
                };
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                builder.spawn_scoped(scope, serve).expect("a thread");
            }
            let flow = (results.iter()).try_for_each(|(job, result)| collect(job, result));
            self.stop.fetch_or(flow.is_break(), Relaxed);
            flow
        })
    }

    /// Like [`run`](Self::run), but a result waits for those of the jobs before it.
    pub fn run_in_order<T: Send, B, W: FnMut(usize) -> T>(
        self,
        new_worker: impl Fn() -> W + Sync,
        mut collect: impl FnMut(usize, T) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        self.run(new_worker, |job, result| {
            waiting.insert(job, result);
            while let Some(result) = waiting.remove(&due) {
                collect(due, result)?;
                due += 1;
            }
            ControlFlow::Continue(())
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn results_keep_their_order_when_a_later_job_ends_first() {
        let (meeting, stop) = (Barrier::new(2), &AtomicBool::new(false));
        // Job 0 cannot end before the other thread has sent jobs 1 and 2.
        let work = |job| {
            if matches!(job, 0 | 3) {
                meeting.wait();
            }
            job * 10
        };
        let (count, threads, mut results) = (5, 2, Vec::new());
        let flow = Jobs {
            count,
            threads,
            stop,
        }
        .run_in_order(
            || work,
            |_, result| {
                results.push(result);
                ControlFlow::<()>::Continue(())
            },
        );
        assert!(flow.is_continue() && !stop.load(Relaxed));
        assert_eq!(results, [0, 10, 20, 30, 40]);
    }

    #[test]
    fn breaking_off_ends_endless_work() {
        let (count, threads, stop) = (usize::MAX, 3, &AtomicBool::new(false));
        let jobs = Jobs {
            count,
            threads,
            stop,
        };
        let flow = jobs.run_in_order(|| |job| job, |_, result| ControlFlow::Break(result));
        assert!(flow == ControlFlow::Break(0) && stop.load(Relaxed));
    }
}
