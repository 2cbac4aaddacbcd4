//! RenLib's libraries and positions.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use wuziqi_records::{
    Cause, Charset, Editor, Format, Mark, Note, Omission, Progress, ReadOptions, Reading, Record,
    WriteError, limits, read, write_lib, write_sgf,
};
use wuziqi_rules::{Move, Point, Rule};

fn lib(records: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..], records].concat()
}

fn reading_of(bytes: impl AsRef<[u8]>) -> Reading {
    read(bytes.as_ref(), &ReadOptions::default()).unwrap()
}

/// The SGF without its header and line breaks between nodes.
fn sgf(record: &Record) -> String {
    let text = write_sgf(record).replace("\n;", ";").replace("\n(", "(");
    let (_, tree) = text.split_once("RU[Renju]").unwrap();
    tree.strip_suffix(")\n").unwrap().to_owned()
}

#[test]
fn records_are_read_and_written_byte_for_byte() {
    for (records, tree) in [
        (&b"\x78\x00\x79\x40"[..], ";B[hh];W[ih]"),
        (
            b"\x78\x00\x68\x80\x66\x40\x69\x40",
            ";B[hh](;W[hg];B[fg])(;W[ig])",
        ),
        (b"\0\0\x78\0\x69\0\0\0\x7b\x40", ";B[hh];W[ig];B[];W[kh]"),
        (b"\0\0\x01\xc0\xef\x40", "(;B[aa])(;B[oo])"),
        (b"\0\x58r\0", "C[r]HO[1]"),
        (b"\x78\x48A\x08B]\r\nC\0", ";B[hh]C[A\nB\\]\nC]"),
        (
            b"\x78\0\x77\xc3\0\x01B\0\x68\x43\0\x01D\0",
            ";B[hh]LB[gh:B][hg:D]",
        ),
        (
            b"\x78\x10\x68\x4d\0\x01hi\0\0\xca\xa4\0\0",
            ";B[hh]TR[hh]LB[hg:胜];W[hg]C[hi]WZS[]",
        ),
        // A move on a stone stays, outside the main line.
        (b"\x78\0\x78\0\x79\x40", ";B[hh](;)(;W[hh];B[ih])"),
        (b"\x78\0\x79\xc0\x79\x40", ";B[hh](;W[ih])(;W[ih])"),
    ] {
        let record = reading_of(lib(records)).record;
        assert_eq!(sgf(&record), tree);
        let written = write_lib(&reading_of(write_sgf(&record)).record, Charset::GBK).unwrap();
        assert_eq!(
            (&written.content[20..], written.omissions),
            (records, vec![])
        );
        assert_eq!(written.content[9], if records[0] == 0 { 4 } else { 0 });
    }
}

#[test]
fn loose_libraries_open() {
    for (records, tree, note) in [
        (&b"\x78\0\x79\0"[..], ";B[hh];W[ih]", None),
        (b"\x78\x40\n", ";B[hh]", None),
        (b"\x78\xc0\x79\x40", "(;B[hh])(;B[ih])", None),
        (b"\x78\0\x78\xc0\x79\x40", ";B[hh](;W[ih])(;W[hh])", None),
        (b"\x78\x04\x79\x44", ";B[hh]WZS[];W[ih]", None),
        (b"\x78\x28p\x7d\xf4?\x79\x40", ";B[hh]C[påt];W[ih]", None),
        (
            b"\x78\x80\x79\x40",
            ";B[hh];W[ih]",
            Some(Note::LibraryCutShort),
        ),
        (b"\x78\x08cu", ";B[hh]C[cu]", Some(Note::LibraryCutShort)),
        (b"\x78\x40abc", ";B[hh]", Some(Note::BytesAfterLibrary(3))),
    ] {
        let opened = reading_of(lib(records));
        assert_eq!(sgf(&opened.record), tree);
        assert_eq!(opened.notes[0], Note::AssumedRule(Rule::Renju));
        assert_eq!(opened.notes.get(1), note.as_ref(), "{tree}");
    }
    assert_eq!(sgf(&reading_of(b"\x78\0\x79\x40").record), ";B[hh];W[ih]");
}

