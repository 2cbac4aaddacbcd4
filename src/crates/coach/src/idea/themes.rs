//! The themes that a puzzle has because it shows one of the course's ideas.

use wuziqi_rules::{Game, Move, Point, Rule, Side};

use super::{
    Form, Idea, Kind, Survey,
    shapes::{false_three, six},
    survey::form,
};
use crate::{Theme, game::after, proof::Win};

/// The themes that puzzles take from the tests for ideas. They have their own for the rest.
const TESTED: [Theme; 8] = [
    Theme::WhichEnd,
    Theme::AttackingBlock,
    Theme::CrossingPoint,
    Theme::TheirFours,
    Theme::QuietMove,
    Theme::MoveOrder,
    Theme::CounterFour,
    Theme::EscapeTrap,
];

fn themes_where(shows: impl Fn(Kind) -> bool) -> Vec<Theme> {
    let ideas = Idea::ALL.iter().filter(|it| TESTED.contains(&it.theme()));
    let shown = ideas.filter(|it| shows(it.kind()));
    shown.map(|it| it.theme()).collect()
}

impl Survey {
    /// The themes that a puzzle here would probably have, if it is a win by fours or the defence
    /// against one with at most `most_defences`. This is far quicker than finding the puzzle.
    pub fn likely_themes(&self, most_defences: usize) -> Vec<Theme> {
        if let Some(win) = self.win_by_fours(self.us()) {
            let line = Vec::from_iter(win.line.iter().filter_map(|it| it.point()));
            return self.themes_of_win(&line, true);
        }
        let is_set = |kind| matches!(kind, Kind::Guard(it) if it.is_set(self));
        let is_threatened = self.is_calm() && self.win_by_fours(self.them()).is_some();
        match is_threatened && !themes_where(is_set).is_empty() {
            true if let Some(holding) = self.unrefuted(most_defences) => {
                self.themes_of_defence(&holding)
            }
            _ => Vec::new(),
        }
    }

    /// The themes of a defence, where just the moves in `holding` hold.
    pub(crate) fn themes_of_defence(&self, holding: &[Point]) -> Vec<Theme> {
        let mut themes = themes_where(
            |kind| matches!(kind, Kind::Guard(it) if it.is_set(self) && it.shows(self, holding)),
        );
        let is_split = self.theirs.first().map(form) == Some(Form::Split);
        themes.extend(is_split.then_some(Theme::SplitShapes));
        themes
    }

    /// The themes of the win along `line`.
    pub(crate) fn themes_of_win(&self, line: &[Point], is_by_fours: bool) -> Vec<Theme> {
        let line = Vec::from_iter(line.iter().copied().map(Move::from));
        let win = &Win::new(&self.game, self.us(), line.len().div_ceil(2), line);
        let mut themes = themes_where(|kind| {
            matches!(kind, Kind::Route(it)
                if it.is_by_fours() == is_by_fours && it.is_set(self) && it.shows(self, win))
        });
        let is_split = win.moves <= 2 && self.own.first().map(form) == Some(Form::Split);
        let is_race = !is_by_fours
            && !themes.contains(&Theme::QuietMove)
            && self.is_calm()
            && self.win(self.them()).is_some();
        let others = [
            (is_split, Theme::SplitShapes),
            (is_race, Theme::Initiative),
            (self.is_misled_by_six(win), Theme::ExactlyFive),
            (plays_false_three(&self.game, &win.line), Theme::FalseThree),
        ];
        themes.extend(others.into_iter().filter(|it| it.0).map(|it| it.1));
        themes
    }

    /// Whether, under the standard rule, a quicker win would be there if six in a row counted.
    fn is_misled_by_six(&self, win: &Win) -> bool {
        let freestyle = || {
            let survey = Self::under(Rule::Freestyle, &self.game)?;
            Some(survey.win_by_fours(self.us())?.moves)
        };
        let has_six = || six(&self.game).is_some();
        self.game.rules().rule() == Rule::Standard
            && (has_six() || freestyle().is_some_and(|moves| moves < win.moves))
    }
}

/// Whether Black wins under renju with a move that looks like a double three.
fn plays_false_three(game: &Game, line: &[Move]) -> bool {
    let mut now = game.clone();
    let is_false = |&next: &Move| {
        let is_false = now.to_move() == Side::Black
            && next
                .point()
                .is_some_and(|point| false_three(&now, point).is_some());
        now = after(&now, next);
        is_false
    };
    game.rules().rule() == Rule::Renju && game.to_move() == Side::Black && line.iter().any(is_false)
}
