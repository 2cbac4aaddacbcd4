//! Sessions over real sockets. Every test is on loopback, with no relay.

use std::net::UdpSocket;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use wuziqi_remote::{
    Command, Connection, DisconnectReason, Effect, Event, Fault, Frame, Invitation, Link,
    LinkError, MAX_FRAME, Notice, Options, Relay, Saved, Session, Status, Terms,
};
use wuziqi_rules::{OpeningRule, Point, RuleSet, Seat};

/// Only stops a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(60);

struct Player {
    session: Session,
    link: Option<Link>,
    mail: (Sender<Event>, Receiver<Event>),
    started: Instant,
    connection: Connection,
    notices: Vec<Notice>,
}

fn options(name: &str) -> Options {
    let mut options = Options::new(name);
    options.relay = Relay::None;
    options.listen = Some(([127, 0, 0, 1], 0).into());
    options
}

impl Player {
    fn new(session: Session) -> Self {
        Self {
            session,
            link: None,
            mail: mpsc::channel(),
            started: Instant::now(),
            connection: 0,
            notices: Vec::new(),
        }
    }

    fn host(options: Options, seed: u8) -> Self {
        let terms = Terms::new(RuleSet::GOMOKU, OpeningRule::Free, None, Seat::First);
        let mut host = Self::new(Session::host(terms, options, [seed; 32], Duration::ZERO));
        until(&mut [&mut host], |all| all[0].status() != Status::Starting);
        host
    }

    fn guest(invitation: &Invitation, seed: u8) -> Self {
        let pasted = invitation.to_string().parse().unwrap();
        Self::new(Session::join(&pasted, options("Ming"), [seed; 32], Duration::ZERO).unwrap())
    }

    fn status(&self) -> Status {
        self.session.status()
    }

    fn steps(&self) -> usize {
        self.session
            .online_match()
            .map_or(0, |online_match| online_match.referee().steps().len())
    }

    fn play(&mut self, point: &str) {
        let act = point.parse::<Point>().unwrap().into();
        self.session.play(act, self.started.elapsed()).unwrap();
    }

    fn send(&self, bytes: Vec<u8>) {
        let command = Command::Send(self.connection, Frame::from(bytes));
        self.link.as_ref().unwrap().send(command);
    }

    fn run(&mut self) {
        while let Ok(event) = self.mail.1.try_recv() {
            if let Event::Opened(connection, _) = event {
                self.connection = connection;
            }
            self.session.handle(event, self.started.elapsed());
        }
        self.session.tick(self.started.elapsed());
        for effect in self.session.effects() {
            match effect {
                Effect::Start(plan) => {
                    assert_eq!(*plan.relay(), Relay::None, "no test leaves the machine");
                    let mail = self.mail.0.clone();
                    self.link = Some(Link::start(plan, move |event| drop(mail.send(event))));
                }
                Effect::Link(command) => self.link.as_ref().unwrap().send(command),
                Effect::Notice(notice) => self.notices.push(notice),
                _ => {}
            }
        }
    }

    /// Stops without a word of the protocol, and starts again from `saved`.
    fn restart(&mut self, saved: &Saved) {
        let saved = Saved::from_bytes(&saved.to_bytes()).unwrap();
        *self = Self::new(Session::resume(saved, Duration::ZERO).unwrap());
    }
}

