//! Swap2, clocks, outside engines and watching.

use wuziqi_gomocup::Failure;
use wuziqi_rules::{IllegalMove, Seat, Side};

use super::rig::Rig;
use crate::app::Event;
use crate::features::Job;
use crate::model::GameKind::Gomoku;
use crate::model::{Breakdown, Choices, ClockSetting, Order, Player, ProgramReply};

fn swap2(side: Order) -> Choices {
    Choices {
        swap2: true,
        side,
        size: Some(15),
        ..Choices::default()
    }
}

fn timed() -> Choices {
    Choices {
        clock: Some(ClockSetting::new(1, 3)),
        ..Choices::default()
    }
}

#[test]
fn swap2_leads_two_people_through_and_resumes_at_every_step() {
    let mut rig = Rig::game(Gomoku, Player::Human, swap2(Order::First));
    rig.shows("Player 1 places stone 1");
    let steps = [
        "h8 Enter", "i9 Enter", "j8 Enter", "Up Space", "a1 Enter", "a2 Enter", "Space", "b1 Enter",
    ];
    for (index, keys) in steps.into_iter().enumerate() {
        let before = rig.play().steps().to_vec();
        assert_eq!(rig.keys(keys).keys("u").play().steps(), before);
        assert_eq!(rig.keys("y").again().undated(), rig.undated());
        if index == 2 {
            rig.snapshot("swap2-choice");
        }
    }
    assert_eq!(rig.play().seat_of(Side::White), Some(Seat::First));
    assert_eq!(rig.played(), "h8 i9 j8 a1 a2 b1");
    rig.keys("X")
        .choose("Resign")
        .choose("Review")
        .choose("Go through every move");
    rig.work().shows("○  6 b1").keys("Left").lacks("●  5 a2");
}

#[test]
fn the_computer_offers_an_opening_and_plays_the_colour_left_to_it() {
    let mut rig = Rig::against(1, swap2(Order::Second));
    assert_eq!(rig.work().position().moves().len(), 3);
    rig.choose("Take Black").work().shows("Computer played");
    let saved = std::fs::read_to_string(&rig.saved_games()[0]).unwrap();
    assert!(
        saved.contains("PB[Human]") && saved.contains("PW[wuziqi level 1]"),
        "{saved}"
    );
    rig.keys("u").shows("Add two stones");
}

#[test]
fn the_computer_takes_the_better_side_of_a_lopsided_offer() {
    let mut rig = Rig::against(1, swap2(Order::First));
    rig.moves("h8 a1 h9").work().shows("Computer took Black");
}

#[test]
fn a_clock_adds_its_increment_stops_off_screen_and_survives_a_resume() {
    let mut rig = Rig::game(Gomoku, Player::Human, timed());
    rig.wait(10.0)
        .keys("Space")
        .shows("0:53")
        .wait(5.0)
        .shows("▸ 0:55");
    rig.keys("?")
        .wait(500.0)
        .keys("Esc")
        .shows("▸ 0:55")
        .wait(1.0)
        .keys("Esc")
        .wait(500.0);
    let mut next = rig.again();
    next.wait(500.0).keys("Space").shows("0:53").shows("▸ 0:54");
    next.wait(54.0)
        .shows("Black wins")
        .shows("White ran out of time");
    next.keys("u").shows("▸ 1:00");
}

#[test]
fn the_computer_is_told_its_clock() {
    let mut rig = Rig::against(1, timed());
    rig.keys("Space");
    let Some((_, Job::Turn(request, _))) = rig.host.jobs.front() else {
        panic!("the computer is not asked")
    };
    assert_eq!(
        request
            .clock
            .map(|clock| (clock.remaining.as_secs(), clock.increment.as_secs())),
        Some((60, 3))
    );
}

#[test]
fn each_failure_of_an_engine_is_named_and_the_built_in_one_can_take_over() {
    let occupied = Failure::Illegal(IllegalMove::Occupied("j10".parse().unwrap()));
    for (failure, words) in [
        (Failure::Missing, "not found"),
        (Failure::Crashed, "fake crashed"),
        (Failure::Hung, "did not answer"),
        (Failure::Flooded, "too much text"),
        (
            Failure::Refused("no\x1b[2J".into()),
            "refused to play: no[2J",
        ),
        (occupied, "illegal move"),
    ] {
        let mut rig = Rig::game(
            Gomoku,
            Player::Engine("pbrain-fake".into()),
            Choices::default(),
        );
        fail(rig.keys("Space"), failure.into());
        rig.shows(words)
            .choose("Use the built-in")
            .keys("Space")
            .work()
            .shows("Level 10");
        assert_eq!(rig.position().moves().len(), 2);
    }
}

