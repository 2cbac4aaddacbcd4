//! Guesses at the work left to prove a win. They decide only the order of the VCT search.
//!
//! Most of the numbers were fitted by SPSA, for the time to prove wins that our engine composed.

use std::collections::HashMap;

use crate::{
    net::{Estimate, POLICY_PER_LOGIT, SURE},
    position::{
        Position,
        cell::{Cell, CellSet},
        shape::{Shape, threat},
    },
};

/// The fall in the estimate that doubles a cost, with the attacker to move and with the defender.
/// The whole range of estimates makes only a factor of 16 to 55, since the wins that matter here
/// are those that the network does not see.
const SCORE_PER_DOUBLING: [i32; 2] = [350, 500];
/// What each of the defender's own fours adds, since any of them can put the attack off.
const PER_DEFENDING_FOUR: f32 = 0.1;
const MOST_DEFENDING_FOURS: usize = 8;

/// An attack that has not been tried costs this many times its position's guess.
pub const UNTRIED: f32 = 1.5;
/// How far behind the best an attack is rated when its cost is doubled.
const ATTACK_GAP_PER_DOUBLING: i32 = 500;
/// The floor under forcing moves: no four, three or two counts as further behind than this.
const WIDEST_LOUD_GAP: i32 = 7 * POLICY_PER_LOGIT;
const WIDEST_QUIET_GAP: i32 = 8 * POLICY_PER_LOGIT;
/// The weight of every attack, which favours short wins.
const MOVE_WEIGHT: f32 = 1.15;
/// The weight of a move that is neither a four nor an open three, and so may be no threat; and
/// of one that was none when it was last tried.
const DOUBTFUL_WEIGHT: f32 = 2.0;
const IDLE_WEIGHT: f32 = 3.6;
/// The weight of a move that has won in another line.
const WINNER_WEIGHT: f32 = 0.8;
/// The weights of the two kinds of [`Answers`].
const ANSWER_WEIGHTS: [f32; 2] = [0.4, 0.7];
/// The weight of a move by how many of the attacker's last stones it does not build on. Threats
/// that have nothing to do with each other would otherwise be tried in every combination.
const APART_WEIGHTS: [f32; 3] = [1.0, 1.8, 2.5];

/// How far behind the best a defence is rated when its cost is halved, up to the widest gap.
const DEFENCE_GAP_PER_HALVING: i32 = 340;
const WIDEST_DEFENCE_GAP: i32 = 6 * POLICY_PER_LOGIT;
/// A four seldom does more than delay.
const DEFENDING_FOUR_WEIGHT: f32 = 0.67;
/// What the defences but the dearest count for. Their proofs have much in common with its own.
pub const OTHER_DEFENCES: f32 = 0.35;

/// What the VCT search has learnt of points in other lines. The network cannot know that.
#[derive(Default)]
pub struct Experience {
    /// Where an attack has won.
    pub winners: CellSet,
    /// Where the last attack tried was no threat.
    pub idle: CellSet,
    /// The attack that has won after another attack and a defence, or any defence.
    answers: HashMap<(Cell, Option<Cell>), Cell>,
}

impl Experience {
    pub fn note_answer(&mut self, (attack, defence): (Cell, Cell), answer: Cell) {
        for defence in [Some(defence), None] {
            self.answers.insert((attack, defence), answer);
        }
    }

    pub fn answers(&self, (attack, defence): (Cell, Cell)) -> Answers {
        Answers([Some(defence), None].map(|it| self.answers.get(&(attack, it)).copied()))
    }
}

/// What has won elsewhere after the same attack: against the same defence, and against any.
#[derive(Clone, Copy, Default)]
pub struct Answers([Option<Cell>; 2]);

impl Answers {
    /// The weight of an attack that would otherwise have `weight`. Each four that the defender
    /// throws in makes the same proof necessary again.
    pub fn weigh(self, cell: Cell, weight: f32) -> f32 {
        match self.0.map(|answer| answer == Some(cell)) {
            [true, _] => weight.min(1.0) * ANSWER_WEIGHTS[0],
            [_, true] => weight * ANSWER_WEIGHTS[1],
            _ => weight,
        }
    }
}

