//! Choosing puzzles by theme, rule and difficulty, with rows for today's puzzle and the course.

use std::convert::Infallible;

use ratatui::layout::Rect;
use strum::VariantArray;
use wuziqi_coach::{Band, Puzzle, Theme};
use wuziqi_rules::{Game, Rule};

use super::launcher::{Launcher, needs_fouls_first, suitable_puzzle};
use super::list::{PuzzleList, solved_count, solved_mark};
use super::rating::write_figure;
use crate::features::{Context, Screen, ScreenRequest, Shared};
use crate::model::{PUZZLES, daily_puzzle};
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Column, Command, Edit, Form, Heading, Item, Nav, Spot, turned};

const KEYS: &[Binding<Option<Theme>>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT,
    Binding::LETTERS,
    Binding::ENDS,
    Binding::SPACE,
    Binding::ESC,
];

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Row {
    Theme,
    Rule,
    Band,
    Start,
    List,
    Daily,
    Course,
}

pub(super) struct Picker {
    launcher: Launcher,
    form: Form,
}

/// The value before or after `current`, with "any" among them.
fn turn<T: Copy + PartialEq>(current: &mut Option<T>, values: &[T], way: Heading) {
    let values = values.iter().copied().map(Some);
    *current = turned(
        &Vec::from_iter([None].into_iter().chain(values)),
        current,
        way,
    );
}

/// There are too many themes to turn through them all.
fn theme_menu(look: Look) -> Vec<Item<Option<Theme>>> {
    let item = |&theme| (Command::Own(Some(theme)), look.words().theme(theme));
    let any = (Command::Own(None), look.label("puzzles-any-theme"));
    [any]
        .into_iter()
        .chain(Theme::OF_PUZZLES.iter().map(item))
        .collect()
}

impl Picker {
    pub fn new(launcher: Launcher) -> Self {
        Self {
            launcher,
            form: Form::default(),
        }
    }

    fn matching(&self) -> impl Iterator<Item = &'static Puzzle> + Clone {
        PUZZLES.iter().filter(|it| self.launcher.filter.allows(it))
    }

    /// The next puzzle. Until the fouls are known, it is a renju puzzle only if no other matches.
    fn next(&self, shared: &Shared) -> Option<&'static Puzzle> {
        suitable_puzzle(shared, self.launcher.filter)
            .or_else(|| shared.journals.puzzles.next(self.launcher.filter))
    }

    /// The message that says why there is no next puzzle.
    fn why_no_puzzle(&self) -> &'static str {
        match self.matching().next() {
            Some(_) => "puzzles-all-solved",
            None => "puzzles-none",
        }
    }

    fn start(&mut self, cx: &mut Context<Self>) {
        match self.next(cx) {
            Some(next) => self.launcher.open(next, cx),
            None => cx.say(self.why_no_puzzle(), Tone::Bad),
        }
    }

    /// A row's label, its value if it has one, and what that means.
    fn words(&self, row: Row, look: Look) -> (&'static str, Option<String>, String) {
        let (filter, words) = (self.launcher.filter, look.words());
        let plain = |key| (key, None, look.label(&format!("{key}-text")));
        let field = |key, chosen: Option<[String; 2]>, any: &str| {
            let [value, text] =
                chosen.unwrap_or_else(|| [look.label(any), look.label(&format!("{any}-text"))]);
            (key, Some(value), text)
        };
        match row {
            Row::Theme => {
                let chosen = (filter.theme).map(|it| [words.theme(it), words.theme_text(it)]);
                field("puzzles-theme", chosen, "puzzles-any-theme")
            }
            Row::Rule => {
                let named = |it| [format!("rule-{it}"), format!("rules-{it}")];
                let chosen = filter.rule.map(|it| named(it).map(|key| look.label(&key)));
                field("set-up-rule", chosen, "puzzles-any-rule")
            }
            Row::Band => {
                let chosen =
                    (filter.band).map(|it| [words.band(it), look.label("puzzles-band-text")]);
                field("puzzle-difficulty", chosen, "puzzles-any-band")
            }
            Row::Start => plain("puzzles-start"),
            Row::List => plain("puzzles-list"),
            Row::Daily => plain("puzzle-daily"),
            Row::Course => plain("puzzles-course"),
        }
    }
}

