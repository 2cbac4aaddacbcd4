//! Pasted text that is more than one list of moves: positions, books, and what only looks so.

use wuziqi_records::{
    Contents, Ending, GameResult, Note, OpeningStep, ReadOptions, read_all, read_contents,
    write_sgf,
};
use wuziqi_rules::{OpeningRule, Rule, Side};

use crate::support::{moves, open, refusal, stones};

fn games(text: &str) -> Vec<String> {
    let games = read_all(text.as_bytes(), &ReadOptions::default());
    let games = games.unwrap_or_else(|error| panic!("{text}: {error}"));
    games.iter().map(moves).collect()
}

#[test]
fn stones_are_never_taken_for_moves() {
    for text in [
        "{F6G7H8}{E9J5}",
        "｛f6 g7 h8｝ ｛e9, j5｝",
        "Position: {f6g7h8}{e9j5}",
        "what about `{f6g7h8}{e9j5}` then?",
        "F6,G7,H8/E9,J5",
        "f6 g7 h8 / e9 j5",
        "Board: f6g7h8/e9j5",
        "Black: f6 g7 h8\nWhite: e9 j5",
        "White stones: e9 j5; black stones: f6 g7 h8",
        "B: f6 g7 h8 W: e9 j5",
        "Black:\nf6 g7\nh8\nWhite:\ne9 j5",
        "黑子：f6、g7、h8\n白子：e9、j5",
        "https://renju-note.com/#b:F6G7H8,w:E9J5,p:A1",
    ] {
        let opened = open(text);
        assert_eq!(
            (&*moves(&opened), &*stones(&opened)),
            ("", "f6 g7 h8 / e9 j5"),
            "{text}"
        );
    }
    for text in ["{d4e4}{}", "d4,e4/", "Black: d4 e4"] {
        assert_eq!(stones(&open(text)), "d4 e4 / ", "{text}");
    }
    for text in ["{}{d4e4}", "/d4,e4", "White: d4 e4"] {
        assert_eq!(stones(&open(text)), " / d4 e4", "{text}");
    }
    assert_eq!(games("{a1}{b2}\nh8{a1}{}\na1,a2/b1,b2"), ["", "h8", ""]);
}

#[test]
fn moves_may_follow_the_stones() {
    for text in [
        "i7j7{f7g7}{e7g8}",
        "{f7g7}{e7g8}\nMoves: i7 j7",
        "Black: f7 g7\nWhite: e7 g8\nMoves: i7 j7",
        "Black: f7 g7\nWhite: e7 g8\n1. i7 2. j7",
        "Black: f7 g7\nWhite: e7 g8\nMoves: black i7, white j7",
        "Moves: i7 j7\nBlack: f7 g7\nWhite: e7 g8",
        "Rule: renju, Black: f7 g7, White: e7 g8, Moves: i7 j7",
        "黑：f7 g7\n白：e7 g8\n着法：i7 j7",
        "#g:I7J7,c:1,b:F7G7,w:E7G8",
    ] {
        let opened = open(text);
        assert_eq!(
            (&*moves(&opened), &*stones(&opened)),
            ("i7 j7", "f7 g7 i7 / e7 g8 j7"),
            "{text}"
        );
    }
    for text in [
        "Black: f7\nWhite: e7\nWhite to move\nMoves: i7",
        "Black: f7\nWhite: e7\nMoves: i7\nBlack to move",
    ] {
        assert_eq!(stones(&open(text)), "f7 / e7 i7", "{text}");
    }
}

#[test]
fn a_sign_in_every_gap_or_every_other_only_divides() {
    for sign in ["/", " | ", ";", " - ", "+", " -> ", ":", "."] {
        for text in [
            ["h8", "i9", "j10", "k11"].join(sign),
            format!("h8{sign}i9 j10{sign}k11"),
        ] {
            assert_eq!(games(&text), ["h8 i9 j10 k11"], "{text}");
        }
    }
}

