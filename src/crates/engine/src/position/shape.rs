//! What a stone would make in one line, derived from the rule alone.

use wuziqi_rules::{Rule, Side};

use super::cell::set_bits;

/// A line is 11 bits with the new stone in the middle. The outermost two only tell a five from
/// an overline.
pub const CENTRE: usize = 5;
/// The eight points that can share a five with the centre.
pub const INNER: u32 = 0b011_1101_1110;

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
    Four,
    /// Two fours in one line, such as `X.XXX.X`.
    SplitFours,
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

/// Classes lines for one side under one rule.
pub struct Classifier {
    rule: Rule,
    side: Side,
    known: Vec<Option<(Shape, u16)>>,
}

impl Classifier {
    pub fn new(rule: Rule, side: Side) -> Self {
        Self {
            rule,
            side,
            known: vec![None; 1 << 18],
        }
    }

    /// The shape made by a stone in the centre, and the points that would then make five.
    pub fn classify(&mut self, own: u32, free: u32) -> (Shape, u16) {
        let squeeze = |bits: u32| (bits & 0b1_1111 | bits >> (CENTRE + 1) << CENTRE) as usize;
        let slot = squeeze(own) << 8 | squeeze(free & INNER) >> 1;
        let answer = self.known[slot].unwrap_or_else(|| self.derive(own, free & INNER));
        self.known[slot] = Some(answer);
        answer
    }

    fn derive(&mut self, own: u32, free: u32) -> (Shape, u16) {
        let wins = |own| self.rule.wins(self.side, run_length(own));
        let fives = set_bits(free).filter(|bit| wins(own | 1 << bit));
        let fives = fives.fold(0u16, |all, bit| all | 1 << bit);
        let shape = match (run_length(own), fives.count_ones()) {
            _ if wins(own) => return (Shape::Five, 0),
            (6.., _) => Shape::Overline,
            (4, 2..) => Shape::OpenFour,
            (_, 2..) => Shape::SplitFours,
            (_, 1) => Shape::Four,
            _ => self.one_stone_short(own, free),
        };
        (shape, fives)
    }

    fn one_stone_short(&mut self, own: u32, free: u32) -> Shape {
        let next = set_bits(free).map(|bit| self.classify(own | 1 << bit, free ^ 1 << bit).0);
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

/// The length of the run through the centre.
fn run_length(own: u32) -> usize {
    let ahead = (own >> (CENTRE + 1)).trailing_ones();
    let behind = (own << (32 - CENTRE)).leading_ones();
    (1 + ahead + behind) as usize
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
