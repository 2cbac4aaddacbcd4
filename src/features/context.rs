//! All that a screen can do to the rest of the program.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use wuziqi_engine::Engine;
use wuziqi_gomocup::Client;
use wuziqi_records::{Omission, Record, write_moves};
use wuziqi_rules::Game;

use super::effect::Thought;
use super::shared::{CurrentMatch, Journals};
use super::{Effect, Job, JobId, Lane, OpenReference, Route, Screen, ScreenRequest, Shared, mount};
use crate::locale::records;
use crate::model::{GameHistory, Network, Report, Settings};
use crate::storage::{DiskWrite, Journal, Storage, StudyFile, Trouble};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Item, Menu, Messages, TextField, TooLong};

/// A screen's own menu and jobs, and a view of what is shared that it can only read.
pub(crate) struct Context<'a, S: Screen> {
    shared: &'a mut Shared,
    pub menu: &'a mut Option<Menu<S::Action>>,
    jobs: &'a mut Vec<JobId>,
}

/// A screen that may change the match under way and the session with a friend.
pub(crate) trait ChangesMatch: Screen {}

/// A screen that may change the settings, and with them the look.
pub(crate) trait ChangesSettings: Screen {}

impl<S: Screen> Deref for Context<'_, S> {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        self.shared
    }
}

impl<S: ChangesMatch> Context<'_, S> {
    pub fn current_mut(&mut self) -> &mut CurrentMatch {
        &mut self.shared.current
    }

    pub fn reconnect(&mut self) {
        self.shared.current.reconnect(self.shared.now);
    }
}

impl<S: ChangesSettings> Context<'_, S> {
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.shared.change_settings(change);
    }

    pub fn set_reference(&mut self, reference: Option<OpenReference>) {
        self.shared.set_reference(reference);
    }

    pub fn choose_reference(&mut self, reference: OpenReference) {
        self.shared.choose_reference(reference);
    }

    pub fn network_mut(&mut self) -> &mut Network {
        &mut self.shared.network
    }

    pub fn set_look(&mut self, look: Look) {
        self.shared.look = look;
    }
}

/// Speaking to the player.
impl<S: Screen> Context<'_, S> {
    /// Answers the last key with the message `key`.
    pub fn say(&mut self, key: &str, tone: Tone) {
        self.shared.say(key, tone);
    }

    /// Answers the last key with `text`.
    pub fn say_text(&mut self, text: String, tone: Tone) {
        self.shared.messages.say(text, tone);
    }

    /// Says why the last key did nothing.
    pub fn refuse(&mut self, text: String) {
        self.shared.messages.refuse(text);
    }

    pub fn alert(&mut self, trouble: &Trouble) {
        self.shared.alert(trouble);
    }

    pub fn messages_mut(&mut self) -> &mut Messages {
        &mut self.shared.messages
    }

    /// Opens a menu, unless there is nothing to put in it.
    pub fn offer(&mut self, items: Vec<Item<S::Action>>) {
        *self.menu = (!items.is_empty()).then(|| Menu::new(items));
    }

    /// Asks the message `question` before doing `action`.
    pub fn confirm(&mut self, question: &str, action: S::Action, label: &str) {
        *self.menu = Some(Menu::confirming(self.look, question, action, label));
    }

    /// Puts pasted text into the field being typed in, and tells whether there is one.
    pub fn paste_into(&mut self, field: Option<&mut TextField>, text: &str) -> bool {
        let Some(field) = field else {
            return false;
        };
        let language = self.look.language;
        match field.insert(text) {
            Ok(()) => {}
            Err(TooLong::Cut(most)) => self.refuse(tr!(language, "paste-cut", most = most)),
            Err(TooLong::Refused(most)) => self.refuse(tr!(language, "paste-no-room", most = most)),
        }
        true
    }

    /// Puts the position on the clipboard as a move list.
    pub fn copy(&mut self, game: &Game) {
        let language = self.look.language;
        match write_moves(&Record::from_game(game)) {
            Ok(mut written) => {
                // These two are advice for the command line.
                written
                    .omissions
                    .retain(|it| !matches!(it, Omission::Size | Omission::Rule));
                let losses = written
                    .omissions
                    .iter()
                    .map(|&it| records::loss(language, it));
                self.copy_text(&written.content, "copied", losses.collect());
            }
            Err(error) => self.refuse(records::write_error(language, error)),
        }
    }

    /// Puts `text` on the clipboard, and says the message `key` and what the text could not hold.
    pub fn copy_text(&mut self, text: &str, key: &str, losses: Vec<String>) {
        self.shared.say_written(self.look.label(key), losses);
        self.copy_quietly(text.trim_end().to_owned());
    }

    pub fn copy_quietly(&mut self, text: String) {
        self.shared.outbox.effects.push(Effect::Copy(text));
    }
}

