//! The start screen: the menu, a few words on the selected item, and a board.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Entry, Start};
use crate::features::Shared;
use crate::model::GameKind;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Canvas, Column, fitted};

const LOGO: [&str; 3] = [
    "█   █ █  █ ▀▀▀█ ▀█▀ ▄▀▀▀▄ ▀█▀",
    "█ ▄ █ █  █  ▄▀   █  █ ▄ █  █ ",
    "▀▄▀▄▀ ▀▄▄▀ █▄▄▄ ▄█▄ ▀▄▄▀▄ ▄█▄",
];
/// The menu keeps its place while the words under it change in length.
const WORDS_HEIGHT: u16 = 6;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, start: &Start) {
    let (look, selected) = (canvas.look, start.selected());
    let mut page = Page::new(look, area, picture(selected, start, shared));
    shared.messages.write(&mut page.bottom);
    if page.bottom.height() == 0 {
        describe(&mut page.bottom, selected, start, shared);
    }
    let (width, column) = (page.top.width, &mut page.top);
    let height = start.entries.len() as u16 + WORDS_HEIGHT + 6;
    // In the middle of a tall panel.
    for _ in 1..area.height.saturating_sub(height + 2) / 2 {
        column.line(Vec::new());
    }
    if look.ascii || area.height < height || usize::from(width) < LOGO[0].chars().count() {
        column.text("W U Z I Q I", Tone::Accent);
    } else {
        LOGO.into_iter()
            .for_each(|row| column.line(vec![column.span(row, Tone::Accent)]));
    }
    column.text(&tr!(look.language, "tagline"), Tone::Dim);
    column.gap();
    for (index, &item) in start.entries.iter().enumerate() {
        let chosen = item == selected;
        let label = column.span(
            look.label(key(item, start, shared)),
            if chosen { Tone::Accent } else { Tone::Plain },
        );
        let detail = column.span(detail(item, start, shared), Tone::Dim);
        column.item(
            index,
            chosen,
            Column::spread(vec![label], vec![detail], width - 4),
        );
    }
    page.form().gathered().draw(canvas, Default::default());
}

fn key(entry: Entry, start: &Start, shared: &Shared) -> &'static str {
    let is_online = shared
        .current
        .live
        .as_ref()
        .is_some_and(|it| it.online_info.is_some());
    match entry {
        Entry::Continue if is_online => "start-online",
        Entry::GameMenu if is_online => "start-online-actions",
        Entry::Game(GameKind::Gomoku) => "start-gomoku",
        Entry::Game(GameKind::TicTacToe) => "start-tictactoe",
        Entry::Continue => "start-continue",
        Entry::GameMenu => "start-actions",
        Entry::Feature(index) => start.start_entries[index].label,
        Entry::Quit => "start-quit",
    }
}

fn detail(item: Entry, start: &Start, shared: &Shared) -> String {
    let look = shared.look;
    match (item, &shared.current.live) {
        (Entry::Game(_), _) => look.label(&format!("{}-detail", key(item, start, shared))),
        (Entry::Continue, Some(live)) if let Some(online_info) = live.online_info => {
            match live.terms.lone_human() {
                Some(seat) if !online_info.is_invitation() => {
                    let name = look.words().seat_name(live, seat.other());
                    let name = fitted(&name, name.width().min(12));
                    tr!(look.language, "start-online-detail", name = name)
                }
                _ => look.label("start-invitation-detail"),
            }
        }
        (Entry::Continue, Some(live)) => {
            let game = live.game();
            tr!(
                look.language,
                "start-continue-detail",
                game = look.words().game_name(game.rules()),
                number = game.moves().len() + 1
            )
        }
        _ => String::new(),
    }
}

fn describe(words: &mut Column, item: Entry, start: &Start, shared: &Shared) {
    let look = words.look;
    words.text(
        &look.label(&format!("{}-text", key(item, start, shared))),
        Tone::Plain,
    );
    if matches!(item, Entry::Game(_)) {
        words.text(&tr!(look.language, "start-keys"), Tone::Dim);
    }
}

fn picture(item: Entry, start: &Start, shared: &Shared) -> Scene {
    match (item, &shared.current.live) {
        (Entry::Game(kind), _) => sample(kind, &shared.settings),
        (Entry::Continue | Entry::GameMenu, Some(live)) => Scene::of(live.game()),
        (Entry::Feature(index), _)
            if let Some(scene) = (start.start_entries[index].preview)(shared) =>
        {
            scene
        }
        _ => sample(GameKind::Gomoku, &shared.settings),
    }
}
