//! The layout of every screen with a board: a title, the board, and a panel beside or below it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;
use wuziqi_rules::{Game, NamedOpening, Point, RuleSet};

use crate::locale::printable;
use crate::model::named_opening;
use crate::tr;
use crate::ui::board::{self, Geometry, Mark, Scene, key};
use crate::ui::look::{Look, Tone};
use crate::ui::{Advice, BoardInput, Canvas, Column, Item, List, Messages};

const LEAST_WINDOW: Size = Size::new(30, 12);
/// Columns around the board and around the panel's text, where width is short.
const LEAST_MARGINS: u16 = 4;
/// The board has no more than this on both sides together, so that the panel stays near it.
const MOST_MARGINS: u16 = 32;
const NARROWEST_PANEL: u16 = 27;
const WIDEST_PANEL: u16 = 42;
/// Below this width the panel goes under the board, however small the board is.
const LEAST_FOR_SIDE_PANEL: u16 = 56;
/// Rows kept for a [gathered](Page::gathered) bottom, so that what follows it seldom moves.
const USUAL_BOTTOM: u16 = 4;
/// From this height on, one row less hardly shrinks a board that is a picture.
const ROWS_TO_SPARE_ONE: u16 = 32;

pub(crate) struct Page {
    area: Rect,
    beside: bool,
    is_form: bool,
    /// If it is gathered, the rows that are kept for the bottom.
    gathered: Option<u16>,
    headline: Option<(String, Tone)>,
    opening: Option<NamedOpening>,
    /// The whole board, and the room that it was fitted to. Any closer look waits for the marks.
    geometry: Geometry,
    room: Size,
    /// The columns kept for the board, so that the panel stays put however that is framed.
    board_width: u16,
    scene: Scene,
    /// Kept at the top of the panel, and cut short first.
    pub top: Column,
    /// Kept at the bottom of the panel.
    pub bottom: Column,
}

impl Page {
    pub fn new(look: Look, area: Rect, scene: Scene) -> Self {
        let room = |width, rows_around| Size::new(width, area.height.saturating_sub(rows_around));
        let fit = |width, rows_around| fit(look, &scene, room(width, rows_around));
        let width = area.width.saturating_sub(NARROWEST_PANEL + LEAST_MARGINS);
        let mut geometry = fit(width, 1);
        // A line between the board and the keys, where that costs no size.
        let airy = fit(width, 2);
        let costs_size = match geometry.is_picture() {
            true => area.height < ROWS_TO_SPARE_ONE,
            false => airy.height < geometry.height,
        };
        let is_airy = (!costs_size || airy.squares) && !airy.scrolls();
        if is_airy {
            geometry = airy;
        }
        let spares_a_row = is_airy && (area.height >= ROWS_TO_SPARE_ONE || geometry.is_picture());
        let room = room(width, 1 + u16::from(spares_a_row));
        let board_width = geometry.widest(look, &scene, room);
        let is_whole_only_below = geometry.scrolls() && !fit(area.width, 6).scrolls();
        let beside = area.width >= LEAST_FOR_SIDE_PANEL && !is_whole_only_below;
        let width = if beside {
            area.width - board_width - LEAST_MARGINS
        } else {
            area.width.saturating_sub(2)
        };
        let column = || Column::new(look, width.min(WIDEST_PANEL));
        Self {
            area,
            beside,
            is_form: false,
            gathered: None,
            headline: None,
            opening: None,
            geometry,
            room,
            board_width,
            scene,
            top: column(),
            bottom: column(),
        }
    }

    /// Whether the stones are large enough to carry a number and still look like stones.
    pub fn is_roomy(&self) -> bool {
        self.framed(self.geometry, self.room).height > 1
    }

    /// Whether a part of the board could be shown with larger stones.
    pub fn has_closer_look(&self) -> bool {
        let rules = self.scene.board.rules();
        let room = if self.beside {
            self.room
        } else {
            self.room_above()
        };
        let whole = fit(self.top.look, &self.scene, room);
        !whole.closer(rules, room).is_empty()
    }

    /// The closer look that the scene asks for, or else the `whole` board.
    fn framed(&self, whole: Geometry, room: Size) -> Geometry {
        (whole.framed(self.top.look, &self.scene, room)).unwrap_or(whole)
    }

    /// For a panel whose top matters more than the board: in a narrow window, the board goes.
    pub fn form(self) -> Self {
        Self {
            is_form: true,
            ..self
        }
    }

    /// Puts the bottom right under the top, where the eye is, and the middle after both.
    pub fn gathered(self) -> Self {
        self.gathered_within(USUAL_BOTTOM)
    }

    /// The same, with the middle in one place while the bottom has no more than these `rows`.
    pub fn gathered_within(self, rows: u16) -> Self {
        Self {
            gathered: Some(rows),
            ..self
        }
    }

