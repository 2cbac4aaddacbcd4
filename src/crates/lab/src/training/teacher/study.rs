//! The teacher plays itself and learns, on every board at once.

use std::{
    collections::VecDeque,
    fs::File,
    io::Write,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use wuziqi_engine::lab::{Family, Walker, Weights};
use wuziqi_rules::RuleSet;

use super::{
    game::TeacherGame,
    link::{Link, Opinion, Rows},
};
use crate::training::{family, games::PlayedGame};

/// The threads that play each family. Renju's games are longer, and it has more to learn.
const PLAYERS: [(Family, u64); 2] = [(Family::Gomoku, 5), (Family::Renju, 7)];
/// A batch is sent once it has this many questions. One more game's still fit in 2,048.
const BATCH: usize = 2040;
/// Lessons are sent once there are this many.
const LESSONS: usize = 256;
/// How often a lesson is trained on: one from the pupil's play, and one from the teacher's.
const REUSE: [usize; 2] = [1, 4];
/// How often a new game is a side line, and of how many of the latest games.
const SIDE_LINES: (f64, usize) = (0.65, 2000);

/// How long the teacher studies, and how.
pub struct Plan {
    pub length: Duration,
    /// For this long the pupil's network plays in its place.
    pub imitation: Duration,
    /// The share of the full rate at the start and at the end.
    pub pace: [f32; 2],
}

struct Study<'a> {
    link: &'a Link,
    plan: &'a Plan,
    started: Instant,
    games: &'a File,
    lessons: AtomicUsize,
}

/// Appends the whole games to `games`, and returns the number of lessons.
pub fn run(link: &Link, plan: &Plan, games: &File) -> Result<usize> {
    let study = &Study {
        link,
        plan,
        started: Instant::now(),
        games,
        lessons: AtomicUsize::new(0),
    };
    thread::scope(|scope| {
        let boards = (PLAYERS.into_iter())
            .flat_map(|(family, count)| (0..count).map(move |it| family::board(family, it)));
        let players = Vec::from_iter(boards.map(|rules| scope.spawn(|| study.play(rules?))));
        (players.into_iter()).try_for_each(|player| player.join().expect("a player panicked"))
    })?;
    Ok(study.lessons.load(Relaxed))
}

impl Study<'_> {
    fn play(&self, rules: RuleSet) -> Result<()> {
        let rng = &mut ChaCha8Rng::seed_from_u64(rand::random());
        let weights = &Weights::strongest(rules.rule());
        let (mut playing, mut latest) = (VecDeque::new(), VecDeque::new());
        let mut lessons = Rows::new(rules.size());
        while self.started.elapsed() < self.plan.length {
            let imitates = self.started.elapsed() < self.plan.imitation;
            let (mut questions, mut opinions) = (Rows::new(rules.size()), Vec::new());
            let mut waiting = Vec::new();
            while questions.count() < BATCH {
                let mut game =
                    (playing.pop_front()).unwrap_or_else(|| begin(rules, weights, &latest, rng));
                let ask = &mut |walker: &mut Walker| {
                    let is_open = questions.ask(walker, rules);
                    opinions.extend((is_open && imitates).then(|| Opinion::of_pupil(walker)));
                    is_open
                };
                if game.advance(ask, rng) {
                    waiting.push(game);
                } else if game.is_side_line {
                    game.finish(&mut lessons);
                } else {
                    let played = game.finish(&mut lessons);
                    (&mut &*self.games).write_all(format!("{played}\n").as_bytes())?;
                    latest.push_front(played);
                    latest.truncate(SIDE_LINES.1);
                }
                // New games ask one question each, and later several.
                if playing.is_empty() && waiting.len() > BATCH / 3 {
                    break;
                }
            }
            if !imitates {
                opinions = self.link.judge(&questions)?;
            }
            let opinions = &mut opinions.into_iter();
            waiting
                .iter_mut()
                .for_each(|game| game.tree.answer(opinions));
            playing.extend(waiting);
            if lessons.count() >= LESSONS {
                self.send(
                    &std::mem::replace(&mut lessons, Rows::new(rules.size())),
                    imitates,
                )?;
            }
        }
        Ok(())
    }

    fn send(&self, lessons: &Rows, imitates: bool) -> Result<()> {
        let done = self.started.elapsed().div_duration_f32(self.plan.length);
        let [first, last] = self.plan.pace;
        let draws = lessons.count() * REUSE[usize::from(!imitates)];
        self.lessons.fetch_add(lessons.count(), Relaxed);
        self.link
            .learn(lessons, draws, first + done.min(1.0) * (last - first))
    }
}

fn begin<'a>(
    rules: RuleSet,
    weights: &'a Weights,
    latest: &VecDeque<PlayedGame>,
    rng: &mut ChaCha8Rng,
) -> TeacherGame<'a> {
    if latest.is_empty() || !rng.random_bool(SIDE_LINES.0) {
        return TeacherGame::new(rules, weights, rng);
    }
    TeacherGame::side_line(&latest[rng.random_range(0..latest.len())], weights, rng)
}
