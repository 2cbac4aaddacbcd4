//! Which part of the board is shown, where that is not all of it.

use std::ops::Range;

use wuziqi_rules::{Board, Game, Point};

/// A closer look never shows fewer lines than this: a five, with room at both ends.
pub(crate) const FEWEST_LINES: u8 = 9;
/// Free lines around the action, where there is room for them.
const MARGIN: u8 = 2;
/// A stone with no other within so many lines is part of no shape.
const REACH: u8 = 3;

/// The lines in view along one edge of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stretch {
    first: u8,
    count: u8,
}

impl Stretch {
    /// From the least of `lines` to the greatest.
    fn over(lines: impl Iterator<Item = u8> + Clone) -> Option<Self> {
        let (first, last) = (lines.clone().min()?, lines.max()?);
        let count = last - first + 1;
        Some(Self { first, count })
    }

    fn end(self) -> u8 {
        self.first + self.count
    }

    /// Moves no further than it must to take in `other` and `margin`, or as much of that margin as
    /// fits. If `other` itself does not fit, it stays.
    fn reveal(&mut self, other: Self, margin: u8, size: u8) {
        let Some(spare) = self.count.checked_sub(other.count) else {
            return;
        };
        let margin = margin.min(spare / 2);
        let least = (other.end() + margin).saturating_sub(self.count);
        let most = other.first.saturating_sub(margin);
        self.first = self.first.clamp(least, most).min(size - self.count);
    }
}

/// The columns and the rows that `points` lie in.
fn bounds(points: &[Point]) -> Option<[Stretch; 2]> {
    let along = |line: fn(Point) -> u8| Stretch::over(points.iter().copied().map(line));
    Some([along(Point::column)?, along(Point::row)?])
}

/// The points in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct View {
    size: u8,
    stretches: [Stretch; 2],
}

impl View {
    pub fn whole(size: u8) -> Self {
        Self::around(&[], size, [size; 2])
    }

    /// So many columns and rows of a board of `size`, with `points` in the middle, or else the
    /// board's centre.
    pub fn around(points: &[Point], size: u8, counts: [u8; 2]) -> Self {
        let all = Stretch {
            first: 0,
            count: size,
        };
        let middles = bounds(points).unwrap_or([all; 2]);
        let stretches = [0, 1].map(|axis| {
            let (Stretch { first, count }, shown) = (middles[axis], counts[axis].clamp(1, size));
            Stretch {
                first: ((2 * first + count).saturating_sub(shown) / 2).min(size - shown),
                count: shown,
            }
        });
        Self { size, stretches }
    }

    /// The least square of `fewest` lines or more that has a line to spare around `points`.
    pub fn holding(points: &[Point], size: u8, fewest: u8) -> Self {
        let counts = bounds(points).into_iter().flatten().map(|it| it.count + 2);
        let count = counts.fold(fewest, u8::max);
        Self::around(points, size, [count; 2])
    }

    /// How many lines the whole board has.
    pub fn size(self) -> u8 {
        self.size
    }

    pub fn columns(self) -> Range<u8> {
        self.stretches[0].first..self.stretches[0].end()
    }

    pub fn rows(self) -> Range<u8> {
        self.stretches[1].first..self.stretches[1].end()
    }

    /// How many columns and rows it has.
    pub fn counts(self) -> [u8; 2] {
        self.stretches.map(|it| it.count)
    }

    pub fn is_whole(self) -> bool {
        self.counts() == [self.size; 2]
    }

