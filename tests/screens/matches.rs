//! Swap2, clocks, outside engines and watching.

use wuziqi_gomocup::Failure;
use wuziqi_rules::{IllegalMove, Side};

use super::rig::Rig;
use crate::app::GameKind::Gomoku;
use crate::app::{Choices, Event, Job, Order, Phase, Player, Reply, Seat, TimeControl};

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
        clock: Some(TimeControl::new(1, 3)),
        ..Choices::default()
    }
}

#[test]
fn swap2_leads_two_people_through_and_resumes_at_every_step() {
    let mut rig = Rig::game(Gomoku, Player::Human, swap2(Order::First));
    rig.shows("Player 1: place stone 1");
    let steps = [
        "h8 Enter", "i9 Enter", "j8 Enter", "Up Space", "a1 Enter", "a2 Enter", "Space", "b1 Enter",
    ];
    for (index, keys) in steps.into_iter().enumerate() {
        let before = rig.play().session.turns().to_vec();
        assert_eq!(rig.keys(keys).keys("u").play().session.turns(), before);
        assert_eq!(rig.keys("y").again().play().session, rig.play().session);
        if index == 2 {
            rig.snapshot("swap2-choice");
        }
    }
    assert_eq!(rig.play().session.seat_of(Side::White), Some(Seat::First));
    assert_eq!(rig.played(), "h8 i9 j8 a1 a2 b1");
    rig.keys("X").choose("Resign").choose("Review");
    let Some((_, job)) = &rig.host.job else {
        panic!("no review is asked for")
    };
    assert!(matches!(job.as_ref(), Job::Review(game) if game.moves().len() == 1));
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
    assert_eq!(
        rig.keys("u").play().session.phase(),
        Phase::Choosing { may_add: true }
    );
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
    let Some((_, job)) = &rig.host.job else {
        panic!("the computer is not asked")
    };
    let Job::Act(request) = job.as_ref() else {
        panic!("{job:?}")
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
        (Failure::Flooded, "flooded"),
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
        let (id, _) = rig.keys("Space").host.job.take().unwrap();
        rig.send(Event::Reply(id, Reply::Acted(Err(failure))));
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
        .keys("Right Right Space");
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
