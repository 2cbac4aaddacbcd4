//! Where each point lies on the screen. Drawing and the mouse both go by this.

use ratatui::layout::{Position, Rect, Size};
use wuziqi_rules::{Point, Rule, RuleSet};

use super::Scene;
use crate::ui::framing::{FEWEST_LINES, View};
use crate::ui::look::Look;
use crate::ui::pixels::{CellSize, Layout};

/// Columns left of the grid, which hold the row numbers.
const LABELS: u16 = 3;
const TALLEST_STONE: u16 = 5;
const TALLEST_SQUARE: u16 = 13;
/// A picture of more lines than this is hardly closer than the whole board.
const MOST_FRAMED_LINES: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Geometry {
    /// The board with its margins and coordinates.
    pub area: Rect,
    /// Rows from one point to the next. There are twice as many columns.
    pub height: u16,
    pub squares: bool,
    pub view: View,
    /// Whether the cursor can go to any point in view without moving the view.
    pub is_still: bool,
    top_margin: u16,
    /// Rows of bare board outside the coordinates, where the window has them to spare.
    pub rim: u16,
    /// Where the board is a picture, its layout and the size of a cell.
    pixels: Option<(Layout, CellSize)>,
}

impl Geometry {
    /// A board of characters at the origin, with the margins that `room` can spare.
    fn sized(rules: RuleSet, room: Size, height: u16, view: View) -> Self {
        let squares = rules.rule() == Rule::TicTacToe;
        let [columns, rows] = view.counts().map(u16::from);
        let width = LABELS + 2 * height * columns + if squares { 3 } else { 2 };
        let rows = height * rows + 1;
        let top_margin = u16::from(rows < room.height);
        let has_rim = view.is_whole() && rows + 5 <= room.height && width + 6 <= room.width;
        let rim = u16::from(has_rim && !squares);
        Self {
            area: Rect::new(0, 0, width + 6 * rim, rows + top_margin + 2 * rim),
            height,
            squares,
            view,
            is_still: view.is_whole(),
            top_margin,
            rim,
            pixels: None,
        }
    }

    /// The largest board that fits `room`, at the origin. If even the smallest does not, the
    /// part of it around `focus`.
    pub fn fit(rules: RuleSet, room: Size, focus: Point) -> Self {
        let tallest = match rules.rule() {
            Rule::TicTacToe => TALLEST_SQUARE,
            _ => TALLEST_STONE,
        };
        let whole = (1..=tallest)
            .rev()
            .map(|height| Self::sized(rules, room, height, View::whole(rules.size())));
        let mut fitting =
            whole.filter(|it| it.area.width <= room.width && it.area.height <= room.height);
        fitting.next().unwrap_or_else(|| {
            let columns = room.width.saturating_sub(LABELS + 2) / 2;
            let counts = [columns, room.height.saturating_sub(1)].map(lines);
            Self::sized(rules, room, 1, View::around(&[focus], rules.size(), counts))
        })
    }

    /// The largest board that fits `room`: a picture where there can be one, and else as by
    /// [`Self::fit`].
    pub fn best(look: Look, rules: RuleSet, room: Size, focus: Point) -> Self {
        let characters = Self::fit(rules, room, focus);
        let picture = look.pixels.and_then(|cell| {
            let area = Layout::fit(rules, room, cell)?.into();
            let whole = View::whole(rules.size());
            Some(Self { area, ..characters }.pictured(rules, whole, cell))
        });
        picture.unwrap_or(characters)
    }

    /// A picture of `view` in the same cells.
    fn pictured(self, rules: RuleSet, view: View, cell: CellSize) -> Self {
        let layout = Layout::showing(rules, view, cell.pixels(self.area.as_size()));
        Self {
            // Its stones can always carry a number.
            height: (self.area.height / u16::from(view.counts()[1])).max(2),
            view,
            is_still: true,
            pixels: Some((layout, cell)),
            ..self
        }
    }

