//! Two honest players.

use wuziqi_rules::{IllegalMove, OpeningError, Refusal, Side};

use super::*;
use crate::operation::Operation;
use crate::{MAX_CHAT, MAX_NAME, Relay, Request, ResumeError, Role, SessionError};

impl Net {
    fn agree(&mut self, asker: usize, request: Request) {
        self.does(asker, |it, now| it.ask(request, now)).unwrap();
        let answer = self.does(1 - asker, |it, now| it.answer(request, true, now));
        answer.unwrap();
    }
}

#[test]
fn the_guest_sees_the_terms_first_and_may_leave_the_seat_to_another() {
    let terms = Terms::new(
        RuleSet::RENJU,
        OpeningRule::Swap2,
        timed(300, 3).clock,
        Seat::Second,
    );
    let mut net = Net::hosting(terms, 0);
    net.join(2);
    net.pass(ms(60_000));
    assert_eq!(net.statuses(), [Status::Deciding, Status::Deciding]);
    assert_eq!(net.session(GUEST).terms(), Some(&terms));
    assert_eq!(net.session(GUEST).clocks(net.now), Some([ms(300_000); 2]));
    assert_eq!(
        net.does(GUEST, |it, now| it.play(act("h8"), now)),
        Err(SessionError::NotBegun)
    );
    assert_eq!(net.does(HOST, Session::accept), Err(SessionError::NotAsked));

    net.does(GUEST, Session::leave);
    assert_eq!(net.notices(HOST), [Notice::TermsDeclined]);
    assert_eq!(net.session(HOST).status(), Status::Waiting);
    let other = net.join(3);
    net.pass(ms(1000));
    net.does(other, Session::accept).unwrap();
    assert_eq!(net.session(HOST).status(), Status::Connected);
}

#[test]
fn swap2_is_played_step_by_step() {
    let mut net = Net::playing(Terms {
        opening: OpeningRule::Swap2,
        ..gomoku()
    });
    net.play(&[
        "j10",
        "k11",
        "l10",
        "choose two",
        "a1",
        "a2",
        "choose white",
        "b1",
    ]);
    net.assert_synced(8);
    assert_eq!(
        net.online_match(GUEST)
            .referee()
            .opening()
            .seat_of(Side::Black),
        Some(Seat::Second)
    );
}

#[test]
fn an_offer_is_taken_back_without_consent_until_the_last_is_made() {
    let mut net = Net::playing(Terms {
        opening: OpeningRule::Yamaguchi,
        ..timed(60, 5)
    });
    net.play(&["j10", "j11", "l12", "choose 3", "choose black", "k11"]);
    net.play(&["choose a1", "choose a2"]);
    let point = |name: &str| name.parse().unwrap();
    let withdraw =
        |net: &mut Net, end, name| net.does(end, |it, now| it.withdraw(point(name), now));
    let not_offered = Err(Refusal::Opening(OpeningError::NotOffered).into());
    assert_eq!(
        withdraw(&mut net, HOST, "a1"),
        Err(Refusal::NotYourTurn.into())
    );
    assert_eq!(withdraw(&mut net, GUEST, "a3"), not_offered);
    net.pass(ms(2000));
    assert_eq!(withdraw(&mut net, GUEST, "a1"), Ok(()));
    net.pass(Duration::ZERO);
    net.play(&["choose a3", "choose a4"]);
    net.assert_synced(9);
    let online_match = net.online_match(HOST);
    assert_eq!(
        online_match.referee().opening().offers(),
        ["a2", "a3", "a4"].map(point)
    );
    // Two turns have earned an increment each, and the two seconds are gone.
    assert_eq!(online_match.referee().clocks[1], ms(68_000));
    assert_eq!(withdraw(&mut net, HOST, "a2"), not_offered);
}

#[test]
fn steps_taken_faster_than_they_are_confirmed_all_stand() {
    let mut net = Net::playing(Terms {
        opening: OpeningRule::Swap2,
        host_seat: Seat::Second,
        ..gomoku()
    });
    net.conditions.delay = ms(50);
    for step in ["j10", "k11", "l10"] {
        net.does(GUEST, |it, now| it.play(act(step), now)).unwrap();
        net.pass(ms(10));
    }
    net.pass(ms(500));
    net.assert_synced(3);
    assert_eq!(net.notices(GUEST), []);
}

