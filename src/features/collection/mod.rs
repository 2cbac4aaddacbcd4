//! A collection: the list of its games, its filter, and what a study shows of it.

mod form;
mod opponent;
mod players;
mod view;

use std::rc::Rc;

use ratatui::layout::Rect;
use wuziqi_records::{Charset, Collection, Filter, Sighting, Tally};
use wuziqi_rules::{Game, RuleSet, Symmetry};

use self::form::FilterForm;
use self::players::PlayerList;
use crate::features::{
    Context, ExportRequest, Layer, OpenReference, Screen, ScreenRequest, Selection, Shared,
    charset_menu, mount,
};
use crate::locale::records;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Command, Heading, Item, Key, List, Nav, Spot, available};

/// The rows above the games.
const ACTIONS: [Action; 3] = [Action::Explore, Action::Filter, Action::More];
const MOST_FAULTS_TOLD: usize = 1000;

const KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT.does("does-turn-page"),
    Binding::LETTERS,
    Binding::PAGES,
    Binding::ENDS,
    Binding::SPACE.does("does-open"),
    Binding::own(
        "keys-filter",
        "does-filter",
        &[Key::Char('f'), Key::Char('/')],
        &Action::Filter,
    ),
    Binding::MORE.quiet(),
    Binding::ESC,
];