#[test]
fn choosing_an_engine_asks_where_it_is() {
    let mut rig = Rig::start();
    rig.keys("Space")
        .choose("More options")
        .select("Opponent")
        .keys("Right Right Right Space");
    rig.paste("'/no/such/pbrain-brain'")
        .keys("Enter Esc")
        .shows("brain")
        .keys("Space Space")
        .work()
        .shows("not found");
}

#[test]
fn a_watched_game_keeps_its_pace_pauses_and_steps() {
    let mut rig = Rig::start();
    rig.keys("Down Space")
        .choose("More options")
        .select("Opponent")
        .keys("Left Space");
    let count = |rig: &mut Rig| rig.work().position().moves().len();
    assert_eq!(count(&mut rig), 1);
    assert_eq!(count(rig.wait(0.9)), 1);
    assert_eq!(count(rig.wait(0.1)), 2);
    assert_eq!(count(rig.keys("Space").wait(60.0).shows("Paused")), 2);
    assert_eq!(count(rig.keys("Right")), 3);
    assert_eq!(count(rig.keys("Left Left")), 1);
    rig.keys("Up Up Up Space").work().shows("Rematch");
}

/// Answers the waiting turn with a breakdown.
fn fail(rig: &mut Rig, breakdown: Breakdown) {
    let (job, _) = rig.host.jobs.pop_front().unwrap();
    let answer = Box::new(ProgramReply::Failed(breakdown));
    rig.send(Event::Reply {
        job,
        answer,
        is_last: true,
    });
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_is_quoted() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let engine = folder.path().join("pbrain-fake");
    std::fs::write(
        &engine,
        "#!/bin/sh\necho loading >&2\necho no weights >&2\n",
    )
    .unwrap();
    std::fs::set_permissions(&engine, std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut rig = Rig::game(Gomoku, Player::Engine(engine), Choices::default());
    rig.keys("Space")
        .work()
        .shows("fake crashed")
        .mentions("The last thing it said: no weights");
}

#[test]
fn the_stones_of_an_opening_turn_earn_one_increment() {
    let mut rig = Rig::game(
        Gomoku,
        Player::Human,
        Choices {
            clock: timed().clock,
            ..swap2(Order::First)
        },
    );
    let seconds = |rig: &mut Rig| rig.play().clocks.map(|clock| clock.as_secs());
    assert_eq!(seconds(rig.moves("h8 i9")), [60, 60]);
    assert_eq!(seconds(rig.moves("j8")), [63, 60]);
    assert_eq!(seconds(rig.choose("Add two").moves("a1 a2")), [63, 63]);
    assert_eq!(seconds(rig.choose("Take White").moves("b1")), [66, 63]);
}

#[test]
fn two_people_keep_their_names_through_a_swap_and_are_told_their_colours() {
    let mut rig = Rig::game(Gomoku, Player::Human, swap2(Order::First));
    rig.moves("h8 i9 j8")
        .choose("Take Black")
        .shows("Player 2 took Black");
    rig.moves("a1")
        .shows("Player 2 Black")
        .shows("Player 1 White");
    rig.keys("X")
        .choose("Resign")
        .shows("White wins")
        .shows("Player 1 1 – 0 Player 2");
    rig.choose("Rematch").shows("Player 1 1 – 0 Player 2");
}

#[test]
fn a_clock_that_does_not_pause_runs_out_under_the_help() {
    let mut rig = Rig::game(Gomoku, Player::Human, timed());
    let mut played = rig.keys("Space").undated();
    played.terms.pauses_off_screen = false;
    rig.paste(&wuziqi_records::write_sgf(&played.to_record()))
        .keys("Space")
        .choose("Resume");
    assert_eq!(rig.keys("?").app.wake_at().map(|at| at.as_secs()), Some(60));
    assert!(rig.wait(60.0).play().ending().is_some());
    rig.keys("Esc").shows("White ran out of time");
}

#[test]
fn a_seat_played_from_elsewhere_takes_no_step_from_this_keyboard() {
    let mut rig = Rig::game(Gomoku, Player::Remote, Choices::default());
    rig.moves("j10 a1").shows("not your turn").keys("?");
    assert!(rig.host.jobs.is_empty());
    let step = wuziqi_rules::Move::Place("k11".parse().unwrap()).into();
    rig.app
        .shared
        .current
        .live
        .as_mut()
        .unwrap()
        .take(Seat::Second, step)
        .unwrap();
    assert_eq!(rig.wait(0.0).again().played(), "j10 k11");
}

#[test]
fn an_engines_path_is_edited_at_the_caret() {
    let mut rig = Rig::start();
    rig.choose("Settings")
        .choose("Engine")
        .keys("/bin/ac Left b Enter");
    assert_eq!(
        rig.again().app.shared.settings.engine,
        Some("/bin/abc".into())
    );
}