    /// The ways to show a part of this board in `room` with larger stones, the closest first.
    pub fn closer(self, rules: RuleSet, room: Size) -> Vec<Self> {
        let size = rules.size();
        let square = |count: u8| View::around(&[], size, [count; 2]);
        if let Some((_, cell)) = self.pixels {
            let counts = (FEWEST_LINES..=MOST_FRAMED_LINES.min(size.saturating_sub(2))).step_by(2);
            return (counts.map(|count| self.pictured(rules, square(count), cell))).collect();
        }
        let rows = (room.width.saturating_sub(LABELS + 2) / 2).min(room.height.saturating_sub(2));
        let heights = (self.height + 1..=TALLEST_STONE).rev();
        let counts = heights.map(|height| (height, lines(rows / height)));
        (counts.filter(|(_, count)| (FEWEST_LINES..size).contains(count)))
            .map(|(height, count)| Self::sized(rules, room, height, square(count)))
            .collect()
    }

    /// The ways in which `scene` may be [framed](Self::framed).
    fn framings(self, look: Look, scene: &Scene, room: Size) -> Vec<Self> {
        let has_large_stones = look.paints() || self.is_picture();
        match &scene.framing {
            Some(it) if it.is_chosen || has_large_stones => self.closer(scene.board.rules(), room),
            _ => Vec::new(),
        }
    }

    /// The most columns that `scene` takes, however it comes to be [framed](Self::framed).
    pub fn widest(self, look: Look, scene: &Scene, room: Size) -> u16 {
        let framings = self.framings(look, scene, room);
        (framings.iter()).fold(self.area.width, |most, it| most.max(it.area.width))
    }

    /// A closer look at the action, if `scene` asks for one and `room` has one. It is scrolled as
    /// far as the cursor needs.
    pub fn framed(self, look: Look, scene: &Scene, room: Size) -> Option<Self> {
        let framings = self.framings(look, scene, room);
        let counts: Vec<_> = framings.iter().map(|it| it.view.counts()[0]).collect();
        let home = (scene.framing.as_ref()?).view(&scene.board, &scene.marked(), &counts)?;
        let view = scene.cursor.map_or(home, |(at, _)| home.scrolled_to(at));
        let mut framings = framings.into_iter();
        let framed = framings.find(|it| it.view.counts() == view.counts())?;
        let framed = match framed.pixels {
            Some((_, cell)) => framed.pictured(scene.board.rules(), view, cell),
            None => Self { view, ..framed },
        };
        Some(Self {
            is_still: view == home,
            ..framed
        })
    }

    pub fn is_picture(&self) -> bool {
        self.pixels.is_some()
    }

    pub fn at(mut self, x: u16, y: u16) -> Self {
        (self.area.x, self.area.y) = (x, y);
        self
    }

    pub fn scrolls(&self) -> bool {
        !self.view.is_whole()
    }

    /// The points in view, row by row from the top.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.view.points()
    }

    /// The cells that belong to a point in view.
    pub fn cells(&self, point: Point) -> Rect {
        if let Some((layout, cell)) = self.pixels {
            return layout
                .cells(point, cell)
                .offset(self.area.as_position().into());
        }
        let (across, down) = self.view.place(point);
        let x = self.area.x + 3 * self.rim + LABELS + 1 + u16::from(across) * 2 * self.height;
        let y = self.area.y + self.rim + self.top_margin + u16::from(down) * self.height;
        Rect::new(x, y, 2 * self.height, self.height)
    }

    /// The cell in the middle of a point in view, or the one above and left of the middle.
    pub fn centre(&self, point: Point) -> Position {
        let cells = self.cells(point);
        let down = (self.height - 1).saturating_sub(self.squares.into()) / 2;
        Position::new(cells.x + self.height - 1, cells.y + down)
    }
}

fn lines(count: u16) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}
