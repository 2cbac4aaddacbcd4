//! `wuziqi solve`: a proof for the side to move.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use wuziqi_engine::{Engine, Limits, Method, Options, Solution, Verdict};
use wuziqi_rules::{Game, ProofTree};

use super::input::InputArgs;
use super::proof_file::ProofFile;
use super::{Failure, GlobalArgs, output, positions, seconds, words};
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
    /// Write the whole proof to this .sgf or .lib file, as a tree
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let -o replace a file that exists
    #[arg(long, requires = "output")]
    force: bool,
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
    let open = |path| ProofFile::open(language, &args.input, &game, path, args.force);
    let file = args.output.as_deref().map(open).transpose()?;
    let has_stdout = !file.as_ref().is_some_and(ProofFile::takes_stdout);
    if args.json && !has_stdout {
        return Err(Failure::Usage(tr!(language, "cli-proof-beside-json")));
    }

    let spinner = output::spinner(tr!(language, "cli-solving"));
    let (limits, stop) = (&Limits::time(args.time), &AtomicBool::new(false));
    let mut engine = Engine::new(options);
    let solution = engine.solve(&game, method, limits, stop);
    let started = Instant::now();
    let proof = file.map(|file| {
        (
            file,
            engine.proof_tree(&game, method, &solution, limits, stop),
        )
    });
    let proof_time = started.elapsed();
    spinner.finish_and_clear();

    // The verdict is given even if there is no proof to write.
    let written = proof.map(|(file, tree)| file.write(tree)).transpose();
    let tree = written.as_ref().ok().and_then(Option::as_ref);
    let mut answer = as_json(&game, &solution);
    let text = match tree {
        Some(tree) => {
            answer["line"] = json!(words::each(&tree.main_line()));
            answer["proof"] = json!({
                "moves": tree.move_count(),
                "variations": tree.variation_count(),
                "seconds": proof_time.as_secs_f64(),
            });
            proof_as_text(language, &game, tree)
        }
        None => as_text(language, &game, method, &solution),
    };
    match (args.json, has_stdout) {
        (true, _) => output::print_json(language, &answer)?,
        (false, true) => output::print(language, &text)?,
        (false, false) => text.lines().for_each(output::note),
    }
    remember(language, &game, &solution);
    written.map(drop)
}

/// A store that fails takes nothing from the verdict.
fn remember(language: Language, game: &Game, solution: &Solution) {
    let stored = positions::store(language).and_then(|store| {
        let stored = store.remember_solution(game, solution);
        stored.map_err(|it| language.positions_trouble(&it))
    });
    if let Err(trouble) = stored {
        output::note(&trouble);
    }
}

fn as_json(game: &Game, solution: &Solution) -> Value {
    let verdict = match solution.verdict {
        Verdict::Win => "win",
        Verdict::Loss => "loss",
        Verdict::Draw => "draw",
        Verdict::None => "none",
        Verdict::Unknown => "unknown",
    };
    json!({
        "verdict": verdict,
        "line": words::each(&solution.line),
        "to_move": words::side_key(game.to_move()),
        "nodes": solution.nodes,
        "seconds": solution.elapsed.as_secs_f64(),
    })
}

/// The line is the tree's own. Another defence may last longer, so its length is called its own too.
fn proof_as_text(language: Language, game: &Game, tree: &ProofTree) -> String {
    let (names, rule) = (Words::black_and_white(language), game.rules().rule());
    let (side, line) = (names.side_name(rule, game.to_move()), tree.main_line());
    let key = match tree.winner == game.to_move() {
        true => "cli-proof-win",
        false => "cli-solve-loss",
    };
    let (moves, line) = (line.len().div_ceil(2), words::spaced(&line));
    let verdict = tr!(language, key, side = side, moves = moves, line = line);
    format!(
        "{verdict}\n{}\n",
        names.proof_size("cli-proof-written", rule, tree)
    )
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
