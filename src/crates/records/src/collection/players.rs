//! Who played the games of a collection, and how they opened.

use std::{cmp::Reverse, collections::BTreeMap};

use wuziqi_rules::{NamedOpening, Side};

use super::{Collection, Tally, filter::Words, store::Entry};

/// Somebody who played in a collection.
#[derive(Clone, Debug, PartialEq)]
pub struct Participant {
    /// As a [`Filter`](super::Filter) with a whole name takes it.
    pub name: String,
    /// The name in its own script, or nothing.
    pub native_name: String,
    /// In how many of the games that were looked at.
    pub games: usize,
}

impl Collection {
    /// The players of `games` whose names hold `words`, the busiest first.
    pub fn players(&self, games: &[usize], words: &str) -> Vec<Participant> {
        let (mut words, mut found) = (Words::new(words, &self.texts), BTreeMap::new());
        for (_, entry) in self.sound(games) {
            let names = [0, 1].map(|it| entry.players[it].or(entry.native_names[it]));
            let sides = Side::ALL.into_iter().enumerate();
            for (index, side) in sides.take(if names[0] == names[1] { 1 } else { 2 }) {
                if !names[index].is_empty() && words.fit_player(entry, side) {
                    let known = found.entry(names[index]);
                    known.or_insert((entry.native_names[index], 0)).1 += 1;
                }
            }
        }
        let participant = |(name, (native_name, games))| Participant {
            name: self.texts.start_of(name).to_owned(),
            native_name: self.texts.start_of(native_name).to_owned(),
            games,
        };
        let mut players: Vec<_> = found.into_iter().map(participant).collect();
        players.sort_by(|a, b| (b.games, &a.name).cmp(&(a.games, &b.name)));
        players
    }

    /// `games` by their opening among the 26, the commonest first, and last those with none.
    pub fn openings(&self, games: &[usize]) -> Vec<(Option<NamedOpening>, Tally)> {
        let mut found = BTreeMap::<_, Tally>::new();
        for (_, entry) in self.sound(games) {
            let tally = found.entry(self.opening_of(entry)).or_default();
            tally.add(entry.result);
        }
        let mut openings: Vec<_> = found.into_iter().collect();
        openings.sort_by_key(|(named, tally)| (named.is_none(), Reverse(tally.games)));
        openings
    }

    fn opening_of(&self, entry: &Entry) -> Option<NamedOpening> {
        let mut moves = self.moves_of(entry).filter(|_| entry.set_up == 0);
        let mut stone = |due| moves.next().filter(|it| it.0 == due)?.1.point();
        let first = [
            stone(Side::Black)?,
            stone(Side::White)?,
            stone(Side::Black)?,
        ];
        Some(NamedOpening::recognise(first, entry.rules.size())?.0)
    }
}
