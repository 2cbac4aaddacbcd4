//! From the set-up screen's answers and the settings to the players and terms of a match.

use rand::{Rng, RngExt};
use wuziqi_rules::Rule;

use super::{Choices, Contender, Opponent, Order, Player, Settings, Terms};

impl Choices {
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
