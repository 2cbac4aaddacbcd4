//! The entries of a book, with the board of the selected one beside them.

use std::rc::Rc;

use ratatui::layout::Rect;
use wuziqi_records::{Book, Kind, Note, PassedOver, Progress, read_path};
use wuziqi_rules::{Game, Rule, RuleSet};

use super::judge::ProblemJudge;
use super::open_book::OpenBook;
use crate::features::{
    Context, ExportRequest, Lane, Material, Route, Screen, ScreenRequest, Shared, Source,
};
use crate::locale::{Language, records};
use crate::model::ProblemState;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{Binding, Canvas, Column, Command, Heading, Item, List, Nav, available, fitted};

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN, Binding::LEFT_RIGHT.quiet(), Binding::LETTERS, Binding::PAGES, Binding::ENDS,
    Binding::SPACE, Binding::MORE, Binding::ESC,
];
/// What a row needs for the arrow, the number, the sign and the spaces between.
const AROUND_NAME: usize = 10;
const MOST_TOLD: usize = 1000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Next,
    Notes,
    Print,
    ReadUnder(Rule),
}

enum State {
    Unread(Material),
    Reading(Progress),
    Open(Rc<OpenBook>),
}

pub(super) struct BookList {
    state: State,
    list: List,
    /// How many problems are solved and could be, which is too slow to count for each frame.
    score: (usize, usize),
}

pub(super) fn read_book(source: &Source, language: Language) -> Result<OpenBook, String> {
    let contents = read_path(&source.path, &source.options);
    let book = contents.and_then(|it| Ok(Book::of(&it, &source.options.progress)?));
    let book = book.map_err(|why| {
        let cause = records::path_error(language, &why);
        tr!(
            language,
            "trouble-reading",
            file = source.name(),
            cause = cause
        )
    })?;
    Ok(OpenBook::new(book, Some(source.clone())))
}

impl BookList {
    pub fn new(material: Material) -> Self {
        let state = State::Unread(material);
        let (list, score) = Default::default();
        Self { state, list, score }
    }

    fn book(&self) -> Option<&Rc<OpenBook>> {
        match &self.state {
            State::Open(book) => Some(book),
            State::Unread(..) | State::Reading(_) => None,
        }
    }

    fn read(&mut self, cx: &mut Context<Self>) {
        let (progress, language) = (Progress::default(), cx.look.language);
        match std::mem::replace(&mut self.state, State::Reading(progress.clone())) {
            State::Unread(Material::File(mut source)) => {
                source.options.progress = progress;
                cx.think(Lane::Files, move |_, _, _| read_book(&source, language));
            }
            State::Unread(Material::Contents(contents)) => {
                cx.think(Lane::Files, move |_, _, _| {
                    match Book::of(&contents, &progress) {
                        Ok(book) => Ok(OpenBook::new(book, None)),
                        Err(error) => Err(records::read_error(language, &error)),
                    }
                });
            }
            other => self.state = other,
        }
    }

    fn ask(&mut self, index: usize, cx: &mut Context<Self>) {
        let Some(book) = self.book() else { return };
        match (book.asked(index), &book.book.entries[index]) {
            (Some(asked), _) => cx.open(ProblemJudge::screen(asked, Some(Rc::clone(book)))),
            (None, Err(why)) => cx.refuse(cx.look.words().passed_over(why)),
            (None, Ok(_)) => {}
        }
    }
}

/// What was assumed, and each entry that is passed over.
fn notes(open: &OpenBook, shared: &Shared) -> Vec<String> {
    let (look, book) = (shared.look, &open.book);
    let passed = book
        .entries
        .iter()
        .zip(1_usize..)
        .filter_map(|(entry, number)| {
            let why = match entry {
                Err(why) => look.words().passed_over(why),
                Ok(it) => (shared.journals.books.state(it.id()) == Some(ProblemState::Broken))
                    .then(|| look.label("book-broken"))?,
            };
            Some(format!("{number}. {why}"))
        });
    let assumed = book.notes.iter().map(|it| records::note(look.language, it));
    assumed.chain(passed.take(MOST_TOLD)).collect()
}

fn write_row(column: &mut Column, book: &Book, index: usize, selected: bool, shared: &Shared) {
    let (look, entry) = (column.look, &book.entries[index]);
    let state = (entry.as_ref().ok()).and_then(|it| shared.journals.books.state(it.id()));
    let (sign, tone) = match state {
        Some(ProblemState::Solved) => ("✓", Tone::Good),
        Some(ProblemState::Missed) => ("?", Tone::Bad),
        None if entry.is_ok() => (" ", Tone::Plain),
        None | Some(ProblemState::Broken) => ("-", Tone::Dim),
    };
    let name = match entry {
        Ok(_) if state == Some(ProblemState::Broken) => look.label("book-broken"),
        Ok(problem) if state == Some(ProblemState::Missed) => {
            tr!(
                look.language,
                "book-row-missed",
                task = look.words().problem_task(problem.task)
            )
        }
        Ok(problem) => look.words().problem_task(problem.task),
        Err(why) => look.words().passed_over(why),
    };
    let name = fitted(&name, usize::from(column.width).saturating_sub(AROUND_NAME));
    let name_tone = if tone == Tone::Dim { tone } else { Tone::Plain };
    let spans = vec![
        column.span(format!("{:>4} ", index + 1), Tone::Dim),
        column.span(sign, tone),
        column.span(format!(" {name}"), name_tone),
    ];
    column.item(index, selected, spans);
}

pub(super) fn solved_text(look: Look, (count, total): (usize, usize)) -> String {
    tr!(
        look.language,
        "puzzles-solved",
        count = count,
        total = total
    )
}

