//! What happens between two ends of an online game, in a player's words.

use wuziqi_remote::{
    DisconnectReason, Fault, InvitationError, LinkError, NeedsRelay, Notice, Relay, Request,
    ResumeError, Session, SessionError,
};

use super::{Words, printable};
use crate::model::{ChatLine, Match, Name, Online};
use crate::tr;

impl Words {
    pub fn friend(self, session: &Session) -> String {
        let name = Name::new(session.peer_name());
        name.map_or_else(
            || self.label("remote-player"),
            |name| printable(name.as_str()),
        )
    }

    /// The message `key`, which may name the friend.
    pub fn of_friend(self, key: &str, session: &Session) -> String {
        tr!(self.language, key, name = self.friend(session))
    }

    /// The message on `request` that begins with `stage`, such as `offers` or `agreed`.
    pub fn of_request(self, stage: &str, request: Request, session: &Session) -> String {
        let topic: &str = request.into();
        self.of_friend(&format!("{stage}-{topic}"), session)
    }

    /// Who said a line, as it stands before the line.
    pub fn speaker(self, said: &ChatLine, online: &Online) -> String {
        let name = match said.is_own {
            true => self.label("you"),
            false => self.friend(&online.session),
        };
        tr!(self.language, "chat-speaker", name = name)
    }

    pub fn chat_line(self, said: &ChatLine, online: &Online) -> String {
        self.speaker(said, online) + &printable(&said.text)
    }

    pub fn bad_invitation(self, error: InvitationError) -> String {
        self.label(match error {
            InvitationError::Mistyped => "invitation-mistyped",
            InvitationError::Newer => "invitation-newer",
            InvitationError::Absent => "invitation-absent",
        })
    }

    pub fn needs_relay(self, needs: &NeedsRelay) -> String {
        match &needs.0 {
            Relay::Own(url) => tr!(self.language, "needs-own-relay", url = url.to_string()),
            Relay::Public | Relay::None => self.label("needs-public-relay"),
        }
    }

    pub fn unusable_keys(self, error: ResumeError) -> String {
        self.label(match error {
            ResumeError::Newer => "online-keys-newer",
            ResumeError::Damaged => "online-keys-damaged",
        })
    }

    /// Who is contacted besides the friend.
    pub fn route(self, relay: &Relay) -> String {
        match relay {
            Relay::None => self.label("route-none"),
            Relay::Own(url) => tr!(self.language, "route-own", url = url.to_string()),
            Relay::Public => self.label("route-public"),
        }
    }

    fn fault(self, fault: Fault) -> String {
        self.label(match fault {
            Fault::Version(_) | Fault::UnknownTerms => "fault-version",
            Fault::WrongInvitation => "fault-invitation",
            Fault::SecondGuest | Fault::UsedInvitation => "fault-seat-taken",
            Fault::IllegalStep => "fault-illegal",
            Fault::OutOfTurn => "fault-out-of-turn",
            Fault::FalseHistory => "fault-history",
            Fault::HugeFrame => "fault-huge",
            Fault::Flood => "fault-flood",
            Fault::Stalled => "fault-stalled",
            Fault::Garbage | Fault::Replaced | Fault::Impostor => "fault-garbage",
        })
    }

    /// Why the connection was broken off, and what to do about it.
    pub fn end(self, end: &DisconnectReason) -> String {
        let (key, detail) = match end {
            DisconnectReason::Link(LinkError::PortInUse(port)) => ("end-port", port.to_string()),
            DisconnectReason::Link(other) => ("end-network", printable(&other.to_string())),
            &DisconnectReason::Peer(fault) | &DisconnectReason::Refused(fault) => {
                let key = match fault {
                    Fault::Version(_) => "end-version",
                    Fault::UnknownTerms => "end-lacks-rule",
                    Fault::WrongInvitation => "end-wrong-invitation",
                    Fault::SecondGuest => "end-second-guest",
                    Fault::UsedInvitation => "end-used-invitation",
                    Fault::Replaced => "end-replaced",
                    Fault::Impostor => "end-impostor",
                    Fault::Stalled => "end-stalled",
                    _ if matches!(end, DisconnectReason::Peer(_)) => "end-their-fault",
                    _ => "end-our-fault",
                };
                (key, self.fault(fault))
            }
        };
        tr!(self.language, key, detail = detail)
    }

    /// The message for `notice`, or `None` if the screen shows it anyway.
    pub fn notice(self, notice: &Notice, session: &Session) -> Option<String> {
        Some(match *notice {
            Notice::TermsDeclined => self.label("terms-declined"),
            Notice::TurnedAway(Fault::UnknownTerms) => self.label("friend-lacks-rule"),
            Notice::TurnedAway(fault) => {
                tr!(self.language, "turned-away", detail = self.fault(fault))
            }
            Notice::Agreed(Request::Undo) => self.of_friend("agreed-undo", session),
            Notice::Declined(request) => self.of_request("declined", request, session),
            Notice::Overtaken => self.label("overtaken"),
            Notice::Asked(_) | Notice::Agreed(_) | Notice::Rematch(_) | Notice::Chat(_) => {
                return None;
            }
        })
    }

    pub fn online_refusal(self, played: &Match, error: SessionError) -> String {
        self.label(match error {
            SessionError::Refused(refusal) => return self.refusal(played, refusal),
            SessionError::NothingToUndo => "nothing-to-undo",
            SessionError::AlreadyAsked => "refused-already-asked",
            SessionError::Backlog => "refused-backlog",
            SessionError::TooLong => "refused-too-long",
            SessionError::NotBegun
            | SessionError::NotOver
            | SessionError::NotAsked
            | SessionError::NothingToSay => "refused-too-late",
        })
    }
}