    #[cfg(test)]
    pub fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.column()) && self.rows().contains(&point.row())
    }

    /// Whether the board goes on to the left and to the right, and then below and above.
    pub fn goes_on(self) -> [[bool; 2]; 2] {
        (self.stretches).map(|it| [it.first > 0, it.end() < self.size])
    }

    /// Row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |row| self.columns().map(move |column| Point::new(column, row));
        self.rows().rev().flat_map(row)
    }

    /// How far across and down from the top left a point in view lies.
    pub fn place(self, point: Point) -> (u8, u8) {
        let across = point.column() - self.columns().start;
        (across, self.rows().end - 1 - point.row())
    }

    /// The point at a [place](Self::place), if that is in view.
    pub fn point_at(self, across: u8, down: u8) -> Option<Point> {
        let column = self.columns().nth(across.into())?;
        Some(Point::new(column, self.rows().nth_back(down.into())?))
    }

    /// Scrolled just far enough to show `point`.
    pub fn scrolled_to(self, point: Point) -> Self {
        self.revealing(&[point], 0)
    }

    fn revealing(mut self, points: &[Point], margin: u8) -> Self {
        for (own, other) in self
            .stretches
            .iter_mut()
            .zip(bounds(points).iter().flatten())
        {
            own.reveal(*other, margin, self.size);
        }
        self
    }
}

/// What a closer look at the board is to show. The view follows from this alone, so the same
/// moves always give the same view, after an undo too.
#[derive(Clone, Debug)]
pub(crate) struct Framing {
    /// The view starts with these in its middle.
    anchor: Vec<Point>,
    /// It then moves for each of these that comes near its edge, and otherwise keeps still.
    trail: Vec<Point>,
    /// The stones are smaller, or the board is whole, rather than leave one of these out.
    needed: Vec<Point>,
    /// These are needed too, but the view moves no further for them than it must: that would give
    /// them away.
    secret: Vec<Point>,
    /// Whether the player chose it. If not, it is only for stones that it makes larger.
    pub is_chosen: bool,
}

impl Framing {
    /// For a position in which any stone may matter, with `later` moves made since it was set.
    pub fn position(game: &Game, later: usize) -> Self {
        let mut trail: Vec<_> = latest(game, later).collect();
        trail.reverse();
        let mut anchor = engaged(game.board());
        anchor.retain(|stone| !trail.contains(stone));
        Self {
            needed: [&anchor[..], &trail].concat(),
            anchor,
            trail,
            secret: Vec::new(),
            is_chosen: false,
        }
    }

    /// For what is said about `points`. Other stones are shown as far as there is room.
    pub fn detail(points: impl IntoIterator<Item = Point>) -> Self {
        let needed: Vec<_> = points.into_iter().collect();
        Self {
            anchor: needed.clone(),
            trail: Vec::new(),
            needed,
            secret: Vec::new(),
            is_chosen: false,
        }
    }

    /// For a game as it goes on: each side's last move stays in view.
    pub fn fight(game: &Game) -> Self {
        Self {
            anchor: Vec::new(),
            trail: game.moves().iter().filter_map(|it| it.point()).collect(),
            needed: latest(game, 2).collect(),
            secret: Vec::new(),
            is_chosen: false,
        }
    }

    /// For a game that is gone through, of which `game` is the part so far and `all` the points.
    pub fn replay(game: &Game, all: impl IntoIterator<Item = Point>) -> Self {
        Self {
            anchor: all.into_iter().collect(),
            ..Self::fight(game)
        }
    }

    /// With points that are needed although nothing shows them, such as a puzzle's answer.
    pub fn including(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.secret.extend(points);
        self
    }

    pub fn chosen(self) -> Self {
        Self {
            is_chosen: true,
            ..self
        }
    }

    /// The closest view that shows the action, among those of each number of `lines`, which
    /// ascend. `marked` points are needed too.
    pub fn view(&self, board: &Board, marked: &[Point], lines: &[u8]) -> Option<View> {
        let (size, needed) = (board.size(), [&self.needed[..], marked].concat());
        let wanted = [&needed[..], &self.anchor, &engaged(board)].concat();
        let holds = |points: &[Point], margin: u8, count: u8| {
            bounds(points)
                .iter()
                .flatten()
                .all(|it| (it.end() + margin).min(size) - it.first.saturating_sub(margin) <= count)
        };
        let with_secret = |points: &[Point]| [points, &self.secret].concat();
        let (most, least) = (with_secret(&wanted), with_secret(&needed));
        let roomy = lines.iter().find(|&&count| holds(&most, 1, count));
        let &count = roomy.or(lines.last().filter(|&&count| holds(&least, 0, count)))?;
        let start = View::around(&self.anchor, size, [count; 2]);
        let followed = (self.trail.iter()).fold(start, |view, &it| view.revealing(&[it], MARGIN));
        let settled = followed.revealing(&wanted, MARGIN).revealing(&needed, 1);
        Some(settled.revealing(&least, 0))
    }
}

