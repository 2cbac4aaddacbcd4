//! The question before the network is first touched: who will be contacted, and what they learn.

use std::convert::Infallible;

use ratatui::layout::{Constraint, Margin, Rect};
use wuziqi_remote::{Invitation, Relay};

use crate::features::{ChangesSettings, Context, Route, Screen, Shared};
use crate::model::{Choices, GameKind};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Column, Command, Common, Item, List, Nav, available};

const WIDEST: u16 = 72;

/// What the player has begun to do.
pub(crate) enum Contact {
    /// Host on the public relays.
    Host(GameKind, Choices),
    Join(Box<Invitation>),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Agree;

pub(super) struct Asking {
    pub contact: Contact,
    pub list: List,
}

impl Asking {
    /// No comes first, so that a stray Space agrees to nothing.
    fn items(&self, shared: &Shared) -> Vec<Item<Agree>> {
        let yes = match self.contact {
            Contact::Host(..) => "item-agree-to-host",
            Contact::Join(_) => "item-agree-to-join",
        };
        available(
            shared.look,
            [
                (true, Common::Back.into(), "item-stay-offline"),
                (true, Own(Agree), yes),
            ],
        )
    }
}

impl ChangesSettings for Asking {}

impl Screen for Asking {
    type Action = Agree;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Agree>] {
        Binding::LIST
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Agree>> {
        self.list.choose(nav, &self.items(cx)).map(|item| item.0)
    }

    fn act(&mut self, _: Agree, cx: &mut Context<Self>) {
        cx.go(Route::Back);
        match &self.contact {
            Contact::Host(kind, choices) => {
                cx.change_settings(|settings| settings.relay = Some(Relay::Public));
                cx.go(Route::Host(*kind, choices.clone()));
            }
            Contact::Join(invitation) => cx.go(Route::Join(invitation.clone())),
        }
    }

    /// Pasting an invitation again must not pile questions up.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let margin = if area.width >= 60 { 3 } else { 1 };
        let mut column = Column::new(look, WIDEST.min(area.width - 2 * margin));
        let (question, friend, relay) = match &self.contact {
            Contact::Host(..) => ("ask-host", "contact-guest", &Relay::Public),
            Contact::Join(invitation) => ("ask-join", "contact-host", invitation.relay()),
        };
        column.text(&look.label(question), Tone::Strong);
        column.gap();
        column.choices(&self.items(shared), self.list);
        column.gap();
        column.text(&look.label(friend), Tone::Plain);
        column.gap();
        let others = match (relay, &self.contact) {
            (Relay::Own(url), _) => tr!(look.language, "contact-own-relay", url = url.to_string()),
            (Relay::None, Contact::Join(invitation)) => {
                let addresses = invitation.addresses().iter().map(ToString::to_string);
                tr!(
                    look.language,
                    "contact-direct",
                    addresses = Vec::from_iter(addresses).join(", ")
                )
            }
            _ => look.label("contact-public"),
        };
        column.text(&others, Tone::Plain);
        if matches!(self.contact, Contact::Host(..)) {
            column.gap();
            column.text(&look.label("contact-remembered"), Tone::Dim);
        }
        let wanted = column.height() + 2;
        let [width, height] =
            [column.width + 2 * margin, wanted.min(area.height)].map(Constraint::Length);
        let card = area.centered(width, height);
        canvas.shade(card, look.panel());
        column.draw(
            canvas,
            card.inner(Margin::new(margin, u16::from(card.height == wanted))),
        );
    }
}
