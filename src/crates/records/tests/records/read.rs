//! Files as programs write them and as people type them.

use wuziqi_records::{
    Cause, Charset, Ending, Format, GameResult, Note, ReadOptions, Reading, limits, read_all,
};
use wuziqi_rules::{Foul, Outcome, Rule, Side};

use crate::support::{moves, open, refusal};

const SAME_GAME: [(Format, &str); 24] = [
    (
        Format::MoveList,
        "A vs B\n15x15\n12/03/2031\nh8! g9?? # too slow\nc12 resign",
    ),
    (
        Format::MoveList,
        "第一局\n第1手 h8\n第2手：g9\n第3手【c12】",
    ),
    (
        Format::Psq,
        "Piskvorky 15x15, 7:7, 0\n8,8\n7,7\n3,4\nOnyx, 2021\n2048.zip\n1",
    ),
    (Format::MoveList, "h8g9c12"),
    (Format::MoveList, "H8, G9;\n\nC12."),
    (Format::MoveList, "1. h8 g9 2. c12"),
    (Format::MoveList, "1 h8\n2 g9\n3 c12\n"),
    (Format::MoveList, "１、ｈ８，２、Ｇ９；３、c12。"),
    (Format::MoveList, "黑h8 白g9 黑c12"),
    (
        Format::MoveList,
        "Game 3 (2031), the h8 opening\n=====\nh8 g9 c12\nBlack resigned",
    ),
    (Format::MoveList, "第一局\n棋谱：h8-g9-c12"),
    (Format::MoveList, "2031-04-05\n[\"h8\", \"g9\", \"c12\"]"),
    (
        Format::MoveList,
        "[Black \"x\"]\n[GameType \"61,15\"]\n1. h8 g9 2. c12 white 3. -- 1-0",
    ),
    (
        Format::Psq,
        "Piskvorky 15x15, 11:11, 0\n8,8,10\n7,7\n3,4,0\na.zip\nb 2.zip\n-1\n1,Freestyle\n",
    ),
    (
        Format::Psq,
        "My game\n\nPISKVORKY 15×15， 7:7， 0\n8，8，1\n\n7; 7; 1\n3\t4\t1\n0",
    ),
    (
        Format::Psq,
        "Piskvorky 15x15, 7:7, 0\n8,8,1\n7,7,1\n3,4,1\n7,7,1\n-1",
    ),
    (Format::Sav, "15\n15\n3\n7 7\n6 6\n3 2\n"),
    (Format::Sav, "Saved game\n15 15\n\n3\n7\t7\n6, 6\n 3  2"),
    (Format::Sgf, "(;FF[4]GM[4]SZ[15];B[hh];W[gg];B[cd])"),
    (
        Format::Sgf,
        "Club night (round 2)\n( ;gm[1]sz[15:15] ;b[HH] ;w [gg]\n;Black[cd];)---",
    ),
    (Format::Sgf, "(;GM[5]5A[aa][bb]B[hh]W[gg]B[cd]SZ[15])"),
    (
        Format::Sgf,
        "(;B[hh]C[a]C[b\\]](;W[gg]()(;;B[cd])(;))(;W[hh]))(;B[aa])",
    ),
    (Format::Sgf, "(SZ[15];;B[hh](W[gg];B[cd])(;W[aa]))"),
    (Format::Sgf, "(；B[hh]；W[gg]；B[cd]）"),
];

