//! Rapfi's database, in and out.

use std::io::{Cursor, Read, Write};

use lz4_flex::frame::{FrameDecoder, FrameEncoder};
use wuziqi_positions::{Bound, Imported, Note, TransferError};
use wuziqi_records::Charset;

use super::*;

const UTF_8: (&[u8], &[u8]) = (&[0, 0, 0], b"\0\0\0\0\0charset=\"UTF-8\"");
/// Renju after h8, in the middle.
const CENTRE: &[u8] = &[2, 15, 15, 7, 7];

fn database(records: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut bytes = (records.len() as u32).to_le_bytes().to_vec();
    for field in records.iter().flat_map(|&(key, value)| [key, value]) {
        bytes.extend((field.len() as u16).to_le_bytes());
        bytes.extend(field);
    }
    bytes
}

fn packed(bytes: &[u8]) -> Vec<u8> {
    let mut packer = FrameEncoder::new(Vec::new());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn import(store: &Store, bytes: &[u8]) -> Result<Imported, TransferError> {
    store.import(Cursor::new(bytes), "book.db", None, &mut |_, _| {})
}

fn export(store: &Store) -> Vec<u8> {
    let (mut packed, mut bytes) = (Vec::new(), Vec::new());
    store.export(&mut packed).unwrap();
    (FrameDecoder::new(&packed[..]).read_to_end(&mut bytes)).unwrap();
    bytes
}

fn renju(points: &str) -> Game {
    played(RuleSet::RENJU, points)
}

fn note(store: &Store, game: &Game) -> Note {
    store.known(game).unwrap().facts.note
}

#[test]
fn a_database_comes_out_as_it_went_in_packed_or_not() {
    let original = database(&[
        UTF_8,
        (&[0, 19, 19, 0, 1, 9, 9, 3, 2], b"\xff\x8b\xff\x37\0"),
        (&[2, 15, 15], b"\xff\0\0\0\0"),
        // Black has passed.
        (&[2, 15, 15, 0xff, 0xff, 7, 7], b"d\0\0\x03\0"),
        (CENTRE, "!\0\0\0\0天元\u{8}two".as_bytes()),
        (&[2, 15, 15, 7, 7, 6, 6], b"l\0\0\0\0"),
        (&[2, 15, 15, 7, 7, 6, 7], b"\xff\x28\0\x0a\0"),
        (
            &[2, 15, 15, 1, 2, 7, 7, 6, 6],
            b"w\xd6\x8a\x03\0@BTXT@3Ea\x08b",
        ),
    ]);
    for file in [original.clone(), packed(&original)] {
        let (store, _folder) = new_store();
        for _ in 0..2 {
            assert_eq!(import(&store, &file).unwrap().positions, 7);
            assert_eq!(export(&store), original);
        }
    }
}

#[test]
fn labels_speak_for_the_mover_and_scores_for_the_other_side() {
    let (store, _folder) = new_store();
    let file = database(&[
        (&[2, 15, 15, 7, 7, 6, 6], b"L"),
        (&[2, 15, 15, 7, 7, 6, 7], b"\xff\x28\0\x31\0"),
        (&[2, 15, 15, 7, 7, 5, 5], b"w\xd6\x8a"),
        (&[2, 15, 15, 7, 7, 5, 7], b""),
    ]);
    import(&store, &file).unwrap();
    let known = store.known(&renju("h8")).unwrap();
    assert_eq!((known.moves.len(), known.candidates().count()), (16, 12));
    let found: Vec<_> = known.candidates().step_by(4).collect();
    assert_eq!(found[0].score, Score::Win(7));
    let estimate = (found[1].score, found[1].depth, found[1].bound);
    assert_eq!(estimate, (Score::Estimate(-40), 13, Bound::Lower));
    assert!(matches!(found[2].score, Score::Loss(_)) && found[2].plies().is_none());
    assert!((found.iter()).all(|it| !it.is_proof() && &*it.source.name == "book.db"));
    assert_eq!(score(&store, &renju("h8")), None);
}

#[test]
fn labels_on_points_turn_with_the_position() {
    let (store, _folder) = new_store();
    let value = b"x\0\0\0\0@BTXT@3Ea\n00best\nZZoff\x08one\x08two\0";
    import(&store, &database(&[(&[2, 15, 15, 1, 2], value)])).unwrap();
    let mut found = note(&store, &renju("n3"));
    found.marks.sort();
    let mark = |point: &str, text: &str| (point.parse().unwrap(), text.to_owned());
    let expected = Note {
        label: Some('x'),
        comment: "one\ntwo".into(),
        marks: vec![mark("l15", "a"), mark("o1", "best")],
    };
    assert_eq!(found, expected);
}

#[test]
fn text_without_a_character_set_is_guessed_unless_one_is_given() {
    let text = "这是花月开局，黑棋必胜，白棋最强的防守在这里";
    let value = [b"\xff\0\0\0\0", &*Charset::GBK.encode(text).0].concat();
    let file = database(&[(CENTRE, &value)]);
    let (store, _folder) = new_store();
    assert_eq!(import(&store, &file).unwrap().guess, Some(Charset::GBK));
    assert_eq!(note(&store, &renju("h8")).comment, text);
    store.forget().unwrap();
    let imported = store.import(Cursor::new(file), "", Some(Charset::BIG5), &mut |_, _| {});
    assert_eq!(imported.unwrap().guess, None);
    let as_big5 = Charset::BIG5.decode(&value[5..]);
    assert_eq!(note(&store, &renju("h8")).comment, as_big5);
}

#[test]
fn an_import_takes_away_neither_a_proof_nor_a_comment() {
    let (store, _folder) = new_store();
    let game = renju("h8");
    (store.remember_proof(&game, &line(Score::Loss(40), "a1"))).unwrap();
    let comment = "mine".into();
    let own = Note {
        comment,
        ..Note::default()
    };
    store.set_note(&game, own).unwrap();
    import(&store, &database(&[(CENTRE, b"l\0\0\0\0theirs")])).unwrap();
    assert_eq!(score(&store, &game), Some(Score::Loss(40)));
    assert_eq!(note(&store, &game).comment, "mine\ntheirs");
    let (other, _folder) = new_store();
    import(&other, &export(&store)).unwrap();
    let claim = other.known(&game).unwrap().facts.outside.unwrap();
    assert_eq!(claim.score, Score::Loss(40));
}

#[test]
fn a_comment_that_is_too_long_is_cut_between_characters() {
    let (store, _folder) = new_store();
    let long = Note {
        comment: "五".repeat(30_000),
        ..Note::default()
    };
    store.set_note(&renju("h8"), long).unwrap();
    assert_eq!(store.export(&mut Vec::new()).unwrap().shortened, 1);
    let (other, _folder) = new_store();
    import(&other, &export(&store)).unwrap();
    assert_eq!(note(&other, &renju("h8")).comment, "五".repeat(21_843));
}

#[test]
fn boards_that_we_lack_are_counted_and_empty_records_passed_over() {
    let (store, _folder) = new_store();
    let mut file = database(&[(&[0, 15, 20], b""), (&[0, 30, 30], b""), (CENTRE, b"")]);
    file[0] += 1;
    file.extend([0, 0]);
    let imported = import(&store, &file).unwrap();
    assert_eq!((imported.positions, imported.skipped), (1, 2));
}

#[test]
fn a_file_with_a_fault_adds_nothing() {
    let (store, _folder) = new_store();
    let refusal = |file: &[u8]| format!("{:?}", import(&store, file).unwrap_err());
    let good = database(&[UTF_8, (CENTRE, b"w"), (&[2, 15, 15], b"l")]);
    for bytes in [&b""[..], b"(;GM[4]SZ[15];B[hh])", &[0; 100]] {
        assert_eq!(refusal(bytes), "NotADatabase");
    }
    for key in [
        &[2, 15, 15, 7][..],
        &[2, 15, 15, 15, 0],
        &[2, 15, 15, 7, 7, 7, 7],
        &[3, 15, 15],
    ] {
        let file = database(&[(CENTRE, b"w"), (key, b"")]);
        assert_eq!(refusal(&file), "BadRecord(2)");
    }
    assert_eq!(refusal(&good[..good.len() - 1]), "CutShort(3)");
    assert_eq!(refusal(&[&good[..], b"more"].concat()), "GoesOn(3)");
    assert_eq!(refusal(&[&[0xff; 4], &good[4..]].concat()), "TooLarge");
    let mut broken = packed(&good);
    broken[6] ^= 1;
    assert_eq!(refusal(&broken), "BadPacking");
    assert!(!store.file().exists());
}

#[test]
fn an_empty_store_gives_a_database_that_imports() {
    let (store, _folder) = new_store();
    assert_eq!(export(&store), database(&[UTF_8]));
    assert_eq!(import(&store, &export(&store)).unwrap().positions, 0);
}
