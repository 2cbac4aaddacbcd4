//! Proves that each position is what its words say, with the rules and the solver.

use std::time::Duration;

use wuziqi_coach::{Attack, Reason, ThreatKind, explain, threats_of};
use wuziqi_engine::{Engine, Limits, Options, ProofQuery, Verdict};
use wuziqi_rules::{Game, IllegalMove, Point, Side};

use super::aim::Aim;
use super::drill::{Drill, Miss};
use super::syllabus::{self, Part, Position};
use crate::features::Attempt;
use crate::locale::{Language, Words};
use crate::model::{CourseStep, after};

fn positions() -> impl Iterator<Item = (CourseStep, &'static Position)> {
    CourseStep::ALL.into_iter().flat_map(|step| {
        (syllabus::of(step).parts.iter()).filter_map(move |part| match part {
            Part::Position(position) => Some((step, position)),
            Part::Opening(..) => None,
        })
    })
}

fn free_points(game: &Game) -> Vec<Point> {
    let board = game.board();
    board.points().filter(|&it| board.is_free(it)).collect()
}

fn split(aim: Aim, game: &Game) -> (Vec<Point>, Vec<Point>) {
    (free_points(game).into_iter()).partition(|&point| aim.is_met(game, point))
}

fn drill_after(position: &'static Position, line: &[Point]) -> (Drill, Game) {
    let (mut drill, mut attempt) = (Drill::new(position), Attempt::<Miss>::new(position.game()));
    for &point in line {
        drill
            .judge(point.into(), &mut attempt, Duration::ZERO)
            .unwrap();
        drill.answer(&mut attempt);
    }
    (drill, attempt.game)
}

/// Every state that right moves can lead to, the finished ones among them.
fn states() -> Vec<(CourseStep, Drill, Game)> {
    let mut states = Vec::new();
    for (step, position) in positions() {
        let mut lines = vec![Vec::new()];
        while let Some(line) = lines.pop() {
            let (drill, game) = drill_after(position, &line);
            if let Some((aim, key)) = drill.asked() {
                let (right, _) = split(aim, &game);
                assert!(!right.is_empty(), "{key} has no answer after {line:?}");
                lines.extend(right.into_iter().map(|it| [&line[..], &[it]].concat()));
            }
            states.push((step, drill, game));
        }
    }
    states
}

fn questions() -> impl Iterator<Item = (CourseStep, Aim, &'static str, Game)> {
    (states().into_iter())
        .filter_map(|(step, drill, game)| drill.asked().map(|(aim, key)| (step, aim, key, game)))
}

/// Whether the side to move has a forced win.
fn wins(game: &Game, query: ProofQuery) -> bool {
    let (threads, memory_bytes) = (1, 1 << 16);
    let mut engine = Engine::new(Options {
        threads,
        memory_bytes,
    });
    let (limits, stop) = (&Limits::nodes(500_000), &false.into());
    let solution = engine.solve(game, query, limits, stop);
    assert_ne!(solution.verdict, Verdict::Unknown, "{game:?}");
    solution.verdict == Verdict::Win
}

fn kinds(game: &Game, side: Side) -> Vec<ThreatKind> {
    threats_of(game.board(), side).map(|it| it.kind).collect()
}

#[test]
fn each_position_could_arise_in_a_game_and_has_its_words() {
    let words = Words::black_and_white(Language::English);
    for (step, position) in positions() {
        let game = position.game();
        let count = |side| game.board().stones().filter(|it| it.1 == side).count();
        let ahead = usize::from(position.side == Side::White);
        assert_eq!(count(Side::Black), count(Side::White) + ahead, "{step:?}");
        assert_eq!((game.to_move(), game.outcome()), (position.side, None));
        let idea = format!("{}-text", syllabus::of(step).name);
        assert_ne!(words.label(&idea), idea);
    }
}

#[test]
fn the_threats_on_the_board_are_those_that_the_words_name() {
    use ThreatKind::{Four, OpenFour, OpenThree};
    for (step, _, key, game) in questions() {
        let (own, other): (&[_], &[_]) = match key {
            "course-ask-five"
            | "course-ask-other-four"
            | "course-ask-other-end"
            | "course-ask-trapped" => (&[Four], &[]),
            "course-ask-race" => (&[Four], &[Four]),
            "course-ask-ignored" | "course-ask-open-four" | "course-ask-other-three" => {
                (&[OpenThree], &[])
            }
            "course-ask-block-four" => (&[], &[Four]),
            "course-ask-block-three" | "course-ask-broken-three" => (&[], &[OpenThree]),
            _ => (&[], &[]),
        };
        let other = if step == CourseStep::ContinuousFours {
            &[OpenThree]
        } else {
            other
        };
        let side = game.to_move();
        // Beside a four of one's own, threes no longer matter.
        let mut ours = kinds(&game, side);
        ours.retain(|&kind| kind != OpenThree || own != [Four]);
        assert_eq!(ours, own, "{key} {game:?}");
        assert_eq!(kinds(&game, side.opponent()), other, "{key} {game:?}");
        let mut before = game.clone();
        before.undo();
        let was_open = kinds(&before, side).contains(&OpenFour);
        assert_eq!(was_open, key == "course-ask-other-end", "{key} {game:?}");
    }
}

