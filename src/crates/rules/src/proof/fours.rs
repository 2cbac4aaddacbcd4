//! An exhaustive search for a win by continuous fours.

use std::{cmp::Reverse, collections::HashMap};

use super::stones::{Key, Stones};
use crate::{Point, Rule, Side};

/// Short runs are looked for first, since fewer replies can spoil them.
const LENGTHS: [u8; 4] = [1, 3, 6, u8::MAX];
/// Past this many positions a memory is emptied, which keeps it under about 150 MB.
pub(super) const MOST_REMEMBERED: usize = 900_000;

/// A win by continuous fours.
pub(super) struct Run {
    /// Where one more defending stone might spoil it: on its points, or where that stone would
    /// make a four at some time in it. `None` if a foul is in question, which any stone might
    /// decide.
    pub spoilers: Option<Vec<Point>>,
    fours: Vec<Point>,
}

pub(super) struct FourSearch {
    attacker: Side,
    /// The most fours with which a position is known not to be won.
    failures: HashMap<Key, u8>,
    last_fours: Vec<Point>,
}

impl FourSearch {
    pub fn new(attacker: Side) -> Self {
        Self {
            attacker,
            failures: HashMap::new(),
            last_fours: Vec::new(),
        }
    }

    /// A win for the attacker, if it were to move.
    pub fn find(&mut self, stones: &mut Stones) -> Option<Run> {
        // Most replies change nothing, so the last run's fours are tried alone first.
        let last = std::mem::take(&mut self.last_fours);
        let run = (self.attack(stones, u8::MAX, Some(&last)))
            .or_else(|| (LENGTHS.into_iter()).find_map(|most| self.attack(stones, most, None)));
        self.last_fours = run.as_ref().map_or(last, |run| run.fours.clone());
        run
    }

    fn attack(&mut self, stones: &mut Stones, most: u8, only: Option<&[Point]>) -> Option<Run> {
        let (us, them) = (self.attacker, self.attacker.opponent());
        if let Some(&five) = stones.fives(us).first() {
            return Some(Run::ending(&[five], us, stones));
        }
        if most == 0 || self.failures.get(&stones.key()) >= Some(&most) {
            return None;
        }
        let their_fives = stones.fives(them);
        let blocks = stones.board().blocks_of(&their_fives, them);
        let mut fours = stones.lacking(us, 2);
        fours.retain(|four| {
            (their_fives.is_empty() || blocks.contains(four))
                && only.is_none_or(|it| it.contains(four))
        });
        fours.sort_by_cached_key(|&four| Reverse(stones.loud_lines(four, us)));
        let rest = if most == u8::MAX { most } else { most - 1 };
        for four in fours {
            if !stones.allows(four, us) {
                continue;
            }
            stones.put(four, us);
            let run = self.defend(stones, rest, only);
            stones.take(four, us);
            if let Some(run) = run {
                return Some(run.after(four, us, stones));
            }
        }
        if only.is_none() {
            if self.failures.len() >= MOST_REMEMBERED {
                self.failures.clear();
            }
            self.failures.insert(stones.key(), most);
        }
        None
    }

    /// The defender is to move, and cannot make five.
    fn defend(&mut self, stones: &mut Stones, most: u8, only: Option<&[Point]>) -> Option<Run> {
        let (us, them) = (self.attacker, self.attacker.opponent());
        let fives = Some(stones.fives(us)).filter(|it| !it.is_empty())?;
        let mut run = Run::ending(&fives, us, stones);
        for block in stones.board().blocks_of(&fives, us) {
            if !stones.allows(block, them) {
                run.spoilers = None;
                continue;
            }
            stones.put(block, them);
            let rest = self.attack(stones, most, only);
            stones.take(block, them);
            run.join(rest?);
        }
        Some(run)
    }
}

impl Run {
    /// The run that `attacker` ends on one of these `fives`.
    fn ending(fives: &[Point], attacker: Side, stones: &Stones) -> Self {
        let spoilers = |&five: &Point| stones.board().spoilers(five, attacker);
        Self {
            spoilers: Some(fives.iter().flat_map(spoilers).collect()),
            fours: Vec::new(),
        }
    }

    /// Adds what follows one block.
    fn join(&mut self, rest: Self) {
        let both = self.spoilers.take().zip(rest.spoilers);
        self.spoilers = both.map(|both| <[_; 2]>::from(both).concat());
        self.fours.extend(rest.fours);
    }

    /// The run from `stones`, where `attacker` begins it with `four`.
    fn after(mut self, four: Point, attacker: Side, stones: &Stones) -> Self {
        let has_fouls = stones.board().rules().rule() == Rule::Renju && attacker == Side::Black;
        // Beside the four, two more lines might be threes that are false only for now.
        if has_fouls && stones.loud_lines(four, attacker) >= 3 {
            self.spoilers = None;
        }
        if let Some(spoilers) = &mut self.spoilers {
            spoilers.push(four);
            spoilers.extend(stones.lacking(attacker.opponent(), 2));
        }
        self.fours.push(four);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Game, RuleSet};

    fn scattered(rule: Rule, seed: u32) -> Game {
        let mut game = Game::new(RuleSet::new(rule, 9).unwrap());
        let mut state = seed;
        for _ in 0..24 + seed % 20 {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let place = (state >> 16) % 81;
            game.play(Point::new(place as u8 % 9, place as u8 / 9)).ok();
        }
        game
    }

    fn find(board: &Board, attacker: Side) -> Option<Run> {
        FourSearch::new(attacker).find(&mut Stones::new(board))
    }

    #[test]
    fn only_a_spoiler_stops_a_run() {
        let mut stopped = 0;
        let rules = Rule::GOMOKU.iter().copied().chain([Rule::Renju]);
        for (seed, rule) in (0..1800).zip(rules.cycle()) {
            let game = scattered(rule, seed);
            let (board, us) = (game.board(), game.to_move());
            let wins = |point| board.winning_line(point, us).is_some();
            let Some(spoilers) = find(board, us.opponent()).and_then(|it| it.spoilers) else {
                continue;
            };
            if game.legal_points().any(wins) {
                continue;
            }
            for point in game.legal_points() {
                if find(&board.with(point, us), us.opponent()).is_none() {
                    assert!(spoilers.contains(&point), "{point} in {game:?}");
                    stopped += 1;
                }
            }
        }
        assert!(stopped > 500, "{stopped}");
    }
}
