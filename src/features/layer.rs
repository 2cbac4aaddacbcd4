//! A screen as the app holds it: with its menu and its jobs, and its own types out of sight.

use std::time::Duration;

use wuziqi_rules::Move;

use super::{
    Answer, AtBoard, Context, Effect, JobId, OpenReference, Route, Screen, ScreenRequest, Shared,
};
use crate::ui::look::Tone;
use crate::ui::meter::Place;
use crate::ui::{
    Binding, BoardInput, Canvas, Command, Common, Intent, Key, Menu, Nav, Pointer, Spot,
    command_for, footer, legends,
};

pub(crate) trait Layer {
    fn press(&mut self, key: Key, shared: &mut Shared);
    fn point(&mut self, pointer: Pointer, shared: &mut Shared);
    /// Tells whether the screen had a use for the text.
    fn paste(&mut self, text: &str, shared: &mut Shared) -> bool;
    fn open_menu(&mut self, shared: &mut Shared);
    fn enter(&mut self, shared: &mut Shared);
    fn go_on(&mut self, shared: &mut Shared);
    /// Another screen has come on top.
    fn cover(&mut self, shared: &mut Shared);
    /// Stops its jobs.
    fn close(&mut self, shared: &mut Shared);
    fn owns(&self, job: JobId) -> bool;
    fn reply(&mut self, job: JobId, answer: Answer, is_last: bool, shared: &mut Shared);
    fn follow(&mut self, shared: &mut Shared);
    fn wake_at(&self, shared: &Shared) -> Option<Duration>;
    fn shows_match(&self) -> bool;
    fn reference(&self) -> Option<OpenReference>;
    fn place_in_series(&self, shared: &Shared) -> Option<Place>;
    fn draw(&self, canvas: &mut Canvas, shared: &Shared);
}

pub(crate) fn mount<S: Screen>(screen: S) -> Box<dyn Layer> {
    Box::new(Mounted {
        screen,
        menu: None,
        jobs: Vec::new(),
    })
}

struct Mounted<S: Screen> {
    screen: S,
    menu: Option<Menu<S::Action>>,
    jobs: Vec<JobId>,
}

impl<S: Screen> Mounted<S> {
    fn with<T>(
        &mut self,
        shared: &mut Shared,
        work: impl FnOnce(&mut S, &mut Context<S>) -> T,
    ) -> T {
        let Self { screen, menu, jobs } = self;
        work(screen, &mut Context::new(shared, menu, jobs))
    }

    fn keys(&self, shared: &Shared) -> &'static [Binding<S::Action>] {
        match self.menu {
            Some(_) => Binding::LIST,
            None => self.screen.keys(shared),
        }
    }

    fn run(&mut self, command: Command<S::Action>, shared: &mut Shared) {
        let next = match command {
            Command::Own(action) => {
                self.with(shared, |screen, cx| screen.act(action, cx));
                None
            }
            Command::Common(Common::Nav(nav)) => self.navigate(nav, shared),
            Command::Common(common) => {
                self.run_common(common, shared);
                None
            }
        };
        if let Some(next) = next {
            self.run(next, shared);
        }
    }

    fn run_common(&mut self, common: Common, shared: &mut Shared) {
        match common {
            Common::Quit => shared.outbox.effects.push(Effect::Quit),
            Common::Suspend => shared.outbox.effects.push(Effect::Suspend),
            Common::Redraw => shared.outbox.effects.push(Effect::Redraw),
            Common::Back | Common::Menu | Common::Cancel if self.menu.is_some() => self.menu = None,
            Common::Cancel | Common::Nav(_) => {}
            Common::Back => shared.go(Route::Back),
            Common::Menu => self.open_menu(shared),
            Common::Help => {
                let keys = self.screen.explained_keys(shared).map(legends);
                shared.visit(ScreenRequest::Help(
                    keys,
                    self.screen.explained_opening(shared),
                ));
            }
        }
    }

    fn navigate(&mut self, nav: Nav, shared: &mut Shared) -> Option<Command<S::Action>> {
        if let Some(menu) = &mut self.menu {
            return menu.navigate(nav).inspect(|_| self.menu = None);
        }
        match self.screen.board(shared).filter(|_| BoardInput::takes(nav)) {
            Some(AtBoard { input, board, play }) => {
                follow(input.navigate(nav, board)?, play, shared)
            }
            None => self.with(shared, |screen, cx| screen.navigate(nav, cx)),
        }
    }
}

