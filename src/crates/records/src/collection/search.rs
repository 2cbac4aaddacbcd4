//! Finding a position in the games, in any order of moves and any of the eight orientations.
//!
//! There is no index. A game has the position if each of its first stones is one of the
//! position's, and most games fail that within a few moves.

use std::cmp::Reverse;

use wuziqi_rules::{Game, Move, Rule, RuleSet, Side, Symmetry};

use super::{
    Collection,
    store::{Entry, PackedMove},
};
use crate::{GameResult, NodeId, ReadError, Reading};

/// Where a game has a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    /// The game's index.
    pub game: usize,
    /// After how many moves.
    pub moves: usize,
    /// What turns the game into the position as it stands.
    pub symmetry: Symmetry,
}

/// How games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// All of them, with a result or without.
    pub games: usize,
    /// Black's wins, then White's.
    pub wins: [usize; 2],
    /// The draws.
    pub draws: usize,
}

/// A move that was played from a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    /// On the board as it stands. Of moves that mirror each other there, the highest and then the
    /// rightmost stands for all.
    pub next: Move,
    /// The games in which it was played.
    pub tally: Tally,
}

impl Tally {
    /// The share of the points that `side` won, a draw counting half, in the games with a result.
    pub fn percent(&self, side: Side) -> Option<u8> {
        let decided = self.wins[0] + self.wins[1] + self.draws;
        let halves = 2 * self.wins[usize::from(side == Side::White)] + self.draws;
        let rounded = (100 * halves + decided).checked_div(2 * decided)?;
        Some(rounded as u8)
    }

    pub(super) fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        match result {
            Some(GameResult::Win(side, _)) => self.wins[usize::from(side == Side::White)] += 1,
            Some(GameResult::Draw) => self.draws += 1,
            None => {}
        }
    }
}

struct Pattern {
    rules: RuleSet,
    to_move: Side,
    stones: usize,
    /// For each step, a bit for each symmetry that carries it onto a stone of its own colour.
    fits: Vec<u8>,
}

/// The steps of a game that lead to the position, and a bit for each symmetry under which they do.
struct Fit {
    steps: usize,
    symmetries: u8,
}

impl Fit {
    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let all = Symmetry::ALL.into_iter().enumerate();
        all.filter_map(|(bit, it)| (self.symmetries >> bit & 1 == 1).then_some(it))
    }
}

impl Pattern {
    fn new(position: &Game) -> Self {
        let (board, mut fits) = (position.board(), vec![0; PackedMove::COUNT]);
        for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for (point, side) in board.stones() {
                if let Some(from) = symmetry.inverse().apply(point, board.size()) {
                    fits[PackedMove::new(side, from.into()).index()] |= 1 << bit;
                }
            }
        }
        for side in Side::ALL {
            fits[PackedMove::new(side, Move::Pass).index()] = u8::MAX;
        }
        Self {
            rules: position.rules(),
            to_move: position.to_move(),
            stones: board.stones().count(),
            fits,
        }
    }

    /// Fouls or blocks make another game. Whether an overline wins is often only guessed.
    fn is_same_game(&self, rules: RuleSet) -> bool {
        let kind = |rules: RuleSet| {
            (
                rules.size(),
                rules.rule() == Rule::Renju,
                rules.rule().counts_blocks(),
            )
        };
        kind(rules) == kind(self.rules)
    }

    fn find(&self, entry: &Entry, steps: &[PackedMove]) -> Option<Fit> {
        if !self.is_same_game(entry.rules) {
            return None;
        }
        let (mut symmetries, mut stones, mut due) = (u8::MAX, 0, entry.first);
        for done in 0..=steps.len() {
            let (next, is_set_up) = (steps.get(done), done < entry.set_up.into());
            if stones == self.stones
                && !is_set_up
                && next.map_or(due, |it| it.side()) == self.to_move
            {
                let steps = done;
                return Some(Fit { steps, symmetries });
            }
            let next = next?;
            symmetries &= self.fits[next.index()];
            if symmetries == 0 {
                break;
            }
            stones += usize::from(next.played() != Move::Pass);
            if !is_set_up {
                due = next.side().opponent();
            }
        }
        None
    }
}

impl Collection {
    fn fits(&self, games: &[usize], position: &Game) -> impl Iterator<Item = (usize, &Entry, Fit)> {
        let pattern = Pattern::new(position);
        self.sound(games).filter_map(move |(index, entry)| {
            Some((index, entry, pattern.find(entry, self.steps_of(entry))?))
        })
    }

    /// Those of `games` whose main line has this position, with the same side to move. Renju and
    /// gomoku are kept apart, and so are sizes.
    pub fn sightings(&self, games: &[usize], position: &Game) -> Vec<Sighting> {
        let sighting = |(game, entry, fit): (usize, &Entry, Fit)| {
            Some(Sighting {
                game,
                moves: fit.steps - usize::from(entry.set_up),
                symmetry: fit.symmetries().next()?,
            })
        };
        self.fits(games, position).filter_map(sighting).collect()
    }

    /// The game of a sighting, turned to match, and its node with the position.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn open_at(&self, sighting: Sighting) -> Result<(Reading, NodeId), ReadError> {
        let mut opened = self.open(sighting.game)?;
        let record = &mut opened.record;
        record.transform(sighting.symmetry);
        let line = record.main_line();
        let mut moves = line.into_iter().filter(|&it| record.played(it).is_some());
        let before_next = moves.nth(sighting.moves).and_then(|it| record.parent(it));
        let node = before_next.unwrap_or(record.end());
        Ok((opened, node))
    }

    /// What was played from this position in those of `games` that have it, the commonest first.
    pub fn continuations(&self, games: &[usize], position: &Game) -> Vec<Continuation> {
        let (size, side) = (position.board().size(), position.to_move());
        let mut found = vec![None; PackedMove::COUNT];
        // Near the empty board every game fits in all eight ways, and few moves are played.
        let mut last_images = vec![(0, PackedMove::new(side, Move::Pass)); PackedMove::COUNT];
        for (_, entry, fit) in self.fits(games, position) {
            let Some(step) = self.steps_of(entry).get(fit.steps) else {
                continue;
            };
            let (symmetries, chosen) = &mut last_images[step.index()];
            if *symmetries != fit.symmetries {
                let images = fit.symmetries().filter_map(|symmetry| {
                    let image = symmetry.apply(step.played().point()?, size)?;
                    Some(PackedMove::new(side, image.into()))
                });
                *chosen = images.max_by_key(|it| it.index()).unwrap_or(*step);
                *symmetries = fit.symmetries;
            }
            let unplayed = Continuation {
                next: chosen.played(),
                tally: Tally::default(),
            };
            let continuation = found[chosen.index()].get_or_insert(unplayed);
            continuation.tally.add(entry.result);
        }
        let mut found: Vec<_> = found.into_iter().flatten().collect();
        found.sort_by_key(|it| Reverse(it.tally.games));
        found
    }

    /// How `games` ended.
    pub fn tally(&self, games: &[usize]) -> Tally {
        let mut tally = Tally::default();
        (self.sound(games)).for_each(|(_, entry)| tally.add(entry.result));
        tally
    }
}
