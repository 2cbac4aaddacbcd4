//! What Learn, My progress and the start screen all do with the picture of the player.

use wuziqi_rules::Game;

use super::shared::Journals;
use super::{Context, Route, Screen, Shared};
use crate::model::{
    Choices, Finished, GameKind, Learner, Level, LiveMatch, Player, SMALLEST_RATED, game_id,
};
use crate::tr;

impl Shared {
    pub fn learner(&self) -> Learner<'_> {
        let journals = &self.journals;
        Learner {
            course: &journals.course,
            puzzles: &journals.puzzles,
            schedule: &journals.schedule,
            diary: &journals.diary,
            history: &journals.history,
            settings: &self.settings,
            today: self.today,
        }
    }

    /// What Today has waiting, in a few words. It reads neither the puzzles nor the course, which
    /// the first frame does not wait for.
    pub fn waiting_today(&self) -> String {
        let Journals { diary, history, .. } = &self.journals;
        let count = self.learner().repeats_waiting();
        let key = match history.first_on(self.today) {
            Some(_) if diary.is_over(self.today) => "today-brief-done",
            None if diary.is_over(self.today) => "today-waiting-game",
            _ if diary.is_begun(self.today) => "today-under-way",
            _ if count > 0 => "today-repeats",
            _ => "today-brief-new",
        };
        let what = tr!(self.look.language, key, count = count);
        tr!(self.look.language, "today-waiting", what = what)
    }

    /// Whether `live` has ended, and was all that was left of Today.
    pub fn is_todays_game(&self, live: &LiveMatch) -> bool {
        let Journals { diary, history, .. } = &self.journals;
        let first = history.first_on(self.today).map(Finished::id);
        let is_first = first.is_some() && first == game_id(live);
        is_first && live.ending().is_some() && diary.is_over(self.today)
    }

    /// One day makes no row, and a row that has ended is not spoken of.
    pub fn days_in_a_row(&self) -> String {
        match self.learner().days_in_a_row() {
            0 | 1 => String::new(),
            count => tr!(self.look.language, "days-in-a-row", count = count),
        }
    }
}

impl<S: Screen> Context<'_, S> {
    /// Begins a rated game against `level`, with the player's usual rule, board and colour.
    pub fn play_level(&mut self, level: Level) {
        let usual = self.settings.choices(GameKind::Gomoku);
        let choices = Choices {
            side: usual.side,
            rule: usual.rule,
            size: usual.size.filter(|&size| size >= SMALLEST_RATED),
            ..Choices::default()
        };
        let position = Game::new(choices.rules(GameKind::Gomoku));
        let players = [Player::Human, Player::Computer(level)];
        let live = self
            .with_rng(|it, rng| LiveMatch::begin(&choices, players, &position, &it.settings, rng));
        self.go(Route::Begin(Box::new(live), None));
    }
}
