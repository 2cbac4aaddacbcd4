//! A tree as a repertoire, and as the reference for other games.

use std::collections::HashSet;

use wuziqi_records::{MoveKey, Parting, ReadOptions, Reference, Repertoire, read_contents};
use wuziqi_rules::{Game, Move, Point, RuleSet, Side};

use crate::support::open;

/// `h8 i9 g6` goes on with `f5 k9`, and the same stones in another order with `j8 k8`.
const TREE: &str = "(;SZ[15]RU[Renju](;B[hh];W[ig](;B[gj];W[fk];B[kg])(;B[aa]BM[1];W[bb];B[cc]))\
    (;B[gj];W[ig];B[hh]LB[jh:a];W[jh];B[kh]))";

fn repertoire(file: &str, side: Side) -> Repertoire {
    let record = open(file).record;
    Repertoire::new(record.clone(), record.root(), side, || false).unwrap()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new(RuleSet::RENJU);
    for name in moves.split_whitespace() {
        game.play(name.parse::<Point>().unwrap()).unwrap();
    }
    game
}

fn key(moves: &str, point: &str) -> MoveKey {
    let line = repertoire(&format!("{moves} {point}"), Side::Black);
    line.branches(&game(moves))[0].key
}

#[test]
fn moves_are_found_in_any_order_and_orientation_and_bad_ones_are_left_out() {
    let black = repertoire(TREE, Side::Black);
    let points = |moves| {
        let branches = black.branches(&game(moves));
        Vec::from_iter(branches.iter().map(|it| it.point.to_string())).join(" ")
    };
    assert_eq!(points("h8 g9 i6"), "j5 f8");
    assert_eq!(points("h8 i9"), "g6 f7");
    assert_eq!(black.count(&HashSet::new()), [0, 5]);
    assert_eq!(repertoire(TREE, Side::White).count(&HashSet::new()), [0, 4]);
}

#[test]
fn what_is_known_outlasts_an_edit_unless_the_answer_changes() {
    let known = HashSet::from([key("", "h8"), key("h8 g9", "i6")]);
    let count = |file| repertoire(file, Side::Black).count(&known);
    assert_eq!(count(TREE), [2, 5]);
    assert_eq!(count("h8 g7 i10 a1 b1"), [2, 3]);
    assert_eq!(count("h8 i9 j8"), [1, 2]);
}

#[test]
fn the_unknown_is_found_behind_what_is_known() {
    let black = repertoire("h8 i9 g6 f5 k9", Side::Black);
    let reply = black.branches(&game("h8"))[0];
    let mut known = HashSet::from([key("h8 i9", "g6")]);
    assert!(black.has_unknown(reply, Side::White, &known));
    known.insert(key("h8 i9 g6 f5", "k9"));
    assert!(!black.has_unknown(reply, Side::White, &known));
}

#[test]
fn nothing_is_asked_after_a_foul_or_a_five() {
    let foul = "(;SZ[15]RU[Renju]AB[gh][ih][hg][hi]PL[B];B[hh];W[aa];B[bb])";
    assert_eq!(repertoire(foul, Side::Black).count(&HashSet::new()), [0, 0]);
    let five = "(;SZ[15];AB[aa][ab][ac][ad]PL[B];B[ae];W[hh];B[bb])";
    assert_eq!(repertoire(five, Side::Black).count(&HashSet::new()), [0, 1]);
}

#[test]
fn the_keys_that_players_have_stored_stay_the_same() {
    assert_eq!(key("h8 i9", "g6"), MoveKey(9_885_276_629_938_221_617));
}

#[test]
fn a_game_parts_from_a_reference_where_it_was_last_known() {
    let games = "(;SZ[15];B[hh];W[ig];B[gj];W[fk];B[kg])(;SZ[15];B[gj];W[ig];B[hh];W[jh];B[kh])";
    let leaves = |number, name: &str| Parting::Leaves(number, Move::Place(name.parse().unwrap()));
    for file in [TREE, games] {
        let contents = read_contents(file.as_bytes(), &ReadOptions::default()).unwrap();
        let reference = Reference::from(contents);
        let compare = |moves: &str| {
            let record = open(moves).record;
            (reference.compare(&record, &record.main_line(), || false)).unwrap()
        };
        let mirrored = compare("h8 g9 i6 a1 b1");
        assert_eq!(mirrored.parting, Some(leaves(4, "a1")));
        let known = &mirrored.landmarks[3].known;
        let points = HashSet::from_iter(known.iter().map(|it| it.next.to_string()));
        assert_eq!(points, HashSet::from(["j5", "f8"].map(String::from)));
        assert_eq!(compare("k9 f5 g6 i9 h8").parting, Some(leaves(1, "k9")));
        assert_eq!(compare("h8 j8 g6 i9 a1").parting, Some(leaves(5, "a1")));
        assert_eq!(compare("h8 g7").parting, Some(Parting::LineEnds));
        let whole = compare("h8 i9 g6 j8 k8 a1");
        assert_eq!(whole.parting, Some(Parting::ReferenceEnds(5)));
        assert_eq!(compare("(;SZ[19];B[jj])").parting, None);
    }
}
