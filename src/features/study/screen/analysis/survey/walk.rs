//! The positions that a survey searches, in rounds that go ever deeper. It skips what is in the
//! store, so it is taken up again by starting again.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wuziqi_engine::{Engine, Limits, Score};
use wuziqi_positions::{Finding, Key, Known, Store, StoreError};
use wuziqi_records::{Editor, NodeId, Record};
use wuziqi_rules::{Game, Move};

use crate::model::after;

/// What each move further down a tree costs, in the units of the score by which a move falls short
/// of the best. The less it is, the further the best lines run ahead of the others.
const PLY_COST: i64 = 30;
/// The most that a candidate costs in a position of the record, so that each of them gets a search.
const OWN_SHORTFALL: i64 = 2 * PLY_COST;
/// The most candidates in a position that is not in the record.
const NARROW: usize = 3;

/// Which positions are meant.
#[derive(Clone)]
pub(super) enum Ground {
    /// Those at these nodes.
    Line(Record, Vec<NodeId>),
    /// Those below this node: by the record's moves, and by the best that are found.
    Tree(Record, NodeId),
}

/// How far a round has come.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub depth: u32,
    pub done: usize,
    pub total: usize,
}

pub(crate) enum Halt {
    Stopped,
    Failed(StoreError),
}

pub(super) struct Walk<'a> {
    pub store: &'a Store,
    pub engine: &'a mut Engine,
    pub candidates: usize,
    /// Where an earlier walk was stopped. The store cannot tell that of searches that ran out.
    pub reached: Progress,
    pub stop: &'a AtomicBool,
    /// Hears of each search before it begins.
    pub tell: &'a mut dyn FnMut(Progress),
}

impl Walk<'_> {
    /// It ends when all is proved, or after rounds that would take days.
    pub fn cover(&mut self, ground: Ground) -> Result<(), Halt> {
        match ground {
            Ground::Line(record, nodes) => {
                let mut editor = Editor::new(record);
                let game_at = |node| editor.go(node).ok().map(|()| editor.game().clone());
                let mut games: Vec<_> = nodes.into_iter().map_while(game_at).collect();
                games.retain(|game| game.outcome().is_none());
                games.dedup();
                (10..=50)
                    .step_by(2)
                    .try_for_each(|depth| self.line(&games, depth))
            }
            Ground::Tree(record, node) => {
                let mut editor = Editor::new(record);
                editor.go(node).or(Err(Halt::Stopped))?;
                (0..12).try_for_each(|round| self.tree(&editor, 14 + round, 20 << round))
            }
        }
    }

    /// From the end, so that each search starts from what the later ones have found.
    fn line(&mut self, games: &[Game], depth: u32) -> Result<(), Halt> {
        let total = games.len();
        for (done, game) in games.iter().rev().enumerate() {
            self.search(
                game,
                self.candidates,
                false,
                Progress { depth, done, total },
            )?;
        }
        Ok(())
    }

    /// Drop-out expansion: the `total` positions that are nearest to best play by both sides.
    fn tree(&mut self, editor: &Editor, depth: u32, total: usize) -> Result<(), Halt> {
        let record = editor.record();
        // By cost, and then by age, with the record's own moves before others.
        let mut waiting =
            BTreeMap::from([((0, Reverse(true), 0), (Vec::new(), Some(editor.node())))]);
        let (mut seen, mut age) = (BTreeSet::new(), 0_usize);
        while let Some(((cost, ..), (moves, node))) = waiting.pop_first() {
            let (game, done) = (after(editor.game(), &moves), seen.len());
            if done == total {
                break;
            }
            if game.outcome().is_some() || !seen.insert(Key::of(&game)) {
                continue;
            }
            // At the start the player wants every candidate's worth, even if one of them wins.
            let is_start = moves.is_empty();
            let (lines, dearest) = match node {
                Some(_) => (self.candidates, OWN_SHORTFALL),
                None => (self.candidates.min(NARROW), i64::MAX),
            };
            let known = self.search(&game, lines, is_start, Progress { depth, done, total })?;
            let is_open = is_start || !known.is_proved();
            let children = node.map_or(&[][..], |node| record.children(node)).iter();
            let own = children.filter_map(|&child| match record.played(child)? {
                (side, next) if side == game.to_move() => Some((next, 0, Some(child))),
                _ => None,
            });
            let found = open_moves(&known, lines)
                .filter(|_| is_open)
                .map(|(next, loss)| (next, loss.min(dearest), None));
            for (next, loss, node) in own.chain(found).filter(|it| game.check(it.0).is_ok()) {
                age += 1;
                let order = (cost + PLY_COST + loss, Reverse(node.is_some()), age);
                waiting.insert(order, ([&moves[..], &[next]].concat(), node));
            }
            // The rest would never have their turn, even if most of these are transpositions.
            while waiting.len() > 8 * total {
                waiting.pop_last();
            }
        }
        Ok(())
    }

    /// What is known of `game`, after a search if it has had none as deep and as wide.
    fn search(
        &mut self,
        game: &Game,
        lines: usize,
        is_start: bool,
        progress: Progress,
    ) -> Result<Known, Halt> {
        self.go_on()?;
        let (known, depth) = (
            self.store.known(game).map_err(Halt::Failed)?,
            progress.depth,
        );
        let is_deep = |it: &&Finding| it.is_proof() || (!it.is_old() && it.depth >= depth);
        let ours = known.moves.iter().filter_map(|it| it.facts.ours.as_ref());
        let is_wide = ours.filter(is_deep).count() >= lines;
        let is_done = match known.is_proved() {
            true => is_wide || !is_start,
            false => is_wide && known.searched >= depth,
        };
        if is_done || (depth, progress.done) < (self.reached.depth, self.reached.done) {
            return Ok(known);
        }
        (self.tell)(progress);
        let limits = Limits {
            depth: Some(depth),
            nodes: Some(lines as u64 * nodes_per_line(depth)),
            lines,
            ..Limits::default()
        };
        let analysis = (self.store).analyse(self.engine, game, &limits, self.stop, &mut |_| {});
        match analysis.trouble {
            Some(trouble) => Err(Halt::Failed(trouble)),
            None => self.go_on().map(|()| analysis.known),
        }
    }

    fn go_on(&self) -> Result<(), Halt> {
        match self.stop.load(Relaxed) {
            true => Err(Halt::Stopped),
            false => Ok(()),
        }
    }
}

/// Several times what `depth` usually takes. A position that is all but lost can take a hundred
/// times that, and must not hold up the others.
fn nodes_per_line(depth: u32) -> u64 {
    (50_000.0 * 1.5_f64.powi(depth as i32 - 12)) as u64
}

/// The best `count` moves that are not proved, each with how far it falls short of the best.
fn open_moves(known: &Known, count: usize) -> impl Iterator<Item = (Move, i64)> {
    let ours = (known.moves.iter()).filter_map(|it| match it.facts.ours.as_ref()?.score {
        Score::Estimate(value) => Some((it.play, i64::from(value))),
        _ => None,
    });
    let moves: Vec<_> = ours.take(count).collect();
    let best = moves.iter().map(|it| it.1).max().unwrap_or(0);
    (moves.into_iter()).map(move |(next, value)| (next, best - value))
}
