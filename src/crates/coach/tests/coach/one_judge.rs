//! Games in which the coach once recommended a move that loses, or contradicted itself.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{
    Allowance, Depth, Judge, LessonKind, Lessons, Prospect, Pupil, Retry, Review, hint, lessons,
    lessons_after, plain_mistakes, review,
};
use wuziqi_engine::{Engine, Limits, Method, Options, Score, Verdict};
use wuziqi_records::read;
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

static GO: AtomicBool = AtomicBool::new(false);

fn opened(sgf: &str) -> Game {
    let record = read(sgf.as_bytes(), &Default::default()).unwrap().record;
    record.game_at(record.end()).unwrap()
}

fn before(game: &Game, number: usize) -> Game {
    let mut game = game.clone();
    while game.moves().len() >= number && game.undo().is_some() {}
    game
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn engine() -> Engine {
    Engine::new(Options::default())
}

fn reviewed(game: &Game, nodes: u64) -> Review {
    review(
        &mut engine(),
        game,
        Allowance::Nodes(nodes),
        &GO,
        &mut |_| {},
    )
}

fn taught(review: &Review, game: &Game, depth: Depth) -> Lessons {
    let pupil = Pupil::new(Some(Side::Black), depth);
    lessons_after(review, game, pupil, Allowance::Nodes(0), &GO).unwrap()
}

#[test]
fn no_move_of_a_better_line_loses_to_fours_unless_the_line_is_said_to_lose() {
    let game = opened(include_str!("../games/better-move-loses.sgf"));
    let review = reviewed(&game, 300_000);
    let sound: Vec<_> = (review.notable())
        .filter(|it| !it.prospect().is_too_late())
        .collect();
    assert!(sound.len() > 5);
    for judged in sound {
        let mut game = before(&game, judged.number);
        for &next in &judged.better {
            game.play(next).unwrap();
            let solution = engine().solve(&game, Method::Fours, &Limits::nodes(5000), &GO);
            let is_refuted = game.to_move() != judged.side && solution.verdict == Verdict::Win;
            assert!(!is_refuted, "{judged:?}");
        }
    }
}

#[test]
fn a_block_that_loses_is_neither_named_nor_right_nor_hinted() {
    let game = opened(include_str!("../games/losing-block.sgf"));
    let found = lessons(&game, Pupil::default(), &GO).unwrap();
    let lesson = found.list.iter().find(|it| it.number == 25).unwrap();
    assert_eq!(
        (
            lesson.kind,
            &lesson.better[..],
            lesson.prospect.is_too_late()
        ),
        (LessonKind::UnblockedThree, &[point("f10")][..], false)
    );
    let wrong_end = Move::from(point("f6"));
    assert!(matches!(
        lesson.judge(wrong_end, &GO),
        Some(Retry::Loses(_))
    ));
    let checked = Judge::quick(&GO).check(&lesson.position, wrong_end);
    assert_eq!(Prospect::of(checked.line.score), Prospect::Lost);
    let hint = hint(&mut engine(), &lesson.position, &Limits::nodes(1), &GO).unwrap();
    assert_ne!(hint.next, wrong_end);
}

#[test]
fn the_losing_move_is_a_lesson_and_a_late_lesson_goes_back_to_it() {
    let game = opened(include_str!("../games/lesson-too-late.sgf"));
    let review = reviewed(&game, 1_000_000);
    let losing = review.losing_move.unwrap();
    assert!(losing <= 13, "{losing}");
    for depth in [Depth::Club, Depth::Strong] {
        let list = taught(&review, &game, depth).list;
        let lesson = list.iter().find(|it| it.number == losing).unwrap();
        assert_ne!(lesson.judge(lesson.played, &GO), Some(Retry::Right));
    }
    let late = &taught(&review, &game, Depth::Beginner).list[0];
    assert_eq!((late.number, late.prospect), (23, Prospect::Lost));
    assert_eq!(late.turning_point.map(|it| it.number), Some(losing));
    let earlier = late.earlier.as_ref().unwrap();
    assert_eq!(earlier.position.moves(), before(&game, losing).moves());
    assert!(!earlier.prospect.is_too_late());
    assert_eq!(
        earlier.judge(earlier.better[0].into(), &GO),
        Some(Retry::Right)
    );
    assert_ne!(earlier.judge(earlier.played, &GO), Some(Retry::Right));
}

#[test]
fn a_game_that_is_lost_to_a_fork_counts_one() {
    let mut after_a_four = Game::new(RuleSet::GOMOKU);
    let moves = "j10 j9 i11 k9 h10 k10 j12 g9 i9 i8 l11 k11 k12 k8 k7 j8 h8 m8 l8 l9 j11 m10 j7 m9 \
                 n9 m7 m11 m6";
    for name in moves.split(' ') {
        after_a_four.play(point(name)).unwrap();
    }
    let sealed_long_before = opened(include_str!("../games/lesson-too-late.sgf"));
    for game in [
        after_a_four,
        sealed_long_before,
        opened(include_str!("../games/beginner-loss.sgf")),
    ] {
        let forks = |side| {
            let mistakes = plain_mistakes(&game, Pupil::new(Some(side), Depth::Beginner), &GO);
            let is_fork = |it: &wuziqi_coach::PlainMistake| it.kind == LessonKind::AllowedFork;
            mistakes.unwrap().into_iter().filter(is_fork).count()
        };
        assert_eq!(Side::ALL.map(forks), [1, 0]);
    }
}

fn renju(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::RENJU);
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    game
}