/// The points of the last `count` moves, the latest first.
fn latest(game: &Game, count: usize) -> impl Iterator<Item = Point> {
    let moves = game.moves().iter().rev().take(count);
    moves.filter_map(|it| it.point())
}

/// The stones that have another near them.
fn engaged(board: &Board) -> Vec<Point> {
    let near = |line: u8| line.saturating_sub(REACH)..board.size().min(line + REACH + 1);
    let has_company = |&stone: &Point| {
        let row = |row| near(stone.column()).map(move |column| Point::new(column, row));
        (near(stone.row()).flat_map(row)).any(|it| it != stone && !board.is_free(it))
    };
    board.stones().map(|it| it.0).filter(has_company).collect()
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::RuleSet;

    use super::*;

    fn game(moves: &str) -> Game {
        let mut game = Game::new(RuleSet::GOMOKU);
        for name in moves.split_whitespace() {
            game.play(name.parse::<Point>().unwrap()).unwrap();
        }
        game
    }

    /// Its bottom left and top right.
    fn corners(framing: &Framing, game: &Game, lines: &[u8]) -> Option<String> {
        let view = framing.view(game.board(), &[], lines)?;
        let last = view.counts()[0] - 1;
        let corners = [view.point_at(0, last)?, view.point_at(last, 0)?];
        Some(format!("{}-{}", corners[0], corners[1]))
    }

    #[test]
    fn a_position_gets_the_closest_view_that_holds_it_and_a_stray_stone_does_not_count() {
        let view = |moves| {
            let game = game(moves);
            corners(&Framing::position(&game, 0), &game, &[9, 13])
        };
        assert_eq!(view("i10 j10 k10 a1").unwrap(), "f6-n14");
        assert_eq!(view("a1 b2 c1").unwrap(), "a1-i9");
        assert_eq!(view("f10 g10 m10 n10").unwrap(), "d4-p16");
        assert_eq!(view("b10 c10 q10 r10"), None);
    }

    #[test]
    fn the_view_of_a_fight_keeps_still_until_a_move_nears_its_edge() {
        let view = |moves| {
            let game = game(moves);
            corners(&Framing::fight(&game), &game, &[11])
        };
        for moves in ["", "j10", "j10 k11 l12 m13"] {
            assert_eq!(view(moves).unwrap(), "e5-o15");
        }
        assert_eq!(view("j10 k11 l12 m13 n13").unwrap(), "f5-p15");
        assert_eq!(view("j10 k11 l12 m13 n13 j11").unwrap(), "f5-p15");
        // A move far away is never hidden, and the view closes in again when the fight does.
        assert_eq!(view("p16 q16 p15 a1"), None);
        assert!(view("p16 q16 p15 a1 p14 p13").is_some());
    }

    #[test]
    fn an_answer_is_in_view_but_does_not_draw_the_view_to_itself() {
        let game = game("i10 j10 k10");
        let view = |answer: &str| {
            let framing = Framing::position(&game, 0).including(answer.parse());
            corners(&framing, &game, &[9]).unwrap()
        };
        assert_eq!(
            [view("n14"), view("f6"), view("o10")],
            ["f6-n14", "f6-n14", "g6-o14"]
        );
    }

    #[test]
    fn scrolling_reaches_every_point_and_stays_on_the_board() {
        let start = View::around(&[], 19, [9, 7]);
        for point in View::whole(19).points() {
            let view = start.scrolled_to(point);
            assert_eq!(view == start, start.contains(point));
            assert!(view.columns().end <= 19 && view.rows().end <= 19);
            let (across, down) = view.place(point);
            assert_eq!(view.point_at(across, down), Some(point));
        }
    }
}
