//! `wuziqi match`: games between two programs, and what their score shows.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::Args;
use serde_json::{Value, json};
use wuziqi_engine::Options;
use wuziqi_gomocup::Allowance;
use wuziqi_matches::{EngineMatch, Entrant, MatchScore, Standings};
use wuziqi_rules::Rule;

use super::destination::Destination;
use super::interrupt::stop_on_signals;
use super::play::{TermsArgs, check_level};
use super::{Failure, GlobalArgs, output, seconds};
use crate::locale::{Language, Words, path};
use crate::model::{GameKind, MOST_MATCH_GAMES};
use crate::storage::{MatchFile, Storage, match_game_text};
use crate::tr;
use crate::ui::Column;

const TABLE_WIDTH: usize = 79;

#[derive(Debug, Args)]
pub(super) struct MatchArgs {
    /// The player whose score is given: a level from 1 to 10, or the path of a Gomocup engine
    first: Entrant,
    /// Its opponent. Two of easy, hard and perfect play tic-tac-toe
    second: Entrant,
    /// How many games to play; two in a row share an opening, with the colours swapped
    #[arg(long, value_name = "N", default_value = "10", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_MATCH_GAMES)))]
    games: u16,
    #[command(flatten)]
    terms: TermsArgs,
    /// An outside engine's time for a move [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parse, conflicts_with = "clock")]
    time: Option<Duration>,
    /// Games played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Options::MOST_THREADS as i64))]
    parallel: Option<u16>,
    /// Repeat the openings, and the games of levels 1 to 9
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also write the games to this file, as SGF
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let -o replace a file that exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl MatchArgs {
    fn planned(&self, global: &GlobalArgs) -> Result<EngineMatch, Failure> {
        let entrants = [self.first.clone(), self.second.clone()];
        let levels = entrants.each_ref().map(|entrant| match entrant {
            Entrant::Level(level) | Entrant::RandomOpener(level) => Some(*level),
            Entrant::Engine(_) => None,
        });
        let kind = match levels.iter().flatten().next() {
            Some(level) if level.suits(Rule::TicTacToe) => GameKind::TicTacToe,
            _ => GameKind::Gomoku,
        };
        let choices = (self.terms).choices(global, kind, levels.contains(&None))?;
        for level in levels.into_iter().flatten() {
            check_level(global, level, choices.rules(kind).rule())?;
        }
        let allowance = Allowance {
            time: self.time,
            ..Allowance::default()
        };
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        Ok(choices.engine_match(kind, entrants, allowance, self.games, seed))
    }
}

/// The games that have ended.
struct Played {
    standings: Standings,
    sgf: String,
    /// The file in our own folder, or why that lacks some.
    kept: Result<MatchFile, String>,
}

pub(super) fn run(global: &GlobalArgs, args: &MatchArgs) -> Result<(), Failure> {
    let (language, planned) = (global.language(), args.planned(global)?);
    let words = Words::black_and_white(language);
    let open = |path| Destination::open(language, Some(path))?.sparing(language, args.force);
    let destination = args.output.as_deref().map(open).transpose()?;
    let has_stdout = !destination.as_ref().is_some_and(Destination::is_stdout);
    if args.json && !has_stdout {
        return Err(Failure::Usage(tr!(language, "match-games-beside-json")));
    }
    let stop = &*stop_on_signals();
    match planned.check(stop) {
        Err(forfeit) if !stop.load(Relaxed) => {
            return Err(Failure::Failed(words.forfeit(&planned, forfeit)));
        }
        _ => {}
    }
    let at_once = args
        .parallel
        .map_or(Options::all_cores().threads, usize::from);
    let Played {
        standings,
        sgf,
        kept,
    } = play(language, &planned, at_once, stop);
    let games = standings.total().games();

    let saved = match destination.filter(|_| games > 0) {
        Some(destination) => (destination.deliver(language, sgf)).map(|()| args.output.as_deref()),
        None => kept
            .as_ref()
            .map(MatchFile::path)
            .map_err(|_| Failure::Told),
    };
    let kept = || kept.as_ref().ok()?.path();
    let file = saved.as_ref().map_or_else(|_| kept(), |file| *file);
    match (args.json, has_stdout) {
        (true, _) => output::print_json(language, &as_json(&planned, &standings, file))?,
        (false, true) => output::print(language, &as_text(words, &planned, &standings, file))?,
        (false, false) => {
            (as_text(words, &planned, &standings, kept()).lines()).for_each(output::note)
        }
    }
    saved?;
    if games < args.games.into() {
        let text = tr!(language, "match-stopped", count = games, total = args.games);
        return Err(Failure::Failed(text));
    }
    Ok(())
}

fn play(language: Language, planned: &EngineMatch, at_once: usize, stop: &AtomicBool) -> Played {
    let (words, label) = (
        Words::black_and_white(language),
        tr!(language, "match-playing"),
    );
    let storage = Storage::locate().map_err(|_| tr!(language, "needs-home"));
    let mut all = Played {
        standings: Standings::default(),
        sgf: String::new(),
        kept: (storage.map(|it| MatchFile::new(it.matches()))).inspect_err(|it| output::note(it)),
    };
    let bar = output::count_bar(label.clone(), planned.games);
    let tell = |text: &str| bar.suspend(|| text.lines().for_each(output::note));
    let _: ControlFlow<()> = planned.play(
        at_once,
        stop,
        |_| {},
        |played| {
            let text = match_game_text(planned, &played);
            if let Ok(Err(trouble)) = all.kept.as_mut().map(|file| file.add(&text)) {
                all.kept = Err(trouble.words(language)).inspect_err(|it| tell(it));
            }
            all.sgf += &text;
            all.standings.add(&played);
            if let Some(forfeit) = played.forfeit {
                let (number, cause) = (played.number + 1, words.forfeit(planned, forfeit));
                tell(&tr!(
                    language,
                    "match-forfeit",
                    number = number,
                    cause = cause
                ));
            }
            bar.set_message(format!("{label} {}", all.standings.total()));
            bar.inc(1);
            ControlFlow::Continue(())
        },
    );
    bar.finish_and_clear();
    all
}

fn as_text(
    words: Words,
    planned: &EngineMatch,
    standings: &Standings,
    file: Option<&Path>,
) -> String {
    let (language, [one, other]) = (words.language, words.entrants(planned));
    let heading = tr!(
        language,
        "match-heading",
        players = tr!(language, "games-versus", one = one, other = other),
        size = planned.rules.size(),
        rule = crate::locale::records::rule_name(language, planned.rules.rule()),
        count = standings.total().games()
    );
    let mut lines = vec![heading, String::new()];
    lines.extend(Column::table(
        &words.score_table(planned, standings),
        TABLE_WIDTH,
    ));
    lines.push(String::new());
    lines.extend(words.match_findings(planned, standings));
    lines.extend(file.map(|file| tr!(language, "match-saved", file = path(file))));
    lines
        .iter()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

fn as_json(planned: &EngineMatch, standings: &Standings, file: Option<&Path>) -> Value {
    let counts = |score: MatchScore| json!({"games": score.games(), "wins": score.wins, "losses": score.losses, "draws": score.draws});
    let (total, elo) = (standings.total(), standings.pairs.elo());
    let mut fields = json!({
        "score": (total.games() > 0).then(|| total.score()),
        "elo": elo.and_then(|it| it.estimate),
        "elo_low": elo.and_then(|it| it.low),
        "elo_high": elo.and_then(|it| it.high),
        "as_black": counts(standings.by_side[0]),
        "as_white": counts(standings.by_side[1]),
        "forfeits": standings.forfeits,
        "seed": planned.seed,
        "file": file.map(Path::to_string_lossy),
    });
    for name in ["games", "wins", "losses", "draws"] {
        fields[name] = counts(total)[name].take();
    }
    fields
}