#[test]
fn a_long_proof_does_not_make_a_move_tougher() {
    // After g8 in place of k8, White wins in six too, though the search first proves 13.
    let game = renju("h8 g7 h7 h9 i8 f8 j9 g6 k10 l11 k8 g8 g9 h6 e9 i5 j4 e6 l8 j8 i7 f6 i6 d6");
    for nodes in [50_000, 400_000] {
        let review = reviewed(&game, nodes);
        let better = review.get(11).unwrap().better_move();
        assert_ne!(better, Some(point("g8").into()), "{nodes}");
        let lessons = taught(&review, &game, Depth::Club).list;
        let mut late = lessons.iter().filter(|it| it.number == 11);
        assert!(late.all(|it| !it.better.contains(&point("g8"))), "{nodes}");
    }
}

#[test]
fn a_move_that_looks_clearly_good_is_checked_for_a_win_that_the_network_overlooks() {
    for moves in [
        "h8 i9 h9 h10 j8 i8 i10 j11 g8 i11 i7",
        "h8 i9 h9 h10 j8 i8 i7 i10 i11 j10 g10 k10 l10 k9 j9 k11 k8 l12 m13 k12 k13 j12 i12",
    ] {
        let mut game = renju(moves);
        let last = game.undo().unwrap();
        assert_eq!(
            Judge::quick(&GO).check(&game, last).prospect,
            Prospect::Lost
        );
    }
}

#[test]
fn a_move_that_leaves_an_attack_too_long_to_read_is_doubtful_whatever_its_chance() {
    let checked = |moves| {
        let mut game = renju(moves);
        let last = game.undo().unwrap();
        let checked = Judge::quick(&GO).check(&game, last);
        assert!(checked.line.score.win_chance() > 0.5, "{checked:?}");
        checked.prospect
    };
    // The search proves the first to lose in 190,000 nodes.
    let attacked = "h8 h7 g8 i8 j9 f8 g6 g7 f7 h6 e9 i5 j4 h5 h9 h4 i10 j11 h3 e6 i9 k9";
    assert_eq!(checked(attacked), Prospect::Doubtful);
    assert_eq!(checked("h8 h9 i9"), Prospect::Holds);
}

#[test]
fn a_loser_whose_opening_was_lost_already_has_a_lesson_before_the_review() {
    let game = renju(
        "h8 i9 h6 h9 g9 i7 i6 g6 f8 h7 g7 e9 f5 e7 h5 i5 g4 f3 e6 d7 h3 i2 h4 h2 e5 f6 i4 j4 d5 g5 \
         c4 c9 d8 b3 c7 b8 c5 b5 c6 c8 c3",
    );
    for depth in [Depth::Beginner, Depth::Club, Depth::Strong] {
        let found = lessons(&game, Pupil::new(Some(Side::White), depth), &GO).unwrap();
        assert!(!found.list.is_empty(), "{depth:?}");
    }
}

#[test]
fn a_proved_refutation_is_played_out_to_the_win() {
    let game = renju(
        "h8 g9 h9 h10 i11 f8 e7 f7 f6 g7 h7 e9 h6 h5 g6 i6 e6 d6 d10 d8 e8 f10 f9 g11 c7 h12",
    );
    let review = reviewed(&game, 50_000);
    let lost = review
        .notable()
        .filter(|it| matches!(it.after, Score::Loss(_)));
    let lost: Vec<_> = lost.collect();
    assert!(!lost.is_empty());
    for judged in lost {
        let mut end = before(&game, judged.number + 1);
        for &next in &judged.refutation {
            end.replay(next).unwrap();
        }
        assert_eq!(end.winner(), Some(judged.side.opponent()), "{judged:?}");
    }
}

#[test]
fn the_review_knows_a_long_win_that_a_lesson_shows() {
    let game = renju("h8 h9 i9 j10 g7 f6 i10 i8 j7 i11 h12 g10 f11 h10 h11 g11");
    let pupil = Pupil::new(Some(Side::White), Depth::Club);
    let list = lessons(&game, pupil, &GO).unwrap().list;
    let missed = list.iter().find(|it| it.kind == LessonKind::MissedWin);
    let number = missed.unwrap().number;
    let review = reviewed(&game, 2_000);
    assert!(review.get(number).unwrap().missed_win().is_some());
}

#[test]
fn a_lesson_never_recommends_the_move_that_was_played() {
    // A short search prefers another move to e7, and the judge prefers e7 to that.
    let game = renju(
        "h8 g8 f9 f10 g7 i9 f7 e7 h6 h7 h5 f8 g6 e8 i6 d8 c8 f6 g5 c9 b10 j7 i7 f4 g4 g3 i4 j3 \
         i5 i8 i3",
    );
    let pupil = Pupil::new(Some(Side::White), Depth::Club);
    let list = lessons(&game, pupil, &GO).unwrap().list;
    assert!(!list.is_empty());
    for lesson in list {
        assert!(lesson.better.iter().all(|&it| lesson.played != it.into()));
    }
}
