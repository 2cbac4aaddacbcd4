//! Feeds one reader, named by `READER`, and checks that what it accepts survives every writer.
#![no_main]

use std::{env, sync::LazyLock};

use wuziqi_records::{
    Omission, ReadOptions, export_link, export_moves, export_psq, open, open_all, write_diagram,
    write_sgf,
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
    Ok("moves") => b"",
    _ => panic!("set READER to sgf, psq, sav, rec, link, contest, diagram or moves"),
});

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let games = match open_all(&[*PREFIX, data].concat(), &ReadOptions::default()) {
        Ok(games) => games,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for record in games.into_iter().map(|opened| opened.record) {
        let game = record.game_at(record.end()).expect("a playable main line");
        let options = (ReadOptions::default().with_size(record.rules().size()))
            .with_rule(record.rules().rule());
        let again = open(write_sgf(&record).as_bytes(), &ReadOptions::default()).expect("our SGF");
        assert_eq!(again.record.game_at(again.record.end()), Ok(game.clone()));
        let drawn = write_diagram(&game, false);
        let again = open(drawn.as_bytes(), &options)
            .expect("our diagram")
            .record;
        assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
        if let Ok(link) = export_link(&record) {
            let again = open(link.content.as_bytes(), &options)
                .expect("our link")
                .record;
            assert_eq!(again.game_at(again.end()).unwrap().board(), game.board());
        }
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
