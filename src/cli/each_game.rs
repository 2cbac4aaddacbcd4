//! `--game all`: a command's answer to every game of a collection, on every core.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::Args;
use indicatif::ProgressBar;
use serde_json::{Value, json};
use wuziqi_engine::Options;
use wuziqi_parallel::Jobs;
use wuziqi_records::{Collection, Note, ReadError, Reading, Record, SgfFile};

use super::destination::{Destination, Trickle};
use super::input::InputArgs;
use super::{Failure, interrupt, output};
use crate::locale::{self, Language, printable, records};
use crate::tr;

#[derive(Debug, Args)]
pub(super) struct ThreadArgs {
    /// Threads to use; with --game all, a game on each [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Options::MOST_THREADS as i64))]
    threads: Option<u16>,
}

impl ThreadArgs {
    pub fn options(&self) -> Options {
        let mut options = Options::all_cores();
        options.threads = self.threads.map_or(options.threads, usize::from);
        options
    }
}

/// What a command prints of one game.
pub(super) enum Report {
    Json(Value),
    Text(String),
}

impl Report {
    pub fn into_text(self) -> String {
        match self {
            Self::Json(value) => format!("{value}\n"),
            Self::Text(text) => text,
        }
    }
}

/// All that a command makes of one game.
#[derive(Default)]
pub(super) struct Answer {
    pub report: Option<Report>,
    /// For a file of SGF.
    pub record: Option<Record>,
    pub notes: Vec<String>,
}

impl From<Report> for Answer {
    fn from(report: Report) -> Self {
        Self {
            report: Some(report),
            ..Self::default()
        }
    }
}

/// A run over a collection, and where its answers go.
pub(super) struct EachGame<'a> {
    pub language: Language,
    pub input: &'a InputArgs,
    /// The key of the words beside the progress bar.
    pub label: &'static str,
    /// Whether a game that cannot be read gets a line of JSON too.
    pub is_json: bool,
    pub reports: Option<Destination<'a>>,
    pub records: Option<Destination<'a>>,
}

impl<'a> EachGame<'a> {
    /// One that prints its reports.
    pub fn new(
        language: Language,
        input: &'a InputArgs,
        label: &'static str,
        is_json: bool,
    ) -> Self {
        Self {
            language,
            input,
            label,
            is_json,
            reports: Some(Destination::Stdout),
            records: None,
        }
    }

    /// Has `work` answer each of `games`, with its share of the threads of `options`. A game that
    /// cannot be read is told of and spoils nothing, while a failure of `work` ends the run.
    /// After Ctrl-C a file gets the games that are done.
    pub fn run(
        self,
        games: &Collection,
        options: Options,
        work: impl Fn(Reading, Options) -> Result<Answer, Failure> + Sync,
    ) -> Result<(), Failure> {
        let (language, stop) = (self.language, &AtomicBool::new(false));
        let has_file = self
            .reports
            .iter()
            .chain(&self.records)
            .any(Destination::is_file);
        let is_in_place = (self.records.as_ref()).is_some_and(|it| self.input.is_replaced_by(it));
        let jobs = Jobs {
            count: games.len(),
            threads: options.threads,
            stop,
        };
        let share = Options {
            threads: (options.threads / games.len().max(1)).max(1),
            ..options
        };
        let answer = |index| {
            let mut opened = games.open(index)?;
            Ok((std::mem::take(&mut opened.notes), work(opened, share)))
        };
        let mut printer = Printer {
            language: self.language,
            input: self.input,
            is_json: self.is_json,
            games,
            bar: output::count_bar(tr!(self.language, self.label), games.len()),
            reports: self.reports.map(Trickle::new),
            records: self.records.map(Trickle::new),
            sgf: SgfFile::default(),
            told: HashSet::new(),
        };
        let (bar, mut count) = (printer.bar.clone(), 0);
        let mut run = || {
            jobs.run_in_order(
                || &answer,
                |index, done| {
                    count += 1;
                    match printer.take(index, done) {
                        Ok(flow) => flow.map_break(Ok),
                        Err(failure) => ControlFlow::Break(Err(failure)),
                    }
                },
            )
        };
        let heed = || {
            stop.store(true, Relaxed);
            bar.suspend(|| output::note(&tr!(language, "each-game-stopping")));
        };
        let flow = if has_file {
            interrupt::heeding(heed, run)
        } else {
            run()
        };
        bar.finish_and_clear();
        match flow.break_value().transpose()? {
            None if count < games.len() => printer.finish_early(count, is_in_place),
            _ => printer.finish(),
        }
    }
}

