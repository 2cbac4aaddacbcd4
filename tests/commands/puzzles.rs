//! `wuziqi puzzles FILE`, where it prints, and a book as a collection.

use std::fs;

use serde_json::{Value, json};

use super::{ask, run, run_with, wuziqi};

const BOOK: &str = r#"{"defaultSettings": {"rule": 2, "side": 1, "mode": 32}, "puzzles": [
    {"mode": 0}, {"blackStones": "B2C2D2E2", "whiteStones": "A2"}, {"stones": "H8H9"},
    {"mode": 193}, {"side": 7}]}"#;
const GAMES: &str = "b5 a5 c5 o15 d5 o1 e5 a15 a1 f5\nb5 a5 c5";

#[test]
fn checking_names_all_that_is_not_proved() {
    let out = run("puzzles - --check", BOOK).out;
    let starts = [
        "1. Cover",
        "3. Win with fours: Broken",
        "4. Marking",
        "5. Cannot",
        "Proved: 1.",
    ];
    assert_eq!(out.lines().count(), starts.len(), "{out}");
    assert!(
        out.lines()
            .zip(starts)
            .all(|(line, start)| line.starts_with(start)),
        "{out}"
    );

    let out = run("puzzles - --check --json", BOOK).out;
    let lines: Vec<Value> = out.lines().map(|it| it.parse().unwrap()).collect();
    let results: Vec<_> = lines.iter().map(|it| it["result"].clone()).collect();
    assert_eq!(
        results,
        ["skipped", "proved", "broken", "skipped", "skipped"]
    );
    let second = json!({"game": 2, "kind": "fours", "result": "proved", "solution": ["f2"]});
    assert_eq!(lines[1], second);
    assert_eq!(ask("puzzles - --check --game 2", BOOK), second);
}

#[test]
fn a_book_is_a_collection_for_the_other_commands() {
    assert_eq!(ask("show - --game 2", BOOK)["rule"], "renju");
    assert_eq!(ask("solve - --game 2", BOOK)["line"], json!(["f2"]));
    assert!(
        run("convert - --game 2 --to sgf", BOOK)
            .out
            .contains("WZPROBLEM[fours]")
    );
}

#[test]
fn making_a_book_adds_each_problem_once_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let make = |arguments: &str| {
        let mut command = wuziqi(arguments);
        command.current_dir(&folder);
        run_with(command, GAMES)
    };
    assert!(
        make("puzzles - --make b.sgf")
            .out
            .contains("Added 2 problems")
    );
    assert!(
        make("puzzles - --make b.sgf")
            .out
            .contains("Nothing is new")
    );
    assert!(make("puzzles b.sgf --check").out.starts_with("Proved: 2."));
    assert_eq!(make("puzzles b.sgf --make b.sgf").status, 1);

    let other = folder.path().join("b.json");
    fs::write(&other, BOOK).unwrap();
    let refused = make("puzzles - --make b.json");
    assert!(refused.status == 1 && refused.err.contains("only to SGF"));
    assert_eq!(fs::read_to_string(other).unwrap(), BOOK);
}

#[test]
fn the_options_of_a_book_need_its_file() {
    for option in ["--check", "--make b.sgf", "--rule renju"] {
        assert_eq!(run(&format!("puzzles {option}"), "").status, 2, "{option}");
    }
}

#[test]
fn neither_played_games_nor_a_library_are_taken_for_a_book() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| {
        let mut command = wuziqi(arguments);
        command.current_dir(&folder);
        run_with(command, GAMES)
    };
    run("convert - -o club.sgf");
    let club = || fs::read(folder.path().join("club.sgf")).unwrap();
    let (before, refused) = (club(), run("puzzles - --make club.sgf"));
    assert!(refused.status == 1 && refused.err.contains("played games and no problem"));
    assert_eq!(club(), before);

    run("merge club.sgf -o club.lib");
    for arguments in ["puzzles club.lib", "puzzles club.lib --check"] {
        let refused = run(arguments);
        assert!(
            refused.status == 1 && refused.err.contains("wuziqi drill"),
            "{}",
            refused.err
        );
    }
}
