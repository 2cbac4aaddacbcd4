//! Choosing games by their particulars.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wuziqi_rules::{RuleSet, Side};

use super::{
    Collection,
    store::{Entry, Text, Texts},
};

/// What a game must be like. The default lets every game through, even one with a fault.
///
/// A text fits if it holds each word that is asked for, in any order, whatever the letter case and
/// the accents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Words of one player's name, in either script.
    pub player: String,
    /// Whether `player` is a whole name instead, which must fit letter for letter.
    pub is_whole_name: bool,
    /// The colour that `player` must have had.
    pub side: Option<Side>,
    /// Words of the other player's name.
    pub opponent: String,
    /// Words of the event's name.
    pub event: String,
    /// The first year and the last.
    pub years: Option<RangeInclusive<u16>>,
    /// One of [`Collection::rules`].
    pub rule: Option<RuleUse>,
}

/// A rule that games of a collection were played under.
#[derive(Clone, Debug, PartialEq)]
pub struct RuleUse {
    /// The rule and the size.
    pub rules: RuleSet,
    /// The file's own name for it, which may be empty.
    pub name: String,
    /// In how many of the games that were looked at.
    pub games: usize,
}

/// Words to look for. Each text is looked at once, however many games share it.
pub(super) struct Words<'a> {
    words: Vec<String>,
    texts: &'a Texts,
    fits: Vec<Option<bool>>,
}

impl<'a> Words<'a> {
    pub fn new(asked: &str, texts: &'a Texts) -> Self {
        let words = asked.split(|c: char| c.is_whitespace() || c == ',');
        Self {
            words: (words.filter(|it| !it.is_empty()).map(folded)).collect(),
            texts,
            fits: vec![None; texts.count()],
        }
    }

    fn fit(&mut self, text: Text) -> bool {
        self.words.is_empty()
            || *self.fits[text.index()].get_or_insert_with(|| {
                let text = folded(self.texts.start_of(text));
                self.words.iter().all(|word| text.contains(word))
            })
    }

    pub fn fit_player(&mut self, entry: &Entry, side: Side) -> bool {
        let index = usize::from(side == Side::White);
        self.fit(entry.players[index]) || self.fit(entry.native_names[index])
    }
}

/// In small letters and without accents, which few keyboards have all of.
fn folded(text: &str) -> String {
    let letters = text.nfkd().filter(|&c| !is_combining_mark(c));
    letters.flat_map(char::to_lowercase).collect()
}

impl Collection {
    /// The index of each game that fits, in the order of the file.
    pub fn select(&self, filter: &Filter) -> Vec<usize> {
        if *filter == Filter::default() {
            return (0..self.len()).collect();
        }
        let [mut player, mut opponent, mut event] =
            [&filter.player, &filter.opponent, &filter.event]
                .map(|asked| Words::new(asked, &self.texts));
        let mut is_player = |entry: &Entry, side: Side| {
            let index = usize::from(side == Side::White);
            let name = entry.players[index].or(entry.native_names[index]);
            match filter.is_whole_name {
                true => self.texts.start_of(name) == filter.player,
                false => player.fit_player(entry, side),
            }
        };
        let mut fits = |entry: &Entry| {
            let is_in =
                |years: &RangeInclusive<_>| entry.year.is_some_and(|it| years.contains(&it));
            let is_under = |rule: &RuleUse| {
                rule.rules == entry.rules && rule.name == self.texts.start_of(entry.rule_name)
            };
            filter.years.as_ref().is_none_or(is_in)
                && filter.rule.as_ref().is_none_or(is_under)
                && event.fit(entry.event)
                && Side::ALL.into_iter().any(|side| {
                    filter.side.is_none_or(|asked| asked == side)
                        && is_player(entry, side)
                        && opponent.fit_player(entry, side.opponent())
                })
        };
        let all = 0..self.len();
        all.filter(|&index| self.entries[index].as_ref().is_some_and(&mut fits))
            .collect()
    }

    /// The rules of these games, the commonest first.
    pub fn rules(&self, games: &[usize]) -> Vec<RuleUse> {
        let mut uses = BTreeMap::new();
        for (_, entry) in self.sound(games) {
            let (rules, name) = (entry.rules, entry.rule_name);
            let key = (name, rules.rule() as u8, rules.size());
            let unused = || RuleUse {
                rules,
                name: self.texts.start_of(name).to_owned(),
                games: 0,
            };
            uses.entry(key).or_insert_with(unused).games += 1;
        }
        let mut uses: Vec<_> = uses.into_values().collect();
        uses.sort_by_key(|it| Reverse(it.games));
        uses
    }

    /// The games among `games` that exist and have no fault.
    pub(super) fn sound(&self, games: &[usize]) -> impl Iterator<Item = (usize, &Entry)> {
        (games.iter()).filter_map(|&index| Some((index, self.entries.get(index)?.as_ref()?)))
    }
}
