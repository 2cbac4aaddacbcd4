//! The set-up screen, beside a board that shows the choices at work.

use ratatui::layout::Rect;
use wuziqi_rules::{Game, Seat, Side};

use super::{SetUp, SetUpRow};
use crate::features::Shared;
use crate::locale::{path, printable};
use crate::model::{GameKind, HAS_NETWORK, Level, Opponent, Order, engine_name};
use crate::tr;
use crate::ui::Canvas;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::{Page, title};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, screen: &SetUp) {
    let look = canvas.look;
    let position = screen
        .position
        .clone()
        .unwrap_or_else(|| Game::new(screen.rules()));
    let mut page = Page::new(look, area, Scene::of(&position)).gathered();
    let heading = match (screen.practised, &screen.position) {
        (Some(_), _) => "set-up-practice",
        (None, Some(_)) => "item-play-on",
        (None, None) if screen.is_with_friend => match screen.choices.opponent {
            Opponent::Online => "invite-title",
            _ => "opponent-human",
        },
        (None, None) => "set-up",
    };
    page.top.text(&look.label(heading), Tone::Strong);
    page.top.gap();
    let rows = screen.rows(&shared.settings);
    for (index, &row) in rows.iter().enumerate() {
        let selected = index == screen.form.selected(rows.len());
        let [label, value, help] = set_up_row(shared, screen, row);
        match row {
            SetUpRow::More | SetUpRow::Start => {
                page.top.gap();
                page.top.choice(index, selected, label);
            }
            SetUpRow::Practise => page.top.choice(index, selected, label),
            _ => page.top.field(index, selected, label, &value),
        }
        if let Some(typed) = screen.typed.as_ref().filter(|_| selected) {
            page.bottom
                .text(&look.label("option-name-prompt"), Tone::Dim);
            typed.write(&mut page.bottom, 2);
        } else if let Some(typed) = screen.clock.typed.as_ref().filter(|_| selected) {
            page.bottom.text(&look.label("clock-prompt"), Tone::Dim);
            typed.write(&mut page.bottom, 2);
            shared.messages.write(&mut page.bottom);
        } else if selected && !shared.messages.write(&mut page.bottom) {
            page.bottom.text(&help, Tone::Dim);
        }
    }
    page.form().draw(canvas, title(look, screen.rules()));
}

/// A row's label, its value, and what that means.
fn set_up_row(shared: &Shared, screen: &SetUp, row: SetUpRow) -> [String; 3] {
    let (look, choices, rules) = (shared.look, &screen.choices, screen.rules());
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
            look.label(match choices.opponent {
                Opponent::Online => "set-up-invite",
                _ => "set-up-start",
            }),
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
            look.label(match screen.is_with_friend {
                true => "set-up-more-with-friend-text",
                false => "set-up-more-text",
            }),
        ],
        SetUpRow::Opponent => {
            let mut row = keyed(
                "set-up-opponent",
                match choices.opponent {
                    Opponent::Computer => "opponent-computer",
                    Opponent::Human => "opponent-human",
                    Opponent::Online => "opponent-online",
                    Opponent::Engine => "opponent-engine",
                    Opponent::Watch => "opponent-watch",
                },
            );
            if let Some(engine) = shared
                .settings
                .engine
                .as_ref()
                .filter(|_| choices.opponent == Opponent::Engine)
            {
                (row[1], row[2]) = (printable(&engine_name(engine)), path(engine));
            }
            let is_quiet = !(shared.settings).has_commentary(choices.clock, choices.opening(rule));
            match choices.opponent {
                Opponent::Online => row[2] = with_route(shared, &row[2]),
                Opponent::Computer if is_quiet => row[2] = look.label("opponent-quiet-text"),
                _ => {}
            }
            row
        }
        SetUpRow::Game => {
            let mut row = keyed(
                "terms-game",
                match screen.kind {
                    GameKind::Gomoku => "start-gomoku",
                    GameKind::TicTacToe => "start-tictactoe",
                },
            );
            if choices.opponent == Opponent::Online {
                row[2] = with_route(shared, &look.label("friend-invite-text"));
            }
            row
        }
        SetUpRow::Level => level_row(shared, choices.level(rule)),
        SetUpRow::Contender(index) => {
            let program = choices.program(choices.contenders(rule)[index], rule, &shared.settings);
            let label = match choices.opening(rule).swaps_colours() {
                true => look.words().player_number(Seat::ALL[index]),
                false => look.words().side_name(rule, Side::ALL[index]),
            };
            [
                label,
                look.words().program(&program),
                look.label("set-up-contender-text"),
            ]
        }
        SetUpRow::Games => [
            look.label("set-up-games"),
            screen.games.to_string(),
            look.label("set-up-games-text"),
        ],
        SetUpRow::Name(index) => [
            look.label(["option-name", "option-second-name"][index]),
            look.words().name_or_none(shared.settings.names()[index]),
            look.label("set-up-name-text"),
        ],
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
                None if choices.opening(rule).swaps_colours() => [
                    look.label("set-up-order"),
                    look.label(key),
                    look.label("order-opens-text"),
                ],
                None => keyed("set-up-order", key),
            }
        }
        SetUpRow::Teaching => [
            look.label("teaching-game"),
            look.label(if choices.teaching { "on" } else { "off" }),
            look.label("teaching-game-text"),
        ],
        SetUpRow::Rule => [
            look.label("set-up-rule"),
            look.label(&format!("rule-{rule}")),
            look.label(&format!("rules-{rule}")),
        ],
        SetUpRow::Size => [
            look.label("set-up-size"),
            format!("{0}×{0}", rules.size()),
            match choices.opening(rule) {
                opening if opening.needs_centre() => {
                    tr!(
                        look.language,
                        "set-up-odd-size-text",
                        least = opening.least_size()
                    )
                }
                _ if screen.practised.is_some() => look.label("set-up-centre-text"),
                _ => look.label("set-up-size-text"),
            },
        ],
        SetUpRow::Opening => keyed(
            "set-up-opening",
            &format!("opening-{}", choices.opening(rule).name()),
        ),
        SetUpRow::Practise => [
            look.label("set-up-practise"),
            String::new(),
            look.label("set-up-practise-text"),
        ],
        SetUpRow::Named(named) => [
            look.label("set-up-opening"),
            look.words().bare_name(named),
            look.label("set-up-named-text"),
        ],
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

/// `text` and how the friend will be met, or else why there can be no online game.
fn with_route(shared: &Shared, text: &str) -> String {
    let relay = shared.network.options(&shared.settings).relay;
    match HAS_NETWORK {
        true => format!("{text}\n{}", shared.look.words().route(&relay)),
        false => shared.look.label("no-network-build"),
    }
}

fn level_row(shared: &Shared, level: Level) -> [String; 3] {
    let look = shared.look;
    let (label, name) = (look.label("set-up-level"), look.words().level_name(level));
    let Some(rating) = level.rating() else {
        return [label, name, look.label(&format!("level-{level}-text"))];
    };
    let ratings = match shared.journals.history.ratings().last() {
        Some(yours) => {
            let yours = yours.round();
            tr!(
                look.language,
                "level-and-you",
                rating = rating,
                yours = yours
            )
        }
        None => tr!(look.language, "level-rating", rating = rating),
    };
    let plays = look.label(&format!("level-{level}-plays"));
    [
        label,
        format!("{level} {name}"),
        format!("{plays}\n{ratings}"),
    ]
}
