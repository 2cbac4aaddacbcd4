//! The moves that the study's own tree knows from the position, in any order and any mirror image.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use wuziqi_records::{Editor, KnownMove, NodeId, PositionIndex, Route};
use wuziqi_rules::Game;

use super::action::Action;
use super::next_moves::{self, NextMove};
use super::{MOST_VARIATIONS, Reply, Study};
use crate::features::{Context, JobId, Lane};
use crate::locale::{printable, variation_letter};
use crate::tr;
use crate::ui::Item;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Look, Tone};

/// A tree with more positions than this is a library, and is indexed on another thread.
const INDEXED_AT_ONCE: usize = 2000;
/// Stands for a move that is known from elsewhere in the tree.
pub(super) const ELSEWHERE: char = '~';
/// Stands for a continuation that has no letter.
const UNLETTERED: char = '*';
/// In characters.
const LONGEST_LABEL: usize = 40;

#[derive(Default)]
pub(super) struct KnownMoves {
    /// A library always lists its moves. A game does so only where its tree does not show them.
    pub is_library: bool,
    /// It may be from before an edit, which makes it lack moves but give no wrong one.
    index: PositionIndex,
    /// The revision whose index is there, or on its way from `job`.
    indexed: Option<u64>,
    job: Option<JobId>,
    /// The node that `moves` and `rows` are about.
    node: Option<NodeId>,
    moves: Vec<KnownMove>,
    rows: Vec<NextMove>,
}

impl KnownMoves {
    /// A menu that goes to where a move is known from.
    pub fn elsewhere_items(&self, look: Look, game: &Game) -> Vec<Item<Action>> {
        let moves = self.moves.iter().zip(&self.rows);
        let elsewhere = moves.filter(|(it, _)| it.route != Route::Direct);
        let rows = elsewhere.map(|(it, row)| (Action::GoTo(it.node), row));
        next_moves::items(look, game, rows)
    }

    pub fn follow(&mut self, editor: &Editor, cx: &mut Context<Study>) {
        if self.indexed.replace(editor.revision()) != Some(editor.revision()) {
            self.renew_index(editor, cx);
            self.node = None;
        }
        if self.node.replace(editor.node()) != Some(editor.node()) {
            self.moves = self.index.known_moves(editor);
            if !self.is_library && self.elsewhere().next().is_none() {
                self.moves.clear();
            }
            self.rows = (self.moves.iter().map(|it| row(it, editor))).collect();
        }
    }

    fn renew_index(&mut self, editor: &Editor, cx: &mut Context<Study>) {
        self.job.take().into_iter().for_each(|job| cx.stop(job));
        let positions = Cell::new(0);
        let is_large = || positions.replace(positions.get() + 1) > INDEXED_AT_ONCE;
        if let Some(index) = PositionIndex::new(editor.record(), is_large) {
            self.index = index;
            return;
        }
        let record = editor.record().clone();
        self.is_library = true;
        self.job = Some(cx.think(Lane::Files, move |_, stop, _| {
            Reply::Index(PositionIndex::new(&record, || stop.load(Relaxed)))
        }));
    }

    pub fn take_index(&mut self, index: Option<PositionIndex>) {
        if let Some(index) = index {
            (self.index, self.job, self.node) = (index, None, None);
        }
    }

    pub fn rows(&self) -> &[NextMove] {
        &self.rows
    }

    /// The moves that do not follow the cursor in the tree.
    pub fn elsewhere(&self) -> impl Iterator<Item = &KnownMove> {
        self.moves.iter().filter(|it| it.route != Route::Direct)
    }

    /// What stands above the list, if there is to be one.
    pub fn heading(&self, look: Look) -> Option<String> {
        let (count, elsewhere) = (self.moves.len(), self.elsewhere().count());
        let all = tr!(look.language, "known-heading", count = count);
        let others = tr!(look.language, "known-elsewhere", count = elsewhere);
        match (count, elsewhere) {
            (0, _) if self.job.is_some() => Some(look.label("known-indexing")),
            (0, _) if !self.is_library => None,
            (_, 0) => Some(all),
            _ => Some(format!("{all} · {others}")),
        }
    }

    /// What is on a point already says more, except that a label says more than a letter.
    pub fn mark(&self, scene: &mut Scene) {
        for row in &self.rows {
            let Some(point) = row.next.point() else {
                continue;
            };
            let (mark, label) = (scene.marks.get(&point), row.label.as_str());
            let is_letter = matches!(mark, Some(Mark::Sign(..)));
            let mark = match row.route {
                _ if mark.is_some() && !is_letter => continue,
                _ if label.is_empty() => Mark::Sign(row.sign, row.tone()),
                Route::Direct => Mark::Label(label.to_owned(), Tone::Accent),
                _ => Mark::Label(format!("{label}{ELSEWHERE}"), row.tone()),
            };
            scene.marks.insert(point, mark);
        }
    }
}

fn row(known: &KnownMove, editor: &Editor) -> NextMove {
    let mut lettered = (editor.record().children(editor.node()).iter()).take(MOST_VARIATIONS);
    let sign = match lettered.position(|&it| it == known.node) {
        Some(place) => variation_letter(place),
        None if known.route == Route::Direct => UNLETTERED,
        None => ELSEWHERE,
    };
    NextMove {
        next: known.next,
        sign,
        label: shown_label(known.label.as_deref()),
        route: known.route,
        tally: None,
    }
}

pub(super) fn shown_label(label: Option<&str>) -> String {
    let start = label.unwrap_or_default().chars().take(LONGEST_LABEL);
    printable(&start.collect::<String>())
}
