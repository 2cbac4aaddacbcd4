use std::{ops::ControlFlow, sync::atomic::AtomicBool};

use anyhow::Result;
use wuziqi_parallel::Jobs;

/// [`Jobs::run`], for workers that are lent the stop flag and a `collect` that may fail.
pub(crate) fn run<T: Send, W: FnMut(usize, &AtomicBool) -> T>(
    count: usize,
    threads: usize,
    new_worker: impl Fn() -> W + Sync,
    mut collect: impl FnMut(T) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let stop = &AtomicBool::new(false);
    let new_worker = || {
        let mut work = new_worker();
        move |job| work(job, stop)
    };
    let flow = Jobs {
        count,
        threads,
        stop,
    }
    .run(new_worker, |_, result| match collect(result) {
        Ok(flow) => flow.map_break(Ok),
        Err(error) => ControlFlow::Break(Err(error)),
    });
    flow.break_value().unwrap_or(Ok(()))
}
