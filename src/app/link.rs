//! Keeps the session with a friend, whichever screen is on top: passes on what it asks of the
//! network and the disk, and keeps the match a copy of its own.

use std::path::PathBuf;
use std::time::Duration;

use wuziqi_remote::{self as remote, Notice, Request, Status};

use super::App;
use crate::features::{Effect, JobId, LinkOrder, Route};
use crate::model::{ChatLine, LiveMatch, OnlineInfo, SessionId};
use crate::storage::DiskWrite;
use crate::ui::look::Tone;

/// A turn that comes after this long rings the bell.
const LONG_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug, Default)]
pub(super) struct LinkKeeper {
    /// The job that looks for stored keys.
    pub reading: Option<JobId>,
    /// Where the command line wants the invitation.
    pub invite_file: Option<PathBuf>,
    pub lacks_settings: bool,
    /// The number of the present link. An earlier one may still have events under way.
    number: u64,
    /// One save at a time, so that a peer cannot grow the disk's queue.
    saving: Option<JobId>,
    is_unsaved: bool,
    /// The ends whose games are over for both, and whose keys are still to be removed.
    finished: Vec<SessionId>,
    has_had_match: bool,
    /// Since when the player has had nothing to do.
    idle_since: Option<Duration>,
    /// What was said of a visitor, and how things stood just after.
    visitor: Option<(String, Option<News>)>,
}

/// What the player would notice a change in.
#[derive(Clone, Debug, PartialEq)]
struct News {
    status: Status,
    revision: Option<u64>,
    request: Option<(Request, bool)>,
    lines: usize,
}

impl App {
    pub(super) fn hear(&mut self, number: u64, event: remote::Event) {
        if let Some(online) = self
            .shared
            .current
            .online
            .as_mut()
            .filter(|_| number == self.link.number)
        {
            online.session.handle(event, self.shared.now);
        }
    }

    pub(super) fn keep_link(&mut self) {
        if self.is_done_with_friend() {
            self.hang_up();
        }
        if let Some(online) = &mut self.shared.current.online {
            online.session.tick(self.shared.now);
            online.has_met |= online.is_connected();
            self.carry_out();
            self.follow_session();
            self.forget_visitor();
            self.save_keys(false);
            self.write_invitation();
            self.ring_for_turn();
        }
        if self.is_match_on_screen() {
            self.continue_online();
            if let (Some(online), Some(live)) =
                (&mut self.shared.current.online, &self.shared.current.live)
            {
                online.has_unread = false;
                online.has_seen_end = live.ending().is_some();
            }
        }
    }

    /// Removes the message about a visitor who came and went, once anything else has happened.
    fn forget_visitor(&mut self) {
        let shared = &mut self.shared;
        let (Some((text, then)), Some(online)) = (&mut self.link.visitor, &shared.current.online)
        else {
            return;
        };
        let news = News {
            status: online.session.status(),
            revision: shared.current.live.as_ref().map(|it| it.revision()),
            request: online.request(),
            lines: online.chat.len(),
        };
        if *then.get_or_insert_with(|| news.clone()) != news {
            shared.messages.forget(text);
            self.link.visitor = None;
        }
    }

    fn is_done_with_friend(&self) -> bool {
        let Some(online) = &self.shared.current.online else {
            return false;
        };
        let is_all_over = online.session.status() == Status::Left
            && self
                .shared
                .current
                .live
                .as_ref()
                .is_some_and(|it| !it.can_go_on())
            && online.has_seen_end
            && !online.has_unread
            && !self.is_match_on_screen();
        match self.shared.friend() {
            _ if online.has_left => true,
            Some(_) => is_all_over,
            None => self.link.has_had_match,
        }
    }

    /// Says goodbye. A game can be continued, and so can a host's invitation.
    pub(super) fn hang_up(&mut self) {
        self.link.reading = None;
        let Some(online) = &mut self.shared.current.online else {
            return;
        };
        online.leave(self.shared.now);
        let (session_id, has_begun) = (online.session_id(), online.has_begun());
        self.carry_out();
        // Going may have answered a question, which the saved game must know.
        if let (Some(online), Some(live)) =
            (&self.shared.current.online, &mut self.shared.current.live)
            && let Some(online_match) = online.session.online_match().filter(|it| it.is_over())
            && live
                .online_info
                .is_some_and(|it| it.is_of(session_id, online_match))
        {
            live.mirror(&online.session, online_match);
        }
        self.save_keys(true);
        if !session_id.is_host && !has_begun && self.shared.friend().is_none() {
            self.shared.store(DiskWrite::withdraw(session_id));
        }
        self.shared.current.online = None;
        self.shared
            .outbox
            .effects
            .push(Effect::Link(LinkOrder::Stop));
        self.link = LinkKeeper {
            number: self.link.number + 1,
            lacks_settings: self.link.lacks_settings,
            finished: std::mem::take(&mut self.link.finished),
            ..LinkKeeper::default()
        };
    }

    fn carry_out(&mut self) {
        let effects = self
            .shared
            .current
            .online
            .as_mut()
            .map(|it| it.session.effects());
        for effect in effects.unwrap_or_default() {
            let order = match effect {
                remote::Effect::Start(plan) => {
                    self.link.number += 1;
                    LinkOrder::Start(self.link.number, Box::new(plan))
                }
                remote::Effect::Link(command) => LinkOrder::Pass(command),
                remote::Effect::Notice(notice) => {
                    self.notice(notice);
                    continue;
                }
                other => {
                    self.link.is_unsaved |= other == remote::Effect::Save;
                    continue;
                }
            };
            self.shared.outbox.effects.push(Effect::Link(order));
        }
    }

