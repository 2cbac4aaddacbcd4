//! The player's finished games against the gomoku levels, and the rating that follows from them.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuziqi_coach::LessonKind;
use wuziqi_rules::Rule;

use super::habits::{COMPARED, Counts, Habits, Uncounted};
use super::{Level, Match, Offer, Rating, Standing, Unrated};

/// Keeps the file within the size that is read.
const MOST_KEPT: usize = 10_000;
/// On smaller boards any level can be held to a draw.
pub(crate) const SMALLEST_RATED: u8 = 13;
const LOSSES_IN_A_RUN: usize = 3;
const LOSSES_FOR_TEACHING: usize = 2;

/// A game keeps its seed through undo, saving and copying, and a rematch gets a new one.
pub(crate) type GameId = (String, Level);

/// `None` unless a person plays a gomoku level in it.
pub(crate) fn game_id(played: &Match) -> Option<GameId> {
    Some((
        played.terms.seed.to_string(),
        played.terms.against_level()?.1,
    ))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Score {
    Won,
    Drawn,
    Lost,
}

/// A game against a level, as it first ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finished {
    /// As text, since TOML has no room for all 64 bits.
    seed: String,
    day: Option<Date>,
    pub level: Level,
    /// What the level was rated then, so that correcting it leaves the past alone.
    opponent: u16,
    pub result: Score,
    rated: bool,
    /// The moves, until their mistakes have been counted.
    uncounted: Option<Uncounted>,
    mistakes: Option<Counts>,
}

impl Finished {
    /// `None` unless it is a finished game of gomoku between a person and a level.
    pub fn of(played: &Match, day: Option<Date>) -> Option<Self> {
        let (seat, level) = played.terms.against_level()?;
        let result = match played.ending()?.winner() {
            Some(winner) if winner == seat => Score::Won,
            Some(_) => Score::Lost,
            None => Score::Drawn,
        };
        let rated = !played.assisted
            && !played.has_set_up()
            && played.game().rules().size() >= SMALLEST_RATED;
        let side = played.side_of(seat).filter(|_| rated);
        Some(Self {
            seed: played.terms.seed.to_string(),
            day,
            level,
            opponent: level.rating()?,
            result,
            rated,
            uncounted: side.and_then(|side| Uncounted::of(played, side)),
            mistakes: None,
        })
    }

    /// Sets the opponent's rating, for a game from a release in which the levels had others.
    pub fn against(self, rating: impl FnOnce(Level) -> u16) -> Self {
        let opponent = rating(self.level);
        Self { opponent, ..self }
    }

    pub fn id(&self) -> GameId {
        (self.seed.clone(), self.level)
    }

    fn is(&self, (seed, level): &GameId) -> bool {
        self.seed == *seed && self.level == *level
    }

    fn count(&mut self, mistakes: Option<Counts>) {
        if mistakes.is_some() && self.uncounted.take().is_some() {
            self.mistakes = mistakes;
        }
    }