#[test]
fn what_is_no_library_is_refused_with_its_cause() {
    let cause = |bytes: &[u8]| {
        read(bytes, &ReadOptions::default())
            .map(drop)
            .unwrap_err()
            .cause
    };
    assert_eq!(cause(&lib(b"\xfb\0")), Cause::LibraryPoint { offset: 20 });
    assert_eq!(
        cause(&lib(b"\x78\0\x70\0")),
        Cause::LibraryPoint { offset: 22 }
    );
    assert_eq!(cause(&lib(b"")[..12]), Cause::LibraryHeader);
    let mut newer = lib(b"\x78\x40");
    newer[8] = 4;
    assert_eq!(cause(&newer), Cause::LibraryVersion { major: 4, minor: 0 });
    assert_eq!(cause(b"!<arch>\n/ 0 0\n\0\0\0\x01ab"), Cause::NotARecord);
    assert_eq!(
        cause(&lib(&vec![0; 2 * limits::NESTING + 2])),
        Cause::TooDeep
    );
    assert_eq!(
        cause(&lib(&b"\x78\xd0".repeat(limits::ITEMS / 2))),
        Cause::TooManyItems
    );
    let progress = Progress::default();
    progress.stop();
    let stopped = read(
        &lib(b"\x78\x40"),
        &ReadOptions::default().with_progress(progress),
    );
    assert_eq!(stopped.unwrap_err().cause, Cause::Stopped);
}

#[test]
fn text_is_gbk_unless_another_set_is_named() {
    let record = reading_of("(;SZ[15]RU[Renju];B[hh]C[黑勝 한])").record;
    for (charset, is_whole) in [(Charset::GBK, false), (Charset::UTF_8, true)] {
        let written = write_lib(&record, charset).unwrap();
        assert_eq!(written.omissions.is_empty(), is_whole);
        let again = read(
            &written.content,
            &ReadOptions::default().with_charset(charset),
        )
        .unwrap();
        assert_eq!((again.record, again.notes.len()), (record.clone(), 1));
    }
    let gbk = reading_of(lib(b"\x78\x48\xba\xda\0\0"));
    assert_eq!(gbk.record.comment(gbk.record.end()).unwrap(), "黑");
    assert_eq!(gbk.notes[1], Note::AssumedEncoding("GBK"));
}

#[test]
fn a_label_of_control_codes_leaves_no_record() {
    let record = reading_of(lib(b"\x78\0\x77\x43\0\x01\x08\0")).record;
    assert_eq!(record.labels(record.end()), []);
    let written = write_lib(&record, Charset::GBK).unwrap();
    assert_eq!(written.content, lib(b"\x78\x40"));
}

#[test]
fn writing_says_what_a_library_cannot_hold() {
    let write = |text: &str| write_lib(&reading_of(text).record, Charset::GBK);
    let written = write("(;SZ[15]PB[a]AB[aa][bb]AW[cc]C[one];C[two];B[dd];W[ee])").unwrap();
    use Omission::*;
    assert_eq!(
        written.omissions,
        [SetUpAsMoves, TurnsAsPasses, Properties, Rule]
    );
    let tree = ";B[aa];W[cc];B[bb]C[one\ntwo];W[];B[dd];W[ee]";
    assert_eq!(sgf(&reading_of(written.content).record), tree);
    assert_eq!(write("(;SZ[19];B[aa])"), Err(WriteError::NotFifteen));
    assert_eq!(write("(;B[aa];AE[aa])"), Err(WriteError::RemovesStones));
}

