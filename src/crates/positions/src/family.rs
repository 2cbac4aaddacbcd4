//! A position and the positions after its moves, in memory: how findings merge into one ranking.

use std::{cmp::Reverse, collections::BTreeMap};

use wuziqi_engine::{Report, Score};
use wuziqi_rules::{Game, Move};

use crate::{
    Bound, Facts, Finding, Known, KnownMove, Source,
    entry::{Entry, Search},
    finding::worth,
    key::{Key, Place, Stones},
    table::Table,
};

/// The ceiling of a search that had to fill its lines with lost moves.
const HOPELESS: i32 = -30_000;

#[derive(Clone)]
pub struct Family {
    pub game: Game,
    pub place: Place,
    children: Vec<(Move, Place)>,
    /// As they are stored, so that mirror twins share one.
    entries: BTreeMap<Key, Entry>,
}

impl Family {
    pub fn unknown(game: &Game) -> Self {
        let stones = Stones::in_game(game);
        Self {
            game: game.clone(),
            place: stones.place(),
            children: match game.outcome() {
                None => stones.children(game),
                Some(_) => Vec::new(),
            },
            entries: BTreeMap::new(),
        }
    }

    pub fn read(table: &Table, game: &Game) -> rusqlite::Result<Self> {
        let mut family = Self::unknown(game);
        let places = family.children.iter().map(|(_, place)| place);
        let keys = places.chain([&family.place]).map(|place| &place.key);
        family.entries = table.get_each(keys.collect())?;
        Ok(family)
    }

    /// The position's own entry, turned as the game is.
    pub fn entry(&self) -> Entry {
        self.entry_at(&self.place).unwrap_or_default()
    }

    fn entry_at(&self, place: &Place) -> Option<Entry> {
        Some(
            self.entries
                .get(&place.key)?
                .clone()
                .turned(place.turn.back()),
        )
    }

    fn change(&mut self, place: &Place, change: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry_at(place).unwrap_or_default();
        change(&mut entry);
        self.entries
            .insert(place.key.clone(), entry.turned(place.turn));
    }

    /// Takes in what a search found, without storing it.
    pub fn take_in(&mut self, found: &Found) {
        for finding in &found.moves {
            let is_first = |(play, _): &&(Move, Place)| finding.line.first() == Some(play);
            if let Some((_, place)) = self.children.iter().find(is_first).cloned() {
                self.change(&place, |it| it.take_in(&place.key, finding.after_move()));
            }
        }
        let place = self.place.clone();
        self.change(&place, |entry| found.tell(&place.key, entry));
    }

    pub fn known(&self) -> Known {
        let entry = self.entry();
        let mut moves: Vec<_> = (self.children.iter())
            .filter_map(|(play, place)| Some((self.facts(&entry, *play, place)?, *play, place)))
            .map(|(mut facts, play, place)| {
                let rank = rank(&entry, play, &mut facts);
                ((Reverse(rank), &place.key), KnownMove { play, facts })
            })
            .collect();
        moves.sort_by_key(|&(order, _)| order);
        let searched = entry.search.as_ref().map(|search| &search.best);
        Known {
            moves: moves.into_iter().map(|(_, known)| known).collect(),
            searched: searched.filter(|it| !it.is_old()).map_or(0, |it| it.depth),
            facts: Facts {
                ours: entry.ours().cloned(),
                outside: entry.outside,
                note: entry.note,
            },
        }
    }

    /// What is known of a move: by the entry after it, or by a line of `parent` that starts with it.
    fn facts(&self, parent: &Entry, play: Move, place: &Place) -> Option<Facts> {
        let child = self.entry_at(place);
        let searched = parent.search.as_ref().map(|search| &search.best);
        let mut lines = [searched, parent.proof()].into_iter().flatten();
        let line = lines.rfind(|it| it.line.first() == Some(&play));
        if (child.is_none() && line.is_none()) || self.game.check(play).is_err() {
            return None;
        }
        let child = child.unwrap_or_default();
        let stored = child.ours().map(|it| it.before(play));
        Some(Facts {
            ours: match (stored, line) {
                (Some(stored), Some(line)) if stored.is_proof() || stored.replaces(line) => {
                    Some(stored)
                }
                (stored, line) => line.cloned().or(stored),
            },
            outside: child.outside.map(|it| it.before(play)),
            note: child.note,
        })
    }
}

