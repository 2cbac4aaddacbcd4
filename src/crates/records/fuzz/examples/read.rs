//! Feeds one reader, named by `READER`, and checks that what it accepts survives every writer.
#![no_main]

use std::{env, sync::LazyLock};

use wuziqi_records::{Omission, ReadOptions, open, open_all, export_moves, export_psq, write_sgf};

/// What steers input to the reader. Without any, decoding and detection are fuzzed too.
static PREFIX: LazyLock<&[u8]> = LazyLock::new(|| match env::var("READER").as_deref() {
    Ok("sgf") => b"(;",
    Ok("psq") => b"Piskvorky ",
    Ok("sav") => b"15\n15\n",
    Ok("moves") => b"",
    _ => panic!("set READER to sgf, psq, sav or moves"),
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let games = match open_all(&[*PREFIX, data].concat(), &ReadOptions::default()) {
        Ok(games) => games,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for record in games.into_iter().map(|opened| opened.record) {
        let game = record.game_at(record.end()).expect("a playable main line");
        let options = (ReadOptions::default().with_size(record.rules().size())).with_rule(record.rules().rule());
        let again = open(write_sgf(&record).as_bytes(), &ReadOptions::default()).expect("our SGF");
        assert_eq!(again.record.game_at(again.record.end()), Ok(game.clone()));
        for written in [export_psq(&record), export_moves(&record)]
            .into_iter()
            .flatten()
        {
            let again = open(written.content.as_bytes(), &options)
                .expect("our text")
                .record;
            assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
            if !written.omissions.contains(&Omission::SetUpAsMoves) {
                assert_eq!(again.moves(), record.moves());
            }
        }
    }
});
