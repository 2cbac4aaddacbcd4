//! The start screen.

use super::{
    Action, Context, Controller, GameKind, Games, Mode, Options, Play, Practice, Route, Screen,
    SetUp,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartItem {
    Game(GameKind),
    Continue,
    /// The menu of the game under way, for those who use only arrows, Space and Esc.
    GameMenu,
    Puzzles,
    MyGames,
    Settings,
    Help,
    Quit,
}

#[derive(Debug, Default)]
pub(crate) struct Start {
    pub items: Vec<StartItem>,
    pub selected: usize,
    /// Whether to select the game just left at the next refresh.
    returning: bool,
}

impl Start {
    pub(super) fn point_at_game(&mut self) {
        self.returning = true;
    }

    pub(super) fn refresh(&mut self, play: Option<&Play>) {
        use StartItem::*;
        let under_way = play.is_some_and(|play| play.session.ending().is_none());
        let wanted = match play.filter(|_| std::mem::take(&mut self.returning)) {
            Some(_) if under_way => Some(Continue),
            Some(play) => Some(Game(GameKind::of(play.rule()))),
            None => self.items.get(self.selected).copied(),
        };
        self.items = vec![Game(GameKind::Gomoku), Game(GameKind::TicTacToe)];
        self.items
            .extend([Continue, GameMenu].into_iter().filter(|_| under_way));
        self.items.extend([Puzzles, MyGames, Settings, Help, Quit]);
        self.selected = self
            .items
            .iter()
            .position(|&item| Some(item) == wanted)
            .unwrap_or_default();
    }
}

impl Controller for Start {
    fn mode(&self) -> Mode {
        Mode::Start
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let Some(item) = action.choose(&mut self.selected, &self.items) else {
            return;
        };
        let route = match item {
            StartItem::Game(kind) => Route::Open(Screen::SetUp(SetUp::new(kind, &cx.settings))),
            StartItem::Continue => Route::Continue(None),
            StartItem::GameMenu => Route::Continue(Some(Action::Menu)),
            StartItem::Puzzles => return Practice::open_next_puzzle(cx, Route::Open),
            StartItem::MyGames => Route::Open(Screen::Games(Games::default())),
            StartItem::Settings => Route::Open(Screen::Options(Options::default())),
            StartItem::Help => Route::Open(Screen::Reader(super::Reader::new(
                super::Reading::Help(Mode::Play),
            ))),
            StartItem::Quit => Route::Back,
        };
        cx.go(route);
    }
}
