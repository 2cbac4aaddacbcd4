//! The moves known from a position, through transpositions and symmetries.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use wuziqi_records::{Editor, PositionIndex, ReadOptions, Record, read};
use wuziqi_rules::{Board, Move, Point, Rule, RuleSet, Symmetry};

fn editor(sgf: &str) -> (Editor, PositionIndex) {
    let record = read(sgf.as_bytes(), &ReadOptions::default())
        .unwrap()
        .record;
    let index = PositionIndex::new(&record, || false).unwrap();
    (Editor::new(record), index)
}

fn walk(editor: &mut Editor, moves: &str) {
    editor.go(editor.record().root()).unwrap();
    for point in moves.split(' ') {
        editor.play(Move::Place(point.parse().unwrap())).unwrap();
    }
}

fn known(index: &PositionIndex, editor: &Editor) -> Vec<String> {
    let moves = index.known_moves(editor).into_iter();
    (moves.map(|it| {
        format!(
            "{} {:?} {}",
            it.next,
            it.route,
            it.label.unwrap_or_default()
        )
    }))
    .collect()
}

/// h8 i9 g6 then a1 b1, and g6 i9 h8 then c1; besides, a move on a stone.
const LIBRARY: &str =
    "(;SZ[15](;B[hh];W[ig];B[gj]LB[ao:A](;W[ao];B[bo])(;W[hh]))(;B[gj];W[ig];B[hh]LB[co:C];W[co]))";

#[test]
fn transpositions_and_mirror_images_are_mapped_onto_the_board() {
    let (mut editor, index) = editor(LIBRARY);
    walk(&mut editor, "h8 i9 g6");
    assert_eq!(known(&index, &editor), ["a1 Direct A", "c1 Transposed C"]);
    let elsewhere = index.known_moves(&editor)[1].node;
    assert_eq!(
        elsewhere,
        editor
            .record()
            .end_from(editor.record().children(editor.line()[0])[1])
    );
    walk(&mut editor, "h8 g9 i6");
    assert_eq!(known(&index, &editor), ["o1 Mirrored A", "m1 Mirrored C"]);
    walk(&mut editor, "h8 g9 i6 o1");
    assert_eq!(known(&index, &editor), ["n1 Mirrored "]);
}

#[test]
fn an_index_from_before_an_edit_gives_nothing_wrong() {
    let (mut editor, index) = editor(LIBRARY);
    editor.transform(Symmetry::ALL[2]);
    walk(&mut editor, "h8 g9 i6");
    assert_eq!(known(&index, &editor), ["o1 Direct A", "m1 Transposed C"]);
    walk(&mut editor, "i6");
    editor.delete();
    walk(&mut editor, "h8 g9 i6");
    assert_eq!(known(&index, &editor), ["o1 Direct A"]);
    assert!(PositionIndex::new(editor.record(), || true).is_none());
}

#[test]
fn the_index_finds_what_a_search_of_every_node_finds() {
    let mut random = StdRng::seed_from_u64(15);
    let mut editor = Editor::new(Record::new(RuleSet::usual(Rule::TicTacToe)));
    let mut nodes = HashSet::from([editor.node()]);
    for _ in 0..60 {
        editor.go(editor.record().root()).unwrap();
        for _ in 0..6 {
            let point = Point::new(random.random_range(0..3), random.random_range(0..3));
            editor.play(point.into()).ok();
            nodes.insert(editor.node());
        }
    }
    let record = editor.record().clone();
    let index = PositionIndex::new(&record, || false).unwrap();
    let images = |board: &Board| {
        Symmetry::ALL.map(|symmetry| {
            let turned = board
                .stones()
                .map(|(it, side)| (symmetry.apply(it, 3), side));
            let mut stones: Vec<_> = turned.collect();
            stones.sort();
            stones
        })
    };
    let shape = |board: &Board| images(board).into_iter().min().unwrap();
    let shape_at = |node| shape(record.game_at(node).unwrap().board());
    let links: Vec<_> = (nodes.iter())
        .filter_map(|&node| Some((shape_at(record.parent(node)?), shape_at(node))))
        .collect();
    for &node in &nodes {
        editor.go(node).unwrap();
        let here = shape_at(node);
        let from_here = links.iter().filter(|link| link.0 == here);
        let expected: HashSet<_> = from_here.map(|link| link.1.clone()).collect();
        let found = index.known_moves(&editor).into_iter().map(|known| {
            let mut game = editor.game().clone();
            game.play(known.next).unwrap();
            assert_eq!(shape(game.board()), shape_at(known.node));
            shape(game.board())
        });
        assert_eq!(found.collect::<HashSet<_>>(), expected);
    }
}
