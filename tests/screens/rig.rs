//! The event loop's stand-in.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use wuziqi_engine::Options;
use wuziqi_rules::Game;

use crate::app::*;
use crate::locale::Language;
use crate::look::{Depth, Look, ThemeName};
use crate::runtime::{Mouse, Players, at_launch, perform, repaint};
use crate::storage::Storage;

pub const PLAIN: Look = Look {
    language: Language::English,
    theme_name: ThemeName::Wood,
    ascii: false,
    depth: Depth::None,
};

pub struct Rig {
    pub app: App,
    pub home: Rc<TempDir>,
    pub size: (u16, u16),
    /// The latest job, until [`work`](Self::work) does it.
    pub job: Option<(JobId, Box<Job>)>,
    pub stopped: bool,
    pub clipboard: Option<String>,
    pub has_quit: bool,
    storage: Storage,
    players: Players,
    now: Duration,
}

impl Rig {
    pub fn start() -> Self {
        Self::launch(Rc::new(TempDir::new().unwrap()), Launch::Start, 1)
    }

    pub fn launch(home: Rc<TempDir>, launch: Launch, seed: u64) -> Self {
        let storage = Storage::at(home.path().to_owned());
        let mut rig = Self {
            app: App::new(storage.settings().unwrap_or_default(), PLAIN, seed),
            home,
            size: (80, 24),
            job: None,
            stopped: false,
            clipboard: None,
            has_quit: false,
            storage,
            players: Players::new(Options {
                threads: 1,
                memory_bytes: 1 << 20,
            }),
            now: Duration::ZERO,
        };
        at_launch(&rig.storage)
            .into_iter()
            .for_each(|stored| rig.send(Event::Stored(stored)));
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
        let mut queue = VecDeque::from([event]);
        while let Some(event) = queue.pop_front() {
            for effect in self.app.update(event, self.now) {
                match effect {
                    Effect::Start(id, job) => (self.job, self.stopped) = (Some((id, job)), false),
                    Effect::Stop => self.stopped = true,
                    Effect::Copy(text) => self.clipboard = Some(text),
                    Effect::Quit => self.has_quit = true,
                    // It would write into the working folder.
                    Effect::Export { .. } => {}
                    other => {
                        queue.extend(perform(&self.storage, other).into_iter().map(Event::Stored))
                    }
                }
            }
        }
    }

    /// Does a job, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Event> {
        let (id, job) = self.job.take().expect("a job is waiting");
        let mut replies = Vec::new();
        self.players
            .work(*job, &AtomicBool::new(self.stopped), &mut |reply| {
                replies.push(Event::Reply(id, reply))
            });
        replies
    }

    /// Does jobs until none is waiting.
    pub fn work(&mut self) -> &mut Self {
        while self.job.is_some() {
            self.replies()
                .into_iter()
                .for_each(|reply| self.send(reply));
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.now += Duration::from_secs_f64(seconds);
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

    pub fn frame(&mut self) -> (Buffer, Mouse) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let (mode, mut mouse) = (self.app.mode(), Mouse::default());
        mouse.aim_at(crate::screens::draw(&self.app, mode, &mut buffer));
        (buffer, mouse)
    }

    /// What a terminal shows once it has been sent the frame.
    pub fn screen(&mut self) -> String {
        let mut terminal = vt100::Parser::new(self.size.1, self.size.0, 0);
        terminal.process(repaint(None, &self.frame().0, self.app.cx.look.depth).as_bytes());
        let rows = terminal.screen().rows(0, self.size.0);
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
        let action = self
            .frame()
            .1
            .action(mouse(MouseEventKind::Down(MouseButton::Left), x, y));
        self.send(Event::Mouse(action.expect("something answers the click")));
        self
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

pub fn mouse(kind: MouseEventKind, column: u16, row: u16) -> MouseEvent {
    MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    }
}