#[test]
fn a_book_has_a_game_on_each_line() {
    for text in [
        "h8 i9 j7\nh8 h9 f6 g7",
        "h8i9j7\n\nh8h9f6g7",
        "1. h8 i9 j7\n2. h8 h9 f6 g7",
        "1. h8 i9\n2. j7\n1. h8 h9\n2. f6 g7",
        "h8 i9\nj7\n\nh8 h9\nf6 g7",
        "Game 1: h8 i9 j7\nGame 2: h8 h9 f6 g7",
        "First game\nh8 i9 j7\nSecond game\nh8 h9 f6 g7",
        "Moves: h8 i9 j7\nMoves: h8 h9 f6 g7",
        "h8 i9 j7 *\nh8 h9 f6 g7 *",
    ] {
        assert_eq!(games(text), ["h8 i9 j7", "h8 h9 f6 g7"], "{text}");
    }
    assert_eq!(games("h5f3f2\nc2c6b4d1"), ["h5 f3 f2", "c2 c6 b4 d1"]);
    assert_eq!(games("a1 b1 a2 b2 a3 b3 a4 b4 a5\nh8 i9 j7").len(), 2);
    let later = wuziqi_records::read(b"Renju\nh8 i9\nh8 h9", &ReadOptions::default().with_game(2));
    assert_eq!(later.unwrap().record.rules().rule(), Rule::Renju);
    for text in [
        "h8 i9 j7 g9\nh9 h10 a1",
        "h8, i9, j7,\ng9, h9, h10, a1",
        "1. h8 2. i9 3. j7\n4. g9 5. h9 6. h10 7. a1",
    ] {
        assert_eq!(games(text), ["h8 i9 j7 g9 h9 h10 a1"], "{text}");
    }
    assert!(
        open("h8 i9 j7\ng9 h9 h10")
            .notes
            .contains(&Note::LinesJoined(2))
    );
}

