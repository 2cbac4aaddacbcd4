//! The start screen: the menu, a few words on the selected item, and a board.

use ratatui::layout::{Constraint, Rect, Size};

use super::{Entry, Start};
use crate::features::Shared;
use crate::model::GameKind;
use crate::tr;
use crate::ui::board::{self, Geometry, Scene};
use crate::ui::look::Tone;
use crate::ui::samples::sample;
use crate::ui::{Canvas, Column};

const LOGO: [&str; 3] = [
    "█   █ █  █ ▀▀▀█ ▀█▀ ▄▀▀▀▄ ▀█▀",
    "█ ▄ █ █  █  ▄▀   █  █ ▄ █  █ ",
    "▀▄▀▄▀ ▀▄▄▀ █▄▄▄ ▄█▄ ▀▄▄▀▄ ▄█▄",
];
const MENU_WIDTH: u16 = 40;
const GAP: u16 = 3;
/// The menu keeps its place while the words under it change in length.
const WORDS_HEIGHT: u16 = 6;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, start: &Start) {
    let (look, selected) = (canvas.look, start.selected());
    let width = MENU_WIDTH.min(area.width - 2);
    let mut words = Column::new(look, width);
    shared.messages.write(&mut words);
    if words.height() == 0 {
        describe(&mut words, selected, start);
    }
    let words_height = words.height().max(WORDS_HEIGHT);

    let mut column = Column::new(look, width);
    if look.ascii || area.height < start.entries.len() as u16 + WORDS_HEIGHT + 6 {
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
            look.label(key(item, start)),
            if chosen { Tone::Accent } else { Tone::Plain },
        );
        let detail = column.span(detail(item, start, shared), Tone::Dim);
        column.item(
            index,
            chosen,
            Column::spread(vec![label], vec![detail], width - 4),
        );
    }
    column.gap();

    let usual_height = column.height() + WORDS_HEIGHT;
    let room = Size::new(
        area.width.saturating_sub(width + GAP + 2).min(66),
        (area.height - 2).min(32),
    );
    let has_board = room.width >= 24 && room.height >= 10;
    let total = width + if has_board { GAP + room.width } else { 0 };
    let block = area.centered(Constraint::Length(total), Constraint::Length(usual_height));
    let y = block
        .y
        .min(area.bottom().saturating_sub(column.height() + words_height));
    let menu = Rect::new(block.x, y, width, column.height().min(area.bottom() - y));
    column.draw(canvas, menu);
    words.draw(
        canvas,
        Rect::new(menu.x, menu.bottom(), width, area.bottom() - menu.bottom()),
    );
    if has_board {
        let scene = picture(selected, start, shared, room);
        let geometry = Geometry::fit(scene.board.rules(), room, scene.focus());
        let x = menu.right() + GAP + (room.width - geometry.area.width) / 2;
        board::draw(
            canvas,
            &scene,
            &geometry.at(x, area.y + (area.height - geometry.area.height) / 2),
        );
    }
}

fn key(entry: Entry, start: &Start) -> &'static str {
    match entry {
        Entry::Game(GameKind::Gomoku) => "start-gomoku",
        Entry::Game(GameKind::TicTacToe) => "start-tictactoe",
        Entry::Continue => "start-continue",
        Entry::GameMenu => "start-actions",
        Entry::Door(index) => start.doors[index].label,
        Entry::Quit => "start-quit",
    }
}

fn detail(item: Entry, start: &Start, shared: &Shared) -> String {
    let look = shared.look;
    match (item, &shared.live) {
        (Entry::Game(_), _) => look.label(&format!("{}-detail", key(item, start))),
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

fn describe(words: &mut Column, item: Entry, start: &Start) {
    let look = words.look;
    words.text(
        &look.label(&format!("{}-text", key(item, start))),
        Tone::Plain,
    );
    if matches!(item, Entry::Game(_)) {
        words.text(&tr!(look.language, "start-keys"), Tone::Dim);
    }
}

fn picture(item: Entry, start: &Start, shared: &Shared, room: Size) -> Scene {
    let size = if room.height >= 29 && room.width >= 59 {
        9
    } else {
        7
    };
    match (item, &shared.live) {
        (Entry::Game(kind), _) => sample(kind, size),
        (Entry::Continue | Entry::GameMenu, Some(live)) => Scene::of(live.game()),
        (Entry::Door(index), _) if let Some(scene) = (start.doors[index].preview)(shared) => scene,
        _ => sample(GameKind::Gomoku, size),
    }
}
