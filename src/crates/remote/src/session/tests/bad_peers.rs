//! Peers that are broken, mistaken or dishonest.

use super::*;
use crate::keys::Bytes;
use crate::operation::Operation;
use crate::wire::{MAX_ENTRIES, Message, Report};
use crate::{DisconnectReason, Fault, Frame, MAX_CHAT, MAX_FRAME, Request, Role};

/// A connection that no session is behind.
const STRANGER: Connection = 1000;

fn raw(text: &str) -> Frame {
    text.as_bytes().to_vec().into()
}

impl Net {
    /// The host has moved, and so has the guest if `turn` is the host's.
    fn under_way(terms: Terms, turn: usize) -> Self {
        let mut net = Self::playing(terms);
        net.play(&["j10", "k11"][..2 - turn]);
        net
    }

    fn inject(&mut self, to: usize, frame: Frame) {
        let connection = self.session(to).channel.as_ref().unwrap().connection;
        self.does(to, |it, now| {
            it.handle(Event::Frame(connection, frame), now)
        });
    }

    fn knock(&mut self, connection: Connection, frames: &[Frame]) {
        let key = Key::from([connection as u8; 32]);
        self.does(HOST, |it, now| {
            it.handle(Event::Opened(connection, key), now)
        });
        for frame in frames {
            self.does(HOST, |it, now| {
                it.handle(Event::Frame(connection, frame.clone()), now)
            });
        }
    }

    /// What `from` would report now, with nothing in it.
    fn report(&self, from: usize) -> Report {
        let log = self.session(from).log.as_ref().unwrap();
        Report {
            have: log.entries().len() as u32,
            digest: log.last_digest(),
            from: log.entries().len() as u32,
            entries: Vec::new(),
            proposals: Vec::new(),
            clocks: [0; 2],
            stamp: 0,
            echo: None,
            chat: None,
            heard: 0,
        }
    }

    /// A report from `from` of one more entry.
    fn claim(&self, from: usize, by: Role, operation: Operation, clocks: [u64; 2]) -> Frame {
        let (host, mut report) = (Bytes([7; 16]), self.report(from));
        let guest = (by == Role::Guest).then_some(host);
        report.entries.push(Entry {
            operation,
            clocks,
            guest,
            host,
        });
        report.have += 1;
        Message::Report(report).to_frame()
    }

    /// A report in which `from` does `operation`, whatever the rules say.
    fn cheat(&self, from: usize, operation: Operation) -> Frame {
        if from == HOST {
            return self.claim(from, Role::Host, operation, [0; 2]);
        }
        let proposals = vec![(operation, Bytes([7; 16]))];
        Message::Report(Report {
            proposals,
            ..self.report(from)
        })
        .to_frame()
    }

    /// `victim` ends the connection for `fault` and says so, and the game can go on as it was.
    #[track_caller]
    fn assert_ends(&mut self, victim: usize, frames: &[Frame], fault: Fault) {
        let before = self.online_match(victim).clone();
        for frame in frames {
            if self.session(victim).channel.is_some() {
                self.inject(victim, frame.clone());
            }
        }
        self.pass(ms(20_000));
        let statuses = self.statuses();
        assert_eq!(
            statuses[victim],
            Status::Ended(DisconnectReason::Peer(fault))
        );
        assert_eq!(
            statuses[1 - victim],
            Status::Ended(DisconnectReason::Refused(fault))
        );
        assert_eq!(*self.online_match(victim), before);
        self.does(GUEST, Session::retry);
        self.assert_synced(before.referee().steps().len());
    }
}

#[test]
fn each_end_checks_the_others_steps() {
    let illegal = ["j10", "z26", "pass", "choose white"].map(|it| Operation::Act(act(it)));
    let unasked = [Request::Draw, Request::Undo, Request::Rematch].map(Operation::Agree);
    for cheat in [HOST, GUEST] {
        let mut net = Net::under_way(gomoku(), cheat);
        for operation in [&illegal[..], &unasked, &[Operation::Begin, Operation::Flag]].concat() {
            net.assert_ends(
                1 - cheat,
                &[net.cheat(cheat, operation)],
                Fault::IllegalStep,
            );
        }
        let mut net = Net::under_way(gomoku(), 1 - cheat);
        let early = net.cheat(cheat, Operation::Act(act("a1")));
        net.assert_ends(1 - cheat, &[early], Fault::OutOfTurn);
    }
}

#[test]
fn the_host_cannot_speak_for_the_guest_nor_add_time_nor_call_a_flag_with_time_left() {
    let mut net = Net::under_way(timed(60, 0), GUEST);
    for (by, operation, clocks, fault) in [
        (
            Role::Guest,
            Operation::Resign,
            [60_000; 2],
            Fault::FalseHistory,
        ),
        (
            Role::Host,
            Operation::Ask(Request::Draw),
            [60_001; 2],
            Fault::FalseHistory,
        ),
        (Role::Host, Operation::Flag, [60_000, 1], Fault::IllegalStep),
    ] {
        net.assert_ends(GUEST, &[net.claim(HOST, by, operation, clocks)], fault);
    }
}