const FORM_KEYS: &[Binding<Action>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT,
    Binding::SPACE.quiet(),
    Binding::own(
        "keys-esc",
        "does-show-games",
        &[Key::Esc, Key::Tab],
        &Action::CloseForm,
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Explore,
    Filter,
    More,
    CloseForm,
    Opponent,
    Export,
    Guess,
    MakeBook,
    Faults,
    AskCharset,
    ReadAs(Charset),
}

/// The games of `selection`, or only those that have `position`.
pub(crate) fn open(selection: Selection, position: Option<Game>) -> Box<dyn Layer> {
    mount(GameList::new(selection, position))
}

/// The same collection under another filter.
fn filtered(selection: &Selection, filter: Filter) -> Selection {
    Selection {
        chosen: selection.games.select(&filter).into(),
        filter,
        ..selection.clone()
    }
}

fn commonest_rules(games: &Collection, among: &[usize]) -> RuleSet {
    (games.rules(among).first()).map_or(RuleSet::RENJU, |it| it.rules)
}

struct GameList {
    selection: Selection,
    /// The position that a game must have to be listed.
    position: Option<Game>,
    /// The index of each game that is listed.
    listed: Rc<[usize]>,
    tally: Tally,
    /// The actions, and then the games.
    list: List,
    form: Option<FilterForm>,
}

impl GameList {
    fn new(selection: Selection, position: Option<Game>) -> Self {
        let mut games = Self {
            listed: Rc::default(),
            selection,
            position,
            tally: Tally::default(),
            list: List::default(),
            form: None,
        };
        games.fill();
        games
    }

    fn fill(&mut self) {
        let Selection { games, chosen, .. } = &self.selection;
        self.listed = match &self.position {
            Some(position) => {
                (games.sightings(chosen, position).iter().map(|it| it.game)).collect()
            }
            None => Rc::clone(chosen),
        };
        self.tally = games.tally(&self.listed);
        self.list = List::at(ACTIONS.len());
    }

    /// Lists what the form asks for, as soon as it changes.
    fn follow_form(&mut self) {
        let Some(filter) = self.form.as_ref().map(FilterForm::filter) else {
            return;
        };
        if filter != self.selection.filter {
            self.selection = filtered(&self.selection, filter);
            self.fill();
        }
    }

    fn rows(&self) -> usize {
        ACTIONS.len() + self.listed.len()
    }

    /// The place in the list of the selected game, unless an action is selected.
    fn place(&self) -> Option<usize> {
        self.list.selected(self.rows()).checked_sub(ACTIONS.len())
    }

    fn open(&self, index: usize, cx: &mut Context<Self>) {
        let games = &self.selection.games;
        let sighting = |position| games.sightings(&[index], position).pop();
        let sighting: Option<Sighting> = self.position.as_ref().and_then(sighting);
        let opened = match sighting {
            Some(sighting) => games
                .open_at(sighting)
                .map(|(opened, node)| (opened, Some(node))),
            None => games.open(index).map(|opened| (opened, None)),
        };
        let (opened, node) = match opened {
            Ok(both) => both,
            Err(error) => {
                let text = view::fault(cx.look.language, games, index, &error);
                return cx.refuse(text);
            }
        };
        if sighting.is_some_and(|it| it.symmetry != Symmetry::ALL[0]) {
            cx.say("games-turned", Tone::Dim);
        }
        let node = node.unwrap_or(opened.record.end());
        cx.visit(ScreenRequest::CollectionGame(
            self.selection.clone(),
            Box::new(opened),
            node,
        ));
    }

    /// In the listed games, from the selected one on.
    fn guess(&self, cx: &mut Context<Self>) {
        let (games, listed) = (self.selection.games.clone(), Rc::clone(&self.listed));
        let places = self.place().unwrap_or_default()..listed.len();
        cx.guess_among(places.filter_map(move |it| Some(games.open(listed[it]).ok()?.record)));
    }

    /// Under the rule that most of the games have.
    fn explore(&self, cx: &mut Context<Self>) {
        let empty = || Game::new(commonest_rules(&self.selection.games, &self.listed));
        let position = self.position.clone().unwrap_or_else(empty);
        cx.visit(ScreenRequest::Explore(self.selection.clone(), position));
    }

    fn tell_faults(&self, cx: &mut Context<Self>) {
        let (language, games) = (cx.look.language, &self.selection.games);
        let notes = games.notes().iter().map(|it| records::note(language, it));
        let unread =
            (games.unread().iter()).map(|(file, why)| records::unread(language, file, why));
        let faults = games.faults().iter();
        let faults = faults.map(|(index, error)| view::fault(language, games, *index, error));
        let faults = unread.chain(faults).take(MOST_FAULTS_TOLD);
        let untold = (games.unread().len() + games.faults().len()).saturating_sub(MOST_FAULTS_TOLD);
        let rest = (untold > 0).then(|| tr!(language, "games-more-faults", count = untold));
        let lines: Vec<_> = notes
            .chain([String::new()])
            .chain(faults)
            .chain(rest)
            .collect();
        cx.visit(ScreenRequest::Text(
            lines.join("\n").trim_start().to_owned(),
        ));
    }
}

impl Screen for GameList {
    type Action = Action;
    type Reply = std::convert::Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Action>] {
        if self.form.is_some() { FORM_KEYS } else { KEYS }
    }

    fn type_key(&mut self, key: Key) -> bool {
        let is_taken = self.form.as_mut().is_some_and(|form| form.key(key));
        self.follow_form();
        is_taken
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.form.as_mut().and_then(FilterForm::field), text.trim());
        self.follow_form();
        self.form.is_some()
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Action>> {
        if let Some(form) = &mut self.form {
            let is_done = form.navigate(nav);
            self.follow_form();
            return is_done.then_some(Command::Own(Action::CloseForm));
        }
        let page = usize::from(view::page_length(cx.area(), self));
        let place = self.place().unwrap_or_default();
        let nav = match nav {
            Nav::Step(Heading::Left) => {
                Nav::Hover(Spot::Row(ACTIONS.len() + place.saturating_sub(page)))
            }
            Nav::Step(Heading::Right) => Nav::Hover(Spot::Row(
                (ACTIONS.len() + place + page).min(self.rows() - 1),
            )),
            other => other,
        };
        let row = self.list.navigate(nav, self.rows())?;
        let Some(place) = self.place() else {
            return Some(Command::Own(ACTIONS[row]));
        };
        self.open(self.listed[place], cx);
        None
    }

    fn menu(&self, shared: &Shared) -> Vec<Item<Action>> {
        let Selection { games, source, .. } = &self.selection;
        let has_notes = view::first_note(shared.look.language, games).is_some();
        let is_folder = games.file_of(0).is_some() || games.is_empty();
        #[rustfmt::skip]
        let items = [
            (true, Command::Own(Action::Explore), view::explore_label(self)),
            (true, Command::Own(Action::Filter), "games-filter"),
            (!self.listed.is_empty(), Command::Own(Action::Guess), "guess-title"),
            (true, Command::Own(Action::Opponent), "item-opponent"),
            (self.tally.games > 0, Command::Own(Action::Export), "item-export-games"),
            (true, Command::Own(Action::MakeBook), "item-make-book"),
            (has_notes && !is_folder, Command::Own(Action::Faults), "item-file-notes"),
            (has_notes && is_folder, Command::Own(Action::Faults), "item-folder-notes"),
            (source.is_some(), Command::Own(Action::AskCharset), "item-read-again"),
        ];
        available(shared.look, items)
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Explore => self.explore(cx),
            Action::Filter => {
                let Selection { games, filter, .. } = &self.selection;
                let rules = games.rules(&games.select(&Filter::default()));
                self.form = Some(FilterForm::new(filter, rules));
            }
            Action::CloseForm => (self.form, self.list) = (None, List::at(ACTIONS.len())),
            Action::More => cx.offer(self.menu(cx)),
            Action::Opponent => cx.open(PlayerList::new(&self.selection, self.position.clone())),
            Action::Export => {
                let listed = Selection {
                    chosen: Rc::clone(&self.listed),
                    ..self.selection.clone()
                };
                let request = ExportRequest::of_games(listed, cx.look);
                cx.visit(ScreenRequest::Export(Box::new(request)));
            }
            Action::Guess => self.guess(cx),
            Action::MakeBook => cx.visit(ScreenRequest::MakeBook(Selection {
                chosen: Rc::clone(&self.listed),
                ..self.selection.clone()
            })),
            Action::Faults => self.tell_faults(cx),
            Action::AskCharset => cx.offer(charset_menu(cx.look, Action::ReadAs)),
            Action::ReadAs(charset) => {
                if let Some(source) = &self.selection.source {
                    cx.visit(ScreenRequest::ReadAgain(
                        source.clone(),
                        charset,
                        Vec::new(),
                    ));
                }
            }
        }
    }

    fn reference(&self) -> Option<OpenReference> {
        self.selection.as_reference()
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
