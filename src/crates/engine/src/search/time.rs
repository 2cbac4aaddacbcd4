//! How much of its share of the clock a move deserves, judged after each iteration.

use super::value::SURE;
use crate::{net::SCORE_PER_LOGIT, position::cell::Cell};

/// What an iteration found.
#[derive(Clone, Copy)]
pub struct Iteration {
    pub best: Cell,
    pub value: i32,
    /// The part of all nodes that went to the best move. It is near 1 where the others are
    /// refuted at once.
    pub effort: f64,
}

#[derive(Default)]
pub struct TimeManagement {
    best: Option<Cell>,
    /// Changes of the best move, the older ones counting less.
    changes: f64,
    /// The value of the iterations so far, the older ones counting less.
    usual_value: Option<f64>,
}

impl TimeManagement {
    /// The number of shares after which no further iteration should begin.
    pub fn shares_after(&mut self, iteration: Iteration) -> f64 {
        let has_changed =
            (self.best.replace(iteration.best)).is_some_and(|it| it != iteration.best);
        self.changes = 0.6 * self.changes + f64::from(has_changed);
        let logits = f64::from(iteration.value.clamp(-SURE, SURE)) / f64::from(SCORE_PER_LOGIT);
        let usual = self.usual_value.unwrap_or(logits);
        self.usual_value = Some(0.7 * usual + 0.3 * logits);

        let rivalry = (0.2 + 2.6 * (1.0 - iteration.effort)).min(1.3);
        let unrest = 1.0 + 0.7 * self.changes;
        let fall = (1.0 + 2.0 * (usual - logits)).clamp(0.85, 1.8);
        // Time buys most where the result is open: this is 4p(1 − p), for a chance p of winning.
        let openness = (logits / 2.0).cosh().powi(-2);
        rivalry * unrest * fall * (0.5 + 0.5 * openness)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shares after ten like iterations and then one that `change` makes different.
    fn shares(change: impl Fn(&mut Iteration)) -> f64 {
        let mut time = TimeManagement::default();
        let mut iteration = Iteration {
            best: Cell::new(7, 7),
            value: 20,
            effort: 0.7,
        };
        for _ in 0..10 {
            time.shares_after(iteration);
        }
        change(&mut iteration);
        time.shares_after(iteration)
    }

    #[test]
    fn doubt_earns_time_and_a_plain_move_saves_it() {
        let steady = shares(|_| {});
        assert!(shares(|it| it.best = Cell::new(0, 0)) > 1.5 * steady);
        assert!(shares(|it| it.value = -60) > 1.5 * steady);
        assert!(shares(|it| it.effort = 0.98) < steady / 3.0);
        assert!(shares(|it| it.value = 700) < 0.6 * steady);
    }
}
