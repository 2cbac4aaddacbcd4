//! Keeps the history of results, whichever screen is on top: reads it after launch, carries older
//! games over into it, adds each game as it ends, and has its mistakes counted.

use std::ffi::OsString;

use crate::features::{Answer, Job, JobId, Lane, Shared};
use crate::model::{Counts, Finished, GameHistory, GameId, LiveMatch, Settings, game_id};
use crate::storage::{OlderGame, Past, Storage, Trouble};

/// Older games are read this many at a time, so that no save waits long behind them.
const BATCH: usize = 100;

enum News {
    Read(Result<GameHistory, Trouble>),
    /// The files still to be read, and the games found in the others.
    Older(Vec<OsString>, Vec<OlderGame>),
    /// The folder of games cannot be read. The next launch tries again.
    NoFolder,
    Counted(GameId, Option<Counts>),
}

#[derive(Debug, Default)]
pub(super) struct HistoryKeeper {
    reading: Vec<JobId>,
    /// One game at a time, so that a review never waits for more.
    counting: Option<JobId>,
    /// The games whose count has been set going in this run.
    asked: Vec<GameId>,
    /// Counts that wait for the rest, so that the file is written once.
    counted: Vec<(GameId, Counts)>,
    /// Whether there are no older games, and the file is yet to be begun.
    is_newcomer: bool,
    has_looked_back: bool,
    /// That of the last run's last game, until the file is known to have it.
    last_result: Option<Finished>,
    /// Whether the match under way was in the history before its present ending.
    is_repeat: bool,
}

fn record(shared: &mut Shared, change: impl Fn(&mut GameHistory) + Send + 'static) {
    shared.record(|it| &mut it.history, change);
}

/// A game that comes with set-up stones, or with moves but as none of the saved ones, was not
/// played here.
pub(super) fn vet(live: &mut LiveMatch, is_saved: bool) {
    let is_given = live.has_set_up() || !is_saved && !live.steps().is_empty();
    if is_given && live.ending().is_none() && !live.assisted && live.terms.against_level().is_some()
    {
        live.mark_assisted();
    }
}

impl HistoryKeeper {
    pub fn launch(&mut self, past: Past, last_result: Option<Finished>, shared: &mut Shared) {
        self.last_result = last_result;
        match past {
            Past::Nothing => (self.is_newcomer, self.has_looked_back) = (true, true),
            Past::OlderGames => {
                shared.change_settings(Settings::keep_released_level);
                self.refresh(shared);
            }
            Past::Journal => self.refresh(shared),
        }
    }

    /// A game has been saved. Without the file, the next launch would take it for an older one.
    pub fn saved(&mut self, shared: &mut Shared) {
        if std::mem::take(&mut self.is_newcomer) {
            record(shared, |history| history.carry_over(&[]));
        }
    }

    /// Follows the match under way, whose board may be `on_screen`.
    pub fn follow(&mut self, on_screen: bool, shared: &mut Shared) {
        let live = shared.current.live.as_mut();
        let Some(live) = live.filter(|live| live.terms.against_level().is_some()) else {
            return;
        };
        let marks_threats = on_screen && shared.settings.threats && live.is_in_play();
        if marks_threats && !live.assisted && !wuziqi_coach::threats(live.game().board()).is_empty()
        {
            live.mark_assisted();
        }
        let was_helped = || game_id(live).is_some_and(|id| shared.journals.history.was_helped(&id));
        if !live.assisted && live.ending().is_none() && was_helped() {
            live.mark_assisted();
        }
        if live.has_ended_here()
            && live.standing.is_none()
            && let Some(game) = Finished::of(live, Some(shared.today))
        {
            self.is_repeat = shared.journals.history.has(&game.id());
            if !self.is_repeat {
                record(shared, move |history| history.add(&game));
                self.refresh(shared);
            }
            self.tell_standing(shared);
        }
    }

    pub fn owns(&self, job: JobId) -> bool {
        self.counting == Some(job) || self.reading.contains(&job)
    }

    pub fn reply(&mut self, job: JobId, answer: Answer, shared: &mut Shared) {
        self.reading.retain(|&it| it != job);
        self.counting.take_if(|&mut it| it == job);
        let Ok(news) = answer.downcast() else {
            return;
        };
        match *news {
            News::Read(Ok(stored)) => {
                shared.journals.history.take_in(stored);
                let history = &shared.journals.history;
                let is_missing =
                    |it: &Finished| history.is_carried_over() && !history.has(&it.id());
                if let Some(game) = self.last_result.take().filter(is_missing) {
                    record(shared, move |history| history.add(&game));
                }
                let has_looked_back = std::mem::replace(&mut self.has_looked_back, true);
                if !has_looked_back && !shared.journals.history.is_carried_over() {
                    self.read(shared, |storage| match storage.game_names() {
                        Ok(names) => News::Older(names, Vec::new()),
                        Err(_) => News::NoFolder,
                    });
                }
            }
            News::Read(Err(trouble)) => shared.alert(&trouble),
            News::Older(names, found) => self.carry_over(names, found, shared),
            News::Counted(id, Some(counts)) => self.counted.push((id, counts)),
            News::Counted(_, None) | News::NoFolder => {}
        }
        self.tell_standing(shared);
        self.count_next(shared);
        if self.counting.is_none() && !self.counted.is_empty() {
            let counted = std::mem::take(&mut self.counted);
            record(shared, move |history| {
                for (id, counts) in &counted {
                    history.count(id, counts);
                }
            });
        }
    }

    fn read(&mut self, shared: &mut Shared, work: impl FnOnce(&Storage) -> News + Send + 'static) {
        let job = Job::Read(Box::new(|storage| Box::new(work(storage))));
        self.reading.push(shared.start(job));
    }

    /// Reads the file, in which another copy of the program may have put games.
    fn refresh(&mut self, shared: &mut Shared) {
        self.read(shared, |storage| News::Read(storage.journal()));
    }

    fn carry_over(
        &mut self,
        mut names: Vec<OsString>,
        mut found: Vec<OlderGame>,
        shared: &mut Shared,
    ) {
        if names.is_empty() {
            found.sort_unstable_by(|a, b| a.0.cmp(&b.0));
            let games: Vec<_> = found.into_iter().map(|(_, game)| game).collect();
            return record(shared, move |history| history.carry_over(&games));
        }
        self.read(shared, move |storage| {
            let batch = names.drain(names.len().saturating_sub(BATCH)..);
            found.extend(batch.filter_map(|name| storage.older_game(name)));
            News::Older(names, found)
        });
    }

    fn tell_standing(&self, shared: &mut Shared) {
        if let Some(live) = shared
            .current
            .live
            .as_mut()
            .filter(|live| live.has_ended_here())
        {
            live.standing = shared.journals.history.standing(live, self.is_repeat);
        }
    }

    fn count_next(&mut self, shared: &mut Shared) {
        let next = (shared.journals.history.uncounted()).find(|(id, _)| !self.asked.contains(id));
        if let Some((id, game)) = next.filter(|_| self.counting.is_none()) {
            let game = game.clone();
            self.asked.push(id.clone());
            self.counting = Some(shared.start(Job::Think(
                Lane::Background,
                Box::new(move |_, stop, _| Box::new(News::Counted(id, game.count(stop)))),
            )));
        }
    }
}
