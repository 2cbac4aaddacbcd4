//! The engine, speaking the Gomocup protocol on standard input and output.

use std::io::{BufReader, stdin, stdout};

use clap::Parser;

/// The wuziqi engine for hosts of the Gomocup protocol, such as Piskvork, Yixin-Board and
/// c-gomoku-cli. It reads commands from standard input.
#[derive(Parser)]
#[command(name = "pbrain-wuziqi", version)]
struct Arguments {}

fn main() {
    Arguments::parse();
    wuziqi_gomocup::serve(BufReader::new(stdin()), stdout(), rand::random());
}
