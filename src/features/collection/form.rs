//! The form that filters a collection. Its texts are typed in place.

use std::ops::RangeInclusive;

use wuziqi_records::{Filter, RuleUse};
use wuziqi_rules::{Rule, Side};

use crate::locale::filter::{rule_label, years_label};
use crate::ui::look::{Look, Tone};
use crate::ui::{Column, Edit, Form, Heading, Key, Nav, TextField, fitted, turned};

const LONGEST: usize = 60;
const LABEL_WIDTH: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Player,
    Opponent,
    Event,
    Years,
    Colour,
    Rule,
    Clear,
    Show,
}

/// The rows with a text come first, in the order of [`FilterForm::texts`].
const ROWS: [(Row, &str); 8] = [
    (Row::Player, "filter-player"),
    (Row::Opponent, "filter-opponent"),
    (Row::Event, "filter-event"),
    (Row::Years, "filter-years"),
    (Row::Colour, "filter-colour"),
    (Row::Rule, "filter-rule"),
    (Row::Clear, "filter-clear"),
    (Row::Show, "filter-show"),
];

pub(super) struct FilterForm {
    form: Form,
    texts: [TextField; 4],
    /// The player's text while that is a whole name, which any edit ends.
    whole_name: Option<String>,
    side: Option<Side>,
    rule: Option<RuleUse>,
    /// The rules to choose from. The first, `None`, is any rule.
    rules: Vec<Option<RuleUse>>,
}

impl FilterForm {
    pub fn new(filter: &Filter, rules: Vec<RuleUse>) -> Self {
        Self {
            form: Form::default(),
            texts: texts(filter),
            whole_name: filter.is_whole_name.then(|| filter.player.clone()),
            side: filter.side,
            rule: filter.rule.clone(),
            rules: [None]
                .into_iter()
                .chain(rules.into_iter().map(Some))
                .collect(),
        }
    }

    /// Years that are only half typed ask for nothing yet.
    pub fn filter(&self) -> Filter {
        let [player, opponent, event, typed_years] =
            self.texts.each_ref().map(|it| it.text().trim());
        let mut filter = Filter::default();
        [filter.player, filter.opponent, filter.event] =
            [player, opponent, event].map(str::to_owned);
        (filter.years, filter.rule) = (years(typed_years), self.rule.clone());
        filter.is_whole_name = self.whole_name.as_deref() == Some(player);
        filter.side = self.side;
        filter
    }

    fn selected(&self) -> usize {
        self.form.selected(ROWS.len())
    }

    pub fn key(&mut self, key: Key) -> bool {
        let selected = self.selected();
        self.texts.get_mut(selected).is_some_and(|it| it.key(key))
    }

    /// The selected row's text field, if it has one.
    pub fn field(&mut self) -> Option<&mut TextField> {
        let selected = self.selected();
        self.texts.get_mut(selected)
    }

    /// Tells whether the form is done with.
    pub fn navigate(&mut self, nav: Nav) -> bool {
        let Some(((row, _), edit)) = self.form.navigate(nav, &ROWS) else {
            return false;
        };
        let way = match edit {
            Edit::Turn(way) => way,
            Edit::Confirm => Heading::Right,
        };
        match row {
            Row::Colour => {
                self.side = turned(
                    &[None, Some(Side::Black), Some(Side::White)],
                    &self.side,
                    way,
                );
            }
            Row::Rule => self.rule = turned(&self.rules, &self.rule, way),
            _ if matches!(nav, Nav::Step(_)) => {}
            Row::Clear => {
                (self.texts, self.side, self.rule) = (texts(&Filter::default()), None, None)
            }
            Row::Show => return true,
            _ => return edit == Edit::Confirm,
        }
        false
    }

    pub fn write(&self, column: &mut Column) {
        let look = column.look;
        let room = usize::from(column.width).saturating_sub(LABEL_WIDTH + 5);
        for (index, &(row, key)) in ROWS.iter().enumerate() {
            let is_selected = index == self.selected();
            let tone = if is_selected { Tone::Strong } else { Tone::Dim };
            let mut spans = vec![column.span(fitted(&look.label(key), LABEL_WIDTH), tone)];
            let value = match row {
                Row::Colour => self
                    .side
                    .map(|side| look.words().side_name(Rule::Renju, side)),
                Row::Rule => self.rule.as_ref().map(|it| rule_label(look.words(), it)),
                Row::Clear | Row::Show => {
                    column.choice(index, is_selected, look.label(key));
                    continue;
                }
                _ => Some(self.texts[index].text().to_owned()).filter(|it| !it.is_empty()),
            };
            let tone = if value.is_some() {
                Tone::Plain
            } else {
                Tone::Dim
            };
            let value = value.unwrap_or_else(|| look.label("filter-any"));
            match self.texts.get(index) {
                _ if !is_selected => {
                    spans.push(column.span(format!("  {}", fitted(&value, room)), tone))
                }
                Some(field) => {
                    spans.push("  ".into());
                    let mut cell = Column::new(look, room as u16);
                    field.write(&mut cell, 1);
                    spans.extend(cell.into_spans());
                }
                None => spans.push(column.span(format!("◂ {value} ▸"), Tone::Accent)),
            }
            column.item(index, is_selected, spans);
        }
    }

    /// What the selected row is for, or what is wrong with the years.
    pub fn help(&self, look: Look) -> (String, Tone) {
        let (row, key) = ROWS[self.selected()];
        let typed = self.texts[Row::Years as usize].text().trim();
        match row != Row::Years && !typed.is_empty() && years(typed).is_none() {
            true => (look.label("filter-years-wrong"), Tone::Bad),
            false => (look.label(&format!("{key}-text")), Tone::Dim),
        }
    }
}

fn texts(filter: &Filter) -> [TextField; 4] {
    let years = filter.years.as_ref().map(years_label).unwrap_or_default();
    [&filter.player, &filter.opponent, &filter.event, &years].map(|it| TextField::new(it, LONGEST))
}

/// One year, or two with a dash between them, of which either may be left out.
fn years(text: &str) -> Option<RangeInclusive<u16>> {
    let (first, last) = (text.split_once(['-', '–', '—', '~', '～', '－'])).unwrap_or((text, text));
    let year = |text: &str, otherwise| match text.trim() {
        "" => Some(otherwise),
        digits => digits
            .parse()
            .ok()
            .filter(|year| (1000..=9999).contains(year)),
    };
    let (first, last) = (year(first, 0)?, year(last, u16::MAX)?);
    Some(first.min(last)..=first.max(last)).filter(|it| *it != (0..=u16::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn years_are_one_or_a_span_that_may_be_open() {
        for text in ["2019", "2015-2020", "2015-", "-2010"] {
            assert_eq!(years_label(&years(text).unwrap()), text);
        }
        assert_eq!(years("2020 – 2015"), Some(2015..=2020));
        assert_eq!(
            ["", "-", "20", "2015-20", "soon"].map(years),
            [const { None }; 5]
        );
    }
}
