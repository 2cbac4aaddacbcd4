//! Which feature is on top, and where an event goes. Nothing here reads or writes anything: time
//! arrives with each event, and work leaves as an [`Effect`].

mod autosave;
mod history;
mod link;
mod meeting;
mod navigation;
mod pondering;
mod write_outcomes;

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;
use wuziqi_positions::Store;
use wuziqi_records::{Contents, ReadOptions};
use wuziqi_remote::{Invitation, InvitationError};
use wuziqi_rules::{Game, Side};

use self::autosave::Autosave;
use self::history::HistoryKeeper;
use self::link::LinkKeeper;
use self::meeting::Consent;
use self::pondering::Pondering;
pub(crate) use self::write_outcomes::Leftovers;
use crate::features::{
    Answer, DrillRequest, Effect, Job, JobId, Layer, Material, OpenReference, Route, ScreenRequest,
    Shared, books, online, practice,
};
use crate::locale::records;
use crate::model::{Choices, GameKind, Instruction, LiveMatch, Player, Settings};
use crate::storage::Kept;
use crate::tr;
use crate::ui::look::Look;
use crate::ui::pixels::CellSize;
use crate::ui::{Canvas, Frame, Key, Pointer, page};

/// In bytes. A paste is read between two frames, so a larger record must come as a file.
pub(crate) const LONGEST_PASTE: usize = 16 << 20;

pub(crate) enum Event {
    Launch(Box<Kept>, Launch),
    Key(Key),
    Pointer(Pointer),
    Paste(String),
    Resized(Size),
    NewDay(Date),
    /// The terminal shows pictures in cells of this size, or none.
    Pixels(Option<CellSize>),
    Tick,
    Reply {
        job: JobId,
        answer: Answer,
        is_last: bool,
    },
    /// News from the link with this number.
    Link(u64, wuziqi_remote::Event),
    /// A signal, or the end of the terminal.
    Terminate,
}

/// Where the command line asks to begin.
pub(crate) enum Launch {
    Start,
    Game {
        kind: GameKind,
        choices: Choices,
        players: [Player; 2],
    },
    Host {
        kind: GameKind,
        choices: Choices,
        invite_file: Option<PathBuf>,
    },
    Join(Invitation),
    File(PathBuf, ReadOptions),
    /// What was read from a stream.
    Contents(Box<Contents>),
    Drill(Material, Side),
    Learn,
    Puzzles,
    Book(Material),
}

pub(crate) struct App {
    pub shared: Shared,
    /// The open screens, the start screen first.
    stack: Vec<Box<dyn Layer>>,
    /// The match's screen, while it is not in the stack.
    parked: Option<Box<dyn Layer>>,
    /// The job of the program that is thinking in the match.
    turn: Option<JobId>,
    pondering: Pondering,
    autosave: Autosave,
    /// Whether a change to the settings or a journal could not be written, and when to try again.
    is_behind: bool,
    catch_up_at: Option<Duration>,
    history: HistoryKeeper,
    link: LinkKeeper,
    /// What is still to be told, once the player has quit.
    leftovers: Option<Leftovers>,
}

impl App {
    pub fn new(settings: Settings, positions: Store, look: Look, seed: u64) -> Self {
        let shared = Shared::new(settings, positions, look, seed);
        Self {
            stack: vec![navigation::start(&shared)],
            shared,
            parked: None,
            turn: None,
            pondering: Pondering::default(),
            autosave: Autosave::default(),
            is_behind: false,
            catch_up_at: None,
            history: HistoryKeeper::default(),
            link: LinkKeeper::default(),
            leftovers: None,
        }
    }