#[test]
fn a_step_against_the_rules_is_refused_before_it_is_sent() {
    let mut net = Net::playing(gomoku());
    net.play(&["j10"]);
    let taken = Refusal::Illegal(IllegalMove::Occupied("j10".parse().unwrap()));
    assert_eq!(
        net.does(GUEST, |it, now| it.play(act("j10"), now)),
        Err(taken.into())
    );
    assert_eq!(
        net.does(HOST, |it, now| it.play(act("a1"), now)),
        Err(Refusal::NotYourTurn.into())
    );
    for (request, refusal) in [
        (Request::Undo, SessionError::NothingToUndo),
        (Request::Rematch, SessionError::NotOver),
    ] {
        assert_eq!(
            net.does(GUEST, |it, now| it.ask(request, now)),
            Err(refusal)
        );
    }
    net.assert_synced(1);
}

#[test]
fn a_draw_offer_stands_until_it_is_answered_or_played_past() {
    let mut net = Net::playing(gomoku());
    let offer = |net: &mut Net| {
        net.does(HOST, |it, now| it.ask(Request::Draw, now))
            .unwrap()
    };
    offer(&mut net);
    net.play(&["j10"]);
    assert_eq!(
        net.online_match(GUEST).request(),
        Some((Seat::First, Request::Draw))
    );
    net.play(&["a1"]);
    assert_eq!(net.online_match(HOST).request(), None);

    offer(&mut net);
    net.does(GUEST, |it, now| it.answer(Request::Draw, false, now))
        .unwrap();
    net.agree(HOST, Request::Draw);
    assert_eq!(
        net.notices(HOST),
        [Notice::Declined, Notice::Agreed].map(|it| it(Request::Draw))
    );
    net.assert_synced(3);
    assert_eq!(
        net.online_match(HOST).referee().steps()[2].step,
        Step::AgreeDraw
    );
}

#[test]
fn an_undo_goes_back_to_before_the_askers_last_step() {
    let mut net = Net::playing(gomoku());
    net.play(&["j10", "a1", "j11", "a2"]);
    net.agree(HOST, Request::Undo);
    net.assert_synced(2);
    net.agree(GUEST, Request::Undo);
    net.assert_synced(1);
}

#[test]
fn two_who_ask_for_a_rematch_at_once_get_one_with_seats_changed() {
    let mut net = Net::playing(Terms {
        rules: RuleSet::TIC_TAC_TOE,
        ..gomoku()
    });
    net.play(&["a1", "a2", "b2", "a3", "c3"]);
    let finished = [HOST, GUEST].map(|end| net.online_match(end).referee().game().clone());
    net.conditions.delay = ms(50);
    for end in [HOST, GUEST] {
        net.does(end, |it, now| it.ask(Request::Rematch, now))
            .unwrap();
    }
    net.pass(ms(500));
    net.assert_synced(0);
    assert_eq!(
        (
            net.online_match(HOST).round(),
            net.online_match(HOST).seat()
        ),
        (1, Seat::Second)
    );
    for end in [HOST, GUEST] {
        let kept = net
            .notices(end)
            .into_iter()
            .filter_map(|notice| match notice {
                Notice::Rematch(online_match) => Some(online_match.referee().game().clone()),
                _ => None,
            });
        assert_eq!(kept.collect::<Vec<_>>(), [finished[end].clone()]);
    }
}

#[test]
fn a_move_that_crosses_a_request_stands_and_one_that_crosses_a_resignation_does_not() {
    let mut net = Net::playing(gomoku());
    net.play(&["j10"]);
    net.conditions.delay = ms(50);
    net.does(GUEST, |it, now| it.play(act("a1"), now)).unwrap();
    net.does(HOST, |it, now| it.ask(Request::Undo, now))
        .unwrap();
    net.pass(ms(500));
    net.play(&["j11"]);
    net.assert_synced(3);

    net.notices(GUEST);
    net.does(GUEST, |it, now| it.play(act("a2"), now)).unwrap();
    net.does(HOST, Session::resign).unwrap();
    net.pass(ms(500));
    net.assert_synced(4);
    assert_eq!(net.notices(GUEST), [Notice::Overtaken]);
}

#[test]
fn a_lost_connection_is_known_within_five_seconds_and_mends_itself() {
    let mut net = Net::playing(gomoku());
    net.conditions.loss = 1.0;
    net.pass(ms(4999));
    assert_eq!(net.statuses(), [Status::Away, Status::Away]);
    net.does(HOST, |it, now| it.play(act("j10"), now)).unwrap();
    assert!(!net.session(HOST).is_confirmed());
    net.pass(ms(3_600_000));
    net.conditions.loss = 0.0;
    net.pass(ms(2000));
    net.assert_synced(1);
}

#[test]
fn either_end_gets_back_an_undo_and_a_rematch_that_it_never_stored() {
    for end in [HOST, GUEST] {
        let mut net = Net::playing(gomoku());
        let saved = net.ends[end].disk[0].clone();
        for _ in 0..150 {
            net.play(&["j10"]);
            net.agree(HOST, Request::Undo);
        }
        net.does(GUEST, Session::resign).unwrap();
        net.agree(HOST, Request::Rematch);
        net.play(&["a1", "b2"]);
        net.restart(end, &saved);
        net.pass(ms(6000));
        net.assert_synced(2);
        assert_eq!(net.online_match(end).round(), 1);
        assert_eq!(net.guests.len(), 2, "one connection was enough");
    }
}

