//! Lessons, second tries, praise, and keeping them with the game.

use std::collections::HashSet;

use wuziqi_coach::{
    Allowance, Attack, Depth, GameLesson, Grade, KeptReview,
    LessonKind::{self, *},
    Lessons, NotKept, Prospect, Pupil, Reason, Retry, Review, Scope, Shape, lessons, lessons_after,
    review,
};
use wuziqi_engine::{Engine, Limits, Options, Score};
use wuziqi_records::{Record, read, write_sgf};
use wuziqi_rules::{
    Board, Foul, Game, Point,
    Rule::{self, *},
    RuleSet,
    Side::{self, *},
};

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace()
        .map(|point| point.parse().unwrap())
        .collect()
}

fn taught(game: &Game, side: Option<Side>, depth: Depth) -> Lessons {
    lessons(game, Pupil::new(side, depth), &false.into()).unwrap()
}

/// The lesson of one move by Black on a 15×15 board.
fn lesson(rule: Rule, black: &str, white: &str, played: &str) -> Option<GameLesson> {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap());
    for (side, stones) in [(Black, black), (White, white)] {
        for stone in points(stones) {
            board.set(stone, Some(side)).unwrap();
        }
    }
    let mut game = Game::from_board(board, Black);
    game.replay(points(played)[0]).unwrap();
    taught(&game, Some(Black), Depth::Beginner).list.pop()
}

fn retry(lesson: &GameLesson, attempt: &str) -> Option<Retry> {
    lesson.judge(points(attempt)[0].into(), &false.into())
}

fn opened(sgf: &str, opening_stones: usize) -> (Record, Scope) {
    let record = read(sgf.as_bytes(), &Default::default()).unwrap().record;
    let scope = Scope::of(&record, record.end(), opening_stones).unwrap();
    (record, scope)
}

const NODES: Allowance = Allowance::Nodes(40_000);

fn reviewed(game: &Game) -> Review {
    let engine = &mut Engine::new(Options::default());
    review(engine, game, NODES, &false.into(), &mut |_| {})
}

fn summary(lessons: &Lessons, scope: &Scope) -> Vec<(usize, LessonKind)> {
    lessons
        .list
        .iter()
        .map(|it| (scope.skipped() + it.number, it.kind))
        .collect()
}

const BEGINNER_LOSS: &str = include_str!("../games/beginner-loss.sgf");
const MISSED_FIVE: &str = include_str!("../games/missed-five.sgf");

#[test]
fn each_plain_mistake_is_named_with_its_shape_and_its_answers() {
    for (rule, black, white, played, kind, shape, stones, better) in [
        (
            Freestyle,
            "e8 f8 g8 h8",
            "",
            "a1",
            MissedFive,
            Shape::Four,
            "e8 f8 g8 h8",
            "d8 i8",
        ),
        (
            Freestyle,
            "",
            "e8 f8 h8 i8",
            "a1",
            UnblockedFour,
            Shape::Four,
            "e8 f8 h8 i8",
            "g8",
        ),
        (
            Freestyle,
            "",
            "f8 g8 h8",
            "a1",
            UnblockedThree,
            Shape::OpenThree,
            "f8 g8 h8",
            "e8 i8",
        ),
        (
            Freestyle,
            "",
            "f8 g8 h8",
            "j8",
            UnblockedThree,
            Shape::OpenThree,
            "f8 g8 h8",
            "e8 i8",
        ),
        (
            Standard,
            "",
            "f8 g8 i8",
            "a1",
            UnblockedThree,
            Shape::BrokenThree,
            "f8 g8 i8",
            "e8 h8 j8",
        ),
        (
            Renju,
            "c3 d3 e3",
            "f8 g8 h8",
            "e8",
            MissedWin,
            Shape::OpenThree,
            "c3 d3 e3",
            "b3 f3",
        ),
    ] {
        let found = lesson(rule, black, white, played).unwrap();
        assert_eq!(
            (found.kind, found.shape, &found.stones),
            (kind, shape, &points(stones))
        );
        // Of several blocks, the judge passes only the best.
        let named = found.better.iter().filter(|it| points(better).contains(it));
        assert_eq!(named.count(), found.better.len(), "{found:?}");
        if kind != UnblockedThree {
            assert_eq!(found.better.len(), points(better).len());
        }
        assert_ne!(retry(&found, played), Some(Retry::Right));
    }
}

