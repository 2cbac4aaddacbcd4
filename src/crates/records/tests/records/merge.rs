//! Merging loses nothing, and adds nothing twice.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use wuziqi_records::{
    Charset, Editor, Format, Joining, MergeError, Merger, ReadOptions, Reading, Record,
    read_contents, write_lib, write_sgf,
};
use wuziqi_rules::{Move, Point, Rule, RuleSet, Side, Symmetry};

use crate::support::open;

const JOININGS: [Joining; 3] = [Joining::Moves, Joining::Transpositions, Joining::Symmetries];

fn merged(joining: Joining, records: &[&Record]) -> Record {
    let mut merger = Merger::new(joining, Default::default());
    for &record in records {
        let reading = Reading::new(record.clone(), Format::Sgf, Vec::new());
        merger.add(&reading).unwrap();
    }
    merger.finish().unwrap()
}

/// What follows the header, on one line.
fn merged_text(joining: Joining, files: &[&str]) -> String {
    let records: Vec<_> = files.iter().map(|it| open(it).record).collect();
    let text = write_sgf(&merged(joining, &Vec::from_iter(&records))).replace('\n', "|");
    let after_rule = text.split_once("RU[").unwrap().1.split_once(']').unwrap().1;
    after_rule
        .replace("|;", ";")
        .replace("|(", "(")
        .trim_end_matches('|')
        .to_owned()
}

/// Crowded into the middle, so that lines meet and mirror each other.
fn trees() -> impl Strategy<Value = Record> {
    let step = (0..3_usize, 6..9_u8, 6..9_u8, 0..12, "[a-c\\]棋]{1,2}");
    prop::collection::vec((any::<Index>(), step), 0..40).prop_map(|steps| {
        let mut editor = Editor::new(Record::new(RuleSet::RENJU));
        let mut nodes = vec![editor.node()];
        for (parent, (jump, column, row, kind, text)) in steps {
            if jump == 0 {
                editor.go(*parent.get(&nodes)).unwrap();
            }
            let point = Point::new(column, row);
            match kind {
                0..3 => editor.set_label(point, &text),
                3..6 => editor.set_comment(&text),
                _ => {}
            }
            if kind != 0
                && editor
                    .play(if kind == 11 { Move::Pass } else { point.into() })
                    .is_ok()
            {
                nodes.push(editor.node());
            }
        }
        editor.record().clone()
    })
}

/// Each move, line of a comment and part of a label with its position, as `joining` sees them.
fn facts(record: &Record, joining: Joining) -> BTreeSet<String> {
    let symmetries = &Symmetry::ALL[..if joining == Joining::Symmetries { 8 } else { 1 }];
    let (mut facts, mut waiting) = (BTreeSet::new(), vec![record.root()]);
    while let Some(node) = waiting.pop() {
        let game = record.game_at(node).unwrap();
        let mut add = |point: Option<Point>, text: &str| {
            let image = |symmetry: &Symmetry| {
                let turn = |point| symmetry.apply(point, 15);
                let stones = game
                    .board()
                    .stones()
                    .map(|it| (turn(it.0), it.1 == Side::Black));
                let order = Some(game.moves()).filter(|_| joining == Joining::Moves);
                let position = (BTreeSet::from_iter(stones), game.to_move(), order);
                format!("{position:?} {:?} {text}", point.map(turn))
            };
            facts.extend(symmetries.iter().map(image).min());
        };
        for line in record.comment(node).unwrap_or_default().lines() {
            add(None, line);
        }
        for (point, label) in record.labels(node) {
            label.split('/').for_each(|part| add(Some(point), part));
        }
        for &child in record.children(node) {
            add(record.played(child).unwrap().1.point(), "is played");
            waiting.push(child);
        }
    }
    facts
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(29),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_tree_with_itself_is_unchanged(tree in trees()) {
        for joining in JOININGS {
            prop_assert_eq!(&merged(joining, &[&tree, &tree]), &tree);
        }
    }

    #[test]
    fn nothing_is_lost_or_made_up(one in trees(), other in trees()) {
        for joining in JOININGS {
            let both = merged(joining, &[&one, &other]);
            let expected = &facts(&one, joining) | &facts(&other, joining);
            prop_assert_eq!(&facts(&both, joining), &expected);
            let library = write_lib(&both, Charset::GBK).unwrap().content;
            prop_assert_eq!(facts(&open(library).record, joining), expected);
        }
    }

    #[test]
    fn merging_again_adds_nothing(one in trees(), other in trees()) {
        for joining in JOININGS {
            let both = merged(joining, &[&one, &other]);
            prop_assert_eq!(&merged(joining, &[&one, &other, &other, &one]), &both);
        }
    }

    #[test]
    fn a_turned_copy_adds_no_move(tree in trees(), symmetry in 0..8_usize) {
        let mut editor = Editor::new(tree.clone());
        editor.transform(Symmetry::ALL[symmetry]);
        let both = merged(Joining::Symmetries, &[&tree, editor.record()]);
        prop_assert_eq!(both.move_count(), tree.move_count());
    }
}

