//! Plays a proof against every reply, written or not.

use std::collections::HashMap;

use super::{
    Flaw, Gap, ProofTree, Variation,
    fours::{FourSearch, MOST_REMEMBERED},
    stones::{Key, Stones},
};
use crate::{Game, IllegalMove, Move, Point, Rule, Side};

impl ProofTree {
    /// Checks that the tree wins from `game` against every defence, and that each of its own
    /// lines is sound.
    ///
    /// # Errors
    ///
    /// The first flaw that is found.
    pub fn check(&self, game: &Game) -> Result<(), Flaw> {
        let mut checker = Checker {
            attacker: self.winner,
            stones: Stones::new(game.board()),
            fours: FourSearch::new(self.winner),
            known: HashMap::new(),
        };
        let mut played = game.clone();
        (checker.walk(&mut played, &self.variations)).map_err(|gap| Flaw {
            line: played.moves()[game.moves().len()..].to_vec(),
            gap,
        })
    }
}

struct Checker {
    attacker: Side,
    stones: Stones,
    fours: FourSearch,
    /// What [`Self::unanswered`] said of a position, and of the replies at this address.
    known: HashMap<(Key, *const Variation), Option<Move>>,
}

fn after(reply: Move, replies: &[Variation]) -> Option<&[Variation]> {
    Some(&replies.iter().find(|it| it.played == reply)?.next)
}

impl Checker {
    /// Goes through the written moves. After an error, `game` is where it was found.
    fn walk(&mut self, game: &mut Game, variations: &[Variation]) -> Result<(), Gap> {
        let side = game.to_move();
        let attacks = side == self.attacker;
        if attacks && variations.len() > 1 {
            return Err(Gap::SeveralAttacks);
        }
        for Variation { played, next } in variations {
            let outcome = match played {
                Move::Pass if attacks => Err(IllegalMove::PassNotAllowed),
                Move::Pass => game.replay(Move::Pass),
                Move::Place(point) => game.play(*point),
            };
            outcome.map_err(Gap::Illegal)?;
            (played.point().into_iter()).for_each(|point| self.stones.put(point, side));
            self.walk(game, next)?;
            (played.point().into_iter()).for_each(|point| self.stones.take(point, side));
            game.undo();
        }
        let is_won = match game.outcome() {
            Some(outcome) => outcome.winner() == Some(self.attacker),
            None if attacks => !variations.is_empty() || self.wins_by_fours(),
            // A second pass in a row would draw.
            None if self.may_pass() && game.moves().last() == Some(&Move::Pass) => {
                return Err(Gap::Unanswered(Move::Pass));
            }
            None => {
                return (self.unanswered(variations)).map_or(Ok(()), |it| Err(Gap::Unanswered(it)));
            }
        };
        is_won.then_some(()).ok_or(Gap::NoWin)
    }

    fn may_pass(&self) -> bool {
        self.stones.board().rules().rule() == Rule::Renju
    }

    fn wins_by_fours(&mut self) -> bool {
        self.fours.find(&mut self.stones).is_some()
    }

    /// A move of the defender that `replies` do not beat. The position may have more stones than
    /// the one that they were written for.
    fn unanswered(&mut self, replies: &[Variation]) -> Option<Move> {
        let key = (self.stones.key(), replies.as_ptr());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let found = self.find_unanswered(replies);
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, found);
        found
    }

    fn find_unanswered(&mut self, replies: &[Variation]) -> Option<Move> {
        if let Some(&five) = self.stones.fives(self.attacker.opponent()).first() {
            return Some(five.into());
        }
        let threat = self.fours.find(&mut self.stones);
        let must_answer_pass = threat.is_none() && self.may_pass();
        if self.stones.board().is_full() || must_answer_pass && !self.wins_as(Move::Pass, replies) {
            return Some(Move::Pass);
        }
        let everywhere = || self.stones.board().points().collect();
        let mut points: Vec<_> = (threat.and_then(|it| it.spoilers)).unwrap_or_else(everywhere);
        points.sort_unstable();
        points.dedup();
        let unanswered = points.into_iter().find(|&it| !self.beats(it, replies));
        unanswered.map(Move::Place)
    }

    fn beats(&mut self, reply: Point, replies: &[Variation]) -> bool {
        let defender = self.attacker.opponent();
        if !self.stones.allows(reply, defender) {
            return true;
        }
        self.stones.put(reply, defender);
        let wins = self.wins_as(reply.into(), replies)
            || self.wins_as(Move::Pass, replies)
            || self.wins_by_fours()
            || (self.stones.blocks(defender).into_iter()).any(|block| self.wins_by(block, replies));
        self.stones.take(reply, defender);
        wins
    }

    /// Whether the attacker, who is to move, wins as if the reply had been `written`.
    fn wins_as(&mut self, written: Move, replies: &[Variation]) -> bool {
        match after(written, replies) {
            None => false,
            Some([]) => self.wins_by_fours(),
            Some([attack, ..]) => {
                (attack.played.point()).is_some_and(|point| self.wins_by(point, &attack.next))
            }
        }
    }

    fn wins_by(&mut self, point: Point, replies: &[Variation]) -> bool {
        if !self.stones.allows(point, self.attacker) {
            return false;
        }
        let is_five = (self.stones.board().winning_line(point, self.attacker)).is_some();
        self.stones.put(point, self.attacker);
        let wins = is_five || self.unanswered(replies).is_none();
        self.stones.take(point, self.attacker);
        wins
    }
}
