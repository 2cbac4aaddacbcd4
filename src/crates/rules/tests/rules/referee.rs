//! The referee: turn order, refusals, clocks, endings and going back.

use std::time::Duration;

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_rules::Seat::{First, Second};
use wuziqi_rules::{
    Act, Choice, Ending, Foul, Game, IllegalMove, Move, OpeningError, OpeningRule, Point, Referee,
    Refusal, RuleSet, Side, Step, TimeControl, Zone,
};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn stone(name: &str) -> Step {
    Step::Act(point(name).into())
}

fn play(referee: &mut Referee, acts: &str) {
    for words in acts.split_terminator(',') {
        referee.play(Act::from_words(words).unwrap()).unwrap();
    }
}

/// Renju with a minute each and five seconds a turn, after `acts`.
fn timed(rule: OpeningRule, acts: &str) -> Referee {
    let control = TimeControl::new(Duration::from_secs(60), Duration::from_secs(5));
    let mut referee = Referee::new(rule, &Game::new(RuleSet::RENJU), Some(control));
    play(&mut referee, acts);
    referee
}

fn seconds(referee: &Referee) -> [u64; 2] {
    referee.clocks.map(|left| left.as_secs())
}

#[test]
fn the_turn_follows_the_opening_and_then_the_colours() {
    let mut referee = timed(OpeningRule::Swap2, "h8,h9");
    assert_eq!(referee.to_act(), Some(First));
    assert_eq!(referee.side_of(First), None);
    play(&mut referee, "h10,choose white");
    assert!(referee.is_in_play());
    assert_eq!(referee.to_act(), Some(Second));
    play(&mut referee, "a1");
    assert_eq!(referee.to_act(), Some(First));
    assert_eq!(referee.side_of(First), Some(Side::Black));
}

#[test]
fn a_refused_step_changes_nothing() {
    let before = timed(OpeningRule::Rif, "h8");
    let outside = OpeningError::OutsideZone(Zone::Within(3));
    for (seat, step, refusal) in [
        (Second, stone("h9"), Refusal::NotYourTurn),
        (First, stone("a1"), outside.into()),
        (
            First,
            stone("h8"),
            IllegalMove::Occupied(point("h8")).into(),
        ),
        (
            First,
            Choice::AddTwo.into(),
            OpeningError::OutOfOrder.into(),
        ),
    ] {
        let mut referee = before.clone();
        assert_eq!(referee.take(seat, step), Err(refusal));
        assert_eq!(
            referee.restore(seat, step, [Duration::ZERO; 2]),
            Err(refusal)
        );
        assert_eq!(referee, before);
    }
}

#[test]
fn a_foul_is_refused_in_play_and_loses_in_a_record() {
    let mut referee = timed(OpeningRule::Free, "g8,a1,i8,a3,h7,a5,h9,a7");
    let forbidden = IllegalMove::Forbidden(point("h8"), Foul::DoubleThree);
    assert_eq!(referee.take(First, stone("h8")), Err(forbidden.into()));
    referee.restore(First, stone("h8"), referee.clocks).unwrap();
    assert_eq!(referee.ending(), Some(Ending::OnBoard(Some(Second))));
}

#[test]
fn a_pass_waits_for_the_opening_rule() {
    let fifth = "h8,h9,j10,choose white,a1,choose g9,choose g7,g9";
    let mut referee = timed(OpeningRule::Rif, fifth);
    assert!(referee.is_in_play() && !referee.can_pass());
    let early = referee.play(Act::Move(Move::Pass));
    assert_eq!(early, Err(OpeningError::EarlyPass.into()));
    play(&mut referee, "a2");
    assert!(referee.can_pass());
}

#[test]
fn either_player_can_end_the_match_and_nothing_follows() {
    for (step, ending, winner) in [
        (Step::Resign, Ending::Resigned(First), Some(Side::White)),
        (Step::AgreeDraw, Ending::DrawAgreed, None),
    ] {
        let mut referee = timed(OpeningRule::Free, "h8");
        referee.take(First, step).unwrap();
        assert_eq!(referee.ending(), Some(ending));
        assert_eq!((referee.winning_side(), referee.to_act()), (winner, None));
        assert_eq!(seconds(&referee), [65, 60]);
        assert_eq!(referee.take(Second, step), Err(Refusal::GAME_OVER));
        assert_eq!(referee.take(Second, stone("a1")), Err(Refusal::GAME_OVER));
    }
}

