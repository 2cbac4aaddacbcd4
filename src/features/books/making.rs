//! Making problems of a collection's missed wins and only defences.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use ratatui::layout::Rect;
use wuziqi_coach::{Chance, chances};
use wuziqi_engine::Options;
use wuziqi_parallel::Jobs;
use wuziqi_records::{Problem, Record, limits};
use wuziqi_rules::{Game, RuleSet, Side};

use super::shelf::Shelf;
use crate::features::{Context, Lane, Route, Screen, Selection, Shared};
use crate::locale::Language;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Command, Key, Nav};

const KEYS: &[Binding<()>] = &[Binding::own(
    "keys-esc",
    "does-stop-and-keep",
    &[Key::Esc],
    &(),
)];

/// The problems in the game with this number, each titled with where it is from.
pub(crate) fn problems_in(
    record: &Record,
    number: usize,
    language: Language,
    stop: &AtomicBool,
) -> Vec<Problem> {
    let Ok(game) = record.game_at(record.end()) else {
        return Vec::new();
    };
    let earlier = record.moves().len() - game.moves().len();
    let players: Vec<_> = Side::ALL
        .iter()
        .filter_map(|&it| record.player(it))
        .collect();
    let titled = |Chance { moves, problem }| Problem {
        title: tr!(
            language,
            "books-from-game",
            game = number,
            number = earlier + moves + 1
        ),
        comment: players.join(" - "),
        ..problem
    };
    chances(&game, stop).into_iter().map(titled).collect()
}

pub(super) struct Making {
    games: Selection,
    found: Vec<Problem>,
    /// How many games have been looked through, once that has begun.
    done: Option<usize>,
}

impl Making {
    pub fn new(games: Selection) -> Self {
        let (found, done) = Default::default();
        Self { games, found, done }
    }
}

impl Screen for Making {
    type Action = ();
    /// The problems of one game, or the end.
    type Reply = Option<Vec<Problem>>;

    fn keys(&self, _: &Shared) -> &'static [Binding<()>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if self.done.is_some() {
            return;
        }
        self.done = Some(0);
        let (games, chosen) = (Arc::clone(&self.games.games), self.games.chosen.to_vec());
        let (language, threads) = (cx.look.language, Options::all_cores().threads);
        cx.think(Lane::Background, move |_, stop, tell| {
            let count = chosen.len();
            let find = |job: usize| match games.open(chosen[job]) {
                Ok(game) => problems_in(&game.record, chosen[job] + 1, language, stop),
                Err(_) => Vec::new(),
            };
            let _ = Jobs {
                count,
                threads,
                stop,
            }
            .run_in_order(
                || find,
                |_, problems| {
                    tell(Some(problems));
                    ControlFlow::<()>::Continue(())
                },
            );
            None
        });
    }

    /// A paste would open a screen on top of this one, which the last reply then closes.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        true
    }

    fn reply(&mut self, reply: Self::Reply, cx: &mut Context<Self>) {
        match reply {
            Some(problems) if self.found.len() + problems.len() <= limits::PROBLEMS => {
                self.found.extend(problems);
                self.done = self.done.map(|done| done + 1);
            }
            _ => self.act((), cx),
        }
    }

    fn navigate(&mut self, _: Nav, _: &mut Context<Self>) -> Option<Command<()>> {
        None
    }

    /// Stops, and goes on with what has been found.
    fn act(&mut self, (): (), cx: &mut Context<Self>) {
        cx.cancel();
        cx.go(Route::Back);
        match std::mem::take(&mut self.found) {
            none if none.is_empty() => cx.say("books-none-found", Tone::Accent),
            found => cx.open(Shelf::to_add(found)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, empty) = (canvas.look, Game::new(RuleSet::RENJU));
        let latest = self.found.last().map_or(&empty, |it| &it.game);
        let mut page = Page::new(look, area, Scene::of(latest));
        page.top.text(&look.label("books-making"), Tone::Strong);
        page.top.gap();
        let (done, total) = (self.done.unwrap_or_default(), self.games.chosen.len());
        let count = self.found.len();
        let text = tr!(
            look.language,
            "books-made-so-far",
            done = done,
            total = total,
            count = count
        );
        page.top.text(&text, Tone::Plain);
        shared.messages.write(&mut page.bottom);
        page.form()
            .draw(canvas, [look.label("item-make-book"), String::new()]);
    }
}
