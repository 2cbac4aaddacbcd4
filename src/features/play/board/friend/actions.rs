//! Carries out the player's actions in an online game, by handing them to the session.

use std::time::Duration;

use wuziqi_remote::{MAX_CHAT, SessionError};
use wuziqi_rules::Step;

use super::item;
use crate::features::play::board::action::OnlineAction;
use crate::features::play::board::{Play, take};
use crate::features::{Context, ScreenRequest};
use crate::model::{ChatLine, Online};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{TextField, available};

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

impl Play {
    pub fn act_online(&mut self, action: OnlineAction, cx: &mut Context<Self>) {
        match action {
            OnlineAction::StartChat => self.chat = Some(TextField::new("", MOST_TYPED)),
            OnlineAction::OfferPhrases => {
                let phrases = PHRASES.map(|key| item(true, OnlineAction::Say(key), key));
                cx.offer(available(cx.look, phrases));
            }
            OnlineAction::ReadChat => {
                let online = cx.friend().into_iter();
                let lines = online.flat_map(|it| it.chat.iter().map(move |said| (said, it)));
                let lines: Vec<_> = lines
                    .map(|(said, it)| cx.look.words().chat_line(said, it))
                    .collect();
                cx.visit(ScreenRequest::Text(lines.join("\n")));
            }
            OnlineAction::Reconnect => cx.reconnect(),
            OnlineAction::AskForHelp => cx.say("online-no-help", Tone::Plain),
            OnlineAction::SendChat => {
                let typed = self.chat.take().filter(|it| !it.text().trim().is_empty());
                // A line that cannot go is not lost.
                self.chat = typed.filter(|typed| !say(typed.text(), cx));
            }
            OnlineAction::Say(key) => _ = say(&cx.look.label(key), cx),
            OnlineAction::Take(Step::Act(act)) => _ = send(cx, |it, now| it.session.play(act, now)),
            OnlineAction::Take(step) if cx.current.offline.is_some() => take(step, cx),
            OnlineAction::Take(_) => _ = send(cx, |it, now| it.session.resign(now)),
            OnlineAction::Withdraw(point) => {
                _ = send(cx, |it, now| it.session.withdraw(point, now))
            }
            OnlineAction::Ask(request) => _ = send(cx, |it, now| it.session.ask(request, now)),
            OnlineAction::Answer(request, agrees) => {
                send(cx, |online, now| {
                    online.session.answer(request, agrees, now)
                });
            }
        }
    }
}

fn say(text: &str, cx: &mut Context<Play>) -> bool {
    if text.trim().chars().count() > MAX_CHAT {
        let text = tr!(cx.look.language, "chat-too-long", most = MAX_CHAT);
        cx.refuse(text);
        return false;
    }
    send(cx, |online, now| {
        let text = online.session.say(text, now)?;
        online.note(ChatLine { is_own: true, text });
        Ok(())
    })
}

/// Does `action` in the session, or says why not. Tells whether it was done.
fn send(
    cx: &mut Context<Play>,
    action: impl FnOnce(&mut Online, Duration) -> Result<(), SessionError>,
) -> bool {
    let (words, is_linked) = (cx.look.words(), cx.friend().is_some());
    let now = cx.now;
    let current = cx.current_mut();
    let done = match (&mut current.online, &current.live) {
        (Some(online), Some(live)) if is_linked => {
            action(online, now).map_err(|refusal| words.online_refusal(live, refusal))
        }
        _ => Err(words.label("online-not-connected")),
    };
    done.map_err(|why| cx.refuse(why)).is_ok()
}
