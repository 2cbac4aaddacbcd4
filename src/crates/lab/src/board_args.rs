use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuziqi_rules::{Rule, RuleSet, UnsupportedSize};

/// The board and the rule of a command's games.
#[derive(clap::Args)]
pub(crate) struct BoardArgs {
    /// The rule [default: freestyle]
    #[arg(long, value_parser = gomoku_rules())]
    rule: Option<Rule>,
    /// The board size [default: 15 for renju, else 19]
    #[arg(long)]
    size: Option<u8>,
}

fn gomoku_rules() -> impl TypedValueParser<Value = Rule> {
    PossibleValuesParser::new(Rule::GOMOKU.iter().map(|rule| rule.name()))
        .try_map(|name| Rule::from_name(&name).ok_or("no such rule"))
}

impl BoardArgs {
    pub fn rules(&self) -> Result<RuleSet, UnsupportedSize> {
        self.rules_or(None)
    }

    /// The rules, with what is not given taken from `usual`.
    pub fn rules_or(&self, usual: Option<RuleSet>) -> Result<RuleSet, UnsupportedSize> {
        let rule = (self.rule.or(usual.map(RuleSet::rule))).unwrap_or(Rule::Freestyle);
        let size = self.size.or(usual.map(RuleSet::size));
        RuleSet::new(rule, size.unwrap_or(rule.default_size()))
    }
}
