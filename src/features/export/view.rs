//! The form for an export, beside the position.

use std::env::home_dir;
use std::path::Path;

use ratatui::layout::Rect;

use super::staging::Shot;
use super::{Export, Row};
use crate::features::{Batch, Shared};
use crate::locale::path;
use crate::tr;
use crate::ui::board::Mark;
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::picture::scene;
use crate::ui::{Canvas, Framing};

/// The most rows of a path that are shown while it is typed.
const PATH_ROWS: usize = 4;

/// With `~` for the home folder.
pub(super) fn short_path(folder: &Path) -> String {
    let rest =
        home_dir().and_then(|home| Some(Path::new("~").join(folder.strip_prefix(home).ok()?)));
    path(&rest.map_or(folder.to_owned(), |it| it.components().collect()))
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, shared: &Shared, screen: &Export) {
    let look = canvas.look;
    let (staging, record) = (&screen.staging, &screen.record);
    let (Shot { node, game }, presentation) = (staging.shot(screen.format), &staging.presentation);
    let mut scene = scene(record, *node, game, presentation.numbering);
    if !screen.format.is_picture() {
        scene
            .marks
            .retain(|_, mark| !matches!(mark, Mark::Number(_)));
    }
    if presentation.is_cropped && screen.format.is_presented() {
        let stones = game.board().stones().map(|it| it.0);
        scene = scene.framed(Framing::detail(stones).chosen());
    }
    let mut page = Page::new(look, area, scene).gathered();
    let (selected, format) = (screen.selected(), screen.format.name());
    let folder = screen.folder.as_deref().unwrap_or(Path::new(""));
    for (index, &row) in screen.rows().iter().enumerate() {
        let (key, value) = match row {
            Row::Save => ("export-save", None),
            Row::Format => (
                "export-format",
                Some(look.label(&format!("export-{format}"))),
            ),
            Row::Name => ("export-name", Some(path(&screen.name))),
            Row::Folder => (
                "export-folder",
                Some(path(folder.file_name().map_or(folder, Path::new))),
            ),
            Row::Browse => ("export-browse", None),
            Row::Charset => ("export-charset", Some(screen.charset.to_string())),
            Row::Staged(choice) => (
                choice.keys(screen.format)[0],
                Some(staging.value(choice, record, screen.format, look)),
            ),
        };
        match value {
            Some(value) => page
                .top
                .field(index, row == selected, look.label(key), &value),
            None => page.top.choice(index, row == selected, look.label(key)),
        }
    }
    if let Some(typed) = &screen.typed {
        let prompt = match selected {
            Row::Name => "export-name-prompt",
            Row::Staged(choice) => choice.keys(screen.format)[1],
            _ => "export-folder-prompt",
        };
        page.bottom.text(&look.label(prompt), Tone::Dim);
        typed.write(&mut page.bottom, PATH_ROWS);
    } else if let Some(share) = screen.solved {
        let text = format!("{} {:.0}%", look.label("sheet-solving"), share * 100.0);
        page.bottom.text(&text, Tone::Dim);
    } else if screen.is_busy {
        page.bottom.text(&look.label("export-busy"), Tone::Dim);
    } else if !shared.messages.write(&mut page.bottom) {
        let about = match selected {
            Row::Charset => look.label("export-charset-text"),
            Row::Staged(choice) => look.label(choice.keys(screen.format)[1]),
            _ => match &screen.batch {
                Some(Batch::Games(_, chosen)) => {
                    tr!(look.language, "export-games-text", count = chosen.len())
                }
                Some(Batch::Book(_)) => look.label("export-sheet-text"),
                None => look.label(&format!("export-{format}-text")),
            },
        };
        page.bottom.text(&about, Tone::Dim);
        page.bottom.gap();
        page.bottom
            .text(&short_path(&folder.join(&screen.name)), Tone::Plain);
    }
    page.form()
        .draw(canvas, [look.label("export-title"), String::new()]);
}
