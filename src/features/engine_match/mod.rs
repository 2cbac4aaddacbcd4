//! A match of many games between two programs: the game under way, and the score so far.

mod view;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use ratatui::layout::Rect;
use wuziqi_matches::{EngineMatch, Forfeit, MatchGame, Standings};
use wuziqi_records::ReadOptions;

use crate::features::{Context, Lane, Layer, Route, Screen, ScreenRequest, Shared, mount};
use crate::storage::{MatchFile, Trouble, match_game_text};
use crate::ui::{Binding, Canvas, Command, Item, Key, List, Nav, available};

const REFRESH: Duration = Duration::from_millis(250);
const PLAYING: &[Binding<Action>] = &[
    Binding::space("does-stop", &Action::Stop).quiet(),
    Binding::own("keys-esc", "does-stop", &[Key::Esc], &Action::Stop),
];

pub(crate) fn open(planned: EngineMatch) -> Box<dyn Layer> {
    mount(MatchScreen {
        planned,
        news: Arc::default(),
        phase: Phase::New,
        list: List::default(),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Stop,
    Games,
    Leave,
}

enum Reply {
    Folder(PathBuf),
    /// With what broke the match off, if anything.
    Over(Option<Setback>),
}

enum Setback {
    Start(Forfeit),
    Saving(Trouble),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    New,
    /// It is drawn again at this time.
    Playing(Duration),
    Over,
}

/// The job writes this and the screen reads it, so that a stop drops no game that was saved.
#[derive(Default)]
struct News {
    standings: Standings,
    game: Option<MatchGame>,
    last_forfeit: Option<Forfeit>,
    file: Option<PathBuf>,
}

fn locked(news: &Mutex<News>) -> MutexGuard<'_, News> {
    news.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One game at a time, so that there is one board to watch.
fn play(
    planned: &EngineMatch,
    folder: PathBuf,
    news: &Mutex<News>,
    stop: &AtomicBool,
) -> Option<Setback> {
    if let Err(forfeit) = planned.check(stop) {
        return Some(Setback::Start(forfeit));
    }
    let mut file = MatchFile::new(folder);
    let watch = |game: &MatchGame| locked(news).game = Some(game.clone());
    let flow = planned.play(1, stop, watch, |played| {
        let saved = file.add(&match_game_text(planned, &played));
        let mut news = locked(news);
        news.standings.add(&played);
        news.file = file.path().map(PathBuf::from);
        news.last_forfeit = played.forfeit.clone().or(news.last_forfeit.take());
        news.game = Some(played);
        saved.map_or_else(ControlFlow::Break, ControlFlow::Continue)
    });
    flow.break_value().map(Setback::Saving)
}

struct MatchScreen {
    planned: EngineMatch,
    news: Arc<Mutex<News>>,
    phase: Phase,
    list: List,
}

impl MatchScreen {
    fn choices(&self, shared: &Shared) -> Vec<Item<Action>> {
        let is_over = self.phase == Phase::Over;
        let has_games = is_over && locked(&self.news).file.is_some();
        let items = [
            (has_games, Command::Own(Action::Games), "match-see-games"),
            (is_over, Command::Own(Action::Leave), "match-leave"),
        ];
        available(shared.look, items)
    }
}

impl Screen for MatchScreen {
    type Action = Action;
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        match self.phase {
            Phase::Over => Binding::LIST,
            Phase::New | Phase::Playing(_) => PLAYING,
        }
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        if self.phase == Phase::New {
            self.phase = Phase::Playing(cx.now + REFRESH);
            cx.read(|storage| Reply::Folder(storage.matches()));
        }
    }

    /// A paste would open a study, whose analysis would wait for the match.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        self.phase != Phase::Over
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        let choices = self.choices(cx);
        self.list.choose(nav, &choices).map(|(command, _)| command)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Stop => {
                cx.cancel();
                cx.release_analysis(Reply::Over(None));
            }
            Action::Games => {
                if let Some(file) = locked(&self.news).file.clone() {
                    cx.visit(ScreenRequest::File(file, ReadOptions::default()));
                }
            }
            Action::Leave => cx.go(Route::Back),
        }
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Folder(folder) => {
                let (planned, news) = (self.planned.clone(), Arc::clone(&self.news));
                cx.think(Lane::Analysis, move |_, stop, _| {
                    Reply::Over(play(&planned, folder, &news, stop))
                });
            }
            Reply::Over(setback) => {
                self.phase = Phase::Over;
                match setback {
                    Some(Setback::Start(forfeit)) => {
                        cx.refuse(cx.look.words().forfeit(&self.planned, forfeit));
                    }
                    Some(Setback::Saving(trouble)) => cx.alert(&trouble),
                    None => {}
                }
            }
        }
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        if matches!(self.phase, Phase::Playing(due) if due <= cx.now) {
            self.phase = Phase::Playing(cx.now + REFRESH);
        }
    }

    fn wake_at(&self, _: &Shared) -> Option<Duration> {
        match self.phase {
            Phase::Playing(due) => Some(due),
            Phase::New | Phase::Over => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