impl Screen for BookList {
    type Action = Action;
    type Reply = Result<OpenBook, String>;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        let Some(book) = self.book().cloned() else {
            return self.read(cx);
        };
        book.shelve(cx);
        self.score = book.score(cx);
        let selected = self.list.selected(book.book.entries.len());
        let state = book
            .problem(selected)
            .map(|it| cx.journals.books.state(it.id()));
        if state != Some(None) {
            self.list = List::at(book.next(Some(selected), cx).unwrap_or(selected));
        }
    }

    fn reply(&mut self, read: Self::Reply, cx: &mut Context<Self>) {
        match read {
            Ok(book) => {
                let assumed = book.book.notes.iter();
                let assumed: Vec<_> = assumed
                    .map(|it| records::note(cx.look.language, it))
                    .collect();
                if !assumed.is_empty() {
                    cx.say_text(assumed.join("\n"), Tone::Dim);
                }
                book.shelve(cx);
                self.list = List::at(book.next(None, cx).unwrap_or_default());
                (self.score, self.state) = (book.score(cx), State::Open(Rc::new(book)));
            }
            Err(why) => {
                cx.go(Route::Back);
                cx.refuse(why);
            }
        }
    }

    /// A paste would open a screen on top of this one, which a failure then closes.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        self.book().is_none()
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if nav == Nav::Step(Heading::Right) {
            cx.offer(self.menu(cx));
        }
        let count = self.book()?.book.entries.len();
        let index = self.list.navigate(nav, count)?;
        self.ask(index, cx);
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let (look, Some(open)) = (shared.look, self.book()) else {
            return Vec::new();
        };
        let is_all_plain = self.score.1 == open.book.entries.len() && open.book.notes.is_empty();
        #[rustfmt::skip]
        let mut items = available(look, [
            (self.score.0 < self.score.1, Command::Own(Action::Next), "item-next-unsolved"),
            (!is_all_plain, Command::Own(Action::Notes), "item-passed-over"),
            (self.score.1 > 0, Command::Own(Action::Print), "item-print-sheet"),
        ]);
        let is_assumed = |it: &Note| matches!(it, Note::AssumedRule(_));
        let is_open =
            |it: &Source| it.options.rule.is_some() || open.book.notes.iter().any(is_assumed);
        if open.source.as_ref().is_some_and(is_open) {
            items.extend(Rule::GOMOKU.iter().map(|&rule| {
                let name = records::rule_name(look.language, rule);
                let label = tr!(look.language, "item-read-under", rule = name);
                (Command::Own(Action::ReadUnder(rule)), label)
            }));
        }
        items
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let Some(open) = self.book().cloned() else {
            return;
        };
        match action {
            Action::Next => (open.next(None, cx).into_iter()).for_each(|it| self.ask(it, cx)),
            Action::Notes => cx.visit(ScreenRequest::Text(notes(&open, cx).join("\n"))),
            Action::Print => {
                let request = ExportRequest::of_book(&open.title, &open.book);
                cx.visit(ScreenRequest::Export(Box::new(request)));
            }
            Action::ReadUnder(rule) => {
                if let Some(mut source) = open.source.clone() {
                    source.options.rule = Some(rule);
                    self.state = State::Unread(Material::File(source));
                    self.read(cx);
                }
            }
        }
    }

    fn close(&mut self, cx: &mut Context<Self>) {
        match &self.state {
            State::Reading(progress) => progress.stop(),
            State::Open(book) => book.shelve(cx),
            State::Unread(..) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let empty = |rules| Scene::of(&Game::new(rules));
        let Some(open) = self.book() else {
            let mut page = Page::new(look, area, empty(RuleSet::RENJU));
            page.top.text(&look.label("books-reading"), Tone::Dim);
            page.form()
                .draw(canvas, [look.label("start-books"), String::new()]);
            return;
        };
        let (book, count) = (&open.book, open.book.entries.len());
        let selected = self.list.selected(count);
        let first = book.problems().next().map(|(_, it)| it.game.rules());
        let problem = open.problem(selected);
        let scene = problem.map_or(empty(first.unwrap_or(RuleSet::RENJU)), |it| {
            Scene::of(&it.game)
        });
        let mut page = Page::new(look, area, scene);
        // One line above and one below whatever they say, so that the pages keep their length.
        let width = usize::from(page.top.width);
        let heading = problem.map_or(String::new(), |it| {
            let rule = it.game.rules().rule();
            let side = look.words().side_name(rule, it.game.to_move());
            let turn = tr!(look.language, "puzzle-to-play", side = side);
            format!("{turn} · {}", look.label(&format!("rule-{rule}")))
        });
        page.top
            .line(vec![page.top.span(fitted(&heading, width), Tone::Strong)]);
        if !shared.messages.write(&mut page.bottom) {
            let is_cover = |it: &&Result<_, _>| **it == Err(PassedOver::Kind(Kind::Cover));
            let covers = book.entries.iter().filter(is_cover).count();
            let note = match (problem, count - covers - self.score.1) {
                (Some(it), _) if !it.title.is_empty() => it.title.clone(),
                (_, 0) => String::new(),
                (_, passed) => tr!(look.language, "book-passed-over-count", count = passed),
            };
            page.bottom
                .line(vec![page.bottom.span(fitted(&note, width), Tone::Dim)]);
        }
        let mut column = Column::new(look, page.top.width);
        let title = [
            fitted(&open.title, width).trim_end().to_owned(),
            solved_text(look, self.score),
        ];
        let rest = page.form().draw(canvas, title);
        for index in self.list.page(count, rest.height) {
            write_row(&mut column, book, index, index == selected, shared);
        }
        column.draw(canvas, rest);
    }
}
