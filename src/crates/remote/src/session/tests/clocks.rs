//! The host's clock.

use super::*;
use crate::Request;

impl Net {
    fn clocks(&self, end: usize) -> [u128; 2] {
        let clocks = self.session(end).clocks(self.now).unwrap();
        clocks.map(|it| it.as_millis())
    }

    fn last_step(&self) -> Option<(Seat, Step)> {
        self.online_match(HOST)
            .referee()
            .steps()
            .last()
            .map(|it| (it.seat, it.step))
    }

    /// Long enough for the delay to be measured, with the host to move.
    fn measured(terms: Terms, delay: u64) -> Self {
        let mut net = Self::hosting(terms, 0);
        net.conditions.delay = ms(delay);
        net.join(2);
        net.pass(ms(20_000));
        net.does(GUEST, Session::accept).unwrap();
        net.pass(ms(delay));
        net
    }
}

#[test]
fn a_turn_of_several_steps_earns_one_increment() {
    let mut net = Net::playing(Terms {
        opening: OpeningRule::Swap2,
        ..timed(60, 5)
    });
    for step in ["j10", "k11", "l10", "choose white", "a1"] {
        net.pass(ms(1000));
        net.play(&[step]);
    }
    assert_eq!([net.clocks(HOST), net.clocks(GUEST)], [[62_000, 63_000]; 2]);
}

#[test]
fn the_guest_is_charged_for_thinking_and_not_for_delay() {
    let mut net = Net::measured(timed(60, 0), 300);
    assert_eq!(
        net.session(HOST).channel.as_ref().unwrap().delay,
        Some(ms(600))
    );
    net.play(&["j10"]);
    net.pass(ms(2500));
    assert_eq!(net.clocks(GUEST), [60_000, 57_500]);
    net.play(&["a1"]);
    assert_eq!(net.clocks(HOST), [60_000, 57_500]);
}

#[test]
fn no_more_than_a_second_of_delay_is_allowed_for() {
    let mut net = Net::measured(timed(60, 0), 800);
    net.play(&["j10", "a1"]);
    assert_eq!(net.clocks(HOST), [60_000, 59_400]);
}

#[test]
fn a_move_in_the_last_moment_counts_and_a_later_one_does_not() {
    for (thought, step) in [(9990, Step::Act(act("a1"))), (10_010, Step::OutOfTime)] {
        let mut net = Net::measured(timed(10, 0), 200);
        net.play(&["j10"]);
        net.pass(ms(thought));
        net.does(GUEST, |it, now| it.play(act("a1"), now)).unwrap();
        net.pass(ms(500));
        net.assert_synced(2);
        assert_eq!(net.last_step(), Some((Seat::Second, step)));
    }
}

#[test]
fn either_flag_falls_on_time_with_nobody_touching_a_key() {
    for (steps, loser) in [(&[][..], Seat::First), (&["j10"], Seat::Second)] {
        let mut net = Net::playing(timed(10, 0));
        net.play(steps);
        net.pass(ms(9999));
        assert!(!net.online_match(HOST).is_over());
        net.pass(ms(101));
        net.assert_synced(steps.len() + 1);
        assert_eq!(net.last_step(), Some((loser, Step::OutOfTime)));
    }
}

#[test]
fn the_clocks_stand_while_a_player_is_away() {
    let mut net = Net::playing(timed(10, 0));
    net.play(&["j10"]);
    net.pass(ms(8000));
    net.conditions.loss = 1.0;
    net.pass(ms(600_000));
    assert_eq!([net.clocks(HOST), net.clocks(GUEST)], [[10_000, 2000]; 2]);

    net.restart(HOST, &net.ends[HOST].disk.last().unwrap().clone());
    net.conditions.loss = 0.0;
    while net.statuses() != [Status::Connected, Status::Connected] {
        net.pass(ms(1));
    }
    net.pass(ms(500));
    assert!((1490..=1500).contains(&net.clocks(GUEST)[1]));
    net.assert_synced(1);
}

