//! The games whose winners' moves are to be guessed, as any feature asks for them.

use wuziqi_coach::Scope;
use wuziqi_records::{GameResult, Record};
use wuziqi_rules::{Game, Move};

use super::{Context, Screen, ScreenRequest};
use crate::storage::opening_stones;
use crate::ui::look::Tone;

/// The first stones could be anywhere, so this many are given, or a third of a short game.
const STONES_GIVEN: usize = 4;
/// No more games than this are looked through between two frames, for one that has moves.
const MOST_PASSED_OVER: usize = 200;

pub(crate) struct GameToGuess {
    /// The position of the first guess.
    pub start: Game,
    /// The rest of the game, the winner's move first. There is at least that.
    pub rest: Vec<Move>,
    /// How many moves of the record come before those of `start`.
    pub skipped: usize,
    /// The winner's, if the record has it.
    pub name: Option<String>,
}

impl GameToGuess {
    /// That of the main line. Where nobody is said to have won, the last to move is taken to have.
    fn of(record: &Record) -> Option<Self> {
        let scope = Scope::of(record, record.end(), opening_stones(record)).ok()?;
        let (mut start, moves) = (scope.game().clone(), scope.game().moves());
        let winner = match record.result() {
            Some(GameResult::Win(winner, _)) => winner,
            _ => start.winner().unwrap_or(start.to_move().opponent()),
        };
        let given = STONES_GIVEN
            .saturating_sub(scope.skipped())
            .min(moves.len() / 3);
        while start.moves().len() > given && start.undo().is_some() {}
        if start.to_move() != winner {
            start.replay(*moves.get(given)?).ok()?;
        }
        let rest = moves[start.moves().len()..].to_vec();
        (!rest.is_empty()).then(|| Self {
            start,
            rest,
            skipped: scope.skipped(),
            name: record.player(winner),
        })
    }
}

/// A game, and those that follow it. They are read only as they are reached.
pub(crate) struct GuessRequest {
    pub game: GameToGuess,
    later: Box<dyn Iterator<Item = Record>>,
}

impl GuessRequest {
    fn of(mut records: Box<dyn Iterator<Item = Record>>) -> Option<Self> {
        let game = (records.by_ref().take(MOST_PASSED_OVER)).find_map(|it| GameToGuess::of(&it))?;
        Some(Self {
            game,
            later: records,
        })
    }

    /// This game, and the request for the next if there is one.
    pub fn split(self) -> (GameToGuess, Option<Self>) {
        (self.game, Self::of(self.later))
    }
}

impl<S: Screen> Context<'_, S> {
    /// Opens the first of `records` that has a winner's move to guess, or says that none has.
    pub fn guess_among(&mut self, records: impl IntoIterator<Item = Record, IntoIter: 'static>) {
        match GuessRequest::of(Box::new(records.into_iter())) {
            Some(request) => self.visit(ScreenRequest::Guess(Box::new(request))),
            None => self.say("guess-nothing", Tone::Accent),
        }
    }
}
