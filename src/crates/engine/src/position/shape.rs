//! What a stone would make in one line, derived from the rule alone.

use wuziqi_rules::{Rule, Run, Side};

use super::cell::set_bits;

/// A line is 11 bits with the new stone in the middle. The outermost two only tell whether a
/// five is too long, or blocked.
pub const CENTRE: usize = 5;
/// The eight points that can share a five with the centre.
pub const INNER: u32 = 0b011_1101_1110;

pub const OUTER: u32 = 1 | 1 << (2 * CENTRE);

/// What a stone makes in one line. Each step up to `Five` needs one stone fewer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Shape {
    /// No five fits through the point.
    #[default]
    Dead,
    Overline,
    One,
    ClosedTwo,
    OpenTwo,
    ClosedThree,
    OpenThree,
    /// One stone short of five, and one stone of the other side stops it.
    Four,
    /// Two fours in one line, such as `X.XXX.X`, which no one stone stops.
    SplitFours,
    /// Four in a row that no one stone stops.
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 11] = [
        Self::Dead,
        Self::Overline,
        Self::One,
        Self::ClosedTwo,
        Self::OpenTwo,
        Self::ClosedThree,
        Self::OpenThree,
        Self::Four,
        Self::SplitFours,
        Self::OpenFour,
        Self::Five,
    ];
}

/// The places of a line that matter to the four or the five that a stone makes in its centre.
/// One at the very end of the line may be off the board.
#[derive(Clone, Copy, Default)]
pub struct Places {
    /// Where the four would then make five.
    pub fives: u16,
    /// Where one stone of the other side stops it.
    pub blocks: u16,
    /// Where one helps to: those, and where blocks count, the free ends of each five.
    pub spoilers: u16,
}

/// The points of a line, but for its centre, as one side sees them.
#[derive(Clone, Copy)]
pub struct Line {
    pub own: u32,
    /// Only of the inner points.
    pub free: u32,
    pub other: u32,
}

impl Line {
    fn with_own(self, place: usize) -> Self {
        Self {
            own: self.own | 1 << place,
            free: self.free ^ 1 << place,
            ..self
        }
    }
}

/// Classes lines for one side under one rule.
pub struct Classifier {
    rule: Rule,
    side: Side,
    known: Vec<Option<(Shape, Places)>>,
}

impl Classifier {
    pub fn new(rule: Rule, side: Side) -> Self {
        Self {
            rule,
            side,
            known: vec![None; 1 << (18 + 2 * usize::from(rule.counts_blocks()))],
        }
    }

    /// What a stone in the centre makes.
    pub fn classify(&mut self, mut line: Line) -> (Shape, Places) {
        // Of the other side's stones, only the first that a run would meet can block it.
        line.other &= ends(line.own | line.free) * u32::from(self.rule.counts_blocks());
        let squeeze = |bits: u32| (bits & 0b1_1111 | bits >> (CENTRE + 1) << CENTRE) as usize;
        let [behind, ahead] = [line.other & 0b1_1111, line.other >> CENTRE].map(|it| it.min(1));
        let slot = ((2 * behind + ahead) as usize) << 18
            | squeeze(line.own) << 8
            | squeeze(line.free) >> 1;
        let answer = self.known[slot].unwrap_or_else(|| self.derive(line));
        self.known[slot] = Some(answer);
        answer
    }

    fn derive(&mut self, line: Line) -> (Shape, Places) {
        if let Some(places) = self.five(line, CENTRE) {
            return (Shape::Five, Places { fives: 0, ..places });
        }
        let fives = set_bits(line.free).filter_map(|place| self.five(line.with_own(place), place));
        let four = fives.reduce(|all, one| Places {
            fives: all.fives | one.fives,
            blocks: all.blocks & one.blocks,
            spoilers: all.spoilers | one.spoilers,
        });
        let shape = match (run_length(line.own), four) {
            (6.., _) => Shape::Overline,
            (_, None) => self.one_stone_short(line),
            (_, Some(Places { blocks: 1.., .. })) => Shape::Four,
            (4, _) => Shape::OpenFour,
            _ => Shape::SplitFours,
        };
        (shape, four.unwrap_or_default())
    }