/// The cost of a position before any of its moves is tried.
pub fn guess(position: &Position, estimate: Estimate, attacks: bool) -> f32 {
    let (lead, defender) = match attacks {
        true => (estimate.value, position.to_move().opponent()),
        false => (-estimate.value, position.to_move()),
    };
    let fours = position.cells_making(defender, threat::FOUR).len();
    doubled(SURE - lead, SCORE_PER_DOUBLING[usize::from(!attacks)])
        * (1.0 + PER_DEFENDING_FOUR * fours.min(MOST_DEFENDING_FOURS) as f32)
}

/// The weight of an attack that the policy rates `gap` behind the best, at this `ply`.
pub fn of_attack(
    position: &Position,
    experience: &Experience,
    (cell, gap): (Cell, i32),
    ply: i32,
) -> f32 {
    let shapes = position.shapes(cell, position.to_move());
    let is_sure = shapes.fours() + shapes.count(Shape::OpenThree) > 0;
    let widest_gap = match is_sure || shapes.count(Shape::ClosedThree) > 0 {
        true => WIDEST_LOUD_GAP,
        false => WIDEST_QUIET_GAP,
    };
    let doubt = match is_sure {
        true => 1.0,
        false if experience.idle.contains(cell) => IDLE_WEIGHT,
        false => DOUBTFUL_WEIGHT,
    };
    let success = match experience.winners.contains(cell) {
        true => WINNER_WEIGHT,
        false => 1.0,
    };
    // Stones from before the VCT search are left out, so that their order does not matter.
    let last_stones = ([2, 4].into_iter().filter(|&back| back <= ply as usize))
        .filter_map(|back| position.turn(position.turns() - back).0);
    let apart = last_stones
        .take_while(|&stone| cell.direction_to(stone).is_none())
        .count();
    doubt * success * APART_WEIGHTS[apart] * doubled(gap.min(widest_gap), ATTACK_GAP_PER_DOUBLING)
}

/// What the cheapest attack's cost is multiplied by, where the inverse weights of all add up to
/// `choice`. The more there are to choose from, the longer the right one takes to find.
pub fn of_choice(choice: f32) -> f32 {
    MOVE_WEIGHT * choice.sqrt().sqrt()
}

/// The part of its position's guess that a defence costs until it is tried.
pub fn of_defence(position: &Position, cell: Cell, gap: i32) -> f32 {
    let weight = match position.makes(cell, position.to_move(), threat::FOUR) {
        true => DEFENDING_FOUR_WEIGHT,
        false => 1.0,
    };
    weight / doubled(gap.min(WIDEST_DEFENCE_GAP), DEFENCE_GAP_PER_HALVING)
}

/// About 2 to the power of `amount / step`, and the same on every machine.
fn doubled(amount: i32, step: i32) -> f32 {
    (1 << (amount / step)) as f32 * (1.0 + (amount % step) as f32 / step as f32)
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Point, RuleSet};

    use super::*;

    fn cell(name: &str) -> Cell {
        name.parse::<Point>().unwrap().into()
    }

    /// Black has two pairs far apart, and has just added to the one in row 4.
    fn position() -> Position {
        let mut position = Position::new(RuleSet::GOMOKU);
        for name in ["n15", "a19", "o15", "s19", "d4", "s1", "e4", "a1"] {
            position.play(cell(name));
        }
        position
    }

    #[test]
    fn an_attack_that_builds_on_the_last_one_comes_first() {
        let weight =
            |name, ply| of_attack(&position(), &Experience::default(), (cell(name), 0), ply);
        assert_eq!(weight("f4", 0), weight("p15", 0));
        assert_eq!(weight("f4", 4), weight("f4", 0));
        assert!(weight("f4", 2) < weight("p15", 2) && weight("p15", 2) < weight("p15", 4));
    }

    #[test]
    fn only_a_doubtful_threat_is_put_back_for_having_been_none() {
        let idle = ["f4", "d5"].into_iter().map(cell).collect();
        let taught = Experience {
            idle,
            ..Experience::default()
        };
        let weights = |name| {
            [&Experience::default(), &taught]
                .map(|experience| of_attack(&position(), experience, (cell(name), 0), 0))
        };
        let ([three, idle_three], [two, idle_two]) = (weights("f4"), weights("d5"));
        assert!(three == idle_three && three < two && two < idle_two);
    }
}
