//! All that is stored about one position.

use wuziqi_engine::Score;
use wuziqi_rules::Point;

use crate::{
    Finding,
    finding::offer,
    key::{Key, Turn},
};

/// Imports add no more to a comment of this many bytes.
const LONGEST_COMMENT: usize = 1 << 16;

/// What a person has written about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note {
    /// A sign for the move that led here, such as `!` for a forced one.
    pub label: Option<char>,
    /// Any text.
    pub comment: String,
    /// Labels on points, each of one line.
    pub marks: Vec<(Point, String)>,
}

impl Note {
    /// Adds what `other` says and this does not.
    fn merge(&mut self, other: Self) {
        self.label = self.label.or(other.label);
        if other.comment.contains(&self.comment) {
            self.comment = other.comment;
        } else if self.comment.len() < LONGEST_COMMENT && !self.comment.contains(&other.comment) {
            self.comment = format!("{}\n{}", self.comment, other.comment);
        }
        for mark in other.marks {
            if self.marks.iter().all(|own| own.0 != mark.0) {
                self.marks.push(mark);
            }
        }
    }
}

/// The deepest search that has passed through a position without proving it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub best: Finding,
    /// The moves that it gave no score were worth no more than this.
    pub ceiling: i32,
}

/// Scores are for the side to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// A proof, or an estimate that has climbed from the moves and corrects the search.
    pub conclusion: Option<Finding>,
    pub search: Option<Search>,
    pub outside: Option<Finding>,
    pub note: Note,
}

impl Entry {
    pub fn ours(&self) -> Option<&Finding> {
        let searched = self.search.as_ref().map(|search| &search.best);
        self.conclusion.as_ref().or(searched)
    }

    pub fn proof(&self) -> Option<&Finding> {
        self.conclusion.as_ref().filter(|it| it.is_proof())
    }

    /// Takes in a finding about the position that has this `key`, if it is news.
    pub fn take_in(&mut self, key: &Key, finding: Finding) {
        match finding.score {
            _ if finding.source.is_outside() => _ = offer(&mut self.outside, finding),
            Score::Estimate(ceiling) => self.take_in_search(Search {
                best: finding,
                ceiling,
            }),
            Score::Loss(_) if key.is_after_pass() => {}
            _ => _ = offer(&mut self.conclusion, finding),
        }
    }

    pub fn take_in_search(&mut self, later: Search) {
        if (self.search.as_ref()).is_none_or(|earlier| later.best.replaces(&earlier.best)) {
            self.conclusion.take_if(|it| it.is_old());
            self.search = Some(later);
        }
    }

    pub fn take_in_imported(&mut self, imported: Self) {
        if let Some(finding) = imported.outside {
            offer(&mut self.outside, finding);
        }
        self.note.merge(imported.note);
    }

    #[must_use]
    pub fn turned(mut self, turn: Turn) -> Self {
        let searched = self.search.as_mut().map(|search| &mut search.best);
        let findings = [self.conclusion.as_mut(), searched, self.outside.as_mut()];
        for finding in findings.into_iter().flatten() {
            finding.line = turn.line(&finding.line);
        }
        let marks = self.note.marks.into_iter();
        self.note.marks = marks
            .filter_map(|(point, text)| Some((turn.point(point)?, text)))
            .collect();
        self
    }
}
