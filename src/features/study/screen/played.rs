//! What a study can do because its record is a game that was played here.

use wuziqi_records::Record;
use wuziqi_rules::Side;

use super::Study;
use crate::features::{Context, Route, Shared};
use crate::model::{GameId, Level, LiveMatch, Match, Player, game_id};
use crate::storage::{DiskWrite, Slot};
use crate::tr;
use crate::ui::look::{Look, Tone};

/// The game as it was opened, whatever has been edited since.
pub(super) struct PlayedGame {
    pub game: Match,
    pub record: Record,
    /// Its file among the saved games.
    pub slot: Option<Slot>,
}

impl PlayedGame {
    pub fn of(record: &Record) -> Option<Self> {
        let game = Match::from_record(record).ok()?;
        Some(Self {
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
            let is_ours = |it: &&PlayedGame| it.game.is_own_name(self.record(), side);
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
    /// Otherwise the help is given, and counts against a game that is not over.
    pub fn refuses_help(&self, cx: &mut Context<Self>) -> bool {
        let is_barred = self.bars_help(cx);
        if is_barred {
            cx.say("online-no-help", Tone::Bad);
        } else {
            self.count_help(cx);
        }
        is_barred
    }

    /// Takes the rating from this game, wherever it is resumed, and from the match under way if
    /// this is its position.
    pub fn count_help(&self, cx: &mut Context<Self>) {
        for id in self.unhelped_games(cx) {
            cx.record(|it| &mut it.history, move |history| history.note_help(&id));
            let text = cx.look.label("help-costs-rating");
            let now = cx.now;
            cx.messages_mut().alert(text, now);
        }
    }

    /// The games that help here would take the rating from.
    pub fn unhelped_games(&self, shared: &Shared) -> Vec<GameId> {
        let is_here = |live: &&Match| {
            let moves = live.game().moves();
            !moves.is_empty()
                && (live.game().board() == self.game().board()
                    || self.game().moves().starts_with(moves))
        };
        let live = shared.current.live.as_deref().filter(is_here);
        let games = live
            .into_iter()
            .chain(self.played.as_ref().map(|it| &it.game));
        let open = games.filter(|it| it.ending().is_none() && !it.assisted);
        let mut ids = Vec::from_iter(open.filter_map(game_id));
        ids.retain(|id| !shared.journals.history.was_helped(id));
        ids.dedup();
        ids
    }

    pub fn bars_help(&self, shared: &Shared) -> bool {
        let played = self.played.as_ref().map(|it| &it.game);
        let mut games = shared.current.live.as_deref().into_iter().chain(played);
        games.any(Match::bars_help)
    }

    pub fn resume(&self, cx: &mut Context<Self>) {
        let Some(PlayedGame {
            game, record, slot, ..
        }) = &self.played
        else {
            return;
        };
        if slot.is_some()
            && cx
                .current
                .live
                .as_ref()
                .is_some_and(|live| live.is_same_as(game))
        {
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
                cx.say_text(text, Tone::Accent);
            }
        }
        let slot = slot.clone().filter(|_| game.holds_all_of(record));
        cx.go(Route::Begin(Box::new(LiveMatch::resume(resumed)), slot));
    }

    pub fn delete_game(&mut self, cx: &mut Context<Self>) {
        if let Some(slot) = self.played.as_mut().and_then(|it| it.slot.take()) {
            cx.store(DiskWrite::Delete(slot.name));
            cx.go(Route::Back);
        }
    }
}
