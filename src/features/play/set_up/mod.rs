//! The set-up screen.

mod clock_row;
mod values;
mod view;

use std::convert::Infallible;
use std::env::home_dir;

use rand::RngExt;
use ratatui::layout::Rect;
use wuziqi_matches::Entrant;
use wuziqi_rules::{Game, NamedOpening, OpeningRule, Rule, RuleSet, Side};

use self::clock_row::ClockRow;
use crate::features::{ChangesSettings, Context, Route, Screen, ScreenRequest, Shared};
use crate::model::{
    Choices, GameKind, Level, LiveMatch, Name, Opponent, Order, Player, Settings, opened_with,
};
use crate::storage::without_tilde;
use crate::ui::{Binding, Canvas, Command, Edit, Form, Heading, Key, Nav, TextField};

const KEYS: &[Binding<Infallible>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT,
    Binding::LETTERS,
    Binding::SPACE.does("does-start"),
    Binding::HELP,
    Binding::ESC,
];
const ON_NAME: &[Binding<Infallible>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT.quiet(),
    Binding::LETTERS,
    Binding::SPACE.does("does-edit"),
    Binding::HELP,
    Binding::ESC,
];

#[rustfmt::skip]
const ON_CLOCK: &[Binding<Infallible>] = &[
    Binding::UP_DOWN, Binding::LEFT_RIGHT, Binding::LETTERS, Binding::SPACE.does("does-edit"), Binding::HELP, Binding::ESC,
];
#[rustfmt::skip]
const ON_PRACTISE: &[Binding<Infallible>] = &[
    Binding::UP_DOWN, Binding::LEFT_RIGHT.quiet(), Binding::LETTERS, Binding::SPACE, Binding::HELP, Binding::ESC,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SetUpRow {
    Start,
    Opponent,
    /// Stands in for the opponent, where that has been chosen already.
    Game,
    Level,
    /// One of the two programs to watch.
    Contender(usize),
    /// How many games they play.
    Games,
    /// The player's own, or that of a second person at this keyboard.
    Name(usize),
    Order,
    Teaching,
    More,
    Rule,
    Size,
    Opening,
    Clock,
    /// Leads to the 26 openings.
    Practise,
    /// The one of them that is being practised.
    Named(NamedOpening),
}

pub(super) struct SetUp {
    kind: GameKind,
    choices: Choices,
    /// The position to play on from, in place of an empty board.
    position: Option<Game>,
    /// The opening that the position is, if it was chosen to be practised.
    practised: Option<NamedOpening>,
    /// Whether it was reached through Play a friend, which has chosen the opponent.
    is_with_friend: bool,
    /// Whether it was reached through Learn, which has switched the coach on for this once.
    is_for_teaching: bool,
    /// With more than one, two programs that are watched play a match.
    games: u16,
    clock: ClockRow,
    expanded: bool,
    form: Form,
    /// The name being typed into the selected row.
    typed: Option<TextField>,
    /// The rule and size that were chosen before an opening rule brought its own.
    set_aside: (Option<Rule>, Option<u8>),
}

/// A gomoku level is always written down, so that it outlasts a change of the default.
fn offered_level(kind: GameKind, settings: &Settings) -> Option<Level> {
    match kind {
        GameKind::Gomoku => Some(settings.gomoku_level()),
        GameKind::TicTacToe => settings.choices(kind).level,
    }
}

/// The program that `player` is, if it is one. No shell has seen a path in the settings.
fn entrant(player: &Player) -> Option<Entrant> {
    match player {
        Player::Computer(level) => Some(Entrant::Level(*level)),
        Player::Engine(path) => Some(Entrant::Engine(without_tilde(path, home_dir().as_deref()))),
        Player::Human | Player::Remote => None,
    }
}

impl SetUp {
    pub fn new(kind: GameKind, settings: &Settings) -> Self {
        Self::against(kind, settings.choices(kind).opponent, settings)
    }

    /// Gomoku against the computer, with the coach.
    pub fn teaching(settings: &Settings) -> Self {
        let mut set_up = Self::against(GameKind::Gomoku, Opponent::Computer, settings);
        (set_up.choices.teaching, set_up.is_for_teaching) = (true, true);
        set_up
    }

    pub fn with_friend(kind: GameKind, friend: Opponent, settings: &Settings) -> Self {
        Self {
            is_with_friend: true,
            ..Self::against(kind, friend, settings)
        }
    }

    fn against(kind: GameKind, opponent: Opponent, settings: &Settings) -> Self {
        let choices = Choices {
            opponent,
            level: offered_level(kind, settings),
            ..settings.choices(kind).clone()
        };
        // A further option that is in force must not be out of sight.
        let expanded = choices.rules(kind) != Choices::default().rules(kind)
            || choices.opening(choices.rules(kind).rule()) != OpeningRule::Free
            || choices.clock.is_some()
            || matches!(choices.opponent, Opponent::Engine | Opponent::Watch);
        Self {
            kind,
            clock: ClockRow::new(choices.clock),
            choices,
            position: None,
            practised: None,
            is_with_friend: false,
            is_for_teaching: false,
            games: 1,
            expanded,
            set_aside: (None, None),
            form: Form::default(),
            typed: None,
        }
    }

    pub fn playing_on(position: Game, settings: &Settings) -> Self {
        let kind = GameKind::of(position.rules().rule());
        let side = if position.to_move() == Side::Black {
            Order::First
        } else {
            Order::Second
        };
        let choices = Choices {
            side,
            level: offered_level(kind, settings),
            ..Choices::default()
        };
        Self {
            choices,
            position: Some(position),
            clock: ClockRow::default(),
            expanded: false,
            ..Self::new(kind, settings)
        }
    }

    /// Renju against the computer, at the level, colour and clock of `chosen`.
    pub fn practising(named: NamedOpening, chosen: &Choices, settings: &Settings) -> Self {
        let rules = RuleSet::RENJU;
        Self {
            choices: Choices {
                level: chosen.level.or(offered_level(GameKind::Gomoku, settings)),
                side: chosen.side,
                clock: chosen.clock,
                teaching: chosen.teaching,
                rule: Some(rules.rule()),
                size: Some(rules.size()),
                ..Choices::default()
            },
            practised: Some(named),
            clock: ClockRow::new(chosen.clock),
            expanded: chosen.clock.is_some(),
            ..Self::playing_on(opened_with(named, rules), settings)
        }
    }

    pub fn rules(&self) -> RuleSet {
        self.position
            .as_ref()
            .map_or(self.choices.rules(self.kind), Game::rules)
    }

    pub fn rows(&self, settings: &Settings) -> Vec<SetUpRow> {
        use SetUpRow as Row;
        let mut rows = Vec::from_iter(self.practised.map(Row::Named));
        rows.push(if self.is_with_friend {
            Row::Game
        } else {
            Row::Opponent
        });
        match self.choices.opponent {
            Opponent::Computer => rows.extend([Row::Level, Row::Order]),
            Opponent::Online => rows.extend([Row::Name(0), Row::Order]),
            Opponent::Engine => rows.push(Row::Order),
            Opponent::Watch => {
                rows.extend([Row::Contender(0), Row::Contender(1)]);
                rows.extend(self.position.is_none().then_some(Row::Games));
            }
            Opponent::Human => {
                rows.extend([Row::Name(0), Row::Name(1)]);
                // Without names, nothing tells the two apart.
                rows.extend((settings.names() != [None; 2]).then_some(Row::Order));
            }
        }
        let is_against_level =
            (self.kind, self.choices.opponent) == (GameKind::Gomoku, Opponent::Computer);
        rows.extend(is_against_level.then_some(Row::Teaching));
        rows.push(Row::More);
        if self.expanded {
            rows.extend(match (self.kind, &self.position, self.practised) {
                (GameKind::Gomoku, ..) if self.is_with_friend => {
                    &[Row::Rule, Row::Size, Row::Opening, Row::Clock][..]
                }
                (GameKind::Gomoku, None, _) => &[
                    Row::Rule,
                    Row::Size,
                    Row::Opening,
                    Row::Clock,
                    Row::Practise,
                ],
                (_, _, Some(_)) => &[Row::Rule, Row::Size, Row::Clock],
                _ => &[Row::Clock],
            });
        }
        rows.push(Row::Start);
        rows
    }

    fn selected(&self, settings: &Settings) -> SetUpRow {
        let rows = self.rows(settings);
        rows[self.form.selected(rows.len())]
    }

    fn accept_clock(&mut self, cx: &mut Context<Self>) {
        match self.clock.accept() {
            Ok(clock) => self.choices.clock = clock,
            Err(bad) => cx.refuse(cx.look.words().bad_clock(bad)),
        }
    }

    fn begin(&self, cx: &mut Context<Self>) {
        if self.choices.opponent == Opponent::Engine && cx.settings.engine.is_none() {
            return cx.visit(ScreenRequest::EnginePath);
        }
        if self.position.is_none() {
            let mut kept = self.choices.clone();
            // The game's own entry on the start screen must go on leading to the usual opponent.
            if self.is_with_friend {
                kept.opponent = cx.settings.choices(self.kind).opponent;
            }
            if self.is_for_teaching {
                kept.teaching = cx.settings.choices(self.kind).teaching;
            }
            cx.change_settings(|settings| settings.remember(self.kind, kept));
        }
        if self.choices.opponent == Opponent::Online {
            return cx.go(Route::Host(self.kind, self.choices.clone()));
        }
        let position = self
            .position
            .clone()
            .unwrap_or_else(|| Game::new(self.rules()));
        let players = self.choices.players(self.rules().rule(), &cx.settings);
        if let ([Some(first), Some(second)], 2..) = (players.each_ref().map(entrant), self.games) {
            let (allowance, seed) = (cx.settings.allowance(), cx.with_rng(|_, rng| rng.random()));
            let planned = (self.choices).engine_match(
                self.kind,
                [first, second],
                allowance,
                self.games,
                seed,
            );
            return cx.visit(ScreenRequest::EngineMatch(Box::new(planned)));
        }
        let mut live = cx.with_rng(|shared, rng| {
            LiveMatch::begin(&self.choices, players, &position, &shared.settings, rng)
        });
        if self.practised.is_some() {
            live.practise();
        }
        cx.go(Route::Begin(Box::new(live), None));
    }
}

impl ChangesSettings for SetUp {}

impl Screen for SetUp {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, shared: &Shared) -> &'static [Binding<Infallible>] {
        match self.selected(&shared.settings) {
            _ if self.typed.is_some() || self.clock.typed.is_some() => Binding::TYPING,
            SetUpRow::Clock => ON_CLOCK,
            SetUpRow::Practise => ON_PRACTISE,
            SetUpRow::Name(_) => ON_NAME,
            _ => KEYS,
        }
    }

    fn type_key(&mut self, key: Key) -> bool {
        TextField::offer(&mut self.typed, key) || self.clock.type_key(key)
    }

    fn paste(&mut self, text: &str, cx: &mut Context<Self>) -> bool {
        cx.paste_into(self.typed.as_mut(), text) || cx.paste_into(self.clock.typed.as_mut(), text)
    }

    fn follow(&mut self, cx: &mut Context<Self>) {
        self.clock.is_selected = self.selected(&cx.settings) == SetUpRow::Clock;
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        let rows = self.rows(&cx.settings);
        if self.typed.is_some() {
            let name = Name::new(self.typed.take_if(|_| nav == Nav::Confirm)?.text());
            cx.change_settings(|settings| match rows[self.form.selected(rows.len())] {
                SetUpRow::Name(0) => settings.name = name,
                _ => settings.second_name = name,
            });
            return None;
        }
        if self.clock.typed.is_some() {
            if nav == Nav::Confirm {
                self.accept_clock(cx);
            }
            return None;
        }
        match self.form.navigate(nav, &rows)? {
            (SetUpRow::Clock, Edit::Confirm) => self.clock.edit(self.choices.clock),
            (SetUpRow::Practise, _) if !matches!(nav, Nav::Step(_)) => {
                cx.visit(ScreenRequest::OpeningToPractise(self.choices.clone()));
            }
            (SetUpRow::More, Edit::Confirm) => self.expanded = !self.expanded,
            (row @ SetUpRow::Name(_), _) => self.turn(row, Heading::Right, &cx.settings),
            (SetUpRow::Start, _) if matches!(nav, Nav::Click(_)) => self.begin(cx),
            (_, Edit::Confirm) => self.begin(cx),
            (row, Edit::Turn(way)) => self.turn(row, way, &cx.settings),
        }
        None
    }

    fn act(&mut self, action: Infallible, _: &mut Context<Self>) {
        match action {}
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        view::draw(canvas, area, shared, self);
    }
}
