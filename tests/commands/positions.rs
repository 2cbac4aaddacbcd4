//! The commands that share the remembered positions.

use std::fs;
use std::process::Stdio;

use serde_json::json;
use tempfile::TempDir;

use super::*;

/// Black wins by threats, and the same in a mirror.
const WON: &str = "k9 j9 j8 i10 l8 k8 l7 l6 m7 n6 l10 i7";
const MIRRORED: &str = "i9 j9 j8 k10 h8 i8 h7 h6 g7 f6 h10 k7";
const QUIET: &str = "j10 k11 n13 k10";
/// A database in which g7 loses after h8, under renju, with the comment "poor".
const DATABASE: &[u8] = b"\x01\0\0\0\x07\0\x02\x0f\x0f\x07\x07\x06\x06\x09\0l\0\0\0\0poor";

/// A player's folder, in which the commands also run.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, bytes: &[u8]) -> Self {
        let home = Self::new();
        fs::write(home.0.path().join(name), bytes).unwrap();
        home
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let mut command = wuziqi(arguments);
        command.current_dir(&self.0);
        run_in(self.0.path(), command, input)
    }

    fn ask(&self, arguments: &str, input: &str) -> Value {
        let Run { status, out, err } = self.run(&format!("{arguments} --json"), input);
        assert_eq!(status, 0, "{err}");
        serde_json::from_str(&out).unwrap()
    }

    fn remembered(&self, options: &str, input: &str) -> Vec<Value> {
        let answer = self.ask(&format!("analyse - --time 0 {options}"), input);
        answer["candidates"].as_array().unwrap().clone()
    }
}

#[test]
fn an_analysis_is_there_for_the_next_run_until_it_is_forgotten() {
    let (home, options) = (Home::new(), "--size 19 --candidates 32");
    assert!(home.remembered(options, QUIET).is_empty());
    let fresh = home.ask(&format!("analyse - --time 0.001 {options}"), QUIET);
    assert_eq!(fresh["to_move"], "black");
    let remembered = home.remembered(options, QUIET);
    assert_eq!(
        (remembered.len(), &fresh["candidates"]),
        (32, &json!(remembered))
    );
    assert!(remembered.iter().all(|it| it["line"][0] == it["point"]));
    assert!(remembered.is_sorted_by(|a, b| a["win_chance"].as_f64() >= b["win_chance"].as_f64()));
    assert_eq!(home.run("positions forget", "").status, 0);
    assert!(home.remembered(options, QUIET).is_empty());
    assert_eq!(home.run("analyse - --candidates 33", QUIET).status, 2);
    assert_eq!(home.run("analyse - --time=-1", QUIET).status, 2);
}

#[test]
fn what_solve_proves_is_known_in_a_mirror() {
    let home = Home::new();
    let solved = home.ask("solve - --size 19 --only threats --time 600", WON);
    let best = &home.remembered("--size 19", MIRRORED)[0];
    assert_eq!(
        (&best["verdict"], &best["win_chance"]),
        (&json!("win"), &json!(1.0))
    );
    let length = |answer: &Value| answer["line"].as_array().unwrap().len();
    assert_eq!(length(best), length(&solved));
}

#[test]
fn an_imported_loss_is_the_files_word_and_goes_out_again() {
    let home = Home::with("book.db", DATABASE);
    assert!(
        home.run("show book.db", "")
            .err
            .contains("wuziqi positions import")
    );
    assert_eq!(
        home.run("positions import book.db", "").out,
        "Positions imported: 1\n"
    );
    assert_eq!(
        home.run("positions export out.db", "").out,
        "Positions exported: 1\n"
    );
    home.run("positions forget", "");
    home.run("positions import out.db", "");
    let found = &home.remembered("--rule renju", "h8")[0];
    assert_eq!(
        (&found["verdict"], &found["comment"]),
        (&Value::Null, &json!("poor"))
    );
    assert_eq!(found["outside"]["claim"], "loss");
    let text = home.run("analyse - --rule renju --time 0", "h8").out;
    assert!(
        text.contains("g7   loses, says out.db  g7\n     poor\n"),
        "{text}"
    );
}

#[test]
fn a_bad_database_or_a_bad_name_is_refused_with_its_cause() {
    let home = Home::with("game.db", b"(;GM[4]SZ[15];B[hh])");
    home.run("solve - --size 3", "a1");
    for (arguments, cause) in [
        ("import game.db", "not a database"),
        ("import missing.db", "no such file"),
        ("import .", "it is a folder"),
        ("import -", "an ordinary file"),
        ("export missing/out.db", "no such file"),
        ("export positions.sqlite", "the store itself"),
        ("export positions.sqlite --force", "the store itself"),
    ] {
        let Run { status, err, .. } = home.run(&format!("positions {arguments}"), "");
        assert!(status == 1 && err.contains(cause), "{arguments}: {err}");
    }
}