#[test]
fn each_fork_wins_against_every_defence() {
    use Attack::{DoubleFour, DoubleThree, FourThree, OpenFour};
    let mut proved = 0;
    for (_, aim, key, game) in questions() {
        if let Aim::Make(DoubleFour | FourThree | DoubleThree | OpenFour) | Aim::Trap = aim {
            for point in split(aim, &game).0 {
                let forked = after(&game, &[point.into()]);
                for defence in forked.legal_points() {
                    let defended = after(&forked, &[defence.into()]);
                    assert!(
                        wins(&defended, ProofQuery::FOURS),
                        "{key}: {point} {defence}"
                    );
                }
                proved += 1;
            }
        }
    }
    assert!(proved >= 10);
}

#[test]
fn in_the_chain_only_the_four_asked_for_keeps_the_win() {
    for (_, aim, key, game) in questions().filter(|it| matches!(it.1, Aim::Chain(_))) {
        for point in free_points(&game) {
            let played = after(&game, &[point.into()]);
            let four =
                threats_of(played.board(), Side::Black).find(|it| it.kind != ThreatKind::OpenThree);
            let goes_on = four.is_some_and(|four| {
                let block = four.answers.first();
                block.is_none_or(|&block| wins(&after(&played, &[block.into()]), ProofQuery::FOURS))
            });
            assert_eq!(goes_on, aim.is_met(&game, point), "{key}: {point}");
        }
    }
}

#[test]
fn a_defence_is_right_exactly_when_it_leaves_no_forced_win() {
    let is_defence = |aim| matches!(aim, Aim::BlockFour | Aim::BlockThree | Aim::Defend(_));
    for (_, aim, key, game) in questions().filter(|it| is_defence(it.1)) {
        let mut holds = free_points(&game);
        holds.retain(|&point| !wins(&after(&game, &[point.into()]), ProofQuery::THREES));
        assert_eq!(holds, split(aim, &game).0, "{key}");
        if let Aim::Defend(_) = aim {
            let idle = Game::from_board(game.board().clone(), Side::White);
            let fork = explain(&idle, aim.answer(&game).unwrap());
            assert_eq!(fork, Reason::Makes(Attack::FourThree));
        }
    }
}

#[test]
fn the_point_to_find_is_the_only_one_forbidden() {
    let mut found = Vec::new();
    for (_, aim, _, game) in questions() {
        if let (Aim::Find(foul), Some(point)) = (aim, aim.answer(&game)) {
            assert_eq!(game.board().forbidden_points(), [point]);
            assert_eq!(game.check(point), Err(IllegalMove::Forbidden(point, foul)));
            found.push(foul);
        }
    }
    assert_eq!(found.len(), 3);
}

#[test]
fn a_position_ends_won_exactly_when_five_was_asked_for_and_else_with_every_threat_answered() {
    for (_, drill, game) in states().into_iter().filter(|it| it.1.is_done()) {
        let (position, game) = (drill.position, &game);
        let asked_five = position.moves.iter().any(|it| it.0 == Aim::Five);
        assert_eq!(game.winner(), asked_five.then_some(position.side));
        // Whoever moved last has answered every threat.
        let is_quiet = kinds(game, game.to_move()).is_empty();
        assert!(asked_five || is_quiet, "{} {game:?}", position.conclusion);
    }
}

#[test]
fn what_is_said_of_a_wrong_move_is_true_and_a_shape_is_lit() {
    for (_, aim, key, game) in questions().filter(|it| it.1 != Aim::Anywhere) {
        let (side, other) = (game.to_move(), game.to_move().opponent());
        let lines = aim.shape(&game);
        let crosses = aim.where_to_look() == "course-look-crossing";
        assert_eq!(lines.len(), 1 + usize::from(crosses), "{key}");
        for point in split(aim, &game).1 {
            let played = after(&game, &[point.into()]);
            let mut made: Vec<_> = threats_of(played.board(), side).collect();
            made.retain(|threat| threat.stones.contains(&point));
            let count = |kind| made.iter().filter(|it| it.kind == kind).count();
            let (fours, threes) = (count(ThreatKind::Four), count(ThreatKind::OpenThree));
            let why = aim.why_not(&game, point);
            let is_true = match why {
                "course-miss-four" => kinds(&played, other) == [ThreatKind::Four],
                "course-miss-three" => {
                    fours == 0 && kinds(&played, other) == [ThreatKind::OpenThree]
                }
                "course-miss-slow" => fours == 0 && !kinds(&game, other).is_empty(),
                "course-miss-defence" => wins(&played, ProofQuery::THREES),
                "course-miss-allowed" => game.check(point).is_ok(),
                "course-miss-blocks" => kinds(&played, other).is_empty(),
                "course-miss-five" => played.outcome().is_none(),
                "course-miss-dead-end" | "course-miss-one-four" => (fours, made.len()) == (1, 1),
                "course-miss-other-shape" => made.len() > 1,
                "course-miss-one-three" => (threes, made.len()) == (1, 1),
                "course-miss-closed" | "course-miss-no-three" => threes == 0,
                "course-miss-no-four" => made.len() == threes,
                _ => false,
            };
            assert!(is_true, "{key}: {point}: {why}");
        }
    }
}
