//! The list of books: one to open, or one to add problems to.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use ratatui::layout::Rect;
use wuziqi_records::{Problem, ReadOptions};
use wuziqi_rules::{Game, RuleSet};

use super::contents::{BookList, read_book, solved_text};
use super::open_book::OpenBook;
use crate::features::{
    Context, Material, PickedFolder, Route, Screen, ScreenRequest, Shared, Source,
};
use crate::locale::{path, printable};
use crate::model::ListedBook;
use crate::storage::{DiskWrite, LONGEST_TITLE, Storage, Trouble, title_of};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{
    Binding, Canvas, Command, Heading, Item, Key, List, Nav, TextField, available, fitted,
};

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN, Binding::LEFT_RIGHT.quiet(), Binding::LETTERS, Binding::PAGES, Binding::ENDS,
    Binding::SPACE, Binding::MORE.quiet(), Binding::own("keys-esc", "does-back", &[Key::Esc], &Action::Leave),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Unlist,
    Leave,
    Discard,
}

#[derive(Clone)]
enum Row {
    Book(ListedBook),
    New,
    File,
}

/// How many problems were new to the book, and the book as it is now.
type Added = Option<(usize, Source, Result<OpenBook, String>)>;

pub(super) struct Shelf {
    /// With none, the chosen book is opened.
    problems: Arc<[Problem]>,
    list: List,
    name: Option<TextField>,
    picked: PickedFolder,
    is_writing: bool,
}

impl Shelf {
    pub fn to_open() -> Self {
        Self::to_add(Vec::new())
    }

    pub fn to_add(problems: Vec<Problem>) -> Self {
        Self {
            problems: problems.into(),
            list: List::default(),
            name: None,
            picked: PickedFolder::default(),
            is_writing: false,
        }
    }

    fn rows(&self, shared: &Shared) -> Vec<Row> {
        let is_adding = !self.problems.is_empty();
        let is_sgf = |it: &ListedBook| {
            it.path
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("sgf"))
        };
        let books = shared.journals.books.listed().iter();
        let books = books
            .filter(|it| !is_adding || is_sgf(it))
            .cloned()
            .map(Row::Book);
        books
            .chain(is_adding.then_some(Row::New))
            .chain([Row::File])
            .collect()
    }

    fn selected_book(&self, shared: &Shared) -> Option<ListedBook> {
        let mut rows = self.rows(shared);
        match rows.swap_remove(self.list.selected(rows.len())) {
            Row::Book(book) => Some(book),
            Row::New | Row::File => None,
        }
    }

    fn choose(&mut self, path: PathBuf, options: ReadOptions, cx: &mut Context<Self>) {
        if self.problems.is_empty() {
            self.list = List::default();
            cx.open(BookList::new(Material::File(Source { path, options })));
        } else {
            self.add(|_| Ok(path), options, cx);
        }
    }

    /// A failure is reported by the app, and leaves the problems here for another book.
    fn add(
        &mut self,
        file: impl FnOnce(&Storage) -> Result<PathBuf, Trouble> + Send + 'static,
        options: ReadOptions,
        cx: &mut Context<Self>,
    ) {
        self.is_writing = true;
        let (problems, outcome) = (Arc::clone(&self.problems), Arc::new(OnceLock::new()));
        let written = Arc::clone(&outcome);
        cx.store(DiskWrite::Change(Box::new(move |storage| {
            let path = file(storage)?;
            let count = storage.add_problems(&path, &problems)?;
            written.get_or_init(|| (count, Source { path, options }));
            Ok(())
        })));
        let language = cx.look.language;
        cx.read(move |_| {
            let (count, source) = outcome.get()?.clone();
            let book = read_book(&source, language);
            Some((count, source, book))
        });
    }
}

impl Screen for Shelf {
    type Action = Action;
    type Reply = Added;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        Binding::unless_typing(&self.name, KEYS)
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if let Some(path) = self.picked.take() {
            self.choose(path, ReadOptions::default(), cx);
        }
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.name)
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.name.as_mut(), text.trim()) || !self.problems.is_empty()
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if self.is_writing {
            return None;
        } else if let Some(name) = &self.name {
            let name = name.text().trim().to_owned();
            if nav == Nav::Confirm && !name.is_empty() {
                self.add(move |it| it.own_book(&name), ReadOptions::default(), cx);
            }
            return None;
        } else if nav == Nav::Step(Heading::Right) {
            cx.offer(self.menu(cx));
        }
        match self.list.choose(nav, &self.rows(cx))? {
            Row::Book(book) => self.choose(book.path.clone(), book.options(), cx),
            Row::File => cx.visit(ScreenRequest::PickInput(self.picked.clone())),
            Row::New => {
                let name = cx.look.label("books-usual-name");
                self.name = Some(TextField::of_chars(&name, LONGEST_TITLE));
            }
        }
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let any = self.selected_book(shared).is_some();
        available(
            shared.look,
            [(any, Command::Own(Action::Unlist), "item-forget-book")],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Unlist => {
                if let Some(book) = self.selected_book(cx) {
                    cx.record(|it| &mut it.books, move |it| it.unlist(&book));
                }
            }
            // They may have taken an hour to find.
            Action::Leave if self.problems.len() > 1 && !self.is_writing => {
                cx.confirm("books-discard", Action::Discard, "item-discard-problems");
            }
            Action::Leave | Action::Discard => cx.go(Route::Back),
        }
    }

    fn reply(&mut self, added: Added, cx: &mut Context<Self>) {
        self.is_writing = false;
        let Some((count, source, book)) = added else {
            return;
        };
        book.iter().for_each(|book| book.shelve(cx));
        cx.go(Route::Back);
        let book = printable(&title_of(&source.path));
        let text = tr!(cx.look.language, "books-added", count = count, book = book);
        cx.say_text(text, Tone::Good);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, rows) = (canvas.look, self.rows(shared));
        let (selected, count) = (self.list.selected(rows.len()), self.problems.len());
        let empty = Game::new(RuleSet::RENJU);
        let game = self.problems.first().map_or(&empty, |it| &it.game);
        let mut page = Page::new(look, area, Scene::of(game));
        if count > 0 {
            page.top
                .text(&tr!(look.language, "books-which", count = count), Tone::Dim);
        }
        let key = |row: &Row| match row {
            Row::New => "books-new",
            _ if count > 0 => "books-other-file",
            _ => "books-open",
        };
        let width = usize::from(page.top.width);
        for (index, row) in rows.iter().enumerate() {
            let (label, score) = match row {
                Row::Book(book) => (
                    printable(&book.title),
                    format!("{}/{}", book.solved, book.total),
                ),
                other => (look.label(key(other)), String::new()),
            };
            let label = fitted(&label, width.saturating_sub(score.len() + 4));
            page.top.entry(index, index == selected, label, &score);
        }
        let has_spoken = shared.messages.write(&mut page.bottom);
        match (&self.name, &rows[selected]) {
            (Some(name), _) => {
                page.bottom.text(&look.label("books-name"), Tone::Plain);
                name.write(&mut page.bottom, 2);
            }
            _ if has_spoken => {}
            (_, Row::Book(book)) => {
                page.bottom
                    .text(&solved_text(look, (book.solved, book.total)), Tone::Plain);
                page.bottom
                    .text(&fitted(&path(&book.path), 3 * width), Tone::Dim);
            }
            (_, other) => page
                .bottom
                .text(&look.label(&format!("{}-text", key(other))), Tone::Plain),
        }
        page.form()
            .draw(canvas, [look.label("start-books"), String::new()]);
    }
}