    /// A bar of colour across the top of the board, for what must not be missed.
    pub fn headline(&mut self, text: String, tone: Tone) {
        self.headline = Some((text, tone));
    }

    /// Names the opening of `game` in the corner above the panel, if it has a name.
    pub fn name_opening(&mut self, game: &Game) {
        self.opening = named_opening(game);
    }

    pub fn scene(&mut self) -> &mut Scene {
        &mut self.scene
    }

    /// Draws everything, and returns the part of the panel that top and bottom leave free.
    pub fn draw(self, canvas: &mut Canvas, title: [String; 2]) -> Rect {
        let (geometry, card, panel) = if self.beside {
            self.side_by_side()
        } else {
            self.stacked()
        };
        canvas.set_aside(card);
        if self.beside {
            canvas.shade(card, canvas.look.panel());
        }
        self.draw_heading(canvas, geometry.area, card, title);
        if self.beside || !self.is_form {
            board::draw(canvas, &self.scene, &geometry);
        }
        if !self.is_form {
            board::listen(canvas, &geometry);
        }
        self.draw_panel(canvas, panel)
    }

    /// The title and the headline, in the rows above the board. One row holds the headline alone.
    fn draw_heading(&self, canvas: &mut Canvas, board: Rect, card: Rect, title: [String; 2]) {
        let (look, area, [name, mut detail]) = (canvas.look, self.area, title);
        let has_title = self.headline.is_none() || board.y > area.y + 1;
        if let Some(named) = self.opening {
            let taken = match has_title {
                true => usize::from(board.x) + name.width() + detail.width() + " · ".width(),
                false => board.right().into(),
            };
            if !draw_opening(canvas, named, card.right(), area.y, taken) {
                detail = look.words().bare_name(named);
            }
        }
        if has_title {
            let detail = (!detail.is_empty()).then(|| format!(" · {detail}"));
            let title = Line::from(vec![
                Span::styled(name, look.style(Tone::Accent)),
                Span::styled(detail.unwrap_or_default(), look.style(Tone::Dim)),
            ]);
            let width = title.width() as u16;
            let x = board.x.min(area.right().saturating_sub(width));
            // A long title runs on over the card, whose first row is free.
            let y = match x + width > card.x {
                true => area.y,
                false => board.y.saturating_sub(2).max(area.y),
            };
            canvas.line(Rect::new(x, y, area.right() - x, 1), &title);
        }
        if let Some((text, tone)) = &self.headline {
            let mut bar = Column::new(look, board.width);
            bar.banner(text, tone.beside_board());
            bar.draw(canvas, Rect::new(board.x, board.y - 1, board.width, 1));
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect) -> Rect {
        let (top, bottom) = (&self.top, &self.bottom);
        let kept_for_top = if self.is_form {
            top.height().min(panel.height * 2 / 3)
        } else {
            1
        };
        let bottom_height = bottom.height().min(panel.height - kept_for_top);
        let top_height = top.height().min(panel.height - bottom_height);
        let rows = |y: u16, height: u16| Rect { y, height, ..panel };
        top.draw(canvas, rows(panel.y, top_height));
        let (below_top, lowest) = (panel.y + top_height + 1, panel.bottom() - bottom_height);
        let (y, free) = if let Some(kept) = self.gathered {
            let y = below_top.min(lowest);
            (y, y + bottom_height.max(kept) + 1..panel.bottom())
        } else {
            (lowest, below_top..lowest - u16::from(bottom_height > 0))
        };
        bottom.draw(canvas, rows(y, bottom_height));
        rows(free.start, free.len() as u16)
    }

    /// The board, the panel's card, which is as tall as the window, and the text on that.
    fn side_by_side(&self) -> (Geometry, Rect, Rect) {
        let geometry = self.framed(self.geometry, self.room);
        let (area, board) = (self.area, geometry.area);
        let spare = area.width - self.board_width - self.top.width;
        let padding = if spare >= 2 * LEAST_MARGINS { 2 } else { 1 };
        let margins = (spare - 2 * padding).min(MOST_MARGINS);
        let left = area.x + (spare - 2 * padding - margins) / 2;
        let card = Rect {
            x: left + self.board_width + margins,
            width: self.top.width + 2 * padding,
            ..area
        };
        let mut panel = card.inner(Margin::new(padding, 1));
        // A short window needs its last row.
        panel.height += u16::from(area.height < 28);
        let y = area.y + (area.height - board.height).div_ceil(2);
        let x = left + (margins + self.board_width - board.width) / 2;
        (geometry.at(x, y), card, panel)
    }

    /// For the board, where the panel is under it.
    fn room_above(&self) -> Size {
        let area = self.area;
        let wanted = self.bottom.height() + self.top.height().min(2);
        let strip = wanted.max(5).min(area.height / 2);
        Size::new(area.width, area.height.saturating_sub(1 + strip))
    }

    fn stacked(&self) -> (Geometry, Rect, Rect) {
        let (area, room) = (self.area, self.room_above());
        let geometry = self.framed(fit(self.top.look, &self.scene, room), room);
        let geometry = geometry.at(area.x + (area.width - geometry.area.width) / 2, area.y + 1);
        let y = if self.is_form {
            area.y + 2
        } else {
            geometry.area.bottom()
        };
        let x = area.x + (area.width - self.top.width) / 2;
        let panel = Rect::new(x, y, self.top.width, area.bottom() - y);
        (geometry, panel, panel)
    }

    /// Adds the move being typed, or else any messages. Tells whether that answers the last key.
    pub fn prompt(&mut self, messages: &Messages, input: &BoardInput) -> bool {
        let Some(typed) = input.typed() else {
            return messages.write(&mut self.bottom);
        };
        let text = tr!(self.bottom.look.language, "typing", text = printable(typed));
        self.bottom.text(&text, Tone::Accent);
        true
    }

    pub fn choices<A>(&mut self, choices: &[Item<A>], list: List) {
        if !choices.is_empty() {
            self.bottom.gap();
        }
        self.bottom.choices(choices, list);
    }

    /// Marks the hinted point, and says what the move does unless something else is being said.
    pub fn advise(&mut self, advice: &Advice, game: &Game, speak: bool) {
        let look = self.bottom.look;
        let text = match advice {
            Advice::Searching => tr!(look.language, "hint-searching"),
            Advice::Clue(hint) => {
                let clue = hint.clue(game);
                let is_own = |&stone| game.board().get(stone) == Some(game.to_move());
                let tone = if clue.stones.iter().all(is_own) {
                    Tone::Good
                } else {
                    Tone::Bad
                };
                self.scene.light_shape(&clue.stones, tone);
                let said = look
                    .words()
                    .clue(game.rules().rule(), game.to_move(), &clue);
                tr!(
                    look.language,
                    "two-sentences",
                    first = said,
                    second = look.label("hint-again")
                )
            }
            Advice::Given(hint) => {
                self.mark(hint.next.point(), look.star(), Tone::Good);
                look.words().hint(game, hint)
            }
        };
        if speak {
            self.bottom.text(&text, Tone::Good);
        }
    }

    /// Writes at the top what the board's marks mean, showing each. It comes after the marks.
    pub fn explain(&mut self, text: &str, tone: Tone) {
        let geometry = self.framed(self.geometry, self.room);
        key::explain(&mut self.top, &self.scene, &geometry, text, tone);
    }

    /// The last move's stone as the board marks it, to stand in a line of text.
    pub fn last_stone(&self) -> Option<Span<'static>> {
        let geometry = self.framed(self.geometry, self.room);
        key::last_move(&self.top, &self.scene, &geometry)
    }

