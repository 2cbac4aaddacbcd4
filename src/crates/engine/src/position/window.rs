//! Numbers for what a point sees along one line, and the tables that they index.
//!
//! Each half of a window holds up to four points, fewer near an edge, as base-3 digits. A new
//! stone therefore adds a constant to the key of every point that sees it.

use std::sync::OnceLock;

use wuziqi_rules::{Rule, Side};

use super::shape::{CENTRE, Classifier, Line, Places, Shape, Shapes, has_fouls};

const HALVES: usize = 121;
/// Where the halves with 0 to 4 points on the board start.
const HALF_START: [usize; 5] = [120, 117, 108, 81, 0];
/// The fifth point on each side, which only some rules need, is kept above this bit.
const FAR_SHIFT: usize = 14;
/// How many windows there are when mirror images count once.
pub const WINDOWS: usize = HALVES * (HALVES + 1) / 2;

/// What a black stone adds to the key of the point at each place of its line; white adds twice
/// as much.
pub const KEY_STEP: [u32; 11] = {
    const BEHIND: u32 = HALVES as u32;
    let far = 1 << FAR_SHIFT;
    [
        far,
        27,
        9,
        3,
        1,
        0,
        BEHIND,
        3 * BEHIND,
        9 * BEHIND,
        27 * BEHIND,
        3 * far,
    ]
};

/// The key of an empty line with this many points on each side before the edge.
pub fn empty_key(behind: usize, ahead: usize) -> u32 {
    (HALF_START[behind.min(4)] * HALVES + HALF_START[ahead.min(4)]) as u32
}

/// The points on one side, nearest first, up to the edge.
#[derive(Clone, Copy)]
pub struct Half {
    points: [Option<Side>; 4],
    length: usize,
}

impl Half {
    fn from_index(index: usize) -> Self {
        let length = HALF_START
            .iter()
            .position(|&start| start <= index)
            .unwrap_or(4);
        let digits = index - HALF_START[length];
        Self {
            points: [1, 3, 9, 27].map(|unit| stone(digits / unit % 3)),
            length,
        }
    }

    fn index(self) -> usize {
        HALF_START[self.length] + digits_of(self.points())
    }

    pub fn points(&self) -> &[Option<Side>] {
        &self.points[..self.length]
    }

    pub fn colours_swapped(self) -> Self {
        Self {
            points: self.points.map(|point| point.map(Side::opponent)),
            ..self
        }
    }

    /// As Black sees it: a white stone is as good as the edge.
    pub fn up_to_white(self) -> Self {
        let length = self
            .points()
            .iter()
            .take_while(|&&point| point != Some(Side::White))
            .count();
        Self { length, ..self }
    }

    /// The points that hold `content`, as bits of a line, on the side that `sign` gives.
    fn bits(self, content: Option<Side>, sign: isize) -> u32 {
        let places = self
            .points()
            .iter()
            .zip(1..)
            .filter(|&(&point, _)| point == content);
        places
            .map(|(_, distance)| 1 << (CENTRE as isize + sign * distance))
            .sum()
    }
}

/// Points as base-3 digits, the first one lowest.
pub(super) fn digits_of(points: &[Option<Side>]) -> usize {
    let digit = |point: &Option<Side>| point.map_or(0, |side| side as usize + 1);
    points.iter().rev().fold(0, |all, p| all * 3 + digit(p))
}

pub(super) fn stone(digit: usize) -> Option<Side> {
    [None, Some(Side::Black), Some(Side::White)][digit]
}

/// The number of the window with these halves, whichever way round.
pub fn window_number([first, second]: [Half; 2]) -> u16 {
    let (first, second) = (first.index(), second.index());
    let (low, high) = (first.min(second), first.max(second));
    (high * (high + 1) / 2 + low) as u16
}

/// The halves of every window, in the order of their numbers.
pub fn all_windows() -> impl Iterator<Item = [Half; 2]> {
    (0..HALVES).flat_map(|high| (0..=high).map(move |low| [low, high].map(Half::from_index)))
}

/// The key of a window with no stones beyond it.
pub fn key_of([behind, ahead]: [Half; 2]) -> u32 {
    (behind.index() * HALVES + ahead.index()) as u32
}

/// What a key stands for.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Entry {
    pub window: u16,
    pub shapes: [Shape; 2],
}

/// Everything that is looked up under one rule.
pub struct Tables {
    pub entries: Vec<Entry>,
    /// For each key and side, the places in the line that matter after the stone.
    pub places: Vec<[Places; 2]>,
    free_threats: Box<ThreatBits>,
    /// Black's, where they differ.
    fouled_threats: Option<Box<ThreatBits>>,
}

/// The threat bits of each [`Shapes`].
pub type ThreatBits = [u8; 1 << 16];

impl Tables {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Tables>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::derive(rule))
    }

    /// For each side. Where it can be, it is one table, which takes half the cache.
    pub fn threat_bits(&self) -> [&ThreatBits; 2] {
        let white = &self.free_threats;
        [self.fouled_threats.as_ref().unwrap_or(white), white]
    }

    fn derive(rule: Rule) -> Self {
        let far_states = if sees_far(rule) { 9 } else { 1 };
        let mut entries = vec![Entry::default(); far_states << FAR_SHIFT];
        let mut places = vec![[Places::default(); 2]; entries.len()];
        let mut classifiers = Side::ALL.map(|side| Classifier::new(rule, side));
        for near in 0..HALVES * HALVES {
            let halves = [near / HALVES, near % HALVES].map(Half::from_index);
            let bits = |content| halves[0].bits(content, -1) | halves[1].bits(content, 1);
            let (window, free) = (window_number(halves), bits(None));
            let near_stones = Side::ALL.map(|side| bits(Some(side)));
            for far in 0..far_states {
                let [black, white] = Side::ALL.map(|side| {
                    let bit = |digit, place: usize| u32::from(stone(digit) == Some(side)) << place;
                    near_stones[side as usize] | bit(far / 3, 0) | bit(far % 3, 2 * CENTRE)
                });
                let key = far << FAR_SHIFT | near;
                entries[key].window = window;
                for (side, [own, other]) in [[black, white], [white, black]].into_iter().enumerate()
                {
                    (entries[key].shapes[side], places[key][side]) =
                        classifiers[side].classify(Line { own, free, other });
                }
            }
        }
        Self {
            entries,
            places,
            free_threats: derive_threats(false),
            fouled_threats: has_fouls(rule, Side::Black).then(|| derive_threats(true)),
        }
    }
}

/// Whether a stone five points away matters.
pub fn sees_far(rule: Rule) -> bool {
    !rule.counts_overlines(Side::Black) || rule.counts_blocks()
}

fn derive_threats(fouls: bool) -> Box<ThreatBits> {
    let mut threats = Box::new([0; 1 << 16]);
    let kinds = Shape::ALL.len();
    for combination in 0..kinds.pow(4) {
        let shapes = (0..4).fold(Shapes::default(), |shapes, direction| {
            shapes.with(
                direction,
                Shape::ALL[combination / kinds.pow(direction as u32) % kinds],
            )
        });
        threats[usize::from(shapes.0)] = shapes.threats(fouls);
    }
    threats
}
