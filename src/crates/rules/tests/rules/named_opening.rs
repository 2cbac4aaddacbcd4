//! The 26 openings.

use std::collections::BTreeSet;

use wuziqi_rules::{Board, Game, Move, NamedOpening, Point, Rule, RuleSet, Side, Symmetry, Zone};

fn played(mut game: Game, moves: &str) -> Option<String> {
    for word in moves.split_whitespace() {
        game.play(word.parse().map_or(Move::Pass, Move::Place))
            .unwrap();
    }
    NamedOpening::of(&game).map(|it| it.to_string())
}

#[test]
fn each_code_has_its_moves() {
    let direct = "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6".split(' ');
    let indirect = "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6".split(' ');
    for (kind, second, thirds) in [('D', "h9", direct), ('I', "i9", indirect)] {
        for (number, third) in (1..).zip(thirds) {
            let named = NamedOpening::from_code(&format!("{kind}{number}")).unwrap();
            let moves = named.moves(15).unwrap().map(|it| it.to_string());
            assert_eq!(moves, ["h8", second, third]);
        }
    }
    assert_eq!(NamedOpening::from_code("i13"), Some(NamedOpening::ALL[25]));
    assert_eq!(NamedOpening::from_code("D14"), None);
}

#[test]
fn three_moves_in_the_central_squares_have_a_name_in_any_orientation() {
    for size in [5, 15, 19] {
        let board = Board::new(RuleSet::new(Rule::Renju, size).unwrap());
        let within = |side, point| Zone::Within(side).contains(point, &board);
        let (centre, mut seen) = (board.centre(), BTreeSet::new());
        for second in board.points().filter(|&it| it != centre && within(5, it)) {
            for third in board.points().filter(|&it| it != centre && it != second) {
                let moves = [centre, second, third];
                let found = NamedOpening::recognise(moves, size);
                assert_eq!(found.is_some(), within(3, second) && within(5, third));
                let Some((named, symmetry)) = found else {
                    continue;
                };
                let turn = |by: Symmetry| moves.map(|it| by.apply(it, size).unwrap());
                assert_eq!(Some(turn(symmetry)), named.moves(size));
                for turned in Symmetry::ALL.map(turn) {
                    assert_eq!(NamedOpening::recognise(turned, size).unwrap().0, named);
                }
                seen.insert(named);
            }
        }
        assert_eq!(seen.len(), 26);
    }
}

#[test]
fn only_a_game_that_begins_so_has_a_name() {
    let renju = || Game::new(RuleSet::RENJU);
    assert_eq!(played(renju(), "h8 g7 g9 a1 pass").unwrap(), "I7");
    for moves in ["h8 h9", "g8 g9 g10", "h8 pass h9"] {
        assert_eq!(played(renju(), moves), None);
    }
    let even = Game::new(RuleSet::new(Rule::Renju, 14).unwrap());
    let mut board = Board::new(RuleSet::RENJU);
    let white_first = Game::from_board(board.clone(), Side::White);
    board.set(Point::new(0, 0), Some(Side::White)).unwrap();
    for game in [even, white_first, Game::from_board(board, Side::Black)] {
        assert_eq!(played(game, "h8 h9 h10"), None);
    }
    assert_eq!(NamedOpening::ALL[0].moves(3), None);
}

#[test]
fn theory_gives_twelve_to_black_and_two_to_white() {
    let won_by = |side| {
        let won = NamedOpening::ALL.into_iter();
        let won = won.filter(|it| it.winner_under_rif() == Some(side));
        won.map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(won_by(Side::Black), "D1 D2 D4 D6 D7 I2 I3 I4 I6 I7 I8 I10");
    assert_eq!(won_by(Side::White), "D13 I13");
}
