//! The checker of whole proofs, on trees that are written by hand.

use wuziqi_rules::{
    Board, Game, Gap, IllegalMove, Move, Point, ProofTree, Rule, RuleSet, Side, Variation,
};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn position(rule: Rule, black: &str, white: &str, to_move: Side) -> Game {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap());
    for (side, names) in Side::ALL.into_iter().zip([black, white]) {
        for name in names.split_whitespace() {
            board.set(point(name), Some(side)).unwrap();
        }
    }
    Game::from_board(board, to_move)
}

/// The gap in the tree that these lines make together.
fn gap(game: &Game, winner: Side, lines: &[&str]) -> Option<Gap> {
    let mut variations = Vec::<Variation>::new();
    for line in lines {
        let mut here = &mut variations;
        for name in line.split_whitespace() {
            let played = name.parse().map_or(Move::Pass, Move::Place);
            if here.iter().all(|it| it.played != played) {
                here.extend(Variation::line(&[played]));
            }
            here = &mut here.iter_mut().find(|it| it.played == played).unwrap().next;
        }
    }
    let checked = ProofTree { winner, variations }.check(game);
    checked.err().map(|flaw| flaw.gap)
}

/// Whether the gap is one of these replies.
fn is_among(gap: Option<Gap>, replies: &str) -> bool {
    (replies.split(' ')).any(|name| gap == Some(Gap::Unanswered(point(name).into())))
}

/// Black's j8 makes two threes.
const FORK: &str = "h8 i8 j9 j10";

#[test]
fn a_line_may_stop_only_where_fours_win() {
    let game = position(Rule::Freestyle, FORK, "", Side::Black);
    assert_eq!(gap(&game, Side::Black, &["j8"]), None);
    assert_eq!(gap(&game, Side::Black, &["j8 k8"]), None);
    assert_eq!(gap(&game, Side::Black, &["j8 k8 j7 j6 j11"]), None);
    assert_eq!(gap(&game, Side::Black, &[]), Some(Gap::NoWin));
    assert!(is_among(gap(&game, Side::Black, &["g8"]), "f8 j8"));
    assert!(gap(&game, Side::White, &["j8"]).is_some());
}

#[test]
fn every_written_move_must_be_right() {
    let game = position(Rule::Freestyle, FORK, "", Side::Black);
    let of = |lines| gap(&game, Side::Black, lines);
    assert!(matches!(of(&["j8 k8 a1"]), Some(Gap::Unanswered(_))));
    assert_eq!(of(&["j8", "g8"]), Some(Gap::SeveralAttacks));
    assert_eq!(
        of(&["j8 h8"]),
        Some(Gap::Illegal(IllegalMove::Occupied(point("h8"))))
    );
    assert_eq!(
        of(&["j8 z9"]),
        Some(Gap::Illegal(IllegalMove::OffBoard(point("z9"))))
    );
    assert_eq!(
        of(&["j8 a1 pass"]),
        Some(Gap::Illegal(IllegalMove::PassNotAllowed))
    );
}

#[test]
fn the_rule_decides() {
    let fork = position(Rule::Renju, FORK, "", Side::Black);
    assert!(matches!(
        gap(&fork, Side::Black, &["j8"]),
        Some(Gap::Illegal(_))
    ));
    let six = |rule| {
        gap(
            &position(rule, "c8 d8 e8 g8 h8", "b8 i8", Side::Black),
            Side::Black,
            &[],
        )
    };
    assert_eq!(
        (six(Rule::Freestyle), six(Rule::Standard)),
        (None, Some(Gap::NoWin))
    );
}

#[test]
fn a_four_may_be_left_out_only_if_the_same_win_follows() {
    let after_fork = |black: &str, white| {
        let game = position(
            Rule::Freestyle,
            &format!("{FORK} {black}"),
            white,
            Side::Black,
        );
        gap(&game, Side::Black, &["j8"])
    };
    assert_eq!(after_fork("a1", "b1 c1 d1"), None);
    // One four blocks the row, and then there is time to block the column.
    assert!(is_among(after_fork("b3", "c4 d5 e6"), "g8"));
    // Only the second of two fours does.
    assert!(is_among(after_fork("b3", "c1 c2 c3 d5 e6"), "c4"));
    assert!(after_fork("", "b2 c2 d2").is_some());
}

#[test]
fn a_pass_stands_only_for_the_replies_that_its_line_answers() {
    let two_forks = position(
        Rule::Freestyle,
        &format!("{FORK} c3 d3 e4 e5"),
        "",
        Side::White,
    );
    assert!(gap(&two_forks, Side::Black, &[]).is_some());
    assert!(gap(&two_forks, Side::Black, &["pass j8"]).is_some());
    let spoilers = "f8 g8 j8 k8 l8 j6 j7 j11 j12".split(' ');
    let mut lines = Vec::from_iter(spoilers.map(|reply| format!("{reply} e3")));
    lines.push("pass j8".into());
    let mut lines = Vec::from_iter(lines.iter().map(String::as_str));
    assert_eq!(gap(&two_forks, Side::Black, &lines), None);
    lines.retain(|&line| line != "j8 e3");
    assert!(is_among(gap(&two_forks, Side::Black, &lines), "j8"));
}

#[test]
fn a_stone_that_lifts_a_foul_is_a_defence() {
    // White's g8 would win, since h8 makes two threes for Black.
    let trap = |to_move| position(Rule::Renju, "c8 h9 h10 i7 j6", "d8 e8 f8", to_move);
    assert_eq!(gap(&trap(Side::White), Side::White, &["g8"]), None);
    let found = gap(&trap(Side::Black), Side::White, &[]);
    assert!(
        matches!(found, Some(Gap::Unanswered(Move::Place(it))) if it < point("g8")),
        "{found:?}"
    );
}

#[test]
fn a_second_pass_is_a_defence_in_renju() {
    let mut game = position(Rule::Renju, "", "d8 e8 f8 g8", Side::White);
    game.play(Move::Pass).unwrap();
    assert_eq!(
        gap(&game, Side::White, &[]),
        Some(Gap::Unanswered(Move::Pass))
    );
}
