//! An opening rule's answers, which are made of remembered positions.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::{Engine, OpeningAnswer, Options};
use wuziqi_positions::Store;
use wuziqi_rules::{Act, OpeningRule, Referee, RuleSet};

use super::{candidates, new_store};

/// A word is a stone, or with `=` before it a choice.
fn after(rule: OpeningRule, words: &str) -> Referee {
    let mut referee = Referee::untimed(rule, RuleSet::RENJU);
    for word in words.split_whitespace() {
        let act = Act::from_words(&word.replace('=', "choose ")).unwrap();
        referee.play(act).unwrap();
    }
    referee
}

fn first_round(store: &Store, referee: &Referee) -> OpeningAnswer {
    let (engine, stop) = (&mut Engine::new(Options::default()), AtomicBool::new(false));
    let enough = &mut |_: &_| stop.store(true, Ordering::Relaxed);
    let answered = store.answer(engine, referee, None, &stop, enough);
    answered.answer.unwrap()
}

#[test]
fn the_offers_are_the_plain_candidates_and_are_found_again_in_a_mirror() {
    let (store, _folder) = new_store();
    let referee = after(OpeningRule::Yamaguchi, "h8 h9 j10 =5 =white i9");
    assert_eq!(store.known_answer(&referee).answer, None);
    let scores = |answer: OpeningAnswer| Vec::from_iter(answer.lines().iter().map(|it| it.score));
    let offers = scores(first_round(&store, &referee));
    let plain = candidates(&store, referee.game());
    assert_eq!(offers, Vec::from_iter(plain[..5].iter().map(|it| it.score)));

    let mirrored = after(OpeningRule::Yamaguchi, "h8 h9 f10 =5 =white g9");
    assert_eq!(
        store.known_answer(&mirrored).answer.map(scores),
        Some(offers)
    );
}

#[test]
fn an_offer_has_the_same_score_when_it_is_kept_as_among_the_candidates() {
    let (store, _folder) = new_store();
    let referee = after(OpeningRule::Rif, "h8 h9 j10 =white i9 =g9 =a1");
    let answer = first_round(&store, &referee);
    let plain = candidates(&store, referee.game());
    for line in answer.lines() {
        let candidate = plain.iter().find(|it| it.line[0] == line.moves[0]);
        assert_eq!(candidate.map(|it| it.score), Some(line.score));
    }
    assert_eq!(answer.lines().len(), 2);
}

#[test]
fn an_answer_that_looks_ahead_is_remembered_and_a_step_without_one_ends_at_once() {
    let (store, _folder) = new_store();
    let referee = after(OpeningRule::Rif, "h8 h9 j10");
    first_round(&store, &referee);
    assert!(store.known_answer(&referee).answer.is_some());
    let (engine, idle) = (
        &mut Engine::new(Options::default()),
        after(OpeningRule::Rif, "h8"),
    );
    let answered = store.answer(engine, &idle, None, &false.into(), &mut |_| {});
    assert_eq!(answered.answer, None);
}
