//! What a board shows, whether it is drawn in cells or in pixels.

use std::collections::BTreeMap;

use wuziqi_records::{Mark as Symbol, NodeId, Record};
use wuziqi_rules::{Board, Game, Move, Outcome, Point, Side, Zone};

use super::framing::{Framing, View};
use super::look::Tone;

/// What the board shows.
#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub board: Board,
    /// The cursor, in the colour of the side to move.
    pub cursor: Option<(Point, Side)>,
    pub last: Option<Point>,
    /// The winning line.
    pub lit: Vec<Point>,
    /// How far the winning line has lit up, from 0 to 1.
    pub glow: f32,
    /// A stone of the board that is still arriving, and how far it has come, from 0 to 1.
    pub landing: Option<(Point, f32)>,
    pub marks: BTreeMap<Point, Mark>,
    /// Where an opening rule allows the next stone. It is shaded, unless it is everywhere.
    pub zone: Zone,
    /// What a closer look is to show. With none, the board is whole.
    pub framing: Option<Framing>,
    /// The points in view, which drawing settles.
    pub view: View,
}

impl Scene {
    /// The stones, the last move, the winning line and Black's forbidden points.
    pub fn of(game: &Game) -> Self {
        let (lit, forbidden) = match game.outcome() {
            Some(Outcome::Line { line, .. }) => (line.clone(), Vec::new()),
            Some(_) => (Vec::new(), Vec::new()),
            None => (Vec::new(), game.board().forbidden_points()),
        };
        Self {
            board: game.board().clone(),
            cursor: None,
            last: game.moves().last().and_then(|last| last.point()),
            lit,
            glow: 1.0,
            landing: None,
            zone: Zone::Anywhere,
            framing: None,
            view: View::whole(game.board().size()),
            marks: forbidden
                .into_iter()
                .map(|point| (point, Mark::Forbidden))
                .collect(),
        }
    }

    pub fn framed(self, framing: Framing) -> Self {
        Self {
            framing: Some(framing),
            ..self
        }
    }

    /// The points that a closer look must not leave out: those that something is said of.
    pub fn marked(&self) -> Vec<Point> {
        let marks = self.marks.iter().filter(|it| *it.1 != Mark::Forbidden);
        let points = marks.map(|it| it.0).chain(&self.lit);
        points.copied().collect()
    }

    /// Numbers the stones of `moves` from 1.
    pub fn number(&mut self, moves: &[Move]) {
        let points = moves
            .iter()
            .zip(1..)
            .filter_map(|(made, n)| Some((made.point()?, n)));
        self.marks
            .extend(points.map(|(point, n)| (point, Mark::Number(n))));
    }

    /// Adds the marks and the labels that a record has for the position at `node`.
    pub fn annotate(&mut self, record: &Record, node: NodeId) {
        let symbols = record.marks(node).into_iter();
        (self.marks).extend(symbols.map(|(point, symbol)| (point, Mark::Symbol(symbol))));
        let labels = record.labels(node).into_iter();
        (self.marks).extend(labels.map(|(point, text)| (point, Mark::Label(text, Tone::Accent))));
    }

    /// Marks the stones of a shape that is being talked about.
    pub fn light_shape(&mut self, stones: &[Point], tone: Tone) {
        self.marks
            .extend(stones.iter().map(|&stone| (stone, Mark::Shape(None, tone))));
    }

    /// The point to keep in view when the board scrolls.
    pub fn focus(&self) -> Point {
        let cursor = self.cursor.map(|(point, _)| point);
        cursor.or(self.last).unwrap_or(self.board.centre())
    }

    /// How brightly a point is lit, from 0 to 1. The light runs along the winning line.
    pub fn light(&self, point: Point) -> f32 {
        let place = self.lit.iter().position(|&lit| lit == point);
        place.map_or(0.0, |place| {
            (self.glow * self.lit.len() as f32 - place as f32).clamp(0.0, 1.0)
        })
    }

    /// How far the stone on a point has arrived, from 0 to 1.
    pub fn landed(&self, point: Point) -> f32 {
        let landing = self.landing.filter(|&(at, _)| at == point);
        landing.map_or(1.0, |(_, share)| share)
    }
}

/// Something written on a point.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    /// A stone's place in the game or in a line.
    Number(usize),
    Sign(char, Tone),
    /// A triangle or the like, from a record.
    Symbol(Symbol),
    /// Any text, which may come from a file: draw it through [`printable`](crate::locale::printable).
    Label(String, Tone),
    /// A stone of a shape, with its length if it is one line: a fork's four stones are no four.
    Shape(Option<u8>, Tone),
    Forbidden,
    /// What a move on a free point is worth, such as `57` or `✓12`. Its first sign will do.
    Worth {
        text: String,
        tone: Tone,
        is_best: bool,
        /// That of the search behind it, for a point with room for a second line.
        depth: Option<u32>,
    },
}

impl Mark {
    /// What stands under a move's worth.
    pub fn footnote(&self) -> Option<String> {
        match self {
            Self::Worth { depth, .. } => depth.map(|depth| format!("d{depth}")),
            _ => None,
        }
    }

    pub fn is_shape(&self) -> bool {
        matches!(self, Self::Shape(..))
    }
}

pub(crate) fn is_star(size: u8, point: Point) -> bool {
    let edge = if size >= 13 { 3 } else { 2 };
    let on_side = |at: u8| size >= 9 && (at == edge || at == size - 1 - edge);
    let in_middle = |at: u8| size % 2 == 1 && at == size / 2;
    let both = |test: &dyn Fn(u8) -> bool| test(point.column()) && test(point.row());
    both(&on_side) || both(&in_middle) || (size >= 19 && both(&|at| on_side(at) || in_middle(at)))
}
