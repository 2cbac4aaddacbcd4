//! Problem books: lfz084's JSON, SGF collections and texts of diagrams.

use wuziqi_records::{
    Book, Cause, Format, Kind, NotAdded, Note, PassedOver, Problem, ReadOptions, Task, add_to_book,
    limits, read_contents, write_sgf,
};
use wuziqi_rules::{Rule, Side};

use crate::support::{open, refusal, stones};

fn book(file: impl AsRef<[u8]>) -> Book {
    let options = ReadOptions::default();
    let contents = read_contents(file.as_ref(), &options).unwrap();
    Book::of(&contents, &options.progress).unwrap()
}

fn only(file: &str) -> Problem {
    book(file).entries.remove(0).unwrap()
}

fn json(puzzle: &str) -> String {
    format!(r#"{{"puzzles": [{{{puzzle}}}]}}"#)
}

#[test]
fn a_problem_takes_what_it_lacks_from_the_defaults() {
    let file = r#"{"defaultSettings": {"title": "Club", "rule": 2, "mode": 32, "side": 1},
        "puzzles": [{"stones": "H8H9", "//note": "a1"},
        {"title": "Hard", "side": 2, "rule": 1, "mode": 64, "stones": "H8"}]}"#;
    let book = book(format!("\u{feff}{file}\r\n"));
    let terms = |(_, it): (_, &Problem)| {
        let game = &it.game;
        (
            it.title.clone(),
            game.rules().rule(),
            game.to_move(),
            it.task,
        )
    };
    assert_eq!(
        book.problems().map(terms).collect::<Vec<_>>(),
        [
            (String::new(), Rule::Renju, Side::Black, Task::Fours),
            ("Hard".into(), Rule::Freestyle, Side::White, Task::Threats)
        ]
    );
    assert_eq!(book.title.as_deref(), Some("Club"));
}

#[test]
fn stones_alternate_and_a_small_board_is_the_top_left_corner() {
    let opened = open(json(
        r#""size": 6, "stones": "A15A0b10F10", "blackStones": "C12", "whiteStones": "F15",
        "labels": ["B14,A"]"#,
    ));
    assert_eq!(opened.format, Format::Problems);
    assert_eq!(stones(&opened), "a6 b1 c3 / f1 f6");
    assert!(opened.notes.contains(&Note::AssumedTurn(Side::White)));
    assert!(write_sgf(&opened.record).contains("LB[bb:A]"));
}

#[test]
fn each_mode_has_its_kind_and_keeps_it_as_sgf() {
    let passed = |kind| Err(PassedOver::Kind(kind));
    for (mode, expected) in [
        (0, passed(Kind::Cover)),
        (1, passed(Kind::Other("mode 1".into()))),
        (32, Ok(Task::Fours)),
        (64, Ok(Task::Threats)),
        (67, Ok(Task::ThreatsIn(3))),
        (96, Ok(Task::Win)),
        (160, passed(Kind::Other("mode 160".into()))),
        (164, Ok(Task::Stones(4))),
        (192, passed(Kind::MarkPoints)),
        (211, passed(Kind::MarkPoints)),
    ] {
        let file = json(&format!(
            r#""mode": {mode}, "comment": "VCF", "stones": "H8""#
        ));
        for file in [write_sgf(&open(&file).record), file] {
            assert_eq!(book(file).entries.remove(0).map(|it| it.task), expected);
        }
    }
}