#[test]
fn a_player_who_leaves_is_waited_for() {
    for end in [HOST, GUEST] {
        let mut net = Net::playing(gomoku());
        net.play(&["j10"]);
        net.does(end, Session::leave);
        net.pass(ms(20_000));
        assert_eq!(net.session(1 - end).status(), Status::Left);
        net.restart(end, &net.session(end).saved());
        net.pass(ms(2000));
        net.assert_synced(1);
    }
}

#[test]
fn chat_goes_on_after_a_restart() {
    let mut net = Net::playing(gomoku());
    for end in [HOST, GUEST, HOST] {
        net.restart(end, &net.session(end).saved());
        net.does(HOST, |it, now| it.say("你好", now)).unwrap();
        net.pass(ms(6000));
        assert_eq!(net.notices(GUEST), [Notice::Chat("你好".into())]);
    }
}

#[test]
fn names_and_chat_are_short_plain_text() {
    let name = format!(" \x1b[2J\u{9b}\u{202e}a\r\n{}", "棋".repeat(99));
    let mut host = Session::host(gomoku(), Options::new(&name), [1; 32], ms(0));
    assert_eq!(host.name(), format!("[2Ja  {}", "棋".repeat(MAX_NAME - 6)));
    assert_eq!(host.say("\x07 \t", ms(0)), Err(SessionError::NothingToSay));
    assert_eq!(
        host.say(&"好".repeat(999), ms(0)),
        Ok("好".repeat(MAX_CHAT))
    );
    assert_eq!(
        (0..99).find_map(|_| host.say("hi", ms(0)).err()),
        Some(SessionError::Backlog)
    );
}

#[test]
fn a_guest_is_never_led_to_a_relay_that_it_ruled_out() {
    let relays = ["public", "none", "https://a.example", "https://b.example"];
    let relays = relays.map(|it| it.parse::<Relay>().unwrap());
    let joins = relays.clone().map(|own| {
        relays.clone().map(|needed| {
            let mut invitation = Net::hosting(gomoku(), 0)
                .session(HOST)
                .keys
                .invitation
                .clone();
            invitation.relay = needed.clone();
            let options = Options {
                relay: own.clone(),
                ..Options::default()
            };
            let guest = Session::join(&invitation, options, [2; 32], ms(0));
            u8::from(guest.is_ok_and(|it| it.plan().relay == needed))
        })
    });
    assert_eq!(
        joins,
        [[1, 1, 1, 1], [0, 1, 0, 0], [0, 1, 1, 0], [0, 1, 0, 1]]
    );
}

#[test]
fn what_is_stored_is_checked_and_its_keys_are_never_printed() {
    let mut net = Net::playing(gomoku());
    net.play(&["j10"]);
    let saved = net.session(HOST).saved();
    let text = String::from_utf8(saved.to_bytes()).unwrap();
    let resume = |text: &str| {
        Saved::from_bytes(text.as_bytes())
            .and_then(|it| Session::resume(it, ms(0)))
            .err()
    };
    assert_eq!(resume(&text), None);
    assert_eq!(
        resume(r#"{"version":2,"all":"new"}"#),
        Some(ResumeError::Newer)
    );
    assert_eq!(
        resume(&text.replace("j10", "j11")),
        Some(ResumeError::Damaged)
    );
    assert_eq!(resume(&text[..99]), Some(ResumeError::Damaged));

    let printed = format!("{:?}", net.session(HOST));
    let secret = saved.keys.secret;
    assert!(text.contains(&String::from(secret)));
    assert!(
        !printed.contains(&String::from(secret)) && !printed.contains(&format!("{:?}", secret.0))
    );
}

#[test]
fn a_session_that_is_too_long_ends_with_the_game_in_hand() {
    let mut online_match = OnlineMatch::new(gomoku(), Role::Host);
    let mut apply = |by, operation| online_match.apply(by, operation, [ms(0); 2]).map(drop);
    apply(Role::Guest, Operation::Begin).unwrap();
    let refusal = (0..9999).find_map(|_| {
        let asked = apply(Role::Host, Operation::Ask(Request::Draw));
        asked
            .and_then(|()| apply(Role::Guest, Operation::Decline(Request::Draw)))
            .err()
    });
    assert_eq!(refusal, Some(SessionError::TooLong));
    assert_eq!(apply(Role::Host, Operation::Act(act("j10"))), Ok(()));
}
