use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuziqi_rules::{Rule, RuleSet, UnsupportedSize};

/// The board and the rule of a command's games.
#[derive(clap::Args)]
pub(crate) struct BoardArgs {
    /// The rule
    #[arg(long, default_value = "freestyle", value_parser = gomoku_rules())]
    rule: Rule,
    /// The board size [default: 15 for renju, else 19]
    #[arg(long)]
    size: Option<u8>,
}

fn gomoku_rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new([Rule::Freestyle, Rule::Standard, Rule::Renju].map(Rule::name))
        .try_map(|name| Rule::from_name(&name).ok_or("no such rule"))
}

impl BoardArgs {
    pub fn rules(&self) -> Result<RuleSet, UnsupportedSize> {
        RuleSet::new(self.rule, self.size.unwrap_or(self.rule.default_size()))
    }
}
