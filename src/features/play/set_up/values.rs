//! What Left and Right do to the value in each row.

use wuziqi_rules::{NamedOpening, OpeningRule, Rule, RuleSet};

use super::{SetUp, SetUpRow};
use crate::model::{Contender, GameKind, Level, Opponent, Order, Settings, opened_with};
use crate::ui::{Heading, TextField, turned};

const GAME_COUNTS: [u16; 10] = [1, 2, 4, 10, 20, 50, 100, 200, 400, 1000];

impl SetUp {
    fn opponents(&self) -> Vec<Opponent> {
        let mut opponents = vec![Opponent::Computer, Opponent::Human];
        opponents.extend(self.position.is_none().then_some(Opponent::Online));
        if self.expanded {
            opponents.extend((self.kind == GameKind::Gomoku).then_some(Opponent::Engine));
            opponents.push(Opponent::Watch);
        }
        opponents
    }

    pub(super) fn turn(&mut self, row: SetUpRow, way: Heading, settings: &Settings) {
        let (rules, opponents) = (self.rules(), self.opponents());
        let (rule, choices) = (rules.rule(), &mut self.choices);
        match row {
            SetUpRow::Opponent => choices.opponent = turned(&opponents, &choices.opponent, way),
            SetUpRow::Game => {
                let kind = turned(&[GameKind::Gomoku, GameKind::TicTacToe], &self.kind, way);
                *self = Self::with_friend(kind, choices.opponent, settings);
            }
            SetUpRow::Level => {
                choices.level = Some(turned(&Level::all(rule), &choices.level(rule), way))
            }
            SetUpRow::Contender(index) => {
                let mut all: Vec<_> = Level::all(rule)
                    .into_iter()
                    .map(Contender::Computer)
                    .collect();
                let engines = [Contender::Engine, Contender::SecondEngine]
                    .into_iter()
                    .zip(settings.engines());
                all.extend(
                    engines
                        .filter(|it| it.1.is_some() && rule != Rule::TicTacToe)
                        .map(|it| it.0),
                );
                let mut both = choices.contenders(rule);
                both[index] = turned(&all, &both[index], way);
                choices.watch = Some(both);
            }
            SetUpRow::Games => self.games = turned(&GAME_COUNTS, &self.games, way),
            SetUpRow::Order => {
                choices.side = turned(
                    &[Order::First, Order::Second, Order::Random],
                    &choices.side,
                    way,
                )
            }
            SetUpRow::Name(index) => self.typed = Some(TextField::of_name(settings.names()[index])),
            SetUpRow::Teaching => choices.teaching = !choices.teaching,
            SetUpRow::More => self.expanded = !self.expanded,
            SetUpRow::Rule => choices.rule = Some(turned(Rule::GOMOKU, &rule, way)),
            SetUpRow::Size => {
                let suits = |&size: &u8| {
                    RuleSet::new(rule, size).is_ok_and(|it| choices.opening(rule).suits(it))
                        && self.practised.is_none_or(|it| it.moves(size).is_some())
                };
                let sizes: Vec<_> = rule.sizes().filter(suits).collect();
                let size = turned(&sizes, &rules.size(), way);
                choices.size = None;
                choices.size = (size != choices.rules(self.kind).size()).then_some(size);
            }
            SetUpRow::Opening => self.turn_opening(way),
            SetUpRow::Clock => choices.clock = self.clock.turned(choices.clock, way),
            SetUpRow::Named(named) => {
                self.practised = Some(turned(&NamedOpening::ALL, &named, way))
            }
            SetUpRow::Practise | SetUpRow::Start => {}
        }
        if let Some(named) = self.practised {
            self.position = Some(opened_with(named, self.choices.rules(self.kind)));
        }
    }

    fn turn_opening(&mut self, way: Heading) {
        let (old, choices) = (self.choices.opening(self.rules().rule()), &mut self.choices);
        let new = turned(OpeningRule::ALL, &old, way);
        if old.usual_rules().is_none() {
            self.set_aside = (choices.rule, choices.size);
        }
        (choices.rule, choices.size) = new.usual_rules().map_or(self.set_aside, |_| (None, None));
        choices.choose_opening(new);
    }
}
