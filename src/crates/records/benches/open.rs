//! How long large SGF trees take to open: `cargo bench -p wuziqi-records`.

#[expect(dead_code, reason = "memory is not measured here")]
mod support;

use std::{
    env,
    io::{self, Write},
    process::{Command, Stdio},
    time::Duration,
};

use wuziqi_records::{ReadOptions, Record, read, write_sgf};
use wuziqi_rules::{Move, Point, RuleSet, Side};

const RUNS: usize = 11;
const ONCE: &str = "--once";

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

/// Each run is a new process, as a user's is: one that ran before would have memory to reuse.
fn time_in_new_process(text: &str) -> io::Result<Duration> {
    let mut command = Command::new(env::current_exe()?);
    let mut child = command
        .arg(ONCE)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    child
        .stdin
        .take()
        .expect("a pipe")
        .write_all(text.as_bytes())?;
    let micros = String::from_utf8_lossy(&child.wait_with_output()?.stdout).parse();
    Ok(Duration::from_micros(micros.map_err(io::Error::other)?))
}

fn main() -> io::Result<()> {
    if env::args().any(|argument| argument == ONCE) {
        let text = io::read_to_string(io::stdin())?;
        let (opened, spent) = support::timed(|| read(text.as_bytes(), &ReadOptions::default()));
        opened.map_err(io::Error::other)?;
        print!("{}", spent.as_micros());
        return Ok(());
    }
    for megabytes in [1, 10] {
        let text = tree(megabytes * 1_000_000);
        let mut times = (0..RUNS)
            .map(|_| time_in_new_process(&text))
            .collect::<io::Result<Vec<_>>>()?;
        times.sort();
        let (nodes, median) = (text.matches(';').count(), times[RUNS / 2]);
        println!("{} bytes, {nodes} nodes: median {median:.1?}", text.len());
    }
    Ok(())
}
