//! The list of a collection's games, under its actions or its filter.

use std::path::Path;

use ratatui::layout::Rect;
use ratatui::text::Span;
use wuziqi_records::{Collection, GameResult, ReadError, Summary};
use wuziqi_rules::{Rule, Side};

use super::{ACTIONS, GameList};
use crate::features::Shared;
use crate::locale::filter::{describe, rule_name};
use crate::locale::{Language, path, printable, records};
use crate::tr;
use crate::ui::look::{Look, Tone};
use crate::ui::{Canvas, Column, List, fitted, within_margins};

const WIDEST: u16 = 140;
/// From this height on there is room for gaps, and for the lines about the selected game.
const ROOMY: u16 = 20;
const FOOT_ROWS: u16 = 2;

/// The width of each column, with the space after it. One that finds no room has none.
struct Widths {
    player: usize,
    event: usize,
    year: usize,
    rule: usize,
    moves: usize,
}

impl Widths {
    const RESULT: usize = 5;

    fn new(width: u16) -> Self {
        let mut left = usize::from(width).saturating_sub(3 + Self::RESULT);
        let mut take = |wanted: usize, least_width: u16| {
            let taken = if width >= least_width {
                wanted.min(left)
            } else {
                0
            };
            left -= taken;
            taken
        };
        let (year, moves, rule) = (
            take(5, 40),
            take(5, 50),
            take(usize::from(width / 6).min(18), 76),
        );
        let player = if width >= 60 {
            (left / 3).min(26)
        } else {
            left / 2
        };
        let event = if width >= 60 { left - 2 * player } else { 0 };
        Self {
            player,
            event,
            year,
            rule,
            moves,
        }
    }

    /// Black, the result, White, the event, the year, the rule and the moves.
    fn cells(&self, texts: [&str; 7]) -> [String; 7] {
        let widths = [
            self.player,
            Self::RESULT,
            self.player,
            self.event,
            self.year,
            self.rule,
            self.moves,
        ];
        std::array::from_fn(|index| match (widths[index], printable(texts[index])) {
            (0, _) => String::new(),
            (width, text) if index == 6 => {
                let padding = width.saturating_sub(Span::raw(&text).width());
                " ".repeat(padding) + &text
            }
            (width, text) => fitted(&text, width - 1) + " ",
        })
    }
}

pub(super) fn explore_label(games: &GameList) -> &'static str {
    match games.position {
        Some(_) => "games-explore-position",
        None => "games-explore",
    }
}

pub(super) fn fault(
    language: Language,
    games: &Collection,
    index: usize,
    error: &ReadError,
) -> String {
    let mut cause = records::read_error(language, error);
    if let Some(file) = games.file_of(index) {
        cause = tr!(language, "cli-about-file", file = path(file), text = cause);
    }
    tr!(language, "games-fault", number = index + 1, cause = cause)
}

/// The one that is shown above the list.
pub(super) fn first_note(language: Language, games: &Collection) -> Option<String> {
    match games.unread().len() {
        0 => games.notes().first().map(|it| records::note(language, it)),
        count => Some(tr!(language, "folder-unread-count", count = count)),
    }
}

/// How many games are on screen at once, while the filter is closed.
pub(super) fn page_length(area: Rect, games: &GameList) -> u16 {
    let all = &games.selection.games;
    let has_notes = !all.notes().is_empty() || !all.unread().is_empty();
    let around = match area.height >= ROOMY {
        true => 6 + u16::from(has_notes) + 1 + FOOT_ROWS,
        false => 5,
    };
    area.height.saturating_sub(around).max(1)
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, games: &GameList) {
    let look = canvas.look;
    let area = within_margins(area, WIDEST);
    let (mut column, mut foot) = (Column::new(look, area.width), Column::new(look, area.width));
    let is_roomy = area.height >= ROOMY;
    heading(&mut column, games);
    let has_answer = shared.messages.write(&mut foot);
    let selected = games.place().filter(|_| games.form.is_none());
    let room = if let Some(form) = &games.form {
        form.write(&mut column);
        let (help, tone) = form.help(look);
        if is_roomy && !has_answer {
            foot.text(&help, tone);
        }
        area.height.saturating_sub(column.height() + 3 + FOOT_ROWS)
    } else {
        if let Some(note) = first_note(look.language, &games.selection.games).filter(|_| is_roomy) {
            let note = fitted(&note, area.width.into());
            column.line(vec![column.span(note, Tone::Bad)]);
        }
        actions(&mut column, games);
        if let Some(place) = selected.filter(|_| is_roomy && !has_answer) {
            particulars(&mut foot, games, games.listed[place]);
        }
        page_length(area, games)
    };
    if is_roomy {
        column.gap();
    }
    if room > 0 {
        table(&mut column, games, selected, room);
    }
    column.draw_over(&foot, canvas, area);
}

/// The file, how many of its games are listed, and how they ended.
fn heading(column: &mut Column, games: &GameList) {
    let (look, selection) = (column.look, &games.selection);
    let (count, total) = (games.listed.len(), selection.games.len());
    let key = match games.position {
        Some(_) => "games-with-position",
        None if count == total => "games-count",
        None => "games-count-of",
    };
    let mut detail = format!(
        " · {}",
        tr!(look.language, key, count = count, total = total)
    );
    if let Some(percent) = games.tally.percent(Side::Black) {
        let side = look.words().side_name(Rule::Renju, Side::Black);
        detail += &format!(
            " · {}",
            tr!(look.language, "games-score", side = side, percent = percent)
        );
    }
    let name =
        (selection.source.as_ref()).map_or_else(|| look.label("games-title"), |it| it.name());
    let room = usize::from(column.width)
        .saturating_sub(Span::raw(&detail).width())
        .max(12);
    let name = fitted(&name, room).trim_end().to_owned();
    column.line(vec![
        column.span(name, Tone::Accent),
        column.span(detail, Tone::Dim),
    ]);
}

