//! Whole reviews, with the real engine.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_coach::{Allowance, Grade, Review, annotate, review, try_again};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_records::Record;
use wuziqi_rules::{Game, Move, Point, RuleSet};

fn point(text: &str) -> Move {
    text.parse::<Point>().unwrap().into()
}

fn game(rules: RuleSet, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for text in moves.split_whitespace() {
        game.replay(point(text)).unwrap();
    }
    game
}

fn engine() -> Engine {
    Engine::new(Options::default())
}

fn reviewed(game: &Game) -> Review {
    review(
        &mut engine(),
        game,
        Allowance::Nodes(60_000),
        &false.into(),
        &mut |_| {},
    )
}

#[test]
fn tic_tac_toe_is_exact() {
    let review = reviewed(&game(RuleSet::TIC_TAC_TOE, "b2 b1 a1 c3 a3 a2 c1"));
    assert_eq!(review.losing_move, Some(2));
    let chances: Vec<_> = review.chances.iter().flatten().copied().collect();
    assert_eq!(chances, [0.5, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
    for judged in &review.moves {
        assert!(judged.is_proved());
        assert_eq!(judged.grade > Grade::Good, judged.number == 2, "{judged:?}");
    }
    let drawn = reviewed(&game(RuleSet::TIC_TAC_TOE, "b2 a1 c3 a3 a2 c2 b1 b3 c1"));
    assert_eq!(drawn.losing_move, None);
    assert!(drawn.moves.iter().all(|judged| judged.grade == Grade::Best));
}

#[test]
fn a_missed_win_and_the_losing_move_are_named() {
    // Black could make an open four at move 7, and lets White make one instead.
    let game = game(RuleSet::GOMOKU, "j10 c3 k10 d3 l10 e3 s19 f3 b3 g3");
    let review = reviewed(&game);
    assert_eq!(review.losing_move, Some(7));
    let losing = review.get(7).unwrap();
    assert_eq!(
        (losing.grade, losing.after),
        (Grade::Blunder, Score::Loss(4))
    );
    assert_eq!(
        (
            losing.missed_win(),
            losing.better.len(),
            losing.refutation.len()
        ),
        (Some(2), 3, 3)
    );
    assert!(review.get(9).unwrap().grade <= Grade::Good);

    let before = self::game(RuleSet::GOMOKU, "j10 c3 k10 d3 l10 e3");
    let grade = |attempt| {
        let limits = Limits::nodes(5000);
        let judged = try_again(
            &mut engine(),
            &before,
            losing,
            point(attempt),
            &limits,
            &false.into(),
        );
        judged.map(|judged| judged.grade)
    };
    assert_eq!([grade("i10"), grade("m10")], [Some(Grade::Best); 2]);
    assert_eq!([grade("s1"), grade("j10")], [Some(Grade::Blunder), None]);

    let mut record = Record::from_game(&game);
    let (end, line) = (record.end(), record.main_line());
    annotate(&mut record, end, &review, |judged| {
        judged.grade.name().to_owned()
    });
    assert_eq!(record.moves(), game.moves());
    assert_eq!(record.comment(line[7]).as_deref(), Some("blunder"));
    let better_end = record.end_from(record.children(line[6])[1]);
    assert_eq!(
        record.game_at(better_end).unwrap().winner(),
        Some(losing.side)
    );
}

#[test]
fn a_foul_is_a_proved_loss() {
    let review = reviewed(&game(RuleSet::RENJU, "f8 a1 g8 a15 h9 o1 h10 o15 h8"));
    assert_eq!(review.losing_move, Some(9));
    assert_eq!(review.get(9).unwrap().after, Score::Loss(1));
}

#[test]
fn a_stopped_review_keeps_what_it_has() {
    let stop = AtomicBool::new(false);
    let stop_after_three =
        &mut |review: &Review| stop.store(review.moves.len() == 3, Ordering::Relaxed);
    let game = game(RuleSet::GOMOKU, "j10 k11 l10 k9 k10 m10");
    let review = review(
        &mut engine(),
        &game,
        Allowance::Nodes(10_000),
        &stop,
        stop_after_three,
    );
    assert_eq!(
        (review.moves.len(), review.chances.len(), review.losing_move),
        (3, 7, None)
    );
    assert!(review.progress < 1.0);
}

#[test]
fn an_empty_game_has_nothing_to_judge() {
    let review = reviewed(&Game::new(RuleSet::GOMOKU));
    assert_eq!((review.moves.len(), review.progress), (0, 1.0));
}
