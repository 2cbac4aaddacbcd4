//! Analysis that goes on from what is known.

use std::{sync::atomic::AtomicBool, time::Duration};

use wuziqi_engine::{Engine, Limits, Report, Score};
use wuziqi_rules::Game;

use crate::{
    Finding, Known, Store, StoreError,
    family::{Family, Found},
    remember::store_found,
};

/// Iterations that end sooner than this after the last write are not worth another.
const BETWEEN_WRITES: Duration = Duration::from_millis(500);

/// What is remembered and what a search has found, as one ranking.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The position and its moves.
    pub known: Known,
    /// The iterations that this search has completed.
    pub depth: u32,
    /// The positions that it has visited.
    pub nodes: u64,
    /// The time that it has taken.
    pub elapsed: Duration,
    /// Why the store could not be read or written, if so.
    pub trouble: Option<StoreError>,
}

impl Store {
    /// All that is remembered of `game`'s position and its moves.
    ///
    /// # Errors
    ///
    /// If the store cannot be read. One that does not exist yet is empty.
    pub fn known(&self, game: &Game) -> Result<Known, StoreError> {
        Ok(self.family(game)?.known())
    }

    fn family(&self, game: &Game) -> Result<Family, StoreError> {
        let family = self.read(|table| Family::read(table, game))?;
        Ok(family.unwrap_or_else(|| Family::unknown(game)))
    }

    /// Searches the moves that are not proved yet, and stores what it finds, also when stopped.
    /// `progress` hears first what is remembered, and then of each iteration. If the store fails,
    /// the search goes on without it.
    pub fn analyse(
        &self,
        engine: &mut Engine,
        game: &Game,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let mut session = Session::begin(self, game);
        progress(&session.analysis);
        let proved = session.proved.iter();
        let wins = proved.filter(|it| matches!(it.score, Score::Win(_)));
        let limits = Limits {
            lines: limits.lines.max(1).saturating_sub(wins.count()),
            ..*limits
        };
        let blocked: Vec<_> = session.proved.iter().filter_map(Finding::point).collect();
        let is_exhausted =
            !blocked.is_empty() && game.legal_points().all(|it| blocked.contains(&it));
        if limits.lines == 0 || is_exhausted || game.outcome().is_some() {
            return session.analysis;
        }
        let (mut next_write, mut last_iteration) = (BETWEEN_WRITES, Report::default());
        let report = engine.search_without(game, &blocked, &limits, stop, &mut |report| {
            let is_due = report.elapsed >= next_write && session.analysis.trouble.is_none();
            if is_due {
                next_write = report.elapsed + BETWEEN_WRITES;
            }
            session.take_in(report, is_due);
            progress(&session.analysis);
            last_iteration.clone_from(report);
        });
        if report.unfinished > 0 {
            session.take_in(&last_iteration, true);
        }
        session.take_in(&report, true);
        session.analysis
    }
}

struct Session<'a> {
    store: &'a Store,
    /// As the store last gave it.
    remembered: Family,
    /// The moves that are kept out of the search.
    proved: Vec<Finding>,
    analysis: Analysis,
}

impl<'a> Session<'a> {
    fn begin(store: &'a Store, game: &Game) -> Self {
        let (remembered, trouble) = match store.family(game) {
            Ok(family) => (family, None),
            Err(trouble) => (Family::unknown(game), Some(trouble)),
        };
        let known = remembered.known();
        let proved = known.candidates().filter(|it| it.is_proof());
        Self {
            store,
            remembered,
            proved: proved.cloned().collect(),
            analysis: Analysis {
                known,
                trouble,
                ..Analysis::default()
            },
        }
    }

    fn take_in(&mut self, report: &Report, is_stored: bool) {
        let found = Found::new(report, &self.proved);
        let mut family = self.remembered.clone();
        family.take_in(&found);
        if is_stored {
            let stored = self.store.write(|table| {
                store_found(table, &family.game, &found)?;
                Family::read(table, &family.game)
            });
            self.analysis.trouble = stored.as_ref().err().cloned();
            family = stored.unwrap_or(family);
            self.remembered = family.clone();
        }
        self.analysis = Analysis {
            known: family.known(),
            depth: report.depth,
            nodes: report.nodes,
            elapsed: report.elapsed,
            trouble: self.analysis.trouble.take(),
        };
    }
}