fn actions(column: &mut Column, games: &GameList) {
    let (look, selected) = (column.look, games.list.selected(games.rows()));
    column.choice(0, selected == 0, look.label(explore_label(games)));
    let tone = if selected == 1 {
        Tone::Accent
    } else {
        Tone::Plain
    };
    let spans = vec![
        column.span(look.label("games-filter") + "  ", tone),
        column.span(
            describe(look.words(), &games.selection.filter),
            Tone::Strong,
        ),
    ];
    column.item(1, selected == 1, spans);
    column.choice(2, selected == 2, look.label("games-more"));
}

fn table(column: &mut Column, games: &GameList, selected: Option<usize>, room: u16) {
    let (look, widths) = (column.look, Widths::new(column.width));
    if games.listed.is_empty() {
        return column.text(&format!("   {}", look.label("games-no-match")), Tone::Dim);
    }
    let [black, white] = Side::ALL.map(|side| look.words().side_name(Rule::Renju, side));
    let [event, year, rule, moves] =
        ["filter-event", "games-year", "filter-rule", "games-length"].map(|key| look.label(key));
    let titles = widths.cells([&black, "", &white, &event, &year, &rule, &moves]);
    column.line(vec![
        column.span(format!("   {}", titles.concat()), Tone::Dim),
    ]);
    for place in List::at(selected.unwrap_or_default()).page(games.listed.len(), room) {
        let index = games.listed[place];
        let all = &games.selection.games;
        let mut spans = match all.summary(index) {
            Ok(summary) => row(column, &widths, &summary, unnamed(look, all, index)),
            Err(error) => vec![column.span(fault(look.language, all, index, &error), Tone::Bad)],
        };
        if games.form.is_some() {
            spans.insert(0, "   ".into());
            column.line(spans);
        } else {
            column.item(ACTIONS.len() + place, selected == Some(place), spans);
        }
    }
}

/// What stands for the players of a game that names none.
fn unnamed(look: Look, games: &Collection, index: usize) -> String {
    let file = games.file_of(index);
    let is_shared = |other| other < games.len() && games.file_of(other) == file;
    match file.and_then(Path::file_name) {
        Some(name) if !is_shared(index.wrapping_sub(1)) && !is_shared(index + 1) => {
            path(name.as_ref())
        }
        _ => tr!(look.language, "games-number", number = index + 1),
    }
}

fn row(column: &Column, widths: &Widths, game: &Summary, unnamed: String) -> Vec<Span<'static>> {
    let look = column.look;
    let (result, tones) = match game.result {
        Some(GameResult::Win(Side::Black, _)) => ("1–0", [Tone::Strong, Tone::Plain]),
        Some(GameResult::Win(Side::White, _)) => ("0–1", [Tone::Plain, Tone::Strong]),
        Some(GameResult::Draw) => (if look.ascii { "1/2" } else { "½–½" }, [Tone::Plain; 2]),
        None => ("", [Tone::Plain; 2]),
    };
    // A narrow column would cut our own levels off before their numbers.
    let short = |name: &str| name.replacen("wuziqi level ", "level ", 1);
    let [mut black, white] = names(look, game).map(short);
    if black.is_empty() && white.is_empty() {
        black = unnamed;
    }
    let year = game.year.map(|it| it.to_string()).unwrap_or_default();
    let (rule, moves) = (
        rule_name(look.words(), game.rules, game.rule_name),
        game.moves.to_string(),
    );
    let cells = widths.cells([&black, result, &white, game.event, &year, &rule, &moves]);
    let tones = [
        tones[0],
        Tone::Accent,
        tones[1],
        Tone::Plain,
        Tone::Dim,
        Tone::Dim,
        Tone::Dim,
    ];
    let spans = cells.into_iter().zip(tones);
    spans.map(|(text, tone)| column.span(text, tone)).collect()
}

/// A reader of Chinese knows a player by the name in its own script.
pub(super) fn known_name<'a>(look: Look, name: &'a str, native_name: &'a str) -> &'a str {
    match look.language != Language::English && !native_name.is_empty() {
        true => native_name,
        false => name,
    }
}

fn names<'a>(look: Look, game: &Summary<'a>) -> [&'a str; 2] {
    [0, 1].map(|side| known_name(look, game.players[side], game.native_names[side]))
}

/// What the selected game's row has no room for.
fn particulars(foot: &mut Column, games: &GameList, index: usize) {
    let look = foot.look;
    let game = match games.selection.games.summary(index) {
        Ok(game) => game,
        Err(error) => {
            return foot.parts(
                &[fault(look.language, &games.selection.games, index, &error)],
                FOOT_ROWS.into(),
                Tone::Dim,
            );
        }
    };
    let number = tr!(look.language, "games-number", number = index + 1);
    let versus = match names(look, &game) {
        ["", ""] => String::new(),
        [one, other] => tr!(look.language, "games-versus", one = one, other = other),
    };
    let round = match game.round {
        "" => String::new(),
        round => tr!(look.language, "study-round", round = round),
    };
    let file = games.selection.games.file_of(index).map(path);
    let parts: [&str; 8] = [
        &number,
        file.as_deref().unwrap_or_default(),
        &versus,
        game.event,
        &round,
        game.date,
        game.place,
        &rule_name(look.words(), game.rules, game.rule_name),
    ];
    foot.parts(&parts.map(printable), FOOT_ROWS.into(), Tone::Dim);
}