impl Screen for Picker {
    /// Keeps to this theme, or to none.
    type Action = Option<Theme>;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Option<Theme>>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Option<Theme>>> {
        let filter = &mut self.launcher.filter;
        match self.form.navigate(nav, Row::VARIANTS)? {
            (Row::Theme, Edit::Turn(way)) => turn(&mut filter.theme, Theme::OF_PUZZLES, way),
            (Row::Rule, Edit::Turn(way)) => {
                let mut rules = Rule::GOMOKU.to_vec();
                rules.retain(|&rule| PUZZLES.iter().any(|it| it.rule() == rule));
                turn(&mut filter.rule, &rules, way)
            }
            (Row::Band, Edit::Turn(way)) => turn(&mut filter.band, Band::ALL, way),
            // Left and right only change values, but a click opens.
            _ if matches!(nav, Nav::Step(_)) => {}
            (Row::Theme, _) => cx.offer(theme_menu(cx.look)),
            (Row::Rule | Row::Band | Row::Start, _) => self.start(cx),
            (Row::List, _) if self.matching().next().is_none() => {
                cx.say(self.why_no_puzzle(), Tone::Bad)
            }
            (Row::List, _) => {
                let list = PuzzleList::new(Some(self.launcher.for_screen_above()), self.next(cx));
                cx.open(list);
            }
            (Row::Daily, _) => self.launcher.open(daily_puzzle(cx.today), cx),
            (Row::Course, _) => cx.visit(ScreenRequest::Course),
        }
        None
    }

    fn act(&mut self, theme: Option<Theme>, _: &mut Context<Self>) {
        self.launcher.filter.theme = theme;
        self.form
            .navigate(Nav::Hover(Spot::Row(Row::Start as usize)), Row::VARIANTS);
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        self.launcher.resume(cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, progress) = (canvas.look, &shared.journals.puzzles);
        let (selected, daily) = (
            Row::VARIANTS[self.form.selected(Row::VARIANTS.len())],
            daily_puzzle(shared.today),
        );
        let next = self.next(shared);
        let shown = next
            .or(self.matching().next())
            .filter(|_| selected != Row::Daily);
        let game = &shown.unwrap_or(daily).game;
        let scene = match shown.is_some() || selected == Row::Daily {
            true => Scene::of(game),
            false => Scene::of(&Game::new(game.rules())),
        };
        let mut page = Page::new(look, area, scene).gathered();
        let rating = progress.rating().to_string();
        write_figure(&mut page.top, "puzzle-your-rating", rating, Tone::Strong);
        for (index, &row) in Row::VARIANTS.iter().enumerate() {
            let (key, value, _) = self.words(row, look);
            let (column, is_selected) = (&mut page.top, row == selected);
            if matches!(row, Row::Theme | Row::Start | Row::Daily) {
                column.gap();
            }
            if let Some(value) = value {
                column.field(index, is_selected, look.label(key), &value);
                continue;
            }
            let detail = match row {
                Row::List => column.span(self.matching().count().to_string(), Tone::Dim),
                Row::Daily => solved_mark(column, progress.solved(daily.id())),
                _ => "".into(),
            };
            let tone = if is_selected {
                Tone::Accent
            } else {
                Tone::Plain
            };
            let label = column.span(look.label(key), tone);
            let spans = Column::spread(vec![label], vec![detail], column.width.saturating_sub(6));
            column.item(index, is_selected, spans);
        }
        if !shared.messages.write(&mut page.bottom) {
            page.bottom.text(&self.words(selected, look).2, Tone::Dim);
            let note = match next {
                _ if matches!(selected, Row::Daily | Row::Course) => None,
                Some(next) => needs_fouls_first(next, shared).then_some("puzzles-fouls-first"),
                None => Some(self.why_no_puzzle()),
            };
            if let Some(note) = note {
                page.bottom.text(&look.label(note), Tone::Accent);
            }
        }
        let score = solved_count(look, progress, self.matching());
        page.form()
            .draw(canvas, [look.label("puzzles-choose"), score]);
    }
}
