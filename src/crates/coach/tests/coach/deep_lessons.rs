//! Lessons for a loser whose mistake the short search by threats does not see.

use wuziqi_coach::{
    Allowance, Depth, GameLesson, Grade, KeptReview, LessonKind, Lessons, Prospect, Pupil, Retry,
    Scope, SecondTry, Shape, ThreatKind, explain_line, lessons, review,
};
use wuziqi_engine::{Engine, Options};
use wuziqi_records::Record;
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

const WRONG_END: &str = "j10 j9 i11 k9 h10 k10 j12 g9 i9 i8 l11 k11 k12 k8 k7 j8 h8 m8 l8 l9 j11 \
                         m10 j7 m9 n9 m7 m11 m6";

fn points(text: &str) -> Vec<Point> {
    text.split(' ').map(|it| it.parse().unwrap()).collect()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::GOMOKU);
    for point in points(moves) {
        game.play(point).unwrap();
    }
    game
}

fn of_loser(game: &Game, loser: Side) -> Lessons {
    let pupil = Pupil::new(Some(loser), Depth::Beginner).lost_by(Some(loser));
    lessons(game, pupil, &false.into()).unwrap()
}

fn retry(lesson: &GameLesson, attempt: &str) -> Retry {
    lesson
        .judge(points(attempt)[0].into(), &false.into())
        .unwrap()
}

#[test]
fn a_three_that_was_blocked_at_the_wrong_end_is_the_lesson() {
    let found = of_loser(&game(WRONG_END), Side::Black);
    let [lesson] = &found.list[..] else {
        panic!("{found:?}");
    };
    assert_eq!(
        (
            lesson.number,
            lesson.kind,
            lesson.shape,
            lesson.prospect == Prospect::Lost
        ),
        (13, LessonKind::AllowedWin, Shape::OpenThree, false)
    );
    assert_eq!(
        [&lesson.stones, &lesson.better],
        [&points("k9 k10 k11"), &points("k8")]
    );
    let mut end = lesson.line_start();
    for step in &lesson.line {
        end.play(step.next).unwrap();
    }
    assert_eq!(end.winner(), Some(Side::White));
    assert_eq!(retry(lesson, "k8"), Retry::Right);
    assert_eq!(retry(lesson, "k12"), Retry::Loses(lesson.line.clone()));
    assert!(matches!(retry(lesson, "a1"), Retry::Loses(line) if line.len() == 3));
    assert_ne!(
        found.praise.map(|it| it.number),
        Some(11),
        "l11 was the worse block"
    );
}

#[test]
fn a_deep_lesson_is_blamed_by_the_review_and_kept_with_it() {
    let mut record = Record::from_game(&game(WRONG_END));
    let scope = Scope::of(&record, record.end(), 0).unwrap();
    let (engine, nodes) = (
        &mut Engine::new(Options::default()),
        Allowance::Nodes(10_000),
    );
    let reviewed = review(engine, scope.game(), nodes, &false.into(), &mut |_| {});
    assert!(reviewed.get(13).unwrap().grade > Grade::Good);
    let found = of_loser(scope.game(), Side::Black);
    assert!(found.list[0].is_deep);
    let kept = KeptReview::new(reviewed, found).unwrap();
    kept.write(&mut record, &scope);
    assert_eq!(KeptReview::read(&record, &scope), Ok(kept));
}

#[test]
fn a_defence_that_loses_as_quickly_is_not_taught_as_proved() {
    for moves in [
        // The engine's proof after i7 takes eight moves, but a quiet move wins in six.
        "k9 j9 j8 i10 l8 k8 l7 l6 m7 n6 l10 m11",
        // This loses in 15, and k7 in 14, which takes far longer to see.
        "j11 i10 k10 i12 k9 i11 i9 j9 k8 i13",
    ] {
        let found = of_loser(&game(moves), Side::White);
        let kinds: Vec<_> = found.list.iter().map(|it| it.kind).collect();
        assert_eq!(kinds, [LessonKind::Opening], "{moves}");
    }
}

#[test]
fn a_win_with_a_quiet_move_is_not_called_one_threat_after_another() {
    let played = game("k11 j11 l12 j10 j12 l10 k13 k10 i10 i11 h12 i12 l9 m11 j14");
    let lesson = &of_loser(&played, Side::Black).list[0];
    assert_eq!(
        (lesson.number, lesson.kind, lesson.shape),
        (15, LessonKind::AllowedWin, Shape::Force)
    );
}

#[test]
fn a_lesson_on_the_opening_lights_only_what_its_move_is_about() {
    let found = of_loser(&game("j10 a1 s19"), Side::Black);
    let lesson = &found.list[0];
    assert_eq!((lesson.number, lesson.kind), (3, LessonKind::Opening));
    assert_eq!(lesson.stones, points("j10"));
}

#[test]
fn a_second_try_at_the_opening_that_leaves_a_three_or_a_four_loses() {
    for (moves, length) in [
        ("j10 k9 a19 k10 s19 k11", 3),
        ("k8 k9 a19 k10 s19 k11 s1 k12", 1),
    ] {
        let second_try = SecondTry {
            position: &game(moves),
            kind: LessonKind::Opening,
            is_deep: false,
            answers: &points("k13"),
            played: None,
        };
        let verdict = second_try.judge(points("a1")[0].into(), &false.into());
        assert!(
            matches!(&verdict, Some(Retry::Loses(line)) if line.len() == length),
            "{verdict:?}"
        );
    }
}

#[test]
fn a_block_knows_what_it_does_not_stop() {
    for (moves, block, unstopped) in [
        ("h8 g8 i8 a1 j8 a19 k8", "l8", None),
        ("h8 s1 i8 a1 j8 a19 k8", "l8", Some(ThreatKind::OpenFour)),
        (
            "h8 g8 i8 a1 j8 a19 k9 k12 k10 s1 k11 s19 k8",
            "l8",
            Some(ThreatKind::Four),
        ),
    ] {
        let block = Move::from(points(block)[0]);
        assert_eq!(
            explain_line(&game(moves), &[block])[0].unstopped,
            unstopped,
            "{moves}"
        );
    }
}