/// Changing screens, and what is stored.
impl<'a, S: Screen> Context<'a, S> {
    pub(super) fn new(
        shared: &'a mut Shared,
        menu: &'a mut Option<Menu<S::Action>>,
        jobs: &'a mut Vec<JobId>,
    ) -> Self {
        Self { shared, menu, jobs }
    }

    pub fn go(&mut self, route: Route) {
        self.shared.go(route);
    }

    /// Closes this screen, whose work is done. If it is one of a series, the next one opens.
    pub fn go_on(&mut self) {
        self.go(Route::Onward);
    }

    /// Opens a screen of another feature.
    pub fn visit(&mut self, request: ScreenRequest) {
        self.shared.visit(request);
    }

    /// Opens a screen of this feature.
    pub fn open(&mut self, screen: impl Screen) {
        self.go(Route::Open(mount(screen)));
    }

    /// Lends `draw` the program's one random generator, which `--seed` sets.
    pub fn with_rng<T>(&mut self, draw: impl FnOnce(&Shared, &mut ChaCha8Rng) -> T) -> T {
        // It is taken out for the while, since `draw` reads all the rest.
        let mut rng = std::mem::replace(&mut self.shared.rng, ChaCha8Rng::seed_from_u64(0));
        let drawn = draw(self.shared, &mut rng);
        self.shared.rng = rng;
        drawn
    }

    /// Makes one change to a journal, both here and on disk.
    pub fn record<T: Journal>(
        &mut self,
        ours: fn(&mut Journals) -> &mut T,
        change: impl Fn(&mut T) + Send + 'static,
    ) {
        self.shared.record(ours, change);
    }

    /// Takes the result of any exercise into the picture of the player and the schedule.
    pub fn report(&mut self, report: Report) {
        let (today, answered) = (self.today, report.answered);
        let is_news = |it: &_| self.journals.schedule.is_moved_by(it, answered);
        if let Some(exercise) = report.exercise.clone().filter(is_news) {
            self.record(
                |it| &mut it.schedule,
                move |it| it.tried(&exercise, answered, today),
            );
        }
        self.record(|it| &mut it.diary, move |it| it.add(&report, today));
    }

    /// Changes a journal that is read only by the screens that need it.
    pub fn record_on_disk<T: Journal>(&mut self, change: impl Fn(&mut T) + Send + 'static) {
        self.shared.record_on_disk(change);
    }

    /// Adds the results that another copy of the program has stored.
    pub fn take_in_results(&mut self, stored: GameHistory) {
        self.shared.journals.history.take_in(stored);
    }

    /// Changes the disk. The app owns the job, so it outlives the screen that asked.
    pub fn store(&mut self, write: DiskWrite) {
        self.shared.store(write);
    }

    pub fn save_study(&mut self, file: &StudyFile) {
        let studies = &mut self.shared.outbox.studies;
        studies.retain(|it| !it.is_same_as(file));
        studies.push(file.clone());
        self.shared.save_studies();
    }
}

/// Jobs on other threads.
impl<S: Screen> Context<'_, S> {
    /// Frees what analysis has taken: its table, and its outside engine. `reply` comes back once
    /// every analysis that was asked for has ended.
    pub fn release_analysis(&mut self, reply: S::Reply) {
        self.own(Job::Release(Box::new(reply)));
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
        let id = self.shared.start(job);
        self.jobs.push(id);
        id
    }

    /// Stops one of this screen's jobs, and drops whatever it still sends.
    pub fn stop(&mut self, job: JobId) {
        let stopped = self.jobs.extract_if(.., |it| *it == job);
        self.shared.outbox.effects.extend(stopped.map(Effect::Stop));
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
