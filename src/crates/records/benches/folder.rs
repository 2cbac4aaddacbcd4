//! How long a folder of small files takes to open: `cargo bench -p wuziqi-records --bench folder`.

#[expect(dead_code, reason = "reading has several threads")]
mod support;

use std::{error::Error, fs, path::Path, time::Instant};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use wuziqi_records::{ReadOptions, Record, read_folder, write_psq, write_sgf};
use wuziqi_rules::{Game, RuleSet, Side};

const RUNS: usize = 3;
const MOVES: usize = 50;
const FILES_IN_A_FOLDER: usize = 1000;

/// A game a file, as SGF and PSQ in turn.
fn fill(folder: &Path, files: usize) -> Result<(), Box<dyn Error>> {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for number in 0..files {
        let mut game = Game::new(RuleSet::RENJU);
        let mut points: Vec<_> = game.board().points().collect();
        points.shuffle(rng);
        for &point in &points[..MOVES] {
            // A foul, or a move after a five, only makes the game shorter.
            let _ = game.play(point);
        }
        let mut record = Record::from_game(&game);
        record.set_player(Side::Black, &format!("Player {}", number % 97));
        record.set_player(Side::White, &format!("Player {}", number % 89));
        let (ending, text) = match number % 2 {
            0 => ("sgf", write_sgf(&record)),
            _ => ("psq", write_psq(&record)?.content),
        };
        let below = folder.join((number / FILES_IN_A_FOLDER).to_string());
        fs::create_dir_all(&below)?;
        fs::write(below.join(format!("{number}.{ending}")), text)?;
    }
    Ok(())
}

/// Of all this process's threads, in milliseconds, where the system tells it.
fn cpu_time() -> Option<u64> {
    let figures = fs::read_to_string("/proc/self/stat").ok()?;
    let ticks = figures.rsplit(") ").next()?.split(' ').skip(11).take(2);
    ticks.map(|it| Some(10 * it.parse::<u64>().ok()?)).sum()
}

fn main() -> Result<(), Box<dyn Error>> {
    for files in [4_000, 40_000] {
        let folder = tempfile::tempdir()?;
        fill(folder.path(), files)?;
        let mut times = Vec::new();
        for _ in 0..RUNS {
            let (start, cpu) = (Instant::now(), cpu_time().unwrap_or(0));
            let games = read_folder(folder.path(), &ReadOptions::default());
            times.push((start.elapsed(), cpu_time().unwrap_or(0) - cpu));
            assert_eq!(games?.len(), files);
        }
        times.sort();
        let ((wall, cpu), [peak, _]) = (times[RUNS / 2], support::memory());
        println!("{files} files: median {wall:.0?}, with {cpu} ms of CPU time; peak {peak}");
    }
    Ok(())
}
