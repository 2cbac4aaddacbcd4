//! Feeds one reader, named by `READER`, and checks that what it accepts survives every writer.
#![no_main]

use std::{env, sync::LazyLock};

use wuziqi_records::{
    Book, Charset, Editor, Omission, PositionIndex, ReadOptions, Record, add_to_book, read_contents,
    write_link, write_moves,
    write_psq, read, read_all, write_diagram, write_lib, write_sgf,
};

/// What steers input to the reader. Without any, decoding and detection are fuzzed too.
static PREFIX: LazyLock<&[u8]> = LazyLock::new(|| match env::var("READER").as_deref() {
    Ok("sgf") => b"(;",
    Ok("psq") => b"Piskvorky ",
    Ok("sav") => b"15\n15\n",
    Ok("rec") => b"ann\nbob\n10,10",
    Ok("link") => b"https://",
    Ok("contest") => b"{[C5]",
    Ok("diagram") => b"a b c d e\n",
    Ok("lib") => b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff",
    Ok("problems") => b"{\"puzzles\":[{",
    Ok("pos" | "moves") => b"",
    _ => panic!("set READER to sgf, psq, sav, rec, link, contest, diagram, problems, lib, pos or moves"),
});

/// A `.pos` file starts with its length.
static IS_COUNTED: LazyLock<bool> = LazyLock::new(|| env::var("READER").as_deref() == Ok("pos"));

fn check_library(record: &Record) {
    let Ok(written) = write_lib(record, Charset::GBK) else {
        return;
    };
    let again = read(&written.content, &ReadOptions::default()).expect("our library");
    if written.omissions.is_empty() {
        assert_eq!(again.record.move_count(), record.move_count());
        let rewritten = write_lib(&again.record, Charset::GBK).expect("what a library held");
        assert_eq!(rewritten, written);
    }
    let index = PositionIndex::new(&again.record, || false).expect("nothing stops it");
    let mut editor = Editor::new(again.record);
    let middle = editor.line()[editor.line().len() / 2];
    editor.go(middle).expect("a playable main line");
    index.known_moves(&editor);
}

/// Every problem is the same once it is in a book of our own.
fn check_book(bytes: &[u8]) {
    let options = ReadOptions::default();
    let book = read_contents(bytes, &options).and_then(|it| Book::of(&it, &options.progress));
    let entries = book.into_iter().flat_map(|book| book.entries);
    let problems: Vec<_> = entries.flatten().collect();
    add_to_book(b"", &problems).expect("a book that reads as it was written");
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let count = IS_COUNTED.then_some(data.len() as u8);
    let bytes = [*PREFIX, count.as_slice(), data].concat();
    check_book(&bytes);
    let games = match read_all(&bytes, &ReadOptions::default()) {
        Ok(games) => games,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for record in games.into_iter().map(|opened| opened.record) {
        let game = record.game_at(record.end()).expect("a playable main line");
        let options = (ReadOptions::default().with_size(record.rules().size()))
            .with_rule(record.rules().rule());
        let again = read(write_sgf(&record).as_bytes(), &ReadOptions::default()).expect("our SGF");
        assert_eq!(again.record.game_at(again.record.end()), Ok(game.clone()));
        check_library(&record);
        // The writers of one line get enough from the other readers, and are slow.
        if PREFIX.starts_with(b"\xff") || *IS_COUNTED {
            continue;
        }
        let drawn = write_diagram(&game, false);
        let again = read(drawn.as_bytes(), &options)
            .expect("our diagram")
            .record;
        assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
        if let Ok(link) = write_link(&record) {
            let again = read(link.content.as_bytes(), &options)
                .expect("our link")
                .record;
            assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
        }
        for written in [write_psq(&record), write_moves(&record)]
            .into_iter()
            .flatten()
        {
            let again = read(written.content.as_bytes(), &options)
                .expect("our text")
                .record;
            assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
            if !written.omissions.contains(&Omission::SetUpAsMoves) {
                assert_eq!(again.moves(), record.moves());
            }
        }
    }
});
