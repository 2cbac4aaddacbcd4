//! Properties of a match under random steps.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuziqi_records::{ReadOptions, read, write_sgf};
use wuziqi_rules::{Choice, Game, Move, OpeningRule, Point, Rule, RuleSet, Seat, Side, Step};

use crate::model::{ClockSetting, Level, Match, Name, Player, Terms};

#[derive(Clone, Debug)]
enum Operation {
    /// By whoever must act, or else by the other.
    Take {
        in_turn: bool,
        step: Step,
    },
    /// One of the steps that the opening rule allows.
    Open(prop::sample::Index),
    Withdraw(prop::sample::Index),
    Think(u64),
    Undo,
    Redo,
    SaveAndLoad,
}

/// Small boards, so that games end, and fouls and occupied points come up.
fn new_match() -> impl Strategy<Value = Match> {
    let rules = [
        (Rule::TicTacToe, 3),
        (Rule::Freestyle, 5),
        (Rule::Standard, 6),
        (Rule::Renju, 6),
    ];
    let seats = prop::array::uniform2(0..4_usize);
    (
        0..rules.len(),
        seats,
        0..OpeningRule::ALL.len(),
        any::<[bool; 2]>(),
        any::<u64>(),
    )
        .prop_map(move |(index, seats, opening, [timed, pauses], seed)| {
            let (rule, size) = rules[index];
            let opening = match rule {
                Rule::TicTacToe => OpeningRule::Free,
                _ => OpeningRule::ALL[opening],
            };
            let size = opening
                .least_size()
                .max(size - u8::from(opening.needs_centre()));
            let players = [
                Player::Human,
                Player::Computer(Level::strongest(rule)),
                Player::Engine("an engine]".into()),
                Player::Remote,
            ];
            let terms = Terms {
                players: seats.map(|seat| players[seat].clone()),
                names: [
                    Name::new("小明]\\:").filter(|_| timed),
                    Name::new("Ann").filter(|_| pauses),
                ],
                opening,
                clock: timed.then_some(ClockSetting::new(1, 2)),
                pauses_off_screen: pauses,
                seed,
            };
            Match::new(terms, &Game::new(RuleSet::new(rule, size).unwrap()))
        })
}

fn operation() -> impl Strategy<Value = Operation> {
    let choices = vec![
        Choice::Take(Side::Black),
        Choice::Take(Side::White),
        Choice::AddTwo,
    ];
    let step = prop_oneof![
        60 => (0..6_u8, 0..6_u8).prop_map(|(x, y)| Move::from(Point::new(x, y)).into()),
        15 => prop::sample::select(choices).prop_map(Step::from),
        3 => Just(Move::Pass.into()),
        1 => Just(Step::Resign),
        1 => Just(Step::AgreeDraw),
    ];
    prop_oneof![
        20 => (prop::bool::weighted(0.95), step).prop_map(|(in_turn, step)| Operation::Take { in_turn, step }),
        30 => any::<prop::sample::Index>().prop_map(Operation::Open),
        3 => any::<prop::sample::Index>().prop_map(Operation::Withdraw),
        2 => (0..30_000_u64).prop_map(Operation::Think),
        2 => Just(Operation::Undo),
        2 => Just(Operation::Redo),
        1 => Just(Operation::SaveAndLoad),
    ]
}

fn saved_and_loaded(played: &Match) -> Match {
    let text = write_sgf(&played.to_record());
    let record = read(text.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record;
    let loaded = Match::from_record(&record).unwrap();
    assert!(loaded.holds_all_of(&record), "{text}");
    loaded
}

/// Everything but what can be redone.
fn state(played: &Match) -> impl PartialEq + std::fmt::Debug + use<> {
    let position = (played.game().clone(), played.opening().clone());
    let turn = (
        played.to_act(),
        played.ending(),
        played.seat_of(Side::Black),
    );
    (
        played.terms.clone(),
        played.steps().to_vec(),
        position,
        turn,
    )
}

fn needs_no_turn(step: Step) -> bool {
    matches!(step, Step::Resign | Step::AgreeDraw)
}

fn perform(operation: Operation, played: &mut Match) {
    let before = played.clone();
    match operation {
        Operation::Take { in_turn, step } => {
            let to_act = played.to_act().unwrap_or(Seat::First);
            let seat = if in_turn { to_act } else { to_act.other() };
            if played.take(seat, step).is_err() {
                return assert_eq!(*played, before);
            }
            assert!(
                (in_turn || needs_no_turn(step)) && before.ending().is_none() && !played.can_redo()
            );
            assert_eq!(played.steps()[..before.steps().len()], *before.steps());
            let earns = !needs_no_turn(step) && played.to_act() != Some(seat);
            let increment = played.terms.clock.filter(|_| earns).map(|it| it.increment);
            let mut clocks = before.clocks;
            clocks[seat.index()] += increment.unwrap_or_default();
            assert_eq!(played.clocks, clocks);
        }
        Operation::Open(index) => {
            let acts = played.opening().acts(played.game().board());
            if !acts.is_empty() && played.ending().is_none() {
                let (in_turn, step) = (true, Step::Act(*index.get(&acts)));
                perform(Operation::Take { in_turn, step }, played);
                assert_eq!(played.steps().len(), before.steps().len() + 1);
            }
        }
        Operation::Withdraw(index) => {
            let mut offers = before.opening().offers().to_vec();
            if !offers.is_empty() {
                let point = offers.remove(index.index(offers.len()));
                match played.withdraw(point) {
                    Ok(()) => assert_eq!(played.opening().offers(), offers),
                    Err(_) => assert!(*played == before && !before.is_offering()),
                }
                assert_eq!(
                    (played.to_act(), played.clocks),
                    (before.to_act(), before.clocks)
                );
            }
        }
        Operation::Think(millis) => played.spend(Duration::from_millis(millis)),
        Operation::Undo => {
            assert_eq!(played.undo(), before.can_undo());
            if before.can_undo() {
                assert!(
                    played.humans_turn()
                        || played.terms.is_watched()
                        || needs_no_turn(before.steps()[played.steps().len()].step)
                );
                let mut again = played.clone();
                assert!(again.redo());
                assert!(again.steps().starts_with(before.steps()));
            }
        }
        Operation::Redo => assert_eq!(played.redo(), before.can_redo()),
        Operation::SaveAndLoad => *played = saved_and_loaded(played),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_steps_undo_redo_and_save_without_loss(mut played in new_match(), operations in prop::collection::vec(operation(), 0..90)) {
        for operation in operations {
            perform(operation, &mut played);
            prop_assert_eq!(played.to_act().is_none(), played.ending().is_some());
            // Loading plays the steps from the start, so nothing may be left over from an undo.
            let loaded = saved_and_loaded(&played);
            prop_assert_eq!(state(&loaded), state(&played));
            prop_assert_eq!((loaded.clocks, loaded.assisted), (played.clocks, played.assisted));
        }
    }
}