#[test]
fn a_position_is_told_from_text_of_the_same_length() {
    let opened = reading_of(b"\x05\x70\x71\x6f\xf0\x72");
    assert_eq!(opened.format, Format::Pos);
    assert_eq!(
        opened.record.moves(),
        reading_of("h8 i8 g8 pass j8").record.moves()
    );
    assert_eq!(
        reading_of(b"\x02\x00\xe0").record.moves(),
        reading_of("a15 o1").record.moves()
    );
    assert_eq!(reading_of("\nh8 i9,j10\n").format, Format::MoveList);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 512,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_the_same(
        steps in prop::collection::vec((any::<Index>(), 0..6_u8, 0..15_u8, "[]\\\\: a棋\n]{0,5}"), 0..40)
    ) {
        let mut editor = Editor::new(reading_of(lib(b"")).record);
        for (index, kind, column, text) in steps {
            let point = Point::new(column, 7);
            match kind {
                0 => editor.go(*index.get(editor.line())).unwrap(),
                1 => editor.set_comment(&text),
                2 => editor.set_label(point, &text),
                3 => drop(editor.play(Move::Pass)),
                _ => if editor.play(point.into()).is_ok() && index.index(3) == 0 {
                    editor.set_mark(point, Some(Mark::Triangle));
                },
            }
        }
        let written = write_lib(editor.record(), Charset::GBK).unwrap();
        prop_assert_eq!(written.omissions, []);
        prop_assert_eq!(seen(&reading_of(written.content).record), seen(editor.record()));
    }

    #[test]
    fn any_bytes_in_comments_and_labels_survive_writing(
        records in prop::collection::vec((0x77..0x7b_u8, any::<u8>(), odd_bytes(), odd_bytes()), 1..6)
    ) {
        let mut bytes = lib(b"");
        for (point, flags, comment, label) in records {
            // A sibling, no children and no move are left to chance; both texts are there.
            bytes.extend([point, flags & 0xc2 | 0x09, 0, 1]);
            for text in [comment, label] {
                bytes.extend(text);
                bytes.resize((bytes.len() + 1).next_multiple_of(2), 0);
            }
        }
        let record = reading_of(bytes).record;
        let written = write_lib(&record, Charset::GBK).unwrap();
        let again = reading_of(&written.content).record;
        prop_assert_eq!(again.move_count(), record.move_count());
        prop_assert_eq!(again.comment(again.end()), record.comment(record.end()));
        prop_assert_eq!(write_lib(&again, Charset::GBK).unwrap(), written);
    }

    #[test]
    fn any_text_reads_back_the_same_or_is_reported(
        [comment, label, stray] in prop::array::uniform3(ODD_TEXT),
        charset in prop::sample::select(Charset::USUAL),
    ) {
        let mut editor = Editor::new(reading_of(lib(b"\x78\x40")).record);
        editor.go(editor.record().root()).unwrap();
        editor.set_comment(&comment);
        editor.set_label(Point::new(7, 7), &label);
        editor.set_label(Point::new(0, 0), &stray);
        let written = write_lib(editor.record(), charset).unwrap();
        let options = ReadOptions::default().with_charset(charset);
        let again = read(&written.content, &options).unwrap().record;
        if written.omissions.is_empty() {
            prop_assert_eq!(seen(&again), seen(editor.record()));
            prop_assert_eq!(write_lib(&again, charset).unwrap(), written);
        } else {
            prop_assert_eq!(written.omissions, [Omission::Characters(charset)]);
            prop_assert_ne!(charset, Charset::UTF_8);
        }
    }
}

/// Control codes, SGF's escapes, and characters that some set writes as another.
const ODD_TEXT: &str = "[]\\\\\0\x01\x08\t\r\n a¥\u{e78d}]{0,3}";

/// Control codes, SGF's escapes, and halves of GBK's characters.
fn odd_bytes() -> impl Strategy<Value = Vec<u8>> {
    let bytes = b"\x01\x08\x08\r\n\\]z0\x80\x8b\xe3\xff";
    prop::collection::vec(prop::sample::select(&bytes[..]), 0..5)
}

fn seen(record: &Record) -> Vec<String> {
    let (mut waiting, mut seen) = (vec![record.root()], Vec::new());
    while let Some(node) = waiting.pop() {
        let mut labels = record.labels(node);
        labels.sort();
        let drawn = (labels, record.marks(node), record.comment(node));
        seen.push(format!(
            "{:?} {drawn:?} {}",
            record.played(node),
            record.move_number(node)
        ));
        waiting.extend(record.children(node));
    }
    seen
}
