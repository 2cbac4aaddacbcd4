//! The settings, beside a board that shows them at work.

use std::num::NonZeroU32;

use ratatui::layout::Rect;
use wuziqi_remote::Relay;

use super::{ROWS, Row, SettingsScreen};
use crate::features::Shared;
use crate::locale::printable;
use crate::model::{GameKind, Graphics, ThemeName, engine_name};
use crate::tr;
use crate::ui::Canvas;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;

/// The most rows of a path that are shown while it is typed.
const PATH_ROWS: usize = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, screen: &SettingsScreen) {
    let (look, settings) = (canvas.look, &shared.settings);
    let mut page = Page::new(look, area, sample(GameKind::Gomoku, settings)).gathered();
    let answered = shared.messages.write(&mut page.bottom);
    let selected = screen.form.selected(ROWS.len());
    let amount = |number: Option<NonZeroU32>, key| match number {
        Some(number) => tr!(look.language, key, number = number.get()),
        None => look.label("engine-default"),
    };
    for (index, &row) in ROWS.iter().enumerate() {
        let (key, value) = match row {
            Row::Language => ("option-language", look.label("language-name")),
            Row::Theme => (
                "option-theme",
                look.label(match look.theme_name {
                    ThemeName::Wood => "theme-wood",
                    ThemeName::Classic => "theme-classic",
                    ThemeName::Contrast => "theme-contrast",
                }),
            ),
            Row::Graphics => (
                "option-graphics",
                match look.graphics {
                    Graphics::Auto => look.label("graphics-auto"),
                    Graphics::Kitty => "Kitty".to_owned(),
                    Graphics::Sixel => "Sixel".to_owned(),
                    Graphics::Off => look.label("off"),
                },
            ),
            Row::Characters => (
                "option-characters",
                if look.ascii { "ASCII" } else { "Unicode" }.to_owned(),
            ),
            Row::Commentary => (
                "option-commentary",
                look.label(match settings.commentary {
                    None => "commentary-auto",
                    Some(true) => "on",
                    Some(false) => "off",
                }),
            ),
            Row::Threats => (
                "option-threats",
                look.label(if settings.threats { "on" } else { "off" }),
            ),
            Row::Animation => (
                "option-animation",
                look.label(if settings.animates() { "on" } else { "off" }),
            ),
            Row::Name => (
                "option-name",
                look.words().name_or_none(settings.name.as_ref()),
            ),
            Row::Relay => (
                "option-relay",
                match shared.network.options(settings).relay {
                    Relay::Own(url) => url.to_string(),
                    Relay::None => look.label("relay-none"),
                    _ => look.label("relay-public"),
                },
            ),
            Row::Listen => {
                let address = shared.network.options(settings).listen;
                (
                    "option-listen",
                    address.map_or_else(|| look.label("listen-all"), |it| it.to_string()),
                )
            }
            Row::Engine(which) => {
                let name = settings.engines()[which]
                    .map_or_else(|| look.label("no-engine"), |it| printable(&engine_name(it)));
                (["option-engine", "option-second-engine"][which], name)
            }
            Row::Threads => (
                "option-engine-threads",
                amount(settings.engine_threads, "engine-threads"),
            ),
            Row::Table => (
                "option-engine-table",
                amount(settings.engine_table_mb, "engine-megabytes"),
            ),
            Row::Time => (
                "option-engine-time",
                amount(settings.engine_seconds, "engine-seconds"),
            ),
        };
        page.top
            .field(index, index == selected, look.label(key), &value);
        if index == selected && !answered && screen.typed.is_none() {
            page.bottom
                .text(&look.label(&format!("{key}-text")), Tone::Dim);
        }
    }
    if let Some(typed) = &screen.typed {
        let prompt = match ROWS[selected] {
            Row::Name => "option-name-prompt",
            Row::Relay => "option-relay-prompt",
            Row::Listen => "option-listen-prompt",
            _ => "option-engine-prompt",
        };
        page.bottom.text(&look.label(prompt), Tone::Dim);
        typed.write(&mut page.bottom, PATH_ROWS);
    }
    page.form()
        .draw(canvas, [look.label("start-settings"), String::new()]);
}