#[test]
fn an_undo_gives_the_time_back() {
    let mut net = Net::playing(timed(60, 0));
    for step in ["j10", "a1", "j11"] {
        net.pass(ms(1000));
        net.play(&[step]);
    }
    net.does(GUEST, |it, now| it.ask(Request::Undo, now))
        .unwrap();
    net.pass(ms(2500));
    net.does(HOST, |it, now| it.answer(Request::Undo, true, now))
        .unwrap();
    assert_eq!([net.clocks(HOST), net.clocks(GUEST)], [[59_000, 60_000]; 2]);
}

#[test]
fn an_outage_too_short_to_be_noticed_is_charged_to_nobody() {
    let mut net = Net::playing(timed(10, 0));
    net.play(&["j10"]);
    net.pass(ms(7000));
    net.conditions.loss = 1.0;
    net.pass(ms(3300));
    net.conditions.loss = 0.0;
    net.pass(ms(200));
    net.assert_synced(1);
    assert!(net.clocks(HOST)[1] > 2700, "{:?}", net.clocks(HOST));
    net.pass(ms(3500));
    assert_eq!(net.last_step(), Some((Seat::Second, Step::OutOfTime)));
}

#[test]
fn the_guest_is_not_charged_until_the_move_has_reached_it() {
    let mut net = Net::playing(timed(2, 0));
    net.ends[HOST].session.play(act("j10"), net.now).unwrap();
    // Only the guest's reports get through.
    for _ in 0..3 {
        net.ends[HOST].session.effects();
        net.now += ms(1000);
        net.ends[GUEST].session.tick(net.now);
        net.carry_out(GUEST);
        for (_, _, event) in std::mem::take(&mut net.in_flight) {
            net.ends[HOST].session.handle(event, net.now);
        }
    }
    net.pass(ms(100));
    net.assert_synced(1);
    assert_eq!(net.clocks(HOST)[1], 1900);
}

/// A game of 30 seconds that `end` has quit in its own turn, and its save.
fn deserted(end: usize) -> (Net, Saved) {
    let mut net = Net::playing(timed(30, 0));
    net.play(&["j10"][..end]);
    net.does(end, Session::leave);
    let saved = net.session(end).saved();
    (net, saved)
}

#[test]
fn time_away_after_quitting_in_ones_own_turn_is_charged_after_a_grace() {
    for (end, away, left) in [
        (HOST, 9, 30),
        (HOST, 25, 15),
        (GUEST, 9, 30),
        (GUEST, 25, 15),
    ] {
        let (mut net, saved) = deserted(end);
        net.pass(ms(away * 1000));
        net.restart(end, &saved);
        net.pass(ms(600));
        net.assert_synced(end);
        for viewer in [HOST, GUEST] {
            let shown = net.clocks(viewer);
            assert!(
                shown[end].abs_diff(left * 1000) < 1500 && shown[1 - end] == 30_000,
                "{shown:?}"
            );
        }
    }
}

#[test]
fn whoever_stays_away_loses_on_time_and_hears_of_it_on_coming_back() {
    for (end, loser) in [(HOST, Seat::First), (GUEST, Seat::Second)] {
        let ((mut net, saved), stayer) = (deserted(end), 1 - end);
        net.pass(ms(39_900));
        assert!(!net.online_match(stayer).is_over());
        net.pass(ms(200));
        net.restart(stayer, &net.session(stayer).saved());
        assert!(net.online_match(stayer).is_over() && !net.session(stayer).is_finished());
        net.restart(end, &saved);
        net.ends[end].session.play(act("a1"), net.now).unwrap();
        net.pass(ms(1000));
        net.assert_synced(end + 1);
        assert_eq!(net.last_step(), Some((loser, Step::OutOfTime)));
        assert!(net.session(HOST).is_finished() && net.session(GUEST).is_finished());
    }
}

#[test]
fn quitting_in_the_others_turn_stops_both_clocks() {
    let mut net = Net::playing(timed(30, 0));
    net.does(GUEST, Session::leave);
    net.pass(ms(600_000));
    assert_eq!(net.clocks(HOST), [30_000; 2]);
}