#[test]
fn a_move_that_was_no_mistake_gets_no_lesson() {
    for (why, rule, black, white, played) in [
        (
            "a four comes first",
            Freestyle,
            "a1 a2 a3",
            "f8 g8 h8",
            "a4",
        ),
        (
            "one block cannot stop two threes",
            Freestyle,
            "",
            "f8 g8 h8 c2 c3 c4",
            "o15",
        ),
        ("nor an open four", Freestyle, "", "e8 f8 g8 h8", "a1"),
        ("six is no five", Standard, "c8 d8 f8 g8 h8", "i8", "a1"),
        ("nor is it a threat", Standard, "i8", "c8 d8 f8 g8 h8", "a1"),
        (
            "the block is a foul",
            Renju,
            "f8 g8 h9 h10 c3",
            "d4 e5 f6 g7",
            "a15",
        ),
        (
            "it wins a move later",
            Freestyle,
            "f8 g8 h8 a1 a2 a3",
            "",
            "a4",
        ),
    ] {
        assert_eq!(lesson(rule, black, white, played), None, "{why}");
    }
}

#[test]
fn a_fork_is_punished_stone_by_stone_and_any_defence_is_right() {
    let found = lesson(Freestyle, "d8 a1 a2 a3", "e8 f8 g8 h6 h7", "o15").unwrap();
    assert_eq!(
        (found.kind, found.shape),
        (AllowedFork, Shape::Fork(Attack::FourThree))
    );
    assert_eq!(found.stones, points("e8 f8 g8 h6 h7"));
    let reasons: Vec<_> = found.line.iter().map(|step| step.reason).collect();
    use Reason::*;
    assert!(matches!(
        reasons[..],
        [
            Makes(Attack::FourThree),
            BlocksLine(_),
            Makes(Attack::OpenFour),
            BlocksLine(_),
            CompletesLine(_)
        ]
    ));
    assert_eq!(found.line[1].stones, points("e8 f8 g8 h8"));
    assert_eq!(
        [retry(&found, "h8"), retry(&found, "i8")],
        [Some(Retry::Right), Some(Retry::Right)]
    );
    assert_eq!(
        [retry(&found, "a4"), retry(&found, "d8")],
        [Some(Retry::OnlyDelays), None]
    );
    assert!(matches!(retry(&found, "o1"), Some(Retry::Loses(line)) if line.len() == 5));
}

#[test]
fn a_foul_is_a_lesson() {
    let found = lesson(Renju, "f8 g8 h9 h10", "e8 h11 c3", "h8");
    assert_eq!(
        found.map(|it| it.shape),
        None,
        "blocked threes make no foul"
    );
    let found = lesson(Renju, "f8 g8 h9 h10", "a1 o1 a15 o15", "h8").unwrap();
    assert_eq!(
        (found.kind, found.shape),
        (AllowedWin, Shape::Foul(Foul::DoubleThree))
    );
}

#[test]
fn every_lost_game_of_tic_tac_toe_gets_a_true_lesson() {
    let score = |game: &Game| {
        let engine = &mut Engine::new(Options::default());
        engine
            .search(game, &Limits::default(), &false.into(), &mut |_| {})
            .score()
    };
    let (mut kinds, mut lost) = (HashSet::new(), 0);
    for seed in 0..60_usize {
        let mut game = Game::new(RuleSet::TIC_TAC_TOE);
        while game.outcome().is_none() {
            let free: Vec<_> = game.legal_points().collect();
            game.play(free[(seed * 7919 + seed * seed / 3) % free.len()])
                .unwrap();
        }
        let found = taught(&game, None, Depth::Beginner);
        if let Some(winner) = game.winner() {
            lost += 1;
            assert!(found.list.iter().any(|it| it.side != winner), "{game:?}");
        }
        for it in &found.list {
            kinds.insert(it.kind);
            let then = |next| {
                let mut game = it.position.clone();
                game.play(next).unwrap();
                match score(&game) {
                    Some(Score::Win(plies)) => i32::from(plies) - 100,
                    Some(Score::Loss(plies)) => 100 - i32::from(plies),
                    _ => 100 * i32::from(game.winner().is_some()),
                }
            };
            assert!(
                it.better
                    .iter()
                    .all(|&point| then(point.into()) > then(it.played)),
                "{it:?}"
            );
        }
    }
    assert!(
        lost > 20
            && [MissedFive, UnblockedFour, AllowedFork]
                .iter()
                .all(|kind| kinds.contains(kind))
    );
}

