//! The board's part in a game with a friend online: every step goes to the session, and what
//! needs consent is asked for.

pub(super) mod view;

use std::time::Duration;

use wuziqi_remote::{MAX_CHAT, Request, SessionError, Status};
use wuziqi_rules::{Move, Point, Step};

use super::game::Play;
use super::keys::Action;
use crate::features::{Context, Place, Shared};
use crate::model::{LiveMatch, Online, Said};
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::Tone;
use crate::ui::{Command, Common, Item, TextField, available};

/// In bytes: more than any line that can be sent, so that one too long can be shortened.
const MOST_TYPED: usize = 8 * MAX_CHAT;
/// For those who have only arrows and Space.
const PHRASES: [&str; 6] = [
    "phrase-hello",
    "phrase-good-move",
    "phrase-oops",
    "phrase-moment",
    "phrase-good-game",
    "phrase-goodbye",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Take(Step),
    Withdraw(Point),
    Ask(Request),
    /// With whether the answer is yes.
    Answer(Request, bool),
    StartChat,
    SendChat,
    OfferPhrases,
    Say(&'static str),
    ReadChat,
    Reconnect,
    AskForHelp,
}

fn item(is_there: bool, deed: Deed, key: &'static str) -> (bool, Command<Action>, &'static str) {
    (is_there, Own(Action::Online(deed)), key)
}

/// Yes and no to what the friend asks for.
fn answers(shared: &Shared) -> Vec<Item<Action>> {
    let Some((request, false)) = shared.friend().and_then(|it| it.request()) else {
        return Vec::new();
    };
    let [yes, no] = match request {
        Request::Draw => ["item-accept-draw", "item-decline-draw"],
        Request::Undo => ["item-allow-undo", "item-refuse-undo"],
        _ => ["item-accept-rematch", "item-decline-terms"],
    };
    let answer = |agrees, key| item(true, Deed::Answer(request, agrees), key);
    available(shared.look, [answer(true, yes), answer(false, no)])
}

/// What stands in for the board's cursor once the game is over, or the connection is.
pub(super) fn choices(live: &LiveMatch, shared: &Shared) -> Vec<Item<Action>> {
    let (online, is_over) = (shared.friend(), live.ending().is_some());
    let is_broken = shared.offline.is_some()
        || online.is_some_and(|it| matches!(it.session.status(), Status::Ended(_)));
    let is_there = online.is_some_and(|it| it.is_connected());
    let is_asked = online.is_some_and(|it| it.request().is_some());
    let mut items = if is_over { answers(shared) } else { Vec::new() };
    // A row that stays, so that a second press of Space does not fall on the next one.
    let offers_rematch = is_over && is_there && items.is_empty();
    items.extend(available(
        shared.look,
        [
            item(is_broken, Deed::Reconnect, "item-connect-again"),
            (is_broken && !is_over, Own(Action::AskResign), "item-resign"),
            item(
                offers_rematch,
                Deed::Ask(Request::Rematch),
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
            item(is_over && is_there, Deed::StartChat, "item-chat"),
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
            item(online.is_some(), Deed::StartChat, "item-chat"),
            item(online.is_some(), Deed::OfferPhrases, "item-phrases"),
            item(
                online.is_some_and(|it| !it.chat.is_empty()),
                Deed::ReadChat,
                "item-read-chat",
            ),
            item(
                can_ask && has_acted,
                Deed::Ask(Request::Undo),
                "item-ask-undo",
            ),
            item(can_ask, Deed::Ask(Request::Draw), "item-offer-draw"),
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

impl Play {
    pub(super) fn act_online(&mut self, deed: Deed, cx: &mut Context<Self>) {
        match deed {
            Deed::StartChat => self.chat = Some(TextField::new("", MOST_TYPED)),
            Deed::OfferPhrases => {
                let phrases = PHRASES.map(|key| item(true, Deed::Say(key), key));
                cx.offer(available(cx.look, phrases));
            }
            Deed::ReadChat => {
                let online = cx.friend().into_iter();
                let lines = online.flat_map(|it| it.chat.iter().map(move |said| (said, it)));
                let lines: Vec<_> = lines
                    .map(|(said, it)| cx.look.words().chat_line(said, it))
                    .collect();
                cx.visit(Place::Text(lines.join("\n")));
            }
            Deed::Reconnect => cx.reconnect(),
            Deed::AskForHelp => cx.say("online-no-help", Tone::Plain),
            Deed::SendChat => {
                let typed = self.chat.take().filter(|it| !it.text().trim().is_empty());
                // A line that cannot go is not lost.
                self.chat = typed.filter(|typed| !say(typed.text(), cx));
            }
            Deed::Say(key) => _ = say(&cx.look.label(key), cx),
            Deed::Take(Step::Act(act)) => _ = send(cx, |it, now| it.session.play(act, now)),
            Deed::Take(step) if cx.offline.is_some() => super::game::take(step, cx),
            Deed::Take(_) => _ = send(cx, |it, now| it.session.resign(now)),
            Deed::Withdraw(point) => _ = send(cx, |it, now| it.session.withdraw(point, now)),
            Deed::Ask(request) => _ = send(cx, |it, now| it.session.ask(request, now)),
            Deed::Answer(request, agrees) => {
                send(cx, |online, now| {
                    online.session.answer(request, agrees, now)
                });
            }
        }
    }
}

fn say(text: &str, shared: &mut Shared) -> bool {
    if text.trim().chars().count() > MAX_CHAT {
        let text = tr!(shared.look.language, "chat-too-long", most = MAX_CHAT);
        shared.messages.refuse(text);
        return false;
    }
    send(shared, |online, now| {
        let text = online.session.say(text, now)?;
        online.note(Said { is_own: true, text });
        Ok(())
    })
}

/// Does `deed` in the session, or says why not. Tells whether it was done.
fn send(
    shared: &mut Shared,
    deed: impl FnOnce(&mut Online, Duration) -> Result<(), SessionError>,
) -> bool {
    let (words, is_linked) = (shared.look.words(), shared.friend().is_some());
    let done = match (&mut shared.online, &shared.live) {
        (Some(online), Some(live)) if is_linked => {
            deed(online, shared.now).map_err(|refusal| words.online_refusal(live, refusal))
        }
        _ => Err(words.label("online-not-connected")),
    };
    done.map_err(|why| shared.messages.refuse(why)).is_ok()
}
