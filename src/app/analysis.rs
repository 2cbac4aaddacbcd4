//! Analysis: try any move, and see the best replies as the search finds them.

use wuziqi_engine::Report;
use wuziqi_rules::{Game, Move};

use super::{Action, Context, Controller, Cursor, Job, Key, Mode, Reply, Route, Screen, SetUp};

pub(crate) struct Analysis {
    pub game: Game,
    /// How many of the game's moves were there before any was tried.
    pub given: usize,
    pub cursor: Cursor,
    pub report: Option<Report>,
    pub searching: bool,
}

impl Analysis {
    pub(super) fn new(game: Game) -> Self {
        let cursor = Cursor::at_last_move(&game);
        Self {
            given: game.moves().len(),
            game,
            cursor,
            report: None,
            searching: false,
        }
    }

    pub(super) fn try_move(&mut self, next: Move, cx: &mut Context) {
        match self.game.play(next).map(drop) {
            Ok(()) => self.enter(cx),
            Err(illegal) => cx.refuse(cx.look.words().illegal(illegal)),
        }
    }
}

impl Controller for Analysis {
    fn mode(&self) -> Mode {
        if self.cursor.typed.is_some() {
            Mode::Typing
        } else {
            Mode::Analysis
        }
    }

    fn intercept(&mut self, key: Key, bound: Option<Action>, cx: &mut Context) -> Option<Action> {
        self.cursor.intercept(key, bound, cx)
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.cancel();
        self.report = None;
        self.searching = self.game.outcome().is_none();
        if self.searching {
            cx.start(Job::Analyse(self.game.clone()));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.cursor.follow(action, self.game.board());
        match action {
            Action::Confirm => {
                if let Some(action) = self.cursor.confirm(&self.game, cx) {
                    self.act(action, cx);
                }
            }
            Action::PlaceAt(point) => self.try_move(point.into(), cx),
            Action::Pass => self.try_move(Move::Pass, cx),
            Action::Undo if self.game.undo().is_some() => {
                self.given = self.given.min(self.game.moves().len());
                self.enter(cx);
            }
            Action::Copy => cx.copy(&self.game),
            Action::PlayOn => cx.go(Route::Open(Screen::SetUp(SetUp::playing_on(
                self.game.clone(),
                &cx.settings,
            )))),
            Action::Menu => {
                let offered = [
                    (true, (Action::Cancel, "item-back-to-game")),
                    (!self.game.moves().is_empty(), (Action::Undo, "item-undo")),
                    (
                        self.game.check(Move::Pass).is_ok(),
                        (Action::Pass, "item-pass"),
                    ),
                    (
                        self.game.outcome().is_none(),
                        (Action::PlayOn, "item-play-on"),
                    ),
                    (true, (Action::Copy, "item-copy")),
                ];
                cx.offer(super::available(offered));
            }
            _ => {}
        }
    }

    fn reply(&mut self, reply: Reply, _cx: &mut Context) {
        match reply {
            Reply::Searched(report) => self.report = Some(report),
            Reply::Done => self.searching = false,
            _ => {}
        }
    }
}