#[test]
fn what_no_form_accounts_for_is_refused_with_its_place() {
    for (text, message) in [
        (
            "h8 i9 j10 | a1 a2 a3",
            "column 11: it is not clear what \"|\"",
        ),
        ("h8 i9 j10 - a1 a2 a3", "what \"-\" means"),
        ("h8 i9 j10 / a1 a2 / a3 a4 a5", "what \"/\" means"),
        ("h8/i9 j10", "what \"/\" means"),
        ("(h8 i9 j10)(a1 a2 a3)", "what \")(\" means"),
        ("h8 ... j10", "what \"...\" means"),
        ("h8 ~~i9~~ j10", "what \"~~\" means"),
        ("h8i9{f6g7}", "column 5: it is not clear what \"{\""),
        ("{h8}{i9}{j10}", "\"j10\" may or may not"),
        (
            "h8 i9 (j10 k11",
            "column 7: the file ends before this ( is closed",
        ),
        ("h8 i9 #3 j10", "is not a move"),
        ("h8 i9 // j10 k11 l12", "means between"),
        (
            "h8 i9 j10\nand White answered k9",
            "line 2, column 20: \"k9\" may or may not",
        ),
        ("h8 i9 j10 5th move k9 j9", "\"k9\" may or may not"),
        ("h8 i9 j10 i11 5A: g9 k9", "\"5A: g9\" may or may not"),
        (
            "Start with `h8 i9 j10` and go on `k9 j9` to win",
            "\"k9 j9\" may or may not",
        ),
        ("gomocalc.com/#/h8i9 and then j10", "\"j10\" may or may not"),
        ("gomocalc.com/#/h8i9;j10", "may or may not"),
        ("#g:H8,x:A1", "unexpected \"x:A1\""),
        (
            "1. h8 2. i9 7. j10",
            "column 13: move number 7 does not follow",
        ),
        (
            "h8 i9 j7\ng9 h9 h10 a1",
            "line 2, column 1: these lines could be one game",
        ),
        ("h8 i9 j7 g9\nh9 i9 a1", "move 6: i9 is occupied"),
        (
            "Black: f7 g7\nWhite: e7 g8\ni7 j7",
            "line 3, column 1: these points could be",
        ),
        ("h8 i9 j10\nWhite: a1 a2", "unexpected \"White\""),
        ("h8 white i9 black j10 white", "given to the side"),
        ("Setup: f7 g7\nMoves: h8", "unexpected \"Moves:\""),
        ("{\"side\": 2, \"stones\": \"H8H9H7\"}", "this is JSON"),
        ("{ \"moves\": [\"h8\", \"i9\"] }", "this is JSON"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
    for database in [
        &b"\x04\x22\x4d\x18 h8"[..],
        b"\x01\0\0\0\x03\0\0\0\0\0\0",
        b"\x01\0\0\0\x05\0\x02\x0f\x0f\x07\x07\0\0",
    ] {
        assert!(refusal(database).contains("Rapfi's database"));
    }
}

#[test]
fn loose_words_give_no_size_and_no_rule() {
    for title in [
        "Round 3, board 9",
        "Board: 9",
        "[Board \"9\"]",
        "Yamaguchi - Sakata",
        "Tuesday, standard, in the hall",
    ] {
        let rules = open(format!("{title}\nh8 i9 g7")).record.rules();
        assert_eq!(
            (rules.rule(), rules.size()),
            (Rule::Freestyle, 15),
            "{title}"
        );
    }
    for title in [
        "Board 9x9, standard",
        "Board size 9; standard rules; in the hall",
    ] {
        let rules = open(format!("{title}\nh8 i9 g7")).record.rules();
        assert_eq!((rules.rule(), rules.size()), (Rule::Standard, 9), "{title}");
    }
}

#[test]
fn an_opening_rule_and_its_swaps_are_kept() {
    use OpeningStep::{AddTwo, Stay, Swap};
    let opening = |text: &str| {
        let record = open(text).record;
        let log = record.opening(record.end()).unwrap();
        (
            record.rules().rule(),
            log.rule().unwrap(),
            log.steps().to_vec(),
            log.stones(),
        )
    };
    let steps = vec![(1, Swap), (2, Stay)];
    assert_eq!(
        opening("Rule: Taraguchi-10\nh8 swap h9 j10"),
        (Rule::Renju, OpeningRule::Taraguchi10, steps, 5)
    );
    let swap2 = |steps: &[_], stones| (Rule::Standard, OpeningRule::Swap2, steps.to_vec(), stones);
    let playok = "[GameType \"61,15\"]\n1. c3 d5 2. f4";
    assert_eq!(
        opening(&format!("{playok} white 3. -- e4")),
        swap2(&[(3, Stay)], 3)
    );
    assert_eq!(
        opening(&format!("{playok} e4 3. -- g5 4. white -- 5. h6")),
        swap2(&[(3, AddTwo), (5, Swap)], 5)
    );
    assert_eq!(opening("playok.com/p/?g=gm+d4k11e6j9"), swap2(&[], 3));
    assert_eq!(
        opening("Rule: standard\nOpening: Swap2\nh8 a1 b5 swap c3"),
        swap2(&[(3, Swap)], 3)
    );
}

#[test]
fn other_programs_ways_to_state_a_rule_or_a_draw_are_read() {
    let record = open("(;GN[Heron-Otter(B) : RIF rule]RE[B+Draw];B[hh])").record;
    assert_eq!(
        (record.rules().rule(), record.result()),
        (Rule::Renju, Some(GameResult::Draw))
    );
    assert!(write_sgf(&record).contains("RE[0]"));
    for (root, rule) in [
        (
            "RU[basicruleSTANDARDvcnruleNOVCfirstpasswin0maxmoves0]",
            Rule::Standard,
        ),
        ("RU[Standard]GN[a : RIF rule]", Rule::Standard),
        ("GN[Final: Sakata]", Rule::Freestyle),
    ] {
        assert_eq!(
            open(format!("(;{root})")).record.rules().rule(),
            rule,
            "{root}"
        );
    }
}

#[test]
fn a_five_is_a_result_in_a_collection() {
    let five = "a1 b1 a2 b2 a3 b3 a4 b4 a5";
    let game = |moves| format!("<game><move>{moves}</move></game>");
    let database = format!(
        "<database><games>{}{}</games></database>",
        game(five),
        game("h8")
    );
    for text in [format!("{five}\na1 h8 i9"), database] {
        let Ok(Contents::Games(games)) = read_contents(text.as_bytes(), &ReadOptions::default())
        else {
            panic!("{text} is no collection");
        };
        let won = GameResult::Win(Side::Black, Ending::Play);
        assert_eq!(
            [0, 1].map(|it| games.summary(it).unwrap().result),
            [Some(won), None]
        );
    }
}