/// The command that the board's input comes to. A refusal is said here.
fn follow<A>(intent: Intent, play: fn(Move) -> A, shared: &mut Shared) -> Option<Command<A>> {
    match intent {
        Intent::Play(next) => return Some(Command::Own(play(next))),
        Intent::Knock => shared.say("space-again", Tone::Plain),
        Intent::Menu => return Some(Common::Menu.into()),
        Intent::Refused(mistake) => shared.messages.refuse(mistake.words(shared.look.words())),
        Intent::Typing => {}
    }
    None
}

impl<S: Screen> Layer for Mounted<S> {
    fn press(&mut self, key: Key, shared: &mut Shared) {
        let mut command = command_for(self.keys(shared), key);
        if self.menu.is_none() {
            if self.screen.type_key(key) {
                return;
            }
            if let Some(AtBoard { input, board, play }) = self.screen.typed_at(shared)
                && let Some(intent) = input.key(key, command, board)
            {
                command = follow(intent, play, shared);
            }
        }
        if let Some(command) = command {
            self.run(command, shared);
        }
    }

    fn point(&mut self, pointer: Pointer, shared: &mut Shared) {
        let command = match pointer {
            Pointer::Click(Spot::Key(key)) => return self.press(key, shared),
            Pointer::Click(spot) => Nav::Click(spot).into(),
            Pointer::Hover(spot) => Nav::Hover(spot).into(),
            Pointer::Wheel(way) => Nav::Wheel(way).into(),
            Pointer::RightClick => Common::Menu.into(),
        };
        self.run(command, shared);
    }

    fn paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        self.menu = None;
        self.with(shared, |screen, cx| screen.paste(text, cx))
            || self
                .screen
                .board(shared)
                .is_some_and(|at| at.input.paste(text, at.board))
    }

    fn open_menu(&mut self, shared: &mut Shared) {
        let items = self.screen.menu(shared);
        self.with(shared, |_, cx| cx.offer(items));
    }

    fn enter(&mut self, shared: &mut Shared) {
        self.with(shared, S::enter);
    }

    fn go_on(&mut self, shared: &mut Shared) {
        self.with(shared, S::go_on);
    }

    fn cover(&mut self, shared: &mut Shared) {
        self.menu = None;
        if let Some(at) = self.screen.typed_at(shared) {
            at.input.stop_typing();
        }
        self.with(shared, S::cover);
    }

    fn close(&mut self, shared: &mut Shared) {
        self.with(shared, S::close);
        self.with(shared, |_, cx| cx.cancel());
    }

    fn owns(&self, job: JobId) -> bool {
        self.jobs.contains(&job)
    }

    fn reply(&mut self, job: JobId, answer: Answer, is_last: bool, shared: &mut Shared) {
        self.jobs.retain(|&it| !(is_last && it == job));
        if let Ok(reply) = answer.downcast() {
            self.with(shared, |screen, cx| screen.reply(*reply, cx));
        }
    }

    fn follow(&mut self, shared: &mut Shared) {
        self.with(shared, S::follow);
    }

    fn wake_at(&self, shared: &Shared) -> Option<Duration> {
        self.screen.wake_at(shared)
    }

    fn place_in_series(&self, shared: &Shared) -> Option<Place> {
        self.screen.place_in_series(shared)
    }

    fn reference(&self) -> Option<OpenReference> {
        self.screen.reference()
    }

    fn shows_match(&self) -> bool {
        S::SHOWS_MATCH
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let [area, row] = footer::split(canvas.area());
        self.screen.draw(canvas, area, shared);
        if let Some(menu) = &self.menu {
            menu.draw(canvas, area);
        }
        footer::draw(canvas, row, &legends(self.keys(shared)));
    }
}
