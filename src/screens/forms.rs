//! The set-up and settings screens, each beside a board that shows the choices at work.

use ratatui::layout::Rect;
use wuziqi_rules::{Game, Side};

use super::page::{Page, title};
use super::samples::sample;
use crate::app::{
    App, GameKind, Level, Opponent, OptionRow, Options, Order, SetUp, SetUpRow, engine_name,
};
use crate::locale::path;
use crate::tr;
use crate::ui::Canvas;
use crate::ui::board::Scene;
use crate::ui::look::{ThemeName, Tone};

pub(super) fn set_up(canvas: &mut Canvas, area: Rect, app: &App, screen: &SetUp) {
    let look = canvas.look;
    let position = screen
        .position
        .clone()
        .unwrap_or_else(|| Game::new(screen.rules()));
    let mut page = Page::new(look, area, Scene::of(&position));
    page.top.text(
        &look.label(if screen.position.is_some() {
            "item-play-on"
        } else {
            "set-up"
        }),
        Tone::Strong,
    );
    page.top.gap();
    for (index, row) in screen.rows().into_iter().enumerate() {
        let selected = index == screen.selected;
        let [label, value, help] = set_up_row(app, screen, row);
        match row {
            SetUpRow::More | SetUpRow::Start => {
                page.top.gap();
                page.top.choice(index, selected, label);
            }
            _ => page.top.field(index, selected, label, &value),
        }
        if selected && !super::messages(&mut page.bottom, app) {
            page.bottom.text(&help, Tone::Dim);
        }
    }
    page.form().draw(canvas, title(look, screen.rules()));
}

/// A row's label, its value, and what that means.
fn set_up_row(app: &App, screen: &SetUp, row: SetUpRow) -> [String; 3] {
    let (look, choices, rules) = (app.cx.look, &screen.choices, screen.rules());
    let rule = rules.rule();
    let keyed = |label: &str, value: &str| {
        [
            look.label(label),
            look.label(value),
            look.label(&format!("{value}-text")),
        ]
    };
    match row {
        SetUpRow::Start => [
            look.label("set-up-start"),
            String::new(),
            look.label(&format!("rules-{rule}")),
        ],
        SetUpRow::More => [
            look.label(if screen.expanded {
                "set-up-fewer"
            } else {
                "set-up-more"
            }),
            String::new(),
            look.label("set-up-more-text"),
        ],
        SetUpRow::Opponent => {
            let mut row = keyed(
                "set-up-opponent",
                match choices.opponent {
                    Opponent::Computer => "opponent-computer",
                    Opponent::Human => "opponent-human",
                    Opponent::Engine => "opponent-engine",
                    Opponent::Watch => "opponent-watch",
                },
            );
            if let Some(engine) = app
                .cx
                .settings
                .engine
                .as_ref()
                .filter(|_| choices.opponent == Opponent::Engine)
            {
                (row[1], row[2]) = (engine_name(engine), path(engine));
            }
            row
        }
        SetUpRow::Level => {
            let level = choices.level(rule);
            let value = if let Level::Number(number) = level {
                number.to_string()
            } else {
                look.words().level(level)
            };
            [
                look.label("set-up-level"),
                value,
                look.label(&format!("level-{level}-text")),
            ]
        }
        SetUpRow::Contender(index) => {
            let program = choices.program(choices.contenders(rule)[index], rule, &app.cx.settings);
            let label = match choices.swap2 {
                true => tr!(look.language, "player-number", number = index + 1),
                false => look.words().side_name(rule, Side::ALL[index]),
            };
            [
                label,
                look.words().program(&program),
                look.label("set-up-contender-text"),
            ]
        }
        SetUpRow::Order => {
            let (key, side) = match choices.side {
                Order::First => ("order-first", Some(Side::Black)),
                Order::Second => ("order-second", Some(Side::White)),
                Order::Random => ("order-random", None),
            };
            match side.filter(|_| screen.position.is_some()) {
                Some(side) => [
                    look.label("set-up-colour"),
                    look.words().side_name(rule, side),
                    String::new(),
                ],
                None => keyed("set-up-order", key),
            }
        }
        SetUpRow::Rule => [
            look.label("set-up-rule"),
            look.label(&format!("rule-{rule}")),
            look.label(&format!("rules-{rule}")),
        ],
        SetUpRow::Size => [
            look.label("set-up-size"),
            format!("{0}×{0}", rules.size()),
            look.label("set-up-size-text"),
        ],
        SetUpRow::Opening => keyed(
            "set-up-opening",
            if choices.swap2 {
                "opening-swap2"
            } else {
                "opening-free"
            },
        ),
        SetUpRow::Clock => {
            let value = choices
                .clock
                .map_or_else(|| look.label("off"), |control| control.to_string());
            [
                look.label("set-up-clock"),
                value,
                look.label("set-up-clock-text"),
            ]
        }
    }
}

pub(super) fn options(canvas: &mut Canvas, area: Rect, app: &App, screen: &Options) {
    let (look, settings) = (canvas.look, &app.cx.settings);
    let mut page = Page::new(look, area, sample(GameKind::Gomoku, 9));
    let answered = super::messages(&mut page.bottom, app);
    for (index, row) in OptionRow::ALL.into_iter().enumerate() {
        let (key, value) = match row {
            OptionRow::Language => ("option-language", look.label("language-name")),
            OptionRow::Theme => (
                "option-theme",
                look.label(match look.theme_name {
                    ThemeName::Wood => "theme-wood",
                    ThemeName::Classic => "theme-classic",
                    ThemeName::Contrast => "theme-contrast",
                }),
            ),
            OptionRow::Characters => (
                "option-characters",
                if look.ascii { "ASCII" } else { "Unicode" }.to_owned(),
            ),
            OptionRow::Threats => (
                "option-threats",
                look.label(if settings.threats { "on" } else { "off" }),
            ),
            OptionRow::Engine(which) => {
                let name =
                    settings.engines()[which].map_or_else(|| look.label("none"), engine_name);
                (["option-engine", "option-second-engine"][which], name)
            }
        };
        page.top
            .field(index, index == screen.selected, look.label(key), &value);
        if index == screen.selected && !answered && screen.typed.is_none() {
            page.bottom
                .text(&look.label(&format!("{key}-text")), Tone::Dim);
        }
    }
    if let Some(typed) = &screen.typed {
        let shown = 4 * usize::from(page.bottom.width);
        let tail: String = typed
            .chars()
            .skip(typed.chars().count().saturating_sub(shown))
            .collect();
        page.bottom
            .text(&tr!(look.language, "option-engine-prompt"), Tone::Dim);
        page.bottom.text(&format!("{tail}_"), Tone::Accent);
    }
    page.form()
        .draw(canvas, [look.label("start-settings"), String::new()]);
}
