//! `show`.

use serde_json::{Value, json};

use super::{Run, ask, run};

#[test]
fn show_prints_the_board_and_notes_what_it_assumed() {
    let Run { out, err, .. } = run("show - --size 5 --ascii", "c3 d4");
    let board =
        " 5 . . . . .\n 4 . . .(O).\n 3 . . X . .\n 2 . . . . .\n 1 . . . . .\n   a b c d e";
    assert_eq!(
        out,
        format!("5x5, freestyle, moves: 2\n\n{board}\n\nBlack to move\n")
    );
    assert_eq!(
        err,
        "wuziqi: standard input: no rule is given: assumed freestyle\n"
    );
    assert!(
        run("show - --size 3", "a1 a2 b2 a3 c3")
            .out
            .ends_with("X wins\n")
    );
}

#[test]
fn json_is_the_same_in_every_language_and_text_is_not() {
    let renju = "f8 pass g8 a1 h9 a3 h10";
    let shown = ask("show - --rule renju", renju);
    assert_eq!(
        (&shown["size"], &shown["rule"]),
        (&json!(15), &json!("renju"))
    );
    assert_eq!(
        (&shown["moves"][1], &shown["to_move"]),
        (&json!("pass"), &json!("white"))
    );
    assert_eq!(
        (&shown["winner"], &shown["forbidden"]),
        (&Value::Null, &json!(["h8"]))
    );
    for (language, turn) in [("zh-CN", "轮到白方"), ("zh-TW", "輪到白方")] {
        let arguments = format!("show - --rule renju --lang {language}");
        assert_eq!(ask(&arguments, renju), shown);
        assert!(run(&arguments, renju).out.contains(turn));
    }
}

#[test]
fn show_names_the_opening_and_tells_its_steps() {
    for (record, opening) in [
        ("h8 g8 g7 a1", json!("D4")),
        ("h8 g7 j10", json!("I13")),
        ("h8 h9", json!(null)),
        ("h8 h9 h11", json!(null)),
        ("(;SZ[15]AB[aa]PL[B];B[hh];W[hg];B[ig])", json!(null)),
    ] {
        let shown = ask("show - --rule renju", record);
        assert_eq!(shown.get("opening"), Some(&opening), "{record}");
    }
    let record =
        "(;RU[Renju]WZOPENING[rif];B[hh];W[hg];B[ig]WZSTEPS[swap];W[gi]WZSTEPS[j10 g9];B[gg])";
    let told = "Opening: D4 Kagetsu\nOpening rule: RIF classic. After move 3: colours swapped. \
        After move 4: j10 g9 offered, g9 kept.\n";
    let out = run("show -", record).out;
    assert!(out.contains(told), "{out}");
}