#[test]
fn a_turn_of_several_steps_earns_one_increment() {
    let mut referee = timed(OpeningRule::Swap2, "h8,h9");
    assert_eq!(seconds(&referee), [60, 60]);
    play(&mut referee, "h10,choose white");
    assert_eq!(seconds(&referee), [65, 60]);
    play(&mut referee, "a1");
    assert_eq!(seconds(&referee), [65, 65]);
    assert_eq!(referee.steps()[4].clocks_after, referee.clocks);
}

#[test]
fn time_is_charged_to_the_player_to_act_and_runs_out() {
    let mut referee = timed(OpeningRule::Free, "h8");
    referee.charge(Duration::from_secs(59));
    assert_eq!((seconds(&referee), referee.out_of_time()), ([65, 1], None));
    referee.charge(Duration::from_secs(2));
    assert_eq!(referee.out_of_time(), Some(Second));
    referee.take(Second, Step::OutOfTime).unwrap();
    assert_eq!(referee.ending().and_then(Ending::winner), Some(First));

    let untimed = Referee::untimed(OpeningRule::Free, RuleSet::RENJU);
    assert_eq!(untimed.out_of_time(), None);
}

#[test]
fn a_time_control_is_held_to_its_limits() {
    let longest = TimeControl::new(Duration::MAX, Duration::MAX);
    assert_eq!(longest.start, TimeControl::MAX_START);
    assert_eq!(longest.increment, TimeControl::MAX_INCREMENT);
    let shortest = TimeControl::new(Duration::ZERO, Duration::from_micros(1999));
    assert_eq!(shortest.start, TimeControl::MIN_START);
    assert_eq!(shortest.increment, Duration::from_millis(1));
}

#[test]
fn an_offer_is_withdrawn_only_within_its_turn_and_for_no_time() {
    let offers = "h8,h9,j10,choose 3,choose white,a1,choose b1,choose b2";
    let mut referee = timed(OpeningRule::Yamaguchi, offers);
    referee.charge(Duration::from_secs(7));
    let (clocks, not_offered) = (referee.clocks, Err(OpeningError::NotOffered.into()));
    assert_eq!(referee.withdraw(point("b3")), not_offered);
    referee.withdraw(point("b1")).unwrap();
    assert_eq!(referee.opening().offers(), [point("b2")]);
    assert_eq!(referee.clocks, clocks);
    play(&mut referee, "choose b3,choose b4");
    assert_eq!(referee.withdraw(point("b2")), not_offered);
}

#[test]
fn taking_back_returns_to_each_earlier_state_of_every_rule() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &rule in OpeningRule::ALL.iter().cycle().take(50) {
        let mut referee = timed(rule, "");
        let mut states = vec![referee.clone()];
        while let Some(&act) = (referee.opening().acts(referee.game().board())).choose(&mut rng) {
            referee.charge(Duration::from_secs(1));
            referee.play(act).unwrap();
            states.push(referee.clone());
        }
        referee.take(First, Step::Resign).unwrap();
        for (kept, state) in states.iter().enumerate() {
            let mut earlier = referee.clone();
            assert_eq!(earlier.take_back(kept), referee.steps()[kept..]);
            assert_eq!(earlier, *state);
        }
    }
}

#[test]
fn the_moves_of_a_position_are_steps_and_those_of_parts_are_not() {
    let played = timed(OpeningRule::Free, "h8,h9");
    let control = TimeControl::new(Duration::from_secs(9), Duration::from_secs(1));
    let mut referee = Referee::new(OpeningRule::Free, played.game(), Some(control));
    assert_eq!((referee.game(), seconds(&referee)), (played.game(), [9, 9]));
    assert_eq!(referee.take_back(0).len(), 2);
    assert_eq!(*referee.game(), Game::new(RuleSet::RENJU));

    let played = timed(OpeningRule::Swap, "h8,h9");
    let start = Referee::from_parts(played.opening().clone(), played.game().clone());
    let mut referee = start.after(point("h10").into()).unwrap();
    assert_eq!(referee.take_back(0).len(), 1);
    assert_eq!(referee, start);
}
