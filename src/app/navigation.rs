//! The features by name, and the stack of their screens.

use wuziqi_records::Contents;

use super::App;
use super::meeting::Consent;
use crate::features::{self, Effect, Layer, Route, ScreenRequest, Selection, Shared, StartEntry};
use crate::features::{
    books, browser, collection, course, engine_match, export, help, learn, library, line, online,
    openings, play, practice, progress, repertoire, review, settings, study,
};
use crate::model::{Exercise, LiveMatch};
use crate::storage::Slot;

/// The start screen's entries after the games.
const START_ENTRIES: &[StartEntry] = &[
    online::START_ENTRY,
    LEARN,
    study::START_ENTRY,
    library::START_ENTRY,
    settings::START_ENTRY,
    help::START_ENTRY,
];

pub(super) const LEARN: StartEntry = StartEntry {
    label: "start-learn",
    open: |_| Route::Open(learn::open(&COURSE, &practice::START_ENTRY, MORE_PRACTICE)),
    ..practice::START_ENTRY
};

/// The other ways to practise that Learn offers.
const MORE_PRACTICE: &[StartEntry] = &[
    practice::BY_THEME,
    practice::CHALLENGES,
    books::START_ENTRY,
    repertoire::START_ENTRY,
];

const COURSE: StartEntry = StartEntry {
    label: "learn-course",
    open: |_| Route::Open(course::leading_to(practice::START_ENTRY.open)),
    preview: |shared| Some(course::preview(shared)),
};

pub(super) fn start(shared: &Shared) -> Box<dyn Layer> {
    features::start::open(START_ENTRIES, shared)
}

fn exercise(asked: Exercise, shared: &Shared) -> Box<dyn Layer> {
    match asked {
        Exercise::Mistake(mistake) => practice::one_mistake(mistake),
        Exercise::Repertoire(miss) => repertoire::repeat(&miss, shared),
        Exercise::Problem(problem) => books::one_problem(problem),
        Exercise::Puzzle(id) => practice::one_puzzle(id, shared),
        Exercise::Course(exercise) => course::one_exercise(&exercise),
    }
}

fn open(request: ScreenRequest, shared: &Shared) -> Box<dyn Layer> {
    match request {
        ScreenRequest::SetUp(kind) => play::set_up(kind, shared),
        ScreenRequest::SetUpWithFriend(friend) => play::set_up_with(friend, shared),
        ScreenRequest::TeachingGame => play::set_up_teaching(shared),
        ScreenRequest::Guess(request) => practice::guess(*request),
        ScreenRequest::PlayOn(position) => play::set_up_from(position, shared),
        ScreenRequest::Replay(opened, slot) => study::replay(*opened, slot),
        ScreenRequest::Study(game, title) => study::position(&game, title),
        ScreenRequest::OpeningToStudy => openings::to_study(shared),
        ScreenRequest::OpeningToPractise(choices) => openings::to_practise(choices),
        ScreenRequest::Practise(named, choices) => play::set_up_practice(named, &choices, shared),
        ScreenRequest::MyGames => library::games(),
        ScreenRequest::MyProgress => progress::open(practice::START_ENTRY.open),
        ScreenRequest::PractiseTheme(theme) => learn::round(theme),
        ScreenRequest::TodaysSummary => learn::summary_after_game(),
        ScreenRequest::MyMistakes(first) => practice::my_mistakes(first),
        ScreenRequest::Exercise(asked) => exercise(asked, shared),
        ScreenRequest::AddToBook(position, title) => books::add(&position, title),
        ScreenRequest::MakeBook(games) => books::make(games),
        ScreenRequest::PuzzleToStudy => practice::to_study(shared),
        ScreenRequest::File(path, options) => study::file(path, options),
        ScreenRequest::ReadAgain(source, charset, path) => {
            study::file_again(&source, charset, path)
        }
        ScreenRequest::StudyAt(record, node, title) => study::at(*record, node, title),
        ScreenRequest::Collection(games, position) => collection::open(games, position),
        ScreenRequest::CollectionGame(games, opened, node) => study::among(games, *opened, node),
        ScreenRequest::Explore(games, position) => study::explore(games, &position, shared),
        ScreenRequest::PickFile => browser::for_file(),
        ScreenRequest::PickInput(picked) => browser::for_input(picked),
        ScreenRequest::EngineMatch(planned) => engine_match::open(*planned),
        ScreenRequest::PickFolder(start, picked) => browser::for_folder(start, picked),
        ScreenRequest::Drill(request) => repertoire::drill(*request),
        ScreenRequest::Export(request) => export::open(*request),
        ScreenRequest::Lessons(finder) => review::lessons(finder),
        ScreenRequest::Contents(contents) => match *contents {
            Contents::Game(opened) => study::replay(opened, None),
            Contents::Games(games) => collection::open(Selection::new(games, None), None),
        },
        ScreenRequest::Review(record) => study::review(*record),
        ScreenRequest::Line {
            title,
            caption,
            start,
            moves,
        } => line::open(title, caption, start, moves),
        ScreenRequest::Retry {
            before,
            original,
            number,
        } => practice::retry(before, original, number),
        ScreenRequest::RetryMistake(exercise) => practice::retry_mistake(exercise),
        ScreenRequest::TurningPoint(exercise) => practice::turning_point(exercise),
        ScreenRequest::Course => course::contents(),
        ScreenRequest::CourseStep(step) => course::one_step(step, shared),
        ScreenRequest::Fouls => course::fouls(shared),
        ScreenRequest::EnginePath => settings::asking_for_engine(),
        ScreenRequest::Help(keys, opening) => {
            help::with_keys(keys.unwrap_or_else(play::keys), opening)
        }
        ScreenRequest::Text(text) => help::text(text),
    }
}