#[test]
fn a_beginner_is_shown_the_late_mistake_and_not_the_win_in_17() {
    let (_, scope) = opened(BEGINNER_LOSS, 0);
    let found = taught(scope.game(), Some(Black), Depth::Beginner);
    assert_eq!(summary(&found, &scope), [(11, AllowedWin)]);
    assert!(found.list[0].moves <= 6);
    assert_eq!(found.praise, None, "every block came in a lost game");
    let review = reviewed(scope.game());
    assert!(review.get(11).unwrap().grade > Grade::Good);
    // No block at move 17 stops two open threes.
    assert!(
        review.get(17).unwrap().is_in_lost_game() && !review.get(18).unwrap().is_in_lost_game()
    );
}

#[test]
fn a_five_that_was_not_made_counts_in_a_game_that_was_won() {
    let (_, scope) = opened(MISSED_FIVE, 0);
    let found = taught(scope.game(), Some(Black), Depth::Beginner);
    assert_eq!(
        summary(&found, &scope),
        [(19, MissedFive), (21, MissedFive)]
    );
    let count = |kind| {
        let mistakes = found.mistakes.iter();
        mistakes
            .filter(|it| it.side == Black && it.kind == kind)
            .count()
    };
    assert_eq!([MissedFive, AllowedWin].map(count), [2, 0]);
    assert_eq!(retry(&found.list[0], "m10"), Some(Retry::Slower));
    assert!(
        found
            .praise
            .is_some_and(|praise| praise.wins && praise.side == Black)
    );
    let review = reviewed(scope.game());
    for (number, five) in [(19, "i13"), (21, "n10")] {
        let judged = review.get(number).unwrap();
        assert_eq!(
            (judged.grade, judged.missed_win()),
            (Grade::Mistake, Some(1))
        );
        assert_eq!(
            (judged.better_move(), judged.punishment()),
            (Some(points(five)[0].into()), None)
        );
    }
}

#[test]
fn an_open_three_that_is_ignored_in_a_lost_game_is_a_mistake() {
    // Move 13 of the beginner's loss, played in a corner.
    let (_, scope) = opened(
        &BEGINNER_LOSS
            .replace("B[km]", "B[aa]")
            .replace(";W[hm]", ")("),
        0,
    );
    let judged = reviewed(scope.game()).moves.pop().unwrap();
    assert!(matches!(judged.before, Score::Loss(_)));
    assert_eq!((judged.number, judged.grade), (13, Grade::Mistake));
    let found = taught(scope.game(), Some(Black), Depth::Beginner);
    assert!(found.list[0].kind == UnblockedThree && found.list[0].prospect == Prospect::Lost);
}

#[test]
fn the_first_stones_are_not_blamed_and_something_later_is_taught() {
    for (sgf, opening_stones, loser, number) in [
        (include_str!("../games/renju-loss.sgf"), 0, White, 14),
        (include_str!("../games/swap2-loss.sgf"), 3, Black, 11),
    ] {
        let (_, scope) = opened(sgf, opening_stones);
        let found = taught(scope.game(), Some(loser), Depth::Beginner);
        assert_eq!(summary(&found, &scope), [(number, AllowedWin)]);
        let review = reviewed(scope.game());
        let blamed = review
            .notable()
            .filter(|judged| judged.grade >= Grade::Mistake);
        assert!(
            blamed
                .chain(review.worst())
                .all(|judged| scope.skipped() + judged.number > 3)
        );
    }
}

