//! A line of play to step through as numbered stones.

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_coach::{Step, cut_line, steps};
use wuziqi_rules::{Game, Move, Side};

use crate::features::{Context, Screen, Shared};
use crate::locale::Words;
use crate::model::after;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, Common, Heading, Nav, Spot, move_list, slide};

const KEYS: &[Binding<Infallible>] = &[
    Binding::ARROWS.does("does-step"),
    Binding::LETTERS,
    Binding::ENDS,
    Binding::SPACE.does("does-next"),
    Binding::ESC,
];

/// How many reasons stay on screen, the latest last.
const REASONS_SHOWN: usize = 3;

pub(super) struct Line {
    title: String,
    caption: String,
    start: Game,
    steps: Vec<Step>,
    /// Who wins, if the line runs to the end of the game.
    winner: Option<Side>,
    /// How many of the moves are on offer. The rest of a long line comes on request.
    offered: usize,
    /// How many are on the board.
    shown: usize,
}

impl Line {
    pub fn new(title: String, caption: String, start: Game, moves: Vec<Move>) -> Self {
        let end = after(&start, &moves);
        let moves = &end.moves()[start.moves().len()..];
        Self {
            title,
            caption,
            steps: steps(&start, moves),
            winner: end.winner(),
            offered: cut_line(moves).0.len(),
            shown: moves.len().min(1),
            start,
        }
    }

    /// Why the move with this index was played.
    fn reason(&self, words: Words, index: usize) -> String {
        let (rule, step) = (self.start.rules().rule(), &self.steps[index]);
        if let Some(winner) = self.winner {
            return words.step(rule, winner, step);
        }
        let moves: Vec<_> = self.steps[..=index].iter().map(|step| step.next).collect();
        let (game, name) = (after(&self.start, &moves), words.side_name(rule, step.side));
        words.played(&game, name, step.next, Some(step.side.opponent()))
    }
}

impl Screen for Line {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, _: &mut Context<Self>) -> Option<Command<Infallible>> {
        if self.shown == self.offered
            && matches!(nav, Nav::Step(Heading::Right | Heading::Down) | Nav::Last)
        {
            self.offered = self.steps.len();
        }
        self.shown = match nav {
            Nav::Confirm if self.shown == self.offered => return Some(Common::Back.into()),
            Nav::Confirm => self.shown + 1,
            Nav::Click(Spot::Move(count)) => count.min(self.offered),
            other => slide(self.shown, self.offered, other),
        };
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let moves: Vec<_> = self.steps[..self.offered]
            .iter()
            .map(|step| step.next)
            .collect();
        let game = after(&self.start, &moves[..self.shown]);
        let mut scene = Scene::of(&game);
        let latest = self.steps[..self.shown].last();
        if let Some(step) =
            latest.filter(|it| Some(it.side) == self.winner && game.outcome().is_none())
        {
            scene.light_shape(&step.stones, Tone::Bad);
        }
        scene.number(&moves[..self.shown]);
        let mut page = Page::new(look, area, scene).gathered();
        page.top.turn(&game);
        if !self.caption.is_empty() {
            page.top.text(&self.caption, Tone::Plain);
        }
        shared.messages.write(&mut page.bottom);
        for index in self.shown.saturating_sub(REASONS_SHOWN)..self.shown {
            let tone = if index + 1 == self.shown {
                Tone::Strong
            } else {
                Tone::Dim
            };
            let reason = self.reason(look.words(), index);
            page.bottom.text(&format!("{}. {reason}", index + 1), tone);
        }
        if self.shown == self.offered {
            let rest = self.steps.len() - self.offered;
            page.bottom.gap();
            let key = if rest > 0 {
                "line-goes-on"
            } else {
                "line-has-ended"
            };
            page.bottom
                .text(&tr!(look.language, key, count = rest), Tone::Accent);
        }
        let place = tr!(
            look.language,
            "replay-place",
            number = self.shown,
            total = self.steps.len()
        );
        let middle = page.draw(canvas, [self.title.clone(), place]);
        move_list::draw(canvas, middle, &moves, self.shown, |_| None);
    }
}
