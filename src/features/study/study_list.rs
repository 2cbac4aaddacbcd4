//! Where Study begins: what a new study can start from, and those that there are.

use jiff::civil::{Date, DateTime};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_records::{ReadOptions, Record};
use wuziqi_rules::{Game, Rule, RuleSet};

use super::loading::Loading;
use super::screen::Study;
use crate::features::{ChangesSettings, Context, Screen, ScreenRequest, Shared};
use crate::locale::printable;
use crate::model::{Choices, GameKind, daily_puzzle};
use crate::storage::{FileStamp, StudyEntry, Trouble, title_of};
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{
    Binding, Canvas, Column, Command, Edit, Form, Heading, Item, Nav, TextField, available, fitted,
    turned,
};

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::PAGES, Binding::ENDS, Binding::SPACE,
    Binding::MORE.quiet(), Binding::delete(&Action::AskDelete).does("does-delete-menu"), Binding::ESC,
];
/// The boards that people play on, after the one of the player's own set-up.
const BOARDS: [(Rule, u8); 5] = [
    (Rule::Renju, 15),
    (Rule::Standard, 15),
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 19),
    (Rule::Freestyle, 20),
];
/// In bytes. A larger study is not read only to be looked at.
const LARGEST_PREVIEWED: u64 = 256 << 10;
const LONGEST_TYPED: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Empty,
    LastGame,
    SavedGame,
    Puzzle,
    Opening,
    Text,
    File,
    /// The study with this index.
    Study(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    AskDelete,
    Delete,
}

pub(super) enum Reply {
    Listed(Result<Vec<StudyEntry>, Trouble>),
    Previewed(usize, Option<Game>),
    Loaded(Result<(Record, FileStamp), Trouble>),
}

pub(super) struct StudyList {
    rules: RuleSet,
    form: Form,
    studies: Vec<StudyEntry>,
    /// The study whose position was last asked for, and that position once it is known.
    preview: Option<(usize, Option<Game>)>,
    typed: Option<TextField>,
}

fn own_rules(shared: &Shared) -> RuleSet {
    (shared.settings.choices(GameKind::Gomoku)).rules(GameKind::Gomoku)
}

impl StudyList {
    pub fn new(shared: &Shared) -> Self {
        Self {
            rules: (shared.settings.study.as_ref())
                .map_or(own_rules(shared), |it| it.rules(GameKind::Gomoku)),
            form: Form::default(),
            studies: Vec::new(),
            preview: None,
            typed: None,
        }
    }

    fn rows(&self, shared: &Shared) -> Vec<Row> {
        let has_game = shared
            .current
            .live
            .as_ref()
            .is_some_and(|it| !it.game().moves().is_empty());
        let sources = [
            Row::Empty,
            Row::LastGame,
            Row::SavedGame,
            Row::Puzzle,
            Row::Opening,
            Row::Text,
            Row::File,
        ];
        let sources = sources
            .into_iter()
            .filter(|&row| row != Row::LastGame || has_game);
        sources
            .chain((0..self.studies.len()).map(Row::Study))
            .collect()
    }

    fn selected(&self, shared: &Shared) -> Row {
        let rows = self.rows(shared);
        rows[self.form.selected(rows.len())]
    }

    fn selected_study(&self, shared: &Shared) -> Option<&StudyEntry> {
        match self.selected(shared) {
            Row::Study(index) => self.studies.get(index),
            _ => None,
        }
    }

    fn turn_board(&mut self, way: Heading, shared: &Shared) {
        let usual = BOARDS
            .iter()
            .filter_map(|&(rule, size)| RuleSet::new(rule, size).ok());
        let own = own_rules(shared);
        let boards: Vec<_> = [own]
            .into_iter()
            .chain(usual.filter(|&it| it != own))
            .collect();
        self.rules = turned(&boards, &self.rules, way);
    }

    fn open(&mut self, row: Row, cx: &mut Context<Self>) {
        match row {
            Row::Empty => {
                let board = (self.rules != own_rules(cx)).then(|| Choices {
                    rule: Some(self.rules.rule()),
                    size: Some(self.rules.size()),
                    ..Choices::default()
                });
                cx.change_settings(|settings| settings.study = board);
                cx.open(Study::from_nothing(self.rules));
            }
            Row::LastGame => {
                if let Some(record) = cx.current.live.as_ref().map(|live| live.to_record()) {
                    cx.open(Study::new(record, Vec::new()));
                }
            }
            Row::SavedGame => cx.visit(ScreenRequest::MyGames),
            Row::Opening => cx.visit(ScreenRequest::OpeningToStudy),
            Row::Puzzle => cx.visit(ScreenRequest::PuzzleToStudy),
            Row::Text => self.typed = Some(TextField::new("", LONGEST_TYPED)),
            Row::File => cx.visit(ScreenRequest::PickFile),
            Row::Study(index) if self.studies[index].bytes > LARGEST_PREVIEWED => {
                cx.open(Loading::of_file(self.studies[index].path.clone()));
            }
            Row::Study(index) => {
                let path = self.studies[index].path.clone();
                // A second press on a slow disk must not open it twice.
                cx.cancel();
                cx.read(move |_| Reply::Loaded(FileStamp::read_record(path)));
            }
        }
    }

    fn open_typed(&mut self, cx: &mut Context<Self>) {
        let text = self.typed.as_ref().map_or("", TextField::text);
        match wuziqi_records::read(text.as_bytes(), &ReadOptions::default()) {
            Ok(opened) => {
                self.typed = None;
                cx.visit(ScreenRequest::Replay(Box::new(opened), None));
            }
            Err(error) => {
                let cause = crate::locale::records::read_error(cx.look.language, &error);
                cx.refuse(cause);
            }
        }
    }

