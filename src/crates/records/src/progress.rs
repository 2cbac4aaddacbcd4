use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use crate::Cause;

/// How far reading has come, and the way to stop it. Clones share one state, so another thread
/// can keep one.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    /// The bits of an `f32`.
    fraction: AtomicU32,
    stopped: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction.load(Relaxed))
    }

    /// Makes reading end soon, with [`Cause::Stopped`].
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Cheap enough to call for every move.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cause> {
        if self.is_stopped() {
            return Err(Cause::Stopped);
        }
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        self.0.fraction.store(fraction.to_bits(), Relaxed);
        Ok(())
    }
}
