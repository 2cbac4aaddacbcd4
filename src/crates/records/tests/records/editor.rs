//! The cursor, the edits and their undoing.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use strum::VariantArray;
use wuziqi_records::{Editor, Mark, NodeId, ReadOptions, Record, limits, read, write_sgf};
use wuziqi_rules::{Game, IllegalMove, Move, Point, Rule, Side, Symmetry};

fn record_of(text: &str) -> Record {
    (read(text.as_bytes(), &ReadOptions::default()).unwrap()).record
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn nodes(record: &Record) -> Vec<NodeId> {
    let mut nodes = vec![record.root()];
    for index in 0.. {
        let Some(&node) = nodes.get(index) else { break };
        nodes.extend(record.children(node));
    }
    nodes
}

/// Play after a five, moves on stones, one side moving twice, passes and set-up in mid-game.
const ODD: &str = "(;SZ[9]RU[Renju]XY[kept];B[aa];W[ab];B[ba]LB[cc:x]TR[aa:bc]
    (;W[bb];B[ca];W[cb];B[da];W[db](;B[ea];W[eb];B[ii])(;B[aa];W[hh]))
    (;B[ee];C[no move];W[];B[];W[ff])(;AB[ca][da][ea]PL[W];W[gg];AE[aa];B[hh]))";

type Action = (u8, Index, u8, u8);

fn actions() -> impl Strategy<Value = Vec<Action>> {
    prop::collection::vec((0..22_u8, any::<Index>(), 0..6_u8, 0..3_u8), 0..60)
}

fn act(editor: &mut Editor, (kind, index, column, row): Action) {
    let point = Point::new(column, 8 - row);
    let text = *index.get(&["", "a", "]\\:", "棋"]);
    match kind {
        0..=3 => {
            let (from, to) = (editor.node(), *index.get(&nodes(editor.record())));
            let expected = editor.record().game_at(to).map(drop);
            assert_eq!(editor.go(to), expected);
            assert_eq!(editor.node(), if expected.is_ok() { to } else { from });
        }
        4 | 5 => {
            let (line, revision) = (editor.line().to_vec(), editor.revision());
            editor.go(*index.get(&line)).ok();
            assert_eq!((editor.line(), editor.revision()), (&line[..], revision));
        }
        6..=8 => drop(editor.play(point.into())),
        9 => drop(editor.play(Move::Pass)),
        10 => drop(editor.add_line(&[point.into(), Point::new(column, row).into()])),
        11 => editor.promote(),
        12 => editor.delete(),
        13 => editor.set_comment(text),
        14 => editor.set_label(point, text),
        15 => editor.set_mark(point, Mark::VARIANTS.get(index.index(5)).copied()),
        16 => editor.set_stone(point, Side::ALL.get(index.index(3)).copied()),
        17 => editor.set_to_move(*index.get(&Side::ALL)),
        18 => editor.transform(*index.get(&Symmetry::ALL)),
        19 => drop(editor.set_rule(*index.get(&[Rule::Renju, Rule::Standard]))),
        20 => drop(editor.undo()),
        _ => drop(editor.redo()),
    }
}

fn fresh_key(game: &Game) -> u64 {
    let position = Game::from_board(game.board().clone(), game.to_move());
    Editor::new(Record::from_game(&position)).key()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_cursor_agrees_with_a_replay(actions in actions()) {
        let mut editor = Editor::new(record_of(ODD));
        for action in actions {
            act(&mut editor, action);
            let (record, node) = (editor.record(), editor.node());
            prop_assert_eq!(editor.game(), &record.game_at(node).unwrap());
            prop_assert_eq!(editor.move_number(), record.move_number(node));
            prop_assert_eq!(editor.key(), fresh_key(editor.game()));
            let end = *editor.line().last().unwrap();
            prop_assert_eq!(editor.line(), record.path_to(record.end_from(end)));
            prop_assert!(record.contains(end) && editor.line()[editor.depth()] == node);
        }
    }

    #[test]
    fn edits_undo_to_the_original_and_redo_to_the_end(actions in actions()) {
        let mut editor = Editor::new(record_of(ODD));
        actions.into_iter().for_each(|action| act(&mut editor, action));
        let (edited, mut steps) = (write_sgf(editor.record()), 0);
        while editor.undo() {
            steps += 1;
        }
        prop_assert_eq!(editor.record(), &record_of(ODD));
        prop_assert!((0..steps).all(|_| editor.redo()));
        prop_assert_eq!(write_sgf(editor.record()), edited);
    }

    #[test]
    fn whatever_is_edited_opens_again(actions in actions()) {
        let mut editor = Editor::new(record_of(ODD));
        actions.into_iter().for_each(|action| act(&mut editor, action));
        let seen = |record: &Record| -> Vec<_> {
            let at = |it| (record.game_at(it).ok(), record.labels(it), record.marks(it), record.comment(it));
            nodes(record).into_iter().map(at).collect()
        };
        let again = record_of(&write_sgf(editor.record()));
        prop_assert_eq!(seen(&again), seen(editor.record()));
        prop_assert_eq!(again.property(again.root(), "XY").unwrap(), "kept");
    }
}