#[test]
fn every_spelling_reads_alike_in_every_encoding() {
    for (format, text) in SAME_GAME {
        let utf16 = |bom: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{bom}{text}")
                .encode_utf16()
                .flat_map(order)
                .collect()
        };
        let files = [
            text.into(),
            format!("\u{feff}{}\u{1a}", text.replace('\n', "\r\n")).into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
        ];
        for file in files {
            let opened = open(file);
            assert_eq!(
                (opened.format, &*moves(&opened)),
                (format, "h8 g9 c12"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_bad_file_names_the_place_and_the_cause() {
    let psq = |rest| format!("Piskvorky 15x15, 7:7, 0\n8,8,1\n{rest}");
    let cases: [(&str, &str); 30] = [
        ("h8\njjj10", "line 2, column 1: \"jjj10\" is not a move"),
        (" \n", "the file is empty"),
        (
            "PK\u{3}\u{4}\0\0h8 and more",
            "this is not a game file, a move list, a link or a diagram",
        ),
        (
            "Dear reader",
            "this is not a game file, a move list, a link or a diagram",
        ),
        ("h8 g9 jj10 k11", "line 1, column 7: \"jj10\" is not a move"),
        ("hh8 g9\nj10 k11", "line 1, column 1: \"hh8\" is not a move"),
        ("h\ng9", "line 1, column 1: \"h\" is not a move"),
        ("h8\n2\nj10", "line 2, column 1: \"2\" is not a move"),
        ("8\ng9", "line 1, column 1: \"8\" is not a move"),
        ("h8 g9 1O", "line 1, column 7: \"1O\" is not a move"),
        ("h8 g1O j3", "line 1, column 6: \"O\" is not a move"),
        ("h8\noops\nj10", "line 2, column 1: \"oops\" is not a move"),
        ("h8 g99", "line 1, column 4: \"g99\" is off the 22x22 board"),
        ("h8 g9 h8", "line 1, column 7: move 3: h8 is occupied"),
        (&psq("9,O,1\n"), "line 3, column 1: \"9,O,1\" is not a move"),
        (
            &psq("oops\n9,9,1"),
            "line 3, column 1: \"oops\" is not a move",
        ),
        (&psq("9\n"), "line 3, column 1: \"9\" is not a move"),
        (
            &psq("16,1,0"),
            "line 3, column 1: \"16,1,0\" is off the 15x15 board",
        ),
        (
            &psq("8,8,1\n9,9,1"),
            "line 3, column 1: move 2: h8 is occupied",
        ),
        (
            &psq("-1\n1,Pente"),
            "line 4, column 1: the rule \"Pente\" is not supported",
        ),
        (
            "Piskvorky 30x20, 7:7, 0",
            "line 1, column 1: a rectangular board (30x20) is not supported",
        ),
        (
            "15\n15\n2\n7 7\n",
            "line 1, column 1: the file announces 2 moves but holds 1",
        ),
        (
            "(;RU[10])",
            "line 1, column 5: the rule \"10\" is not supported",
        ),
        (
            "(;SZ[40])",
            "line 1, column 5: freestyle cannot be played on a board of size 40",
        ),
        (
            "(;GM[2])",
            "line 1, column 5: GM[2] is not a game of five in a row",
        ),
        (
            "(;B[hh];W[gg]",
            "line 1, column 1: the file ends before this ( is closed",
        ),
        (
            "(;C[oops)",
            "line 1, column 4: the file ends before this [ is closed",
        ),
        ("(;B[h\u{1b}])", "line 1, column 4: \"B[h ]\" is not a move"),
        (
            "(;B[hh]);W[gg])",
            "line 1, column 10: unexpected \"W[gg])\"",
        ),
        (
            "(;SZ[9];B[hh];W[jj])",
            "line 1, column 16: \"jj\" is off the 9x9 board",
        ),
    ];
    for (file, message) in cases {
        assert_eq!(refusal(file), message, "{file:?}");
    }
}

#[test]
fn whatever_is_assumed_is_said() {
    let freestyle = Note::AssumedRule(Rule::Freestyle);
    for (list, size) in [("o15", 15), ("a16", 19), ("t1", 20), ("u3", 22)] {
        assert_eq!(
            open(list).notes,
            [Note::AssumedSize(size), freestyle.clone()]
        );
    }
    assert_eq!(open("(;SZ[15]RU[Soosyrv-8])").notes, []);
    assert_eq!(
        open("Round 2\n(;SZ[15]RU[0])\n---\nRegards").notes,
        ["Round 2", "Regards"].map(|text| Note::SkippedText(text.to_owned()))
    );
    let league = open("Piskvorky 15x15, 7:7, 0\n8,8\n2,Renju");
    assert_eq!(league.notes, [Note::RuleFromLeague(Rule::Renju)]);
    let (name, assumed) = ("Gomoku".to_owned(), Rule::Freestyle);
    assert_eq!(
        open("(;SZ[9]RU[Gomoku])").notes,
        [Note::UnknownRule { name, assumed }]
    );
}

#[test]
fn options_say_what_the_file_does_not() {
    let options = ReadOptions::default().with_size(19).with_rule(Rule::Renju);
    let list = wuziqi_records::read(b"h8", &options).unwrap();
    assert_eq!((list.record.rules().size(), list.notes), (19, vec![]));
    let stated = wuziqi_records::read(b"(;SZ[15]RU[Pente])", &options).unwrap();
    assert_eq!(stated.record.rules().rule(), Rule::Renju);
    assert_eq!(
        stated.notes,
        [Note::RuleReplaced("Pente".into()), Note::SizeKept(15)]
    );
}

#[test]
fn play_after_an_overline_means_exactly_five() {
    let overline = open("a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9");
    assert_eq!(overline.record.rules().rule(), Rule::Standard);
    let five = open("a1 a9 b1 c9 c1 e9 d1 g9 e1 i9");
    assert!(five.notes.contains(&Note::PlayedOn(9)));
    let end = five.record.game_at(five.record.end()).unwrap();
    assert_eq!(
        (end.winner(), five.record.moves().len()),
        (Some(Side::Black), 10)
    );
}

#[test]
fn a_record_that_ends_on_a_foul_is_won_by_white() {
    let record = open("(;RU[4];B[fh];W[];B[gh];W[tt];B[hf];W[aa];B[hg];W[ac];B[hh])").record;
    let game = record.game_at(record.end()).unwrap();
    let (foul, point) = (Foul::DoubleThree, "h8".parse().unwrap());
    assert_eq!(game.outcome(), Some(&Outcome::Foul { foul, point }));
    assert_eq!(game.moves().len(), 9);
}

#[test]
fn tt_is_a_corner_on_twenty_points() {
    assert_eq!(moves(&open("(;SZ[19];B[tt])")), "pass");
    assert_eq!(moves(&open("(;SZ[20];B[tt])")), "t1");
}

#[test]
fn set_up_stones_decide_whose_turn_it_is() {
    for (sgf, stones, to_move) in [
        ("(;AB[aa:bc]AE[ab]AW[oo])", 6, Side::White),
        ("(;AB[aa]AW[oo])", 2, Side::Black),
        ("(;AB[aa]PL[B])", 1, Side::Black),
        ("(;AB[aa][bb];B[cc];B[dd])", 4, Side::White),
    ] {
        let record = open(sgf).record;
        let game = record.game_at(record.end()).unwrap();
        assert_eq!(
            (game.board().stones().count(), game.to_move()),
            (stones, to_move),
            "{sgf}"
        );
    }
}

#[test]
fn the_character_set_is_guessed_and_said() {
    // The second byte of 許, 功 and 表 is `\`.
    for (charset, comment, name) in [
        (Charset::GBK, "黑方连续冲四取胜", "王小明"),
        (Charset::BIG5, "黑方連續衝四，也許能成功", "王小明"),
        (Charset::SHIFT_JIS, "黒の勝ちを表す", "中村"),
        (Charset::WINDOWS_1251, "Чёрные выигрывают", "Иванов"),
        (Charset::WINDOWS_1252, "René gewinnt", "Jürgen Müller"),
    ] {
        let text = format!("(;CA[UTF-8]C[{comment}]PB[{name}];B[hh])");
        let Reading { record, notes, .. } = open(charset.encode(&text).0);
        assert_eq!(record.comment(record.root()).unwrap(), comment);
        assert_eq!(record.player(Side::Black).unwrap(), name);
        assert!(notes.contains(&Note::AssumedEncoding(charset.name())));
    }
}

#[test]
fn a_short_name_is_told_with_the_help_of_what_the_file_says() {
    for (label, name) in [("GB2312", "王"), ("Big5", "王"), ("Shift_JIS", "中村")] {
        let text = format!("(;CA[{label}]PB[{name}];B[hh])");
        let record = open(Charset::from_label(label).unwrap().encode(&text).0).record;
        assert_eq!(record.player(Side::Black).unwrap(), name);
    }
    let wrong = wuziqi_records::read(b"(;C[J\xfcrgen M\xfcller];B[1])", &ReadOptions::default());
    assert_eq!(wrong.unwrap_err().guess, Some(Charset::WINDOWS_1252));
}

#[test]
fn a_character_set_that_is_named_overrules_the_guess() {
    // In GBK these two characters end in `]` and `\`.
    let text = "(;SZ[15]RU[0]C[慮慭];B[hh])";
    let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (label, file) in [
        ("gb2312", &*Charset::GBK.encode(text).0),
        ("UTF-16", &utf16),
    ] {
        let options = ReadOptions::default().with_charset(Charset::from_label(label));
        let Reading { record, notes, .. } = wuziqi_records::read(file, &options).unwrap();
        assert_eq!(record.comment(record.root()).unwrap(), "慮慭");
        assert_eq!(notes, []);
    }
    assert_eq!(Charset::from_label("klingon"), None);
}

#[test]
fn text_comes_out_without_control_codes() {
    let record = open("(;C[a\u{1b}[2J\u{9b}\\\nb\nc]RE[W+R])").record;
    assert_eq!(record.comment(record.root()).unwrap(), "a[2Jb\nc");
    assert_eq!(
        record.result(),
        Some(GameResult::Win(Side::White, Ending::Resignation))
    );
}

#[test]
fn a_fault_in_one_game_leaves_the_others() {
    let file = b"(;B[aa]) (;B[1]) (;B[cc])";
    let game = |number| wuziqi_records::read(file, &ReadOptions::default().with_game(number));
    assert!(open(file).notes.contains(&Note::FirstOfSeveral(3)));
    assert_eq!(game(2).unwrap_err().cause, Cause::NotAMove("B[1]".into()));
    assert_eq!(moves(&game(3).unwrap()), "c13");
    assert_eq!(
        game(4).unwrap_err().cause,
        Cause::NoSuchGame {
            wanted: 4,
            games: 3
        }
    );
    let lists = read_all(
        b"1. a1 b2 1-0\n[Date \"x\"]\n1. c3 0-1\nd4",
        &ReadOptions::default(),
    );
    assert_eq!(
        lists.unwrap().iter().map(moves).collect::<Vec<_>>(),
        ["a1 b2", "c3", "d4"]
    );
}

#[test]
fn deep_trees_open_and_files_past_a_limit_are_refused() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    let deep = open(nested(limits::NESTING)).record;
    assert_eq!(deep.main_line().len(), limits::NESTING);
    assert_eq!(
        wuziqi_records::write_sgf(&deep).matches(';').count(),
        limits::NESTING
    );
    let cause = |file: &[u8]| {
        wuziqi_records::read(file, &ReadOptions::default())
            .unwrap_err()
            .cause
    };
    assert_eq!(
        cause(nested(limits::NESTING + 1).as_bytes()),
        Cause::TooDeep
    );
    assert_eq!(cause(&vec![b' '; limits::BYTES + 1]), Cause::TooLarge);
    assert_eq!(
        cause("(;)".repeat(limits::GAMES + 1).as_bytes()),
        Cause::TooManyGames
    );
    let rectangles = format!("(;AB{})", "[aa:zz]".repeat(limits::ITEMS / 600));
    assert_eq!(cause(rectangles.as_bytes()), Cause::TooManyItems);
}

#[test]
fn endless_passes_do_not_make_an_endless_game() {
    let record = open("pass ".repeat(5001) + "h8").record;
    let game = record.game_at(record.end()).unwrap();
    assert_eq!((record.moves().len(), game.moves().len()), (5002, 2));
    assert_eq!(game.to_move(), Side::Black);
}

#[test]
fn reading_says_how_far_it_is_and_can_be_stopped() {
    for file in ["(;B[hh])", "h8", "15 15 0"] {
        let options = ReadOptions::default();
        let watched = options.progress.clone();
        assert_eq!(watched.fraction(), 0.0);
        assert!(wuziqi_records::read(file.as_bytes(), &options).is_ok());
        assert_eq!(watched.fraction(), 1.0);
        watched.stop();
        let error = wuziqi_records::read(file.as_bytes(), &options).unwrap_err();
        assert_eq!(error.cause, Cause::Stopped);
    }
}

#[test]
fn a_game_of_the_caro_league_opens_as_caro_with_a_note() {
    let moves = "2,8,0\n1,8,0\n3,8,0\n7,8,0\n4,8,0\n1,1,0\n5,8,0\n1,2,0\n6,8,0\n1,3,0";
    let text = format!("Piskvorky 15x15, 11:11, 0\n{moves}\n-1\n0,Caro\n");
    let read = wuziqi_records::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(read.notes, [Note::RuleFromLeague(Rule::Caro)]);
    let game = read.record.game_at(read.record.end()).unwrap();
    assert_eq!((game.moves().len(), game.outcome()), (10, None));
    let sgf = wuziqi_records::write_sgf(&read.record);
    let again = wuziqi_records::read(sgf.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(again.record.rules().rule(), Rule::Caro);
}
