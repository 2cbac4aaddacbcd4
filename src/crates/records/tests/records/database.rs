//! The renju.net database. Every game here is made up.

use std::io::{Read, Write};

use flate2::{Compression, write::GzEncoder};
use wuziqi_records::{
    Cause, Charset, Collection, Contents, GameResult, Note, OpeningStep, Progress, ReadOptions,
    limits, load, read, read_all, read_contents, write_sgf,
};
use wuziqi_rules::{Rule, Side};

const SAMPLE: &str = include_str!("../samples/club.rif");

fn games(bytes: impl AsRef<[u8]>) -> Collection {
    match read_contents(bytes.as_ref(), &ReadOptions::default()).unwrap() {
        Contents::Games(games) => games,
        other => panic!("{other:?}"),
    }
}

fn flaw(bytes: impl AsRef<[u8]>) -> Cause {
    let opened = read_contents(bytes.as_ref(), &ReadOptions::default());
    opened.unwrap_err().cause
}

fn as_sgf(games: &Collection) -> Vec<Option<String>> {
    let written = |index| games.open(index).ok().map(|it| write_sgf(&it.record));
    (0..games.len()).map(written).collect()
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn a_game_has_its_particulars_and_keeps_them_as_sgf() {
    let games = games(SAMPLE);
    assert_eq!((games.len(), games.notes()), (4, &[][..]));
    let written = write_sgf(&games.open(0).unwrap().record);
    let record = read(written.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record;
    let property = |name| record.property(record.root(), name).unwrap();
    assert_eq!(
        ["PB", "PW", "EV", "RO", "DT", "PC", "RU", "C"].map(property),
        [
            "Anna Põld",
            "Lin Yu",
            "Spring & Autumn Cup",
            "F2",
            "2025-05-01",
            "Riverton, Northland",
            "Taraguchi-10",
            "A <short> one"
        ]
    );
    assert_eq!(
        (record.result(), record.moves().len()),
        (Some(GameResult::Draw), 6)
    );
    assert_eq!(games.summary(0).unwrap().native_names, ["", "林雨"]);
}

#[test]
fn swaps_and_offers_are_kept() {
    let steps = |attributes| {
        let opened = games(SAMPLE.replace(r#"alt="" swap="R--R-""#, attributes))
            .open(0)
            .unwrap();
        let log = opened.record.opening(opened.record.end()).unwrap();
        (log.steps().to_vec(), opened.notes)
    };
    let (swapped, notes) = steps(r#"swap="R--R-""#);
    let swaps = swapped.iter().filter(|it| it.1 == OpeningStep::Swap);
    assert_eq!(
        (swaps.map(|it| it.0).collect(), notes),
        (vec![1, 4], vec![])
    );
    let (offered, notes) = steps(r#"swap="R--" alt="g7,51""#);
    assert!(offered.contains(&(4, OpeningStep::Offer("g7".parse().unwrap()))));
    assert_eq!(notes, [Note::OddOpening("R-- g7,51".into())]);
}

#[test]
fn the_rule_is_looked_up_in_the_file() {
    let rule = |text: &str, options: ReadOptions| {
        let opened = read(text.as_bytes(), &options.with_game(3)).unwrap();
        let again = read(
            write_sgf(&opened.record).as_bytes(),
            &ReadOptions::default(),
        )
        .unwrap();
        assert_eq!(
            (again.record.rules(), again.notes),
            (opened.record.rules(), vec![])
        );
        (opened.record.rules().rule(), opened.notes)
    };
    let usual = ReadOptions::default;
    assert_eq!(rule(SAMPLE, usual()), (Rule::Standard, vec![]));
    let by_name = SAMPLE.replace(" category=\"2\"", "");
    assert_eq!(rule(&by_name, usual()), (Rule::Standard, vec![]));
    let undefined = SAMPLE.replace("<rule id=\"11\"", "<rule id=\"12\"");
    let assumed = Note::AssumedRule(Rule::Renju);
    assert_eq!(rule(&undefined, usual()), (Rule::Renju, vec![assumed]));
    let replaced = Note::RuleReplaced("Gomoku - Swap 2".into());
    let asked = usual().with_rule(Rule::Freestyle);
    assert_eq!(rule(SAMPLE, asked), (Rule::Freestyle, vec![replaced]));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        let marked = format!("\u{feff}{SAMPLE}");
        marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let (lists, rest) = SAMPLE.split_once("<games>").unwrap();
    let (start, lists) = lists.split_once("<countries>").unwrap();
    let games_first = format!("{start}<games>{rest}")
        .replace("</database>", &format!("<countries>{lists}</database>"));
    let chinese = SAMPLE.replace("UTF-8", "GBK").replace('õ', "&#xF5;");
    let edited = |from, to| SAMPLE.replace(from, to).into_bytes();
    let forms = [
        format!("\u{feff}\n\n{SAMPLE}\u{1a}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        Charset::GBK.encode(&chinese).0.into_owned(),
        games_first.into_bytes(),
        packed(SAMPLE.as_bytes()),
        edited("\n", "\r\n"),
        edited("\n", ""),
        edited("\"", "'"),
        edited("UTF-8", "UTF-16"),
        edited("&amp;", "&"),
        edited("h8 h9 h7", "<![CDATA[H8]]>\n\th&#57;<!-- <game> --> h7"),
        edited("</game>\n<game", "<game"),
    ];
    let clean = as_sgf(&games(SAMPLE));
    for (index, form) in forms.iter().enumerate() {
        let read = games(form);
        assert_eq!((&as_sgf(&read), read.notes()), (&clean, &[][..]), "{index}");
    }
}

#[test]
fn a_byte_that_is_not_text_costs_one_letter() {
    let (before, after) = SAMPLE.split_once('õ').unwrap();
    let games = games([before.as_bytes(), b"\xf5", after.as_bytes()].concat());
    let summary = games.summary(0).unwrap();
    assert_eq!(
        (summary.players[0], summary.native_names[1]),
        ("Anna P\u{fffd}ld", "林雨")
    );
    assert_eq!(games.notes(), [Note::DamagedText("UTF-8")]);
}

#[test]
fn one_bad_game_says_why_and_spoils_no_other() {
    let mut others = as_sgf(&games(SAMPLE));
    others[1] = None;
    for (from, to, why) in [
        ("h8 i8 j8", "h8 i8 h8", "move 3"),
        ("h8 i8 j8", "h8 i8 p8", "\"p8\" is off the 15x15 board"),
        ("h8 i8 j8", "h8 i8 51", "\"51\" is not a move"),
        ("<move>h8 i8", "<move h8 i8", "unexpected \"<move h8"),
        ("<move>h8 i8", "<move><!-- h8 i8", "unexpected \"<!--"),
        ("id=\"8\"", "id=\"8", "unexpected \"<game id"),
    ] {
        let text = SAMPLE.replace(from, to);
        let games = games(&text);
        assert_eq!(as_sgf(&games), others, "{to}");
        let [
            Note::FaultyGames {
                count: 1,
                first: 2,
                error,
            },
        ] = games.notes()
        else {
            panic!("{to}: {:?}", games.notes());
        };
        assert!(error.to_string().contains(why), "{error}");
        assert!((20..=21).contains(&error.place.unwrap().line), "{error}");
        assert_eq!(
            read_all(text.as_bytes(), &ReadOptions::default())
                .unwrap()
                .len(),
            3
        );
    }
}

#[test]
fn a_file_cut_anywhere_gives_the_games_before_the_cut() {
    let clean = as_sgf(&games(SAMPLE));
    for end in SAMPLE.find("<games>").unwrap()..SAMPLE.trim_end().len() {
        let whole = SAMPLE[..end].matches("</game>").count();
        let Ok(read) = read_all(&SAMPLE.as_bytes()[..end], &ReadOptions::default()) else {
            assert_eq!(whole, 0, "{end}");
            continue;
        };
        let written: Vec<_> = read.iter().map(|it| Some(write_sgf(&it.record))).collect();
        assert_eq!(written, clean[..whole], "{end}");
        assert_eq!(read[0].notes, [Note::CutShort(whole)], "{end}");
    }
    let mut bytes = packed(SAMPLE.as_bytes());
    assert!(matches!(
        games(&bytes[..bytes.len() - 20]).notes(),
        [Note::CutShort(_)]
    ));
    let checksum = bytes.len() - 6;
    bytes[checksum] ^= 1;
    assert_eq!(flaw(bytes), Cause::BadGzip);
}

#[test]
fn entities_of_the_file_are_never_expanded() {
    let declared =
        "<!DOCTYPE database [<!ENTITY a \"boom\"><!ENTITY b SYSTEM \"club.rif\">]><database";
    let text = SAMPLE.replace("<database", declared).replace("Anna", "&a;");
    let record = games(text.replace("one</info>", "&b;</info>"))
        .open(0)
        .unwrap()
        .record;
    assert_eq!(record.player(Side::Black).unwrap(), "&a; Põld");
    assert_eq!(record.comment(record.root()).unwrap(), "A <short> &b;");
}

#[test]
fn files_past_the_limits_are_refused() {
    let nested: String = (0..limits::DATABASE_NESTING)
        .map(|it| format!("<a{it}>"))
        .collect();
    assert_eq!(flaw(format!("<database>{nested}")), Cause::XmlTooDeep);
    assert_eq!(flaw("<database><games/></database>"), Cause::NoGames);
    let megabytes = packed(&[b' '; 1 << 20]).repeat((limits::BYTES >> 20) + 1);
    assert_eq!(flaw(megabytes), Cause::TooLarge);
    let endless = b"<database>".chain(std::io::repeat(b' '));
    assert_eq!(
        flaw(load(endless, &Progress::default()).unwrap()),
        Cause::DatabaseTooLarge
    );
}

#[test]
fn reading_can_be_stopped() {
    let options = ReadOptions::default();
    options.progress.stop();
    for bytes in [
        SAMPLE.as_bytes(),
        &packed(SAMPLE.as_bytes()),
        b"(;B[hh])(;B[aa])",
    ] {
        assert_eq!(
            read_contents(bytes, &options).unwrap_err().cause,
            Cause::Stopped
        );
    }
}
