//! The engine, speaking the Gomocup protocol on standard input and output.

use std::{
    env,
    io::{BufReader, stdin, stdout},
};

use clap::Parser;

/// The wuziqi engine for hosts of the Gomocup protocol, such as Piskvork, Yixin-Board and
/// c-gomoku-cli. It reads commands from standard input, and ignores any other argument.
#[derive(Parser)]
#[command(name = "pbrain-wuziqi", version)]
struct Arguments {}

fn main() {
    // Hosts pass options that are meant for other engines, such as `--force-utf8`.
    let is_ours = |first| {
        ["-h", "--help", "-V", "--version"]
            .iter()
            .any(|ours| first == *ours)
    };
    if env::args_os().nth(1).is_some_and(is_ours) {
        Arguments::parse();
    }
    wuziqi_gomocup::serve(BufReader::new(stdin()), stdout(), rand::random());
}
