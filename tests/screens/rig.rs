//! The real event loop, on a host that the tests control.

use std::collections::VecDeque;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Size;
use tempfile::TempDir;
use wuziqi_engine::Options;
use wuziqi_rules::Game;

use crate::app::*;
use crate::locale::Language;
use crate::runtime::{EventLoop, Host, Message, Players, at_launch, perform, repaint};
use crate::storage::Storage;
use crate::ui::Frame;
use crate::ui::look::{Depth, Look, ThemeName};

pub const PLAIN: Look = Look {
    language: Language::English,
    theme_name: ThemeName::Wood,
    ascii: false,
    depth: Depth::None,
};

/// The world as the tests have it: time passes, and jobs are done, only when a test says so.
pub(super) struct TestHost {
    inbox: VecDeque<Message>,
    /// The latest job, until [`work`](Rig::work) does it.
    pub job: Option<(JobId, Box<Job>)>,
    pub stopped: bool,
    pub clipboard: Option<String>,
    pub size: (u16, u16),
    storage: Storage,
    now: Duration,
    shown: Frame,
    pub frames: usize,
}

impl Host for TestHost {
    fn now(&self) -> Duration {
        self.now
    }

    fn receive(&mut self, _patience: Duration) -> Option<Message> {
        self.inbox.pop_front()
    }

    fn window(&self) -> Size {
        self.size.into()
    }

    fn show(&mut self, frame: &Frame, _look: Look) -> io::Result<()> {
        self.frames += 1;
        self.shown = Frame {
            cells: frame.cells.clone(),
            targets: frame.targets.clone(),
            pictures: frame.pictures.clone(),
        };
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Start(id, job) => (self.job, self.stopped) = (Some((id, job)), false),
            Effect::Stop => self.stopped = true,
            Effect::Copy(text) => self.clipboard = Some(text),
            // It would write into the working folder.
            Effect::Export { .. } => {}
            other => {
                let news = perform(&self.storage, other).into_iter();
                self.inbox.extend(news.map(Event::Stored).map(Message::App));
            }
        }
        Ok(())
    }
}

pub(super) struct Rig {
    event_loop: EventLoop<TestHost>,
    pub home: Rc<TempDir>,
    players: Players,
}

impl Deref for Rig {
    type Target = EventLoop<TestHost>;

    fn deref(&self) -> &Self::Target {
        &self.event_loop
    }
}

impl DerefMut for Rig {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.event_loop
    }
}

impl Rig {
    pub fn start() -> Self {
        Self::launch(Rc::new(TempDir::new().unwrap()), Launch::Start, 1)
    }

    pub fn launch(home: Rc<TempDir>, launch: Launch, seed: u64) -> Self {
        let storage = Storage::at(home.path().to_owned());
        let app = App::new(storage.settings().unwrap_or_default(), PLAIN, seed);
        let stored = at_launch(&storage).into_iter().map(Event::Stored);
        let host = TestHost {
            inbox: stored.map(Message::App).collect(),
            job: None,
            stopped: false,
            clipboard: None,
            size: (80, 24),
            storage,
            now: Duration::ZERO,
            shown: Frame::default(),
            frames: 0,
        };
        let mut rig = Self {
            event_loop: EventLoop::new(app, host),
            home,
            players: Players::new(Options {
                threads: 1,
                memory_bytes: 1 << 20,
            }),
        };
        rig.send(Event::Launch(launch));
        rig
    }

    /// Another run in the same home, with no warning to this one.
    pub fn again(&self) -> Self {
        Self::launch(Rc::clone(&self.home), Launch::Start, 2)
    }

    pub fn game(kind: GameKind, opponent: Player, choices: Choices) -> Self {
        let launch = Launch::Game {
            kind,
            choices,
            players: [Player::Human, opponent],
        };
        Self::launch(Rc::new(TempDir::new().unwrap()), launch, 1)
    }

    pub fn two_players(kind: GameKind) -> Self {
        Self::game(kind, Player::Human, Choices::default())
    }

    pub fn against(level: u8, choices: Choices) -> Self {
        Self::game(
            GameKind::Gomoku,
            Player::Computer(Level::Number(level)),
            choices,
        )
    }

