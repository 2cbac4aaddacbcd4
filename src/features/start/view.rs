//! The start screen: the menu, a few words on the selected item, and a board.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Entry, Start, logo};
use crate::features::Shared;
use crate::model::GameKind;
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::samples::sample;
use crate::ui::{Canvas, Column, fitted};

/// The rows of the panel that are neither logo, entries nor words: margin, tagline and gaps.
const ROWS_BETWEEN: u16 = 4;
/// The fewest rows that the logo leaves for the words about an entry.
const LEAST_WORDS: u16 = 4;
/// The menu keeps its place while the words under it change in length.
const WORDS_HEIGHT: u16 = 6;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, start: &Start) {
    let (look, selected) = (canvas.look, start.selected());
    let mut page = Page::new(look, area, picture(selected, start, shared));
    shared.messages.write(&mut page.bottom);
    if page.bottom.height() == 0 {
        describe(&mut page.bottom, selected, start, shared);
    }
    let column = &mut page.top;
    let room = (area.height).saturating_sub(start.entries.len() as u16 + ROWS_BETWEEN);
    logo::write(column, room.saturating_sub(LEAST_WORDS));
    // In the middle of a tall panel.
    column.lower(room.saturating_sub(column.height() + WORDS_HEIGHT + 1) / 2);
    column.text(&tr!(look.language, "tagline"), Tone::Dim);
    column.gap();
    for (index, &item) in start.entries.iter().enumerate() {
        let label = look.label(key(item, start, shared));
        column.entry(index, item == selected, label, &detail(item, start, shared));
    }
    page.form().gathered().draw(canvas, Default::default());
}

fn key(entry: Entry, start: &Start, shared: &Shared) -> &'static str {
    let online_info = shared.current.live.as_ref().and_then(|it| it.online_info);
    match entry {
        Entry::Continue if online_info.is_some() => "start-online",
        Entry::Continue => "start-continue",
        Entry::Game(GameKind::Gomoku) => "start-gomoku",
        Entry::Game(GameKind::TicTacToe) => "start-tictactoe",
        Entry::Feature(index) => start.start_entries[index].label,
        Entry::Quit => "start-quit",
    }
}

fn detail(item: Entry, start: &Start, shared: &Shared) -> String {
    let look = shared.look;
    match (item, &shared.current.live) {
        (Entry::Game(_), _) => look.label(&format!("{}-detail", key(item, start, shared))),
        (Entry::Feature(_), _) if key(item, start, shared) == "start-learn" => {
            shared.waiting_today()
        }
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
            let kind = Entry::Game(GameKind::of(live.rule()));
            tr!(
                look.language,
                "start-continue-detail",
                game = look.label(key(kind, start, shared)),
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
    let keys = match (item, shared.continued().and_then(|it| it.online_info)) {
        (Entry::Game(_), _) => "start-keys",
        (Entry::Continue, None) => "start-continue-keys",
        (Entry::Continue, Some(it)) if !it.is_invitation() => "start-online-keys",
        _ => return,
    };
    words.text(&look.label(keys), Tone::Dim);
}

fn picture(item: Entry, start: &Start, shared: &Shared) -> Scene {
    match (item, &shared.current.live) {
        (Entry::Game(kind), _) => sample(kind, &shared.settings),
        (Entry::Continue, Some(live)) => Scene::of(live.game()),
        (Entry::Feature(index), _)
            if let Some(scene) = (start.start_entries[index].preview)(shared) =>
        {
            scene
        }
        _ => sample(GameKind::Gomoku, &shared.settings),
    }
}
