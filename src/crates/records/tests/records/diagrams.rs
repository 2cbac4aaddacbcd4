//! Boards drawn in text.

use wuziqi_records::{Format, Note, ReadOptions, read_all};
use wuziqi_rules::{Rule, Side};

use crate::support::{moves, open, refusal, stones};

const PLAIN: &str = ". . . . .\n. X . . .\n. . O . .\n. . . . X\n. . . . .";

fn each_row(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    let rows = text.lines().zip((1..=5).rev());
    rows.map(|(row, number)| change(number, row) + "\n")
        .collect()
}

#[test]
fn every_way_to_draw_a_board_reads_alike() {
    let drawn = |black, white, empty, gap| {
        let text = PLAIN.replace(' ', gap).replace('.', empty);
        text.replace('X', black).replace('O', white)
    };
    let numbered = each_row(PLAIN, |number, row| format!("{number} {row}"));
    let boxed = each_row(&drawn("X", "O", " ", " | "), |_, row| {
        format!("| {row} |\n+---+---+---+---+---+")
    });
    let both_sides = each_row(PLAIN, |number, row| format!("{number} | {row} | {number}"));
    for text in [
        PLAIN.to_owned(),
        drawn("x", "o", "+", ""),
        drawn("X", "O", "-", ""),
        drawn("X", "0", "_", " "),
        drawn("●", "○", "·", " "),
        drawn("●", "○", "┼", "─"),
        drawn("X", "O", "+", "-"),
        drawn("X", "O", "+", "---"),
        drawn("⚫\u{fe0f}", "⚪\u{fe0f}", "➕", ""),
        drawn("Ｘ", "Ｏ", "．", "　"),
        drawn("B", "W", ".", "\t"),
        drawn("#", "O", ".", " "),
        drawn("*", "o", ".", ","),
        PLAIN.replacen('.', "*", 1).replacen('.', "+", 1),
        format!("Have a look\n```\n{}\n```", PLAIN.replace('\n', "\n\n")),
        format!(
            "+-----------+\n{}+-----------+",
            each_row(PLAIN, |_, it| format!("| {it} |"))
        ),
        each_row(PLAIN, |_, row| format!("> {row}")),
        each_row(PLAIN, |number, row| format!("{number}. {row}")),
        format!(
            "| |a|b|c|d|e|\n|-|-|-|-|-|-|\n{}",
            each_row(&drawn("X", "O", " ", "|"), |number, row| format!(
                "|{number}|{row}|"
            ))
        ),
        format!("● = White\n{}", drawn("○", "●", ".", " ")),
        format!("  A B C D E\n{numbered}"),
        format!("{numbered}  a b c d e"),
        format!("a b c d e\n+-----------+\n{both_sides}+-----------+\na b c d e"),
        format!(
            "0 1 2 3 4\n{}",
            each_row(PLAIN, |n, row| format!("{} {row}", 5 - n))
        ),
        format!("+---+---+---+---+---+\n{boxed}"),
        format!(
            "X = White, O = Black\n{}",
            PLAIN.replace('X', "o").replace('O', "x")
        ),
    ] {
        let opened = open(&text);
        let found = (opened.format, opened.record.rules().size(), stones(&opened));
        assert_eq!(found, (Format::Diagram, 5, "b4 e2 / c3".into()), "{text}");
    }
}

#[test]
fn the_turn_is_stated_or_marked_or_assumed() {
    let turn = |text: &str| {
        let opened = open(text);
        let is_assumed = (opened.notes.iter()).any(|it| matches!(it, Note::AssumedTurn(_)));
        let game = opened.record.game_at(opened.record.end()).unwrap();
        (game.to_move(), is_assumed, moves(&opened))
    };
    assert_eq!(turn(PLAIN), (Side::White, true, "".into()));
    for caption in [
        "Black to play and win",
        "黑先胜",
        "X to move",
        "Turn: black",
    ] {
        assert_eq!(
            turn(&format!("{caption}\n{PLAIN}")),
            (Side::Black, false, "".into())
        );
    }
    assert_eq!(
        turn(&PLAIN.replace(" O ", "(O)")),
        (Side::Black, false, "c3".into())
    );
}

#[test]
fn coordinates_place_a_part_of_the_board() {
    let part = open("   g h i j\n10 . . . X\n 9 O . . .\n 8 . X . .");
    assert_eq!(stones(&part), "h8 j10 / g9");
    assert!(part.notes.contains(&Note::AssumedSize(15)));
    let turned = open(each_row(PLAIN, |number, row| {
        format!("{} {row}", 6 - number)
    }));
    assert_eq!(stones(&turned), "b2 e4 / c3");
    assert!(turned.notes.contains(&Note::RowsFromTop));
}