#[test]
fn what_changes_nothing_is_no_step() {
    let mut editor = Editor::new(record_of(
        "(;SZ[15]PB[a]PW[b];B[hh]C[c]LB[aa:x]TR[aa:bb];W[ii])",
    ));
    editor.play(point("h8").into()).unwrap();
    let occupied = Err(IllegalMove::Occupied(point("h8")));
    assert_eq!(editor.play(point("h8").into()), occupied);
    editor.add_line(&[point("i7").into()]).unwrap();
    editor.promote();
    editor.set_comment("c");
    editor.set_label(point("a15"), "x");
    editor.set_label(point("z1"), "off the board");
    editor.set_mark(point("b14"), Some(Mark::Triangle));
    editor.set_stone(point("h8"), Some(Side::Black));
    editor.set_to_move(Side::White);
    editor.change(|record| record.set_player(Side::Black, "a"));
    editor.transform(Symmetry::ALL[0]);
    assert!(editor.set_rule(Rule::Freestyle) && !editor.set_rule(Rule::TicTacToe));
    assert_eq!((editor.revision(), editor.undo()), (0, false));
}

#[test]
fn set_up_spoils_no_line_and_undo_returns_to_the_edit() {
    let mut editor = Editor::new(record_of("h8 i9"));
    let first = editor.line()[1];
    editor.go(first).unwrap();
    editor.set_stone(point("i9"), Some(Side::Black));
    editor.set_stone(point("a1"), Some(Side::White));
    editor.set_stone(point("a1"), None);
    let set_up = editor.node();
    assert!(write_sgf(editor.record()).ends_with(";B[hh]\n(;W[ig])\n(;AB[ig]))\n"));
    editor.go(editor.record().root()).unwrap();
    assert!(editor.undo() && editor.node() == set_up);
    assert!(editor.undo() && editor.undo() && editor.node() == first);
    assert!(editor.go(set_up).is_err() && editor.node() == first);
}

#[test]
fn a_mirror_moves_all_that_stands_on_points() {
    let sgf = "(;SZ[9]AB[ab]LB[ac:a\\]]SQ[aa:bc]AR[aa:cb]XY[aa]VW[];W[ba])";
    let mut editor = Editor::new(record_of(sgf));
    editor.transform(Symmetry::ALL[2]);
    let mirrored = "AB[ib]LB[ic:a\\]]SQ[ha:ic]AR[ia:gb]XY[aa]VW[]\n;W[ha])\n";
    assert!(write_sgf(editor.record()).ends_with(mirrored));
    editor.set_mark(point("h9"), None);
    assert_eq!(editor.record().marks(editor.node()).len(), 5);
}

#[test]
fn the_oldest_edits_are_forgotten() {
    let mut editor = Editor::new(record_of("h8"));
    (0..=limits::UNDO).for_each(|number| editor.set_comment(&number.to_string()));
    while editor.undo() {}
    assert_eq!(editor.record().comment(editor.node()).unwrap(), "0");
}

#[test]
fn turns_are_all_undone_without_keeping_a_copy_for_each() {
    let record = record_of(ODD);
    let mut editor = Editor::new(record.clone());
    (0..60).for_each(|turn| editor.transform(Symmetry::ALL[1 + turn % 7]));
    assert_eq!(format!("{editor:?}").matches("Record {").count(), 1);
    assert!((0..60).all(|_| editor.undo()));
    assert_eq!(editor.record(), &record);
}
