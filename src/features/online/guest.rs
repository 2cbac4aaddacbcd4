//! Answering an invitation: the search for the host, and the terms to accept or decline.

use std::time::Duration;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use wuziqi_remote::{Relay, Status};
use wuziqi_rules::{Game, OpeningRule};

use super::{next_second, progress, terms, waited};
use crate::features::{ChangesMatch, ChangesSettings, Context, Screen, Shared};
use crate::locale::printable;
use crate::model::{GameKind, Name, Online};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};
use crate::ui::samples::sample;
use crate::ui::{
    Binding, Canvas, Column, Command, Common, Item, List, Nav, TextField, available, fitted,
};

/// After this long, the screen says what to try.
const SLOW_HOST: Duration = Duration::from_secs(8);

/// The columns that a name may take in its row.
const NAME_WIDTH: usize = 16;

const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"),
    Binding::LETTERS,
    Binding::SPACE,
    Binding::ESC,
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Accept,
    Rename,
    Retry,
}

#[derive(Default)]
pub(super) struct Invited {
    list: List,
    /// The name being typed.
    typed: Option<TextField>,
}

/// None while the host is being looked for: a press that comes early must not give up.
fn items(shared: &Shared) -> Vec<Item<Action>> {
    let status = shared.current.online.as_ref().map(|it| it.session.status());
    let decides = status == Some(Status::Deciding);
    let is_broken = matches!(status, Some(Status::Ended(_)));
    let mut items = available(
        shared.look,
        [
            (decides, Own(Action::Accept), "item-accept-terms"),
            (decides, Common::Back.into(), "item-decline-terms"),
            (is_broken, Own(Action::Retry), "item-connect-again"),
            (is_broken, Common::Back.into(), "item-cancel"),
        ],
    );
    if decides {
        let label = match own_name(shared) {
            Some(name) => {
                let name = fitted(&printable(name.as_str()), NAME_WIDTH);
                tr!(
                    shared.look.language,
                    "item-own-name",
                    name = name.trim_end()
                )
            }
            None => shared.look.label("item-give-name"),
        };
        items.insert(1, (Own(Action::Rename), label));
    }
    items
}

fn own_name(shared: &Shared) -> Option<Name> {
    Name::new(shared.current.online.as_ref()?.session.name())
}

/// The name is kept for later games too.
fn rename(name: Option<Name>, cx: &mut Context<Invited>) {
    if let Some(online) = &mut cx.current_mut().online {
        online
            .session
            .rename(name.as_ref().map_or("", Name::as_str));
    }
    cx.network_mut().name = None;
    cx.change_settings(|settings| settings.name = name);
}

impl ChangesMatch for Invited {}

impl ChangesSettings for Invited {}

impl Screen for Invited {
    type Action = Action;
    type Reply = std::convert::Infallible;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Action>] {
        if self.typed.is_some() {
            Binding::TYPING
        } else if items(shared).is_empty() {
            &[Binding::ESC]
        } else {
            KEYS
        }
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.typed)
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if self.typed.is_some() {
            let typed = self.typed.take_if(|_| nav == Nav::Confirm)?;
            rename(Name::new(typed.text()), cx);
            self.list = List::default();
            return None;
        }
        self.list.choose(nav, &items(cx)).map(|item| item.0)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let now = cx.now;
        match (action, &mut cx.current_mut().online) {
            (Action::Accept, Some(online)) => {
                if online.session.accept(now).is_err() {
                    cx.say("refused-too-late", Tone::Bad);
                }
            }
            (Action::Accept, None) => {}
            (Action::Rename, _) => self.typed = Some(TextField::of_name(own_name(cx).as_ref())),
            (Action::Retry, _) => cx.reconnect(),
        }
    }

    /// To go without accepting is to decline.
    fn close(&mut self, cx: &mut Context<Self>) {
        let now = cx.now;
        let is_undecided = |it: &&mut Online| !it.session_id().is_host && !it.has_begun();
        if let Some(online) = cx.current_mut().online.as_mut().filter(is_undecided) {
            online.leave(now);
        }
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        next_second(shared)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let rules = (shared.current.online.as_ref()).and_then(|it| Some(it.session.terms()?.rules));
        let scene = match rules {
            Some(rules) => Scene::of(&Game::new(rules)),
            None => sample(GameKind::Gomoku, &shared.settings),
        };
        let mut page = Page::new(look, area, scene).gathered().form();
        if let Some(online) = &shared.current.online {
            describe(&mut page, online, shared);
        }
        page.top.gap();
        match &self.typed {
            Some(typed) => {
                page.top.text(&look.label("option-name-prompt"), Tone::Dim);
                typed.write(&mut page.top, 2);
            }
            None => page.top.choices(&items(shared), self.list),
        }
        let untitled = [look.label("opponent-online"), String::new()];
        page.draw(canvas, rules.map_or(untitled, |rules| title(look, rules)));
    }
}

fn describe(page: &mut Page, online: &Online, shared: &Shared) {
    let (look, session) = (shared.look, &online.session);
    let waited = waited(online, shared.now);
    shared.messages.write(&mut page.bottom);
    let tip = match session.status() {
        Status::Deciding => {
            page.top.text(
                &look.words().of_friend("invites-you", session),
                Tone::Strong,
            );
            page.top.gap();
            table(&mut page.top, terms::rows(look, session));
            if let Some(terms) = session.terms() {
                // There is room for only one of the two, and the title says what wins.
                let text = match (terms.opening, terms.rules.rule()) {
                    (OpeningRule::Free, rule) => look.label(&format!("rules-{rule}")),
                    (opening, rule) => look.words().opening_text(opening, rule),
                };
                page.bottom.text(&text, Tone::Plain);
            }
            page.bottom.gap();
            return page.bottom.text(&look.label("terms-no-help"), Tone::Dim);
        }
        Status::Ended(end) => return page.top.text(&look.words().end(&end), Tone::Bad),
        Status::Left => Some("host-left"),
        _ if waited < SLOW_HOST => None,
        _ if *session.relay() == Relay::None => Some("tip-guest-direct"),
        _ if session.has_relay() => Some("tip-guest"),
        _ => Some("tip-guest-no-relay"),
    };
    progress(&mut page.top, "looking-for-host", waited);
    match tip {
        Some(key) => page.bottom.text(&look.label(key), Tone::Plain),
        None => page
            .bottom
            .text(&look.words().route(session.relay()), Tone::Dim),
    }
}

fn table(column: &mut Column, rows: Vec<[String; 2]>) {
    let width = rows
        .iter()
        .map(|row| row[0].width())
        .max()
        .unwrap_or_default();
    for [label, value] in rows {
        column.line(vec![
            column.span(fitted(&label, width + 2), Tone::Dim),
            column.span(value, Tone::Plain),
        ]);
    }
}