    pub fn send(&mut self, event: Event) {
        self.deliver([Message::App(event)]);
    }

    /// Lets the loop find all of `messages` waiting.
    pub fn deliver(&mut self, messages: impl IntoIterator<Item = Message>) {
        self.host.inbox.extend(messages);
        while !self.host.inbox.is_empty() {
            self.turn();
        }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        let modifiers = KeyModifiers::NONE;
        self.deliver([Message::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        })]);
        self
    }

    /// Does a job, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Event> {
        let (id, job) = self.host.job.take().expect("a job is waiting");
        let mut replies = Vec::new();
        let stop = AtomicBool::new(self.host.stopped);
        self.players.work(*job, &stop, &mut |reply| {
            replies.push(Event::Reply(id, reply))
        });
        replies
    }

    /// Does jobs until none is waiting.
    pub fn work(&mut self) -> &mut Self {
        while self.host.job.is_some() {
            self.replies()
                .into_iter()
                .for_each(|reply| self.send(reply));
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.host.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick);
        self
    }

    /// Presses keys by name. Any other word is typed letter by letter.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        let headings = [
            ("Up", Heading::Up),
            ("Down", Heading::Down),
            ("Left", Heading::Left),
            ("Right", Heading::Right),
        ];
        let heading = |name: &str| headings.iter().find(|it| it.0 == name).map(|it| it.1);
        for name in names.split_whitespace() {
            let keys = match name {
                "Space" => vec![Key::Char(' ')],
                "Enter" => vec![Key::Enter],
                "Esc" => vec![Key::Esc],
                "Tab" => vec![Key::Tab],
                "Home" => vec![Key::Home],
                _ if let Some(way) = heading(name) => vec![Key::Arrow(way)],
                _ if let Some(way) = name.strip_prefix("S-").and_then(heading) => {
                    vec![Key::ShiftArrow(way)]
                }
                _ => name.chars().map(Key::Char).collect(),
            };
            keys.into_iter().for_each(|key| self.send(Event::Key(key)));
        }
        self
    }

    /// Types each point, and Enter after it.
    pub fn moves(&mut self, points: &str) -> &mut Self {
        for point in points.split_whitespace() {
            self.keys(point).keys("Enter");
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()));
        self
    }

    /// Goes down to the row that says `label`, with the arrow keys.
    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self.screen().contains(&format!("▸ {label}")) {
                return self;
            }
            self.keys("Down");
        }
        panic!("no row says {label:?}:\n{}", self.screen());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).keys("Space")
    }

    /// The frame for the size and the look as the test has set them.
    pub fn frame(&mut self) -> &Frame {
        self.send(Event::Tick);
        &self.host.shown
    }

    /// What a terminal shows once it has been sent the frame.
    pub fn screen(&mut self) -> String {
        let mut terminal = vt100::Parser::new(self.host.size.1, self.host.size.0, 0);
        let depth = self.app.cx.look.depth;
        terminal.process(repaint(None, &self.frame().cells, depth).as_bytes());
        let rows = terminal.screen().rows(0, self.host.size.0);
        rows.map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// Clicks on the first place that says `text`, on a screen without wide characters.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let mut rows = screen.lines().zip(0..);
        let found =
            rows.find_map(|(row, y)| Some((row[..row.find(text)?].chars().count() as u16, y)));
        let (x, y) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.mouse(MouseEventKind::Down(MouseButton::Left), x, y)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.screen().contains(text),
            "no {text:?} in\n{}",
            self.screen()
        );
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self.screen().contains(text),
            "{text:?} in\n{}",
            self.screen()
        );
        self
    }

    pub fn snapshot(&mut self, name: &str) -> &mut Self {
        let screen = self.screen();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name, screen);
        });
        self
    }

    pub fn play(&self) -> &Play {
        self.app.play.as_ref().expect("a game is under way")
    }

    pub fn position(&self) -> &Game {
        self.play().session.game()
    }

    pub fn played(&self) -> String {
        self.position()
            .moves()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn saved_games(&self) -> Vec<PathBuf> {
        let files = std::fs::read_dir(self.home.path().join("games"))
            .into_iter()
            .flatten();
        files.map(|file| file.unwrap().path()).collect()
    }
}
