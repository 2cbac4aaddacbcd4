use wuziqi_records::{Charset, write_lib, write_sgf};
use wuziqi_rules::{Move, Point, ProofTree, Side, Variation};

use crate::support::open;

fn line(names: &str) -> Vec<Variation> {
    let read = |name: &str| name.parse().map_or(Move::Pass, Move::Place);
    Variation::line(&Vec::from_iter(names.split(' ').map(read)))
}

fn proof() -> ProofTree {
    let mut variations = line("i8");
    variations[0].next = [line("j8 g7 f6 i9"), line("pass j8")].concat();
    let winner = Side::Black;
    ProofTree { winner, variations }
}

#[test]
fn a_proof_is_read_back_from_sgf_and_from_a_library() {
    let mut record = open("(;GM[4]SZ[15]RU[renju];B[hh];W[hg])").record;
    let end = record.add_proof(record.end(), Side::Black, &proof());
    assert_eq!(end, record.end());
    let library = write_lib(&record, Charset::GBK).unwrap().content;
    for file in [write_sgf(&record).into_bytes(), library] {
        let read = open(file).record;
        assert_eq!(read.proof_at(read.main_line()[2]), Some(proof()));
    }
}

#[test]
fn a_proof_joins_the_variations_and_labels_that_are_there() {
    let mut record =
        open("(;GM[4]SZ[15];B[hh];W[hg](;B[aa])(;B[ih]C[Why?];W[jh]LB[gi:mine]))").record;
    let start = record.main_line()[2];
    record.add_proof(start, Side::Black, &proof());
    let (children, mine) = (record.children(start), Point::new(6, 6));
    assert_eq!((children.len(), record.moves().len()), (2, 3));
    assert_eq!(record.comment(children[1]).as_deref(), Some("Why?"));
    assert_eq!(record.labels(start), []);
    let reply = record.children(children[1])[0];
    assert_eq!(record.labels(reply), [(mine, "mine".to_owned())]);
    let once = record.clone();
    record.add_proof(start, Side::Black, &proof());
    assert_eq!(record, once);
}

#[test]
fn an_endless_line_is_no_proof() {
    let passes = ";W[];B[]".repeat(5000);
    let record = open(format!("(;GM[4]SZ[15]LB[hh:a];B[hh]{passes})")).record;
    assert_eq!(record.proof_at(record.root()), None);
}