type Done = Result<(Vec<Note>, Result<Answer, Failure>), ReadError>;

struct Printer<'a> {
    language: Language,
    input: &'a InputArgs,
    is_json: bool,
    games: &'a Collection,
    bar: ProgressBar,
    reports: Option<Trickle<'a>>,
    records: Option<Trickle<'a>>,
    /// The records so far, which must stay within what can be read again.
    sgf: SgfFile,
    told: HashSet<String>,
}

impl Printer<'_> {
    /// Breaks off once nobody reads the output.
    fn take(&mut self, index: usize, done: Done) -> Result<ControlFlow<()>, Failure> {
        let language = self.language;
        let answer = match done {
            Ok((notes, answer)) => {
                let game = (self.games, index);
                let notes = (self.input).notes_about_game(language, game, &notes, &mut self.told);
                (notes.iter()).for_each(|it| self.bar.suspend(|| output::note(it)));
                answer?
            }
            Err(error) => Answer {
                report: (self.is_json).then(|| Report::Json(json!({"error": error.to_string()}))),
                record: None,
                notes: vec![records::read_error(language, &error)],
            },
        };
        answer.notes.into_iter().for_each(|it| self.tell(index, it));
        self.bar.inc(1);
        let report = answer.report.map(|it| self.numbered(index, it));
        let mut flow = ControlFlow::Continue(());
        if let (Some(text), Some(reports)) = (report, &mut self.reports) {
            flow = reports.add(language, &text, &self.bar)?;
        }
        match answer.record.filter(|_| self.records.is_some()) {
            Some(record) => self.add_record(&record),
            None => Ok(flow),
        }
    }

    fn add_record(&mut self, record: &Record) -> Result<ControlFlow<()>, Failure> {
        let (language, written) = (self.language, self.sgf.text().len());
        let Some(file) = &mut self.records else {
            return Ok(ControlFlow::Continue(()));
        };
        let refusal = |error| (self.input).failure(language, records::write_error(language, error));
        self.sgf.push(record).map_err(refusal)?;
        file.add(language, &self.sgf.text()[written..], &self.bar)
    }

    /// Keeps the first `done` games. A file that replaces the input gets the others as they were.
    fn finish_early(mut self, done: usize, is_in_place: bool) -> Result<(), Failure> {
        let (language, total) = (self.language, self.games.len());
        for index in (done..total).filter(|_| is_in_place) {
            let game = self
                .games
                .open(index)
                .map_err(|_| self.input.would_lose(language))?;
            let _ = self.add_record(&game.record)?;
        }
        if done > 0 {
            self.finish()?;
        }
        Err(Failure::Failed(tr!(
            language,
            "match-stopped",
            count = done,
            total = total
        )))
    }

    fn numbered(&self, index: usize, report: Report) -> String {
        let file = self.games.file_of(index);
        match report {
            Report::Json(mut value) => {
                value["game"] = json!(index + 1);
                value["file"] = json!(file.map(|it| it.to_string_lossy()));
                Report::Json(value).into_text()
            }
            Report::Text(text) => {
                let language = self.language;
                let mut parts = vec![tr!(language, "games-number", number = index + 1)];
                parts.extend(file.map(locale::path));
                if let Ok([one, other]) = self.games.summary(index).map(|it| it.players)
                    && !one.is_empty()
                    && !other.is_empty()
                {
                    let names = tr!(language, "games-versus", one = one, other = other);
                    parts.push(printable(&names));
                }
                let gap = if index > 0 { "\n" } else { "" };
                format!("{gap}== {} ==\n{text}", parts.join(", "))
            }
        }
    }

    fn tell(&self, index: usize, text: String) {
        let text = self
            .input
            .about_game(self.language, self.games, index, text);
        self.bar.suspend(|| output::note(&text));
    }

    fn finish(self) -> Result<(), Failure> {
        let language = self.language;
        if self.games.faults().len() == self.games.len() {
            return Err(Failure::Told);
        }
        self.reports.map_or(Ok(()), |it| it.finish(language))?;
        match self.records {
            Some(_) if self.sgf.text().is_empty() => {
                Err((self.input).failure(language, tr!(language, "each-game-nothing-written")))
            }
            records => records.map_or(Ok(()), |it| it.finish(language)),
        }
    }
}
