//! What every screen shares, and the ways in which a screen can ask for things.

use std::collections::VecDeque;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use jiff::civil::Date;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use ratatui::layout::{Rect, Size};
use wuziqi_engine::Engine;
use wuziqi_gomocup::Client;
use wuziqi_records::{Omission, Record, export_moves};
use wuziqi_rules::Game;

use super::effect::Thought;
use super::{Effect, Job, JobId, Lane, Place, Route, Screen, mount};
use crate::locale::records;
use crate::model::{Career, Course, LiveMatch, Mistakes, Network, Online, Progress, Settings};
use crate::storage::{Backlog, Errand, Journal, Storage, StudyFile, Trouble};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Item, Menu, Messages, TextField, TooLong, footer};

pub(crate) struct Shared {
    pub settings: Settings,
    pub course: Course,
    pub puzzles: Progress,
    pub mistakes: Mistakes,
    pub career: Career,
    pub look: Look,
    pub window: Size,
    /// Time since launch.
    pub now: Duration,
    pub today: Date,
    pub messages: Messages,
    /// The match under way, which outlives its screen.
    pub live: Option<LiveMatch>,
    /// Whether its last save failed.
    pub unsaved: bool,
    /// The studies that the disk may not have as they stand. They outlive their screens.
    pub studies: Vec<StudyFile>,
    /// The session with a friend, which outlives its screens too.
    pub online: Option<Online>,
    /// Why the match under way, an online one, has no session.
    pub offline: Option<String>,
    pub network: Network,
    pub rng: ChaCha8Rng,
    /// What has been asked for, until the app takes it.
    pub effects: Vec<Effect>,
    pub routes: VecDeque<Route>,
    /// The changes to the disk that are not yet done.
    pub errands: Vec<JobId>,
    backlog: Backlog,
    jobs_started: u64,
}

impl Shared {
    pub fn new(settings: Settings, look: Look, seed: u64) -> Self {
        Self {
            settings,
            course: Course::default(),
            puzzles: Progress::default(),
            mistakes: Mistakes::default(),
            career: Career::default(),
            look,
            window: Size::ZERO,
            now: Duration::ZERO,
            today: Date::ZERO,
            messages: Messages::default(),
            live: None,
            unsaved: false,
            studies: Vec::new(),
            online: None,
            offline: None,
            network: Network::default(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            effects: Vec::new(),
            routes: VecDeque::new(),
            errands: Vec::new(),
            backlog: Backlog::default(),
            jobs_started: 0,
        }
    }

    /// Where screens are drawn, for a key whose meaning depends on the layout.
    pub fn area(&self) -> Rect {
        footer::split(self.window.into())[0]
    }

    /// The session, if it is that of the match under way.
    pub fn friend(&self) -> Option<&Online> {
        let chair = self.live.as_ref()?.meeting?.chair;
        self.online.as_ref().filter(|it| it.chair() == chair)
    }

    /// Tries again, after the session has ended or could not be taken up.
    pub fn reconnect(&mut self) {
        self.offline = None;
        if let Some(online) = &mut self.online {
            online.session.retry(self.now);
        }
    }

    /// The match under way, if there is anything to go back to it for.
    pub fn continued(&self) -> Option<&LiveMatch> {
        let has_company = self.friend().is_some();
        self.live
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
        self.routes.push_back(route);
    }

    pub fn visit(&mut self, place: Place) {
        self.go(Route::Visit(Box::new(place)));
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.go(Route::Open(mount(screen)));
    }

    /// Queues a job, for the caller to own.
    pub fn start(&mut self, job: Job) -> JobId {
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        self.effects.push(Effect::Start(id, job));
        id
    }

    /// Changes the disk. The app owns the job, so it outlives the screen that asked.
    pub fn store(&mut self, errand: Errand) {
        let id = self.start(Job::Write(errand));
        self.errands.push(id);
    }

    pub fn save_study(&mut self, file: &StudyFile) {
        self.studies.retain(|it| !it.is_same_as(file));
        self.studies.push(file.clone());
        self.save_studies();
    }

    /// Gives each study that is not saved another try.
    pub fn save_studies(&mut self) {
        self.studies.retain(|it| it.unsaved().is_some());
        let errands: Vec<_> = self.studies.iter().filter_map(StudyFile::saving).collect();
        errands.into_iter().for_each(|errand| self.store(errand));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.backlog.change_settings(before, self.settings.clone());
            self.catch_up();
        }
    }

    /// Makes one change to a journal, both here and on disk.
    pub fn record<T: Journal>(
        &mut self,
        ours: fn(&mut Self) -> &mut T,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        change(ours(self));
        self.backlog.change_journal(change);
        self.catch_up();
    }