#[test]
fn noughts_and_crosses_are_drawn_with_bars() {
    let opened = open(" X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O ");
    assert_eq!(opened.record.rules().rule(), Rule::TicTacToe);
    assert_eq!(stones(&opened), "a3 b2 / b3 c1");
}

#[test]
fn a_doubtful_diagram_is_refused() {
    let numbered = each_row(PLAIN, |number, row| format!("{number} {row}"));
    for (text, message) in [
        (
            PLAIN.replace("O .", "O"),
            "line 3, column 1: this row of the diagram has 4 points",
        ),
        (
            PLAIN.replace("O .", "O ?"),
            "line 3, column 7: \"?\" is neither a stone",
        ),
        (PLAIN.replace("O .", "O ●"), "\"●\" is neither a stone"),
        (
            PLAIN.replacen(". . . . .\n", "", 1),
            "5x4: a part of a board needs its letters",
        ),
        (
            numbered.replace('3', "2"),
            "line 3, column 3: the number of this row",
        ),
        (
            format!("Black to move\n{PLAIN}\nWhite to move\n{PLAIN}\nBlack to move"),
            "could be about either",
        ),
        (
            format!("{PLAIN}\n1. b4 c3 2. e1"),
            "line 6, column 1: these moves do not lead",
        ),
        (format!("{PLAIN}\na1 a2"), "these moves do not lead"),
        (
            format!("{PLAIN}\nWhite then took a1"),
            "\"a1\" may or may not belong",
        ),
    ] {
        assert!(
            refusal(&text).contains(message),
            "{text}\n{}",
            refusal(&text)
        );
    }
}

#[test]
fn small_noughts_are_black_where_they_are_more() {
    let swapped = PLAIN.replace('X', "o").replace('O', "x");
    let opened = open(&swapped);
    assert_eq!(stones(&opened), "b4 e2 / c3");
    assert!(opened.notes.contains(&Note::AssumedBlack('o')));
    assert_eq!(stones(&open(format!("x = Black\n{swapped}"))), "c3 / b4 e2");
    assert_eq!(stones(&open(swapped.to_uppercase())), "c3 / b4 e2");
}

#[test]
fn moves_beside_a_diagram_lead_to_it_or_follow_it() {
    let numbered = each_row(PLAIN, |number, row| format!("{number} {row} {number}"));
    let renlib = format!(
        "X=Black   O=White\n\nA B C D E\n{numbered}A B C D E\n----- Text Board -----\n\n1 E2   2 C3\n3 B4"
    );
    let opened = open(renlib);
    assert_eq!(
        (&*moves(&opened), &*stones(&opened)),
        ("e2 c3 b4", "b4 e2 / c3")
    );
    assert_eq!(
        stones(&open(format!("{PLAIN}\nMoves: a1 a2"))),
        "a2 b4 e2 / a1 c3"
    );
    assert_eq!(
        stones(&open(format!("{PLAIN}\nSolution: a1 a2"))),
        "b4 e2 / c3"
    );
}

#[test]
fn each_diagram_is_a_game_with_its_own_caption() {
    let numbered = each_row(PLAIN, |number, row| format!("{number} {row}"));
    let turns = |text: String| -> Vec<_> {
        let games = read_all(text.as_bytes(), &ReadOptions::default()).unwrap();
        let turn =
            |it: &wuziqi_records::Reading| it.record.game_at(it.record.end()).unwrap().to_move();
        games.iter().map(turn).collect()
    };
    for title in [
        "3 黑先勝",
        "第12题 黑先冲四胜",
        "No. 3: Black to play and win in 5",
        "#7 黑先 VCF",
    ] {
        assert_eq!(
            turns(format!("1\n{PLAIN}\n{title}\n{PLAIN}")),
            [Side::White, Side::Black],
            "{title}"
        );
    }
    let below = format!("5x5\n{PLAIN}\nBlack to move\n5x5\n{PLAIN}\nWhite to move");
    assert_eq!(turns(below), [Side::Black, Side::White]);
    assert_eq!(turns([&*numbered; 3].join("\n")).len(), 3);
    assert_eq!(turns(format!("黑先生的题\n{PLAIN}")), [Side::White]);
}