    /// Handles one event at the time `now`, and returns the work that follows from it.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.shared.now = now;
        if let Some(live) = &mut self.shared.current.live {
            live.tick(now);
        }
        self.settle();
        match event {
            Event::Reply {
                job,
                answer,
                is_last,
            } => self.reply(job, answer, is_last),
            _ if self.has_quit() => {}
            Event::Launch(kept, launch) => self.launch(*kept, launch),
            Event::Key(key) => {
                self.pondering.interrupt(&mut self.shared);
                self.shared.messages.dismiss(now);
                self.on_top(|top, shared| top.press(key, shared));
            }
            Event::Pointer(pointer) => {
                if !matches!(pointer, Pointer::Hover(_)) {
                    self.pondering.interrupt(&mut self.shared);
                    self.shared.messages.dismiss(now);
                }
                self.on_top(|top, shared| top.point(pointer, shared));
            }
            Event::Paste(text) => self.paste(&text),
            Event::Resized(window) => self.shared.window = window,
            Event::NewDay(today) => self.shared.today = today,
            Event::Pixels(cell) => self.shared.look.pixels = cell,
            Event::Link(number, event) => self.hear(number, event),
            Event::Tick => {}
            Event::Terminate => self.shared.outbox.effects.push(Effect::Quit),
        }
        while let Some(route) = self.shared.outbox.routes.pop_front() {
            self.follow(self.ask_first(route));
        }
        if self
            .shared
            .outbox
            .effects
            .iter()
            .any(|it| matches!(it, Effect::Quit))
        {
            self.quit();
        }
        self.settle();
        (self.pondering).follow(self.is_match_on_screen(), &mut self.shared);
        std::mem::take(&mut self.shared.outbox.effects)
    }

    /// When a [`Event::Tick`] is next wanted. With nothing moving, never.
    pub fn wake_at(&self) -> Option<Duration> {
        let live = self
            .shared
            .current
            .live
            .as_ref()
            .and_then(|live| live.wake_at());
        let top = self.stack.last().and_then(|top| top.wake_at(&self.shared));
        let link = self
            .shared
            .current
            .online
            .as_ref()
            .and_then(|it| it.session.wake_at());
        [live, top, link, self.catch_up_at, self.pondering.wake_at()]
            .into_iter()
            .flatten()
            .min()
    }

    pub fn draw(&self, frame: &mut Frame) {
        let mut canvas = Canvas::new(frame, self.shared.window, self.shared.look);
        if let Some(top) = self.stack.last().filter(|_| page::has_room(&mut canvas)) {
            top.draw(&mut canvas, &self.shared);
            let below = self.stack.iter().nth_back(1);
            if let Some(place) = below.and_then(|it| it.place_in_series(&self.shared)) {
                place.draw(&mut canvas);
            }
            if !top.shows_match() {
                online::draw_badge(&mut canvas, &self.shared);
            }
        }
        canvas.finish();
    }

    /// After this, only the disk is still listened to.
    pub fn has_quit(&self) -> bool {
        self.leftovers.is_some()
    }

    fn on_top<T: Default>(&mut self, work: impl FnOnce(&mut dyn Layer, &mut Shared) -> T) -> T {
        let top = self.stack.last_mut();
        top.map(|top| work(top.as_mut(), &mut self.shared))
            .unwrap_or_default()
    }

    fn reply(&mut self, job: JobId, answer: Answer, is_last: bool) {
        if is_last {
            self.pondering.job_ended(job);
        }
        let shared = &mut self.shared;
        let mut screens = self.stack.iter_mut().chain(&mut self.parked);
        if let Some(owner) = screens.find(|screen| screen.owns(job)) {
            owner.reply(job, answer, is_last, shared);
        } else if self.turn == Some(job) {
            self.turn.take_if(|_| is_last);
            if let (Some(live), Ok(reply)) = (&mut shared.current.live, answer.downcast()) {
                live.program_replied(*reply);
            }
        } else if self.link.reading == Some(job) {
            self.found(answer);
        } else if self.history.owns(job) {
            // What is left undone at quitting is taken up at the next launch.
            if self.leftovers.is_none() {
                self.history.reply(job, answer, shared);
            }
        } else if let Ok(stored) = answer.downcast() {
            shared.outbox.disk_writes.retain(|&it| it != job);
            self.stored(*stored);
        }
    }

    /// Passes on whatever has happened to the match: to the program in it, the disk and the screens.
    fn settle(&mut self) {
        self.keep_link();
        let on_screen = self.is_match_on_screen();
        let mut instructions = Vec::new();
        if let Some(live) = &mut self.shared.current.live {
            live.set_on_screen(on_screen);
            instructions = live.take_instructions();
        }
        for instruction in instructions {
            match instruction {
                Instruction::Ask(request) => {
                    let job = Job::Turn(request, self.shared.settings.allowance());
                    self.turn = Some(self.shared.start(job));
                }
                Instruction::Hurry => self
                    .shared
                    .outbox
                    .effects
                    .extend(self.turn.map(Effect::Stop)),
                Instruction::Cancel => self.cancel_turn(),
            }
        }
        self.history.follow(on_screen, &mut self.shared);
        self.save();
        for screen in self.stack.iter_mut().chain(&mut self.parked) {
            screen.follow(&mut self.shared);
        }
    }

    fn is_match_on_screen(&self) -> bool {
        !self.has_quit() && self.stack.last().is_some_and(|top| top.shows_match())
    }

    fn cancel_turn(&mut self) {
        self.shared
            .outbox
            .effects
            .extend(self.turn.take().map(Effect::Stop));
    }

    fn quit(&mut self) {
        self.leftovers.get_or_insert_default();
        self.close_down_to(0);
        self.forget_match_screen();
        self.cancel_turn();
        self.hang_up();
        self.shared.save_studies();
        self.autosave.retry();
        if self.is_behind {
            self.shared.catch_up();
        }
    }

    fn paste(&mut self, text: &str) {
        self.shared.messages.dismiss(self.shared.now);
        let language = self.shared.look.language;
        if text.len() > LONGEST_PASTE {
            let text = tr!(language, "paste-too-long", megabytes = LONGEST_PASTE >> 20);
            return self.shared.messages.refuse(text);
        }
        if self.on_top(|top, shared| top.paste(text, shared)) {
            return;
        }
        let no_invitation = match text.parse() {
            Ok(invitation) => return self.join(invitation, Consent::NotAsked),
            Err(error) => error,
        };
        match wuziqi_records::read_contents(text.as_bytes(), &ReadOptions::default()) {
            Ok(opened) => self.open_pasted(text, opened),
            Err(_) if no_invitation != InvitationError::Absent => {
                let text = self.shared.look.words().bad_invitation(no_invitation);
                self.shared.messages.refuse(text);
            }
            Err(error) => {
                let cause = records::read_error(language, &error);
                self.shared
                    .messages
                    .refuse(tr!(language, "paste-failed", cause = cause));
            }
        }
    }

    /// A library or collection that is on show stays open under a game, as its reference.
    fn open_pasted(&mut self, text: &str, opened: Contents) {
        let is_game = matches!(opened, Contents::Game(_));
        let mut screens = self.stack.iter().enumerate().rev().filter(|_| is_game);
        match screens.find_map(|(place, it)| Some((place, it.reference()?))) {
            Some((place, reference)) => {
                self.close_down_to(place + 1);
                self.shared.choose_reference(reference);
            }
            None => {
                // Pasting again and again must not pile screens up.
                let in_match = self.stack.get(1).is_some_and(|it| it.shows_match());
                self.close_down_to(1 + usize::from(in_match));
            }
        }
        let opened = OpenReference::read_alike(text, opened, self.shared.reference_rules());
        self.shared.visit(ScreenRequest::Contents(Box::new(opened)));
    }

    fn launch(&mut self, kept: Kept, launch: Launch) {
        self.take_up(kept);
        self.stack = vec![navigation::start(&self.shared)];
        let route = match launch {
            Launch::Start => return,
            Launch::Game {
                kind,
                choices,
                players,
            } => {
                let position = Game::new(choices.rules(kind));
                let Shared { settings, rng, .. } = &mut self.shared;
                let live = LiveMatch::begin(&choices, players, &position, settings, rng);
                Route::Begin(Box::new(live), None)
            }
            Launch::Host {
                kind,
                choices,
                invite_file,
            } => return self.host(kind, &choices, invite_file),
            Launch::Join(invitation) => return self.join(invitation, Consent::Given),
            Launch::File(path, options) => {
                Route::Visit(Box::new(ScreenRequest::File(path, options)))
            }
            Launch::Contents(contents) => Route::Visit(Box::new(ScreenRequest::Contents(contents))),
            Launch::Drill(material, side) => {
                let request = DrillRequest::new(material, side, self.shared.look);
                Route::Visit(Box::new(ScreenRequest::Drill(Box::new(request))))
            }
            Launch::Book(material) => Route::Open(books::open(material)),
            Launch::Learn => (navigation::LEARN.open)(&self.shared),
            Launch::Puzzles => (practice::START_ENTRY.open)(&self.shared),
        };
        self.shared.go(route);
    }
}
