use wuziqi_records::{ReadOptions, Reading};
use wuziqi_rules::Side;

pub fn open(file: impl AsRef<[u8]>) -> Reading {
    let text = String::from_utf8_lossy(file.as_ref());
    wuziqi_records::read(file.as_ref(), &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn moves(opened: &Reading) -> String {
    let words: Vec<_> = opened
        .record
        .moves()
        .iter()
        .map(|m| m.to_string())
        .collect();
    words.join(" ")
}

pub fn refusal(file: impl AsRef<[u8]>) -> String {
    match wuziqi_records::read(file.as_ref(), &ReadOptions::default()) {
        Ok(opened) => format!("read as {}", moves(&opened)),
        Err(error) => error.to_string(),
    }
}

/// Black's stones at the end, then White's, each in alphabetical order.
pub fn stones(opened: &Reading) -> String {
    let game = opened.record.game_at(opened.record.end()).unwrap();
    let of = |wanted| {
        let own = game.board().stones().filter(|&(_, side)| side == wanted);
        let mut names: Vec<_> = own.map(|(point, _)| point.to_string()).collect();
        names.sort();
        names.join(" ")
    };
    Side::ALL.map(of).join(" / ")
}