#[test]
fn the_turn_is_stated_or_in_the_title_and_a_record_keeps_it() {
    for (side, expected) in [("null", Side::White), ("1", Side::Black)] {
        let file = json(&format!(r#""title": "白先", "side": {side}"#));
        let problem = only(&format!("```json\n{file}\n```\n"));
        assert_eq!(problem.game.to_move(), expected);
        assert_eq!(only(&write_sgf(&problem.record())), problem);
    }
}

#[test]
fn a_comment_is_plain_text() {
    let file = json(r#""comment": "a < b<br/><a href='x'>Club &amp; co</a>\u001b[2J""#);
    assert_eq!(only(&file).comment, "a < b\nClub & co[2J");
}

#[test]
fn a_fault_is_named_and_spoils_no_other_problem() {
    for (puzzle, message) in [
        (r#""side": 204"#, "side: 204"),
        (r#""size": 19"#, "size: 19"),
        (r#""mode": 32.5"#, "mode: 32.5"),
        (r#""stones": 8"#, "stones: 8"),
        (r#""stones": "H8H8""#, "two stones are set up on h8"),
        (r#""stones": "H8Q""#, "\"Q\" is not a move"),
        (
            r#""size": 6, "stones": "A9""#,
            "\"A9\" is off the 6x6 board",
        ),
    ] {
        assert!(refusal(json(puzzle)).contains(message), "{puzzle}");
        let book = book(json(&format!(r#"{puzzle}}}, {{"stones": "H8""#)));
        assert!(matches!(
            book.entries[..],
            [Err(PassedOver::Unreadable(_)), Ok(_)]
        ));
    }
    assert!(refusal("{\"puzzles\": [\n {\"side\": x}]}").starts_with("line 2, column 11: unexp"));
    assert!(refusal(r#"{"puzzles": [{"#).contains("ends before"));
    assert!(refusal(r#"{"puzzles": []}"#).contains("no problems"));
    assert!(refusal(format!(r#"{{"puzzles": {}"#, "[".repeat(9999))).contains("unexpected"));
}

#[test]
fn a_book_past_the_limits_is_refused() {
    let many = json(&"},{".repeat(limits::PROBLEMS));
    let title = "x".repeat(limits::BYTES / 1000);
    let copied = json(&"},{".repeat(1000));
    let copied = copied.replacen(
        '{',
        &format!(r#"{{"defaultSettings":{{"title":"{title}"}},"#),
        1,
    );
    for file in [many, copied, json(&" ".repeat(limits::BOOK_BYTES))] {
        assert_eq!(refusal(file), Cause::BookTooLarge.to_string());
    }
}

#[test]
fn the_title_of_a_diagram_gives_the_turn_and_the_task() {
    let diagram = ". . . . .\n. X X . .\n. . O . .\n. . O . .\n. . . . .";
    let titled = [
        ("3 白先勝", Side::White, Task::Win),
        ("第12题 黑先冲四胜", Side::Black, Task::Fours),
        ("第13题 黑先三手胜", Side::Black, Task::ThreatsIn(3)),
        ("14 白先 四子五连", Side::White, Task::Stones(4)),
        ("No. 15: White to play, VCT", Side::White, Task::Threats),
        ("Black to play and win in 12", Side::Black, Task::Stones(12)),
        ("White to play and defend", Side::White, Task::Defend),
    ];
    let book = book(titled.map(|it| format!("{}\n{diagram}\n", it.0)).join("\n"));
    let found = book.problems().map(|(_, it)| (it.game.to_move(), it.task));
    assert_eq!(found.collect::<Vec<_>>(), titled.map(|it| (it.1, it.2)));
    assert_eq!(book.notes, [Note::AssumedRule(Rule::Freestyle)]);
}

#[test]
fn the_solution_in_an_sgf_problem_is_not_played() {
    for (file, stones, side) in [
        ("(;AB[hh]AW[hg];B[gg];W[aa])", 2, Side::Black),
        ("(;AB[hh]AW[hg]C[White to play])", 2, Side::White),
        (
            "(;GN[White to play]AB[hh]AW[hg]PL[B];B[gg])",
            3,
            Side::White,
        ),
        ("(;;B[hh];W[hg];B[gg])", 3, Side::White),
        (
            "(;;B[hh]C[White to play];W[hg];B[gg];W[aa])",
            1,
            Side::White,
        ),
    ] {
        let game = only(file).game;
        let found = (game.board().stones().count(), game.to_move());
        assert_eq!(found, (stones, side), "{file}");
    }
}

#[test]
fn the_id_is_that_of_the_position_and_the_task() {
    let id = |puzzle| only(&json(puzzle)).id();
    let first = id(r#""mode": 32, "stones": "H8H9G7G9""#);
    assert_eq!(
        first, 9_746_626_322_351_674_812,
        "progress is saved under it"
    );
    assert_eq!(
        first,
        id(r#""mode": 32, "stones": "G7G9H8H9", "title": "a""#)
    );
    for other in [
        r#""mode": 64, "stones": "H8H9G7G9""#,
        r#""mode": 32, "stones": "H8H9G7G9", "side": 2"#,
        r#""mode": 32, "stones": "H8H9G7G9", "rule": 2"#,
    ] {
        assert_ne!(first, id(other));
    }
}

#[test]
fn adding_keeps_every_byte_and_adds_nothing_twice() {
    let problem = [only(&json(r#""mode": 67, "title": "a]b", "stones": "H8""#))];
    let old = b"(;GM[4]XY[odd]AB[aa];W[bb](;B[cc])(;B[dd])) a closing remark";
    let (bytes, added) = add_to_book(old, &problem).unwrap();
    assert!(bytes.starts_with(old) && added == 1);
    assert_eq!(book(&bytes).entries[1], Ok(problem[0].clone()));
    assert_eq!(add_to_book(&bytes, &problem), Ok((bytes, 0)));
    assert_eq!(add_to_book(b"", &problem).unwrap().1, 1);

    for other in [json("").as_bytes(), b"h8 i9", b"(;C[\xba\xda\xcf\xc8])"] {
        assert_eq!(add_to_book(other, &problem), Err(NotAdded::OtherFormat));
    }
    assert!(add_to_book(b"(;AB[aa]C[cut sh", &problem).is_err());
}
