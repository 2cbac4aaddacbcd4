//! The program's state, and how events change it. Nothing here reads or writes anything:
//! time arrives with each event, and work leaves as an [`Effect`].

mod action;
mod analysis;
mod context;
mod cursor;
mod games;
mod keys;
mod line;
mod messages;
mod options;
mod play;
mod practice;
mod puzzles;
mod reader;
mod replay;
mod set_up;
mod start;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use wuziqi_records::Options as ReadOptions;

pub(crate) use self::{
    action::*, analysis::*, context::*, cursor::*, games::*, keys::*, line::*, messages::*,
    options::*, play::*, practice::*, puzzles::*, reader::*, replay::*, set_up::*, start::*,
};
use crate::locale::records;
pub(crate) use crate::model::*;
pub(crate) use crate::storage::{Entry, Slot, Trouble};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Pointer, Spot};
pub(crate) use wuziqi_rules::Seat;

/// How long an alert stays, however fast the keys come.
const ALERT_TIME: Duration = Duration::from_secs(3);

/// What a screen does with events. Only the screen on top gets any.
trait Controller {
    fn mode(&self) -> Mode;

    fn act(&mut self, action: Action, cx: &mut Context);

    /// Sees a key before it is taken to mean `bound`, and returns what it is to mean.
    fn intercept(&mut self, _key: Key, bound: Option<Action>, _cx: &mut Context) -> Option<Action> {
        bound
    }

    /// Tells whether the screen had a use for pasted text.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    /// The screen has come to the top.
    fn enter(&mut self, _cx: &mut Context) {}

    /// The screen is covered or closed, and its job cancelled.
    fn leave(&mut self, _cx: &mut Context) {}

    fn reply(&mut self, _reply: Reply, _cx: &mut Context) {}

    /// Time has passed. This comes before every event.
    fn tick(&mut self, _cx: &mut Context) {}

    /// When the screen next changes by itself.
    fn wake_at(&self, _now: Duration) -> Option<Duration> {
        None
    }
}

pub(crate) enum Screen {
    SetUp(SetUp),
    /// The game under way, which outlives its screen.
    Play,
    Games(Games),
    Replay(Box<Replay>),
    Line(Line),
    Analysis(Analysis),
    Practice(Box<Practice>),
    Puzzles(Puzzles),
    Options(Options),
    Reader(Reader),
}

/// Where the command line asks to begin.
pub(crate) enum Launch {
    Start,
    Game {
        kind: GameKind,
        choices: Choices,
        players: [Player; 2],
    },
    Replay(Box<Replay>),
    Puzzles,
}

pub(crate) struct App {
    pub cx: Context,
    pub start: Start,
    /// The screens above the start screen.
    pub stack: Vec<Screen>,
    pub play: Option<Play>,
    /// Trouble with a file, and when it was reported.
    pub alert: Option<(String, Duration)>,
    /// Whether the last autosave failed.
    pub unsaved: bool,
}

impl App {
    pub fn new(settings: Settings, look: Look, seed: u64) -> Self {
        let cx = Context {
            settings,
            puzzles: Progress::default(),
            look,
            now: Duration::ZERO,
            notice: None,
            menu: None,
            roomy: false.into(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            effects: Vec::new(),
            route: None,
            job: None,
            jobs_started: 0,
        };
        Self {
            cx,
            start: Start::default(),
            stack: Vec::new(),
            play: None,
            alert: None,
            unsaved: false,
        }
    }

    /// Handles one event at the time `now`, and returns the work that follows from it.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Effect> {
        self.cx.now = now;
        let (top, cx) = self.top();
        top.tick(cx);
        match event {
            Event::Launch(launch) => self.launch(launch),
            Event::Key(key) => self.press(key),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Paste(text) => self.paste(&text),
            Event::Reply(id, reply) if self.cx.job == Some(id) => {
                let (top, cx) = self.top();
                top.reply(reply, cx);
            }
            Event::Stored(stored) => self.stored(stored),
            Event::Terminate => self.act(Action::Quit),
            Event::Reply(..) | Event::Tick => {}
        }
        while let Some(route) = self.cx.route.take() {
            self.follow(route);
        }
        let save = self.play.as_mut().and_then(Play::take_save);
        self.cx.effects.drain(..).chain(save).collect()
    }

