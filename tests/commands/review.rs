//! `review`.

use serde_json::json;

use super::{CARELESS, ask, run};

#[test]
fn review_names_the_losing_move_in_each_form() {
    let answer = ask("review - --time 0.2", CARELESS);
    assert_eq!(
        (
            &answer["losing_move"],
            answer["moves"].as_array().unwrap().len()
        ),
        (&json!(7), 10)
    );
    let losing = &answer["moves"][6];
    assert_eq!(
        (&losing["number"], &losing["point"]),
        (&json!(7), &json!("o15"))
    );
    assert_eq!(
        (&losing["verdict"], &losing["win_chance"]),
        (&json!("blunder"), &json!(0.0))
    );
    assert!(losing["best"] == "g8" || losing["best"] == "k8");

    let text = run("review - --time 0.2 --ascii", CARELESS).out;
    let findings = "Move 7, Black o15\n  This is the losing move.\n  It misses a forced win in 2.\n  Proved: White wins in 2 moves.";
    assert!(text.is_ascii() && text.contains(findings), "{text}");

    let sgf = run("review - --time 0.2 --sgf", CARELESS).out;
    assert!(sgf.contains("This is the losing move.") && sgf.contains("BM[2]"));
    assert_eq!(
        ask("show -", &sgf)["moves"],
        ask("show -", CARELESS)["moves"]
    );
}

#[test]
fn review_opens_with_the_lessons() {
    let game = "i10 a1 j10 s1 k10 a19 l10 h10 m10";
    let lesson = &ask("review - --time 0.05", game)["lessons"][0];
    let fields = ["number", "side", "kind", "stones", "prospect"].map(|name| &lesson[name]);
    let expected = json!([6, "white", "unblocked-three", ["i10", "j10", "k10"], "lost"]);
    assert_eq!(json!(fields), expected);
    assert!(["h10", "l10"].contains(&lesson["better"][0].as_str().unwrap()));
    assert_eq!(
        ask("review - --time 0.05 --side black", game)["lessons"],
        json!([])
    );

    let sentence = "Black had three in a row here, open at both ends. Block it at once: ";
    let text = run("review - --time 0.05", game).out;
    let start = format!("Lessons\n\nMove 6, White a19\n  {sentence}");
    assert!(
        text.starts_with(&start)
            && text.contains("already too late")
            && text.contains("in a lost game"),
        "{text}"
    );
    let sgf = run("review - --time 0.05 --sgf", game).out;
    let (root, _) = sgf.split_once(";B[").unwrap();
    assert!(
        root.contains(sentence) && root.contains("WZREVIEW[1 "),
        "{sgf}"
    );
    assert_eq!(run("review - --time 0.05 --sgf", &sgf).out.len(), sgf.len());
}

#[test]
fn review_leaves_out_a_swap2_offer_and_teaches_the_person() {
    let game = "(;GM[4]SZ[15]RU[Standard]WZV[1]WZFIRST[human]WZSECOND[level 6]WZSEED[1]WZSWAP[white]\
        ;B[hh];W[jf];B[lk];W[if];B[aa];W[hf];B[oa])";
    let answer = ask("review - --time 0.1", game);
    assert_eq!(answer["moves"][0]["number"], 4);
    assert_eq!(
        (
            &answer["lessons"][0]["number"],
            &answer["lessons"][0]["side"]
        ),
        (&json!(7), &json!("black"))
    );
}

#[test]
fn review_stops_where_the_game_did() {
    let answer = ask("review - --time 0.2", &format!("{CARELESS} a9 a10"));
    assert_eq!(
        (
            &answer["losing_move"],
            answer["moves"].as_array().unwrap().len()
        ),
        (&json!(7), 10)
    );
}