    pub fn mark(&mut self, point: Option<Point>, sign: char, tone: Tone) {
        self.scene
            .marks
            .extend(point.map(|point| (point, Mark::Sign(sign, tone))));
    }
}

/// Writes the name up to the column `right`, and tells whether it had room after `taken` columns.
fn draw_opening(
    canvas: &mut Canvas,
    named: NamedOpening,
    right: u16,
    y: u16,
    taken: usize,
) -> bool {
    let (look, words) = (canvas.look, canvas.look.words());
    // Any closer, it would read as the end of the title.
    const GAP: usize = 4;
    let fits = |text: &String| taken + GAP + text.width() < right.into();
    let wordings = [words.named_in_full(named), words.bare_name(named)];
    let Some(text) = wordings.into_iter().find(fits) else {
        return false;
    };
    let cells = Rect::new(right - 1 - text.width() as u16, y, text.width() as u16, 1);
    canvas.line(cells, &Line::styled(text, look.style(Tone::Dim)));
    true
}

fn fit(look: Look, scene: &Scene, room: Size) -> Geometry {
    Geometry::best(look, scene.board.rules(), room, scene.focus())
}

pub(crate) fn title(look: Look, rules: RuleSet) -> [String; 2] {
    [
        look.words().game_name(rules),
        look.words().goal(rules.rule()),
    ]
}

/// Whether the window is large enough for any screen. If not, says what size it needs.
pub(crate) fn has_room(canvas: &mut Canvas) -> bool {
    let (window, Size { width, height }) = (canvas.area(), LEAST_WINDOW);
    let has_room = window.width >= width && window.height >= height;
    if !has_room {
        let mut column = Column::new(canvas.look, window.width);
        let text = tr!(
            canvas.look.language,
            "too-small",
            width = width,
            height = height
        );
        column.text(&text, Tone::Plain);
        column.draw(canvas, window);
    }
    has_room
}