#[track_caller]
fn until(players: &mut [&mut Player], is_done: impl Fn(&[&mut Player]) -> bool) {
    let started = Instant::now();
    loop {
        players.iter_mut().for_each(|player| player.run());
        if is_done(players) {
            return;
        }
        let statuses: Vec<_> = players.iter().map(|it| it.status()).collect();
        assert!(started.elapsed() < PATIENCE, "stuck at {statuses:?}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn until_both_have(steps: usize, host: &mut Player, guest: &mut Player) {
    until(&mut [host, guest], |all| {
        let is_synced = |it: &Player| it.status() == Status::Connected && it.session.is_confirmed();
        all.iter().all(|it| is_synced(it) && it.steps() == steps)
    });
}

/// Two who have made a move each.
fn under_way() -> (Player, Player) {
    let mut host = Player::host(options("Lan"), 1);
    let mut guest = Player::guest(host.session.invitation().unwrap(), 2);
    until(&mut [&mut host, &mut guest], |all| {
        all[1].status() == Status::Deciding
    });
    guest.session.accept(guest.started.elapsed()).unwrap();
    until_both_have(0, &mut host, &mut guest);
    host.play("j10");
    until_both_have(1, &mut host, &mut guest);
    guest.play("k11");
    until_both_have(2, &mut host, &mut guest);
    (host, guest)
}

#[test]
fn two_play_chat_and_part() {
    let (mut host, mut guest) = under_way();
    assert_eq!(
        (host.session.peer_name(), guest.session.peer_name()),
        ("Ming", "Lan")
    );
    guest
        .session
        .say("好棋！", guest.started.elapsed())
        .unwrap();
    until(&mut [&mut host, &mut guest], |all| {
        !all[0].notices.is_empty()
    });
    assert_eq!(host.notices, [Notice::Chat("好棋！".into())]);

    guest.session.leave(guest.started.elapsed());
    guest.run();
    guest.link.take().unwrap().finish();
    until(&mut [&mut host], |all| all[0].status() == Status::Left);
}

#[test]
fn either_side_restarts_behind_and_is_found_again() {
    let (mut host, mut guest) = under_way();
    let (hosts, guests) = (host.session.saved(), guest.session.saved());
    let invitation = host.session.invitation().cloned();
    host.play("a1");
    until_both_have(3, &mut host, &mut guest);

    host.restart(&hosts);
    until_both_have(3, &mut host, &mut guest);
    assert_eq!(host.session.invitation().cloned(), invitation);
    guest.play("a2");
    until_both_have(4, &mut host, &mut guest);

    guest.restart(&guests);
    until_both_have(4, &mut host, &mut guest);
}

#[test]
fn a_second_guest_is_turned_away() {
    let (mut host, mut guest) = under_way();
    let mut second = Player::guest(host.session.invitation().unwrap(), 3);
    until(&mut [&mut host, &mut guest, &mut second], |all| {
        all[2].status() == Status::Ended(DisconnectReason::Refused(Fault::SecondGuest))
    });
    assert_eq!(second.session.terms(), None);
    host.play("a1");
    until_both_have(3, &mut host, &mut guest);
}

#[test]
fn an_invitation_to_an_earlier_game_at_the_same_address_is_wrong() {
    let earlier = Player::host(options("Lan"), 1);
    let invitation = earlier.session.invitation().unwrap().clone();
    earlier.link.unwrap().finish();
    let mut same_address = options("Lan");
    same_address.listen = Some(invitation.addresses()[0]);
    let (mut host, mut guest) = (Player::host(same_address, 4), Player::guest(&invitation, 2));
    until(&mut [&mut host, &mut guest], |all| {
        all[1].status() == Status::Ended(DisconnectReason::Refused(Fault::WrongInvitation))
    });
    assert_eq!(host.status(), Status::Waiting);
}

#[test]
fn bad_frames_end_the_connection_and_not_the_game() {
    let (mut host, mut guest) = under_way();
    let huge = vec![b' '; 100 * MAX_FRAME];
    for (bytes, fault) in [
        (huge, Fault::HugeFrame),
        (b"GET /".to_vec(), Fault::Garbage),
    ] {
        guest.send(bytes);
        until(&mut [&mut host, &mut guest], |all| {
            all[0].status() == Status::Ended(DisconnectReason::Peer(fault))
                && all[1].status() == Status::Ended(DisconnectReason::Refused(fault))
        });
        guest.session.retry(guest.started.elapsed());
        until_both_have(2, &mut host, &mut guest);
    }
}

#[test]
fn a_session_that_does_not_read_is_sent_only_so_much() {
    let (host, guest) = under_way();
    let mut waiting = Vec::new();
    let started = Instant::now();
    while waiting.len() < 32 {
        assert!(started.elapsed() < PATIENCE);
        guest.send(vec![0; 100]);
        waiting.extend(host.mail.1.recv_timeout(Duration::from_millis(10)));
    }
    (0..30).for_each(|_| guest.send(vec![0; 100]));
    assert!(
        host.mail
            .1
            .recv_timeout(Duration::from_millis(300))
            .is_err()
    );
    waiting.clear();
    assert!(matches!(
        host.mail.1.recv_timeout(PATIENCE),
        Ok(Event::Frame(..))
    ));
}

#[test]
fn a_port_in_use_is_named_and_can_be_tried_again() {
    let taken = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let mut options = options("Lan");
    options.listen = Some(address);
    let mut host = Player::host(options, 1);
    let in_use = DisconnectReason::Link(LinkError::PortInUse(address.port()));
    assert_eq!(host.status(), Status::Ended(in_use));

    drop(taken);
    host.session.retry(host.started.elapsed());
    until(&mut [&mut host], |all| all[0].status() == Status::Waiting);
    assert_eq!(host.session.invitation().unwrap().addresses(), [address]);
}
