//! Sessions on a network that the tests control.

mod bad_peers;
mod clocks;
mod play;
mod properties;

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use wuziqi_rules::{Act, OpeningRule, RuleSet, Seat, Step, TimeControl};

use super::Session;
use crate::log::{Entry, Log};
use crate::{
    Command, Connection, Effect, Event, Key, Notice, OnlineMatch, Options, Saved, Status, Terms,
};

const HOST: usize = 0;
const GUEST: usize = 1;

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

fn act(words: &str) -> Act {
    Act::from_words(words).unwrap()
}

fn gomoku() -> Terms {
    Terms::new(RuleSet::GOMOKU, OpeningRule::Free, None, Seat::First)
}

fn timed(seconds: u64, increment: u64) -> Terms {
    let clock = Some(TimeControl::new(ms(seconds * 1000), ms(increment * 1000)));
    Terms { clock, ..gomoku() }
}

/// What the network does to each frame.
#[derive(Clone, Copy, Default)]
struct Conditions {
    delay: Duration,
    /// Up to this many milliseconds more, which reorders.
    jitter: u64,
    loss: f64,
    repeats: f64,
}

struct Player {
    session: Session,
    key: Key,
    notices: Vec<Notice>,
    /// All that it was asked to store.
    disk: Vec<Saved>,
}

/// A host, and any number of guests.
struct Net {
    ends: Vec<Player>,
    now: Duration,
    conditions: Conditions,
    rng: ChaCha8Rng,
    /// The guest of each connection, by its number.
    guests: Vec<usize>,
    in_flight: Vec<(Duration, usize, Event)>,
}

impl Net {
    fn hosting(terms: Terms, seed: u64) -> Self {
        let mut net = Self {
            ends: Vec::new(),
            now: Duration::ZERO,
            conditions: Conditions::default(),
            rng: ChaCha8Rng::seed_from_u64(seed),
            guests: Vec::new(),
            in_flight: Vec::new(),
        };
        net.add(Session::host(terms, Options::new("Lan"), [1; 32], net.now));
        net
    }

    /// The guest has accepted the terms.
    fn playing(terms: Terms) -> Self {
        let mut net = Self::hosting(terms, 0);
        net.join(2);
        net.pass(Duration::ZERO);
        net.does(GUEST, Session::accept).unwrap();
        assert_eq!(net.statuses(), [Status::Connected, Status::Connected]);
        net
    }

    fn add(&mut self, session: Session) -> usize {
        self.ends.push(Player {
            key: Key(session.plan().own_key),
            session,
            notices: Vec::new(),
            disk: Vec::new(),
        });
        self.ends.len() - 1
    }

    fn join(&mut self, seed: u8) -> usize {
        let invitation = self.ends[HOST].session.invitation().unwrap();
        let guest = Session::join(invitation, Options::new("Ming"), [seed; 32], self.now);
        self.add(guest.unwrap())
    }

    /// Kills an end without a word to anyone, and starts it from `saved`.
    fn restart(&mut self, end: usize, saved: &Saved) {
        let saved = Saved::from_bytes(&saved.to_bytes()).unwrap();
        self.ends[end].session = Session::resume(saved, self.now).unwrap();
        self.in_flight.retain(|&(_, to, _)| to != end);
    }

    /// Lets an end do something, and delivers what takes no time.
    fn does<T>(&mut self, end: usize, operation: impl FnOnce(&mut Session, Duration) -> T) -> T {
        let result = operation(&mut self.ends[end].session, self.now);
        self.pass(Duration::ZERO);
        result
    }

    /// Whoever must act takes each step, and the other hears of it.
    fn play(&mut self, steps: &[&str]) {
        for words in steps {
            let online_match = self.online_match(HOST);
            let end = usize::from(online_match.to_act() != Some(online_match.seat()));
            self.does(end, |it, now| it.play(act(words), now)).unwrap();
            self.pass(self.conditions.delay);
        }
    }