    /// Writes the changes to the settings and the journals that the disk lacks.
    pub fn catch_up(&mut self) {
        self.store(Errand::CatchUp(self.backlog.clone()));
    }

    /// Puts pasted text into the field being typed in, and tells whether there is one.
    pub fn paste_into(&mut self, field: Option<&mut TextField>, text: &str) -> bool {
        let Some(field) = field else {
            return false;
        };
        let language = self.look.language;
        match field.insert(text) {
            Ok(()) => {}
            Err(TooLong::Cut(most)) => {
                self.messages
                    .refuse(tr!(language, "paste-cut", most = most))
            }
            Err(TooLong::Refused(most)) => {
                self.messages
                    .refuse(tr!(language, "paste-no-room", most = most))
            }
        }
        true
    }

    /// Puts the position on the clipboard as a move list.
    pub fn copy(&mut self, game: &Game) {
        let language = self.look.language;
        match export_moves(&Record::from_game(game)) {
            Ok(mut written) => {
                // These two are advice for the command line.
                written
                    .omissions
                    .retain(|it| !matches!(it, Omission::Size | Omission::Rule));
                let losses = written
                    .omissions
                    .iter()
                    .map(|&it| records::loss(language, it));
                self.say_written(tr!(language, "copied"), losses.collect());
                self.effects
                    .push(Effect::Copy(written.content.trim_end().to_owned()));
            }
            Err(error) => self.messages.refuse(records::write_error(language, error)),
        }
    }
}

/// What is shared, with the menu and the jobs of one screen.
pub(crate) struct Context<'a, S: Screen> {
    pub shared: &'a mut Shared,
    pub menu: &'a mut Option<Menu<S::Action>>,
    pub(super) jobs: &'a mut Vec<JobId>,
}

impl<S: Screen> Deref for Context<'_, S> {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        self.shared
    }
}

impl<S: Screen> DerefMut for Context<'_, S> {
    fn deref_mut(&mut self) -> &mut Shared {
        self.shared
    }
}

impl<S: Screen> Context<'_, S> {
    /// Opens a menu, unless there is nothing to put in it.
    pub fn offer(&mut self, items: Vec<Item<S::Action>>) {
        *self.menu = (!items.is_empty()).then(|| Menu::new(items));
    }

    /// Asks the message `question` before doing `action`.
    pub fn confirm(&mut self, question: &str, action: S::Action, label: &str) {
        *self.menu = Some(Menu::confirming(self.look, question, action, label));
    }

    /// Has an engine do `work` on another thread. What it tells on the way, and then what it
    /// returns, come back as replies.
    pub fn think(
        &mut self,
        lane: Lane,
        work: impl FnOnce(&mut Engine, &AtomicBool, &mut dyn FnMut(S::Reply)) -> S::Reply
        + Send
        + 'static,
    ) -> JobId {
        self.own(Job::Think(lane, thought(work)))
    }

    /// Like [`Self::think`], but with the outside engine at `path`.
    pub fn consult(
        &mut self,
        path: PathBuf,
        work: impl FnOnce(&mut Client, &AtomicBool, &mut dyn FnMut(S::Reply)) -> S::Reply
        + Send
        + 'static,
    ) -> JobId {
        self.own(Job::Consult(path, thought(work)))
    }

    /// Reads from the disk on another thread, after any changes asked for so far. Quitting does
    /// not wait for it, so it may write only what can be worked out again.
    pub fn read(&mut self, work: impl FnOnce(&Storage) -> S::Reply + Send + 'static) -> JobId {
        self.own(Job::Read(Box::new(|storage| Box::new(work(storage)))))
    }

    fn own(&mut self, job: Job) -> JobId {
        let id = self.start(job);
        self.jobs.push(id);
        id
    }

    /// Stops one of this screen's jobs, and drops whatever it still sends.
    pub fn stop(&mut self, job: JobId) {
        let stopped = self.jobs.extract_if(.., |it| *it == job);
        self.shared.effects.extend(stopped.map(Effect::Stop));
    }

    /// Stops this screen's jobs, and drops whatever they still send.
    pub fn cancel(&mut self) {
        while let Some(&job) = self.jobs.first() {
            self.stop(job);
        }
    }
}

/// `work` with the type of its replies out of sight.
fn thought<T, R: Send + 'static>(
    work: impl FnOnce(&mut T, &AtomicBool, &mut dyn FnMut(R)) -> R + Send + 'static,
) -> Box<Thought<T>> {
    Box::new(|thinker, stop, tell| {
        Box::new(work(thinker, stop, &mut |reply| tell(Box::new(reply))))
    })
}