    /// What would have stopped the run through the centre, if it wins with the stone at `place`.
    fn five(&self, line: Line, place: usize) -> Option<Places> {
        let (length, ends) = (run_length(line.own), ends(line.own));
        let wins = |blocked_ends| {
            self.rule.wins(
                self.side,
                Run {
                    length,
                    blocked_ends,
                },
            )
        };
        let blocked = (ends & line.other).count_ones() as usize;
        let free_ends = ends & (line.free | OUTER) & !line.other;
        let if_spoilt = |blocked| (1 << place | if wins(blocked) { 0 } else { free_ends }) as u16;
        wins(blocked).then(|| Places {
            fives: 1 << place,
            blocks: if_spoilt(blocked + 1),
            spoilers: if_spoilt(2),
        })
    }

    fn one_stone_short(&mut self, line: Line) -> Shape {
        let next = set_bits(line.free).map(|place| self.classify(line.with_own(place)).0);
        match next.max().unwrap_or_default() {
            Shape::SplitFours if has_fouls(self.rule, self.side) => Shape::ClosedThree,
            Shape::SplitFours | Shape::OpenFour => Shape::OpenThree,
            Shape::Four => Shape::ClosedThree,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::ClosedThree => Shape::ClosedTwo,
            Shape::OpenTwo | Shape::ClosedTwo => Shape::One,
            _ => Shape::Dead,
        }
    }
}

pub fn has_fouls(rule: Rule, side: Side) -> bool {
    rule == Rule::Renju && side == Side::Black
}

/// How many of `points` follow the centre without a gap, behind it and ahead.
fn reach(points: u32) -> [u32; 2] {
    [
        (points << (32 - CENTRE)).leading_ones(),
        (points >> (CENTRE + 1)).trailing_ones(),
    ]
}

/// The length of the run through the centre.
fn run_length(own: u32) -> usize {
    1 + reach(own).iter().sum::<u32>() as usize
}

/// The places just beyond the run of `points` through the centre, where they are in the line.
fn ends(points: u32) -> u32 {
    let [behind, ahead] = reach(points);
    (1 << (CENTRE - 1) >> behind | 1 << (CENTRE + 1) << ahead) & (INNER | OUTER)
}

/// The shapes of one point in the four directions, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(pub u16);

impl Shapes {
    pub fn get(self, direction: usize) -> Shape {
        let code = usize::from(self.0 >> (4 * direction) & 15);
        Shape::ALL.get(code).copied().unwrap_or_default()
    }

    pub fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    pub fn count(self, shape: Shape) -> usize {
        (0..4)
            .filter(|&direction| self.get(direction) == shape)
            .count()
    }

    pub fn fours(self) -> usize {
        self.count(Shape::Four) + self.count(Shape::OpenFour) + 2 * self.count(Shape::SplitFours)
    }

    /// The [`threat`] bits that these shapes add up to.
    pub fn threats(self, fouls: bool) -> u8 {
        if self.count(Shape::Five) > 0 {
            return threat::FIVE | threat::ALIVE;
        }
        let (fours, open_threes) = (self.fours(), self.count(Shape::OpenThree));
        let threes = open_threes + self.count(Shape::ClosedThree);
        let overlines = self.count(Shape::Overline);
        let bits = [
            (
                threat::WINNING_FOUR,
                self.count(Shape::OpenFour) > 0 || (fours >= 2 && !fouls),
            ),
            (threat::FOUR, fours > 0),
            (threat::FOUR_AND_MORE, fours > 0 && threes > 0),
            (threat::DOUBLE_THREE, open_threes >= 2 && !fouls),
            (threat::THREE, threes > 0),
            (
                threat::MAYBE_FOUL,
                fouls && (fours >= 2 || open_threes >= 2 || overlines > 0),
            ),
            (threat::ALIVE, self.count(Shape::Dead) + overlines < 4),
        ];
        bits.into_iter()
            .filter(|&(_, holds)| holds)
            .map(|(bit, _)| bit)
            .sum()
    }
}

/// What a stone on a point would do, all four lines taken together.
pub mod threat {
    pub const FIVE: u8 = 1;
    /// An open four or two fours: no single stone stops it.
    pub const WINNING_FOUR: u8 = 2;
    pub const FOUR: u8 = 4;
    /// A four, and a three in another line, so that another four can follow.
    pub const FOUR_AND_MORE: u8 = 8;
    pub const DOUBLE_THREE: u8 = 16;
    /// An open or a closed three.
    pub const THREE: u8 = 32;
    /// Looks like a renju foul; whether two threes are real takes recursion.
    pub const MAYBE_FOUL: u8 = 64;
    /// A five still fits through the point.
    pub const ALIVE: u8 = 128;
}
