//! A review written into a record that already holds one.

use wuziqi_coach::{Allowance, Grade, Review, annotate, review};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::{Record, write_sgf};
use wuziqi_rules::{Move, Side};

/// Black has an open three at move 7, plays elsewhere, and loses.
const CARELESS: &str = "(;SZ[15];B[hh]C[best];W[cm];B[ih];W[dm];B[jh];W[em]\
                        (;B[oa]C[Oops];W[fm];B[bm];W[gm])(;B[aa]))";

fn open(sgf: &str) -> Record {
    wuziqi_records::read(sgf.as_bytes(), &Default::default())
        .unwrap()
        .record
}

fn judged() -> Review {
    let record = open(CARELESS);
    let game = record.game_at(record.end()).unwrap();
    let engine = &mut Engine::new(Options::default());
    review(
        engine,
        &game,
        Allowance::Nodes(10_000),
        &false.into(),
        &mut |_| {},
    )
}

fn annotated(sgf: &str, review: &Review, words: &str) -> String {
    let mut record = open(sgf);
    let end = record.end();
    annotate(&mut record, end, review, |_| words.to_owned());
    write_sgf(&record)
}

#[test]
fn a_second_review_takes_the_place_of_the_first() {
    let second = judged();
    let mut first = second.clone();
    first.moves[2].grade = Grade::Mistake;
    first.moves[6].grade = Grade::Inaccuracy;
    first.moves[6].better = ["a15", "a14"]
        .map(|it| Move::Place(it.parse().unwrap()))
        .into();
    let reviewed = annotated(CARELESS, &first, "best\n最佳 [?]");
    let again = annotated(&reviewed, &second, "new");
    assert_eq!(again, annotated(CARELESS, &second, "new"));
    for own in ["C[best\nnew]", "C[Oops\nnew]", "(;B[aa])"] {
        assert!(again.contains(own), "{own} in {again}");
    }
}

#[test]
fn what_the_player_added_to_a_review_outlives_it() {
    let mut review = judged();
    let mut record = open(&annotated(CARELESS, &review, "one\ntwo"));
    let line = record.main_line();
    record.set_property(line[7], "C", "Oops\none\nWhy?\ntwo\nI see");
    record.remove_property(line[7], "BM");
    record.set_property(line[7], "TE", "1");
    let better = record.children(line[6])[2];
    let reply = record.children(better)[0];
    record.add_comment(reply, "Mine");
    record.add_move(better, Side::White, Move::Pass);

    // The line is also the punishment of the move before.
    review.moves[5].refutation.clear();
    review.moves[6].better.clear();
    let record = open(&annotated(&write_sgf(&record), &review, "new"));
    let line = record.main_line();
    assert_eq!(record.comment(line[7]).unwrap(), "Oops\nWhy?\nI see\nnew");
    let marks = ["TE", "BM"].map(|name| record.property(line[7], name).is_some());
    assert_eq!(marks, [true, false]);
    let &[reply, pass] = record.children(record.children(line[6])[2]) else {
        panic!("{}", write_sgf(&record));
    };
    assert_eq!(record.comment(reply).unwrap(), "Mine");
    assert_eq!(record.children(reply), []);
    assert_eq!(record.played(pass), Some((Side::White, Move::Pass)));
}

#[test]
fn a_review_by_the_first_release_is_known_in_each_language() {
    let review = judged();
    for old in [
        "good\nEstimated: Black's chance is now ~52%.",
        "严重失误（g8 更好）\n这是败着。\n已证明：此后白方 2 步取胜。\n更好的下法：g8 f8 k8",
        "欠佳（g8 更好）\n錯過了 2 步的必勝。\n估計：此後黑方的勝率為 ~9%。\n對方的反擊：f3",
    ] {
        let reviewed = CARELESS.replace("C[Oops]", &format!("C[{old}\nOops\n{old}]DO[]"));
        assert_eq!(
            annotated(&reviewed, &review, "new"),
            annotated(CARELESS, &review, "new")
        );
    }
}
