//! `solve`, and the proofs that it writes.

use std::fs;

use serde_json::{Value, json};
use wuziqi_records::{ReadOptions, read};
use wuziqi_rules::Rule;

use super::{Run, ask, run, run_with, wuziqi};

#[test]
fn solve_tells_its_five_verdicts_apart() {
    for (arguments, moves, verdict, length) in [
        ("solve -", "h8 c3 i8 d3 j8 e3", "win", 3),
        ("solve -", "h8 c3 i8 d3 j8 e3 k8", "loss", 2),
        ("solve - --size 3", "b2", "draw", 0),
        (
            "solve - --only fours",
            "f8 a1 g8 o1 h9 a15 h10 o15",
            "none",
            0,
        ),
        (
            "solve - --only threats",
            "f8 a1 g8 o1 h9 a15 h10 o15",
            "win",
            5,
        ),
        ("solve - --time 0.01 --threads 1", "a1", "unknown", 0),
    ] {
        let answer = ask(arguments, moves);
        assert_eq!(answer["verdict"], verdict, "{arguments}");
        assert_eq!(
            answer["line"].as_array().unwrap().len(),
            length,
            "{arguments}"
        );
    }
    assert!(
        run("solve -", "h8 c3 i8 d3 j8 e3")
            .out
            .starts_with("Black to move wins in 2: ")
    );
}

/// Black wins by threats, and White has several defences.
const WON_BY_THREATS: &str = "g8 h8 h9 g9 i10 f7 i7 j11 i6 h7 j9 i8 k8 h11 j7 h5";

#[test]
fn solve_writes_a_whole_proof_that_the_rules_accept() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["proof.sgf", "proof.lib"] {
        let path = folder.path().join(name);
        let mut command = wuziqi("solve - --size 15 --rule standard --time 600 --json -o");
        command.arg(&path);
        let Run { status, out, err } = run_with(command, WON_BY_THREATS);
        assert_eq!(status, 0, "{err}");
        let answer: Value = serde_json::from_str(&out).unwrap();
        let options = ReadOptions::default().with_rule(Some(Rule::Standard));
        let record = read(&fs::read(path).unwrap(), &options).unwrap().record;
        let start = record.main_line()[16];
        let proof = record.proof_at(start).unwrap();
        assert_eq!(proof.check(&record.game_at(start).unwrap()), Ok(()));
        assert_eq!(answer["proof"]["moves"], proof.move_count());
        let played = record.main_line().into_iter().skip(17);
        let line = played.map(|it| record.played(it).unwrap().1.to_string());
        assert_eq!(answer["line"], json!(line.collect::<Vec<_>>()));
        assert_eq!(answer["proof"]["variations"], proof.variation_count());
        assert!(record.comment(start).unwrap().starts_with("Black wins."));
    }
    let Run { out, err, .. } = run("solve - --size 3 -o -", "b2 b1");
    assert!(out.starts_with("(;") && err.contains("The whole proof has"));
    assert!(
        err.contains("variations") && !err.contains("fours"),
        "{err}"
    );
}

#[test]
fn solve_prints_the_line_of_the_proof_that_it_is_forced_to_write() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.sgf");
    fs::write(&path, "(;GM[4]SZ[19];B[jj])").unwrap();
    let mut command = wuziqi("solve - --size 15 --only threats --time 600 --force -o");
    command.arg(&path);
    let out = run_with(command, "i9 i8 h9 j9 g9 j10 h7 j8 j7 j11 j12 h10").out;
    let record = read(&fs::read(path).unwrap(), &ReadOptions::default())
        .unwrap()
        .record;
    let nodes = record.main_line();
    let line = nodes[13..]
        .iter()
        .map(|&it| record.played(it).unwrap().1.to_string());
    let line: Vec<_> = line.collect();
    let mut ends = 0;
    let mut open = vec![nodes[12]];
    while let Some(node) = open.pop() {
        ends += usize::from(record.children(node).is_empty());
        open.extend(record.children(node).iter());
    }
    let told = format!(
        "wins in {}: {}\nThe whole proof has {ends} variations. Side lines stop",
        line.len().div_ceil(2),
        line.join(" ")
    );
    assert!(out.contains(&told), "{out}");
}

#[test]
fn solve_leaves_a_file_alone_unless_it_has_a_proof_for_it() {
    let folder = tempfile::tempdir().unwrap();
    let kept = "(;GM[4]SZ[19]C[Mine];B[jj])";
    for (arguments, status, cause) in [
        (
            "solve - --only fours -o a.sgf --force",
            1,
            "no proof was written",
        ),
        ("solve - -o a.sgf", 1, "a.sgf already exists"),
        ("solve a.sgf -o a.sgf --force", 1, "would lose"),
        ("solve a.sgf -o a.sgf", 1, "a.sgf"),
        ("solve - --size 19 -o a.lib", 1, "15"),
        ("solve - -o a.png", 2, ".sgf or .lib"),
        ("solve - --json -o -", 2, "give -o a file"),
    ] {
        fs::write(folder.path().join("a.sgf"), kept).unwrap();
        let mut command = wuziqi(arguments);
        command.current_dir(&folder);
        let run = run_with(command, "j10");
        assert!(
            run.status == status && run.err.contains(cause),
            "{}",
            run.err
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        assert_eq!(
            fs::read_to_string(folder.path().join("a.sgf")).unwrap(),
            kept
        );
    }
}
