//! Lists, links and messages as people paste them.

use wuziqi_records::{Ending, Format, GameResult, Note, ReadOptions, Reading, read_all};
use wuziqi_rules::{Rule, Side};

use crate::support::{moves, open, refusal, stones};

fn assert_moves(expected: &str, format: Format, texts: &[&str]) {
    for text in texts {
        let opened = open(text);
        assert_eq!(
            (opened.format, &*moves(&opened)),
            (format, expected),
            "{text}"
        );
    }
}

fn skipped(opened: &Reading) -> Vec<&str> {
    let texts = opened.notes.iter().filter_map(|note| match note {
        Note::SkippedText(text) => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_list_is_found_however_it_is_dressed() {
    let texts = [
        "putpos h8g9j10",
        "$ PUTPOS: H8G9J10",
        "h8_g9_j10",
        "h8\\_g9\\_j10",
        "`h8g9j10`",
        "`h8` `g9` `j10`",
        "```\nh8 g9 j10\n```",
        "```text\nh8\ng9\nj10\n```",
        "```h8g9j10```",
        "**h8** **g9** **j10**",
        "* h8\n* g9\n* j10",
        "- h8\n- g9\n- j10",
        "> h8 g9\n> j10",
        "h8 --> g9 --> j10",
        "1 -- h8\n2 -- g9\n3 -- j10",
        "Black -- h8\nWhite -- g9\nBlack -- j10",
        "h8 g9 j10\n--\nAnn Smith",
        "h8 —— g9 —— j10",
        "h8 g9\n-----\nj10 *",
        "Black | White\n--- | ---\nh8 | g9\nj10 |",
        "What do you think of `h8 g9 j10` here? Is `k11` good?",
        "Is `h8 g9` good?\n```\nh8 g9 j10\n```\nor rather `h8 i9 j10 k11`, do you think",
        "[12:03] ann: look at h8g9j10 please",
        "看看这个h8g9j10怎么样",
        "Moves h8 g9 j10",
        "Rule: Renju h8 g9\nj10",
        "Event: club h8 g9 j10",
        "Source: https://www.renju.net/game/1234/\nh8 g9 j10",
        "Black: h8\nWhite: g9\nBlack: j10",
        "h8 black, g9 white, j10 black",
    ];
    assert_moves("h8 g9 j10", Format::MoveList, &texts);
    let two = read_all(b"putpos h8g9\nputpos a1", &ReadOptions::default()).unwrap();
    assert_eq!(two.iter().map(moves).collect::<Vec<_>>(), ["h8 g9", "a1"]);
}

#[test]
fn a_pass_is_never_dropped() {
    let texts = [
        "h8g9--f10",
        "H8 G9 -- F10",
        "h8, g9, --, f10",
        "h8_g9_--_f10",
        "h8-g9----f10",
        "h8\ng9\n--\nf10",
        "1. h8 g9 2. -- f10",
        "1 h8\n2 g9\n3 --\n4 f10",
        "ｈ８ｇ９－－ｆ１０",
        "h8g9—f10",
        "h8g9–f10",
        "h8 g9 停着 f10",
        "putpos h8g9--f10",
        "try `h8g9--f10` first",
        "[GameType \"61,15\"]\n1. h8 g9 2. -- f10",
    ];
    assert_moves("h8 g9 pass f10", Format::MoveList, &texts);
    assert_eq!(
        moves(&open("--h8----g9i9--")),
        "pass h8 pass pass g9 i9 pass"
    );
    assert_eq!(moves(&open("h8g9f10--e5")), "h8 g9 f10 pass e5");
    assert!(open("h8g9—f10").notes.contains(&Note::DashAsPass(3)));
    assert_eq!(moves(&open("h8–g9 f10–e5")), "h8 g9 f10 e5");
    assert_eq!(moves(&open("1. h8 g9\n2. --")), "h8 g9 pass");
    let joined = open("h8--g9--f10");
    assert_eq!(moves(&joined), "h8 g9 f10");
    assert!(joined.notes.contains(&Note::DashesAsGaps));
}

#[test]
fn a_stated_rule_and_size_are_taken_wherever_they_stand() {
    for text in [
        "Rule: Renju\nSize: 19\nh8 g9",
        "Position: h8g9\nRule: Renju\nBoard size: 19x19",
        "**Rules:** renju, 19×19\n`h8g9`",
        "rule=renju size=19 moves=h8g9",
        "Renju 19x19: h8 g9",
        "The rule is renju, the board is 19x19\nh8 g9",
        "h8 g9 (Soosyrv-8, 19 x 19)",
        "h8 g9 1-0\n[Rule \"4\"]\n[Size \"19\"]",
        "规则：有禁手\n棋盘：19路\nh8 g9",
        "INFO rule 4\nsize 19\nputpos h8g9",
        "Renju rules | 19x19\nhttps://gomocalc.com/#/h8g9",
    ] {
        let opened = open(text);
        let rules = opened.record.rules();
        assert_eq!((rules.rule(), rules.size()), (Rule::Renju, 19), "{text}");
        assert_eq!(
            (&*moves(&opened), &*opened.notes),
            ("h8 g9", &[][..]),
            "{text}"
        );
    }
    let (name, assumed) = ("house".to_owned(), Rule::Freestyle);
    assert!((open("Rule: house\nh8").notes).contains(&Note::UnknownRule { name, assumed }));
    assert_eq!(
        skipped(&open("This is not renju at all\nh8")),
        ["This is not renju at all"]
    );
    let games = read_all(
        b"Rule: Renju\nh8\nRule: Standard\na1",
        &ReadOptions::default(),
    )
    .unwrap();
    let rules: Vec<_> = games.iter().map(|it| it.record.rules().rule()).collect();
    assert_eq!(rules, [Rule::Renju, Rule::Standard]);
}

#[test]
fn names_and_the_result_go_to_the_colours_that_were_played() {
    let tags = "[Black \"ann\"]\n[White \"bob\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n";
    let playok = |moves| format!("{tags}{moves}");
    for (text, black, winner) in [
        (playok("1. c3 d5 2. f4 white 3. -- e4 4. g5 h6 1-0"), "ann", Side::Black),
        (playok("1. c3 d5 2. f4 black 3. e4 g5 4. h6 1-0"), "bob", Side::White),
        (playok("1. c3 d5 2. f4 e4 3. -- g5 4. white -- 5. h6"), "bob", Side::White),
        (playok("1. c3 d5 2. f4 e4 3. -- g5 4. black h6"), "ann", Side::Black),
        ("Black: ann, White: bob\nc3d5f4e4g5h6 0-1".into(), "ann", Side::White),
        ("黑方：ann\n白方：bob\nc3d5f4e4g5h6\n白胜".into(), "ann", Side::White),
        (
            "{[C5][ann][bob][后手胜][2020.01.01 某地][某赛];B(C,3);W(D,5);B(F,4);W(E,4);B(G,5);W(H,6)}"
                .into(),
            "ann",
            Side::White,
        ),
    ] {
        let opened = open(&text);
        assert_eq!(moves(&opened), "c3 d5 f4 e4 g5 h6", "{text}");
        let white = if black == "ann" { "bob" } else { "ann" };
        let names = Side::ALL.map(|side| opened.record.player(side).unwrap());
        assert_eq!(names, [black, white], "{text}");
        let result = Some(GameResult::Win(winner, Ending::Play));
        assert_eq!(opened.record.result(), result, "{text}");
    }
    let record = open("[Time \"17:06\"][BlackElo \"1200\"]\nh8 resign").record;
    let property = |name| record.property(record.root(), name).unwrap();
    assert_eq!(
        ["GC", "BR", "RE"].map(property),
        ["Time: 17:06", "1200", "B+Resign"]
    );
}

#[test]
fn a_list_for_each_colour_is_stones() {
    let opened = open("Black: h8 j10\nWhite: g9");
    assert_eq!(
        (stones(&opened), moves(&opened)),
        ("h8 j10 / g9".into(), "".into())
    );
    assert!(opened.notes.contains(&Note::AssumedTurn(Side::White)));
}

#[test]
fn a_link_is_found_in_any_message() {
    let texts = [
        "https://gomocalc.com/#/h8i9j10",
        "HTTP://WWW.GOMOCALC.COM/#/H8I9J10",
        "nice (; gomocalc.com/#/h8i9j10.",
        "<https://www.gomocalc.com/?from=chat#/h8i9j10>",
        "[gomocalc.com/#/h8i9](https://gomocalc.com/#/h8i9j10)",
        "**https://gomocalc.com/#/h8i9j10**, what about k11?",
        "看这个https://gomocalc.com/#/h8i9j10怎么下",
        "https://gomocalc.com/%23/h8%20i9%20j10",
        "https://example.org/out?to=https%3A%2F%2Fgomocalc.com%2F%23%2Fh8i9j10&from=x1",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "https://www.playok.com/p/?g=gm%2Bh8i9j10",
        "https://www.playok.com/p/?g=gm.W0JsYWNrICJhIl0KMS4gaDggaTkgMi4gajEw",
        "https://lfz084.github.io/renju/renju.html#H8I9J10&&&15&0",
        "https://renju.pages.dev/renju#H8I9J10%%%15%0",
        "https://www.renjutool.asia/renju.html#H8I9J10%26%26%2615%260",
        "(https://renju.pages.dev/renju.html#H8I9J10&amp;&amp;&amp;15&amp;0)",
        "https://renjuportal.com/board?mvs=778695",
        "https://v1.renjuportal.com/board/?mv=778695&x=1",
        "https://renju.net/game/7/ is https://gomocalc.com/#/h8i9j10",
    ];
    assert_moves("h8 i9 j10", Format::Link, &texts);
    assert!(texts.iter().all(|text| open(text).games == 1));
    assert_eq!(open("gomocalc.com/#/h8 or gomocalc.com/#/a1").games, 2);
    assert!((open("gomocalc.com/#/h8i9j1…").notes).contains(&Note::LinkMayBeCut));
}

#[test]
fn a_link_of_lfz084_has_stones_passes_and_a_top_row_of_15() {
    let opened = open("renju.pages.dev/renju.html#A15A0B14%C13%D7E7%9%0");
    assert_eq!(opened.record.rules().size(), 9);
    assert_eq!(moves(&opened), "a9 pass b8");
    assert_eq!(stones(&opened), "a9 b8 c7 / d1 e1");
    assert_eq!(stones(&open("renju.pages.dev/#H8%A1%B2")), "a1 h8 / b2");
}

#[test]
fn the_contest_form_and_gomotur_are_read() {
    let texts = [
        "{[C5][甲][乙][先手胜][2020.01.01 某地][某赛];B(H,8);W(I,9)}",
        "第三局\n｛［Ｃ５］［甲］［乙］；\nｂ（ｈ，８）；\nW ( I , 9 )MARK[1];｝\n谢谢",
        "B(H,8);W(I,9)",
    ];
    assert_moves("h8 i9", Format::Contest, &texts);
    let texts = [
        "alpha\nhomo-2\n10,10,500\n11,9,20\n-1",
        "Round one\nalpha\nbeta\n10,10\n11,9",
        "alpha\nbeta\n10;10;1\n11;9;0",
    ];
    assert_moves("k10 l11", Format::Rec, &texts);
    let record = open(texts[0]).record;
    assert_eq!(
        Side::ALL.map(|it| record.player(it)),
        [Some("alpha".into()), None]
    );
    assert_eq!(open("Club\nnight\n15,15\n1\n7,7").format, Format::Sav);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (text, message) in [
        (
            "see https://www.renju.net/game/123/",
            "link to www.renju.net holds no moves",
        ),
        (
            "https://www.playok.com/p/?g=gm1488#38",
            "link to www.playok.com holds no moves",
        ),
        ("https://gomocalc.com/#/settings", "holds no moves"),
        ("https://gomocalc.com/#/h8i9jj10", "\"jj10\" is not a move"),
        ("https://gomocalc.com/#/h8i9h8", "move 3: h8 is occupied"),
        (
            "https://renjuportal.com/board?mvs=778",
            "\"8\" is not a move",
        ),
        ("renju.pages.dev/#A1&&&9&0", "\"a1\" is off the 9x9 board"),
        (
            "renju.pages.dev/#&A1&A1&15&0",
            "two stones are set up on a1",
        ),
        ("try `h8 i9 jj10` first", "\"jj10\" is not a move"),
        ("look at hh8 i9 j10 k11", "is not a move"),
        ("h8g9---f10", "\"---\" is not a move"),
        ("黑h8 黑j10 白g9 白a1", "move 2 is given to the side"),
        ("Rule: Pente\nh8", "is not supported"),
        ("Size: 9\nk11", "\"k11\" is off the 9x9 board"),
        ("{[C5][a][b];B(H,8);B(I,9)}", "move 2 is given to the side"),
        ("{[C5][a][b];B(H,8);W(I;9)}", "\"W(I\" is not a move"),
        ("{[C5][a][b];B(H,8);", "before this { is closed"),
        ("{[C6][a][b];B(J,10)}", "\"Connect6\" is not supported"),
        ("a\nb\n1,1,0\n2,O,0\n3,3,0", "\"2,O,0\" is not a move"),
    ] {
        assert!(refusal(text).contains(message), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_fault_in_one_list_leaves_the_others() {
    let file = b"[Black \"a\"]\n1. h8 ii9 1-0\n[Black \"b\"]\n1. a1 0-1";
    assert!(refusal(file).contains("ii9"));
    let second = wuziqi_records::read(file, &ReadOptions::default().with_game(2));
    assert_eq!(moves(&second.unwrap()), "a1");
}

#[test]
fn what_stands_beside_the_line_is_skipped_and_quoted_whole() {
    for (text, left_out) in [
        ("h8 i9 j10 (i7 g9) i8", &["(i7 g9)"][..]),
        ("h8 i9 j10（3. i7\ng9）\ni8 [a1]", &["(i7 g9)", "(a1)"]),
        ("h8 i9 (5A: g9) j10 i8", &["(5A: g9)"]),
        (
            "h8 i9 [better was g9, or g7] j10 i8",
            &["[better was g9, or g7]"],
        ),
        ("h8 i9 # or else g9\nj10 i8", &["# or else g9"]),
        ("1. h8 i9 2. j10 {good move} i8", &["{good move}"]),
        ("1. h8 2. i9 (i7) 3. j10 4. i8", &["(i7)"]),
        ("Kagetsu (D4)\nh8 i9 j10 i8", &["Kagetsu (D4)"]),
        ("[h8 i9 (i7) j10 i8]", &["(i7)"]),
        ("(h8, i9) (j10, i8)", &[]),
        ("1) h8 2) i9 (3) j10 (4) i8", &[]),
        (
            "[12:03] Ann: try h8-i9-j10-i8, 5th at i7?",
            &["[12:03] Ann: try", ", 5th at i7?"],
        ),
        ("D4 Kagetsu: h8 i9 j10 i8", &["D4", "Kagetsu"]),
        ("I7 opening h8 i9 j10 i8", &["I7", "opening"]),
        ("D4: h8 i9 j10 i8", &["D4"]),
        ("h8 i9 j10 i8 5A: i7 5B: h9", &["5A: i7 5B: h9"]),
        ("h8 i9\nj10 i8 黑必胜吗？", &["黑必胜吗？"]),
        (
            "look at h8 i9 j10 i8 -- what now?",
            &["look at", "-- what now?"],
        ),
    ] {
        let opened = open(text);
        assert_eq!(
            (&*moves(&opened), &*skipped(&opened)),
            ("h8 i9 j10 i8", left_out),
            "{text}"
        );
    }
    assert_eq!(moves(&open("D4 K11 E6")), "d4 k11 e6");
    assert!(refusal("h8 i9 oops j10").contains("\"oops\" is not a move"));
}

#[test]
fn numbers_that_disagree_with_the_moves_refuse_the_list() {
    for (text, number) in [
        ("1. h8 2. h9 3. h10 4. i9 5. g9, i7 6. f6", 6),
        ("D4\n1. h8 2. h9 3. i9", 1),
        ("1. h8 2. i9 3. h9 3. g9 4. h10", 3),
        ("1. h8 i9\n2. h9 h10\n4. i8 g8\n5. a1 a2", 4),
        ("1. h8 i9 2. h9 3. i8 g8 4. a1 a2", 3),
        ("1. h8 i9\n2. h9\n3. i8 g8", 3),
        ("3. h9\n2. i9\n1. h8", 2),
        ("1. h8 i9 2. j10 g7 g6 3. f6 f7", 3),
        ("1. Black h8\n2. White i9\n5. Black j10", 5),
        ("1. h8 (Black)\n2. i9 (White)\n5. j10 (Black)", 5),
        ("(1) h8 (2) i9 (4) j10 (5) g7", 4),
        ("1. h8 2. i9 3. (pass) 4. g7", 4),
        ("2. i9 3. j10 4. g7", 2),
        ("1. h8\n1. i9\n1. j10\n1. g7", 1),
    ] {
        let said = refusal(text);
        assert!(
            said.contains(&format!("number {number} ")),
            "{text}: {said}"
        );
    }
    for text in [
        "1. h8 2. h9 3. h10 4. i9 5. g9/i7",
        "1. h8 (i9) 2. h9 (h10) 3. i8 (g8)",
    ] {
        assert!(refusal(text).contains("means"), "{text}");
    }
}

#[test]
fn a_numbered_heading_begins_the_next_game() {
    for text in [
        "Game 1\nh8 i9 h9\n\nGame 2\nj10 k11 j11",
        "Game 1: h8 i9 h9\nGame 2: j10 k11 j11",
        "第1局\nh8 i9 h9\n第2局\nj10 k11 j11",
    ] {
        let opened = open(text);
        assert_eq!(
            (moves(&opened), opened.games),
            ("h8 i9 h9".into(), 2),
            "{text}"
        );
    }
}

#[test]
fn numbers_may_count_moves_pairs_or_the_turns_of_swap2() {
    for text in [
        "1. h8 1... i9 2. j10 2... g7 3. f6",
        "1. h8 i9 j10 2. g7 3. f6",
        "1. h8 i9 j10\n2. swap\n3. g7\n4. f6",
        "h8 (1) i9 (2) j10 (3) g7 (4) f6 (5)",
        "黑1 H8 白2 I9 黑3 J10 白4 G7 黑5 F6",
    ] {
        assert_eq!(moves(&open(text)), "h8 i9 j10 g7 f6", "{text}");
    }
    assert!(refusal("黑1 H8 白2 I9 黑5 J10").contains('5'));
}
