//! Rigs joined in memory: this stands in for the link, and opens no socket.

use std::rc::Rc;

use tempfile::TempDir;
use wuziqi_remote::{Command, Connection, Event as News, Key};

use crate::app::{Event, Launch};
use crate::features::LinkOrder;
use crate::model::{Choices, GameKind, Opponent};
use crate::tests::rig::Rig;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct Party {
    /// The host first.
    pub rigs: Vec<Rig>,
    /// The number of each one's link, while it has one.
    links: [Option<u64>; 3],
    /// The guest on each connection, until one end is killed.
    connections: Vec<Option<usize>>,
    /// Whether nothing gets through.
    pub is_cut: bool,
}

pub fn home_of(name: &str) -> Rc<TempDir> {
    let home = TempDir::new().unwrap();
    let settings = format!("name = '{name}'\nrelay = 'none'\nlisten = '127.0.0.1:0'\n");
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    Rc::new(home)
}

impl Rig {
    /// Pastes an invitation, and agrees to contact its writer.
    #[track_caller]
    pub fn answer(&mut self, invitation: &str) -> &mut Self {
        self.paste(invitation).choose("Yes, connect")
    }
}

impl Party {
    /// Ann as `launch` has her, and 小明 and Eve on the start screen.
    pub fn with(launch: Launch) -> Self {
        let rigs = [
            ("Ann", launch),
            ("小明", Launch::Start),
            ("Eve", Launch::Start),
        ];
        let mut party = Self {
            rigs: rigs
                .map(|(name, launch)| Rig::launch(home_of(name), launch, 1))
                .into(),
            links: [None; 3],
            connections: Vec::new(),
            is_cut: false,
        };
        party.carry();
        party
    }

    pub fn hosting(kind: GameKind, choices: Choices) -> Self {
        let opponent = Opponent::Online;
        Self::with(Launch::Host {
            kind,
            choices: Choices {
                opponent,
                ..choices
            },
            invite_file: None,
        })
    }

    pub fn playing(kind: GameKind, choices: Choices) -> Self {
        let mut party = Self::hosting(kind, choices);
        let invitation = party.invitation();
        party.at(GUEST).answer(&invitation);
        party.at(GUEST).choose("Accept and play");
        party.carry();
        party
    }

    pub fn gomoku() -> Self {
        Self::playing(GameKind::Gomoku, Choices::default())
    }

    pub fn invitation(&mut self) -> String {
        let online = self.at(HOST).app.shared.current.online.as_ref().unwrap();
        online.session.invitation().unwrap().to_string()
    }

    /// One of the rigs, once everything under way has arrived.
    pub fn at(&mut self, who: usize) -> &mut Rig {
        self.carry();
        &mut self.rigs[who]
    }

    /// Plays the points in turn, beginning with `first`.
    pub fn play(&mut self, first: usize, points: &str) {
        for (turn, point) in points.split(' ').enumerate() {
            self.at((first + turn) % 2).moves(point);
        }
        self.carry();
    }

    pub fn wait(&mut self, seconds: u32) {
        for _ in 0..2 * seconds {
            self.carry();
            self.rigs.iter_mut().for_each(|rig| _ = rig.wait(0.5));
        }
        self.carry();
    }

    /// Kills it, and starts it again.
    pub fn restart(&mut self, who: usize) -> &mut Rig {
        self.links[who] = None;
        for guest in &mut self.connections {
            guest.take_if(|guest| who == HOST || *guest == who);
        }
        self.rigs[who] = self.rigs[who].again();
        &mut self.rigs[who]
    }

    pub fn last_connection(&self) -> Connection {
        self.connections.len() as Connection - 1
    }

    pub fn tell(&mut self, who: usize, news: News) {
        if let Some(number) = self.links[who] {
            self.rigs[who].send(Event::Link(number, news));
        }
    }

    fn carry(&mut self) {
        let has_order = |rig: &Rig| !rig.host.link_orders.is_empty();
        while let Some(who) = self.rigs.iter().position(has_order) {
            match self.rigs[who].host.link_orders.pop_front().unwrap() {
                LinkOrder::Start(number, _) => {
                    self.links[who] = Some(number);
                    self.tell(
                        who,
                        News::Listening(vec!["127.0.0.1:4000".parse().unwrap()]),
                    );
                }
                LinkOrder::Stop => self.links[who] = None,
                LinkOrder::Pass(command) => self.pass(who, command),
            }
        }
    }

    fn pass(&mut self, who: usize, command: Command) {
        let (connection, news) = match command {
            Command::Dial if self.is_cut || self.links[HOST].is_none() => {
                return self.tell(who, News::Unanswered);
            }
            Command::Dial => {
                self.connections.push(Some(who));
                let opened =
                    |peer: usize| News::Opened(self.last_connection(), Key::from([peer as u8; 32]));
                let [at_host, at_guest] = [who, HOST].map(opened);
                self.tell(HOST, at_host);
                return self.tell(who, at_guest);
            }
            Command::Send(connection, frame) => (connection, News::Frame(connection, frame)),
            Command::Close(connection) => (connection, News::Closed(connection)),
        };
        if let Some(guest) = self.connections[connection as usize].filter(|_| !self.is_cut) {
            self.tell(if who == HOST { guest } else { HOST }, news);
        }
    }
}
