//! Level 10 thinks on the player's time. What it finds waits in the table for its own turn.

use std::time::Duration;

use wuziqi_engine::Limits;

use crate::features::{Effect, Job, JobId, Lane, Shared};

/// It begins once the player has touched nothing for this long.
const QUIET: Duration = Duration::from_millis(400);
/// For one position, so that a game that is left alone leaves the processor alone too.
const LONGEST_PONDERING: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Pondering {
    state: State,
    /// The revision of the match that it is about, and the time that this has had.
    revision: Option<u64>,
    spent: Duration,
    /// The searches for hints and the like, which need the cores more.
    other_searches: Vec<JobId>,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Off,
    Due(Duration),
    Running {
        job: JobId,
        since: Duration,
    },
    Finished,
}

impl Pondering {
    pub fn wake_at(&self) -> Option<Duration> {
        match self.state {
            State::Due(due) => Some(due),
            _ => None,
        }
    }

    /// Stops at once, until [`Self::follow`] finds that all is quiet again.
    pub fn interrupt(&mut self, shared: &mut Shared) {
        match self.state {
            State::Running { job, since } => {
                shared.outbox.effects.push(Effect::Stop(job));
                self.spent += shared.now.saturating_sub(since);
            }
            State::Finished => return,
            State::Off | State::Due(_) => {}
        }
        self.state = State::Off;
    }

    pub fn job_ended(&mut self, ended: JobId) {
        self.other_searches.retain(|&job| job != ended);
        if matches!(self.state, State::Running { job, .. } if job == ended) {
            self.state = State::Finished;
        }
    }

    /// Begins or stops, after an event whose effects are in the outbox.
    pub fn follow(&mut self, is_match_on_screen: bool, shared: &mut Shared) {
        let started = shared.outbox.effects.iter().filter_map(|it| match it {
            Effect::Start(job, Job::Think(Lane::Foreground | Lane::Background, _)) => Some(*job),
            _ => None,
        });
        self.other_searches.extend(started);
        let live = (shared.current.live.as_ref()).filter(|live| live.may_ponder());
        let revision = live.map(|live| live.revision());
        if revision != self.revision {
            self.interrupt(shared);
            (self.state, self.revision, self.spent) = (State::Off, revision, Duration::ZERO);
        }
        if revision.is_none() || !is_match_on_screen || !self.other_searches.is_empty() {
            return self.interrupt(shared);
        }
        match self.state {
            State::Off => self.state = State::Due(shared.now + QUIET),
            State::Due(due) if due <= shared.now => self.begin(shared),
            State::Due(_) | State::Running { .. } | State::Finished => {}
        }
    }

    fn begin(&mut self, shared: &mut Shared) {
        let Some(game) = (shared.current.live.as_ref()).map(|live| live.game().clone()) else {
            return;
        };
        let limits = Limits::time(LONGEST_PONDERING.saturating_sub(self.spent));
        let job = shared.start(Job::Think(
            Lane::Turns,
            Box::new(move |engine, stop, _| {
                Box::new(engine.search(&game, &limits, stop, &mut |_| {}))
            }),
        ));
        let since = shared.now;
        self.state = State::Running { job, since };
    }
}
