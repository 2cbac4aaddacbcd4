//! Turns, endings and fouls, drawn as diagrams.

use wuziqi_rules::{
    Board, Foul, Game, IllegalMove, Move, NoWin, Outcome, Point, Rule, RuleSet, Side,
};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn played(rules: RuleSet, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split(' ') {
        game.play(point(name)).unwrap();
    }
    game
}

/// A 15×15 game with Black to move and the diagram near its bottom left, and the point marked `*`.
fn drawn(rule: Rule, rows: &[&str]) -> (Game, Point) {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap());
    let mut marked = None;
    for (text, row) in rows.iter().rev().zip(3..) {
        for (mark, column) in text.chars().zip(3..) {
            let point = Point::new(column, row);
            match mark {
                'X' => board.set(point, Some(Side::Black)).unwrap(),
                'O' => board.set(point, Some(Side::White)).unwrap(),
                '*' => marked = Some(point),
                _ => {}
            }
        }
    }
    (Game::from_board(board, Side::Black), marked.unwrap())
}

fn foul(rows: &[&str]) -> Option<Foul> {
    let (game, point) = drawn(Rule::Renju, rows);
    game.board().foul(point)
}

#[test]
fn a_refused_move_changes_nothing() {
    let going = played(RuleSet::TIC_TAC_TOE, "a1");
    let over = played(RuleSet::TIC_TAC_TOE, "a1 b1 a2 b2 a3");
    let cases = [
        (
            &going,
            point("a1").into(),
            IllegalMove::Occupied(point("a1")),
        ),
        (
            &going,
            point("d1").into(),
            IllegalMove::OffBoard(point("d1")),
        ),
        (
            &going,
            point("a4").into(),
            IllegalMove::OffBoard(point("a4")),
        ),
        (&going, Move::Pass, IllegalMove::PassNotAllowed),
        (&over, point("c3").into(), IllegalMove::GameOver),
    ];
    for (before, next, error) in cases {
        let mut game = before.clone();
        assert_eq!(game.play(next), Err(error));
        assert_eq!(&game, before);
    }
}

#[test]
fn undo_reopens_a_finished_game() {
    let mut game = played(RuleSet::TIC_TAC_TOE, "a1 b1 a2 b2 a3");
    assert_eq!(game.undo(), Some(point("a3").into()));
    assert_eq!(game, played(RuleSet::TIC_TAC_TOE, "a1 b1 a2 b2"));
    assert_eq!(Game::new(RuleSet::GOMOKU).undo(), None);
}

/// Pairs of stones, shifted row by row, so that no line has more than two of a colour.
fn drawn_colour(point: Point) -> Side {
    Side::ALL[usize::from(point.column() / 2 + point.row()) % 2]
}

#[test]
fn a_full_board_without_five_is_a_draw() {
    let mut game = Game::new(RuleSet::GOMOKU);
    let (mut black, mut white): (Vec<_>, Vec<_>) = game
        .board()
        .points()
        .partition(|&point| drawn_colour(point) == Side::Black);
    while let Some(point) = if game.to_move() == Side::Black {
        black.pop()
    } else {
        white.pop()
    } {
        assert_eq!(game.outcome(), None);
        game.play(point).unwrap();
    }
    assert_eq!(
        (game.moves().len(), game.outcome()),
        (361, Some(&Outcome::Draw))
    );
}

#[test]
fn a_line_on_the_last_free_point_wins() {
    assert_eq!(
        played(RuleSet::TIC_TAC_TOE, "a1 b1 c1 a2 b2 c2 b3 a3 c3").winner(),
        Some(Side::Black)
    );

    let mut board = Board::new(RuleSet::GOMOKU);
    for point in board.points().skip(1) {
        let side = match (point.row(), point.column()) {
            (0, ..5) => Side::Black,
            (0, 5) => Side::White,
            _ => drawn_colour(point),
        };
        board.set(point, Some(side)).unwrap();
    }
    let mut game = Game::from_board(board, Side::Black);
    game.play(point("a1")).unwrap();
    assert!(game.board().is_full());
    assert_eq!(game.winner(), Some(Side::Black));
}

#[test]
fn an_overline_wins_only_where_the_rule_allows() {
    let (mut freestyle, gap) = drawn(Rule::Freestyle, &["XXX*XX"]);
    assert!(matches!(freestyle.play(gap), Ok(Some(Outcome::Line { line, .. })) if line.len() == 6));

    let (mut standard, gap) = drawn(Rule::Standard, &["XXX*XX"]);
    assert_eq!(standard.play(gap), Ok(None));
    assert!(standard.board().no_win(gap, Side::Black) == Some(NoWin::Overline));

    let (mut renju, gap) = drawn(Rule::Renju, &["OOO*OO"]);
    renju.play(Move::Pass).unwrap();
    renju.play(gap).unwrap();
    assert_eq!(renju.winner(), Some(Side::White));
}

