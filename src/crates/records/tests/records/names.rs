//! The names of players and of rules.

use wuziqi_records::{Note, ReadOptions, Reading, write_psq};
use wuziqi_rules::{Rule, Side};

fn open(text: &str) -> Reading {
    wuziqi_records::read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

/// Black's name and White's, `?` where there is none.
fn players(text: &str) -> [String; 2] {
    let record = open(text).record;
    Side::ALL.map(|side| record.player(side).unwrap_or("?".to_owned()))
}

#[test]
fn psq_names_are_in_seat_order() {
    for (seats, trailer, expected) in [
        ("7:7, 0", "a.zip\nb.zip\n-1", ["a.zip", "b.zip"]),
        ("7:7, 1", "a.zip\nb.zip\n-1", ["b.zip", "a.zip"]),
        ("0:1", "Ann\nBo", ["Ann", "Bo"]),
        ("0:0, 0", "2 dan\nBo\n-1\n1,Renju", ["2 dan", "Bo"]),
        ("0:0, 0", "Ann\n1 kyu", ["Ann", "1 kyu"]),
        ("0:7, 1", "homo-1\nb.zip\n0", ["b.zip", "?"]),
        ("0:0, 0", "homo-Ann\nhomo-8,8", ["Ann", "8,8"]),
        ("7:7, 0", "1 Renju", ["?", "?"]),
        ("7:7, 0", "1,Blitz", ["?", "?"]),
        ("7:7, 0", "-1\n1 Blitz", ["?", "?"]),
    ] {
        let psq = format!("Piskvorky 15x15, {seats}\n8,8,0\n{trailer}\n");
        assert_eq!(players(&psq), expected, "{psq}");
    }
}

#[test]
fn psq_asks_piskvork_to_run_nothing_but_an_engine_s_file() {
    for (names, seats, lines) in [
        ("PB[Human]PW[b.ZIP]", "0:11", "homo-Human\r\nb.ZIP"),
        ("PB[a.exe]PW[2 dan]", "11:0", "a.exe\r\nhomo-2 dan"),
        ("PW[007]", "0:0", "homo-1\r\nhomo-007"),
        ("PB[c:/a.exe]", "0:0", "homo-c:/a.exe\r\nhomo-2"),
    ] {
        let sgf = format!("(;{names};B[hh])");
        let written = write_psq(&open(&sgf).record).unwrap();
        let psq = format!("Piskvorky 15x15, {seats}, 0\r\n8,8,0\r\n{lines}\r\n-1\r\n");
        assert_eq!((&written.content, written.omissions), (&psq, vec![]));
        assert_eq!(players(&psq), players(&sgf));
    }
}

#[test]
fn a_rule_s_name_is_known_whole_or_not_at_all() {
    let named = |name| open(&format!("(;SZ[15]RU[{name}];B[hh])"));
    for (rule, names) in [
        (Rule::Freestyle, "Free-style|Freestyle20|无禁手|無禁五子棋"),
        (
            Rule::Standard,
            "Standard Gomoku|exactly five|Standard, Swap2",
        ),
        (
            Rule::Renju,
            "RIF rules|Renju (Taraguchi-10)|free renju|有禁手|连珠规则",
        ),
        (Rule::Caro, "Caro|Cờ caro|Gomoku Caro|8"),
        (
            Rule::CaroExact,
            "Caro-exact|Standard Caro|Caro, exactly five|9",
        ),
    ] {
        for name in names.split('|') {
            let Reading { record, notes, .. } = named(name);
            assert_eq!((record.rules().rule(), notes), (rule, vec![]), "{name}");
        }
    }
    let unknown = "Non-renju|没有禁手|非连珠|renju off|Renju-free|non-standard|exactly 6|not caro";
    for name in unknown.split('|') {
        let note = Note::UnknownRule {
            name: name.to_owned(),
            assumed: Rule::Freestyle,
        };
        assert_eq!(named(name).notes, [note]);
    }
    assert!(wuziqi_records::read(b"(;RU[Standard Pente])", &ReadOptions::default()).is_err());
}
