//! `convert`.

use std::fs;

use serde_json::json;

use super::{CARELESS, Run, ask, run, run_with, wuziqi};

#[test]
fn convert_keeps_every_game_of_an_sgf_and_says_what_other_formats_lose() {
    let two = "(;SZ[15]RU[Renju]XY[kept];B[hh]C[note](;W[ig])(;W[gg]))(;B[aa])";
    let sgf = run("convert - --to sgf", two).out;
    assert!(
        ["XY[kept]", "C[note]", "W[gg]", "B[aa]"]
            .iter()
            .all(|part| sgf.contains(part))
    );
    let Run { out, err, .. } = run("convert - --to moves", two);
    assert_eq!(out, "h8 i9\n");
    assert!(
        ["first of 2", "variations", "comments", "--rule"]
            .iter()
            .all(|part| err.contains(part))
    );
    let psq = run("convert - --to psq --game 2", two).out;
    assert_eq!(ask("show -", &psq)["moves"], json!(["a15"]));
}

#[test]
fn convert_states_the_result_of_a_five_and_passes_on_no_path() {
    assert!(run("convert - --to sgf", CARELESS).out.contains("RE[W+]"));
    let study =
        "(;WZAT[0]WZFROM[sgf - 1 2 /home/ann/a.sgf]WZFIRST[engine /home/ann/pbrain-x];B[hh])";
    for command in ["convert - --to sgf", "review - --sgf --time 0.01"] {
        let Run { out, .. } = run(command, study);
        assert!(
            out.contains("engine pbrain-x") && !out.contains("ann"),
            "{out}"
        );
    }
}

#[test]
fn a_failed_conversion_leaves_the_output_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |to: &str, input| {
        let mut command = wuziqi(&format!("convert - --to psq -o {to}"));
        command.current_dir(&folder);
        run_with(command, input).status
    };
    assert_eq!(convert("game.psq", "h8"), 0);
    assert_eq!(
        [
            convert("game.psq", "h8 pass"),
            convert("none/game.psq", "a1"),
            convert(".", "a1")
        ],
        [1; 3]
    );
    assert!(
        fs::read_to_string(folder.path().join("game.psq"))
            .unwrap()
            .contains("8,8,0")
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn convert_takes_the_format_from_the_name_of_its_output() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |name: &str| {
        let mut command = wuziqi("convert - --rule renju -o");
        command.arg(folder.path().join(name));
        run_with(command, "h8 i9")
    };
    for (name, start) in [
        ("a.sgf", &b"(;FF"[..]),
        ("a.LIB", b"\xffRenLib"),
        ("a.png", b"\x89PNG"),
        ("a.svg", b"<?xml"),
        ("a.txt", b"h8 i9"),
    ] {
        assert_eq!(convert(name).status, 0);
        assert!(
            fs::read(folder.path().join(name))
                .unwrap()
                .starts_with(start)
        );
    }
    let unknown = convert("a.doc");
    assert!(unknown.status == 2 && unknown.err.contains("add --to"));
    let link = run("convert - --to link --rule renju", "h8 i9");
    assert_eq!(link.out, "https://www.gomocalc.com/#/h8i9\n");
    assert!(link.err.contains("does not hold the rule"));
    assert_eq!(ask("show -", "(;B[hh](;W[])(;W[aa]))")["nodes"], 3);
}

#[test]
fn text_from_a_record_stays_text_in_a_drawing() {
    let sgf = "(;PB[</title><script>];B[hh]LB[aa:<&\u{1b}\u{ffff}>][bb:甲]TR[cc];W[ii]LB[aa:<&\u{1}\u{ffff}>][bb:甲])";
    let svg = run("convert - --to svg", sgf).out;
    for text in [
        "&lt;/title&gt;&lt;script&gt;",
        ">&lt;&amp;&gt;<",
        ">甲<",
        ">2<",
        ">15<",
        ">o<",
    ] {
        assert!(svg.contains(text), "{text}\n{svg}");
    }
    assert!(!svg.contains(['\u{1}', '\u{ffff}']) && !svg.contains("<script"));
}
