//! Folders, and `--game all`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use wuziqi_records::{ReadOptions, read_all};

use super::{CARELESS, Run, run_with, wuziqi};

const OPEN_THREE: &str = "h8 c3 i8 d3 j8 e3";
const TWO: &str = "(;PB[Ann]PW[Bo]XY[mine];B[hh];W[aa])(;B[hh];W[hh];B[aa])";

/// Four games, of which the third has a fault, and a file that is no game.
fn club() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("club/b")).unwrap();
    for (name, text) in [
        ("a.txt", OPEN_THREE),
        ("b/two.sgf", TWO),
        ("c.txt", CARELESS),
        ("notes.md", "Bring boards."),
    ] {
        fs::write(home.path().join("club").join(name), text).unwrap();
    }
    home
}

fn run_at(home: &TempDir, arguments: &str) -> Run {
    let mut command = wuziqi(arguments);
    command.current_dir(home);
    run_with(command, "")
}

fn lines(home: &TempDir, arguments: &str) -> Vec<Value> {
    let Run { status, out, err } = run_at(home, &format!("{arguments} --json"));
    assert_eq!(status, 0, "{err}");
    Vec::from_iter(out.lines().map(|it| serde_json::from_str(it).unwrap()))
}

fn games_in(home: &TempDir, name: &str) -> Vec<wuziqi_records::Reading> {
    let bytes = fs::read(home.path().join(name)).unwrap();
    read_all(&bytes, &ReadOptions::default()).unwrap()
}

#[test]
fn a_folder_is_one_collection_and_lists_what_it_leaves_out() {
    let home = club();
    let Run { status, out, err } = run_at(&home, "show club --game all");
    assert!(
        status == 0 && out.contains("two.sgf, Ann v Bo ==\n"),
        "{out}"
    );
    assert!(
        err.contains("notes.md is left out: ") && err.contains("two.sgf, game 3 of the folder: "),
        "{err}"
    );
    assert_eq!(err.matches("no rule is given").count(), 1, "{err}");
    let last = &lines(&home, "show club --game 4")[0];
    assert_eq!(
        (&last["games"], &last["winner"]),
        (&json!(4), &json!("white"))
    );
    assert!(run_at(&home, "show club").err.contains("first of 4"));
    assert_eq!(run_at(&home, "convert club -o all.sgf").status, 0);
    assert_eq!(games_in(&home, "all.sgf").len(), 3);

    fs::create_dir(home.path().join("empty")).unwrap();
    for arguments in ["show empty", "solve empty --game all", "show club --game 3"] {
        assert_eq!(run_at(&home, arguments).status, 1, "{arguments}");
    }
}

#[test]
fn each_command_gives_every_game_a_line_in_order() {
    let home = club();
    for (command, field) in [
        ("show", "moves"),
        ("solve --only fours --threads 3", "verdict"),
        ("analyse --time 0.02", "candidates"),
        ("review --time 0.02", "moves"),
    ] {
        let all = lines(&home, &format!("{command} club --game all"));
        assert_eq!(
            json!(Vec::from_iter(all.iter().map(|it| &it["game"]))),
            json!([1, 2, 3, 4])
        );
        assert_eq!(all[0]["file"], "a.txt");
        let answered = all
            .iter()
            .map(|it| !it[field].is_null() && it["error"].is_null());
        assert_eq!(
            Vec::from_iter(answered),
            [true, true, false, true],
            "{command}"
        );
        assert!(all[2]["error"].as_str().unwrap().contains("move 2"));
    }
    let mut among = lines(&home, "review club --time 0.02 --game all").remove(3);
    (among.as_object_mut().unwrap()).retain(|name, _| name != "game" && name != "file");
    assert_eq!(among, lines(&home, "review club/c.txt --time 0.02")[0]);
    assert_eq!(
        lines(&home, "solve club/a.txt --game all")[0]["verdict"],
        "win"
    );
}

#[test]
fn the_proofs_or_the_reviews_of_all_games_go_into_one_file() {
    let home = club();
    let solve = "solve club --game all --only fours -o";
    let all = lines(&home, &format!("{solve} proofs.sgf"));
    assert!(all[0]["proof"].is_object() && all[1]["proof"].is_null());
    assert_eq!(games_in(&home, "proofs.sgf")[0].record.moves().len(), 9);
    assert_eq!(run_at(&home, &format!("{solve} proofs.sgf")).status, 1);
    assert_eq!(run_at(&home, &format!("{solve} proofs.lib")).status, 2);
    let unproved = run_at(&home, "solve club/b --game all --only fours -o none.sgf");
    assert!(unproved.status == 1 && !home.path().join("none.sgf").exists());

    // The second time it is in place.
    for input in ["club", "reviews.sgf"] {
        let review = format!("review {input} --game all --time 0.02 -o reviews.sgf");
        assert_eq!(run_at(&home, &review).status, 0);
        let text = fs::read_to_string(home.path().join("reviews.sgf")).unwrap();
        assert!(text.contains("XY[mine]") && text.contains("the losing move"));
        assert_eq!(games_in(&home, "reviews.sgf").len(), 3);
    }
}

