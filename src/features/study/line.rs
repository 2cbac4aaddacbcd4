//! A line of play to step through as numbered stones.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_rules::{Game, Move};

use crate::features::{Context, Screen, Shared};
use crate::model::after;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, Common, Nav, Spot, move_list, slide};

const KEYS: &[Binding<Infallible>] = &[
    Binding::ARROWS.does("does-step"),
    Binding::LETTERS,
    Binding::ENDS,
    Binding::SPACE.does("does-next"),
    Binding::ESC,
];

pub(super) struct Line {
    title: String,
    caption: String,
    start: Game,
    moves: Vec<Move>,
    /// How many of the moves are on the board.
    shown: usize,
}

impl Line {
    pub fn new(title: String, caption: String, start: Game, moves: Vec<Move>) -> Self {
        Self {
            title,
            caption,
            start,
            shown: moves.len().min(1),
            moves,
        }
    }

    fn position(&self) -> Game {
        after(&self.start, &self.moves[..self.shown])
    }
}

impl Screen for Line {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, _: &mut Context<Self>) -> Option<Command<Infallible>> {
        let last = self.moves.len();
        self.shown = match nav {
            Nav::Confirm if self.shown == last => return Some(Common::Back.into()),
            Nav::Confirm => self.shown + 1,
            Nav::Click(Spot::Move(count)) => count.min(last),
            other => slide(self.shown, last, other),
        };
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        draw(canvas, area, shared, self);
    }
}

fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, line: &Line) {
    let (look, game) = (canvas.look, line.position());
    let mut scene = Scene::of(&game);
    scene.number(&line.moves[..line.shown]);
    let mut page = Page::new(look, area, scene).gathered();
    page.top.turn(&game);
    page.top.gap();
    page.top.text(&line.caption, Tone::Plain);
    let mut before = game.clone();
    if !shared.messages.write(&mut page.bottom)
        && let Some(made) = before.undo().filter(|_| line.shown > 0)
    {
        let (rule, side) = (game.rules().rule(), before.to_move());
        let reason = look.words().reason(
            rule,
            wuziqi_coach::explain(&before, made),
            Some(side.opponent()),
        );
        let text = tr!(
            look.language,
            "played",
            name = look.words().side_name(rule, side),
            point = look.words().move_name(made),
            reason = reason
        );
        page.bottom.text(&text, Tone::Plain);
    }
    let place = tr!(
        look.language,
        "replay-place",
        number = line.shown,
        total = line.moves.len()
    );
    let middle = page.draw(canvas, [line.title.clone(), place]);
    move_list::draw(canvas, middle, &line.moves, line.shown, |_| None);
}