/// Lowers a move's finding to what is known of its `parent`, and gives its rank among the moves.
fn rank(parent: &Entry, play: Move, facts: &mut Facts) -> Option<(i64, bool, i64)> {
    let stated = facts.finding().map(|it| worth(it.score));
    let search = parent.search.as_ref();
    let mut ceiling = search
        .filter(|search| {
            let is_shallower = |it: &Finding| it.standing() < search.best.standing();
            facts.ours.as_ref().is_none_or(is_shallower)
        })
        .map(|search| search.ceiling);
    match parent.proof() {
        Some(proof) if matches!(proof.score, Score::Loss(_)) => {
            let is_worse = |it: &Finding| worth(it.score) <= worth(proof.score);
            if !facts.ours.as_ref().is_some_and(is_worse) {
                let line = vec![play];
                facts.ours = Some(Finding {
                    line,
                    ..proof.clone()
                });
                return Some((worth(proof.score), false, stated.unwrap_or(i64::MIN)));
            }
        }
        Some(proof) if proof.score == Score::Draw => ceiling = Some(ceiling.unwrap_or(0).min(0)),
        _ => {}
    }
    let stated = stated?;
    // Another's word ranks below our proved wins, and above our proved losses.
    let limit = match facts.finding()?.is_proof() {
        true => return Some((stated, true, stated)),
        false => ceiling.unwrap_or(i32::MAX),
    };
    let ranked = stated.clamp(i32::MIN.into(), limit.into());
    if let Some(ours) = facts.ours.as_mut().filter(|_| ranked < stated) {
        (ours.score, ours.bound) = (Score::Estimate(limit), Bound::Upper);
    }
    Some((ranked, ranked >= stated && facts.ours.is_some(), stated))
}

/// What one search says.
pub struct Found {
    /// A finding for each move that has a line, and for each that was kept out of the search.
    pub moves: Vec<Finding>,
    search: Option<Search>,
    pub proof: Option<Finding>,
}

impl Found {
    /// `report` is of a search among all moves but those that are already `proved`.
    pub fn new(report: &Report, proved: &[Finding]) -> Self {
        let all: Vec<_> = (report.finished_lines().iter())
            .map(|line| Finding::new(line, report.depth, Source::present()))
            .collect();
        let best = all.iter().chain(proved).max_by_key(|it| worth(it.score));
        // Where the best of all moves is proved, so is the position.
        let proof = best.filter(|it| it.is_proof() && it.score != Score::Draw);
        let proof = proof.or(best.filter(|_| all.iter().all(Finding::is_proof)));
        // Before the first iteration, an estimate is only a guess at the whole position.
        let is_sound = |it: &&Finding| it.is_proof() || report.depth > 0;
        let best_estimate = all.iter().filter(is_sound).find(|it| !it.is_proof());
        let ceiling = all.last().and_then(Finding::estimate).unwrap_or(HOPELESS);
        Self {
            proof: proof.filter(|_| !all.is_empty()).cloned(),
            search: best_estimate.cloned().map(|best| Search { best, ceiling }),
            moves: all.iter().filter(is_sound).chain(proved).cloned().collect(),
        }
    }

    /// Tells the entry of the position that was searched.
    pub fn tell(&self, key: &Key, entry: &mut Entry) {
        if let Some(search) = self.search.clone() {
            entry.take_in_search(search);
        }
        if let Some(proof) = self.proof.clone() {
            entry.take_in(key, proof);
        }
    }
}
