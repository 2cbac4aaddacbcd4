//! How a session with a friend comes about: by hosting, joining or continuing. Nothing else
//! reaches the network.

use std::path::PathBuf;

use wuziqi_remote::{Invitation, Options, Saved, Session};
use wuziqi_rules::Game;

use super::App;
use crate::features::online::{self, Contact};
use crate::features::{Answer, Job, Route, Shared};
use crate::model::{
    Choices, GameKind, HAS_NETWORK, LiveMatch, Match, Online, OnlineInfo, SessionId,
};
use crate::storage::{DiskWrite, Slot, Storage, Trouble};
use crate::tr;
use crate::ui::look::Tone;

/// What the disk has for one session.
struct StoredSession {
    session_id: SessionId,
    keys: Result<Option<Saved>, Trouble>,
    /// The saved game, where it is not the match under way.
    game: Option<(Match, Slot)>,
    /// For a guest: the invitation, and the session to use if none was stored.
    joining: Option<(Invitation, Session)>,
}

/// Whether the player has agreed to contact whoever wrote an invitation. Typing `wuziqi join`
/// counts as agreeing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Consent {
    Given,
    NotAsked,
}

/// Not from the app's own generator, whose seed is short and may be on the command line.
fn secret() -> [u8; 32] {
    rand::random()
}

impl App {
    /// The player's choices, or nothing after saying why there can be no online game.
    fn options(&mut self) -> Option<Options> {
        let shared = &mut self.shared;
        let why_not = match shared.network.relay {
            _ if !HAS_NETWORK => "no-network-build",
            // They may rule out the public relays.
            None if self.link.lacks_settings => "online-needs-settings",
            _ => return Some(shared.network.options(&shared.settings)),
        };
        shared.say(why_not, Tone::Bad);
        None
    }

    pub(super) fn host(&mut self, kind: GameKind, choices: &Choices, file: Option<PathBuf>) {
        let Some(options) = self.options() else {
            return;
        };
        self.hang_up();
        let (shared, position) = (&mut self.shared, Game::new(choices.rules(kind)));
        let rule = position.rules().rule();
        let players = choices.players(rule, &shared.settings);
        let terms = choices.terms(rule, players, &shared.settings, &mut shared.rng);
        let session = Session::host(terms.proposal(&position), options, secret(), shared.now);
        shared.current.online = Some(Online::new(session));
        self.link.invite_file = file;
    }

    /// A guest's session for `invitation`, or nothing after saying why there can be none.
    fn guest_of(&mut self, invitation: &Invitation) -> Option<Session> {
        let (options, shared) = (self.options()?, &mut self.shared);
        let words = shared.look.words();
        Session::join(invitation, options, secret(), shared.now)
            .map_err(|needs| shared.messages.refuse(words.needs_relay(&needs)))
            .ok()
    }

    /// Decides what an invitation that was pasted or typed comes to.
    pub(super) fn join(&mut self, invitation: Invitation, consent: Consent) {
        let Some(session_id) = self.guest_of(&invitation).as_ref().map(SessionId::of) else {
            return;
        };
        let shared = &mut self.shared;
        match shared
            .current
            .online
            .as_ref()
            .map(|it| (it.session_id(), it.is_connected()))
        {
            Some((own, _)) if own.is_host && own.invitation == session_id.invitation => {
                shared.say("invitation-own", Tone::Plain)
            }
            Some((own, true)) if own == session_id => {
                shared.go(Route::Continue { with_menu: false })
            }
            Some((own, false)) if own == session_id => self.answer(invitation),
            _ if consent == Consent::Given => shared.go(Route::Join(Box::new(invitation))),
            _ => shared.go(Route::Open(online::asking(Contact::Join(Box::new(
                invitation,
            ))))),
        }
    }

    pub(super) fn answer(&mut self, invitation: Invitation) {
        let Some(fresh) = self.guest_of(&invitation) else {
            return;
        };
        // On its board, the match under way would take its own session up again.
        self.park_match_screen();
        self.hang_up();
        self.look_up(SessionId::of(&fresh), Some((invitation, fresh)));
    }

