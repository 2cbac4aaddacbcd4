//! A list of commands that floats over a screen.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::look::{Look, Tone};
use super::{Canvas, Column, Command, Common, Item, List, Nav, Spot};

/// The rows at the top of a panel, which say who plays.
const ROWS_LEFT_CLEAR: u16 = 4;

/// The items whose condition holds, each given with the key of its label.
pub(crate) fn available<A>(
    look: Look,
    items: impl IntoIterator<Item = (bool, Command<A>, &'static str)>,
) -> Vec<Item<A>> {
    let items = items.into_iter().filter(|item| item.0);
    items
        .map(|(_, command, key)| (command, look.label(key)))
        .collect()
}

#[derive(Clone, Debug)]
pub(crate) struct Menu<A> {
    question: Option<String>,
    items: Vec<Item<A>>,
    list: List,
}

impl<A: Copy> Menu<A> {
    pub fn new(items: Vec<Item<A>>) -> Self {
        Self {
            question: None,
            items,
            list: List::default(),
        }
    }

    /// Asks before doing `action`. The harmless answer comes first.
    pub fn confirming(look: Look, question: &str, action: A, label: &str) -> Self {
        let cancel = (Common::Cancel.into(), look.label("item-cancel"));
        let items = vec![cancel, (Command::Own(action), look.label(label))];
        Self::asking(look.label(question), items)
    }

    pub fn asking(question: String, answers: Vec<Item<A>>) -> Self {
        Self {
            question: Some(question),
            ..Self::new(answers)
        }
    }

    pub fn offers(&self, common: Common) -> bool {
        let is_it = |item: &Item<A>| matches!(item.0, Command::Common(it) if it == common);
        self.items.iter().any(is_it)
    }

    /// Returns the command if `nav` chooses one.
    pub fn navigate(&mut self, nav: Nav) -> Option<Command<A>> {
        match nav {
            Nav::Click(Spot::Backdrop) => Some(Common::Cancel.into()),
            _ => self.list.choose(nav, &self.items).map(|item| item.0),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let widest = self.items.iter().map(|item| item.1.width()).max();
        let width = widest.unwrap_or_default() as u16 + 3;
        let least = canvas.aside().map_or(30, |aside| aside.width - 2);
        let mut column = Column::new(look, width.max(least).min(area.width - 2));
        if let Some(question) = &self.question {
            column.text(question, Tone::Strong);
            column.gap();
        }
        column.choices(&self.items, self.list);
        let (width, height) = (column.width + 2, column.height() + 2);
        let frame = match canvas.aside() {
            Some(aside) => Rect::new(aside.x, aside.y + ROWS_LEFT_CLEAR, width, height).clamp(area),
            None => area.centered(Constraint::Length(width), Constraint::Length(height)),
        };
        canvas.target(area, Spot::Backdrop);
        let background = look.theme().page.background;
        canvas.clear(frame, look.style(Tone::Plain).bg(background.into()));
        canvas.border(frame, Style::new().fg(look.colour(Tone::Accent).into()));
        column.draw(canvas, frame.inner(Margin::new(1, 1)));
    }
}
