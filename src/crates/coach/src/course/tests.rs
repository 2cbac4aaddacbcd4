use wuziqi_engine::{Engine, Options};
use wuziqi_rules::{Game, Move, Rule, Side};

use super::*;
use crate::{
    Detour, Flaw, Means, Merit, Question, Theme,
    diagram::{point, points, position},
    game::after,
};

const UNIT: &str = "name.en = \"Unit\"\nabout.en = \"About\"";
const STEP: &str = r#"theme = "opening"
exercises = ["lines/a.txt"]
name.en = "Name"
name.zh-CN = "名"
rule.en = "Rule"
ask.en = "Ask"
hint.en = "Hint""#;
const LINES: &str = "# A comment\n\nfirst-move h8,h9 g9,i9\n";

fn fault(files: &[(&str, &str)]) -> String {
    match Syllabus::read(files.iter().copied()) {
        Ok(read) => read.units[0].steps[0].exercises().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn steps_follow_their_numbers_and_a_missing_language_is_english() {
    let files = [
        ("10-late/unit.toml", UNIT),
        ("10-late/1-c.toml", STEP),
        ("9-early/unit.toml", UNIT),
        ("9-early/10-b.toml", STEP),
        ("9-early/5-a.toml", STEP),
        ("lines/a.txt", LINES),
    ];
    let syllabus = Syllabus::read(files).unwrap();
    assert!(syllabus.steps().map(|it| &it.id).eq(["a", "b", "c"]));
    let step = syllabus.teaching(Theme::Opening).unwrap();
    assert_eq!(
        [step.name.get("zh-CN"), step.name.get("zh-TW")],
        ["名", "Name"]
    );
    assert_eq!(
        step.exercises().unwrap()[0].place,
        ("lines/a.txt".to_owned(), 3)
    );
}

#[test]
fn a_bad_step_is_named_with_its_file_and_line() {
    for (from, to, expected) in [
        ("\"opening\"", "\"openings\"", "1: \"openings\" is no theme"),
        ("a.txt", "b.txt", "2: there is no file \"lines/b.txt\""),
        ("[\"lines/a.txt\"]", "[]", "2: a step needs exercises"),
        ("rule.en", "rule.fr", "5: this text lacks `en`"),
        ("\"Ask\"", "\"A\\u001b[2J\"", "6: a text is one line"),
        ("\"Ask\"", "Ask", "6: "),
        ("hint.en", "hints.en", "7: unknown field `hints`"),
    ] {
        let step = &STEP.replace(from, to);
        let said = fault(&[
            ("1-u/unit.toml", UNIT),
            ("1-u/1-s.toml", step),
            ("lines/a.txt", LINES),
        ]);
        assert!(
            said.starts_with(&format!("1-u/1-s.toml:{expected}")),
            "{said}"
        );
    }
}

#[test]
fn a_misplaced_file_is_named() {
    for (path, expected) in [
        ("1-u/s.toml", "is not a number, a hyphen and a name"),
        ("1-u/2-s.toml", "is named \"s\" too"),
        ("2-v/1-t.toml", "its folder lacks `unit.toml`"),
        ("1-t.toml", "a step belongs in the folder of a unit"),
    ] {
        let good = [
            ("1-u/unit.toml", UNIT),
            ("1-u/1-s.toml", STEP),
            ("lines/a.txt", LINES),
        ];
        let said = fault(&[&good[..], &[(path, STEP)]].concat());
        assert!(said.starts_with(path) && said.contains(expected), "{said}");
    }
}

#[test]
fn a_bad_exercise_is_named_with_its_file_and_line() {
    for (line, expected) in [
        ("first-move h8,h8 g9", "h8 cannot be played there"),
        ("first-move h8,h9", "expected `first-move MOVES ANSWERS`"),
        (
            "offer h8,h9,i9 101 i7",
            "\"101\" is no number from 0 to 100",
        ),
        ("offer h8 50 i7", "an offer has three stones"),
        (
            "fork freestyle 15 black h8 a1 a2",
            "no idea is called \"fork\"",
        ),
        ("won h8,h9 i9", "the line does not end in a five"),
    ] {
        let lines = &format!("{LINES}{line}");
        let said = fault(&[
            ("1-u/unit.toml", UNIT),
            ("1-u/1-s.toml", STEP),
            ("lines/a.txt", lines),
        ]);
        assert!(
            said.starts_with(&format!("lines/a.txt:4: {expected}")),
            "{said}"
        );
    }
}

#[test]
fn each_kind_of_line_round_trips() {
    for line in [
        "first-stone",
        "swap2 second",
        "first-move h8,h9 g9,i9",
        "offer h8,h9,i9 96 i7",
        "won h8,a1,i8,a3,j8,a5 k8,l8,g8",
    ] {
        assert_eq!(line.parse::<Task>().unwrap().to_string(), line);
    }
}

#[test]
fn a_first_move_is_told_by_what_it_builds_or_hinders() {
    for (moves, stone, footing) in [
        ("h8,h9", "i9", Footing::Builds(1)),
        ("h8,h9", "h7", Footing::Builds(0)),
        ("h8,h9", "b3", Footing::Far),
        ("h8,h9,i9,a1", "i8", Footing::Builds(2)),
        ("h8,h9,i9,a1", "j10", Footing::Forces),
        ("h8", "i9", Footing::Touches),
        ("h8", "j9", Footing::Loose),
        ("h8,h9,i9", "g7", Footing::Blocks),
        ("h8,h9,i9", "i8", Footing::LeavesTwo),
    ] {
        let Ok(Task::FirstMove(first)) = format!("first-move {moves} o15").parse() else {
            panic!("{moves} is no opening");
        };
        assert_eq!(first.footing(point(stone)), footing, "{moves} {stone}");
    }
}

fn with_playout<T>(seed: u64, work: impl FnOnce(Playout) -> T) -> T {
    let (engine, stop) = (&mut Engine::new(Options::default()), &false.into());
    work(Playout { engine, seed, stop })
}

fn black_to_move(black: &str, white: &str) -> Game {
    position(Rule::Freestyle, black, white, Side::Black)
}

#[test]
fn a_win_meets_varied_blocks_and_always_has_a_line_to_the_five() {
    let (game, fork) = (
        black_to_move("f8 g8 h9 h10", "a1 a15 o1 o15"),
        point("h8").into(),
    );
    let mut replies = Vec::new();
    for seed in 0..4 {
        let Sequel::Kept { reply, line } = with_playout(seed, |mut it| it.judge(&game, fork, &[]))
        else {
            panic!("a double three wins");
        };
        let moves = [fork, reply].into_iter().chain(line);
        let end = moves.fold(game.clone(), |game, next| after(&game, next));
        assert_eq!(end.winner(), Some(Side::Black));
        replies.extend(reply.point());
    }
    replies.sort();
    let mut blocks = points("e8 i8 h7 h11");
    blocks.sort();
    assert_eq!(replies, blocks);
}

#[test]
fn a_move_that_lets_the_win_go_is_refuted() {
    let judged =
        |game: Game, name| with_playout(0, |mut it| it.judge(&game, point(name).into(), &[]));
    let Sequel::Lost(refutation) = judged(black_to_move("f8 g8 h8", "f2 g2 h2"), "a15") else {
        panic!("White's open three wins first");
    };
    assert_eq!(refutation.flaw, Flaw::LeavesThree);
    assert_eq!(
        judged(black_to_move("e8 f8 g8 h8", ""), "a1"),
        Sequel::NoFive
    );
    assert_eq!(judged(black_to_move("e8 f8 g8 h8", ""), "i8"), Sequel::Won);
}

#[test]
fn where_only_fours_count_nothing_else_will_do() {
    let game = black_to_move("e8 f8 g8 h6 h7", "d8");
    let judged = |game: &Game, name| with_playout(0, |it| it.judge_four(game, point(name).into()));
    assert_eq!(judged(&game, "h5"), Sequel::NoFour);
    assert_eq!(judged(&game, "i8"), Sequel::DeadEnd);
    let Sequel::Kept { reply, .. } = judged(&game, "h8") else {
        panic!("a four-three wins");
    };
    assert_eq!(reply, Move::from(point("i8")));
    let blocked = after(&after(&game, point("h8").into()), reply);
    assert_eq!(judged(&blocked, "h5"), Sequel::Won);
}

#[test]
fn a_run_of_fours_takes_no_three_though_that_wins_too() {
    let game = black_to_move("e8 f8 g8 h6 h7 c12 d12 e13 e14", "d8");
    let judged = |means| with_playout(0, |mut it| it.judge_by(means, &game, point("e12"), &[]));
    assert!(matches!(judged(Means::Any), Sequel::Kept { .. }));
    assert_eq!(judged(Means::Fours), Sequel::WinsToo(Detour::NoFour));
}

#[test]
fn a_trap_is_held_to_its_foul() {
    let line = "trap-fours renju 15 white j3 k3,h5,i6,k6,l6,i7,j7,k7,f8,h8,i8 j4,i5,j5,l5,h6,j6,g7,l7,g8,k8";
    let game = line.parse::<Question>().unwrap().game;
    let judged = |game: &Game, name, known: &[Move]| {
        with_playout(0, |mut it| {
            it.judge_by(Means::Foul, game, point(name), known)
        })
    };
    let Sequel::Kept { reply, line } = judged(&game, "j3", &[]) else {
        panic!("j3 builds the trap");
    };
    let game = after(&after(&game, point("j3").into()), reply);
    assert!(matches!(Merit::of_win(&game, &line), Merit::Wins(Some(it)) if it.trap.is_some()));
    assert_eq!(judged(&game, "m6", &line), Sequel::WinsToo(Detour::NoFour));
}

#[test]
fn fours_that_end_in_a_double_three_are_no_win_by_fours() {
    let game = black_to_move("a1 b1 c1 f8 g8 h9 h10", "");
    let line = Vec::from_iter(points("d1 e1 h8").into_iter().map(Move::from));
    let Merit::Wins(Some(finish)) = Merit::of_win(&game, &line) else {
        panic!("the double three is the finish");
    };
    assert_eq!(finish.way, crate::Shape::Threats);
}