    fn pass(&mut self, time: Duration) {
        let until = self.now + time;
        for _ in 0..1_000_000 {
            (0..self.ends.len()).for_each(|end| self.carry_out(end));
            let arrival = (self.in_flight.iter().enumerate()).min_by_key(|(_, it)| it.0);
            let arrival = arrival.map(|(index, it)| (it.0, Ok(index)));
            let wakes = self.ends.iter().enumerate();
            let wakes = wakes.filter_map(|(end, it)| Some((it.session.wake_at()?, Err(end))));
            let Some((at, next)) = wakes.chain(arrival).min().filter(|it| it.0 <= until) else {
                self.now = until;
                return;
            };
            self.now = self.now.max(at);
            match next {
                Ok(index) => {
                    let (_, to, event) = self.in_flight.remove(index);
                    self.ends[to].session.handle(event, self.now);
                }
                Err(end) => self.ends[end].session.tick(self.now),
            }
        }
        panic!("the sessions never rest");
    }

    fn carry_out(&mut self, end: usize) {
        let (conditions, now) = (self.conditions, self.now);
        for effect in self.ends[end].session.effects() {
            match effect {
                Effect::Start(_) => self.post(now, end, Event::Listening(Vec::new())),
                Effect::Link(Command::Dial) if self.rng.random_bool(conditions.loss) => {
                    self.post(now + ms(1000), end, Event::Unanswered);
                }
                Effect::Link(Command::Dial) => {
                    let connection = self.guests.len() as Connection;
                    self.guests.push(end);
                    self.post(now, HOST, Event::Opened(connection, self.ends[end].key));
                    self.post(now, end, Event::Opened(connection, self.ends[HOST].key));
                }
                Effect::Link(Command::Send(connection, frame)) => {
                    let is_sent = !self.rng.random_bool(conditions.loss);
                    let is_repeated = is_sent && self.rng.random_bool(conditions.repeats);
                    for _ in 0..u8::from(is_sent) + u8::from(is_repeated) {
                        let late = ms(self.rng.random_range(0..=conditions.jitter));
                        let event = Event::Frame(connection, frame.clone());
                        self.post_across(now + conditions.delay + late, end, connection, event);
                    }
                }
                Effect::Link(Command::Close(connection)) => {
                    if !self.rng.random_bool(conditions.loss) {
                        let event = Event::Closed(connection);
                        self.post_across(now + conditions.delay, end, connection, event);
                    }
                }
                Effect::Save => {
                    let saved = self.ends[end].session.saved();
                    self.ends[end].disk.push(saved);
                }
                Effect::Notice(notice) => self.ends[end].notices.push(notice),
                Effect::Changed => {}
            }
        }
    }

    fn post(&mut self, at: Duration, to: usize, event: Event) {
        self.in_flight.push((at, to, event));
    }

    /// A connection that a test made up leads nowhere.
    fn post_across(&mut self, at: Duration, from: usize, connection: Connection, event: Event) {
        if let Some(&guest) = self.guests.get(connection as usize) {
            self.post(at, if from == HOST { guest } else { HOST }, event);
        }
    }

    fn session(&self, end: usize) -> &Session {
        &self.ends[end].session
    }

    fn online_match(&self, end: usize) -> &OnlineMatch {
        self.session(end).online_match().unwrap()
    }

    fn entries(&self, end: usize) -> &[Entry] {
        self.session(end).log.as_ref().map_or(&[], Log::entries)
    }

    fn statuses(&self) -> [Status; 2] {
        [HOST, GUEST].map(|end| self.session(end).status())
    }

    fn notices(&mut self, end: usize) -> Vec<Notice> {
        std::mem::take(&mut self.ends[end].notices)
    }

    /// Both are there and see the same game, which has this many steps.
    #[track_caller]
    fn assert_synced(&self, steps: usize) {
        assert_eq!(self.statuses(), [Status::Connected, Status::Connected]);
        let [host, guest] = [HOST, GUEST].map(|end| self.online_match(end));
        assert_eq!(
            (host.referee().steps(), host.referee().game()),
            (guest.referee().steps(), guest.referee().game())
        );
        assert_eq!(
            (host.round(), host.request()),
            (guest.round(), guest.request())
        );
        assert_eq!(
            (host.seat(), host.referee().steps().len()),
            (guest.seat().other(), steps)
        );
        assert!(self.session(HOST).is_confirmed() && self.session(GUEST).is_confirmed());
    }
}
