//! The stones as the protocol knows them: ours and theirs, not black and white.

use wuziqi_rules::{Board, Game, Move, Rule, RuleSet, Side};

use crate::wire::{decode, encode, numbers};

/// Passes take no room on the board, so they need a limit of their own.
const MOST_TURNS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Brain,
    Opponent,
}

#[derive(Clone)]
pub(super) struct Field {
    pub size: u8,
    turns: Vec<(Move, Owner)>,
}

impl Field {
    pub fn new(size: u8) -> Self {
        let turns = Vec::new();
        Self { size, turns }
    }

    /// The move written as `x,y`.
    pub fn parse(&self, text: &str) -> Result<Move, String> {
        match numbers(text).as_deref() {
            Some(&[x, y]) => self.on_board(x, y),
            _ => Err("expected a point as x,y".to_owned()),
        }
    }

    fn on_board(&self, x: i64, y: i64) -> Result<Move, String> {
        decode(x, y, self.size).ok_or_else(|| format!("{x},{y} is off the board"))
    }

    /// Adds a line of `BOARD`.
    pub fn add_listed(&mut self, text: &str) -> Result<(), String> {
        match numbers(text).as_deref() {
            Some(&[x, y, 1]) => self.add(self.on_board(x, y)?, Owner::Brain),
            Some(&[x, y, 2]) => self.add(self.on_board(x, y)?, Owner::Opponent),
            Some(&[_, _, 3]) => Err("the continuous game is not supported".to_owned()),
            _ => Err("expected a stone as x,y,1 or x,y,2".to_owned()),
        }
    }

    pub fn add(&mut self, played: Move, owner: Owner) -> Result<(), String> {
        if played != Move::Pass && self.turns.iter().any(|&(old, _)| old == played) {
            return Err(format!("{} is occupied", encode(played, self.size)));
        } else if self.turns.len() >= MOST_TURNS {
            return Err("too many moves".to_owned());
        }
        self.turns.push((played, owner));
        Ok(())
    }

    pub fn take_back(&mut self, played: Move) -> Result<(), String> {
        let index = self.turns.iter().rposition(|&(old, _)| old == played);
        self.turns
            .remove(index.ok_or_else(|| format!("{} is empty", encode(played, self.size)))?);
        Ok(())
    }

    /// Gives the last stone to the opponent, and the earlier ones to each player in turn.
    pub fn alternate(&mut self) {
        let owners = [Owner::Opponent, Owner::Brain].into_iter().cycle();
        (self.turns.iter_mut().rev().zip(owners)).for_each(|(turn, owner)| turn.1 = owner);
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.turns.iter().map(|&(played, _)| played)
    }

    /// The field of an opening in which the brain has `colour`.
    pub fn from_opening(game: &Game, colour: Side) -> Self {
        let sides = Side::ALL.into_iter().cycle();
        let owners = sides.map(|side| {
            if side == colour {
                Owner::Brain
            } else {
                Owner::Opponent
            }
        });
        Self {
            size: game.rules().size(),
            turns: game.moves().iter().copied().zip(owners).collect(),
        }
    }

    /// The position with the brain to move.
    pub fn game(&self, rule: Rule) -> Result<Game, String> {
        let own = self
            .turns
            .iter()
            .filter(|(_, owner)| *owner == Owner::Brain)
            .count();
        // Only under renju do stones come in order, and there a pass may upset the count.
        let is_black = match self.turns.first() {
            Some(&(_, first)) if rule == Rule::Renju => first == Owner::Brain,
            _ => 2 * own >= self.turns.len(),
        };
        let colour = if is_black { Side::Black } else { Side::White };
        let mut board = Board::new(RuleSet::new(rule, self.size).map_err(|e| e.to_string())?);
        for &(played, owner) in &self.turns {
            let side = if owner == Owner::Brain {
                colour
            } else {
                colour.opponent()
            };
            if let Move::Place(point) = played {
                board
                    .set(point, Some(side))
                    .map_err(|error| error.to_string())?;
            }
        }
        Ok(Game::from_board(board, colour))
    }
}
