//! The review of swaps and offers.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Allowance, Grade, Review, Scope, StepReview, review, review_opening};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{ReadOptions, read};

fn judged(rule: &str, nodes: &str, is_stopped: bool) -> (Review, Vec<StepReview>) {
    let sgf = format!("(;GM[4]SZ[15]RU[Renju]WZOPENING[{rule}]{nodes})");
    let record = read(sgf.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record;
    let (end, engine) = (record.end(), &mut Engine::new(Options::default()));
    let scope = Scope::of(&record, end, record.opening(end).unwrap().stones()).unwrap();
    let (allowance, go) = (Allowance::Nodes(80_000), AtomicBool::new(false));
    let review = review(engine, scope.game(), allowance, &go, &mut |_| {});
    let (acts, stop) = (record.replay_opening(end).unwrap().acts, is_stopped.into());
    let steps = review_opening(engine, &acts, &scope, &review, allowance, &stop);
    (review, steps)
}

/// Black has an open two, and White's stone is in a corner.
fn lopsided(step: &str) -> String {
    format!(";B[hh];W[aa];B[ih]WZSTEPS[{step}];W[gh]")
}

#[test]
fn a_swap_is_worth_what_the_review_says_of_its_position() {
    let (review, stayed) = judged("swap", &lopsided("stay"), false);
    assert_eq!((stayed[0].number(), stayed[0].grade), (3, Grade::Blunder));
    assert_eq!(stayed[0].score, review.moves[0].before);
    let (_, swapped) = judged("swap", &lopsided("swap"), false);
    assert_eq!(swapped[0].grade, Grade::Best);
    assert_eq!(swapped[0].played, stayed[0].best);
}

#[test]
fn what_is_unknown_or_was_stopped_is_not_judged() {
    assert_eq!(judged("swap", &lopsided("unknown"), false).1, []);
    assert_eq!(judged("rif", ";B[hh];W[hg];B[ig]WZSTEPS[swap]", true).1, []);
}

#[test]
fn offers_are_worth_their_weakest_and_that_is_the_one_to_keep() {
    let game = |kept| format!(";B[hh];W[hg];B[ig];W[gi]WZSTEPS[a1 j8];B[{kept}];W[if]");
    let (_, steps) = judged("rif", &game("jh"), false);
    let [offers, keeping] = &steps[..] else {
        panic!("{steps:?}");
    };
    assert_eq!(offers.played[1].to_string(), "choose a1");
    assert!(offers.is_notable() && !offers.best.contains(&offers.played[1]));
    assert!(keeping.is_notable(), "{keeping:?}");
    assert_eq!(
        (keeping.number(), keeping.best[0].to_string()),
        (5, "a1".to_owned())
    );
    let total = offers.score.win_chance() + keeping.best_score.win_chance();
    assert!((total - 1.0).abs() < 1e-9, "a1 has one score");
    assert_eq!(judged("rif", &game("ao"), false).1[1].grade, Grade::Best);
}
