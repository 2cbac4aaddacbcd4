//! What the benchmarks measure with.

use std::{
    fs,
    hint::black_box,
    time::{Duration, Instant},
};

/// The time that this thread has run, where the system tells it. Other programs do not add to it.
fn cpu_time() -> Option<Duration> {
    std::thread::yield_now();
    let figures = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(
        figures.split(' ').next()?.parse().ok()?,
    ))
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (start, cpu) = (Instant::now(), cpu_time());
    let result = black_box(work());
    let spent = cpu_time().zip(cpu).map(|(end, start)| end - start);
    (result, spent.unwrap_or(start.elapsed()))
}

/// This process's memory at its peak and now, where the system tells it.
pub fn memory() -> [String; 2] {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let field = |name| Some(status.split_once(name)?.1.lines().next()?.trim());
    ["VmHWM:", "VmRSS:"].map(|name| field(name).unwrap_or("unknown").to_owned())
}
