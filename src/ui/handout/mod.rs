//! Pages to hand out: one HTML file each, with no script and nothing to fetch.

mod chapters;
mod diagram;
mod lesson;
mod review;

pub(crate) use self::lesson::lesson;
use super::picture::plan::escaped;
use crate::locale::Language;

const STYLE: &str = include_str!("../../../assets/handout.css");

/// HTML as it is being written. Text gets into it only through [`escaped`], and never into an
/// attribute.
struct Html(String);

impl Html {
    /// The start of a page, up to its title.
    fn page(language: Language, title: &str) -> Self {
        let mut html = Self(format!(
            r#"<!DOCTYPE html>
<html lang="{}">
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
{STYLE}</style>
"#,
            language.tag()
        ));
        html.text("title", title);
        html.markup("<body>\n<header>");
        html.text("h1", title);
        html
    }

    fn markup(&mut self, markup: &str) {
        self.0 += markup;
    }

    /// An element that holds `text`. `tag` may have attributes after the name.
    fn text(&mut self, tag: &str, text: &str) {
        let name = tag.split(' ').next().unwrap_or(tag);
        self.0 += &format!("<{tag}>{}</{name}>\n", escaped(text));
    }

    /// A paragraph for each line.
    fn paragraphs(&mut self, tag: &str, text: &str) {
        for line in text.lines().filter(|it| !it.trim().is_empty()) {
            self.text(tag, line);
        }
    }

    /// The file, which ends by saying what it leaves out.
    fn finish(mut self, left_out: &[String]) -> Vec<u8> {
        for sentence in left_out {
            self.text("footer", sentence);
        }
        (self.0 + "</body>\n</html>\n").into_bytes()
    }
}
