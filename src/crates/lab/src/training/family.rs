//! The boards on which each family of rules is trained, and its name on the command line.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuziqi_engine::lab::Family;
use wuziqi_rules::{Rule, RuleSet};

#[derive(Clone, Copy, clap::Args)]
pub(crate) struct FamilyArgs {
    /// The rules that the weights are for; gomoku is freestyle and standard
    #[arg(long, default_value = "gomoku", value_parser = families())]
    pub family: Family,
}

fn families() -> impl TypedValueParser<Value = Family> {
    PossibleValuesParser::new(["gomoku", "renju", "caro"])
        .map(|name| Rule::from_name(&name).map_or(Family::Gomoku, Family::of))
}

/// The boards that a family's games take in turn.
fn boards(family: Family) -> &'static [(Rule, u8)] {
    match family {
        Family::Gomoku => &[
            (Rule::Freestyle, 19),
            (Rule::Freestyle, 15),
            (Rule::Freestyle, 19),
            (Rule::Standard, 15),
            (Rule::Freestyle, 19),
        ],
        Family::Renju => &[(Rule::Renju, 15)],
        Family::Caro => &[
            (Rule::Caro, 19),
            (Rule::CaroExact, 15),
            (Rule::Caro, 15),
            (Rule::CaroExact, 19),
        ],
    }
}

/// The board for a game's number or seed.
pub fn board(family: Family, number: u64) -> Result<RuleSet> {
    let boards = boards(family);
    let (rule, size) = boards[number as usize % boards.len()];
    Ok(RuleSet::new(rule, size)?)
}

/// How many games of a lower number are on the same board as this one.
pub fn earlier_on_board(family: Family, number: u64) -> usize {
    let (boards, number) = (boards(family), number as usize);
    let (rounds, turn) = (number / boards.len(), number % boards.len());
    let count = |among: &[_]| among.iter().filter(|&&it| it == boards[turn]).count();
    rounds * count(boards) + count(&boards[..turn])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_on_one_board_are_counted_without_a_gap() {
        let is_large = |&number: &u64| board(Family::Gomoku, number).unwrap() == RuleSet::GOMOKU;
        let large = (0..20).filter(is_large);
        let counted = large.map(|number| earlier_on_board(Family::Gomoku, number));
        assert_eq!(Vec::from_iter(counted), Vec::from_iter(0..12));
    }
}
