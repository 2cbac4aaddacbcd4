//! The commands that print, run as a user runs them.

mod about;
mod brain;
mod convert;
mod engine_match;
mod handout;
mod input;
mod many_games;
mod merge;
mod online;
mod positions;
mod puzzles;
mod review;
mod show;
mod solve;

use std::path::Path;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::Value;

/// Black has an open three at move 7, plays elsewhere, and loses.
const CARELESS: &str = "h8 c3 i8 d3 j8 e3 o15 f3 b3 g3";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_with(command: Command, input: &str) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), command, input)
}

fn run_in(home: &Path, mut command: Command, input: &str) -> Run {
    command
        .env("WUZIQI_HOME", home)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE");
    let output = command.write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let status = output.status.code().unwrap();
    Run { status, out, err }
}

fn wuziqi(arguments: &str) -> Command {
    let mut command = cargo_bin_cmd!("wuziqi");
    command.args(arguments.split(' '));
    command
}

fn run(arguments: &str, input: &str) -> Run {
    run_with(wuziqi(arguments), input)
}

fn ask(arguments: &str, input: &str) -> Value {
    let Run { status, out, err } = run(&format!("{arguments} --json"), input);
    assert_eq!(status, 0, "{err}");
    serde_json::from_str(&out).unwrap()
}
