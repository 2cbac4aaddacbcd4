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

/// The board for a game's number or seed.
pub fn board(family: Family, number: u64) -> Result<RuleSet> {
    let boards: &[(Rule, u8)] = match family {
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
    };
    let (rule, size) = boards[number as usize % boards.len()];
    Ok(RuleSet::new(rule, size)?)
}
