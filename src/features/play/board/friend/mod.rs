//! The board's part in a game with a friend online: every step goes to the session, and what
//! needs consent is asked for.

mod actions;
pub(super) mod view;

use wuziqi_remote::{Request, Status};
use wuziqi_rules::Move;

use super::action::{Action, OnlineAction};
use crate::features::Shared;
use crate::model::LiveMatch;
use crate::ui::Command::Own;
use crate::ui::{Command, Common, Item, available};

fn item(
    is_there: bool,
    action: OnlineAction,
    key: &'static str,
) -> (bool, Command<Action>, &'static str) {
    (is_there, Own(Action::Online(action)), key)
}

/// Yes and no to what the friend asks for.
pub(super) fn answers(shared: &Shared) -> Vec<Item<Action>> {
    let Some((request, false)) = shared.friend().and_then(|it| it.request()) else {
        return Vec::new();
    };
    let [yes, no] = match request {
        Request::Draw => ["item-accept-draw", "item-decline-draw"],
        Request::Undo => ["item-allow-undo", "item-refuse-undo"],
        Request::Rematch => ["item-accept-rematch", "item-decline-terms"],
    };
    let answer = |agrees, key| item(true, OnlineAction::Answer(request, agrees), key);
    available(shared.look, [answer(true, yes), answer(false, no)])
}

/// The list that takes the place of the board's cursor once the game or the connection has ended.
pub(super) fn choices(live: &LiveMatch, shared: &Shared) -> Vec<Item<Action>> {
    let (online, is_over) = (shared.friend(), live.ending().is_some());
    let is_broken = shared.current.offline.is_some()
        || online.is_some_and(|it| matches!(it.session.status(), Status::Ended(_)));
    let is_there = online.is_some_and(|it| it.is_connected());
    let is_asked = online.is_some_and(|it| it.request().is_some());
    let mut items = if is_over { answers(shared) } else { Vec::new() };
    // A row that stays, so that a second press of Space does not fall on the next one.
    let offers_rematch = is_over && is_there && items.is_empty();
    items.extend(available(
        shared.look,
        [
            item(is_broken, OnlineAction::Reconnect, "item-connect-again"),
            (is_broken && !is_over, Own(Action::AskResign), "item-resign"),
            item(
                offers_rematch,
                OnlineAction::Ask(Request::Rematch),
                if is_asked {
                    "item-rematch-asked"
                } else {
                    "item-rematch"
                },
            ),
            (
                is_over && !live.game().moves().is_empty(),
                Own(Action::Review),
                "item-review",
            ),
            (
                is_over && !live.game().moves().is_empty(),
                Own(Action::Study),
                "item-study-game",
            ),
            item(is_over && is_there, OnlineAction::StartChat, "item-chat"),
            (is_over || is_broken, Common::Back.into(), "item-menu"),
        ],
    ));
    items
}

pub(super) fn menu(live: &LiveMatch, shared: &Shared) -> Vec<Item<Action>> {
    let (online, is_on) = (shared.friend(), live.ending().is_none());
    let can_ask = is_on && online.is_some_and(|it| it.request().is_none());
    let has_acted = (live.steps().iter()).any(|it| live.terms.player(it.seat).is_human());
    let can_pass = live.humans_turn() && live.can_pass();
    let mut items = available(
        shared.look,
        [
            (true, Common::Cancel.into(), "item-back-to-game"),
            item(online.is_some(), OnlineAction::StartChat, "item-chat"),
            item(online.is_some(), OnlineAction::OfferPhrases, "item-phrases"),
            item(
                online.is_some_and(|it| !it.chat.is_empty()),
                OnlineAction::ReadChat,
                "item-read-chat",
            ),
            item(
                can_ask && has_acted,
                OnlineAction::Ask(Request::Undo),
                "item-ask-undo",
            ),
            item(can_ask, OnlineAction::Ask(Request::Draw), "item-offer-draw"),
            (can_pass, Own(Action::Play(Move::Pass)), "item-pass"),
            (
                !live.game().moves().is_empty(),
                Own(Action::Copy),
                "item-copy",
            ),
            (is_on, Own(Action::AskResign), "item-resign"),
            (true, Common::Help.into(), "item-help"),
        ],
    );
    items.splice(1..1, answers(shared));
    items
}
