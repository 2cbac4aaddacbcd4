//! The positions of one game that would make fair puzzles.

use std::sync::atomic::AtomicBool;

use wuziqi_coach::{Goal, Puzzle, Reason, explain};
use wuziqi_engine::{Engine, Limits, Line, Score};
use wuziqi_rules::Game;

const MOST_STONES: usize = 60;
/// Wins are found near the end of a game.
const LAST_POSITIONS: usize = 24;
const GLANCE_NODES: u64 = 4_000;
/// A puzzle with this many winning moves is no puzzle.
const TOO_MANY_SOLUTIONS: usize = 4;
/// In a long puzzle no move may look this good without a proof, or the judge could not
/// call it right or wrong.
const NEARLY_WINNING: f64 = 0.9;
/// A defence must leave at least this chance.
const WORTH_DEFENDING: f64 = 0.3;

pub(super) fn in_game(engine: &mut Engine, mut game: Game) -> Vec<Puzzle> {
    let mut found = Vec::new();
    for _ in 0..LAST_POSITIONS {
        if game.undo().is_some() && (5..=MOST_STONES).contains(&game.moves().len()) {
            found.extend(in_position(engine, &game));
        }
    }
    found
}

fn in_position(engine: &mut Engine, game: &Game) -> Option<Puzzle> {
    let limits = Limits {
        lines: TOO_MANY_SOLUTIONS,
        ..Limits::nodes(GLANCE_NODES)
    };
    let lines = engine
        .search(game, &limits, &AtomicBool::new(false), &mut |_| {})
        .lines;
    let is_win = |line: &Line| matches!(line.score, Score::Win(_));
    let is_clear = |line: &Line| is_win(line) || line.score.win_chance() < NEARLY_WINNING;
    let is_promising = match (lines.first()?.score, lines.get(1)?.score) {
        (Score::Win(..=3), _) => true,
        (Score::Win(..=7), _) => !lines.iter().all(is_win),
        (Score::Win(_), _) => lines.iter().all(is_clear) && !lines.iter().all(is_win),
        (best, second) => {
            best.win_chance() >= WORTH_DEFENDING && second.win_chance() < 1.0 - NEARLY_WINNING
        }
    };
    let puzzle = is_promising.then(|| Puzzle::find(engine, game))??;
    let is_forced = matches!(explain(game, puzzle.solution), Reason::BlocksLine(_));
    (!is_forced || puzzle.goal == Goal::Defend(1)).then_some(puzzle)
}