#[test]
fn fouls_are_named() {
    assert_eq!(foul(&["XXX*XX"]), Some(Foul::Overline));
    assert_eq!(foul(&["X", "X", "*XX"]), Some(Foul::DoubleThree));
    assert_eq!(foul(&["X", ".", "X", "*.XX"]), Some(Foul::DoubleThree));
    assert_eq!(foul(&["X", "X", "X", "*XXXO"]), Some(Foul::DoubleFour));
    assert_eq!(foul(&["X.X*X.X"]), Some(Foul::DoubleFour));
    assert_eq!(foul(&["XX.*X.XX"]), Some(Foul::DoubleFour));
}

#[test]
fn near_fouls_are_allowed() {
    assert_eq!(foul(&["X", "X", "*XXX"]), None, "four-three");
    assert_eq!(foul(&["X", "X", "*XXO"]), None, "a closed three");
    assert_eq!(
        foul(&["..X", "..X", "O.*XX.O"]),
        None,
        "no room for an open four"
    );
    assert_eq!(
        foul(&["...X", "...X", "X..*XX..X"]),
        None,
        "each four would end in an overline"
    );
    assert_eq!(
        foul(&["X", "X", "X", "X", "X", "*XXXX"]),
        None,
        "a five overrides"
    );
}

#[test]
fn a_three_is_not_one_if_its_open_four_would_be_a_foul() {
    assert_eq!(foul(&["X..", "X..", "*.XX"]), Some(Foul::DoubleThree));
    // The gap in the row now makes a second four, on the diagonal.
    assert_eq!(foul(&["....X", "X..X.", "X.X..", "*.XX."]), None);
}

#[test]
fn a_foul_is_refused_in_play_and_loses_in_a_record() {
    let (mut game, point) = drawn(Rule::Renju, &["X", "X", "*XX"]);
    assert_eq!(
        game.play(point),
        Err(IllegalMove::Forbidden(point, Foul::DoubleThree))
    );
    assert_eq!(game.board().forbidden_points(), [point]);
    assert_eq!(
        game.replay(point),
        Ok(Some(&Outcome::Foul {
            foul: Foul::DoubleThree,
            point
        }))
    );
    assert_eq!(game.winner(), Some(Side::White));
}

#[test]
fn two_passes_draw_renju() {
    let mut game = played(RuleSet::RENJU, "h8");
    assert_eq!(game.play(Move::Pass), Ok(None));
    assert_eq!(game.play(Move::Pass), Ok(Some(&Outcome::Draw)));
}

#[test]
fn only_a_letter_and_a_number_are_a_point() {
    assert_eq!("K10".parse(), Ok(Point::new(10, 9)));
    for text in [
        "", "h", "8", "h0", "h+8", "h-1", "h256", "é8", "h８", "hh8", " h8",
    ] {
        assert!(text.parse::<Point>().is_err(), "{text:?}");
    }
}

#[test]
fn sizes_go_from_5_to_22() {
    let allowed: Vec<_> = (0..=u8::MAX)
        .filter(|&size| RuleSet::new(Rule::Renju, size).is_ok())
        .collect();
    assert_eq!(allowed, Vec::from_iter(5..=22));
}

#[test]
fn a_caro_five_counts_unless_stones_block_both_ends() {
    let judged = |rule, row| {
        let (game, gap) = drawn(rule, &[row]);
        let wins = game.board().winning_line(gap, Side::Black).is_some();
        (wins, game.board().no_win(gap, Side::Black))
    };
    let (win, blocked) = ((true, None), (false, Some(NoWin::Blocked)));
    for (row, caro, exact) in [
        ("OXX*XX.O", win, win),
        ("OXX*XXO", blocked, blocked),
        ("OXX*XXXO", win, (false, Some(NoWin::Overline))),
    ] {
        let verdicts = [Rule::Caro, Rule::CaroExact].map(|rule| judged(rule, row));
        assert_eq!(verdicts, [caro, exact], "{row}");
    }
    let by_the_edge = played(RuleSet::usual(Rule::Caro), "a1 f1 b1 a9 c1 b9 d1 c9 e1");
    assert_eq!(by_the_edge.winner(), Some(Side::Black));
}

#[test]
fn a_rule_is_found_by_its_name_and_by_its_mask() {
    for &rule in Rule::ALL {
        assert_eq!(Rule::from_name(rule.name()), Some(rule));
    }
    let masks =
        (0..=u8::MAX).filter_map(|mask| Some((mask, Rule::from_gomocup_mask(mask)?.name())));
    assert_eq!(
        masks.collect::<Vec<_>>(),
        [
            (0, "freestyle"),
            (1, "standard"),
            (4, "renju"),
            (5, "renju"),
            (8, "caro"),
            (9, "caro-exact")
        ]
    );
}
