//! The store, through its public items.

mod memory;
mod opening;
mod rapfi;
mod trouble;

use tempfile::TempDir;
use wuziqi_engine::{Engine, Limits, Options, Report, Score, ScoredLine};
use wuziqi_positions::{Analysis, Finding, Store};
use wuziqi_rules::{Game, Move, Point, RuleSet};

fn new_store() -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Store::at(folder.path().join("positions.sqlite")), folder)
}

fn moves(points: &str) -> Vec<Move> {
    let play = |word: &str| word.parse::<Point>().map_or(Move::Pass, Move::Place);
    points.split_whitespace().map(play).collect()
}

fn played(rules: RuleSet, points: &str) -> Game {
    let mut game = Game::new(rules);
    for next in moves(points) {
        game.play(next).unwrap();
    }
    game
}

fn gomoku(points: &str) -> Game {
    played(RuleSet::GOMOKU, points)
}

fn line(score: Score, points: &str) -> ScoredLine {
    let moves = moves(points);
    ScoredLine { score, moves }
}

/// A search that never ran, with an estimate for each line.
fn report(depth: u32, lines: &[(i32, &str)]) -> Report {
    let scored = |&(value, points)| line(Score::Estimate(value), points);
    Report {
        lines: lines.iter().map(scored).collect(),
        depth,
        ..Report::default()
    }
}

fn analyse(store: &Store, game: &Game, lines: usize, nodes: u64) -> Analysis {
    let limits = Limits {
        lines,
        ..Limits::nodes(nodes)
    };
    let mut engine = Engine::new(Options::default()).scratch(nodes);
    store.analyse(&mut engine, game, &limits, &false.into(), &mut |_| {})
}

fn candidates(store: &Store, game: &Game) -> Vec<Finding> {
    store.known(game).unwrap().candidates().cloned().collect()
}

/// Each candidate's move, score and depth.
fn ranking(store: &Store, game: &Game) -> String {
    let row = |it: &Finding| match it.score {
        Score::Estimate(value) => format!("{} {value}@{}", it.line[0], it.depth),
        proved => format!("{} {proved:?}", it.line[0]),
    };
    Vec::from_iter(candidates(store, game).iter().map(row)).join(", ")
}

fn score(store: &Store, game: &Game) -> Option<Score> {
    Some(store.known(game).unwrap().facts.ours?.score)
}

fn sql(store: &Store, statements: &str) {
    let connection = rusqlite::Connection::open(store.file()).unwrap();
    connection.execute_batch(statements).unwrap();
}