#[test]
fn the_guest_cannot_tell_a_restarted_host_that_it_resigned() {
    let mut net = Net::under_way(gomoku(), HOST);
    let forged = net.claim(GUEST, Role::Host, Operation::Resign, [0; 2]);
    net.ends[HOST].session.channel.as_mut().unwrap().is_synced = false;
    net.assert_ends(HOST, &[forged], Fault::FalseHistory);

    let digest = Bytes([7; 16]);
    let another_game = Message::Report(Report {
        digest,
        ..net.report(GUEST)
    });
    net.assert_ends(HOST, &[another_game.to_frame()], Fault::FalseHistory);
}

fn bad_frames() -> [(Frame, Fault); 7] {
    [
        (raw("GET / HTTP/1.1\r\n"), Fault::Garbage),
        (raw(""), Fault::Garbage),
        (raw(r#"{"wuziqi":1}"#), Fault::Garbage),
        (vec![0xff; 99].into(), Fault::Garbage),
        (
            raw(&format!(r#"{{"wuziqi":1,"message":{}"#, "[".repeat(8000))),
            Fault::Garbage,
        ),
        (raw(&" ".repeat(MAX_FRAME + 1)), Fault::HugeFrame),
        (
            raw(r#"{"wuziqi":2,"message":["new"],"more":0}"#),
            Fault::Version(2),
        ),
    ]
}

#[test]
fn bad_frames_and_floods_from_the_peer_end_the_connection() {
    for victim in [HOST, GUEST] {
        let mut net = Net::under_way(gomoku(), HOST);
        for (frame, fault) in bad_frames() {
            net.assert_ends(victim, &[frame], fault);
        }
        let flood = vec![Message::Report(net.report(1 - victim)).to_frame(); 101];
        net.assert_ends(victim, &flood, Fault::Flood);
    }
}

#[test]
fn strangers_are_turned_away_while_the_game_goes_on() {
    let mut net = Net::under_way(gomoku(), HOST);
    let (name, proof) = (String::new(), Bytes([0; 16]));
    let more = [
        (
            Message::Hello { name, proof }.to_frame(),
            Fault::WrongInvitation,
        ),
        (net.cheat(GUEST, Operation::Resign), Fault::Garbage),
    ];
    for (frame, fault) in bad_frames().into_iter().chain(more) {
        net.knock(STRANGER, &[frame.clone(), frame]);
        assert_eq!(net.notices(HOST), [Notice::TurnedAway(fault)]);
    }
    net.knock(STRANGER, &[]);
    net.pass(ms(5000));
    assert_eq!(net.notices(HOST), [Notice::TurnedAway(Fault::Stalled)]);
    net.assert_synced(2);
    assert_eq!(net.guests.len(), 1);
}

#[test]
fn a_crowd_that_stalls_cannot_keep_the_guest_out() {
    let mut net = Net::under_way(gomoku(), HOST);
    net.conditions.delay = ms(10);
    net.restart(GUEST, &net.session(GUEST).saved());
    for stranger in STRANGER..STRANGER + 100 {
        net.knock(stranger, &[]);
        net.pass(ms(1));
        assert!(net.session(HOST).callers.len() <= 4);
    }
    net.assert_synced(2);
}

#[test]
fn a_guest_gives_up_on_a_host_that_never_answers_its_hello() {
    let mut net = Net::hosting(gomoku(), 0);
    net.conditions.delay = ms(60_000);
    net.join(2);
    net.pass(ms(5000));
    assert_eq!(
        net.statuses(),
        [
            Status::Waiting,
            Status::Ended(DisconnectReason::Peer(Fault::Stalled))
        ]
    );
}

#[test]
fn a_guest_cannot_hold_the_line_without_reporting() {
    let mut net = Net::under_way(timed(60, 0), GUEST);
    net.conditions.loss = 1.0;
    let (name, proof) = (String::new(), net.session(GUEST).ticket());
    let hello = Message::Hello { name, proof }.to_frame();
    for _ in 0..4 {
        net.inject(HOST, hello.clone());
        net.pass(ms(1000));
    }
    assert_eq!(net.session(HOST).status(), Status::Away);
}

#[test]
fn the_seat_belongs_to_the_first_guests_key() {
    let mut net = Net::under_way(gomoku(), HOST);
    let refusal = |net: &mut Net, seed| {
        let guest = net.join(seed);
        net.pass(ms(1000));
        assert_eq!(net.session(guest).terms(), None);
        net.session(guest).status()
    };
    assert_eq!(
        refusal(&mut net, 3),
        Status::Ended(DisconnectReason::Refused(Fault::SecondGuest))
    );
    net.assert_synced(2);

    net.does(GUEST, Session::leave);
    net.restart(HOST, &net.ends[HOST].disk.last().unwrap().clone());
    assert_eq!(
        refusal(&mut net, 4),
        Status::Ended(DisconnectReason::Refused(Fault::UsedInvitation))
    );

    let again = net.join(2);
    net.pass(ms(1000));
    assert_eq!(net.online_match(again).referee().steps().len(), 2);
    let twice = net.join(2);
    net.pass(ms(20_000));
    assert_eq!(
        net.session(again).status(),
        Status::Ended(DisconnectReason::Refused(Fault::Replaced))
    );
    assert_eq!(net.session(twice).status(), Status::Connected);
}

#[test]
fn somebody_who_saw_the_invitation_cannot_pass_for_the_host() {
    let mut net = Net::under_way(gomoku(), HOST);
    let mut saved = net.ends[HOST].disk[0].clone();
    saved.keys.secret = Bytes([6; 32]);
    net.restart(HOST, &saved);
    net.pass(ms(6000));
    assert_eq!(
        net.session(GUEST).status(),
        Status::Ended(DisconnectReason::Peer(Fault::Impostor))
    );
    assert_eq!(net.online_match(GUEST).referee().steps().len(), 2);
}

/// A new guest, after a welcome with `old` in it made `new`.
fn welcomed_with(old: &str, new: &str) -> Session {
    let mut net = Net::hosting(timed(60, 0), 0);
    net.conditions.delay = ms(10);
    net.join(2);
    net.pass(ms(15));
    let Some((_, _, Event::Frame(_, frame))) = net.in_flight.last_mut() else {
        panic!("the welcome is on its way");
    };
    *frame = raw(&str::from_utf8(frame.bytes()).unwrap().replace(old, new));
    net.pass(ms(100));
    net.session(GUEST).clone()
}

#[test]
fn terms_that_this_release_cannot_play_are_refused() {
    for (old, new) in [
        ("\"free\"", "\"new\""),
        ("freestyle", "pente"),
        (":19,", ":99,"),
        ("60000", "0"),
    ] {
        let ended = Status::Ended(DisconnectReason::Peer(Fault::UnknownTerms));
        assert_eq!(welcomed_with(old, new).status(), ended);
    }
}

#[test]
fn a_peers_words_stay_text_and_come_only_so_fast() {
    assert_eq!(
        welcomed_with("Lan", r"\u001b]0;x\u0007").peer_name(),
        "]0;x"
    );
    let mut net = Net::playing(gomoku());
    for number in 0..50 {
        let chat = Some((number, format!("\x1b[H\n{}", "x".repeat(999))));
        net.inject(
            HOST,
            Message::Report(Report {
                chat,
                ..net.report(GUEST)
            })
            .to_frame(),
        );
    }
    let line = Notice::Chat(format!("[H {}", "x".repeat(MAX_CHAT - 3)));
    assert_eq!(net.notices(HOST), vec![line; 10]);
}

#[test]
fn no_number_in_a_report_causes_a_panic() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for victim in [HOST, GUEST].repeat(100) {
        let mut net = Net::under_way(timed(60, 1), 1 - victim);
        let mut any = || [0, 1, 2, 3, u64::MAX][rng.random_range(0..5)];
        let mut report = net.report(1 - victim);
        report.entries = net.entries(HOST).to_vec();
        if any() > 1 {
            report.have = any() as u32;
        }
        (report.from, report.heard, report.stamp) = (any() as u32, any() as u32, any());
        (report.clocks, report.echo) = ([any(), any()], Some(any()));
        report.chat = Some((any() as u32, "hi".into()));
        let before = net.online_match(victim).referee().game().clone();
        net.inject(victim, Message::Report(report).to_frame());
        net.pass(ms(2000));
        assert_eq!(*net.online_match(victim).referee().game(), before);
    }
}

#[test]
fn the_fullest_report_fits_in_a_frame() {
    let (operation, host) = (Operation::Act(act("choose offers")), Bytes([0; 16]));
    let entry = Entry {
        operation,
        clocks: [u64::MAX; 2],
        guest: Some(host),
        host,
    };
    let report = Message::Report(Report {
        entries: vec![entry; MAX_ENTRIES],
        proposals: vec![(operation, host); crate::log::MAX_PENDING],
        chat: Some((u32::MAX, "🙂".repeat(MAX_CHAT))),
        ..Net::playing(gomoku()).report(HOST)
    });
    assert_eq!(Message::from_frame(&report.to_frame()), Ok(report));
}
