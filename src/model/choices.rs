//! The answers of the set-up screen, and the terms that follow from them.

use rand::{Rng, RngExt};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wuziqi_rules::{OpeningRule, Rule, RuleSet};

use super::level::Written;
use super::{GameKind, Level, Player, Settings, Terms, TimeControl, any_case};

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
#[serde(rename_all = "snake_case", try_from = "Written")]
pub(crate) enum Contender {
    Engine,
    SecondEngine,
    #[serde(untagged)]
    Computer(Level),
}

impl TryFrom<Written> for Contender {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Word(word) if word.eq_ignore_ascii_case("engine") => Ok(Self::Engine),
            Written::Word(word) if word.eq_ignore_ascii_case("second_engine") => {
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
    pub clock: Option<TimeControl>,
}

pub(crate) const GOMOKU_RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

fn write_rule<S: Serializer>(rule: &Option<Rule>, out: S) -> Result<S::Ok, S::Error> {
    rule.map(Rule::name).serialize(out)
}

fn read_rule<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Rule>, D::Error> {
    let rule = Rule::from_name(&String::deserialize(input)?.to_lowercase())
        .filter(|rule| GOMOKU_RULES.contains(rule));
    rule.map(Some)
        .ok_or_else(|| Error::custom("the rule is freestyle, standard or renju"))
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
            _ => Level::RELEASED_DEFAULT,
        };
        self.watch.unwrap_or([Contender::Computer(level); 2])
    }

    /// The program that `contender` stands for. The built-in one stands in for any that cannot play.
    pub fn program(&self, contender: Contender, rule: Rule, settings: &Settings) -> Player {
        let engine = match contender {
            Contender::Computer(level) if level.suits(rule) => return Player::Computer(level),
            Contender::Computer(_) => None,
            Contender::Engine => settings.engine.clone(),
            Contender::SecondEngine => settings.second_engine.clone(),
        };
        let engine = engine.filter(|_| rule != Rule::TicTacToe);
        engine.map_or(Player::Computer(self.level(rule)), Player::Engine)
    }

    /// The two players, before it is decided who begins.
    pub fn players(&self, rule: Rule, settings: &Settings) -> [Player; 2] {
        match self.opponent {
            Opponent::Computer => [Player::Human, Player::Computer(self.level(rule))],
            Opponent::Human => [Player::Human, Player::Human],
            Opponent::Online => [Player::Human, Player::Remote],
            Opponent::Engine => [
                Player::Human,
                self.program(Contender::Engine, rule, settings),
            ],
            Opponent::Watch => self
                .contenders(rule)
                .map(|it| self.program(it, rule, settings)),
        }
    }

    pub fn opening(&self, rule: Rule) -> OpeningRule {
        let chosen = self.opening.or(self.swap2.then_some(OpeningRule::Swap2));
        (chosen.filter(|_| rule != Rule::TicTacToe)).unwrap_or_default()
    }

    pub fn choose_opening(&mut self, opening: OpeningRule) {
        self.swap2 = opening == OpeningRule::Swap2;
        self.opening = (!self.swap2 && opening != OpeningRule::Free).then_some(opening);
    }

    /// The terms of a match at this keyboard between `players`.
    pub fn terms(
        &self,
        rule: Rule,
        players: [Player; 2],
        settings: &Settings,
        rng: &mut impl Rng,
    ) -> Terms {
        let name = |index: usize| settings.names()[index].filter(|_| players[index].is_human());
        let terms = Terms {
            names: [name(0).cloned(), name(1).cloned()],
            players,
            opening: self.opening(rule),
            clock: self.clock,
            pauses_off_screen: true,
            seed: 0,
        };
        terms.drawn(self.side, rng)
    }
}

impl Terms {
    /// With a new seed, and the first of the players seated as `order` says.
    pub(super) fn drawn(mut self, order: Order, rng: &mut impl Rng) -> Self {
        let heads;
        (self.seed, heads) = (rng.random(), rng.random());
        let swapped = order == Order::Second || (order == Order::Random && heads);
        if swapped && !self.is_watched() {
            self.players.reverse();
            self.names.reverse();
        }
        self
    }
}