impl App {
    pub(super) fn follow(&mut self, route: Route) {
        self.on_top(|top, shared| top.cover(shared));
        self.autosave.retry();
        let mut with_menu = false;
        match route {
            Route::Open(screen) => self.stack.push(screen),
            Route::Visit(request) => self.stack.push(open(*request, &self.shared)),
            Route::Back if self.stack.len() <= 1 => self.shared.outbox.effects.push(Effect::Quit),
            Route::Back if self.is_match_on_screen() => self.park_match_screen(),
            Route::Host(kind, choices) => self.host(kind, &choices, None),
            Route::Invited(invitation) => self.join(*invitation, Consent::NotAsked),
            Route::Join(invitation) => self.answer(*invitation),
            Route::Agreed(route) => return self.follow(*route),
            Route::Withdraw => {
                self.withdraw();
                self.park_match_screen();
            }
            Route::Back => self.close_down_to(self.stack.len() - 1),
            Route::Onward => {
                self.close_down_to(self.stack.len() - 1);
                self.on_top(|top, shared| top.go_on(shared));
            }
            Route::Begin(mut live, slot) => {
                super::history::vet(&mut live, slot.is_some());
                self.begin(*live, slot);
                self.show_match();
            }
            Route::Continue { with_menu: asked } => {
                with_menu = asked;
                self.show_match();
            }
        }
        // A screen that the next route closes at once is never seen.
        if self.shared.outbox.routes.is_empty() {
            self.on_top(|top, shared| top.enter(shared));
        }
        if with_menu {
            self.on_top(|top, shared| top.open_menu(shared));
        }
    }

    /// Makes `live` the match under way. The one before it is still saved to its end.
    pub(super) fn begin(&mut self, mut live: LiveMatch, slot: Option<Slot>) {
        self.withdraw();
        self.say_if_put_aside(&live);
        if let Some(earlier) = &mut self.shared.current.live {
            earlier.set_on_screen(false);
        }
        self.save();
        live.succeed(self.shared.current.live.as_ref(), self.shared.now);
        self.end_match();
        self.autosave.begin(slot);
        self.shared.current.live = Some(live);
    }

    pub(super) fn end_match(&mut self) {
        self.cancel_turn();
        self.forget_match_screen();
        (self.shared.current.live, self.shared.current.offline) = (None, None);
    }

    /// Goes to the start screen, and keeps the match's own for later.
    pub(super) fn park_match_screen(&mut self) {
        let open = self
            .stack
            .extract_if(.., |screen| screen.shows_match())
            .next();
        self.parked = open.or(self.parked.take());
        self.close_down_to(0);
        self.stack = vec![start(&self.shared)];
    }

    pub(super) fn forget_match_screen(&mut self) {
        let open = self.stack.extract_if(.., |screen| screen.shows_match());
        for mut screen in open.chain(self.parked.take()) {
            screen.close(&mut self.shared);
        }
    }

    fn show_match(&mut self) {
        self.close_down_to(1);
        if let Some(live) = &self.shared.current.live {
            let fresh = || match live.online_info {
                Some(online_info) if online_info.is_invitation() => online::waiting(),
                _ => play::board(live),
            };
            self.stack.push(self.parked.take().unwrap_or_else(fresh));
        }
    }

    /// Closes screens until this many are left.
    pub(super) fn close_down_to(&mut self, kept: usize) {
        for mut screen in self.stack.drain(kept.min(self.stack.len())..) {
            screen.close(&mut self.shared);
        }
    }
}