    /// When a [`Event::Tick`] is next wanted. With nothing moving on screen, never.
    pub fn wake_at(&mut self) -> Option<Duration> {
        let (top, cx) = self.top();
        top.wake_at(cx.now)
    }

    /// What the keys mean at the moment.
    pub fn mode(&mut self) -> Mode {
        let (top, cx) = self.top();
        if cx.menu.is_some() {
            Mode::List
        } else {
            top.mode()
        }
    }

    fn top(&mut self) -> (&mut dyn Controller, &mut Context) {
        let top: &mut dyn Controller = match (self.stack.last_mut(), &mut self.play) {
            (Some(Screen::Play), Some(play)) => play,
            (None | Some(Screen::Play), _) => &mut self.start,
            (Some(Screen::SetUp(screen)), _) => screen,
            (Some(Screen::Games(screen)), _) => screen,
            (Some(Screen::Replay(screen)), _) => screen.as_mut(),
            (Some(Screen::Line(screen)), _) => screen,
            (Some(Screen::Analysis(screen)), _) => screen,
            (Some(Screen::Practice(screen)), _) => screen.as_mut(),
            (Some(Screen::Puzzles(screen)), _) => screen,
            (Some(Screen::Options(screen)), _) => screen,
            (Some(Screen::Reader(screen)), _) => screen,
        };
        (top, &mut self.cx)
    }

    fn launch(&mut self, launch: Launch) {
        match launch {
            Launch::Start => self.start.refresh(self.play.as_ref()),
            Launch::Game {
                kind,
                choices,
                players,
            } => {
                let position = wuziqi_rules::Game::new(choices.rules(kind));
                let play = Play::begin(&choices, players, &position, &mut self.cx);
                self.cx.go(Route::Begin(Box::new(play)));
            }
            Launch::Replay(replay) => self.cx.go(Route::Open(Screen::Replay(replay))),
            Launch::Puzzles => Practice::open_next_puzzle(&mut self.cx, Route::Open),
        }
    }

    fn dismiss(&mut self) {
        self.cx.notice = None;
        self.alert
            .take_if(|(_, since)| self.cx.now >= *since + ALERT_TIME);
    }