#[test]
fn the_cover_of_a_book_takes_no_time() {
    let book = "(;WZPROBLEM[cover];B[aa])(;B[hh];W[aa];B[ih];W[ac];B[jh];W[ae])";
    let out = super::run("solve - --game all --time 86400", book).out;
    assert!(out.contains("cover") && out.contains("wins in 2"), "{out}");
}

#[test]
fn no_file_that_is_read_is_written_over_with_less() {
    let home = club();
    for arguments in [
        "review club --game all -o club/b/two.sgf",
        "review club -o club/b/two.sgf",
        "review club/b/two.sgf --game all -o club/b/two.sgf",
        "solve club --game all --force -o club/b/two.sgf",
        "convert club -o club/b/two.sgf",
        "convert club --game 1 -o club/b/two.sgf",
    ] {
        let Run { status, err, .. } = run_at(&home, arguments);
        assert!(
            status == 1 && err.contains("would lose"),
            "{arguments}: {err}"
        );
        assert_eq!(
            fs::read_to_string(home.path().join("club/b/two.sgf")).unwrap(),
            TWO
        );
    }
}

/// The rest would take an hour of CPU time.
#[test]
fn a_result_comes_before_the_rest_and_the_run_ends_with_its_reader() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("many.sgf");
    fs::write(&file, "(;B[aa])".repeat(20_000)).unwrap();
    let mut child = Command::new(env!("CARGO_BIN_EXE_wuziqi"))
        .args(["solve", "--game", "all", "--json", "--time", "0.2"])
        .arg(file)
        .env("WUZIQI_HOME", home.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().contains("\"game\":1"));
    assert!(child.wait().unwrap().success());
}

#[test]
fn converting_every_game_writes_them_all_or_refuses() {
    let home = club();
    let Run { out, err, .. } = run_at(&home, "convert club --game all --to moves");
    assert_eq!(
        Vec::from_iter(out.lines()),
        [OPEN_THREE, "h8 a15", CARELESS]
    );
    assert!(
        err.contains("game 3 of the folder: left out") && !err.contains("--game"),
        "{err}"
    );
    assert_eq!(
        run_at(&home, "convert club --game all --to link")
            .out
            .lines()
            .count(),
        3
    );
    run_at(&home, "convert club --game all -o all.sgf");
    assert_eq!(games_in(&home, "all.sgf").len(), 3);
    for name in ["all.html", "all.psq", "all.png", "all.lib"] {
        let Run { status, err, .. } =
            run_at(&home, &format!("convert all.sgf --game all -o {name}"));
        assert!(status == 2 && err.contains("holds only one game"), "{err}");
        assert!(!home.path().join(name).exists());
    }
    assert_eq!(
        run_at(&home, "convert club/a.txt --game all -o a.psq").status,
        0
    );
    assert!(
        run_at(&home, "convert club -o a.pdf")
            .err
            .contains("print it to PDF")
    );
}

#[test]
fn each_result_that_the_board_contradicts_is_named() {
    let five = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[da];W[dd];B[ea]";
    let games = ["W+R", "B+", "W+", "0", "?"].map(|it| format!("(;RU[Renju]SZ[15]RE[{it}]{five})"));
    let err = super::run("show - --game all", &games.concat()).err;
    let named = [1, 2, 3, 4, 5].map(|it| err.contains(&format!("game {it}: the stated result")));
    assert_eq!(named, [true, false, true, true, false], "{err}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_games_that_are_done_and_loses_none_of_the_input() {
    use rustix::process::{Pid, Signal, kill_process};

    const GAMES: usize = 5000;
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("in.sgf"),
        "(;SZ[15];B[hh];W[ii];B[aa];W[hi])".repeat(GAMES),
    )
    .unwrap();
    for output in ["out.sgf", "in.sgf"] {
        let mut child = Command::new(env!("CARGO_BIN_EXE_wuziqi"))
            .args("review in.sgf --lang en --game all --threads 1 -o".split(' '))
            .arg(output)
            .env("WUZIQI_HOME", home.path())
            .current_dir(&home)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap())
            .lines()
            .map(Result::unwrap);
        assert!(notes.any(|it| it.contains("game 1: ")));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let last = notes.last().unwrap();
        assert!(
            child.wait().unwrap().code() == Some(1) && last.contains("stopped after"),
            "{last}"
        );
        let games = games_in(&home, output);
        assert_eq!(games.len() == GAMES, output == "in.sgf");
        assert_ne!(games[0].record, games_in(&home, "in.sgf")[GAMES - 1].record);
    }
}

#[test]
fn a_warning_about_one_game_of_a_folder_names_its_file() {
    let home = club();
    let disputed = "(;RE[W+R];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])";
    fs::write(home.path().join("club/disputed.sgf"), disputed).unwrap();
    for format in ["sgf", "moves"] {
        let err = run_at(&home, &format!("convert club --game all --to {format}")).err;
        let warning = err.lines().find(|it| it.contains("disagree")).expect(&err);
        assert!(warning.contains("disputed.sgf"), "{warning}");
    }
}
