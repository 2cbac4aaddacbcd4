//! `wuziqi solve`: a proof for the side to move.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clap::{Args, ValueEnum};
use serde_json::json;
use wuziqi_engine::{Engine, Limits, Method, Options, Solution, Verdict};
use wuziqi_rules::Game;

use super::input::InputArgs;
use super::{Failure, GlobalArgs, output, seconds, words};
use crate::locale::{Language, Words};
use crate::tr;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Only {
    /// Continuous fours
    Fours,
    /// Continuous fours, threes and other threats
    Threats,
}

#[derive(Debug, Args)]
pub(super) struct SolveArgs {
    #[command(flatten)]
    input: InputArgs,
    /// Look only for a win of this kind
    #[arg(long, ignore_case = true)]
    only: Option<Only>,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds::parse)]
    time: Duration,
    /// Search threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Options::MOST_THREADS as i64))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(global: &GlobalArgs, args: &SolveArgs) -> Result<(), Failure> {
    let language = global.language();
    let record = args.input.read_aloud(language)?.record;
    let game = args.input.position(language, &record, record.end())?;
    let mut options = Options::all_cores();
    options.threads = args.threads.map_or(options.threads, usize::from);
    let method = match args.only {
        None => Method::All,
        Some(Only::Fours) => Method::Fours,
        Some(Only::Threats) => Method::Threats,
    };
    let spinner = output::spinner(tr!(language, "cli-solving"));
    let solution = Engine::new(options).solve(
        &game,
        method,
        &Limits::time(args.time),
        &AtomicBool::new(false),
    );
    spinner.finish_and_clear();
    if !args.json {
        return output::print(language, &as_text(language, &game, method, &solution));
    }
    let verdict = match solution.verdict {
        Verdict::Win => "win",
        Verdict::Loss => "loss",
        Verdict::Draw => "draw",
        Verdict::None => "none",
        Verdict::Unknown => "unknown",
    };
    let answer = json!({
        "verdict": verdict,
        "line": words::each(&solution.line),
        "to_move": words::side_key(game.to_move()),
        "nodes": solution.nodes,
        "seconds": solution.elapsed.as_secs_f64(),
    });
    output::print_json(language, &answer)
}

fn as_text(language: Language, game: &Game, method: Method, solution: &Solution) -> String {
    let side = Words::black_and_white(language).side_name(game.rules().rule(), game.to_move());
    let (moves, line) = (solution.moves, words::spaced(&solution.line));
    let text = match solution.verdict {
        _ if game.outcome().is_some() => {
            tr!(
                language,
                "cli-solve-over",
                result = Words::black_and_white(language).state(game)
            )
        }
        Verdict::Win => tr!(
            language,
            "cli-solve-win",
            side = side,
            moves = moves,
            line = line
        ),
        Verdict::Loss => tr!(language, "cli-solve-loss", side = side, line = line),
        Verdict::Draw => tr!(language, "cli-solve-draw", side = side),
        Verdict::None if method == Method::Fours => {
            tr!(language, "cli-solve-no-fours", side = side)
        }
        Verdict::None => tr!(language, "cli-solve-no-threats", side = side),
        Verdict::Unknown => tr!(language, "cli-solve-unknown"),
    };
    text + "\n"
}
