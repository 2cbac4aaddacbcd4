//! The real event loop, on a host that the tests control.

use std::collections::VecDeque;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::civil::Date;
use ratatui::layout::Size;
use tempfile::TempDir;
use wuziqi_engine::Options;
use wuziqi_rules::Game;

use crate::app::{App, Event, Launch};
use crate::features::{Effect, Job, JobId, Lane, LinkOrder};
use crate::locale::Language;
use crate::model::{Choices, GameKind, Level, LiveMatch, Match, Player};
use crate::runtime::{EventLoop, Host, Message, Tools, repaint};
use crate::storage::Storage;
use crate::ui::board::Scene;
use crate::ui::look::{Depth, Glyphs, Look, ThemeName};
use crate::ui::{Frame, Heading, Key, Subject};

pub const PLAIN: Look = Look {
    language: Language::English,
    theme_name: ThemeName::Wood,
    ascii: false,
    depth: Depth::None,
    glyphs: Glyphs::Cut,
    graphics: crate::model::Graphics::Auto,
    pixels: None,
};

/// The world as the tests have it: time passes, and jobs are done, only when a test says so.
pub(super) struct TestHost {
    inbox: VecDeque<Message>,
    /// The searches, until [`work`](Rig::work) does them.
    pub jobs: VecDeque<(JobId, Job)>,
    pub stopped: Vec<JobId>,
    /// An analysis may have no end, so it is stopped after this many replies.
    pub analysis_replies: usize,
    /// With a queue, the disk hangs until [`free_disk`](Rig::free_disk).
    pub hung_disk: Option<Vec<(JobId, Job)>>,
    /// Whether looking a position up waits among the searches.
    pub is_memory_slow: bool,
    pub clipboard: Option<String>,
    /// What is asked of the network, which no rig has.
    pub link_orders: VecDeque<LinkOrder>,
    pub bells: usize,
    pub size: (u16, u16),
    tools: Tools,
    now: Duration,
    pub today: Date,
    shown: Frame,
    pub frames: usize,
}

impl TestHost {
    fn replies_to(&mut self, id: JobId, job: Job) -> Vec<Event> {
        let (stop, mut replies) = (AtomicBool::new(self.stopped.contains(&id)), Vec::new());
        let patience = (job.lane() == Lane::Analysis).then_some(self.analysis_replies);
        self.tools.work(id, job, &stop, &mut |reply| {
            replies.push(reply);
            stop.fetch_or(patience == Some(replies.len()), Ordering::Relaxed);
        });
        replies
    }
}

impl Host for TestHost {
    fn now(&self) -> Duration {
        self.now
    }

    fn today(&self) -> Date {
        self.today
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
            Effect::Start(id, job) => match (job.lane(), &mut self.hung_disk) {
                (Lane::Disk, Some(queue)) => queue.push((id, job)),
                (Lane::Memory, _) if self.is_memory_slow => self.jobs.push_back((id, job)),
                (Lane::Disk | Lane::Memory, _) => {
                    let replies = self.replies_to(id, job);
                    self.inbox.extend(replies.into_iter().map(Message::App));
                }
                _ => self.jobs.push_back((id, job)),
            },
            Effect::Stop(id) => self.stopped.push(id),
            Effect::Link(order) => self.link_orders.push_back(order),
            Effect::Bell => self.bells += 1,
            Effect::Copy(text) => self.clipboard = Some(text),
            Effect::Redraw | Effect::Suspend | Effect::Quit => {}
        }
        Ok(())
    }
}

pub(super) struct Rig {
    event_loop: EventLoop<TestHost>,
    pub home: Rc<TempDir>,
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

    /// A run for somebody who has seen the course, so that Learn opens on the puzzles.
    pub fn launch(home: Rc<TempDir>, launch: Launch, seed: u64) -> Self {
        let mut rig = Self::newcomer(home, launch, seed);
        rig.app.shared.journals.course.offered = true;
        rig
    }

    pub fn newcomer(home: Rc<TempDir>, launch: Launch, seed: u64) -> Self {
        let storage = Storage::at(home.path().to_owned());
        let app = App::new(
            storage.settings().unwrap_or_default(),
            storage.positions(),
            PLAIN,
            seed,
        );
        let options = Options {
            threads: 1,
            memory_bytes: 1 << 20,
        };
        let kept = Box::new(storage.kept());
        let host = TestHost {
            inbox: VecDeque::new(),
            jobs: VecDeque::new(),
            stopped: Vec::new(),
            analysis_replies: 4,
            hung_disk: None,
            is_memory_slow: false,
            clipboard: None,
            link_orders: VecDeque::new(),
            bells: 0,
            size: (80, 24),
            tools: Tools::new(options, storage),
            now: Duration::ZERO,
            today: Date::constant(2026, 1, 1),
            shown: Frame::default(),
            frames: 0,
        };
        let event_loop = EventLoop::new(app, host);
        let mut rig = Self { event_loop, home };
        rig.send(Event::Launch(kept, launch));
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
            Player::Computer(Level::numbered(level).unwrap()),
            choices,
        )
    }

    pub fn send(&mut self, event: Event) {
        self.host.inbox.push_back(Message::App(event));
        // Drawing is most of the cost of a key, so it waits until somebody looks.
        while !self.host.inbox.is_empty() {
            self.take_in();
        }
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

    /// Does the job that has waited longest, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Event> {
        let (id, job) = self.host.jobs.pop_front().expect("a job is waiting");
        self.host.replies_to(id, job)
    }

    /// Lets a hung disk do what it was asked, and go on as usual.
    pub fn free_disk(&mut self) -> &mut Self {
        for (id, job) in self.host.hung_disk.take().unwrap_or_default() {
            let replies = self.host.replies_to(id, job);
            self.deliver(replies.into_iter().map(Message::App));
        }
        self
    }

    /// Does jobs until none is waiting.
    pub fn work(&mut self) -> &mut Self {
        while !self.host.jobs.is_empty() {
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
                "Ctrl-C" => vec![Key::Ctrl('c')],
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
        self.deliver([Message::App(Event::Tick)]);
        &self.host.shown
    }

    /// What a terminal shows once it has been sent the frame.
    pub fn screen(&mut self) -> String {
        let mut terminal = vt100::Parser::new(self.host.size.1, self.host.size.0, 0);
        let depth = self.app.shared.look.depth;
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

    /// Like [`shows`](Self::shows), for words that may be wrapped in a narrow window.
    #[track_caller]
    pub fn mentions(&mut self, text: &str) -> &mut Self {
        let size = std::mem::replace(&mut self.host.size, (42, 60));
        let screen = self.screen();
        let joined = |text: &str| text.split_whitespace().collect::<String>();
        assert!(
            joined(&screen).contains(&joined(text)),
            "no {text:?} in\n{screen}"
        );
        self.host.size = size;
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

    pub fn play(&self) -> &LiveMatch {
        self.app
            .shared
            .current
            .live
            .as_ref()
            .expect("a match is under way")
    }

    /// The match, but for the date that the disk gives it.
    pub fn undated(&self) -> Match {
        let mut played = Match::clone(self.play());
        played.date = None;
        played
    }

    pub fn position(&self) -> &Game {
        self.play().game()
    }

    /// What the board on screen shows.
    pub fn scene(&mut self) -> &Scene {
        let subject = &self
            .frame()
            .pictures
            .first()
            .expect("a board is shown")
            .subject;
        let Subject::Board(scene) = subject else {
            panic!("the first picture is no board")
        };
        scene
    }

    pub fn cursor(&mut self) -> String {
        self.scene()
            .cursor
            .expect("there is a cursor")
            .0
            .to_string()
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
