//! How long large SGF trees take to open: `cargo bench -p wuziqi-records`.

use std::{hint::black_box, time::Instant};

use wuziqi_records::{Options, Record, read, write_sgf};
use wuziqi_rules::{Move, Point, RuleSet, Side};

const RUNS: usize = 11;

/// An opening library: lines of twelve moves that branch early, some with a comment.
fn tree(bytes: usize) -> String {
    let mut record = Record::new(RuleSet::RENJU);
    let mut text = String::new();
    let mut lines = 0_usize;
    while text.len() < bytes {
        for _ in 0..bytes / 2000 {
            lines += 1;
            let point = |row: u8| {
                let column = (lines / 15_usize.pow(4 - u32::from(row % 5)) + usize::from(row)) % 15;
                Move::Place(Point::new(column as u8, row))
            };
            let moves: Vec<_> = (0..12).map(point).collect();
            let end = record.add_line(record.root(), Side::Black, &moves);
            record.add_comment(end, "黑必胜 Black wins");
        }
        text = write_sgf(&record);
    }
    text
}

fn main() {
    for megabytes in [1, 10] {
        let text = tree(megabytes * 1_000_000);
        let time_one = |_| {
            let start = Instant::now();
            let opened = black_box(read(text.as_bytes(), &Options::default()));
            let elapsed = start.elapsed();
            opened.expect("the tree that was written");
            elapsed
        };
        let mut times: Vec<_> = (0..RUNS).map(time_one).collect();
        times.sort();
        let nodes = text.matches(';').count();
        println!(
            "{} bytes, {nodes} nodes: median {:.1?}",
            text.len(),
            times[RUNS / 2]
        );
    }
}