#[test]
fn differing_comments_and_labels_are_both_kept() {
    let files = [
        "(;SZ[15];B[hh]C[Good]LB[ig:A][aa:x]TE[1];W[ig])",
        "(;SZ[15];B[hh]C[Dull]LB[ig:B][aa:x]BM[1]TR[hh];C[aside];W[hg])",
    ];
    assert_eq!(
        merged_text(Joining::Moves, &files),
        ";B[hh]TE[1]TR[hh]LB[aa:x][ig:A/B]C[Good|Dull|aside](;W[ig])(;W[hg]))"
    );
}

#[test]
fn a_transposition_goes_on_where_the_tree_has_the_position() {
    let files = ["h8 i9 g6 f5", "g6 i9 h8 j8"];
    let text = merged_text(Joining::Transpositions, &files);
    assert_eq!(
        text,
        "(;B[hh];W[ig];B[gj](;W[fk])(;W[jh]))(;B[gj];W[ig];B[hh]))"
    );
}

#[test]
fn a_mirrored_line_is_turned_with_its_labels() {
    let files = ["h8 i9", "(;SZ[15];B[hh]LB[gg:A];W[gg]LB[fh:B][aa:C];B[fh])"];
    let text = merged_text(Joining::Symmetries, &files);
    let mirrored = ";B[hh]LB[ig:A];W[ig]LB[jh:B][oa:C];B[jh])";
    let turned = ";B[hh]LB[ig:A];W[ig]LB[hf:B][oa:C];B[hf])";
    assert!(text == mirrored || text == turned, "{text}");
}

#[test]
fn the_particulars_of_several_games_go_to_their_ends() {
    let files = [
        "(;SZ[15]PB[Ann]PW[Bo]RE[B+R];B[hh])",
        "(;SZ[15]PW[Cy]EV[Cup];B[hh];W[ig])",
    ];
    let text = merged_text(Joining::Moves, &[files[0], files[1], files[0]]);
    assert_eq!(text, ";B[hh]C[Ann - Bo, B+R];W[ig]C[? - Cy, Cup])");
    assert!(merged_text(Joining::Moves, &[files[0]; 2]).starts_with("PB[Ann]"));
}

#[test]
fn other_set_up_stones_begin_a_variation() {
    let (one, other) = ("(;SZ[15]AB[hh]C[Why?];W[ig])", "(;SZ[15]AB[aa];W[bb])");
    for joining in JOININGS {
        assert_eq!(
            merged_text(joining, &[one, other, "h8", one]),
            "(;AB[hh]C[Why?];W[ig])(;AB[aa];W[bb])(;B[hh]))"
        );
    }
    let text = merged_text(Joining::Symmetries, &[other, "(;SZ[15]AB[oo];W[mm])"]);
    assert_eq!(text, "AB[aa](;W[bb])(;W[cc]))");
}

#[test]
fn only_a_stated_rule_or_another_size_is_refused() {
    let mut merger = Merger::new(Joining::Moves, Default::default());
    for file in ["h8", "(;SZ[15]RU[Renju];B[aa])", "b2"] {
        merger.add(&open(file)).unwrap();
    }
    for file in ["(;SZ[15]RU[Standard];B[cc])", "(;SZ[19];B[cc])"] {
        let (found, wanted) = (open(file).record.rules(), RuleSet::RENJU);
        let refusal = MergeError::OtherRules { found, wanted };
        assert_eq!(merger.add(&open(file)), Err(refusal));
    }
    let tree = merger.finish().unwrap();
    assert_eq!((tree.rules().rule(), tree.move_count()), (Rule::Renju, 3));
}

#[test]
fn a_collection_gives_its_commonest_kind_and_names_the_rest() {
    let file = b"(;SZ[9];B[aa])(;SZ[15];B[hh])(;SZ[15];B[hh];W[hh];B[aa])(;SZ[15];B[hh];W[ig])";
    let games = read_contents(file, &ReadOptions::default()).unwrap();
    let mut merger = Merger::new(Joining::Moves, Default::default());
    let left_out = merger.add_contents(&games).unwrap();
    assert!(matches!(
        left_out[..],
        [
            (0, MergeError::OtherRules { .. }),
            (2, MergeError::Fault(_))
        ]
    ));
    assert_eq!(merger.finish().unwrap().move_count(), 2);
}
