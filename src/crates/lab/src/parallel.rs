use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc,
    },
    thread,
};

use anyhow::Result;

/// Does the jobs numbered `0..jobs` on `threads` workers, each made by `new_worker`, and hands
/// the results to `collect` as they come. Once that breaks or fails, the workers' flag is raised.
pub(crate) fn run<T: Send, W: FnMut(usize, &AtomicBool) -> T>(
    jobs: usize,
    threads: usize,
    new_worker: impl Fn() -> W + Sync,
    mut collect: impl FnMut(T) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let (next, stop) = (AtomicUsize::new(0), AtomicBool::new(false));
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; threads.min(jobs)] {
            let (next, stop, new_worker) = (&next, &stop, &new_worker);
            scope.spawn(move || {
                let mut work = new_worker();
                std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&job| job < jobs && !stop.load(Ordering::Relaxed))
                    .try_for_each(|job| sender.send(work(job, stop)))
                    .ok();
            });
        }
        let mut flows = results.iter().map(&mut collect);
        let end = flows.find(|flow| !matches!(flow, Ok(ControlFlow::Continue(()))));
        stop.store(true, Ordering::Relaxed);
        end.transpose().map(drop)
    })
}
