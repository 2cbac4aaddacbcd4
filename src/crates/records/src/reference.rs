//! A library or a collection that other games are held against.

use std::sync::{Arc, OnceLock};

use wuziqi_rules::{Game, Move, RuleSet};

use crate::{
    Collection, Contents, Editor, NodeId, PositionIndex, Record, Tally,
    images::{Images, turned},
};

/// Only passes make a line with more nodes than this.
const LONGEST_LINE: usize = 1000;

/// What is known, whatever the order of the moves and however the board is turned.
#[derive(Debug)]
pub struct Reference(Kind);

#[derive(Debug)]
enum Kind {
    /// It is indexed when it is first asked.
    Tree(Record, OnceLock<PositionIndex>),
    Games(Arc<Collection>),
}

/// A move that a reference knows.
#[derive(Clone, Debug, PartialEq)]
pub struct ReferenceMove {
    /// On the board as it stands.
    pub next: Move,
    /// What a tree writes on it.
    pub label: Option<String>,
    /// The games of a collection in which it was played.
    pub tally: Option<Tally>,
}

/// A position of a line, and what a reference knows from it.
#[derive(Clone, Debug)]
pub struct Landmark {
    /// The line's node.
    pub node: NodeId,
    /// The position there.
    pub game: Game,
    /// At least one.
    pub known: Vec<ReferenceMove>,
}

/// How a line goes on from the last position in which the reference knows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// The line ends there.
    LineEnds,
    /// With the move of this number, which is known, and is the last that is.
    ReferenceEnds(usize),
    /// With the move of this number, which is not known.
    Leaves(usize, Move),
}

/// A line beside a reference.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// The positions that the reference knows, in order. A line may leave it and come back.
    pub landmarks: Vec<Landmark>,
    /// What follows the last of them, if there is any.
    pub parting: Option<Parting>,
}

impl From<Record> for Reference {
    fn from(record: Record) -> Self {
        Self(Kind::Tree(record, OnceLock::new()))
    }
}

impl From<Arc<Collection>> for Reference {
    fn from(games: Arc<Collection>) -> Self {
        Self(Kind::Games(games))
    }
}

impl From<Contents> for Reference {
    fn from(contents: Contents) -> Self {
        match contents {
            Contents::Game(reading) => reading.record.into(),
            Contents::Games(games) => Arc::new(games).into(),
        }
    }
}

impl Reference {
    /// The rule and the size: of a collection, the commonest. `None` if no game can be read.
    pub fn rules(&self) -> Option<RuleSet> {
        match &self.0 {
            Kind::Tree(record, _) => Some(record.rules()),
            Kind::Games(games) => games.usual_rules(),
        }
    }

    /// Holds `line`, which runs from the root of `record`, against it. `None` if it is stopped.
    pub fn compare(
        &self,
        record: &Record,
        line: &[NodeId],
        is_stopped: impl Fn() -> bool,
    ) -> Option<Comparison> {
        let (mut editor, mut comparison) = (Editor::new(record.clone()), Comparison::default());
        for (depth, &node) in line.iter().enumerate().take(LONGEST_LINE) {
            if is_stopped() {
                return None;
            }
            if editor.go(node).is_err() {
                break;
            }
            let (game, known) = (editor.game(), self.moves_from(editor.game()));
            if known.is_empty() {
                continue;
            }
            let number = editor.move_number() + 1;
            let next = line[depth + 1..].iter().find_map(|&it| record.played(it));
            comparison.parting = Some(match next {
                None => Parting::LineEnds,
                Some((_, next)) if is_among(&known, next, game) => Parting::ReferenceEnds(number),
                Some((_, next)) => Parting::Leaves(number, next),
            });
            let game = game.clone();
            comparison.landmarks.push(Landmark { node, game, known });
        }
        Some(comparison)
    }

    /// A library names no rule, so only its size must be the position's.
    fn moves_from(&self, game: &Game) -> Vec<ReferenceMove> {
        let known = |next, label, tally| ReferenceMove { next, label, tally };
        match &self.0 {
            Kind::Tree(record, _) if record.rules().size() != game.rules().size() => Vec::new(),
            Kind::Tree(record, index) => {
                let build = || PositionIndex::new(record, || false).unwrap_or_default();
                let moves = index.get_or_init(build).moves_from(record, game, &[]);
                (moves.into_iter().map(|it| known(it.next, it.label, None))).collect()
            }
            Kind::Games(games) => {
                let moves = games.continuations(&Vec::from_iter(0..games.len()), game);
                (moves
                    .into_iter()
                    .map(|it| known(it.next, None, Some(it.tally))))
                .collect()
            }
        }
    }
}

/// Whether `next` is one of the moves, or the twin of one in a symmetrical position.
fn is_among(known: &[ReferenceMove], next: Move, game: &Game) -> bool {
    let images = Images::of(game.board());
    let symmetries = images.symmetries_onto(images.keys[0]);
    let mut twins = symmetries.map(|it| turned(next, it, game.rules().size()));
    twins.any(|twin| known.iter().any(|it| it.next == twin))
}
