//! Imports generated databases of a million and of ten million positions, or of as many as the
//! first argument says, and looks positions up. A second argument names a folder to leave them in.

use std::{
    env,
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use support::{memory, timed};
use wuziqi_positions::Store;
use wuziqi_rules::{Game, Point, RuleSet};

#[path = "../../records/benches/support/mod.rs"]
mod support;

/// The known moves of each generated position.
const MOVES: u32 = 20;
const STEPS: u32 = 2_000;

/// The `number`th of `all` positions near the middle, from 5 stones to 30, and some moves from it.
fn family(number: u32, all: u32) -> (Vec<Point>, Vec<Point>) {
    let mut random = ChaCha8Rng::seed_from_u64(number.into());
    let stones = 5 + (26 * u64::from(number) / u64::from(all)) as usize;
    let mut points = Vec::new();
    while points.len() < stones + MOVES as usize {
        let point = Point::new(random.random_range(3..16), random.random_range(3..16));
        if !points.contains(&point) {
            points.push(point);
        }
    }
    let moves = points.split_off(stones);
    (points, moves)
}

fn generate(path: &Path, families: u32) -> io::Result<()> {
    let mut file = lz4_flex::frame::FrameEncoder::new(BufWriter::new(File::create(path)?));
    file.write_all(&(families * MOVES).to_le_bytes())?;
    for number in 0..families {
        let (stones, moves) = family(number, families);
        for (rank, next) in (0..).zip(moves) {
            let played = [&stones[..], &[next]].concat();
            let by_side = (played.iter().step_by(2)).chain(played.iter().skip(1).step_by(2));
            let mut record = vec![3 + 2 * played.len() as u8, 0, 0, 19, 19];
            record.extend(by_side.flat_map(|point| [point.column(), point.row()]));
            record.extend([5, 0, 0xff, rank, 0, 4 * 12 + 3, 0]);
            file.write_all(&record)?;
        }
    }
    file.finish()?.flush()
}

fn measure(folder: &Path, positions: u32) -> Result<(), Box<dyn std::error::Error>> {
    let (database, families) = (folder.join("generated.db"), positions / MOVES);
    generate(&database, families)?;
    let store = Store::at(folder.join("positions.sqlite"));
    store.forget()?;
    let (file, start) = (File::open(&database)?, Instant::now());
    let (imported, cpu) = timed(|| store.import(file, "generated", None, &mut |_, _| {}));
    let (wall, [peak, _]) = (start.elapsed(), memory());
    let megabytes = fs::metadata(store.file())?.len() / 1_000_000;
    let imported = imported?.positions;
    println!("{imported} positions: imported in {cpu:.1?} of CPU time and {wall:.1?} in all");
    println!("  peak memory {peak}, store {megabytes} MB");

    let (store, mut times) = (Store::at(store.file().to_owned()), Vec::new());
    for step in 0..STEPS {
        let (stones, _) = family(step * 7919 % families, families);
        let mut game = Game::new(RuleSet::GOMOKU);
        if stones.iter().all(|&it| game.play(it) == Ok(None)) {
            let (known, cpu) = timed(|| store.known(&game));
            assert!(known?.candidates().count() >= MOVES as usize);
            times.push(cpu);
        }
    }
    let first = times[0];
    times.sort();
    let [median, most] = [times[times.len() / 2], times[times.len() - 1]];
    println!("  known moves: first {first:.2?}, median {median:.2?}, slowest {most:.2?}");

    let (exported, cpu) = timed(|| store.export(&mut io::sink()));
    println!("  {} exported in {cpu:.1?}", exported?.positions);
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = env::args().skip(1).filter(|it| !it.starts_with('-'));
    let sizes = match arguments.next() {
        Some(positions) => vec![positions.parse()?],
        None => vec![1_000_000, 10_000_000],
    };
    let temporary = tempfile::tempdir()?;
    let folder = (arguments.next()).map_or(temporary.path().to_owned(), Into::into);
    sizes
        .into_iter()
        .try_for_each(|size| measure(&folder, size))
}
