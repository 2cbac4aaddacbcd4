//! `cargo lab match`: two players, both colours of each opening.

mod report;

use std::{
    fs::File, io::Write, num::NonZeroUsize, ops::ControlFlow, path::PathBuf, time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuziqi_engine::Clock;
use wuziqi_gomocup::Budget;
use wuziqi_matches::{EngineMatch, Entrant, Openings, Sprt, Terms, Timing};
use wuziqi_records::write_sgf;
use wuziqi_rules::OpeningRule;

use self::report::Report;
use crate::{board_args::BoardArgs, openings, progress::ProgressLog};

/// With a node limit, time only tells a hang.
const TIME_FOR_NODES: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The player whose score is reported: a protocol engine's path, a level from 1 to 10, or
    /// such as random-7: that level, with every step of an opening rule drawn at random
    first: Entrant,
    /// Its opponent, whose forfeits are left out of the score
    second: Entrant,
    #[command(flatten)]
    board: BoardArgs,
    /// One opening a line, such as h8i9, with row 1 at the top [default: the lab's own]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The players open by this rule, and take turns to begin. It brings its usual rule and size
    #[arg(long, value_name = "RULE", value_parser = opening_rules(), conflicts_with = "openings")]
    opening: Option<OpeningRule>,
    /// The same as --opening swap2
    #[arg(long, conflicts_with_all = ["openings", "opening"])]
    swap2: bool,
    /// How many games to play at most
    #[arg(long, default_value = "200")]
    games: NonZeroUsize,
    /// Milliseconds a move, for both or as FIRST,SECOND
    #[arg(long, default_value = "200", value_parser = pair)]
    ms: [u64; 2],
    /// Nodes a move instead of time, for both or as FIRST,SECOND
    #[arg(long, value_parser = pair, conflicts_with = "ms")]
    nodes: Option<[u64; 2]>,
    /// A clock for each player instead, as seconds and an increment, such as 60+1
    #[arg(long, value_parser = clock, conflicts_with_all = ["ms", "nodes"])]
    clock: Option<Clock>,
    /// The second player is not told its clock, and gets an even share of it for each move
    #[arg(long, requires = "clock")]
    even_split: bool,
    /// Threads, for both or as FIRST,SECOND
    #[arg(long, default_value = "1", value_parser = pair)]
    threads: [u64; 2],
    /// Milliseconds by which a move may be late before it loses on time
    #[arg(long, default_value = "1000", value_name = "MS")]
    margin: u64,
    /// Games played at once
    #[arg(long, default_value = "1")]
    parallel: NonZeroUsize,
    /// Stop once the first player is shown to be LOW or HIGH Elo stronger
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Write the games to this SGF file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Seeds the openings and the levels' choices
    #[arg(long, default_value = "1")]
    seed: u64,
}

fn opening_rules() -> impl TypedValueParser<Value = OpeningRule> {
    PossibleValuesParser::new(OpeningRule::ALL.iter().map(|rule| rule.name()))
        .try_map(|name| OpeningRule::from_name(&name).ok_or("no such rule"))
}

fn pair(text: &str) -> Result<[u64; 2]> {
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    let positive = |text: &str| text.parse::<std::num::NonZeroU64>().map(u64::from);
    Ok([positive(first)?, positive(second)?])
}

