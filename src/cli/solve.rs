//! `wuziqi solve`: a proof for the side to move.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use wuziqi_engine::{Engine, Limits, Method, NoTree, Options, Solution, Verdict};
use wuziqi_positions::Store;
use wuziqi_records::{Collection, Kind, Reading};
use wuziqi_rules::{Game, ProofTree};

use super::each_game::{Answer, EachGame, Report, ThreadArgs};
use super::input::InputArgs;
use super::proof_file::{self, ProofFile};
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
    #[command(flatten)]
    threads: ThreadArgs,
    /// Write the whole proof to this .sgf or .lib file, as a tree; with --game all, every proof to one .sgf
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let -o replace a file that exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What the solver has made of a position.
struct Solved {
    solution: Solution,
    /// With the time that making it took, if `-o` asks for it.
    proof: Option<(Result<ProofTree, NoTree>, Duration)>,
}

impl SolveArgs {
    fn method(&self) -> Method {
        match self.only {
            None => Method::All,
            Some(Only::Fours) => Method::Fours,
            Some(Only::Threats) => Method::Threats,
        }
    }

    fn solve(&self, game: &Game, time: Duration, options: Options) -> Solved {
        let (limits, stop) = (&Limits::time(time), &AtomicBool::new(false));
        let mut engine = Engine::new(options.with_table_for(time));
        let solution = engine.solve(game, self.method(), limits, stop);
        let started = Instant::now();
        let proof = self.output.as_ref().map(|_| {
            let tree = engine.proof_tree(game, self.method(), &solution, limits, stop);
            (tree, started.elapsed())
        });
        Solved { solution, proof }
    }

    /// The verdict is given even if there is no proof to write.
    fn report(&self, language: Language, game: &Game, solved: &Solved) -> Report {
        let mut answer = as_json(game, &solved.solution);
        match (&solved.proof, self.json) {
            (Some((Ok(tree), time)), true) => {
                answer["line"] = json!(words::each(&tree.main_line()));
                answer["proof"] = json!({
                    "moves": tree.move_count(),
                    "variations": tree.variation_count(),
                    "seconds": time.as_secs_f64(),
                });
                Report::Json(answer)
            }
            (_, true) => Report::Json(answer),
            (Some((Ok(tree), _)), false) => Report::Text(proof_as_text(language, game, tree)),
            (_, false) => Report::Text(as_text(language, game, self.method(), &solved.solution)),
        }
    }

    /// Whether the verdicts can have standard output, beside the proofs in `file`.
    fn has_stdout(&self, language: Language, file: Option<&ProofFile>) -> Result<bool, Failure> {
        match file.is_some_and(ProofFile::takes_stdout) {
            true if self.json => Err(Failure::Usage(tr!(language, "cli-proof-beside-json"))),
            is_taken => Ok(!is_taken),
        }
    }
}

pub(super) fn run(global: &GlobalArgs, args: &SolveArgs) -> Result<(), Failure> {
    let language = global.language();
    let open = |path| ProofFile::open(language, &args.input, path, args.force);
    let file = args.output.as_deref().map(open).transpose()?;
    let has_stdout = args.has_stdout(language, file.as_ref())?;
    let store = positions::store(language);
    if let Some(games) = args.input.all_games(language)? {
        let each = EachGame {
            records: file.map(ProofFile::for_many).transpose()?,
            ..EachGame::new(language, &args.input, "cli-solving", args.json)
        };
        return solve_all(args, each, &games, has_stdout, &store);
    }
    let record = args.input.read_aloud(language)?.record;
    let game = args.input.position(language, &record, record.end())?;
    file.iter().try_for_each(|file| file.check(&game))?;

    let spinner = output::spinner(tr!(language, "cli-solving"));
    let solved = args.solve(&game, args.time, args.threads.options());
    spinner.finish_and_clear();

    let text = args.report(language, &game, &solved).into_text();
    let written = (file.zip(solved.proof)).map(|(file, (tree, _))| file.write(&game, tree));
    match has_stdout {
        true => output::print(language, &text)?,
        false => text.lines().for_each(output::note),
    }
    if let Err(trouble) = remember(language, &store, &game, &solved.solution) {
        output::note(&trouble);
    }
    written.unwrap_or(Ok(()))
}

fn solve_all(
    args: &SolveArgs,
    each: EachGame,
    games: &Collection,
    has_stdout: bool,
    store: &Result<Store, String>,
) -> Result<(), Failure> {
    // The store's own lock is waited for in pauses, each as long as a short proof.
    let (language, turn) = (each.language, Mutex::new(()));
    let answer = |Reading { record, .. }, options| {
        let game = args.input.position(language, &record, record.end())?;
        // A book's title page would take all its time, and longer than the book's problems do.
        let is_cover = record.stated_kind() == Some(Kind::Cover);
        let time = if is_cover { Duration::ZERO } else { args.time };
        let (solved, mut answer) = (args.solve(&game, time, options), Answer::default());
        let report = match is_cover && !args.json {
            true => Report::Text(tr!(language, "each-game-cover") + "\n"),
            false => args.report(language, &game, &solved),
        };
        match has_stdout {
            true => answer.report = Some(report),
            false => (answer.notes).extend(report.into_text().lines().map(String::from)),
        }
        match solved.proof {
            Some((Ok(tree), _)) => answer.record = Some(proof_file::record(language, &game, &tree)),
            // The verdict says so.
            Some((Err(NoTree::NothingToProve), _)) | None => {}
            Some((Err(why), _)) => answer.notes.push(proof_file::cause(language, why)),
        }
        let _held = turn.lock();
        (answer.notes).extend(remember(language, store, &game, &solved.solution).err());
        Ok(answer)
    };
    each.run(games, args.threads.options(), answer)
}

/// A store that fails takes nothing from the verdict.
fn remember(
    language: Language,
    store: &Result<Store, String>,
    game: &Game,
    solution: &Solution,
) -> Result<(), String> {
    let stored = store.as_ref()?.remember_solution(game, solution);
    stored.map_err(|it| language.positions_trouble(&it))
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
