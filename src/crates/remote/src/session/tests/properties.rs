//! Random play while frames are lost, delayed, repeated and reordered, and either end is killed.

use rand::seq::{IndexedRandom, IteratorRandom};
use wuziqi_rules::{Choice, Move, Rule, Task};

use super::*;
use crate::operation::Operation;
use crate::{DisconnectReason, Fault, Request};

const REQUESTS: [Request; 3] = [Request::Draw, Request::Undo, Request::Rematch];

fn any_terms(rng: &mut ChaCha8Rng) -> Terms {
    let rules = [
        Rule::TicTacToe,
        Rule::Freestyle,
        Rule::Standard,
        Rule::Renju,
    ];
    let rule = *rules.choose(rng).unwrap();
    let rules = RuleSet::new(rule, rule.sizes().choose(rng).unwrap()).unwrap();
    let openings = OpeningRule::ALL.iter().filter(|it| it.suits(rules));
    let opening = *openings.choose(rng).unwrap();
    let clock = timed(rng.random_range(2..40), rng.random_range(0..2)).clock;
    let (clock, seat) = (
        clock.filter(|_| rng.random()),
        *Seat::ALL.choose(rng).unwrap(),
    );
    Terms::new(rules, opening, clock, seat)
}

fn any_weather(rng: &mut ChaCha8Rng) -> Conditions {
    Conditions {
        delay: ms(rng.random_range(0..200)),
        jitter: *[0, 100, 1500].choose(rng).unwrap(),
        loss: *[0.0, 0.1, 0.3, 0.5, 1.0].choose(rng).unwrap(),
        repeats: *[0.0, 0.3].choose(rng).unwrap(),
    }
}

fn any_act(online_match: &OnlineMatch, rng: &mut ChaCha8Rng) -> Act {
    let point = online_match.referee().game().legal_points().choose(rng);
    let offered = online_match.referee().opening().offers().choose(rng);
    match (online_match.referee().opening().task(), point, offered) {
        (Some(Task::Choose(choices)), ..) => Act::Choose(*choices.choose(rng).unwrap()),
        (Some(Task::Offer { .. }), Some(point), _) => Act::Choose(Choice::Offer(point)),
        (Some(Task::Keep), _, Some(&offered)) => offered.into(),
        (_, Some(point), _) if rng.random_bool(0.95) => point.into(),
        _ => Act::Move(Move::Pass),
    }
}

/// Tries something, allowed or not. A refusal must change no operation of the player's.
fn do_anything(net: &mut Net, end: usize) {
    let (session, rng, now) = (&mut net.ends[end].session, &mut net.rng, net.now);
    let Some(online_match) = session.online_match().cloned() else {
        return;
    };
    let request = *REQUESTS.choose(rng).unwrap();
    let done = match (rng.random_range(0..40), online_match.request()) {
        _ if !online_match.has_begun() => session.accept(now),
        (0, _) => session.resign(now),
        (1..8, _) => session.ask(request, now),
        (8..24, Some((_, open))) => session.answer(open, rng.random_bool(0.6), now),
        (_, None) if online_match.is_over() => session.ask(Request::Rematch, now),
        (32.., _) if let Some(&offer) = online_match.referee().opening().offers().choose(rng) => {
            session.withdraw(offer, now)
        }
        _ => session.play(any_act(&online_match, rng), now),
    };
    assert_eq!(done.is_err(), session.online_match() == Some(&online_match));
}

/// Restarts `end` from one of the last things that it stored.
fn kill(net: &mut Net, end: usize) {
    let behind = net.rng.random_range(0..4);
    let disk = &mut net.ends[end].disk;
    disk.truncate(disk.len().saturating_sub(behind).max(1));
    let saved = disk.last().unwrap().clone();
    net.restart(end, &saved);
}

/// Returns the operations that were committed, and how many of them a restarted host got back.
fn storm(seed: u64) -> (Vec<Entry>, usize) {
    let mut net = Net::hosting(any_terms(&mut ChaCha8Rng::seed_from_u64(seed)), seed);
    net.join(2);
    net.pass(Duration::ZERO);
    let (mut confirmed, mut recovered) = (Vec::new(), 0);
    for _ in 0..200 {
        let end = net.rng.random_range(HOST..=GUEST);
        match net.rng.random_range(0..40) {
            0 => {
                kill(&mut net, end);
                // Only what both ends have forgotten may be lost.
                let [hosts, guests] = [HOST, GUEST].map(|end| net.entries(end).len());
                confirmed.truncate(hosts.max(guests));
                recovered += guests.saturating_sub(hosts);
            }
            1..4 => net.conditions = any_weather(&mut net.rng),
            _ => do_anything(&mut net, end),
        }
        let pause = *[0, 30, 300, 1500].choose(&mut net.rng).unwrap();
        net.pass(ms(pause));

        let mut logs = [net.entries(HOST), net.entries(GUEST)];
        logs.sort_by_key(|it| it.len());
        assert!(logs[1].starts_with(logs[0]), "seed {seed}: they disagree");
        assert!(
            logs[1].starts_with(&confirmed),
            "seed {seed}: an operation is lost"
        );
        confirmed = logs[1].to_vec();
        for status in net.statuses() {
            let is_stall = status == Status::Ended(DisconnectReason::Peer(Fault::Stalled));
            assert!(
                !matches!(status, Status::Ended(_)) || is_stall,
                "seed {seed}: {status:?}"
            );
        }
        net.does(GUEST, Session::retry);
    }
    net.conditions = Conditions::default();
    for _ in 0..2 {
        net.pass(ms(10_000));
        net.does(GUEST, Session::retry);
    }
    net.does(GUEST, Session::accept).ok();
    net.assert_synced(net.online_match(HOST).referee().steps().len());
    assert!(net.entries(HOST).starts_with(&confirmed), "seed {seed}");
    assert_eq!(net.entries(HOST), net.entries(GUEST), "seed {seed}");
    (net.entries(HOST).to_vec(), recovered)
}

#[test]
fn both_ends_agree_and_no_confirmed_operation_is_lost() {
    let (logs, recovered): (Vec<_>, Vec<_>) = (0..60).map(storm).unzip();
    let operations: Vec<Operation> = logs.iter().flatten().map(|entry| entry.operation).collect();
    let kinds = [
        REQUESTS.map(Operation::Agree),
        REQUESTS.map(Operation::Decline),
    ]
    .concat();
    for kind in kinds.iter().chain(&[Operation::Resign, Operation::Flag]) {
        assert!(
            operations.contains(kind),
            "the storms never came to {kind:?}"
        );
    }
    assert!(recovered.iter().sum::<usize>() > 10);
}

#[test]
#[ignore = "takes minutes"]
fn the_same_in_many_more_storms() {
    (60..2060).for_each(|seed| drop(storm(seed)));
}

#[test]
fn chat_comes_once_and_in_order_in_any_weather() {
    for seed in 0..10 {
        let mut net = Net::playing(gomoku());
        net.rng = ChaCha8Rng::seed_from_u64(seed);
        let mut said = Vec::new();
        for number in 0..30 {
            net.conditions = any_weather(&mut net.rng);
            let line = net.does(GUEST, |it, now| it.say(&number.to_string(), now));
            said.extend(line.map(Notice::Chat));
            net.pass(ms(1500));
        }
        net.conditions = Conditions::default();
        net.pass(ms(30_000));
        assert!(said.len() > 15);
        assert_eq!(net.notices(HOST), said, "seed {seed}");
    }
}
