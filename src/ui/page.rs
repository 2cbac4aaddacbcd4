//! The layout of every screen with a board: a title, the board, and a panel beside or below it.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use wuziqi_rules::{Game, Point, RuleSet};

use crate::locale::printable;
use crate::tr;
use crate::ui::board::{self, Geometry, Mark, Scene};
use crate::ui::look::{Look, Tone};
use crate::ui::{Advice, BoardInput, Canvas, Column, Item, List, Messages};

const LEAST_WINDOW: Size = Size::new(30, 12);
const GAP: u16 = 2;
const NARROWEST_PANEL: u16 = 27;
const WIDEST_PANEL: u16 = 42;
/// Below this width the panel goes under the board, however small the board is.
const LEAST_FOR_SIDE_PANEL: u16 = 56;
const USUAL_PANEL_HEIGHT: u16 = 20;

pub(crate) struct Page {
    area: Rect,
    beside: bool,
    is_form: bool,
    geometry: Geometry,
    scene: Scene,
    /// Kept at the top of the panel, and cut short first.
    pub top: Column,
    /// Kept at the bottom of the panel.
    pub bottom: Column,
}

impl Page {
    pub fn new(look: Look, area: Rect, scene: Scene) -> Self {
        let rules = scene.board.rules();
        let room = Size::new(
            area.width.saturating_sub(NARROWEST_PANEL + GAP + 2),
            area.height.saturating_sub(1),
        );
        let mut geometry = Geometry::fit(rules, room, scene.focus());
        // A line to breathe above and below, where that costs no size.
        let airy = Geometry::fit(
            rules,
            Size::new(room.width, room.height.saturating_sub(2)),
            scene.focus(),
        );
        if (airy.height == geometry.height || airy.squares) && !airy.scrolls() {
            geometry = airy;
        }
        let whole_below = !Geometry::fit(
            rules,
            Size::new(area.width, area.height.saturating_sub(6)),
            scene.focus(),
        )
        .scrolls();
        let beside = area.width >= LEAST_FOR_SIDE_PANEL && !(geometry.scrolls() && whole_below);
        let width = if beside {
            area.width - geometry.area.width - GAP - 2
        } else {
            area.width.saturating_sub(2)
        };
        let column = || Column::new(look, width.min(WIDEST_PANEL));
        Self {
            area,
            beside,
            is_form: false,
            geometry,
            scene,
            top: column(),
            bottom: column(),
        }
    }

    /// Whether the stones are large enough to carry a number and still look like stones.
    pub fn is_roomy(&self) -> bool {
        self.geometry.height > 1
    }

    /// For a panel whose top matters more than the board: in a narrow window, the board goes.
    pub fn form(self) -> Self {
        Self {
            is_form: true,
            ..self
        }
    }

    pub fn scene(&mut self) -> &mut Scene {
        &mut self.scene
    }

    /// Draws everything, and returns the part of the panel that is left between top and bottom.
    pub fn draw(self, canvas: &mut Canvas, title: [String; 2]) -> Rect {
        let Self {
            area,
            top,
            bottom,
            scene,
            ..
        } = &self;
        let (geometry, panel) = if self.beside {
            self.side_by_side()
        } else {
            self.stacked()
        };
        let look = canvas.look;
        let [name, detail] = title;
        let detail = if detail.is_empty() {
            detail
        } else {
            format!(" · {detail}")
        };
        let title = Line::from(vec![
            Span::styled(name, look.style(Tone::Accent)),
            Span::styled(detail, look.style(Tone::Dim)),
        ]);
        let y = geometry.area.y.saturating_sub(2).max(area.y);
        let x = geometry
            .area
            .x
            .min(area.width.saturating_sub(title.width() as u16));
        canvas.line(Rect::new(x, y, area.right() - x, 1), &title);

        if self.beside || !self.is_form {
            board::draw(canvas, scene, &geometry);
        }
        if !self.is_form {
            board::listen(canvas, &geometry);
        }
        let kept_for_top = if self.is_form {
            top.height().min(panel.height * 2 / 3)
        } else {
            1
        };
        let bottom_height = bottom.height().min(panel.height - kept_for_top);
        let top_height = top.height().min(panel.height - bottom_height);
        top.draw(
            canvas,
            Rect {
                height: top_height,
                ..panel
            },
        );
        bottom.draw(
            canvas,
            Rect {
                y: panel.bottom() - bottom_height,
                height: bottom_height,
                ..panel
            },
        );
        let height = (panel.height - top_height - bottom_height)
            .saturating_sub(1 + u16::from(bottom_height > 0));
        Rect {
            y: panel.y + top_height + 1,
            height,
            ..panel
        }
    }

    fn side_by_side(&self) -> (Geometry, Rect) {
        let (area, board) = (self.area, self.geometry.area);
        let wanted = (self.top.height() + self.bottom.height() + 1).max(USUAL_PANEL_HEIGHT);
        let spare = area.height - board.height.max(USUAL_PANEL_HEIGHT).min(area.height - 1);
        let y = area.y + spare.div_ceil(2);
        let x = area.x + (area.width - board.width - GAP - self.top.width) / 2;
        let height = board.height.max(wanted).min(area.bottom() - y);
        (
            self.geometry.at(x, y),
            Rect::new(x + board.width + GAP, y, self.top.width, height),
        )
    }

    fn stacked(&self) -> (Geometry, Rect) {
        let area = self.area;
        let strip = (self.bottom.height() + self.top.height().min(2)).clamp(5, area.height / 2);
        let room = Size::new(area.width, area.height - 1 - strip);
        let geometry = Geometry::fit(self.scene.board.rules(), room, self.scene.focus());
        let geometry = geometry.at(area.x + (area.width - geometry.area.width) / 2, area.y + 1);
        let y = if self.is_form {
            area.y + 2
        } else {
            geometry.area.bottom()
        };
        (
            geometry,
            Rect::new(
                area.x + (area.width - self.top.width) / 2,
                y,
                self.top.width,
                area.bottom() - y,
            ),
        )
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
                self.scene.light_shape(&clue.stones, Tone::Good);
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
                self.mark(
                    hint.next.point(),
                    if look.ascii { '!' } else { '★' },
                    Tone::Good,
                );
                look.words().hint(game.rules().rule(), game.to_move(), hint)
            }
        };
        if speak {
            self.bottom.text(&text, Tone::Good);
        }
    }

    pub fn mark(&mut self, point: Option<Point>, sign: char, tone: Tone) {
        self.scene
            .marks
            .extend(point.map(|point| (point, Mark::Sign(sign, tone))));
    }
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