    fn notice(&mut self, notice: Notice) {
        let (is_on_screen, online_info) = (self.is_match_on_screen(), self.online_info());
        let (words, shared) = (self.shared.look.words(), &mut self.shared);
        let Some(online) = &mut shared.current.online else {
            return;
        };
        match notice {
            Notice::Chat(text) => {
                let said = ChatLine {
                    is_own: false,
                    text,
                };
                if !is_on_screen {
                    shared
                        .messages
                        .say(words.chat_line(&said, online), Tone::Good);
                }
                online.has_unread = true;
                online.note(said);
            }
            // The game before the rematch, whose last steps may come with it.
            Notice::Rematch(online_match) => {
                let is_that_game = |it: OnlineInfo| it.is_of(online.session_id(), &online_match);
                if let Some(live) = shared
                    .current
                    .live
                    .as_mut()
                    .filter(|_| online_info.is_some_and(is_that_game))
                {
                    live.mirror(&online.session, &online_match);
                }
            }
            other => {
                if let Some(text) = words.notice(&other, &online.session) {
                    if matches!(other, Notice::TurnedAway(_) | Notice::TermsDeclined) {
                        self.link.visitor = Some((text.clone(), None));
                    }
                    shared.messages.say(text, Tone::Accent);
                }
            }
        }
    }

    fn follow_session(&mut self) {
        let online_info = self.online_info();
        let shared = &mut self.shared;
        let Some((online, online_match)) =
            (shared.current.online.as_ref()).and_then(|it| Some((it, it.session.online_match()?)))
        else {
            return;
        };
        let (session, number) = (&online.session, OnlineInfo::number(online_match));
        let game = online_info
            .filter(|it| it.session_id == online.session_id())
            .map(|it| it.game);
        match (game, &mut shared.current.live) {
            // The guest is still to accept.
            (None, _) if number == 0 && !online.session_id().is_host => return,
            // The keys were stored a moment before the game, and the friend has the rest.
            (Some(game), _) if game > number && !online.is_connected() => {}
            (Some(game), Some(live)) if game == number || game == 0 => {
                let revision = live.revision();
                live.mirror(session, online_match);
                live.mirror_clocks(session, shared.now);
                if game != number {
                    // The guest has come, and the clock may be running.
                    self.forget_match_screen();
                    self.call_to_board();
                } else if live.revision() != revision
                    && live
                        .steps()
                        .last()
                        .is_some_and(|it| it.seat != online_match.seat())
                {
                    // What was said of the position before is out of date.
                    shared.messages.forget_refusal();
                }
            }
            _ => {
                let mut live = LiveMatch::online(session, online_match);
                live.mirror_clocks(session, shared.now);
                let is_away_from_board = game.is_some() && !self.is_match_on_screen();
                self.follow(Route::Begin(Box::new(live), None));
                self.shared
                    .outbox
                    .effects
                    .extend(is_away_from_board.then_some(Effect::Bell));
            }
        }
        self.link.has_had_match = true;
    }

    fn call_to_board(&mut self) {
        self.shared.messages.dismiss(self.shared.now);
        self.shared.outbox.effects.push(Effect::Bell);
        self.link.idle_since = None;
        self.follow(Route::Continue { with_menu: false });
    }

    fn save_keys(&mut self, at_once: bool) {
        let shared = &mut self.shared;
        let is_busy = self
            .link
            .saving
            .is_some_and(|job| shared.outbox.disk_writes.contains(&job));
        let Some(online) = shared
            .current
            .online
            .as_ref()
            .filter(|_| at_once || !is_busy)
        else {
            return;
        };
        if !std::mem::take(&mut self.link.is_unsaved) {
            return;
        }
        let session_id = online.session_id();
        self.link.finished.retain(|&it| it != session_id);
        if online.session.is_finished() {
            return self.link.finished.push(session_id);
        }
        shared.store(DiskWrite::save_keys(session_id, online.session.saved()));
        self.link.saving = shared.outbox.disk_writes.last().copied();
    }

    /// Until the disk has the end of a game, its keys are the way back to that end.
    pub(super) fn forget_keys_once_saved(&mut self) {
        if self.autosave.unsaved().next().is_none() {
            for session_id in self.link.finished.drain(..) {
                self.shared.store(DiskWrite::forget_keys(session_id));
            }
        }
    }

    /// Writes the invitation to the file that was asked for, once the host is listening.
    fn write_invitation(&mut self) {
        let session = self.shared.current.online.as_ref().map(|it| &it.session);
        let listening = session.filter(|it| it.status() == Status::Waiting);
        if let Some(invitation) = listening
            .and_then(|it| it.invitation())
            .map(ToString::to_string)
            && let Some(file) = self.link.invite_file.take()
        {
            self.shared
                .store(DiskWrite::write_invitation(file, invitation));
        }
    }

    fn ring_for_turn(&mut self) {
        let (now, shared) = (self.shared.now, &mut self.shared);
        let Some((online, live)) = shared.friend().zip(shared.current.live.as_ref()) else {
            return;
        };
        let is_asked = matches!(online.request(), Some((_, false)));
        let is_wanted = live.humans_turn() || live.ending().is_some() || is_asked;
        if !is_wanted || !online.is_connected() {
            self.link.idle_since.get_or_insert(now);
        } else if self
            .link
            .idle_since
            .take()
            .is_some_and(|since| now >= since + LONG_WAIT)
        {
            shared.outbox.effects.push(Effect::Bell);
        }
    }
}
