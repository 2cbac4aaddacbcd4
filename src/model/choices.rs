//! The answers of the set-up screen.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wuziqi_engine::WrittenLevel;
use wuziqi_rules::{OpeningRule, Rule, RuleSet};

use super::{ClockSetting, Level, any_case};

/// The gomoku level of anyone who chose none in release 78056c3, which did not write it down.
pub(super) const FIRST_RELEASE_LEVEL: Level = Level::numbered(3).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum GameKind {
    /// Five in a row
    Gomoku,
    /// Three in a row
    #[value(name = "tictactoe", alias = "tic-tac-toe")]
    TicTacToe,
}

impl GameKind {
    pub fn of(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::TicTacToe
        } else {
            Self::Gomoku
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opponent {
    #[default]
    Computer,
    Human,
    /// A friend who is somewhere else.
    Online,
    Engine,
    /// Two programs play, and the person looks on.
    Watch,
}

/// When the person, or the first of two programs, moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Order {
    #[default]
    First,
    Second,
    Random,
}

/// One of the two programs in a watched game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", try_from = "WrittenLevel")]
pub(crate) enum Contender {
    Engine,
    SecondEngine,
    #[serde(untagged)]
    Computer(Level),
}

impl TryFrom<WrittenLevel> for Contender {
    type Error = String;

    fn try_from(written: WrittenLevel) -> Result<Self, String> {
        match written {
            WrittenLevel::Word(word) if word.eq_ignore_ascii_case("engine") => Ok(Self::Engine),
            WrittenLevel::Word(word) if word.eq_ignore_ascii_case("second_engine") => {
                Ok(Self::SecondEngine)
            }
            level => level.try_into().map(Self::Computer),
        }
    }
}

/// The set-up screen's answers for one game. What is left out takes the game's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Choices {
    #[serde(deserialize_with = "any_case::word")]
    pub opponent: Opponent,
    pub level: Option<Level>,
    #[serde(deserialize_with = "any_case::word")]
    pub side: Order,
    pub watch: Option<[Contender; 2]>,
    #[serde(serialize_with = "write_rule", deserialize_with = "read_rule")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<Rule>,
    #[serde(deserialize_with = "read_size")]
    pub size: Option<u8>,
    /// Stands for that opening rule if `opening` names none, as it does in every release.
    pub swap2: bool,
    #[serde(serialize_with = "write_opening", deserialize_with = "read_opening")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening: Option<OpeningRule>,
    pub clock: Option<ClockSetting>,
    /// Whether a game against a gomoku level is a teaching game.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub teaching: bool,
}

fn write_rule<S: Serializer>(rule: &Option<Rule>, out: S) -> Result<S::Ok, S::Error> {
    rule.map(Rule::name).serialize(out)
}

fn read_rule<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Rule>, D::Error> {
    let rule = Rule::from_name(&String::deserialize(input)?.to_lowercase())
        .filter(|rule| Rule::GOMOKU.contains(rule));
    rule.map(Some).ok_or_else(|| {
        let names: Vec<_> = Rule::GOMOKU.iter().map(|it| it.name()).collect();
        Error::custom(format!("the rule is one of {}", names.join(", ")))
    })
}

fn write_opening<S: Serializer>(rule: &Option<OpeningRule>, out: S) -> Result<S::Ok, S::Error> {
    rule.map(OpeningRule::name).serialize(out)
}

fn read_opening<'de, D: Deserializer<'de>>(input: D) -> Result<Option<OpeningRule>, D::Error> {
    let rule = OpeningRule::from_name(&String::deserialize(input)?.to_lowercase());
    rule.map(Some).ok_or_else(|| {
        let names: Vec<_> = OpeningRule::ALL.iter().map(|it| it.name()).collect();
        Error::custom(format!("the opening is one of {}", names.join(", ")))
    })
}

fn read_size<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u8>, D::Error> {
    let rules = RuleSet::new(Rule::Freestyle, u8::deserialize(input)?).map_err(Error::custom)?;
    Ok(Some(rules.size()))
}

impl Choices {
    /// An opening rule brings its usual rule and size, unless others are chosen that suit it.
    pub fn rules(&self, kind: GameKind) -> RuleSet {
        if kind == GameKind::TicTacToe {
            return RuleSet::TIC_TAC_TOE;
        }
        let opening = self.opening(Rule::Freestyle);
        let usual = opening.usual_rules();
        let rule = (self.rule.or(usual.map(RuleSet::rule))).unwrap_or(Rule::Freestyle);
        let sizes = [self.size, usual.map(RuleSet::size)].into_iter().flatten();
        let mut boards = sizes.filter_map(|size| RuleSet::new(rule, size).ok());
        (boards.find(|&rules| opening.suits(rules))).unwrap_or(RuleSet::usual(rule))
    }

    pub fn level(&self, rule: Rule) -> Level {
        self.level
            .filter(|level| level.suits(rule))
            .unwrap_or(Level::usual(rule))
    }

    pub fn contenders(&self, rule: Rule) -> [Contender; 2] {
        let level = match rule {
            Rule::TicTacToe => Level::usual(rule),
            _ => FIRST_RELEASE_LEVEL,
        };
        self.watch.unwrap_or([Contender::Computer(level); 2])
    }

    pub fn opening(&self, rule: Rule) -> OpeningRule {
        let chosen = self.opening.or(self.swap2.then_some(OpeningRule::Swap2));
        (chosen.filter(|_| rule != Rule::TicTacToe)).unwrap_or_default()
    }

    pub fn choose_opening(&mut self, opening: OpeningRule) {
        self.swap2 = opening == OpeningRule::Swap2;
        self.opening = (!self.swap2 && opening != OpeningRule::Free).then_some(opening);
    }
}
