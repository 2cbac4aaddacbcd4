//! A match that practises one of the 26 openings.

use wuziqi_rules::{Game, Move, NamedOpening, Rule, RuleSet};

use super::{LiveMatch, Match};
use crate::model::after;

const STONES: usize = 3;

/// The position after `named`. A board without a centre stays empty.
pub(crate) fn opened_with(named: NamedOpening, rules: RuleSet) -> Game {
    let points = named.moves(rules.size()).into_iter().flatten();
    after(
        &Game::new(rules),
        &points.map(Move::Place).collect::<Vec<_>>(),
    )
}

/// The opening of `game`, where its name means something: the 26 are renju's.
pub(crate) fn named_opening(game: &Game) -> Option<NamedOpening> {
    NamedOpening::of(game).filter(|_| game.rules().rule() == Rule::Renju)
}

impl Match {
    /// How many steps were given, and are not for undo to take back.
    pub(super) fn given_steps(&self) -> usize {
        if self.is_practice { STONES } else { 0 }
    }

    /// Where a rematch begins.
    pub(super) fn given_position(&self) -> Game {
        let moves = self.game().moves();
        let given = &moves[..self.given_steps().min(moves.len())];
        after(&Game::new(self.game().rules()), given)
    }
}

impl LiveMatch {
    /// Makes this a practice of the opening that it begins with. Most of them favour one side,
    /// so choosing one is help.
    pub fn practise(&mut self) {
        (self.played.is_practice, self.played.assisted) = (true, true);
    }
}