fn clock(text: &str) -> Result<Clock> {
    let (remaining, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok(Clock {
        remaining: seconds(remaining)?,
        increment: seconds(increment)?,
    })
}

impl Args {
    fn terms(&self, entrant: usize) -> Terms {
        let nodes = self.nodes.map(|nodes| nodes[entrant]);
        let budget = Budget {
            turn: nodes.map_or(Duration::from_millis(self.ms[entrant]), |_| TIME_FOR_NODES),
            clock: None,
            grace: Duration::from_millis(self.margin),
        };
        let threads = self.threads[entrant] as usize;
        let timing = match self.clock {
            None => Timing::PerMove,
            Some(clock) if self.even_split && entrant == 1 => Timing::EvenSplit(clock),
            Some(clock) => Timing::Clock(clock),
        };
        Terms {
            timing,
            nodes,
            threads,
            ..Terms::new(budget)
        }
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    print!("{}", play(args)?);
    Ok(())
}

fn play(args: &Args) -> Result<Report> {
    let chosen = args.opening.or(args.swap2.then_some(OpeningRule::Swap2));
    let rule = chosen.unwrap_or_default();
    let rules = args.board.rules_or(rule.usual_rules())?;
    let (name, size) = (rule.name(), rules.size());
    ensure!(
        rule.suits(rules),
        "{name} cannot be played on {size}x{size}"
    );
    let planned = EngineMatch {
        entrants: [args.first.clone(), args.second.clone()],
        terms: [0, 1].map(|entrant| args.terms(entrant)),
        rules,
        openings: match (&args.openings, chosen, openings::fixed(rules)) {
            (Some(path), ..) => Openings::Listed(openings::load(path, rules)?),
            (None, Some(rule), _) => Openings::ByRule(rule),
            (None, None, Some(fixed)) => Openings::Listed(fixed.to_vec()),
            (None, None, None) => Openings::Balanced,
        },
        games: args.games.get(),
        seed: args.seed,
    };
    let (names, stop) = (
        planned.entrants.each_ref().map(Entrant::to_string),
        &false.into(),
    );
    if let Err(forfeit) = planned.check(stop) {
        bail!("{}: {forfeit}", names[forfeit.entrant]);
    }
    let create = |path: &PathBuf| File::create(path).with_context(|| path.display().to_string());
    let mut saved = args.save.as_ref().map(create).transpose()?;
    let progress = ProgressLog::new(args.games.get());
    let mut report = Report::new(names.clone(), args.sprt);
    let flow = planned.play(
        args.parallel.get(),
        stop,
        |_| {},
        |played| {
            if let Some(forfeit) = &played.forfeit {
                progress.say(&format!("{} forfeits: {forfeit}", names[forfeit.entrant]));
            }
            let written = saved.as_mut().map_or(Ok(()), |file| {
                file.write_all(write_sgf(&played.to_record(&names)).as_bytes())
            });
            report.add(&played);
            progress.advance(report.status());
            match written.is_err() || report.is_decided() {
                true => ControlFlow::Break(written),
                false => ControlFlow::Continue(()),
            }
        },
    );
    flow.break_value().transpose()?;
    Ok(report)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct CommandLine {
        #[command(flatten)]
        args: Args,
    }

    #[test]
    fn a_match_between_levels_is_scored_and_saved() {
        let folder = tempfile::tempdir().unwrap();
        let [openings, games] = ["openings.txt", "games.sgf"].map(|name| folder.path().join(name));
        std::fs::write(&openings, "h8i9\nc3\n").unwrap();
        let words = "match 7 1 --size 15 --games 4 --parallel 2".split(' ');
        let files = [
            "--openings",
            openings.to_str().unwrap(),
            "--save",
            games.to_str().unwrap(),
        ];
        let tally = play(&CommandLine::parse_from(words.chain(files)).args)
            .unwrap()
            .standings
            .total();
        assert!(tally.games() == 4 && tally.wins > tally.losses, "{tally}");
        let saved = std::fs::read_to_string(games).unwrap();
        assert_eq!(saved.matches("PB[level 7]").count(), 2);
        assert_eq!(saved.matches(";B[hh];W[ii]").count(), 2);
    }

    fn match_of(words: &str) -> Result<Report> {
        play(&CommandLine::try_parse_from(["match"].into_iter().chain(words.split('|')))?.args)
    }

    #[test]
    fn the_players_take_the_steps_of_each_rule_and_the_steps_are_saved() {
        let folder = tempfile::tempdir().unwrap();
        let games = folder.path().join("games.sgf").display().to_string();
        for &rule in &OpeningRule::ALL[1..] {
            let words = format!(
                "2|random-1|--opening|{}|--games|4|--save|{games}",
                rule.name()
            );
            let report = match_of(&words).unwrap().to_string();
            assert!(report.contains("in 4 games") && report.contains("different openings"));
            assert_eq!(report.matches("no forfeits").count(), 2, "{report}");
            let saved = std::fs::read(&games).unwrap();
            let record = wuziqi_records::read(&saved, &Default::default())
                .unwrap()
                .record;
            assert_eq!(record.opening(record.end()).unwrap().rule(), Some(rule));
            assert_eq!(record.rules(), rule.usual_rules().unwrap_or(record.rules()));
        }
        let refusal = match_of("1|1|--opening|rif|--size|14").err().unwrap();
        assert_eq!(refusal.to_string(), "rif cannot be played on 14x14");
        assert!(
            match_of("1|1|--swap2|--games|1")
                .unwrap()
                .to_string()
                .contains("opener")
        );
    }

    #[test]
    fn a_clock_that_runs_out_forfeits() {
        let report = match_of("4|4|--clock|0|--margin|0|--games|2")
            .unwrap()
            .to_string();
        assert!(!report.contains("no forfeits"), "{report}");
        let report = match_of("4|4|--clock|600+0.5|--even-split|--games|2").unwrap();
        assert_eq!(report.to_string().matches("no forfeits").count(), 2);
        assert!(match_of("4|4|--clock|60+-1").is_err());
    }

    #[cfg(unix)]
    #[test]
    fn an_engine_that_dies_is_quoted() {
        use std::{fs, os::unix::fs::PermissionsExt};

        let folder = tempfile::tempdir().unwrap();
        let [engine, openings, games] = ["engine", "openings", "games"]
            .map(|name| folder.path().join(name).display().to_string());
        fs::write(&openings, "h8\n").unwrap();
        let against = |greeting: &str| {
            let script = format!("#!/bin/sh\necho {greeting}\necho no weights >&2\n");
            fs::write(&engine, script).unwrap();
            fs::set_permissions(&engine, fs::Permissions::from_mode(0o755)).unwrap();
            let words = ["match", "1", &engine, "--games", "1"].into_iter();
            play(
                &CommandLine::parse_from(words.chain(["--openings", &openings, "--save", &games]))
                    .args,
            )
        };
        let refusal = against("hello").err().unwrap().to_string();
        assert!(
            refusal.ends_with("crashed (its last words: no weights)"),
            "{refusal}"
        );
        against("OK").unwrap();
        assert!(fs::read_to_string(&games).unwrap().contains("no weights"));
    }
}
