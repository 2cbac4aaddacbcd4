//! The host's wait: the invitation, what is happening, and what to try when nothing does.

use std::time::Duration;

use ratatui::layout::{Constraint, Margin, Rect};
use wuziqi_remote::{Relay, Status};

use super::{next_second, progress, terms, waited};
use crate::features::{ChangesMatch, Context, Route, Screen, Shared};
use crate::model::Online;
use crate::ui::Command::Own;
use crate::ui::Key::{Char, Ctrl};
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Column, Command, Item, List, Nav, available};

const WIDEST: u16 = 72;
/// After this long, the screen says what to try.
const SLOW_RELAY: Duration = Duration::from_secs(10);
const SLOW_FRIEND: Duration = Duration::from_secs(30);

const KEYS: &[Binding<Action>] = &[
    Binding::ARROWS.does("does-choose"),
    Binding::LETTERS,
    Binding::SPACE,
    Binding::own(
        "keys-invitation",
        "does-invitation",
        &[Char('c'), Ctrl('y')],
        &Action::Copy,
    ),
    Binding::ESC.does("does-menu"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Copy,
    Retry,
    Withdraw,
}

#[derive(Default)]
pub(super) struct Waiting {
    list: List,
}

fn items(shared: &Shared) -> Vec<Item<Action>> {
    let session = shared.friend().map(|it| &it.session);
    let is_broken = session.is_some_and(|it| matches!(it.status(), Status::Ended(_)));
    let can_copy = !is_broken && shared.current.offline.is_none();
    available(
        shared.look,
        [
            (can_copy, Own(Action::Copy), "item-copy-invitation"),
            (!can_copy, Own(Action::Retry), "item-connect-again"),
            (true, Own(Action::Withdraw), "item-withdraw"),
        ],
    )
}

impl ChangesMatch for Waiting {}

impl Screen for Waiting {
    type Action = Action;
    type Reply = std::convert::Infallible;

    const SHOWS_MATCH: bool = true;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        KEYS
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        self.list.choose(nav, &items(cx)).map(|item| item.0)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Copy => match cx.friend().and_then(|it| it.session.invitation()) {
                Some(invitation) => {
                    let text = invitation.to_string();
                    cx.copy_quietly(text);
                    cx.say("invitation-copied", Tone::Good);
                }
                None => cx.say("online-starting", Tone::Plain),
            },
            Action::Retry => cx.reconnect(),
            Action::Withdraw => cx.go(Route::Withdraw),
        }
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        next_second(shared)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let look = canvas.look;
        let margin = if area.width >= 60 { 3 } else { 1 };
        let mut column = Column::new(look, WIDEST.min(area.width - 2 * margin));
        column.text(&look.label("invite-title"), Tone::Accent);
        if let Some(online) = shared.friend() {
            let terms = terms::rows(look, &online.session).into_iter();
            let terms: Vec<_> = terms.map(|[_, value]| value).collect();
            column.text(&terms.join(" · "), Tone::Dim);
            column.gap();
            invitation(&mut column, online);
        }
        column.gap();
        column.choices(&items(shared), self.list);
        column.gap();
        let mut advice = Column::new(look, column.width);
        match (shared.friend(), &shared.current.offline) {
            (Some(online), _) => status(&mut column, &mut advice, online, shared.now),
            (None, Some(why)) => column.text(why, Tone::Bad),
            (None, None) => column.text(&look.label("online-starting"), Tone::Accent),
        }
        shared.messages.write(&mut column);

        // The card keeps its size and place while the words in it change.
        let wanted = (column.height() + advice.height() + 3).max(21);
        let card = area.centered(
            Constraint::Length(column.width + 2 * margin),
            Constraint::Length(wanted.min(area.height)),
        );
        canvas.shade(card, look.panel());
        let inner = card.inner(Margin::new(margin, u16::from(card.height == wanted)));
        column.draw(canvas, inner);
        let height = advice
            .height()
            .min(inner.height.saturating_sub(column.height() + 1));
        advice.draw(
            canvas,
            Rect {
                y: inner.bottom() - height,
                height,
                ..inner
            },
        );
    }
}

/// Alone on its rows, so that the mouse can select it where the clipboard is out of reach.
fn invitation(column: &mut Column, online: &Online) {
    let is_broken = matches!(online.session.status(), Status::Ended(_));
    let Some(invitation) = online.session.invitation().filter(|_| !is_broken) else {
        return;
    };
    column.text(&column.look.label("invite-send"), Tone::Plain);
    column.gap();
    let letters: Vec<_> = invitation.to_string().chars().collect();
    for row in letters.chunks(column.width.into()) {
        column.banner(&String::from_iter(row), Tone::Accent);
    }
    column.gap();
    column.text(&column.look.label("invite-how"), Tone::Dim);
}

fn status(column: &mut Column, advice: &mut Column, online: &Online, now: Duration) {
    let (look, session, waited) = (column.look, &online.session, waited(online, now));
    let is_direct = *session.relay() == Relay::None;
    let mut tip = None;
    match session.status() {
        Status::Ended(end) => return column.text(&look.words().end(&end), Tone::Bad),
        Status::Deciding => column.text(
            &look.words().of_friend("guest-is-reading", session),
            Tone::Good,
        ),
        Status::Starting => column.text(&look.label("online-starting"), Tone::Accent),
        _ if !is_direct && !session.has_relay() => {
            progress(column, "reaching-relay", waited);
            tip = (waited >= SLOW_RELAY).then_some("tip-no-relay");
        }
        _ if session.is_unlisted() => {
            column.text(&look.label("host-unlisted"), Tone::Bad);
            tip = Some("tip-unlisted");
        }
        _ => {
            progress(column, "waiting-for-guest", waited);
            let key = if is_direct {
                "tip-host-direct"
            } else {
                "tip-host"
            };
            tip = (waited >= SLOW_FRIEND).then_some(key);
        }
    }
    match tip {
        Some(key) => advice.text(&look.label(key), Tone::Plain),
        None => {
            advice.text(&look.label("invite-meanwhile"), Tone::Dim);
            advice.text(&look.words().route(session.relay()), Tone::Dim);
        }
    }
}
