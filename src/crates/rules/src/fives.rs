//! Where a stone wins, and where one of the other side prevents that.

use crate::{Board, Direction, Point, Run, Side};

/// Why a run that is as long as a line does not win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoWin {
    /// It is too long.
    Overline,
    /// The other side has blocked it at both ends.
    Blocked,
}

impl Board {
    /// Whether a stone of `side` on `point` wins or would win along `direction`.
    pub fn wins_along(&self, point: Point, side: Side, direction: Direction) -> bool {
        let (rule, length) = (self.rules().rule(), self.run_length(point, side, direction));
        length >= rule.line_length() && {
            let ends = self.ends(point, side, direction);
            let blocked_ends = ends.filter(|&end| self.get(end).is_some()).count();
            rule.wins(
                side,
                Run {
                    length,
                    blocked_ends,
                },
            )
        }
    }

    /// The line with which a stone of `side` on `point` wins or would win.
    pub fn winning_line(&self, point: Point, side: Side) -> Option<Vec<Point>> {
        let mut directions = Direction::ALL.into_iter();
        let direction = directions.find(|&it| self.wins_along(point, side, it))?;
        Some(self.run(point, side, direction))
    }

    /// Why a stone of `side` on `point` is or would be in a run that is long enough, and does not
    /// count. It may still win in another direction.
    pub fn no_win(&self, point: Point, side: Side) -> Option<NoWin> {
        let needed = self.rules().rule().line_length();
        Direction::ALL.into_iter().find_map(|direction| {
            let length = self.run_length(point, side, direction);
            (length >= needed && !self.wins_along(point, side, direction)).then_some(
                match length > needed {
                    true => NoWin::Overline,
                    false => NoWin::Blocked,
                },
            )
        })
    }

    /// The free points where `side` would win.
    pub fn winning_points(&self, side: Side) -> Vec<Point> {
        let wins = |&point: &Point| self.is_free(point) && self.winning_line(point, side).is_some();
        self.points().filter(wins).collect()
    }

    /// The points where one stone of the other side leaves `owner` none of its
    /// [winning points](Self::winning_points), be that stone a foul or not. There are two at most.
    ///
    /// ```
    /// use wuziqi_rules::{Game, Point, Rule, RuleSet, Side};
    ///
    /// let mut game = Game::new(RuleSet::usual(Rule::Caro));
    /// for point in ["e8", "d8", "f8", "a1", "g8", "a2", "h8"] {
    ///     game.play(point.parse::<Point>()?)?;
    /// }
    /// assert_eq!(game.board().blocks(Side::Black), ["i8".parse()?, "j8".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn blocks(&self, owner: Side) -> Vec<Point> {
        self.blocks_of(&self.winning_points(owner), owner)
    }

    /// The [`blocks`](Self::blocks) of just these winning points.
    pub fn blocks_of(&self, fives: &[Point], owner: Side) -> Vec<Point> {
        let tries = fives.first().map(|&five| self.spoilers(five, owner));
        let mut blocks = tries.unwrap_or_default();
        blocks.retain(|&block| fives.iter().all(|&five| self.stops(block, five, owner)));
        blocks
    }

    /// A winning point of `owner` that a stone of the other side on `point` takes or spoils.
    pub fn five_stopped_by(&self, point: Point, owner: Side) -> Option<Point> {
        let fives = match self.rules().rule().counts_blocks() {
            _ if self.winning_line(point, owner).is_some() => return Some(point),
            true => self.winning_points(owner),
            false => Vec::new(),
        };
        let is_stopped = |&five: &Point| self.stops(point, five, owner);
        fives.into_iter().find(is_stopped)
    }

    /// Where a stone of the other side helps to stop a win of `owner` on `five`: there, and at the
    /// free ends of its line if blocks count.
    pub fn spoilers(&self, five: Point, owner: Side) -> Vec<Point> {
        let counts = |&way: &Direction| {
            self.rules().rule().counts_blocks() && self.wins_along(five, owner, way)
        };
        let lines = Direction::ALL.into_iter().filter(counts);
        let ends = lines.flat_map(|way| self.ends(five, owner, way));
        let mut points = vec![five];
        points.extend(ends.filter(|&end| self.is_free(end)));
        points
    }

    fn stops(&self, block: Point, five: Point, owner: Side) -> bool {
        block == five
            || self.spoilers(five, owner).contains(&block)
                && (self.with(block, owner.opponent()).winning_line(five, owner)).is_none()
    }

    /// The places just beyond the run that a stone of `side` on `point` is or would be in.
    fn ends(&self, point: Point, side: Side, way: Direction) -> impl Iterator<Item = Point> {
        let end = move |sign| point.step(way, sign * (self.reach(point, side, way, sign) + 1));
        [-1, 1].into_iter().filter_map(end)
    }
}
