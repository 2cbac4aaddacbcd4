//! Picking one of the 26 openings, to study or to practise.

mod view;

use std::convert::Infallible;

use ratatui::layout::Rect;
use wuziqi_rules::{NamedOpening, RuleSet};

use super::{Context, Layer, Screen, ScreenRequest, Shared, mount};
use crate::model::{Choices, GameKind, opened_with};
use crate::ui::{Binding, Canvas, Command, Heading, Item, List, Nav};

#[rustfmt::skip]
const fn keys(does: &'static str) -> [Binding<Purpose>; 7] {
    [
        Binding::ARROWS.does("does-choose"), Binding::LETTERS, Binding::PAGES, Binding::ENDS,
        Binding::SPACE.does(does), Binding::MORE, Binding::ESC,
    ]
}
const TO_STUDY: &[Binding<Purpose>] = &keys("does-study");
const TO_PRACTISE: &[Binding<Purpose>] = &keys("does-practise");
/// The direct openings are one column, and the indirect another.
const IN_A_COLUMN: usize = NamedOpening::ALL.len() / 2;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Study,
    Practise,
}

struct Picker {
    /// What Space does. The menu has both.
    purpose: Purpose,
    /// What a practice game's set-up begins with.
    choices: Choices,
    list: List,
}

pub(crate) fn to_study(shared: &Shared) -> Box<dyn Layer> {
    let choices = shared.settings.choices(GameKind::Gomoku).clone();
    picker(Purpose::Study, choices)
}

pub(crate) fn to_practise(choices: Choices) -> Box<dyn Layer> {
    picker(Purpose::Practise, choices)
}

fn picker(purpose: Purpose, choices: Choices) -> Box<dyn Layer> {
    mount(Picker {
        purpose,
        choices,
        list: List::default(),
    })
}

impl Picker {
    fn selected(&self) -> NamedOpening {
        NamedOpening::ALL[self.list.selected(NamedOpening::ALL.len())]
    }
}

impl Screen for Picker {
    type Action = Purpose;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Purpose>] {
        match self.purpose {
            Purpose::Study => TO_STUDY,
            Purpose::Practise => TO_PRACTISE,
        }
    }

    fn navigate(&mut self, nav: Nav, _: &mut Context<Self>) -> Option<Command<Purpose>> {
        let count = NamedOpening::ALL.len();
        if let Nav::Step(Heading::Left | Heading::Right) = nav {
            self.list = List::at((self.selected().index() + IN_A_COLUMN) % count);
        }
        let chosen = self.list.navigate(nav, count);
        chosen.map(|_| Command::Own(self.purpose))
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Purpose>> {
        let item = |purpose, key| (Command::Own(purpose), shared.look.label(key));
        vec![
            item(Purpose::Study, "item-study-opening"),
            item(Purpose::Practise, "item-practise-opening"),
        ]
    }

    fn act(&mut self, purpose: Purpose, cx: &mut Context<Self>) {
        let named = self.selected();
        let place = match purpose {
            Purpose::Study => ScreenRequest::Study(
                opened_with(named, RuleSet::RENJU),
                cx.look.words().named_in_full(named),
            ),
            Purpose::Practise => ScreenRequest::Practise(named, self.choices.clone()),
        };
        cx.visit(place);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self.selected());
    }
}
