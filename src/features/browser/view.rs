//! The folder's name, the ways out of it, and a row for each entry.

use std::path::Path;

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::{Action, Browser};
use crate::features::Shared;
use crate::locale::{path, printable};
use crate::storage::{FileKind, Folder, FolderEntry};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Canvas, Column, List, fitted, within_margins};

const WIDEST: u16 = 96;
/// These stand out. Content decides what a file is, so any other can be opened too.
const USUAL_ENDINGS: [&str; 9] = [
    ".sgf", ".psq", ".sav", ".lib", ".pos", ".rif", ".rif.gz", ".rec", ".txt",
];

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, browser: &Browser) {
    let (look, area) = (canvas.look, within_margins(area, WIDEST));
    let mut column = Column::new(look, area.width);
    let title = match browser.wants_folder() {
        true => "browser-folder-title",
        false => "browser-file-title",
    };
    let (selected, count) = (browser.place(), browser.shown.len());
    let place = selected.map(|place| format!(" · {}/{count}", place + 1));
    column.line(vec![
        column.span(look.label(title), Tone::Accent),
        column.span(place.unwrap_or_default(), Tone::Dim),
    ]);
    let here = ending(&from_home(browser.here()), area.width.into());
    column.line(vec![column.span(here, Tone::Strong)]);
    if area.height >= 18 {
        column.gap();
    }
    let chosen = browser.list.selected(browser.rows());
    for (row, action) in browser.actions().iter().enumerate() {
        let label = look.label(match action {
            Action::Pick if browser.wants_folder() => "browser-pick",
            Action::Pick => "browser-open-all",
            Action::Parent => "browser-parent",
            Action::Home => "browser-home",
            Action::Type => "browser-type",
        });
        column.choice(row, row == chosen && browser.typed.is_none(), label);
    }
    column.gap();

    let mut foot = Column::new(look, area.width);
    write_foot(&mut foot, shared, browser);
    // The page keeps its length under a message, so that no row moves.
    let room = area.height.saturating_sub(column.height() + 2);
    if count == 0 && !browser.is_listing {
        let key = match browser.wants_folder() {
            _ if !browser.search.is_empty() => "browser-no-match",
            true => "browser-no-folders",
            false => "browser-empty",
        };
        column.text(&format!("   {}", look.label(key)), Tone::Dim);
    }
    for place in List::at(selected.unwrap_or_default()).page(count, room) {
        if let Some(entry) = browser.entry(place) {
            let is_selected = selected == Some(place) && browser.typed.is_none();
            let row = browser.actions().len() + place;
            write_entry(&mut column, row, is_selected, entry);
        }
    }
    column.draw_over(&foot, canvas, area);
}

fn write_foot(foot: &mut Column, shared: &Shared, browser: &Browser) {
    let look = foot.look;
    let has_answer = shared.messages.write(foot);
    if let Some(typed) = &browser.typed {
        foot.text(&look.label("browser-type-prompt"), Tone::Dim);
        typed.write(foot, 3);
    } else if browser.is_listing {
        foot.text(&look.label("browser-listing"), Tone::Dim);
    } else if !browser.search.is_empty() {
        let search = printable(&browser.search);
        let text = tr!(look.language, "browser-search", text = search);
        foot.text(&text, Tone::Accent);
    } else if browser.folder.as_ref().is_some_and(|it| it.is_cut) {
        let text = tr!(look.language, "browser-cut", limit = Folder::MOST_ENTRIES);
        foot.text(&text, Tone::Bad);
    } else if !has_answer {
        foot.text(&look.label("browser-hint"), Tone::Dim);
    }
}

fn write_entry(column: &mut Column, row: usize, is_selected: bool, entry: &FolderEntry) {
    let look = column.look;
    let mut name = path(entry.name.as_ref());
    let is_usual = USUAL_ENDINGS.iter().any(|it| entry.key.ends_with(it));
    let (detail, tone) = match entry.kind {
        FileKind::Folder => {
            name.push(std::path::MAIN_SEPARATOR);
            (String::new(), Tone::Strong)
        }
        FileKind::File(bytes) if is_usual => (file_size(bytes), Tone::Plain),
        FileKind::File(bytes) => (file_size(bytes), Tone::Dim),
        FileKind::Special => (look.label("browser-special"), Tone::Dim),
        FileKind::BrokenLink => (look.label("browser-broken"), Tone::Dim),
        FileKind::Unreadable => (look.label("browser-unreadable"), Tone::Dim),
    };
    let width = column.width.saturating_sub(4);
    let room = usize::from(width).saturating_sub(detail.width() + 1);
    let tone = if is_selected { Tone::Accent } else { tone };
    let name = vec![column.span(fitted(&name, room), tone)];
    let spans = Column::spread(name, vec![column.span(detail, Tone::Dim)], width);
    column.item(row, is_selected, spans);
}

fn file_size(bytes: u64) -> String {
    match bytes {
        0..1000 => format!("{bytes} B"),
        1000..999_500 => format!("{:.0} kB", bytes as f64 / 1e3),
        999_500..999_950_000 => format!("{:.1} MB", bytes as f64 / 1e6),
        _ => format!("{:.1} GB", bytes as f64 / 1e9),
    }
}

fn from_home(folder: &Path) -> String {
    let home = std::env::home_dir().filter(|home| home.parent().is_some());
    match home.and_then(|home| folder.strip_prefix(home).ok()) {
        Some(rest) => path(&Path::new("~").join(rest)),
        None => path(folder),
    }
}

/// As much of the end of `text` as fits, since that is what tells folders apart.
fn ending(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut rests = text.char_indices().map(|(start, _)| &text[start..]);
    format!("…{}", rests.find(|it| it.width() < width).unwrap_or(""))
}
