//! Analysis: try any move, and see the best replies as the search finds them.

use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_engine::{Limits, Report};
use wuziqi_rules::{Game, Move};

use crate::features::{AtBoard, Context, Lane, Place, Screen, Shared};
use crate::locale;
use crate::ui::Command::{self, Own};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, BoardInput, Canvas, Column, Common, Item, Nav, available};

/// It ends by itself, so that a screen left open does not keep every core busy.
const TIME: Duration = Duration::from_secs(30);
const LINES: usize = 3;
/// As many moves of a line as fit two rows.
const MOVES_SHOWN: usize = 12;

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS, Binding::LETTERS, Binding::JUMPS, Binding::SPACE.does("does-try"), Binding::TYPE,
    Binding::undo(&Action::Undo), Binding::copy(&Action::Copy), Binding::MORE, Binding::HELP, Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Try(Move),
    Undo,
    PlayOn,
    Copy,
}

pub(super) enum Reply {
    Progress(Report),
    Done(Report),
}

pub(super) struct Analysis {
    game: Game,
    /// How many of the game's moves were there before any was tried.
    given: usize,
    input: BoardInput,
    report: Option<Report>,
    searching: bool,
}

impl Analysis {
    /// Of `game`, whose moves after the first `given` were tried.
    pub fn new(game: Game, given: usize) -> Self {
        Self {
            given,
            input: BoardInput::at_last_move(&game),
            game,
            report: None,
            searching: false,
        }
    }

    fn search(&mut self, cx: &mut Context<Self>) {
        cx.cancel();
        (self.report, self.searching) = (None, self.game.outcome().is_none());
        if self.searching {
            let game = self.game.clone();
            cx.think(Lane::Foreground, move |engine, stop, tell| {
                let limits = Limits {
                    lines: LINES,
                    ..Limits::time(TIME)
                };
                let progress = &mut |report: &Report| tell(Reply::Progress(report.clone()));
                Reply::Done(engine.search(&game, &limits, stop, progress))
            });
        }
    }
}

impl Screen for Analysis {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        self.input.keys(KEYS)
    }

    fn explained_keys(&self, _: &Shared) -> Option<&'static [Binding<Action>]> {
        Some(KEYS)
    }

    fn board<'a>(&'a mut self, _: &'a Shared) -> Option<AtBoard<'a, Action>> {
        Some(AtBoard {
            input: &mut self.input,
            board: self.game.board(),
            play: Action::Try,
        })
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if !self.searching && self.report.is_none() {
            self.search(cx);
        }
    }

    /// The board takes it all.
    fn navigate(&mut self, _: Nav, _: &mut Context<Self>) -> Option<Command<Action>> {
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let game = &self.game;
        available(
            shared.look,
            [
                (true, Common::Cancel.into(), "item-back-to-game"),
                (!game.moves().is_empty(), Own(Action::Undo), "item-undo"),
                (
                    game.check(Move::Pass).is_ok(),
                    Own(Action::Try(Move::Pass)),
                    "item-pass",
                ),
                (
                    game.outcome().is_none(),
                    Own(Action::PlayOn),
                    "item-play-on",
                ),
                (true, Own(Action::Copy), "item-copy"),
            ],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Try(next) => match self.game.play(next).map(drop) {
                Ok(()) => self.search(cx),
                Err(illegal) => cx
                    .shared
                    .messages
                    .refuse(cx.shared.look.words().illegal(illegal)),
            },
            Action::Undo => {
                if self.game.undo().is_some() {
                    self.given = self.given.min(self.game.moves().len());
                    self.search(cx);
                }
            }
            Action::PlayOn => cx.visit(Place::PlayOn(self.game.clone())),
            Action::Copy => cx.copy(&self.game),
        }
    }

    fn reply(&mut self, reply: Reply, _: &mut Context<Self>) {
        (self.report, self.searching) = match reply {
            Reply::Progress(report) => (Some(report), true),
            Reply::Done(report) => (Some(report), false),
        };
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        draw(canvas, area, shared, self);
    }
}

fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, analysis: &Analysis) {
    let (look, game) = (canvas.look, &analysis.game);
    let mut scene = Scene::of(game);
    scene.cursor = Some((analysis.input.cursor, game.to_move()));
    scene.number(&game.moves()[analysis.given..]);
    let mut page = Page::new(look, area, scene);
    page.top.turn(game);
    for (index, line) in analysis
        .report
        .iter()
        .flat_map(|report| &report.lines)
        .enumerate()
    {
        let Some((&first, rest)) = line.moves.split_first() else {
            continue;
        };
        let (letter, tone) = (
            locale::variation_letter(index),
            if index == 0 { Tone::Good } else { Tone::Accent },
        );
        page.mark(first.point(), letter, tone);
        let column = &mut page.top;
        column.gap();
        let name = vec![
            column.span(format!("{letter} "), tone),
            column.span(look.words().move_name(first), Tone::Strong),
        ];
        column.line(Column::spread(
            name,
            vec![column.span(look.words().score(line.score), tone)],
            column.width,
        ));
        let rest: Vec<_> = rest
            .iter()
            .take(MOVES_SHOWN)
            .map(|&made| look.words().move_name(made))
            .collect();
        column.text(&rest.join(" "), Tone::Dim);
    }
    if !page.prompt(&shared.messages, &analysis.input) && game.outcome().is_none() {
        page.bottom.text(
            &look.label(if analysis.searching {
                "analysis-running"
            } else {
                "analysis-done"
            }),
            Tone::Accent,
        );
        if let Some(report) = &analysis.report {
            let effort = look
                .words()
                .effort(report.elapsed, Some((report.depth, report.nodes)));
            page.bottom.text(&effort, Tone::Dim);
        }
    }
    page.draw(
        canvas,
        [
            look.label("analysis"),
            look.words().goal(game.rules().rule()),
        ],
    );
}
