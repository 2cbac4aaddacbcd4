//! How soon the engine is ready and how soon it stops, and the memory that it needs.

use std::{
    fs,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use wuziqi_engine::{Engine, Limits, Options};
use wuziqi_rules::{Game, Point, Rule, RuleSet};

const STOPS: u64 = 40;

fn main() {
    let mut engine = Engine::new(Options::default());
    for rule in [Rule::Renju, Rule::Standard, Rule::Freestyle] {
        let started = Instant::now();
        engine.prepare(rule);
        println!("ready for {rule}: {:.1?}", started.elapsed());
    }

    let mut game = Game::new(RuleSet::GOMOKU);
    for (column, row) in [(4, 3), (6, 5), (3, 6), (5, 4), (7, 3)] {
        game.play(Point::new(column, row)).expect("a free point");
    }
    engine.search(
        &game,
        &Limits::time(Duration::from_secs(3)),
        &AtomicBool::new(false),
        &mut |_| {},
    );
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory with a full table: {}", peak.trim());
    }

    for options in [Options::default(), Options::all_cores()] {
        let mut engine = Engine::new(options);
        // The first round pays for the system clearing the table's pages as they are touched.
        for table in ["new", "used"] {
            let slowest = (1..=STOPS)
                .map(|wait| time_to_stop(&mut engine, &game, Duration::from_millis(wait)))
                .max();
            println!(
                "slowest of {STOPS} stops on {} threads, {table} table: {:.2?}",
                options.threads,
                slowest.unwrap_or_default()
            );
        }
    }
}

fn time_to_stop(engine: &mut Engine, game: &Game, wait: Duration) -> Duration {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let search = scope.spawn(|| {
            engine.search(game, &Limits::default(), &stop, &mut |_| {});
            Instant::now()
        });
        thread::sleep(wait);
        let asked = Instant::now();
        stop.store(true, Relaxed);
        search
            .join()
            .expect("the search ends")
            .saturating_duration_since(asked)
    })
}
