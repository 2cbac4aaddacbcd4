//! The moves that the user has told the engine not to make.

use std::collections::HashSet;

use wuziqi_rules::{Move, Point};

/// Blocking all points but one takes a path for each.
const MOST_PATHS: usize = 10_000;

#[derive(Default)]
pub(in crate::brain) struct Blocks {
    points: HashSet<Move>,
    /// Games from their first move, each of which blocks its last move after the others.
    paths: HashSet<Vec<Move>>,
}

impl Blocks {
    pub fn add_points(&mut self, moves: &[Move]) {
        self.points.extend(moves);
    }

    pub fn remove_points(&mut self, moves: &[Move]) {
        self.points.retain(|point| !moves.contains(point));
    }

    pub fn clear_points(&mut self) {
        self.points.clear();
    }

    pub fn add_path(&mut self, path: Vec<Move>) -> Result<(), String> {
        if self.paths.len() >= MOST_PATHS {
            return Err(format!("at most {MOST_PATHS} paths can be blocked"));
        }
        self.paths.insert(path);
        Ok(())
    }

    pub fn remove_path(&mut self, path: &[Move]) {
        self.paths.remove(path);
    }

    pub fn clear_paths(&mut self) {
        self.paths.clear();
    }

    /// The points that are blocked once `played` has been played.
    pub fn after(&self, played: &[Move]) -> Vec<Point> {
        let ends = (self.paths.iter().filter_map(|path| path.split_last()))
            .filter_map(|(last, before)| (before == played).then_some(last));
        (self.points.iter().chain(ends))
            .filter_map(|blocked| blocked.point())
            .collect()
    }
}