    fn press(&mut self, key: Key) {
        self.dismiss();
        let (top, cx) = self.top();
        let action = match cx.menu {
            Some(_) => Mode::List.action(key),
            None => top.intercept(key, top.mode().action(key), cx),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn point(&mut self, pointer: Pointer) {
        let action = match pointer {
            Pointer::Click(Spot::Key(key)) => return self.press(key),
            Pointer::Hover(Spot::Row(row)) => return self.act(Action::Select(row)),
            Pointer::Hover(Spot::Point(point)) => return self.act(Action::PointAt(point)),
            Pointer::Hover(_) => return,
            Pointer::Click(Spot::Row(row)) => Action::Pick(row),
            Pointer::Click(Spot::RowBack(row)) => Action::Adjust(row, Heading::Left),
            Pointer::Click(Spot::Point(point)) => Action::PlaceAt(point),
            Pointer::Click(Spot::Move(number)) => Action::GoTo(number),
            Pointer::Click(Spot::Backdrop) => Action::Cancel,
            Pointer::Wheel(way) => Action::Wheel(way),
            Pointer::RightClick => Action::Menu,
        };
        self.dismiss();
        self.act(action);
    }

    fn act(&mut self, action: Action) {
        let (top, cx) = self.top();
        match (action, &mut cx.menu) {
            (Action::Quit, _) => {
                top.leave(cx);
                cx.effects.push(Effect::Quit);
            }
            (Action::Suspend, _) => cx.effects.push(Effect::Suspend),
            (Action::Redraw, _) => cx.effects.push(Effect::Redraw),
            (Action::Back | Action::Menu | Action::Cancel, Some(_)) => cx.menu = None,
            (_, Some(menu)) => {
                let actions: Vec<_> = menu.items.iter().map(|item| item.0).collect();
                if let Some(chosen) = action.choose(&mut menu.selected, &actions) {
                    cx.menu = None;
                    self.act(chosen);
                }
            }
            (Action::Help, None) if top.mode() != Mode::Help => {
                cx.go(Route::Open(Screen::Reader(Reader::new(Reading::Help(
                    top.mode(),
                )))));
            }
            (Action::Back | Action::Help, None) => cx.go(Route::Back),
            (_, None) => top.act(action, cx),
        }
    }

    fn follow(&mut self, route: Route) {
        let (top, cx) = self.top();
        top.leave(cx);
        cx.cancel();
        cx.menu = None;
        let mut then = None;
        match route {
            Route::Open(screen) => self.stack.push(screen),
            Route::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Route::Back => match self.stack.pop() {
                Some(Screen::Play) => self.start.point_at_game(),
                Some(_) => {}
                None => self.cx.effects.push(Effect::Quit),
            },
            Route::Begin(mut play) => {
                if let Some(earlier) = self.play.take() {
                    play.succeed(&earlier);
                }
                self.play = Some(*play);
                self.stack = vec![Screen::Play];
            }
            Route::Continue(action) => {
                self.stack = vec![Screen::Play];
                then = action;
            }
        }
        self.start.refresh(self.play.as_ref());
        let (top, cx) = self.top();
        top.enter(cx);
        if let Some(action) = then {
            self.act(action);
        }
    }

    fn paste(&mut self, text: &str) {
        self.dismiss();
        let (top, cx) = self.top();
        cx.menu = None;
        if top.paste(text) {
            return;
        }
        let language = cx.look.language;
        match wuziqi_records::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(opened) => {
                let replay = Box::new(Replay::opened(opened, None));
                // Pasting again and again must not pile screens up.
                self.stack.truncate(usize::from(matches!(
                    self.stack.first(),
                    Some(Screen::Play)
                )));
                self.cx.go(Route::Open(Screen::Replay(replay)));
            }
            Err(error) => cx.refuse(tr!(
                language,
                "paste-failed",
                cause = records::read_error(language, &error)
            )),
        }
    }

    fn stored(&mut self, stored: Stored) {
        match stored {
            Stored::Saved(Ok(slot)) => {
                self.unsaved = false;
                if let Some(play) = &mut self.play {
                    play.slot = Some(slot);
                }
            }
            Stored::Saved(Err(_)) if self.unsaved => {}
            Stored::Saved(Err(trouble)) => {
                self.unsaved = true;
                self.stored(Stored::Trouble(trouble));
            }
            Stored::Trouble(trouble) => {
                let text = trouble.words(self.cx.look.language);
                let earlier = self
                    .alert
                    .take()
                    .map(|(earlier, _)| earlier)
                    .filter(|it| *it != text);
                self.alert = Some((
                    earlier.map_or(text.clone(), |it| format!("{it}\n{text}")),
                    self.cx.now,
                ));
            }
            Stored::Latest(session, slot) => {
                self.play = Some(Play::resumed(*session, slot));
                self.start.point_at_game();
            }
            Stored::Progress(progress) => self.cx.puzzles = progress,
            Stored::Listed(entries) => {
                if let Some(Screen::Games(games)) = self.stack.last_mut() {
                    games.fill(entries);
                }
            }
            Stored::Loaded(opened, slot) => {
                let replay = Replay::opened(*opened, Some(slot));
                self.cx.go(Route::Open(Screen::Replay(Box::new(replay))));
            }
            Stored::Deleted(name) => {
                self.play
                    .take_if(|play| play.slot.as_ref().is_some_and(|slot| slot.name == name));
                self.cx
                    .say(tr!(self.cx.look.language, "deleted"), Tone::Good);
            }
            Stored::Exported(path) => {
                let mut text = tr!(
                    self.cx.look.language,
                    "exported",
                    file = crate::locale::path(&path)
                );
                // What the format could not hold has been said already.
                text.extend(
                    self.cx
                        .notice
                        .take()
                        .map(|losses| format!("\n{}", losses.text)),
                );
                self.cx.say(text, Tone::Good);
            }
        }
    }
}
