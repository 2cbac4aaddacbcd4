//! Several records as one tree.

mod graft;
mod notes;
mod places;

use std::{cmp::Reverse, collections::HashMap, mem};

use thiserror::Error;
use wuziqi_rules::{RuleSet, Symmetry};

use self::{graft::Graft, places::Places};
use crate::{
    Collection, Contents, NodeId, Note, Progress, ReadError, Reading, Record, images::Images,
    limits, tree::ROOT,
};

/// What says which game a record is of. It cannot stand in the root of a tree of several.
const PARTICULARS: [&str; 13] = [
    "PB", "BR", "BT", "PW", "WR", "WT", "EV", "RO", "PC", "DT", "TM", "OT", "RE",
];

/// Which lines count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joining {
    /// Those with the same moves in the same order.
    Moves,
    /// Also those that come to the same position.
    Transpositions,
    /// Also those that come to turned or mirrored images of one position.
    Symmetries,
}

/// Why something is not in the tree.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum MergeError {
    /// It has another rule or another size.
    #[error("it is {found:?}, and the tree is {wanted:?}")]
    OtherRules {
        /// Its own.
        found: RuleSet,
        /// The tree's.
        wanted: RuleSet,
    },
    /// It is a game of a collection, and cannot be read.
    #[error(transparent)]
    Fault(ReadError),
    /// The tree would be past the [`limits`].
    #[error("the tree would be too large to read again")]
    TooLarge,
    /// Nothing was added.
    #[error("there is no game")]
    Empty,
    /// It was stopped, and the tree is half done.
    #[error("stopped")]
    Stopped,
}

/// A tree that grows. The first record stays as it is, and each other adds what the tree lacks.
///
/// ```
/// use wuziqi_records::{Joining, Merger, ReadOptions, read};
///
/// let mut merger = Merger::new(Joining::Symmetries, Default::default());
/// for game in ["h8 i9 j8", "h8 g9 f8 g8"] {
///     merger.add(&read(game.as_bytes(), &ReadOptions::default())?)?;
/// }
/// assert_eq!(merger.finish()?.move_count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Merger {
    joining: Joining,
    progress: Progress,
    growing: Option<Growing>,
}

#[derive(Debug)]
struct Growing {
    record: Record,
    places: Option<Places>,
    /// Whether no record so far has named a rule.
    is_rule_assumed: bool,
    /// The last nodes of the games that the root's particulars describe.
    described: Vec<NodeId>,
}

impl Merger {
    /// With no tree yet. `progress` can stop it.
    pub fn new(joining: Joining, progress: Progress) -> Self {
        Self {
            joining,
            progress,
            growing: None,
        }
    }

    /// The rule and the size of the tree, once it has begun.
    pub fn rules(&self) -> Option<RuleSet> {
        self.growing.as_ref().map(|it| it.record.rules)
    }

    /// Adds a record. One that names no rule takes that of the others.
    ///
    /// # Errors
    ///
    /// If it has another size or names another rule. The tree is then as it was.
    pub fn add(&mut self, reading: &Reading) -> Result<(), MergeError> {
        let source = &reading.record;
        let is_rule_assumed = (reading.notes.iter()).any(|it| matches!(it, Note::AssumedRule(_)));
        let Some(growing) = &mut self.growing else {
            self.growing = Some(Growing {
                record: source.clone(),
                places: None,
                is_rule_assumed,
                described: vec![source.end()],
            });
            return Ok(());
        };
        let (found, wanted) = (source.rules, growing.record.rules);
        if found.size() != wanted.size()
            || found != wanted && !is_rule_assumed && !growing.is_rule_assumed
        {
            return Err(MergeError::OtherRules { found, wanted });
        }
        if !is_rule_assumed && mem::take(&mut growing.is_rule_assumed) && found != wanted {
            growing.record.rules = found;
            growing.record.remove_property(ROOT, "RU");
        }
        growing.add(source, self.joining, &self.progress)
    }

    /// Adds what a file or a folder holds. Returns the index of each game of a collection that is
    /// left out, and why.
    ///
    /// # Errors
    ///
    /// As [`add`](Self::add), and for a collection if none of its games can be added.
    pub fn add_contents(
        &mut self,
        contents: &Contents,
    ) -> Result<Vec<(usize, MergeError)>, MergeError> {
        match contents {
            Contents::Game(reading) => self.add(reading).map(|()| Vec::new()),
            Contents::Games(games) => self.add_games(games),
        }
    }