    /// `route`, or a question first if it would contact relays that the player has not chosen, or
    /// leave a friend in the middle of a game.
    pub(super) fn ask_first(&self, route: Route) -> Route {
        let Shared {
            network, settings, ..
        } = &self.shared;
        let is_unchosen = network.relay.is_none() && settings.relay.is_none();
        let route = match route {
            Route::Host(kind, choices)
                if is_unchosen && HAS_NETWORK && !self.link.lacks_settings =>
            {
                return Route::Open(online::asking(Contact::Host(kind, choices)));
            }
            other => other,
        };
        let is_playing = self
            .shared
            .current
            .live
            .as_ref()
            .is_some_and(|it| it.bars_help());
        let Some(friend) = self.shared.friend().filter(|_| is_playing) else {
            return route;
        };
        let leaves = match &route {
            Route::Begin(next, _) => {
                next.online_info.map(|it| it.session_id) != Some(friend.session_id())
            }
            Route::Host(..) | Route::Join(_) => true,
            _ => false,
        };
        if leaves {
            Route::Open(online::leaving(route))
        } else {
            route
        }
    }

    /// Takes up the session of the match on screen, if it has none.
    pub(super) fn continue_online(&mut self) {
        let shared = &mut self.shared;
        let is_idle = shared.current.online.is_none()
            && shared.current.offline.is_none()
            && self.link.reading.is_none();
        match shared
            .continued()
            .and_then(|live| live.online_info)
            .filter(|_| is_idle)
        {
            Some(online_info) if HAS_NETWORK => self.look_up(online_info.session_id, None),
            Some(_) => shared.current.offline = Some(shared.look.label("no-network-build")),
            None => {}
        }
    }

    fn look_up(&mut self, session_id: SessionId, joining: Option<(Invitation, Session)>) {
        let is_under_way = self
            .online_info()
            .is_some_and(|it| it.session_id == session_id);
        let read = move |storage: &Storage| {
            let keys = storage.keys(session_id);
            let wants_game = !is_under_way && matches!(keys, Ok(Some(_)));
            let game = wants_game.then(|| storage.game_at(session_id)).flatten();
            Box::new(StoredSession {
                session_id,
                keys,
                game,
                joining,
            }) as Answer
        };
        self.link.reading = Some(self.shared.start(Job::Read(Box::new(read))));
    }

    pub(super) fn found(&mut self, answer: Answer) {
        self.link.reading = None;
        let Some(found) = answer
            .downcast::<StoredSession>()
            .ok()
            .filter(|_| !self.has_quit())
        else {
            return;
        };
        let StoredSession {
            session_id,
            keys,
            game,
            joining,
        } = *found;
        let (words, is_joining) = (self.shared.look.words(), joining.is_some());
        let is_under_way = self
            .online_info()
            .is_some_and(|it| it.session_id == session_id);
        let (invitation, fresh) = joining.unzip();
        let session = match keys {
            Ok(Some(mut saved)) => {
                if let Some(invitation) = &invitation {
                    saved.renew(invitation);
                }
                let resumed = Session::resume(saved, self.shared.now);
                resumed.map_err(|error| {
                    tr!(
                        words.language,
                        "online-cannot-go-on",
                        cause = words.unusable_keys(error)
                    )
                })
            }
            Ok(None) => fresh.ok_or_else(|| words.label("online-keys-missing")),
            Err(trouble) => Err(trouble.words(words.language)),
        };
        let online = match session {
            _ if !is_joining && !is_under_way => return,
            Ok(session) => self.shared.current.online.insert(Online::new(session)),
            Err(why) if is_joining => return self.shared.messages.refuse(why),
            Err(why) => return self.shared.current.offline = Some(why),
        };
        let has_begun = online.has_begun();
        self.shared.current.offline = None;
        match game {
            _ if !is_joining => {}
            _ if is_under_way => self.follow(Route::Continue { with_menu: false }),
            Some((played, slot)) => self.follow(Route::Begin(
                Box::new(LiveMatch::resume(played)),
                Some(slot),
            )),
            None if has_begun => {}
            None => self.follow(Route::Open(online::invited())),
        }
    }

    pub(super) fn online_info(&self) -> Option<OnlineInfo> {
        self.shared.current.live.as_ref()?.online_info
    }

    /// Says where an unfinished online game is to be found, now that `next` takes its place.
    pub(super) fn say_if_put_aside(&mut self, next: &Match) {
        let session_id = |played: &Match| played.online_info.map(|it| it.session_id);
        let earlier = self.shared.current.live.as_ref();
        if earlier.is_some_and(|it| it.bars_help() && session_id(it) != session_id(next)) {
            self.shared.say("online-put-aside", Tone::Accent);
        }
    }

    /// Gives up the match under way if it is an invitation that nobody has accepted.
    pub(super) fn withdraw(&mut self) {
        if let Some(online_info) = self.online_info().filter(|it| it.is_invitation()) {
            if self.shared.friend().is_some() {
                self.hang_up();
            }
            self.autosave.abandon();
            self.end_match();
            self.shared
                .store(DiskWrite::withdraw(online_info.session_id));
        }
    }
}