#[test]
fn a_loss_without_a_slip_gets_a_lesson_on_the_opening() {
    let (_, scope) = opened("(;GM[4]SZ[15]RU[Freestyle];B[hh];W[aa];B[ig])", 0);
    assert_eq!(taught(scope.game(), None, Depth::Beginner).list, []);
    let resigned = Pupil::default().lost_by(Some(White));
    let found = lessons(scope.game(), resigned, &false.into()).unwrap();
    assert_eq!(summary(&found, &scope), [(2, Opening)]);
    let better = found.list[0].better[0].to_string();
    assert_eq!(retry(&found.list[0], &better), Some(Retry::Right));
    assert_eq!(retry(&found.list[0], "a15"), Some(Retry::Misses));
    assert_eq!(lessons(scope.game(), resigned, &true.into()), None);
}

#[test]
fn a_review_does_not_depend_on_the_engine_that_is_passed() {
    let (_, scope) = opened(MISSED_FIVE, 0);
    let used = &mut Engine::new(Options {
        threads: 3,
        memory_bytes: 1 << 16,
    });
    let mut earlier = scope.game().clone();
    while earlier.moves().len() > 11 && earlier.undo().is_some() {}
    used.search(&earlier, &Limits::nodes(2000), &false.into(), &mut |_| {});
    let time = Allowance::Time(std::time::Duration::from_millis(80));
    assert_eq!(
        review(used, scope.game(), time, &false.into(), &mut |_| {}),
        reviewed(scope.game())
    );
}

#[test]
fn a_review_is_kept_with_its_game_and_with_no_other() {
    for sgf in [BEGINNER_LOSS, MISSED_FIVE] {
        let (mut record, scope) = opened(sgf, 0);
        assert_eq!(KeptReview::read(&record, &scope), Err(NotKept::Absent));
        let (review, pupil) = (reviewed(scope.game()), Pupil::new(None, Depth::Club));
        let found = lessons_after(&review, scope.game(), pupil, NODES, &false.into());
        let kept = KeptReview::new(review, found.unwrap()).unwrap();
        kept.write(&mut record, &scope);
        let (mut record, scope) = opened(&write_sgf(&record), 0);
        assert_eq!(KeptReview::read(&record, &scope), Ok(kept));

        let shorter = Scope::of(&record, record.parent(record.end()).unwrap(), 0).unwrap();
        assert_eq!(
            KeptReview::read(&record, &shorter),
            Err(NotKept::OtherMoves)
        );
        let text = record
            .property(record.root(), KeptReview::PROPERTY)
            .unwrap();
        let mut reading = |text: &str| {
            record.set_property(record.root(), KeptReview::PROPERTY, text);
            KeptReview::read(&record, &scope).err()
        };
        assert_eq!(reading(&format!("2{}", &text[1..])), Some(NotKept::Version));
        assert_eq!(reading(&text[..text.len() / 2]), Some(NotKept::Damaged));
        for word in [
            "x0",
            "x99",
            "m0,0,aa",
            "c1,what",
            "p1,99,1,,1",
            "p1,0,1,aa,1",
            "五",
        ] {
            assert_eq!(
                reading(&format!("{text} {word}")),
                Some(NotKept::Damaged),
                "{word}"
            );
        }
    }
}

#[test]
fn a_caro_four_has_two_blocks_and_the_wrong_one_is_a_lesson() {
    let missed = lesson(Rule::Caro, "d8 a1 a2", "e8 f8 g8 h8", "o15").unwrap();
    assert_eq!(missed.kind, LessonKind::UnblockedFour);
    assert_eq!(missed.stones, points("e8 f8 g8 h8"));
    assert_eq!(retry(&missed, "j8"), Some(Retry::Right));
    // The far block also stops the three in column j.
    let wrong = lesson(Rule::Caro, "d8 a1 a2", "e8 f8 g8 h8 j9 j10 j11", "i8").unwrap();
    assert_eq!(wrong.better, points("j8"));
}
