//! The process that runs the teacher's network, and the messages to and from it.
//!
//! A request is five little-endian words (its kind, the board's size, the number of positions,
//! the samples to draw for training, and the share of the full rate) and then a row of bytes for
//! each position. Only a request to judge is answered, with 16-bit numbers: for each position
//! the value, the best [`MOVES`] points and their logits.

use std::{
    io::{Read, Write},
    path::Path,
    process::{Child, ChildStdin, Command, Stdio},
    sync::{Mutex, mpsc},
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use wuziqi_engine::lab::{self, POLICY_PER_LOGIT, SCORE_PER_LOGIT, Walker};
use wuziqi_rules::{Point, Rule, RuleSet};

const JUDGE: u32 = 0;
const LEARN: u32 = 1;
const MOVES: usize = 32;
const REPLY_BYTES: usize = 2 * (1 + 2 * MOVES);
const LOGIT_ONE: f32 = 256.0;
/// Only a point that is no candidate has a logit this low.
const NO_MOVE: f32 = -100.0;

/// What a network thinks of a position, in logits.
pub struct Opinion {
    pub value: f32,
    /// The best candidates, best first.
    pub moves: Vec<(Point, f32)>,
}

impl Opinion {
    /// That of the engine's own network.
    pub fn of_pupil(walker: &mut Walker) -> Self {
        let mut rated = walker.policy();
        rated.sort_unstable_by_key(|&(_, rating)| -rating);
        let logits = (rated.into_iter().take(MOVES))
            .map(|(point, rating)| (point, rating as f32 / POLICY_PER_LOGIT as f32));
        Self {
            moves: logits.collect(),
            value: walker.estimate().value as f32 / SCORE_PER_LOGIT as f32,
        }
    }

    fn from_reply(reply: &[u8; REPLY_BYTES], size: u8) -> Self {
        let number = |index: usize| i16::from_le_bytes(reply.as_chunks().0[index]);
        let logit = |index| f32::from(number(index)) / LOGIT_ONE;
        let moves = (1..=MOVES).map(|index| {
            let (place, size) = (number(index), i16::from(size));
            let point = Point::new((place % size) as u8, (place / size) as u8);
            (point, logit(index + MOVES))
        });
        Self {
            value: logit(0),
            moves: moves.take_while(|&(_, logit)| logit > NO_MOVE).collect(),
        }
    }
}

/// Rows of bytes for positions of one size.
pub struct Rows {
    size: u8,
    count: usize,
    bytes: Vec<u8>,
}

impl Rows {
    pub fn new(size: u8) -> Self {
        Self {
            size,
            count: 0,
            bytes: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    fn area(&self) -> usize {
        usize::from(self.size).pow(2)
    }

    /// Adds the rule's context and the marks of an open position, unless it has no candidate.
    pub fn ask(&mut self, walker: &mut Walker, rules: RuleSet) -> bool {
        let start = self.bytes.len();
        self.bytes.resize(start + 1 + self.area(), 0);
        self.bytes[start] = match rules.rule() {
            Rule::Renju => lab::CONTEXTS + walker.to_move() as usize,
            rule => lab::context(rule, walker.to_move()),
        } as u8;
        let has_candidate = walker.mark(&mut self.bytes[start + 1..]);
        if has_candidate {
            self.count += 1;
        } else {
            self.bytes.truncate(start);
        }
        has_candidate
    }

    /// Adds the one position of `question`, and then its targets: for each point the square
    /// root of its share of the policy, for each its place among the `coming` moves, and the
    /// expected result.
    pub fn teach(
        &mut self,
        question: &Self,
        policy: &[(Point, f32)],
        coming: &[Point],
        chance: f32,
    ) {
        self.count += 1;
        self.bytes.extend(&question.bytes);
        let roots = (policy.iter()).map(|&(point, share)| (point, (255.0 * share.sqrt()) as u8));
        self.add_plane(roots);
        self.add_plane(coming.iter().copied().zip(1..));
        self.bytes.extend(((65535.0 * chance) as u16).to_le_bytes());
    }

    fn add_plane(&mut self, points: impl Iterator<Item = (Point, u8)>) {
        let (start, size) = (self.bytes.len(), usize::from(self.size));
        self.bytes.resize(start + self.area(), 0);
        for (point, byte) in points {
            self.bytes[start + usize::from(point.row()) * size + usize::from(point.column())] =
                byte;
        }
    }
}

/// The room for a reply, and who waits for it.
type Awaited = (Vec<u8>, mpsc::Sender<Vec<u8>>);

/// The teacher's network, for any number of threads.
pub struct Link {
    process: Child,
    /// Under one lock, since replies come in the order of the requests.
    requests: Mutex<(ChildStdin, mpsc::Sender<Awaited>)>,
}

impl Link {
    /// Starts the network that is kept at `path`, or a new one if there is none.
    pub fn start(python: &Path, path: &Path) -> Result<Self> {
        let mut process = Command::new(python)
            .args(["-c", include_str!("network.py")])
            .arg(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", python.display()))?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (input, mut output) = pipes.context("the teacher has no pipes")?;
        let (sender, awaited) = mpsc::channel::<Awaited>();
        thread::spawn(move || {
            for (mut reply, asker) in awaited {
                output.read_exact(&mut reply).ok()?;
                asker.send(reply).ok()?;
            }
            Some(())
        });
        let requests = Mutex::new((input, sender));
        Ok(Self { process, requests })
    }

    pub fn judge(&self, questions: &Rows) -> Result<Vec<Opinion>> {
        if questions.count == 0 {
            return Ok(Vec::new());
        }
        let (asker, reply) = mpsc::channel();
        let room = vec![0; questions.count * REPLY_BYTES];
        self.send(JUDGE, questions, [0; 2], Some((room, asker)))?;
        let reply = reply.recv().map_err(stopped)?;
        let rows = reply.as_chunks().0.iter();
        Ok((rows.map(|row| Opinion::from_reply(row, questions.size))).collect())
    }

    /// Adds to what it remembers, and trains on `draws` samples of that at a `pace` of at most 1.
    pub fn learn(&self, lessons: &Rows, draws: usize, pace: f32) -> Result<()> {
        self.send(LEARN, lessons, [draws as u32, pace.to_bits()], None)
    }

    fn send(
        &self,
        kind: u32,
        rows: &Rows,
        training: [u32; 2],
        awaited: Option<Awaited>,
    ) -> Result<()> {
        let [draws, pace] = training;
        let header = [kind, rows.size.into(), rows.count as u32, draws, pace].map(u32::to_le_bytes);
        let (input, queue) = &mut *self.requests.lock().map_err(stopped)?;
        input.write_all(header.as_flattened()).map_err(stopped)?;
        input.write_all(&rows.bytes).map_err(stopped)?;
        awaited.map_or(Ok(()), |awaited| queue.send(awaited).map_err(stopped))
    }

    /// Waits until what it has learnt is saved.
    pub fn finish(mut self) -> Result<()> {
        drop(self.requests);
        ensure!(self.process.wait()?.success(), stopped(()));
        Ok(())
    }
}

fn stopped<T>(_: T) -> anyhow::Error {
    anyhow!("the teacher's network has stopped; it needs Python with PyTorch and NumPy")
}
