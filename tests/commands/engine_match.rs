//! `match`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use wuziqi_records::{GameResult, ReadOptions, Record, read_all};

use super::{Run, ask, run, run_in, wuziqi};

fn records(file: &Path) -> Vec<Record> {
    let games = read_all(&fs::read(file).unwrap(), &ReadOptions::default());
    games.unwrap().into_iter().map(|it| it.record).collect()
}

fn against(home: &Path, engine: &Path, options: &str) -> Run {
    let mut command = wuziqi(&format!("match --json {options}"));
    command.arg("1").arg(engine);
    run_in(home, command, "")
}

#[test]
fn the_score_is_that_of_the_saved_games_and_nothing_else_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let command = wuziqi("match 3 1 --games 5 --rule renju --seed 1 --json");
    let score: Value = serde_json::from_str(&run_in(home.path(), command, "").out).unwrap();
    let games = records(Path::new(score["file"].as_str().unwrap()));
    let won_by = |name: &str| {
        let is_won = |game: &&Record| match game.final_result() {
            Some(GameResult::Win(side, _)) => game.player(side).unwrap() == name,
            _ => false,
        };
        games.iter().filter(is_won).count()
    };
    let (wins, losses) = (won_by("wuziqi level 3"), won_by("wuziqi level 1"));
    let fields = ["games", "wins", "losses", "draws"].map(|name| &score[name]);
    assert_eq!(json!(fields), json!([5, wins, losses, 5 - wins - losses]));
    assert!(games.len() == 5 && wins + losses > 0);
    let stored = fs::read_dir(&home)
        .unwrap()
        .map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(stored), ["matches"]);
}

#[test]
fn perfect_tic_tac_toe_is_drawn_and_shows_no_difference() {
    let out = run("match perfect perfect --games 8", "").out;
    let row = out
        .lines()
        .find(|it| it.starts_with("Perfect (2)"))
        .expect(&out);
    assert_eq!(
        Vec::from_iter(row.split_whitespace().skip(2)),
        ["0", "8", "0", "50%"]
    );
    assert!(out.contains("The score is level."), "{out}");
    assert!(out.contains("Elo weaker to"), "{out}");
    let score = ask("match perfect perfect --games 8", "");
    assert!(score["elo"] == 0.0 && score["elo_low"].as_f64() < score["elo_high"].as_f64());
}

#[test]
fn a_clean_sweep_is_all_the_points_and_too_short_to_tell() {
    let out = run("match 6 1 --games 2 --size 15 --seed 1", "").out;
    assert!(
        out.contains(" 100%")
            && out.contains(" 0%")
            && out.contains("Level 6 is ahead.")
            && out.contains("too few to tell"),
        "{out}"
    );
}

#[test]
fn an_outside_engine_plays_and_its_path_stays_out_of_the_games() {
    let (home, brain) = (
        tempfile::tempdir().unwrap(),
        env!("CARGO_BIN_EXE_pbrain-wuziqi"),
    );
    let file = home.path().join("games.sgf");
    let options = format!(
        "--games 2 --size 9 --swap2 --time 0.02 -o {}",
        file.display()
    );
    let Run { status, out, err } = against(home.path(), brain.as_ref(), &options);
    assert!(status == 0 && out.contains("\"games\":2"), "{err}");
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("[wuziqi]") && text.contains("WZSWAP") && !text.contains("pbrain"));
    let again = against(home.path(), brain.as_ref(), &options);
    assert!(again.status == 1 && again.err.contains("already exists"));
}

#[test]
fn what_cannot_be_played_is_refused_before_any_game() {
    for (arguments, status, cause) in [
        ("match 11 1", 2, "from 1 to 10"),
        ("match 3 easy", 2, "easy"),
        ("match easy hard --size 15", 2, "for gomoku only"),
        ("match 1 1 --games 0", 2, "1..=10000"),
        ("match 1 1 --opening rif --size 14", 2, "an odd size"),
        ("match 1 1 --json -o -", 2, "give -o a file"),
        ("match 1 ./no-such-engine", 1, "no-such-engine"),
    ] {
        let ran = run(arguments, "");
        let is_refused = ran.status == status && ran.out.is_empty();
        assert!(
            is_refused && ran.err.contains(cause),
            "{arguments}: {}",
            ran.err
        );
    }
}

#[cfg(unix)]
#[test]
fn an_engine_that_dies_loses_each_game() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let engine = home.path().join("frail");
    let script = "while read word rest; do case $word in START*|RESTART*) echo OK;; \
        BOARD*) echo no weights >&2; exit 1;; esac; done";
    fs::write(&engine, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&engine, fs::Permissions::from_mode(0o755)).unwrap();
    let Run { out, err, .. } = against(home.path(), &engine, "--games 2");
    let score: Value = serde_json::from_str(&out).expect(&err);
    assert_eq!(
        (&score["wins"], &score["forfeits"]),
        (&json!(2), &json!([0, 2]))
    );
    assert!(err.contains("game 2 is forfeited"), "{err}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_games_so_far() {
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    let home = tempfile::tempdir().unwrap();
    let (kept, copy) = (home.path().join("matches"), home.path().join("copy.sgf"));
    let mut child = Command::new(env!("CARGO_BIN_EXE_wuziqi"))
        .args("match 1 2 --games 10000 --json -o".split(' '))
        .arg(&copy)
        .env("WUZIQI_HOME", home.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !kept.exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    let score: Value = serde_json::from_slice(&output.stdout).unwrap();
    let kept = fs::read_dir(kept).unwrap().next().unwrap().unwrap().path();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(score["games"], records(&kept).len());
    assert_eq!(fs::read(kept).unwrap(), fs::read(copy).unwrap());
}
