//! The form for a study's title and its game's names, result and rule.

use wuziqi_records::{Ending, GameResult, Record};
use wuziqi_rules::{OpeningRule, Rule, RuleSet, Side};

use super::Study;
use super::mode::{Details, Field, Mode, Writing};
use crate::features::{Context, Shared};
use crate::locale::printable;
use crate::storage::{LONGEST_TITLE, title_of};
use crate::ui::look::Tone;
use crate::ui::{BoardInput, Column, Edit, Heading, Nav, TextField, turned};

/// In bytes.
const LONGEST_DETAIL: usize = 300;

/// Each with the key of its label.
const ROWS: [(Field, &str); 13] = [
    (Field::Title, "detail-title"),
    (Field::Text("PB"), "detail-black"),
    (Field::Text("BR"), "detail-black-rank"),
    (Field::Text("PW"), "detail-white"),
    (Field::Text("WR"), "detail-white-rank"),
    (Field::Result, "detail-result"),
    (Field::Text("EV"), "detail-event"),
    (Field::Text("RO"), "detail-round"),
    (Field::Text("DT"), "detail-date"),
    (Field::Text("PC"), "detail-place"),
    (Field::Opening, "detail-opening"),
    (Field::Rule, "detail-rule"),
    (Field::Size, "detail-size"),
];

fn results() -> Vec<Option<GameResult>> {
    let endings = [
        Ending::Play,
        Ending::Resignation,
        Ending::Time,
        Ending::Forfeit,
    ];
    let wins = |how| Side::ALL.map(|side| Some(GameResult::Win(side, how)));
    let mut results: Vec<_> = [None]
        .into_iter()
        .chain(endings.into_iter().flat_map(wins))
        .collect();
    results.insert(3, Some(GameResult::Draw));
    results
}

/// A property of the game, on one line and safe to show.
pub(super) fn detail(record: &Record, name: &str) -> Option<String> {
    let text: String = record
        .property(record.root(), name)?
        .chars()
        .take(LONGEST_DETAIL)
        .collect();
    Some(printable(text.trim())).filter(|text| !text.is_empty())
}

/// A bare `record` on another board.
pub(super) fn resized(record: &Record, rules: RuleSet) -> Record {
    let (mut resized, root) = (Record::new(rules), record.root());
    for name in record.property_names(root) {
        let text = record.property(root, name).unwrap_or_default();
        resized.set_property(root, name, &text);
    }
    resized
}

impl Study {
    /// The size can change only while nothing stands on the board.
    pub fn is_bare(&self) -> bool {
        let (record, root) = (self.record(), self.record().root());
        record.children(root).is_empty()
            && self.game().board().stones().next().is_none()
            && record.labels(root).is_empty()
            && record.marks(root).is_empty()
    }

    fn detail_rows(&self) -> &'static [(Field, &'static str)] {
        let left_out = match self.record().rules().rule() {
            Rule::TicTacToe => 3,
            _ => usize::from(!self.is_bare()),
        };
        &ROWS[..ROWS.len() - left_out]
    }

    fn detail_value(&self, field: Field, shared: &Shared) -> String {
        let (record, words) = (self.record(), shared.look.words());
        let rules = record.rules();
        match field {
            Field::Title => {
                let saved = self.saving.file.seen().map(|seen| title_of(&seen.path));
                printable(&saved.unwrap_or_else(|| self.title(shared)))
            }
            Field::Text(name) => detail(record, name).unwrap_or_default(),
            Field::Result => match record.result() {
                Some(result) => words.stated_result(rules.rule(), result),
                None => detail(record, "RE").unwrap_or_default(),
            },
            Field::Rule => words.label(&format!("rule-{}", rules.rule())),
            Field::Opening => match record.opening(record.root()) {
                Some(log) => words.logged_rule(&log),
                None => words.opening_name(OpeningRule::Free),
            },
            Field::Size => format!("{0}×{0}", rules.size()),
        }
    }

    pub fn navigate_details(&mut self, nav: Nav, cx: &mut Context<Self>) {
        let rows = self.detail_rows();
        let Mode::Details(Details(form)) = &mut self.mode else {
            return;
        };
        let Some(((field, _), edit)) = form.navigate(nav, rows) else {
            return;
        };
        let way = match edit {
            Edit::Turn(way) => way,
            Edit::Confirm => Heading::Right,
        };
        let rules = self.record().rules();
        match field {
            Field::Title | Field::Text(_) => {
                let text = self.detail_value(field, cx);
                let typed = match field {
                    Field::Title => TextField::of_chars(&text, LONGEST_TITLE),
                    _ => TextField::new(&text, LONGEST_DETAIL),
                };
                self.typing = Some((Writing::Detail(field), typed));
            }
            Field::Result => {
                let result = turned(&results(), &self.record().result(), way);
                self.editor.change(|record| record.set_result(result));
            }
            Field::Rule => {
                self.editor
                    .set_rule(turned(Rule::GOMOKU, &rules.rule(), way));
            }
            Field::Opening => self.ask_opening_rule(cx),
            Field::Size => {
                let all = (0..=u8::MAX).filter_map(|size| RuleSet::new(rules.rule(), size).ok());
                self.resize(turned(&all.collect::<Vec<_>>(), &rules, way));
            }
        }
    }

    fn resize(&mut self, rules: RuleSet) {
        self.editor
            .change(|record| *record = resized(record, rules));
        self.input = BoardInput::at_last_move(self.game());
    }

    pub fn set_detail(&mut self, field: Field, text: &str, shared: &Shared) {
        match field {
            Field::Title if !text.is_empty() => self.saving.rename(text.to_owned(), shared.now),
            Field::Text(name) => self.editor.change(|record| match text {
                "" => record.remove_property(record.root(), name),
                _ => record.set_property(record.root(), name, text),
            }),
            _ => {}
        }
    }

    pub fn write_details(&self, Details(form): Details, column: &mut Column, shared: &Shared) {
        let (look, rows) = (column.look, self.detail_rows());
        column.text(&look.label("detail-heading"), Tone::Accent);
        column.gap();
        for (index, &(field, label)) in rows.iter().enumerate() {
            let value = self.detail_value(field, shared);
            let value = if value.is_empty() { "–" } else { &value };
            column.field(
                index,
                index == form.selected(rows.len()),
                look.label(label),
                value,
            );
        }
    }
}

pub(super) fn label_of(field: Field) -> &'static str {
    let row = ROWS.iter().find(|row| row.0 == field);
    row.map_or("detail-heading", |row| row.1)
}
