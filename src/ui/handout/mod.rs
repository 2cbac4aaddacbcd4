//! Pages to hand out: one HTML file each, with no script and nothing to fetch.

mod chapters;
mod diagram;
mod lesson;
mod review;
mod sheet;

pub(crate) use self::lesson::lesson;
pub(crate) use self::sheet::sheet;
use super::export::{Encoded, sentence};
use super::picture::plan::escaped;
use crate::locale::Language;

/// About eighty pages of A4.
const MOST_DIAGRAMS: usize = 500;
const STYLE: &str = include_str!("../../../assets/handout.css");

/// HTML as it is being written. Text gets into it only through [`escaped`], and never into an
/// attribute.
struct Html {
    source: String,
    language: Language,
}

impl Html {
    /// The start of a page, up to its title.
    fn page(language: Language, title: &str) -> Self {
        let source = format!(
            r#"<!DOCTYPE html>
<html lang="{}">
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
{STYLE}</style>
"#,
            language.tag()
        );
        let mut html = Self { source, language };
        html.text("title", title);
        html.markup("<body>\n<header>");
        html.text("h1", title);
        html
    }

    fn markup(&mut self, markup: &str) {
        self.source += markup;
    }

    /// An element that holds `text`. `tag` may have attributes after the name.
    fn text(&mut self, tag: &str, text: &str) {
        let name = tag.split(' ').next().unwrap_or(tag);
        self.markup(&format!("<{tag}>{}</{name}>\n", escaped(text)));
    }

    /// A paragraph for each line.
    fn paragraphs(&mut self, tag: &str, text: &str) {
        for line in text.lines().filter(|it| !it.trim().is_empty()) {
            self.text(tag, line);
        }
    }

    /// A heading of a diagram's `name`, and what it shows.
    fn caption(&mut self, tag: &str, name: &str, about: &str) {
        self.markup(&format!("<{tag}>"));
        self.text("b", name);
        self.text("span", about);
        self.markup(&format!("</{tag}>"));
    }

    /// The file, which ends by saying what it leaves out. `losses` are notes, as on the command
    /// line.
    fn finish(mut self, losses: Vec<String>) -> Encoded {
        for note in &losses {
            self.text("footer", &sentence(self.language, note));
        }
        let bytes = (self.source + "</body>\n</html>\n").into_bytes();
        Encoded { bytes, losses }
    }
}
