//! A record as the bytes of a file, for the screen and for `convert`.

use std::path::Path;

use strum::{IntoStaticStr, VariantArray};
use wuziqi_records::{
    Charset, NodeId, Omission, Record, SgfFile, WriteError, Written, limits, write_lib, write_link,
    write_moves, write_psq,
};

use crate::locale::{Language, records};
use crate::tr;
use crate::ui::handout::lesson;
use crate::ui::look::{Look, ThemeName};
use crate::ui::picture::{Picture, Presentation, animation};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ExportFormat {
    Sgf,
    Lib,
    Psq,
    Moves,
    Png,
    Svg,
    Gif,
    Html,
    Link,
}

impl ExportFormat {
    /// Completes the keys of its messages.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Moves | Self::Link => "txt",
            _ => self.name(),
        }
    }

    /// What follows a study's title in the name of its file. Two formats are plain text.
    pub fn ending(self) -> String {
        let mark = if self == Self::Link { "-link" } else { "" };
        format!("{mark}.{}", self.extension())
    }

    /// The first whose files are named like `path`.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        (Self::VARIANTS.iter().copied()).find(|it| extension.eq_ignore_ascii_case(it.extension()))
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Lib | Self::Png | Self::Gif)
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Gif)
    }

    /// Whether it is for people to look at, and cannot be read back.
    pub fn is_presented(self) -> bool {
        self.is_picture() || self == Self::Html
    }
}

/// A note of the command line, with a capital and a full stop.
pub(crate) fn sentence(language: Language, note: &str) -> String {
    let mut rest = note.chars();
    let first = rest.next().map(|it| it.to_ascii_uppercase());
    let text: String = first.into_iter().chain(rest).collect();
    tr!(language, "export-sentence", text = text)
}

pub(crate) struct Encoder {
    pub language: Language,
    /// The character set in which a library is written.
    pub charset: Charset,
    pub theme: ThemeName,
    /// Whether it speaks in sentences, and gives no advice about options.
    pub is_on_screen: bool,
}

pub(crate) struct Encoded {
    pub bytes: Vec<u8>,
    /// What the file does not hold, in words.
    pub losses: Vec<String>,
}

impl Encoder {
    pub fn on_screen(look: Look, charset: Charset) -> Self {
        Self {
            language: look.language,
            charset,
            theme: look.theme_name,
            is_on_screen: true,
        }
    }

    /// For a command that writes a tree, and so no picture.
    pub fn for_command(language: Language, charset: Charset) -> Self {
        Self {
            language,
            charset,
            theme: ThemeName::default(),
            is_on_screen: false,
        }
    }

    /// As [`Self::present`], with nothing chosen.
    pub fn encode(
        &self,
        target: ExportFormat,
        record: &Record,
        node: NodeId,
    ) -> Result<Encoded, String> {
        self.present(target, record, node, &Presentation::default())
    }

    /// A picture is of the position at `node`, and an animation or a lesson ends there. The error
    /// is in words.
    pub fn present(
        &self,
        target: ExportFormat,
        record: &Record,
        node: NodeId,
        presentation: &Presentation,
    ) -> Result<Encoded, String> {
        let text = |it: Result<Written, WriteError>| Ok(it?.map(String::into_bytes));
        let written = match target {
            ExportFormat::Sgf => text(SgfFile::of(record).map(Written::whole)),
            ExportFormat::Lib => write_lib(record, self.charset),
            ExportFormat::Psq => text(write_psq(record)),
            ExportFormat::Moves => text(write_moves(record)),
            ExportFormat::Link => text(write_link(record).map(|link| link.map(|it| it + "\n"))),
            ExportFormat::Png | ExportFormat::Svg | ExportFormat::Gif => {
                let picture = self.picture(target, record, node, presentation);
                Ok(Written::whole(picture.map_err(|why| self.worded(why))?))
            }
            ExportFormat::Html => {
                return self.said(Ok(lesson(record, node, presentation, self.language)));
            }
        };
        let written = written.and_then(|it| {
            (it.content.len() <= limits::BYTES)
                .then_some(it)
                .ok_or(WriteError::PastLimits)
        });
        let written =
            written.map_err(|error| self.worded(records::write_error(self.language, error)))?;
        let loss = |&loss: &Omission| match (target, loss) {
            (ExportFormat::Link, Omission::Rule) => tr!(self.language, "link-loses-rule"),
            _ => records::loss(self.language, loss),
        };
        Ok(Encoded {
            losses: match self.is_on_screen {
                true => self.summary(&written.omissions),
                false => written.omissions.iter().map(loss).collect(),
            },
            bytes: written.content,
        })
    }

    /// One sentence for all that is simply left out, and one for each thing that is changed.
    fn summary(&self, omissions: &[Omission]) -> Vec<String> {
        let (language, mut left_out, mut lines) = (self.language, Vec::new(), Vec::new());
        for &omission in omissions {
            match omission {
                Omission::Variations => left_out.push(tr!(language, "lost-variations")),
                Omission::Comments => left_out.push(tr!(language, "lost-comments")),
                Omission::Properties => left_out.push(tr!(language, "lost-details")),
                Omission::Size => left_out.push(tr!(language, "lost-size")),
                Omission::Rule => left_out.push(tr!(language, "lost-rule")),
                Omission::Turn => left_out.push(tr!(language, "lost-turn")),
                other => lines.push(sentence(language, &records::loss(language, other))),
            }
        }
        let join = |first, second| tr!(language, "lost-and", first = first, second = second);
        if let Some(list) = left_out.into_iter().reduce(join) {
            lines.insert(0, tr!(language, "export-left-out", list = list));
        }
        lines
    }

    /// `page`, whose error and losses are notes, in the words that suit where they are shown.
    pub fn said(&self, page: Result<Encoded, String>) -> Result<Encoded, String> {
        let Encoded { bytes, losses } = page.map_err(|why| self.worded(why))?;
        let losses = losses.into_iter().map(|it| self.worded(it)).collect();
        Ok(Encoded { bytes, losses })
    }

    fn worded(&self, note: String) -> String {
        if self.is_on_screen {
            sentence(self.language, &note)
        } else {
            note
        }
    }

    fn picture(
        &self,
        target: ExportFormat,
        record: &Record,
        node: NodeId,
        presentation: &Presentation,
    ) -> Result<Vec<u8>, String> {
        if target == ExportFormat::Gif {
            return animation(record, node, presentation, self.theme, self.language);
        }
        let game = (record.game_at(node))
            .map_err(|bad| records::illegal_move(self.language, bad.number, bad.reason))?;
        let picture = Picture::new(record, node, &game, presentation, self.theme);
        match target {
            ExportFormat::Png => picture.png(self.language),
            _ => Ok(picture.svg().into_bytes()),
        }
    }
}
