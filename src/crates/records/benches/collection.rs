//! How long a large database takes to open and to search: `cargo bench -p wuziqi-records`.
//!
//! With `-- --write GAMES` it prints the made-up database instead.

mod support;

use std::{
    env,
    error::Error,
    fmt::Write as _,
    fs,
    io::{self, Write},
    process::Command,
    time::Duration,
};

use flate2::{Compression, write::GzEncoder};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_records::{Contents, Filter, Progress, ReadOptions, load, read_contents};
use wuziqi_rules::{Game, NamedOpening, Point, RuleSet, Symmetry};

use self::support::{memory, timed};

type Outcome = Result<(), Box<dyn Error>>;

const RULES: [&str; 5] = [
    "RIF",
    "Yamaguchi",
    "Soosyrv-8",
    "Taraguchi-10",
    "Gomoku - Swap 2",
];
const SYLLABLES: [&str; 12] = [
    "an", "ber", "chen", "do", "el", "ka", "li", "mar", "no", "ru", "sõ", "vik",
];

/// A number below `count`, the small ones far more often.
fn favourite(rng: &mut ChaCha8Rng, count: usize) -> usize {
    (rng.random::<f64>().powi(3) * count as f64) as usize
}

fn name(rng: &mut ChaCha8Rng) -> String {
    let length = rng.random_range(2..4);
    let name: String = SYLLABLES.sample(rng, length).copied().collect();
    name[..1].to_uppercase() + &name[1..]
}

/// One of the 26 openings, then moves near earlier stones, the first few from a narrow choice.
fn moves(rng: &mut ChaCha8Rng) -> Vec<Point> {
    let opening = NamedOpening::ALL[favourite(rng, 26)];
    let mut points = Vec::from(opening.moves(15).expect("a board with a centre"));
    let length = match rng.random_range(0..6) {
        0 => rng.random_range(0..10),
        _ => rng.random_range(15..40) + favourite(rng, 45),
    };
    while points.len() < length {
        let choices = 24 * points.len();
        let choice = favourite(rng, if points.len() < 8 { 24 } else { choices });
        let near = points[points.len() - 1 - choice / 24];
        let shifted = |from: u8, by: usize| (from + by as u8 % 5).saturating_sub(2).min(14);
        let point = Point::new(
            shifted(near.column(), choice + 1),
            shifted(near.row(), choice / 5 + 1),
        );
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points.truncate(length);
    let turn = Symmetry::ALL[favourite(rng, 8)];
    points.iter().flat_map(|&it| turn.apply(it, 15)).collect()
}

fn database(games: usize) -> Result<String, std::fmt::Error> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (players, events) = (games / 20 + 2, games / 60 + 1);
    let mut xml = String::from("<?xml version=\"1.0\"?>\n<database version=\"1.0\">\n<rules>\n");
    for (id, name) in RULES.iter().enumerate() {
        let category = 1 + id / 4;
        writeln!(
            xml,
            r#"<rule id="{id}" name="{name}" category="{category}"/>"#
        )?;
    }
    xml += "</rules>\n<players>\n";
    for id in 0..players {
        let [name, surname] = [name(rng), name(rng)];
        writeln!(
            xml,
            r#"<player id="{id}" name="{name}" surname="{surname}" gender="1"/>"#
        )?;
    }
    xml += "</players>\n<tournaments>\n";
    for id in 0..events {
        let (name, year) = (name(rng), 1990 + id * 36 / events);
        writeln!(
            xml,
            r#"<tournament id="{id}" name="{name} Open {year}" start="{year}-05-01"/>"#
        )?;
    }
    xml += "</tournaments>\n<games>\n";
    for id in 0..games {
        let (event, round) = (id * events / games, id % 11 + 1);
        let (rule, result) = (
            event % RULES.len(),
            ["1", "0", "1", "0", "0.5"][rng.random_range(0..5)],
        );
        let [black, white] = [(); 2].map(|()| favourite(rng, players));
        let moves: Vec<_> = moves(rng).iter().map(Point::to_string).collect();
        writeln!(
            xml,
            "<game id=\"{id}\" publisher=\"1\" tournament=\"{event}\" round=\"{round}\" rule=\"{rule}\" \
             black=\"{black}\" white=\"{white}\" bresult=\"{result}\" opening=\"1\" alt=\"\" swap=\"R\">\n\
             <move>{}</move>\n</game>",
            moves.join(" ")
        )?;
    }
    Ok(xml + "</games>\n</database>\n")
}

/// Runs in a process of its own, so that the peak of memory is that of one file.
fn measure(file: &str) -> Outcome {
    let (contents, opening) = timed(|| -> Result<_, Box<dyn Error>> {
        let bytes = load(fs::File::open(file)?, &Progress::default())?;
        Ok(read_contents(&bytes, &ReadOptions::default())?)
    });
    let Contents::Games(games) = contents? else {
        return Err("no collection".into());
    };
    let mut filter = Filter::default();
    let all = games.select(&filter);
    (filter.player, filter.years) = ("ka".to_owned(), Some(2000..=2020));
    let filtering = timed(|| games.select(&filter)).1;
    let mut position = Game::new(RuleSet::RENJU);
    let mut slowest = Duration::ZERO;
    for _ in 0..20 {
        let (known, spent) = timed(|| games.continuations(&all, &position));
        slowest = slowest
            .max(spent)
            .max(timed(|| games.sightings(&all, &position)).1);
        if known
            .first()
            .is_none_or(|it| position.play(it.next).is_err())
        {
            break;
        }
    }
    let [peak, kept] = memory();
    println!(
        "opens in {opening:.2?}; slowest position {slowest:.1?}; filter {filtering:.1?}; \
         memory {peak} at the peak, then {kept}"
    );
    Ok(())
}

fn main() -> Outcome {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match &arguments[..] {
        [flag, file, ..] if flag == "--measure" => return measure(file),
        [flag, games, ..] if flag == "--write" => {
            return Ok(io::stdout().write_all(database(games.parse()?)?.as_bytes())?);
        }
        _ => {}
    }
    for (games, is_packed) in [(170_000, false), (170_000, true), (1_700_000, false)] {
        let (xml, mut file) = (database(games)?, tempfile::NamedTempFile::new()?);
        if is_packed {
            GzEncoder::new(&mut file, Compression::default()).write_all(xml.as_bytes())?;
        } else {
            file.write_all(xml.as_bytes())?;
        }
        let packed = if is_packed { ", gzipped" } else { "" };
        println!("{games} games, {} MB{packed}:", xml.len() / 1_000_000);
        let mut child = Command::new(env::current_exe()?);
        if !child.arg("--measure").arg(file.path()).status()?.success() {
            return Err("the database did not open".into());
        }
    }
    Ok(())
}
