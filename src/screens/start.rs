//! The start screen: the menu, a few words on the selected item, and a board.

use ratatui::layout::{Constraint, Rect, Size};

use super::samples::sample;
use crate::app::{App, GameKind, PUZZLES, StartItem};
use crate::tr;
use crate::ui::board::{self, Geometry, Scene};
use crate::ui::look::Tone;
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

pub(super) fn draw(canvas: &mut Canvas, area: Rect, app: &App) {
    let (look, start) = (canvas.look, &app.start);
    let Some(&selected) = start.items.get(start.selected) else {
        return;
    };
    let width = MENU_WIDTH.min(area.width - 2);
    let mut words = Column::new(look, width);
    super::messages(&mut words, app);
    if words.height() == 0 {
        describe(&mut words, selected);
    }
    let words_height = words.height().max(WORDS_HEIGHT);

    let mut column = Column::new(look, width);
    if look.ascii || area.height < start.items.len() as u16 + WORDS_HEIGHT + 6 {
        column.text("W U Z I Q I", Tone::Accent);
    } else {
        LOGO.into_iter()
            .for_each(|row| column.line(vec![column.span(row, Tone::Accent)]));
    }
    column.text(&tr!(look.language, "tagline"), Tone::Dim);
    column.gap();
    for (index, &item) in start.items.iter().enumerate() {
        let chosen = index == start.selected;
        let label = column.span(
            look.label(&format!("start-{}", key(item))),
            if chosen { Tone::Accent } else { Tone::Plain },
        );
        let detail = column.span(detail(item, app), Tone::Dim);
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
        let scene = picture(selected, app, room);
        let geometry = Geometry::fit(scene.board.rules(), room, scene.focus());
        let x = menu.right() + GAP + (room.width - geometry.area.width) / 2;
        board::draw(
            canvas,
            &scene,
            &geometry.at(x, area.y + (area.height - geometry.area.height) / 2),
        );
    }
}

fn key(item: StartItem) -> &'static str {
    match item {
        StartItem::Game(GameKind::Gomoku) => "gomoku",
        StartItem::Game(GameKind::TicTacToe) => "tictactoe",
        StartItem::Continue => "continue",
        StartItem::GameMenu => "actions",
        StartItem::Puzzles => "puzzles",
        StartItem::MyGames => "games",
        StartItem::Settings => "settings",
        StartItem::Help => "help",
        StartItem::Quit => "quit",
    }
}

fn detail(item: StartItem, app: &App) -> String {
    let look = app.cx.look;
    match (item, &app.play) {
        (StartItem::Game(_), _) => look.label(&format!("start-{}-detail", key(item))),
        (StartItem::Continue, Some(play)) => {
            let game = play.session.game();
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

fn describe(words: &mut Column, item: StartItem) {
    let look = words.look;
    words.text(
        &look.label(&format!("start-{}-text", key(item))),
        Tone::Plain,
    );
    if matches!(item, StartItem::Game(_)) {
        words.text(&tr!(look.language, "start-keys"), Tone::Dim);
    }
}

fn picture(item: StartItem, app: &App, room: Size) -> Scene {
    let size = if room.height >= 29 && room.width >= 59 {
        9
    } else {
        7
    };
    match (item, &app.play) {
        (StartItem::Game(kind), _) => sample(kind, size),
        (StartItem::Continue | StartItem::GameMenu, Some(play)) => Scene::of(play.session.game()),
        (StartItem::Puzzles, _) if let Some(index) = app.cx.puzzles.next() => {
            Scene::of(&PUZZLES[index].game)
        }
        _ => sample(GameKind::Gomoku, size),
    }
}
