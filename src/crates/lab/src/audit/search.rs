//! A search for forced wins on the plain rules, which shares nothing with the engine or the coach.

use std::collections::HashMap;

use wuziqi_rules::{Board, Direction, Point, Rule, Side};

/// The search reached its limit.
#[derive(Debug, PartialEq)]
pub(super) struct TooDeep;

const MOST_STONES_PLACED: u32 = 1_500_000;

/// Wins of one side by fours, and by any move that threatens a win by fours.
pub(super) struct Search {
    board: Board,
    attacker: Side,
    /// Every five points in a row, and how many stones each side has on them.
    rooms: Vec<([Point; 5], [u8; 2])>,
    rooms_through: HashMap<Point, Vec<usize>>,
    /// For each position with the attacker to move, the most moves that were not enough.
    failures: HashMap<Board, usize>,
    placed: u32,
}

impl Search {
    pub fn new(board: &Board, attacker: Side) -> Self {
        let mut search = Self {
            board: board.clone(),
            attacker,
            rooms: Vec::new(),
            rooms_through: HashMap::new(),
            failures: HashMap::new(),
            placed: 0,
        };
        for (start, way) in board
            .points()
            .flat_map(|at| Direction::ALL.map(|way| (at, way)))
        {
            let steps = (0..5).filter_map(|steps| start.step(way, steps));
            let points: Vec<_> = steps.filter(|&at| board.contains(at)).collect();
            let Ok(points) = <[Point; 5]>::try_from(points) else {
                continue;
            };
            for point in points {
                search
                    .rooms_through
                    .entry(point)
                    .or_default()
                    .push(search.rooms.len());
            }
            let count = |side| {
                points
                    .iter()
                    .filter(|&&at| board.get(at) == Some(side))
                    .count() as u8
            };
            search.rooms.push((points, Side::ALL.map(count)));
        }
        search
    }

    /// The points where `side` wins at once.
    pub fn fives(&self, side: Side) -> Vec<Point> {
        let mut points = self.next_to(side, 4);
        points.retain(|&point| self.board.winning_line(point, side).is_some());
        points
    }

    /// Where a stone might stop a five of `side`.
    fn spoilers(&self, side: Side) -> Vec<Point> {
        let fives = self.fives(side).into_iter();
        fives
            .flat_map(|five| self.board.spoilers(five, side))
            .collect()
    }

    /// Whether the attacker, who is to move, wins within `moves`.
    pub fn wins(&mut self, moves: usize) -> Result<bool, TooDeep> {
        if self.by_fours(moves).is_some() {
            return Ok(true);
        }
        if self.placed > MOST_STONES_PLACED {
            return Err(TooDeep);
        }
        let known = self.failures.get(&self.board).copied().unwrap_or(2);
        for moves in known + 1..=moves {
            // A stone that makes only a two can threaten nothing quicker than a four-three.
            for point in self.attacks(if moves > 3 { 1 } else { 2 }) {
                if self.with(point, self.attacker, |search| {
                    search.cannot_escape(moves - 1)
                })? {
                    return Ok(true);
                }
            }
            self.failures.insert(self.board.clone(), moves);
        }
        Ok(false)
    }

    /// Whether the attacker wins within `moves` although the defender is to move.
    pub fn cannot_escape(&mut self, moves: usize) -> Result<bool, TooDeep> {
        let defender = self.attacker.opponent();
        if moves == 0 || !self.fives(defender).is_empty() {
            return Ok(false);
        }
        let mut replies = self.spoilers(self.attacker);
        if replies.is_empty() {
            let Some(threat) = self.by_fours(moves) else {
                return Ok(false);
            };
            replies = self.replies_to(&threat);
        }
        for point in replies {
            if self.may_play(point, defender)
                && !self.with(point, defender, |search| search.wins(moves))?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Every point that a win by fours within `moves` uses, if there is one.
    fn by_fours(&mut self, moves: usize) -> Option<Vec<Point>> {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let fives = self.spoilers(attacker);
        if !fives.is_empty() || moves < 2 {
            return (moves > 0 && !fives.is_empty()).then_some(fives);
        }
        self.attacks(3).into_iter().find_map(|four| {
            let rest = self.with(four, attacker, |search| {
                let (fives, mut used) = (search.fives(attacker), search.spoilers(attacker));
                if fives.is_empty() || !search.fives(defender).is_empty() {
                    return None;
                }
                for block in search.board.blocks_of(&fives, attacker) {
                    if search.may_play(block, defender) {
                        used.extend(search.with(block, defender, |it| it.by_fours(moves - 1))?);
                    }
                }
                Some(used)
            });
            Some([vec![four], rest?].concat())
        })
    }

    /// The moves that may spoil a win by fours: on its points, or where they might make a four
    /// together with stones on its points. Under renju any stone may change what is a foul.
    fn replies_to(&self, threat: &[Point]) -> Vec<Point> {
        let (attacker, defender) = (self.attacker as usize, self.attacker.opponent() as usize);
        let is_renju = self.board.rules().rule() == Rule::Renju;
        let mut replies = threat.to_vec();
        for (points, stones) in &self.rooms {
            let forced = points.iter().filter(|point| threat.contains(point)).count();
            if is_renju || stones[attacker] == 0 && usize::from(stones[defender]) + forced >= 3 {
                for &point in points {
                    if self.board.is_free(point) && !replies.contains(&point) {
                        replies.push(point);
                    }
                }
            }
        }
        replies
    }

    /// The attacker's legal moves in line with `least` stones, or the block that is forced.
    fn attacks(&self, least: u8) -> Vec<Point> {
        let mut points = self.spoilers(self.attacker.opponent());
        if points.is_empty() {
            points = self.next_to(self.attacker, least);
        }
        points.retain(|&point| self.may_play(point, self.attacker));
        points
    }

    /// The free points of the rooms with `least` stones of `side` and none of the other's, those
    /// of the fullest rooms first.
    fn next_to(&self, side: Side, least: u8) -> Vec<Point> {
        let (own, other) = (side as usize, side.opponent() as usize);
        let rooms = self
            .rooms
            .iter()
            .filter(|(_, stones)| stones[own] >= least && stones[other] == 0);
        let mut rooms: Vec<_> = rooms.collect();
        rooms.sort_by_key(|(_, stones)| 5 - stones[own]);
        let mut found = Vec::new();
        for &point in rooms.iter().flat_map(|(points, _)| points) {
            if self.board.is_free(point) && !found.contains(&point) {
                found.push(point);
            }
        }
        found
    }

    fn may_play(&self, point: Point, side: Side) -> bool {
        side == Side::White || self.board.foul(point).is_none()
    }

    fn with<T>(&mut self, point: Point, side: Side, work: impl FnOnce(&mut Self) -> T) -> T {
        self.placed += 1;
        self.change(point, side, true);
        let result = work(self);
        self.change(point, side, false);
        result
    }

    fn change(&mut self, point: Point, side: Side, is_there: bool) {
        // The points all come from rooms, which are on the board.
        let _ = self.board.set(point, is_there.then_some(side));
        for &room in &self.rooms_through[&point] {
            let count = &mut self.rooms[room].1[side as usize];
            *count = if is_there { *count + 1 } else { *count - 1 };
        }
    }
}
