//! What a collection knows of the position in a study.

use wuziqi_records::Tally;
use wuziqi_rules::Game;

use super::next_moves::NextMove;
use crate::features::{ScreenRequest, Selection, Source};
use crate::locale::filter::describe;
use crate::tr;
use crate::ui::look::Look;

pub(super) struct Explorer {
    selection: Selection,
    /// The position that the rest is about.
    position: Option<Game>,
    /// The games that have it.
    tally: Tally,
    moves: Vec<NextMove>,
}

impl Explorer {
    pub fn new(selection: Selection) -> Self {
        Self {
            selection,
            position: None,
            tally: Tally::default(),
            moves: Vec::new(),
        }
    }

    /// Searches the games if the position has changed.
    pub fn follow(&mut self, game: &Game) {
        if self.position.as_ref() == Some(game) {
            return;
        }
        let Selection { games, chosen, .. } = &self.selection;
        let found: Vec<_> = (games.sightings(chosen, game).iter().map(|it| it.game)).collect();
        let known = games.continuations(&found, game).into_iter();
        let moves = known
            .enumerate()
            .map(|(place, it)| NextMove::ranked(place, it.next, it.tally));
        (self.moves, self.tally) = (moves.collect(), games.tally(&found));
        self.position = Some(game.clone());
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn source(&self) -> Option<&Source> {
        self.selection.source.as_ref()
    }

    pub fn moves(&self) -> &[NextMove] {
        &self.moves
    }

    pub fn has_games(&self) -> bool {
        self.tally.games > 0
    }

    /// How many games have the position, and under what filter.
    pub fn heading(&self, look: Look) -> String {
        let games = tr!(look.language, "next-heading", count = self.tally.games);
        match describe(look.words(), &self.selection.filter) {
            filter if filter.is_empty() => games,
            filter => format!("{games} · {filter}"),
        }
    }

    /// The list of the games that have the position.
    pub fn games(&self) -> ScreenRequest {
        ScreenRequest::Collection(self.selection.clone(), self.position.clone())
    }
}
