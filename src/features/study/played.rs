//! What a study can do because its record is a game that was played here.

use wuziqi_records::Record;
use wuziqi_rules::Side;

use super::screen::Study;
use crate::features::{Context, Route, Shared};
use crate::model::{Level, LiveMatch, Match, Player};
use crate::storage::{Errand, Slot};
use crate::tr;
use crate::ui::look::{Look, Tone};

/// The game as it was opened, whatever has been edited since.
pub(super) struct Played {
    pub game: Match,
    pub record: Record,
    /// Its file among the saved games.
    pub slot: Option<Slot>,
    /// The names that we write for its players, which are in English.
    written_names: [Option<String>; 2],
}

impl Played {
    pub fn of(record: &Record) -> Option<Self> {
        let game = Match::from_record(record).ok()?;
        let written = game.to_record();
        Some(Self {
            written_names: Side::ALL.map(|side| written.player(side)),
            game,
            record: record.clone(),
            slot: None,
        })
    }
}

impl Study {
    pub fn in_slot(mut self, slot: Option<Slot>) -> Self {
        if let Some(played) = &mut self.played {
            played.slot = slot;
        }
        self
    }

    pub fn slot(&self) -> Option<&Slot> {
        self.played.as_ref()?.slot.as_ref()
    }

    /// Black's and White's, in the player's language unless somebody has typed them.
    pub fn names(&self, look: Look) -> [Option<String>; 2] {
        Side::ALL.map(|side| {
            let stated = self.record().player(side);
            let is_ours = |it: &&Played| it.written_names[side as usize] == stated;
            let played = self.played.as_ref().filter(is_ours).map(|it| &it.game);
            match played.and_then(|game| Some((game, game.seat_of(side)?))) {
                Some((game, seat)) if game.terms.player(seat).is_program() => {
                    Some(look.words().program(game.terms.player(seat)))
                }
                Some((game, seat)) => Some(look.words().seat_name(game, seat)),
                None => stated,
            }
        })
    }

    /// Says so if the coach must keep quiet: during an online game, and about one that is not over.
    pub fn refuses_help(&self, shared: &mut Shared) -> bool {
        let is_barred = self.bars_help(shared);
        if is_barred {
            shared.say("online-no-help", Tone::Bad);
        }
        is_barred
    }

    pub fn bars_help(&self, shared: &Shared) -> bool {
        let played = self.played.as_ref().map(|it| &it.game);
        let mut games = shared.live.as_deref().into_iter().chain(played);
        games.any(Match::bars_help)
    }

    pub fn resume(&self, cx: &mut Context<Self>) {
        let Some(Played {
            game, record, slot, ..
        }) = &self.played
        else {
            return;
        };
        if slot.is_some() && cx.live.as_ref().is_some_and(|live| live.is_same_as(game)) {
            return cx.go(Route::Continue { with_menu: false });
        }
        let (words, level) = (cx.look.words(), Level::strongest(game.rule()));
        let mut resumed = game.clone();
        // A file from elsewhere must not choose a program for us to run.
        for player in &mut resumed.terms.players {
            if slot.is_none() && matches!(player, Player::Engine(_)) {
                let name = words.program(&std::mem::replace(player, Player::Computer(level)));
                let text = tr!(
                    words.language,
                    "engine-replaced",
                    level = words.level(level),
                    name = name
                );
                cx.messages.say(text, Tone::Accent);
            }
        }
        let slot = slot.clone().filter(|_| game.holds_all_of(record));
        cx.go(Route::Begin(Box::new(LiveMatch::resume(resumed)), slot));
    }

    pub fn delete_game(&mut self, cx: &mut Context<Self>) {
        if let Some(slot) = self.played.as_mut().and_then(|it| it.slot.take()) {
            cx.store(Errand::Delete(slot.name));
            cx.go(Route::Back);
        }
    }
}
