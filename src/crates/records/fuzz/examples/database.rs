//! Feeds the reader of renju.net databases, and searches and opens whatever it accepts.
#![no_main]

use wuziqi_records::{Contents, Filter, ReadOptions, read, read_contents, write_sgf};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // What starts as gzip does is left as it is.
    let start: &[u8] = if data.starts_with(&[0x1f]) {
        b""
    } else {
        b"<database><game/>"
    };
    let games = match read_contents(&[start, data].concat(), &ReadOptions::default()) {
        Ok(Contents::Games(games)) => games,
        Ok(_) => return,
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    for index in games.select(&Filter::default()) {
        let Ok(opened) = games.open(index) else {
            assert!(games.faults().iter().any(|it| it.0 == index));
            continue;
        };
        let record = opened.record;
        let game = record.game_at(record.end()).expect("a playable main line");
        let again = read(write_sgf(&record).as_bytes(), &ReadOptions::default()).expect("our SGF");
        assert_eq!(again.record.game_at(again.record.end()), Ok(game.clone()));
        assert!(data.starts_with(&[0x1f]) || games.sightings(&[index], &game).len() == 1);
    }
});
