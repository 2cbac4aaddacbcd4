//! The list of the two runs, the ways to guess a winner's moves, and the teaching game.

use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};

use rand::RngExt;
use ratatui::layout::Rect;
use wuziqi_engine::Engine;
use wuziqi_records::Record;
use wuziqi_rules::{Game, RuleSet};

use super::run::{self, run_key};
use crate::features::{Context, Lane, Screen, ScreenRequest, Shared};
use crate::model::{GameKind, Level, RunKind};
use crate::storage::{Entry, Storage, Trouble};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Binding, Canvas, Command, List, Nav};

/// Who plays a new game to guess. The stronger one mostly wins, and soon enough.
const LEVELS: [Level; 2] = [Level::numbered(7).unwrap(), Level::numbered(5).unwrap()];
/// How many of the player's own games are offered, the latest first.
const MOST_OWN_GAMES: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Run(RunKind),
    Teaching,
    GuessNew,
    GuessOwn,
    GuessFile,
}

const ROWS: [Row; 6] = [
    Row::Run(RunKind::ThreeMinutes),
    Row::Run(RunKind::NoMistakes),
    Row::Teaching,
    Row::GuessNew,
    Row::GuessOwn,
    Row::GuessFile,
];

impl Row {
    /// The key of its label. That of the words about it adds `-text`.
    fn key(self) -> &'static str {
        match self {
            Self::Run(kind) => run_key(kind),
            Self::Teaching => "teaching-game",
            Self::GuessNew => "guess-new",
            Self::GuessOwn => "guess-own",
            Self::GuessFile => "guess-file",
        }
    }
}

#[derive(Default)]
pub(super) struct Challenges {
    list: List,
    is_waiting: bool,
}

/// A game between the two levels, which the seed decides and gives their colours.
fn new_game(engine: &mut Engine, seed: u64, stop: &AtomicBool) -> Record {
    let mut game = Game::new(RuleSet::GOMOKU);
    for &level in LEVELS.iter().cycle().skip(seed as usize % 2) {
        let next = engine.choose_move(&game, level, seed, None, stop, &mut |_| {});
        if stop.load(Ordering::Relaxed) || next.is_none_or(|it| game.play(it).is_err()) {
            break;
        }
    }
    Record::from_game(&game)
}

fn own_games(storage: &Storage) -> Result<Vec<Record>, Trouble> {
    let is_won = |it: &&Entry| {
        it.summary
            .as_ref()
            .is_ok_and(|it| it.winning_side.is_some())
    };
    let entries = storage.list()?;
    let won = entries.iter().filter(is_won).take(MOST_OWN_GAMES);
    won.map(|it| Ok(storage.load(&it.name)?.0.record)).collect()
}

impl Screen for Challenges {
    type Action = Infallible;
    /// The games to guess.
    type Reply = Result<Vec<Record>, Trouble>;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::ENTRIES
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let row = self.list.choose(nav, &ROWS)?;
        cx.cancel();
        self.is_waiting = matches!(row, Row::GuessNew | Row::GuessOwn);
        match row {
            Row::Run(kind) => run::begin(kind, cx),
            Row::Teaching => cx.visit(ScreenRequest::TeachingGame),
            Row::GuessNew => {
                let seed = cx.with_rng(|_, rng| rng.random());
                cx.think(Lane::Foreground, move |engine, stop, _| {
                    Ok(vec![new_game(engine, seed, stop)])
                });
            }
            Row::GuessOwn => {
                cx.read(own_games);
            }
            Row::GuessFile => cx.visit(ScreenRequest::PickFile),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn cover(&mut self, cx: &mut Context<Self>) {
        self.is_waiting = false;
        cx.cancel();
    }

    fn reply(&mut self, games: Self::Reply, cx: &mut Context<Self>) {
        self.is_waiting = false;
        match games {
            Ok(games) if games.is_empty() => cx.say("guess-no-own", Tone::Accent),
            Ok(games) => cx.guess_among(games),
            Err(trouble) => cx.alert(&trouble),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, selected) = (canvas.look, ROWS[self.list.selected(ROWS.len())]);
        let scene = sample(GameKind::Gomoku, &shared.settings);
        let mut page = Page::new(look, area, scene).form().gathered();
        page.top.text(&look.label("learn-challenges"), Tone::Strong);
        page.top.gap();
        for (index, row) in ROWS.into_iter().enumerate() {
            if row == Row::GuessNew {
                page.top.gap();
                page.top.text(&look.label("guess-heading"), Tone::Dim);
            }
            let best = match row {
                Row::Run(kind) => shared.journals.scores.of(kind),
                _ => 0,
            };
            let detail = (best > 0).then(|| tr!(look.language, "progress-best", rating = best));
            let label = look.label(row.key());
            (page.top).entry(index, row == selected, label, &detail.unwrap_or_default());
        }
        if self.is_waiting {
            page.bottom.text(&look.label("guess-preparing"), Tone::Dim);
        } else if !shared.messages.write(&mut page.bottom) {
            let about = look.label(&format!("{}-text", selected.key()));
            page.bottom.text(&about, Tone::Plain);
        }
        page.draw(canvas, Default::default());
    }
}
