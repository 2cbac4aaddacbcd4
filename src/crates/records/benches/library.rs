//! How a large library opens, steps and saves: `cargo bench -p wuziqi-records --bench library`.
//!
//! With `-- FILE` it measures that file, and with `-- --write MOVES` it prints a made-up library.
//! With `-- --merge` it merges two libraries of a million moves each.

mod support;

use std::{
    env,
    error::Error,
    ffi::OsStr,
    fs,
    io::{self, Write},
    process::Command,
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use wuziqi_records::{
    Charset, Editor, Joining, Merger, PositionIndex, ReadOptions, Repertoire, read, write_lib,
    write_sgf,
};
use wuziqi_rules::Side;

use self::support::{memory, timed};

type Outcome = Result<(), Box<dyn Error>>;

const STEPS: usize = 20_000;
const CLONES: u32 = 10_000;

/// Like a proof: one move for the attacker and many for the defender, and short lines at the
/// ends. Moves stay near the centre, so that positions recur.
struct Proof {
    rng: ChaCha8Rng,
    bytes: Vec<u8>,
    taken: Vec<u8>,
    is_labelled: bool,
}

impl Proof {
    fn write(moves: usize, is_labelled: bool, seed: u64) -> Vec<u8> {
        let mut proof = Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            bytes: [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..]].concat(),
            taken: Vec::new(),
            is_labelled,
        };
        proof.branch(0x78, moves, false);
        proof.bytes
    }

    /// A move and what follows it, `moves` in all.
    fn branch(&mut self, point: u8, moves: usize, has_sibling: bool) {
        let flags = u8::from(has_sibling) << 7 | u8::from(moves == 1) << 6;
        if self.is_labelled {
            self.bytes.extend([point, flags | 1, 0, 1, b'a', 0]);
        } else {
            self.bytes.extend([point, flags]);
        }
        self.taken.push(point);
        let forks = self.taken.len() % 2 == 1 && moves > 10;
        let mut count = if forks {
            self.rng.random_range(2..8)
        } else {
            1
        };
        let (mut left, mut tried) = (moves - 1, Vec::new());
        while left > 0 {
            let reach = 2 + (self.taken.len() as u8 / 6).min(5);
            let [row, column] = [(); 2].map(|()| self.rng.random_range(7 - reach..=7 + reach));
            let next = row * 16 + column + 1;
            if !self.taken.contains(&next) && !tried.contains(&next) {
                let share = left / count;
                (left, count) = (left - share, count - 1);
                tried.push(next);
                self.branch(next, share, left > 0);
            }
        }
        self.taken.pop();
    }
}

/// Walks random lines to their ends, each step with its look-up.
fn slowest_step(editor: &mut Editor, index: &PositionIndex) -> Duration {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let (mut node, mut slowest) = (editor.node(), Duration::ZERO);
    for _ in 0..STEPS {
        let (known, spent) = timed(|| editor.go(node).map(|()| index.known_moves(editor)));
        slowest = slowest.max(spent);
        let next = known.unwrap_or_default().choose(&mut rng).map(|it| it.node);
        node = next.unwrap_or(editor.record().root());
    }
    slowest
}

/// Runs in a process of its own, so that the peak of memory is that of one file.
fn measure(file: &str) -> Outcome {
    let (opened, reading) = timed(|| -> Result<_, Box<dyn Error>> {
        Ok(read(&fs::read(file)?, &ReadOptions::default())?.record)
    });
    let record = opened?;
    let (index, indexing) = timed(|| PositionIndex::new(&record, || false).unwrap_or_default());
    let [peak, _] = memory();
    let (moves, megabytes) = (record.move_count(), fs::metadata(file)?.len() as f64 / 1e6);
    println!("{moves} moves, {megabytes:.1} MB:");
    println!("  opens in {reading:.2?}, and {indexing:.2?} for the index; {peak} at the peak");
    let cloning = timed(|| vec![record.clone(); CLONES as usize]).1 / CLONES;
    let mut editor = Editor::new(record.clone());
    let step = slowest_step(&mut editor, &index);
    let editing = timed(|| editor.set_comment("An edit")).1;
    println!("  slowest step {step:.2?}; clone {cloning:.2?}; edit {editing:.2?}");
    let (asked, drilling) = timed(|| {
        let repertoire = Repertoire::new(record.clone(), record.root(), Side::Black, || false);
        repertoire.map_or(0, |it| it.count(&Default::default())[1])
    });
    println!("  a repertoire of {asked} positions in {drilling:.2?}");
    let as_lib = timed(|| write_lib(&record, Charset::GBK)).1;
    let (sgf, as_sgf) = timed(|| write_sgf(&record));
    let (again, reopening) = timed(|| read(sgf.as_bytes(), &ReadOptions::default()));
    if again?.record.move_count() != moves {
        return Err("the SGF has other moves".into());
    }
    let megabytes = sgf.len() / 1_000_000;
    println!(
        "  written in {as_lib:.2?}; as {megabytes} MB of SGF in {as_sgf:.2?}, \
         which opens in {reopening:.2?}"
    );
    Ok(())
}

/// From the bytes of two labelled libraries to those of one, in a process of its own.
fn merge(joining: Joining) -> Outcome {
    let files = [1, 2].map(|seed| Proof::write(1_000_000, true, seed));
    let (moves, spent) = timed(|| -> Result<_, Box<dyn Error>> {
        let mut merger = Merger::new(joining, Default::default());
        for file in &files {
            merger.add(&read(file, &ReadOptions::default())?)?;
        }
        let tree = merger.finish()?;
        write_lib(&tree, Charset::GBK)?;
        Ok(tree.move_count())
    });
    let [peak, _] = memory();
    println!(
        "{joining:?}: {} moves in {spent:.2?}; {peak} at the peak",
        moves?
    );
    Ok(())
}

fn run_alone(arguments: &[impl AsRef<OsStr>]) -> Outcome {
    let status = Command::new(env::current_exe()?).args(arguments).status()?;
    Ok(status
        .success()
        .then_some(())
        .ok_or("a measurement failed")?)
}

fn main() -> Outcome {
    let arguments: Vec<_> = env::args().skip(1).filter(|it| it != "--bench").collect();
    match &arguments[..] {
        [flag, moves] if flag == "--write" => {
            return Ok(io::stdout().write_all(&Proof::write(moves.parse()?, false, 1))?);
        }
        [flag] if flag == "--merge" => {
            return ["0", "1", "2"]
                .iter()
                .try_for_each(|it| run_alone(&["--merge", it]));
        }
        [flag, way] if flag == "--merge" => {
            let ways = [Joining::Moves, Joining::Transpositions, Joining::Symmetries];
            return merge(*ways.get(way.parse::<usize>()?).ok_or("no such way")?);
        }
        [file] => return measure(file),
        _ => {}
    }
    for (moves, is_labelled) in [(1_370_000, false), (13_700_000, false), (3_700_000, true)] {
        let mut file = tempfile::NamedTempFile::new()?;
        file.write_all(&Proof::write(moves, is_labelled, 1))?;
        run_alone(&[file.path()])?;
    }
    Ok(())
}