    fn picture(&self, row: Row, shared: &Shared) -> Scene {
        match (row, &self.preview, &shared.current.live) {
            (Row::LastGame, _, Some(live)) => Scene::of(live.game()),
            (Row::Puzzle, ..) => Scene::of(&daily_puzzle(shared.today).game),
            (Row::Study(index), Some((of, Some(game))), _) if index == *of => Scene::of(game),
            (Row::Empty | Row::Study(_), ..) => Scene::of(&Game::new(self.rules)),
            _ => sample(GameKind::Gomoku, &shared.settings),
        }
    }

    fn write_row(
        &self,
        column: &mut Column,
        index: usize,
        row: Row,
        is_selected: bool,
        today: Date,
    ) {
        let look = column.look;
        let Row::Study(place) = row else {
            let label = look.label(key(row));
            return match row {
                Row::Empty => column.field(
                    index,
                    is_selected,
                    label,
                    &look.words().game_name(self.rules),
                ),
                _ => column.choice(index, is_selected, label),
            };
        };
        if place == 0 {
            column.gap();
            column.text(&look.label("study-list-studies"), Tone::Dim);
        }
        let entry = &self.studies[place];
        let when = |it: DateTime| {
            it.strftime(if it.date() == today { "%H:%M" } else { "%F" })
                .to_string()
        };
        let day = entry.changed.map(when).unwrap_or_default();
        let room = usize::from(column.width).saturating_sub(day.width() + 5);
        let tone = if is_selected {
            Tone::Accent
        } else {
            Tone::Plain
        };
        let title = column.span(fitted(&printable(&title_of(&entry.path)), room) + " ", tone);
        column.item(index, is_selected, vec![title, column.span(day, Tone::Dim)]);
    }
}

/// The key of a row's label. That of the words about it adds `-text`.
fn key(row: Row) -> &'static str {
    match row {
        Row::Empty => "study-list-empty",
        Row::LastGame => "study-list-last-game",
        Row::SavedGame => "study-list-saved-game",
        Row::Opening => "study-list-opening",
        Row::Puzzle => "study-list-puzzle",
        Row::Text => "study-list-pasted",
        Row::File => "study-list-file",
        Row::Study(_) => "study-list-studies",
    }
}

impl ChangesSettings for StudyList {}

impl Screen for StudyList {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        Binding::unless_typing(&self.typed, KEYS)
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.typed)
    }

    /// A pasted game opens at once, even while one is being typed.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        false
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        cx.read(|storage| Reply::Listed(storage.list_studies()));
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if self.typed.is_some() {
            if nav == Nav::Confirm {
                self.open_typed(cx);
            }
            return None;
        }
        let is_arrow = matches!(nav, Nav::Step(_) | Nav::Click(crate::ui::Spot::RowBack(_)));
        match self.form.navigate(nav, &self.rows(cx))? {
            (Row::Empty, Edit::Turn(way)) if is_arrow => self.turn_board(way, cx),
            // Right opens what else can be done with a study, for those who use only arrows.
            (Row::Study(_), Edit::Turn(Heading::Right)) if is_arrow => cx.offer(self.menu(cx)),
            _ if is_arrow => {}
            (row, _) => self.open(row, cx),
        }
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let any = self.selected_study(shared).is_some();
        let delete = Command::Own(Action::AskDelete);
        available(
            shared.look,
            [
                (any, Nav::Confirm.into(), "item-open"),
                (any, delete, "item-delete"),
            ],
        )
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let Some(entry) = self.selected_study(cx) else {
            return;
        };
        match action {
            Action::AskDelete => cx.confirm("ask-delete-study", Action::Delete, "item-delete-now"),
            Action::Delete => {
                cx.store(entry.deleting());
                self.enter(cx);
            }
        }
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        let Row::Study(index) = self.selected(cx) else {
            return;
        };
        let StudyEntry { path, bytes, .. } = self.studies[index].clone();
        if self.preview.as_ref().is_none_or(|it| it.0 != index) && bytes <= LARGEST_PREVIEWED {
            self.preview = Some((index, None));
            cx.read(move |_| {
                let study =
                    FileStamp::read_record(path).map(|(record, seen)| Study::of_file(record, seen));
                Reply::Previewed(index, study.ok().map(|it| it.game().clone()))
            });
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Listed(studies) => {
                // The rows may have moved from under a question about one of them.
                (*cx.menu, self.preview) = (None, None);
                self.studies = studies.inspect_err(|it| cx.alert(it)).unwrap_or_default();
            }
            Reply::Previewed(index, game) => {
                if let Some(preview) = self.preview.as_mut().filter(|it| it.0 == index) {
                    preview.1 = game;
                }
            }
            Reply::Loaded(Ok((record, seen))) => cx.open(Study::of_file(record, seen)),
            Reply::Loaded(Err(trouble)) => cx.alert(&trouble),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let (look, selected) = (canvas.look, self.selected(shared));
        let mut page = Page::new(look, area, self.picture(selected, shared));
        page.top.text(&look.label("study-list-heading"), Tone::Dim);
        for (index, row) in self.rows(shared).into_iter().enumerate() {
            self.write_row(&mut page.top, index, row, row == selected, shared.today);
        }
        if !shared.messages.write(&mut page.bottom) {
            page.bottom
                .text(&look.label(&format!("{}-text", key(selected))), Tone::Plain);
        }
        if let Some(typed) = &self.typed {
            typed.write(&mut page.bottom, 3);
        }
        page.form()
            .draw(canvas, [look.label("start-study"), String::new()]);
    }
}
