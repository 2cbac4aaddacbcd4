//! The state that outlives the screens. The app owns it, and a screen only reads it: what a screen
//! may change, it changes through its [`Context`](super::Context).

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use ratatui::layout::{Rect, Size};
use wuziqi_positions::Store;

use super::{Effect, Job, JobId, OpenReference, Route, ScreenRequest};
use crate::model::{
    BestScores, Books, Course, Diary, GameHistory, LiveMatch, Network, Online, PuzzleResults,
    Schedule, Settings,
};
use crate::storage::{Backlog, DiskWrite, Journal, StudyFile, Trouble};
use crate::ui::look::{Look, Tone};
use crate::ui::{Messages, footer};

pub(crate) struct Shared {
    pub settings: Settings,
    /// What the command line said about playing online, in place of the settings.
    pub network: Network,
    pub journals: Journals,
    /// The remembered positions. Only a job may use them, since every use touches the disk.
    pub positions: Store,
    /// Once it has been read. The settings name it for later runs.
    pub reference: Option<OpenReference>,
    pub current: CurrentMatch,
    pub look: Look,
    pub window: Size,
    /// Time since launch.
    pub now: Duration,
    pub today: Date,
    pub messages: Messages,
    pub rng: ChaCha8Rng,
    pub outbox: Outbox,
}

/// What the player has built up over time. Each has a file, and is changed by [`Shared::record`].
#[derive(Default)]
pub(crate) struct Journals {
    pub books: Books,
    pub course: Course,
    pub puzzles: PuzzleResults,
    pub schedule: Schedule,
    pub diary: Diary,
    pub history: GameHistory,
    pub scores: BestScores,
}

/// The match under way, and the friend that it is played with.
#[derive(Default)]
pub(crate) struct CurrentMatch {
    pub live: Option<LiveMatch>,
    /// Whether the last save of the match failed.
    pub unsaved: bool,
    /// The session with a friend, which may begin before the match does.
    pub online: Option<Online>,
    /// Why the match, an online one, has no session.
    pub offline: Option<String>,
}

/// What has been asked for, and is not yet done.
#[derive(Default)]
pub(crate) struct Outbox {
    pub effects: Vec<Effect>,
    pub routes: VecDeque<Route>,
    /// The jobs that are changing the disk.
    pub disk_writes: Vec<JobId>,
    /// The studies that the disk may not have as they stand.
    pub studies: Vec<StudyFile>,
    backlog: Backlog,
    jobs_started: u64,
}

impl CurrentMatch {
    /// Tries again, after the session has ended or could not be taken up.
    pub fn reconnect(&mut self, now: Duration) {
        self.offline = None;
        if let Some(online) = &mut self.online {
            online.session.retry(now);
        }
    }
}

impl Shared {
    pub fn new(settings: Settings, positions: Store, look: Look, seed: u64) -> Self {
        Self {
            settings,
            network: Network::default(),
            journals: Journals::default(),
            positions,
            reference: None,
            current: CurrentMatch::default(),
            look,
            window: Size::ZERO,
            now: Duration::ZERO,
            today: Date::ZERO,
            messages: Messages::default(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            outbox: Outbox::default(),
        }
    }

    /// Where screens are drawn, for a key whose meaning depends on the layout.
    pub fn area(&self) -> Rect {
        footer::split(self.window.into())[0]
    }

    /// The session, if it is that of the match under way.
    pub fn friend(&self) -> Option<&Online> {
        let session_id = self.current.live.as_ref()?.online_info?.session_id;
        self.current
            .online
            .as_ref()
            .filter(|it| it.session_id() == session_id)
    }

    /// The match under way, if there is anything to go back to it for.
    pub fn continued(&self) -> Option<&LiveMatch> {
        let has_company = self.friend().is_some();
        self.current
            .live
            .as_ref()
            .filter(|live| live.can_go_on() || has_company)
    }

    /// Answers the last key with the message `key`.
    pub fn say(&mut self, key: &str, tone: Tone) {
        self.messages.say(self.look.label(key), tone);
    }

    /// Says that something was written, and what its format could not hold.
    pub fn say_written(&mut self, text: String, mut lines: Vec<String>) {
        lines.insert(0, text);
        self.messages.say(lines.join("\n"), Tone::Good);
    }

    pub fn alert(&mut self, trouble: &Trouble) {
        self.messages
            .alert(trouble.words(self.look.language), self.now);
    }

    pub fn go(&mut self, route: Route) {
        self.outbox.routes.push_back(route);
    }

    pub fn visit(&mut self, request: ScreenRequest) {
        self.go(Route::Visit(Box::new(request)));
    }

    /// Queues a job, for the caller to own.
    pub fn start(&mut self, job: Job) -> JobId {
        self.outbox.jobs_started += 1;
        let id = JobId(self.outbox.jobs_started);
        self.outbox.effects.push(Effect::Start(id, job));
        id
    }

    /// Changes the disk. The app owns the job, so it outlives the screen that asked.
    pub fn store(&mut self, write: DiskWrite) {
        let id = self.start(Job::Write(write));
        self.outbox.disk_writes.push(id);
    }

    /// Gives each study that is not saved another try.
    pub fn save_studies(&mut self) {
        self.outbox.studies.retain(|it| it.unsaved().is_some());
        let disk_writes: Vec<_> = self
            .outbox
            .studies
            .iter()
            .filter_map(StudyFile::saving)
            .collect();
        disk_writes.into_iter().for_each(|write| self.store(write));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.outbox
                .backlog
                .change_settings(before, self.settings.clone());
            self.catch_up();
        }
    }

    /// Makes one change to a journal, both here and on disk.
    pub fn record<T: Journal>(
        &mut self,
        ours: fn(&mut Journals) -> &mut T,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        change(ours(&mut self.journals));
        self.record_on_disk(change);
    }

    /// Changes a journal that is not among the [`Journals`], since few screens read it.
    pub fn record_on_disk<T: Journal>(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        self.outbox.backlog.change_journal(change);
        self.catch_up();
    }

    /// Writes the changes to the settings and the journals that the disk lacks.
    pub fn catch_up(&mut self) {
        self.store(DiskWrite::CatchUp(self.outbox.backlog.clone()));
    }
}