#[test]
fn an_export_replaces_a_file_only_by_force() {
    let home = Home::with("a.txt", QUIET.as_bytes());
    let Run { status, err, .. } = home.run("positions export a.txt", "");
    assert!(status == 1 && err.contains("--force"), "{err}");
    assert_eq!(
        fs::read(home.0.path().join("a.txt")).unwrap(),
        QUIET.as_bytes()
    );
    assert_eq!(home.run("positions export a.txt --force", "").status, 0);
    assert_eq!(home.run("positions import a.txt", "").status, 0);
}

#[test]
fn a_damaged_store_is_named_and_stops_no_search() {
    let home = Home::with("positions.sqlite", &[b'x'; 5000]);
    fs::write(home.0.path().join("old.db"), DATABASE).unwrap();
    for (arguments, expected) in [
        ("solve - --size 3", 0),
        ("analyse - --size 3", 0),
        ("analyse - --size 3 --time 0", 1),
        ("positions import old.db", 1),
        ("positions export old.db --force", 1),
    ] {
        let Run { status, out, err } = home.run(arguments, "a1");
        assert_eq!(
            (status, out.is_empty()),
            (expected, expected == 1),
            "{arguments}"
        );
        assert!(
            err.contains("wuziqi positions forget"),
            "{arguments}: {err}"
        );
    }
    assert_eq!(fs::read(home.0.path().join("old.db")).unwrap(), DATABASE);
    assert!(home.run("doctor", "").out.contains("positions are damaged"));
    home.run("positions forget", "");
    assert_eq!(home.run("positions import old.db", "").status, 0);
}

#[test]
fn another_copy_sees_a_running_analysis_and_a_kill_loses_none_of_that() {
    let home = Home::with("game.txt", QUIET.as_bytes());
    let mut running = std::process::Command::new(env!("CARGO_BIN_EXE_wuziqi"))
        .args("analyse game.txt --size 19 --time 600 --threads 1".split(' '))
        .current_dir(&home.0)
        .env("WUZIQI_HOME", home.0.path())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while home.remembered("--size 19", QUIET).is_empty() {
        assert!(running.try_wait().unwrap().is_none());
    }
    running.kill().unwrap();
    running.wait().unwrap();
    assert_eq!(home.remembered("--size 19", QUIET).len(), 3);
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let sample = include_bytes!("../samples/positions-1.sqlite");
    let home = Home::with("positions.sqlite", sample);
    assert_eq!(home.remembered("--size 19", WON)[0]["verdict"], "win");
    let estimate = &home.remembered("--size 19", QUIET)[0];
    assert!(estimate["verdict"].is_null() && estimate["depth"].as_u64() > Some(1));
    let imported = &home.remembered("--rule renju", "h8")[0];
    assert_eq!(
        (&imported["source"], &imported["comment"]),
        (&json!("book.db"), &json!("poor"))
    );
}

#[test]
fn an_opening_rule_gets_its_answers_from_analyse_and_its_verdicts_from_review() {
    let game = |rest| format!("(;SZ[15]RU[Renju]WZOPENING[rif];B[hh];W[hg];B[jf];W[ig]{rest})");
    let home = Home::new();
    let unknown = home.ask("analyse - --time 0", &game(""));
    assert_eq!(unknown["opening"][0]["answer"], Value::Null);
    let fresh = home.ask("analyse - --time 0.001", &game(""));
    let question = &fresh["opening"][0];
    assert_eq!(
        (&question["answer"], &question["due"]),
        (&json!("offers"), &json!(true))
    );
    for rank in 0..2 {
        let (offer, candidate) = (&question["options"][rank], &fresh["candidates"][rank]);
        assert_eq!(offer["option"], candidate["point"]);
        assert_eq!(offer["win_chance"], candidate["win_chance"]);
    }
    let text = home.run("analyse - --time 0", &game("")).out;
    assert!(
        text.contains("Black's 2 best offers") && text.contains("The worst is"),
        "{text}"
    );
    assert_eq!(
        home.ask("analyse - --time 0 --size 19", QUIET)["opening"],
        json!([])
    );

    let played = game("WZSTEPS[a1 g9];B[gg]");
    let steps = &home.ask("review - --time 0.2", &played)["opening"];
    assert_eq!(
        (&steps[0]["played"], &steps[1]["best"]),
        (&json!(["g9", "a1"]), &json!(["a1"]))
    );
    let annotated = home.run("review - --time 0.2 --sgf", &played).out;
    assert!(annotated.contains("Better: Keep a1"), "{annotated}");
}