    /// A tree that begins with a collection has its commonest rule and size.
    fn add_games(&mut self, games: &Collection) -> Result<Vec<(usize, MergeError)>, MergeError> {
        let mut chosen = Vec::from_iter(0..games.len());
        let usual = self.rules().or_else(|| games.usual_rules());
        chosen.sort_by_key(|&it| games.summary(it).ok().map(|it| it.rules) != usual);
        let mut left_out = Vec::new();
        for (done, &index) in chosen.iter().enumerate() {
            (self.progress.report(done, chosen.len())).or(Err(MergeError::Stopped))?;
            let opened = games.open(index).map_err(MergeError::Fault);
            match opened.and_then(|game| self.add(&game)) {
                Ok(()) => {}
                Err(error @ (MergeError::TooLarge | MergeError::Stopped)) => return Err(error),
                Err(error) => left_out.push((index, error)),
            }
        }
        left_out.sort_by_key(|it| it.0);
        match left_out.first() {
            Some((_, error)) if left_out.len() == chosen.len() => Err(error.clone()),
            _ => Ok(left_out),
        }
    }

    /// The tree.
    ///
    /// # Errors
    ///
    /// If it is too large, or nothing was added.
    pub fn finish(self) -> Result<Record, MergeError> {
        let mut record = self.growing.ok_or(MergeError::Empty)?.record;
        record.mend_main_line();
        let items = |node| 1 + record.tree.values(node).count();
        match record.tree.walk().map(items).sum::<usize>() > limits::ITEMS {
            true => Err(MergeError::TooLarge),
            false => Ok(record),
        }
    }
}

impl Growing {
    fn add(
        &mut self,
        source: &Record,
        joining: Joining,
        progress: &Progress,
    ) -> Result<(), MergeError> {
        let symmetry = self.symmetry_of_start(source, joining);
        if symmetry.is_none() && has_stones(&self.record) {
            self.begin_with_empty_board(progress)?;
        }
        if joining != Joining::Moves && self.places.is_none() {
            self.places = Some(Places::of(&self.record, joining));
        }
        let symmetry = self.symmetry_of_start(source, joining);
        let graft = Graft::new(&mut self.record, self.places.as_mut(), source);
        let end = graft.run(symmetry, progress)?;
        self.describe(source, end);
        Ok(())
    }

    /// What turns the stones that `source` begins with onto those that the tree begins with.
    fn symmetry_of_start(&self, source: &Record, joining: Joining) -> Option<Symmetry> {
        if !has_stones(source) && !has_stones(&self.record) {
            return Some(Symmetry::ALL[0]);
        }
        let [own, other] = [&self.record, source].map(|record| {
            let mut images = Images::new(record.rules);
            images.enter(record, ROOT);
            images
        });
        let first = other.symmetries_onto(own.keys[0]).next();
        first.filter(|&it| it == Symmetry::ALL[0] || joining == Joining::Symmetries)
    }

    /// Moves the set-up stones, and all that follows them, down into a variation.
    fn begin_with_empty_board(&mut self, progress: &Progress) -> Result<(), MergeError> {
        self.spread_particulars();
        let empty = Record::new(self.record.rules);
        let moved = mem::replace(&mut self.record, empty);
        self.places = None;
        Graft::new(&mut self.record, None, &moved).run(None, progress)?;
        Ok(())
    }

    /// Keeps the particulars of `source`, whose main line ends at `end` of the tree.
    fn describe(&mut self, source: &Record, end: NodeId) {
        let own = caption(source);
        if own == caption(&self.record) {
            return self.described.push(end);
        }
        self.spread_particulars();
        notes::add_comment(&mut self.record, end, &own);
    }

    /// Turns the root's particulars into a comment at the end of each game that they describe.
    fn spread_particulars(&mut self) {
        let text = caption(&self.record);
        for end in self.described.drain(..) {
            notes::add_comment(&mut self.record, end, &text);
        }
        let tree = &mut self.record.tree;
        let kept = tree.properties_without(ROOT, |name, _| PARTICULARS.contains(&name));
        tree.set_properties(ROOT, &kept);
    }
}

fn has_stones(record: &Record) -> bool {
    (record.tree.set_up(ROOT)).is_some_and(|it| !it.stones.is_empty())
}

/// A record's particulars on one line, in no language: `Ann 3d - Bo, Cup, 2026-01-05, B+R`.
fn caption(record: &Record) -> String {
    let joined = |names: &[&str], between| {
        let values = names.iter().filter_map(|it| record.property(ROOT, it));
        let values = values.map(|it| it.trim().replace('\n', " "));
        Vec::from_iter(values.filter(|it| !it.is_empty())).join(between)
    };
    let players = [&PARTICULARS[..3], &PARTICULARS[3..6]].map(|names| joined(names, " "));
    let players = match players.iter().all(String::is_empty) {
        true => String::new(),
        false => (players.map(|it| if it.is_empty() { "?".into() } else { it })).join(" - "),
    };
    let parts = [players, joined(&PARTICULARS[6..], ", ")];
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(", ")
}

impl Collection {
    /// The commonest rule and size among its games. Of equals, the one that comes first.
    pub(crate) fn usual_rules(&self) -> Option<RuleSet> {
        let mut counts = HashMap::new();
        for index in 0..self.len() {
            if let Ok(game) = self.summary(index) {
                counts.entry(game.rules).or_insert((0, Reverse(index))).0 += 1;
            }
        }
        counts.into_iter().max_by_key(|it| it.1).map(|it| it.0)
    }
}
