//! The settings screen.

mod view;

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::path::PathBuf;

use ratatui::layout::Rect;

use super::{Context, Layer, Route, Screen, Shared, StartEntry, mount};
use crate::features::ChangesSettings;
use crate::locale::path;
use crate::model::{Graphics, Language, Name, ThemeName};
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Command, Edit, Form, Heading, Nav, TextField, turned};

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "start-settings",
    open: |_| Route::Open(mount(SettingsScreen::default())),
    preview: |_| None,
};

const KEYS: &[Binding<Infallible>] = &[
    Binding::UP_DOWN,
    Binding::LEFT_RIGHT,
    Binding::LETTERS,
    Binding::SPACE.does("does-change"),
    Binding::ESC,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Language,
    Theme,
    Graphics,
    Characters,
    Commentary,
    Threats,
    Animation,
    Name,
    Relay,
    Listen,
    /// The first or the second outside engine.
    Engine(usize),
    Threads,
    Table,
    Time,
}

const ROWS: &[Row] = &[
    Row::Language,
    Row::Theme,
    Row::Graphics,
    Row::Characters,
    Row::Commentary,
    Row::Threats,
    Row::Animation,
    Row::Name,
    Row::Relay,
    Row::Listen,
    Row::Engine(0),
    Row::Engine(1),
    Row::Threads,
    Row::Table,
    Row::Time,
];

/// What an outside engine can be given here, where 0 is nothing. The file takes any number.
const THREADS: &[u32] = &[0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64];
const MEGABYTES: &[u32] = &[0, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384];
const SECONDS: &[u32] = &[0, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600];

fn turn_number(setting: &mut Option<NonZeroU32>, values: &[u32], way: Heading) {
    *setting = NonZeroU32::new(turned(values, &setting.map_or(0, NonZeroU32::get), way));
}

#[derive(Debug, Default)]
struct SettingsScreen {
    form: Form,
    /// What is being typed into the selected row.
    typed: Option<TextField>,
}

pub(crate) fn asking_for_engine() -> Box<dyn Layer> {
    let row = ROWS.iter().position(|&row| row == Row::Engine(0));
    mount(SettingsScreen {
        form: Form::at(row.unwrap_or_default()),
        typed: Some(TextField::of_path("")),
    })
}

fn field_of(value: Option<impl ToString>) -> TextField {
    TextField::of_path(&value.map(|it| it.to_string()).unwrap_or_default())
}

impl SettingsScreen {
    /// Sets the selected row to what was typed, or gives the key of the reason why not.
    fn accept(&self, typed: &TextField, cx: &mut Context<Self>) -> Result<(), &'static str> {
        let mut changed = cx.settings.clone();
        let name = Name::new(typed.text());
        // A file dragged onto a terminal arrives in quotes.
        let typed = typed.text().trim().trim_matches(['"', '\'']);
        let engine = (!typed.is_empty()).then(|| PathBuf::from(typed));
        let given = (!typed.is_empty()).then_some(typed);
        match ROWS[self.form.selected(ROWS.len())] {
            Row::Name => (changed.name, cx.network_mut().name) = (name, None),
            Row::Relay => {
                let relay = given.map(str::parse).transpose();
                (changed.relay, cx.network_mut().relay) = (relay.or(Err("bad-relay"))?, None);
            }
            Row::Listen => {
                let address = given.map(str::parse).transpose();
                (changed.listen, cx.network_mut().listen) = (address.or(Err("bad-address"))?, None);
            }
            Row::Engine(0) => changed.engine = engine,
            _ => changed.second_engine = engine,
        }
        cx.change_settings(|settings| *settings = changed);
        Ok(())
    }

    fn turn(&mut self, row: Row, way: Heading, cx: &mut Context<Self>) {
        let mut look = cx.look;
        cx.change_settings(|settings| match row {
            Row::Language => {
                look.language = turned(&Language::ALL, &look.language, way);
                settings.language = Some(look.language);
            }
            Row::Theme => {
                look.theme_name = turned(&ThemeName::ALL, &look.theme_name, way);
                settings.theme = look.theme_name;
            }
            Row::Graphics => {
                look.graphics = turned(&Graphics::ALL, &look.graphics, way);
                settings.graphics = look.graphics;
            }
            Row::Characters => {
                look.ascii = !look.ascii;
                settings.ascii = Some(look.ascii);
            }
            Row::Commentary => {
                let values = [None, Some(false), Some(true)];
                settings.commentary = turned(&values, &settings.commentary, way);
            }
            Row::Threats => settings.threats = !settings.threats,
            Row::Animation => settings.animation = settings.animates().then_some(false),
            Row::Name => self.typed = Some(TextField::of_name(settings.name.as_ref())),
            Row::Relay => self.typed = Some(field_of(settings.relay.as_ref())),
            Row::Listen => self.typed = Some(field_of(settings.listen)),
            Row::Threads => turn_number(&mut settings.engine_threads, THREADS, way),
            Row::Table => turn_number(&mut settings.engine_table_mb, MEGABYTES, way),
            Row::Time => turn_number(&mut settings.engine_seconds, SECONDS, way),
            Row::Engine(index) => {
                let known = settings.engines()[index].map(path).unwrap_or_default();
                self.typed = Some(TextField::of_path(&known));
            }
        });
        cx.set_look(look);
    }
}

impl ChangesSettings for SettingsScreen {}

impl Screen for SettingsScreen {
    type Action = Infallible;
    type Reply = Infallible;

    fn keys(&self, _: &Shared) -> &'static [Binding<Infallible>] {
        Binding::unless_typing(&self.typed, KEYS)
    }

    fn field(&mut self) -> Option<&mut Option<TextField>> {
        Some(&mut self.typed)
    }

    fn navigate(&mut self, nav: Nav, cx: &mut Context<Self>) -> Option<Command<Infallible>> {
        if let Some(typed) = self.typed.take_if(|_| nav == Nav::Confirm) {
            if let Err(why) = self.accept(&typed, cx) {
                cx.say(why, Tone::Bad);
                self.typed = Some(typed);
            }
        } else if self.typed.is_none() {
            match self.form.navigate(nav, ROWS)? {
                (row, Edit::Turn(way)) => self.turn(row, way, cx),
                (row, Edit::Confirm) => self.turn(row, Heading::Right, cx),
            }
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
