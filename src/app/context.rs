//! What every screen shares, and the ways in which a screen can ask for things.

use std::cell::Cell;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use wuziqi_records::{Record, write_moves};
use wuziqi_rules::Game;

use super::{Action, Effect, Job, JobId, Play, Progress, Screen, Settings};
use crate::locale::records;
use crate::tr;
use crate::ui::look::{Look, Tone};

/// The answer to the last key, shown until the next.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub text: String,
    pub tone: Tone,
}

/// A list of actions that floats over the screen.
#[derive(Clone, Debug)]
pub(crate) struct Menu {
    pub question: Option<String>,
    pub items: Vec<(Action, String)>,
    pub selected: usize,
}

/// An action and the key of its label.
pub(crate) type Item = (Action, &'static str);

/// The items whose condition holds.
pub(super) fn available(items: impl IntoIterator<Item = (bool, Item)>) -> Vec<Item> {
    items
        .into_iter()
        .filter_map(|(holds, item)| holds.then_some(item))
        .collect()
}

/// A change of screen.
pub(super) enum Route {
    Open(Screen),
    Replace(Screen),
    Back,
    /// Makes this the game under way.
    Begin(Box<Play>),
    /// Returns to the game under way, and does something there.
    Continue(Option<Action>),
}

pub(crate) struct Context {
    pub settings: Settings,
    pub puzzles: Progress,
    pub look: Look,
    /// Time since launch.
    pub now: Duration,
    pub notice: Option<Notice>,
    pub menu: Option<Menu>,
    /// Whether the stones last drawn were large enough to carry numbers.
    pub roomy: Cell<bool>,
    pub(super) rng: ChaCha8Rng,
    pub(super) effects: Vec<Effect>,
    pub(super) route: Option<Route>,
    /// The only job whose replies still count.
    pub(super) job: Option<JobId>,
    pub(super) jobs_started: u64,
}

impl Context {
    pub(super) fn say(&mut self, text: String, tone: Tone) {
        self.notice = Some(Notice { text, tone });
    }

    pub(super) fn refuse(&mut self, text: String) {
        self.say(text, Tone::Bad);
    }

    pub(super) fn go(&mut self, route: Route) {
        self.route = Some(route);
    }

    /// Opens a menu.
    pub(super) fn offer(&mut self, items: impl IntoIterator<Item = Item>) {
        let items = items
            .into_iter()
            .map(|(action, key)| (action, self.look.label(key)));
        self.menu = Some(Menu {
            question: None,
            items: items.collect(),
            selected: 0,
        });
    }

    /// Asks before doing `action`. The harmless answer comes first.
    pub(super) fn confirm(&mut self, question: String, action: Action, label: &'static str) {
        self.offer([(Action::Cancel, "item-cancel"), (action, label)]);
        if let Some(menu) = &mut self.menu {
            menu.question = Some(question);
        }
    }

    /// Gives the worker a job, in place of any that it has.
    pub(super) fn start(&mut self, job: Job) {
        self.jobs_started += 1;
        let id = JobId(self.jobs_started);
        self.job = Some(id);
        self.effects.push(Effect::Start(id, Box::new(job)));
    }

    /// Stops the job, and takes what it has found so far.
    pub(super) fn hurry(&mut self) {
        self.effects.push(Effect::Stop);
    }

    /// Stops the job, and drops whatever it still sends.
    pub(super) fn cancel(&mut self) {
        if self.job.take().is_some() {
            self.hurry();
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.effects.push(Effect::SaveSettings(Box::new([
                before,
                self.settings.clone(),
            ])));
        }
    }

    /// Puts the position on the clipboard as a move list.
    pub(super) fn copy(&mut self, game: &Game) {
        let language = self.look.language;
        match write_moves(&Record::from_game(game)) {
            Ok(written) => {
                let losses = written
                    .losses
                    .iter()
                    .map(|&loss| records::loss(language, loss));
                let lines: Vec<_> = [tr!(language, "copied")]
                    .into_iter()
                    .chain(losses)
                    .collect();
                self.say(lines.join("\n"), Tone::Good);
                self.effects
                    .push(Effect::Copy(written.text.trim_end().to_owned()));
            }
            Err(error) => self.refuse(records::write_error(language, error)),
        }
    }
}