    fn rate(&self, before: Rating) -> Rating {
        let score = match self.result {
            Score::Won => 1.0,
            Score::Drawn => 0.5,
            Score::Lost => 0.0,
        };
        before.after(self.opponent.into(), score)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct GameHistory {
    /// Whether the games that were saved before this file was begun are in it.
    carried_over: bool,
    /// The games that were studied before they ended, oldest first. A game has many copies, and
    /// any of them may be the one that is resumed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    helped: Vec<GameId>,
    /// Oldest first.
    games: Vec<Finished>,
}

impl GameHistory {
    pub fn has(&self, id: &GameId) -> bool {
        self.games.iter().any(|game| game.is(id))
    }

    /// A game that ends a second time changes nothing.
    pub fn add(&mut self, game: &Finished) {
        if !self.has(&game.id()) {
            let mut game = game.clone();
            if self.was_helped(&game.id()) {
                (game.rated, game.uncounted) = (false, None);
            }
            self.games.push(game);
            self.trim();
        }
    }

    pub fn was_helped(&self, id: &GameId) -> bool {
        self.helped.contains(id)
    }

    pub fn note_help(&mut self, id: &GameId) {
        if !self.was_helped(id) {
            self.helped.push(id.clone());
            self.helped
                .drain(..self.helped.len().saturating_sub(MOST_KEPT));
        }
    }

    pub fn is_carried_over(&self) -> bool {
        self.carried_over
    }

    /// Puts `older` games, oldest first, before those that are here.
    pub fn carry_over(&mut self, older: &[Finished]) {
        let mut known: HashSet<_> = self.games.iter().map(Finished::id).collect();
        let unknown = older.iter().filter(|game| known.insert(game.id()));
        self.games.splice(..0, unknown.cloned());
        self.carried_over = true;
        self.trim();
    }

    /// Takes in the file, to which another copy of the program may have added, and keeps
    /// whatever the file still lacks.
    pub fn take_in(&mut self, stored: Self) {
        let ours = std::mem::replace(&mut self.games, stored.games);
        let places: HashMap<_, _> = self.games.iter().map(Finished::id).zip(0..).collect();
        for game in ours {
            match places.get(&game.id()) {
                Some(&place) => self.games[place].count(game.mistakes),
                None => self.games.push(game),
            }
        }
        self.carried_over |= stored.carried_over;
        stored.helped.iter().for_each(|id| self.note_help(id));
    }

    fn trim(&mut self) {
        self.games
            .drain(..self.games.len().saturating_sub(MOST_KEPT));
        let countable = (self.games.iter_mut().rev())
            .filter(|game| game.uncounted.is_some() || game.mistakes.is_some());
        for game in countable.skip(2 * COMPARED) {
            game.uncounted = None;
        }
    }

    /// The games whose mistakes are still to be counted, the latest first.
    pub fn uncounted(&self) -> impl Iterator<Item = (GameId, &Uncounted)> {
        let latest_first = self.games.iter().rev();
        latest_first.filter_map(|game| game.uncounted.as_ref().map(|it| (game.id(), it)))
    }

    pub fn count(&mut self, id: &GameId, mistakes: &Counts) {
        if let Some(game) = self.games.iter_mut().find(|game| game.is(id)) {
            game.count(Some(mistakes.clone()));
        }
    }

    pub fn habits(&self) -> Habits {
        let counted = self.games.iter().filter_map(|game| game.mistakes.as_ref());
        Habits::of(&counted.collect::<Vec<_>>())
    }

    /// Each kind of mistake that each game had, with the game's day.
    pub fn mistakes_made(&self) -> impl Iterator<Item = (Option<Date>, LessonKind)> {
        self.games.iter().flat_map(|game| {
            let kinds = game.mistakes.iter().flat_map(Counts::keys);
            kinds.filter_map(|name| Some((game.day, name.parse().ok()?)))
        })
    }

    /// The first game that ended on `day`.
    pub fn first_on(&self, day: Date) -> Option<&Finished> {
        self.games.iter().find(|game| game.day == Some(day))
    }

    fn rated(&self) -> impl Iterator<Item = &Finished> {
        self.games.iter().filter(|game| game.rated)
    }

    /// The rating after each rated game.
    pub fn ratings(&self) -> Vec<f64> {
        let ratings = self.rated().scan(Rating::default(), |rating, game| {
            *rating = game.rate(*rating);
            Some(rating.value())
        });
        ratings.collect()
    }

    /// The day of the first rated game that has one.
    pub fn since(&self) -> Option<Date> {
        self.rated().find_map(|game| game.day)
    }

    fn first_win(&self, level: Level) -> Option<&Finished> {
        self.rated()
            .find(|game| game.level == level && game.result == Score::Won)
    }

    /// Whether the level was beaten in a rated game, and first on which day, if that is known.
    pub fn beaten(&self, level: Level) -> Option<Option<Date>> {
        self.first_win(level).map(|game| game.day)
    }

    /// The level above the highest that was beaten, if there is one.
    pub fn next_to_beat(&self) -> Option<Level> {
        let levels = Level::all(Rule::Freestyle);
        let highest = levels.iter().rfind(|&&it| self.beaten(it).is_some());
        highest.map_or(Some(levels[0]), |it| it.above())
    }

    /// What follows from `ended`, which has been added. It `is_repeat` if it was here before.
    pub fn standing(&self, ended: &Match, is_repeat: bool) -> Option<Standing> {
        let game = Finished::of(ended, None)?;
        let (id, level) = (game.id(), game.level);
        let kept = self.games.iter().find(|it| it.is(&id))?;
        let rating = if kept.rated && (is_repeat || kept.result != game.result) {
            Err(Unrated::CountedBefore)
        } else if kept.rated {
            let earlier = self.rated().take_while(|it| !it.is(&id));
            let before = earlier.fold(Rating::default(), |rating, it| it.rate(rating));
            Ok([before, kept.rate(before)].map(Rating::value))
        } else if ended.game().rules().size() < SMALLEST_RATED {
            Err(Unrated::SmallBoard)
        } else {
            Err(Unrated::Helped)
        };
        let is_first_win = rating.is_ok() && self.first_win(level) == Some(kept);
        let latest_first = self.games.iter().rev();
        let losses = latest_first.take_while(|it| it.level == level && it.result == Score::Lost);
        let offer = match game.result {
            Score::Won => level.above().map(Offer::Harder),
            Score::Lost if losses.count() >= LOSSES_IN_A_RUN => level.below().map(Offer::Easier),
            Score::Lost | Score::Drawn => None,
        };
        let is_lost = |it: &&Finished| it.result == Score::Lost;
        let run = self.games.iter().rev().take_while(is_lost).count();
        Some(Standing {
            is_losing_run: game.result == Score::Lost && run >= LOSSES_FOR_TEACHING,
            rating,
            first_win: is_first_win.then_some(level),
            offer,
        })
    }
}
