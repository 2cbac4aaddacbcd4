use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
};

use crate::Cause;

/// How far reading has come, and the way to stop it. Clones share one state, so another thread
/// can keep one.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    state: Arc<State>,
    is_muted: bool,
}

#[derive(Debug, Default)]
struct State {
    /// The bits of an `f32`.
    fraction: AtomicU32,
    stopped: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.state.fraction.load(Relaxed))
    }

    /// Makes reading end soon, with [`Cause::Stopped`].
    pub fn stop(&self) {
        self.state.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.state.stopped.load(Relaxed)
    }

    /// For a part of the work: it stops with the whole, and does not move its fraction.
    pub(crate) fn muted(&self) -> Self {
        let is_muted = true;
        Self {
            is_muted,
            ..self.clone()
        }
    }

    /// Cheap enough to call for every move.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cause> {
        if self.is_stopped() {
            return Err(Cause::Stopped);
        }
        if !self.is_muted {
            let fraction = (done as f32 / total.max(1) as f32).min(1.0);
            self.state.fraction.store(fraction.to_bits(), Relaxed);
        }
        Ok(())
    }
}
