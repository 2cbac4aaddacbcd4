//! The rows that only a picture, an animation or a lesson has, and what they choose.

use wuziqi_records::{NodeId, Record};
use wuziqi_rules::Game;

use crate::tr;
use crate::ui::Heading;
use crate::ui::export::ExportFormat;
use crate::ui::look::Look;
use crate::ui::picture::{Presentation, node_after};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Move,
    FirstNumber,
    Renumber,
    Crop,
    Caption,
}

impl Choice {
    pub fn of(format: ExportFormat) -> &'static [Self] {
        use Choice::{Caption, Crop, FirstNumber, Move, Renumber};
        match format {
            ExportFormat::Html => &[Crop, Caption],
            _ if format.is_picture() => &[Move, FirstNumber, Renumber, Crop, Caption],
            _ => &[],
        }
    }

    /// The keys of its label and of what explains it.
    pub fn keys(self, format: ExportFormat) -> [&'static str; 2] {
        match self {
            Self::Move => ["export-move", "export-move-text"],
            Self::FirstNumber => ["export-first-number", "export-first-number-text"],
            Self::Renumber => ["export-renumber", "export-renumber-text"],
            Self::Crop => ["export-crop", "export-crop-text"],
            Self::Caption if format == ExportFormat::Html => ["detail-title", "export-title-text"],
            Self::Caption => ["export-caption", "export-caption-text"],
        }
    }
}

/// A node and its position.
#[derive(Clone)]
pub(super) struct Shot {
    pub node: NodeId,
    pub game: Game,
}

impl Shot {
    /// At `node`, or before the move that cannot be played on the way to it.
    fn at(record: &Record, node: NodeId) -> Self {
        match record.game_at(node) {
            Ok(game) => Self { node, game },
            Err(bad) => Self::at(record, record.parent(bad.node).unwrap_or(record.root())),
        }
    }
}

pub(super) struct Staging {
    pub presentation: Presentation,
    /// Where the study stands, and where its line ends.
    on_show: Shot,
    end: Shot,
    chosen: Option<Shot>,
}

impl Staging {
    pub fn new(record: &Record, on_show: Shot) -> Self {
        Self {
            presentation: Presentation::default(),
            end: Shot::at(record, record.end_from(on_show.node)),
            on_show,
            chosen: None,
        }
    }

    /// Until a move is chosen, an animation is of the whole game.
    pub fn shot(&self, format: ExportFormat) -> &Shot {
        match (format, &self.chosen) {
            (_, Some(chosen)) if format.is_picture() => chosen,
            (ExportFormat::Gif, _) => &self.end,
            _ => &self.on_show,
        }
    }

    pub fn value(
        &self,
        choice: Choice,
        record: &Record,
        format: ExportFormat,
        look: Look,
    ) -> String {
        let switch = |is_on| look.label(if is_on { "on" } else { "off" });
        let moves = |shot: &Shot| record.move_number(shot.node);
        let presentation = &self.presentation;
        match choice {
            Choice::Move => {
                let (number, all) = (moves(self.shot(format)), moves(&self.end));
                tr!(look.language, "export-move-of", number = number, all = all)
            }
            Choice::FirstNumber => (presentation.numbering.skipped + 1).to_string(),
            Choice::Renumber => switch(presentation.numbering.restarts),
            Choice::Crop => switch(presentation.is_cropped),
            Choice::Caption if presentation.caption.is_empty() => look.label("export-no-caption"),
            Choice::Caption => presentation.caption.clone(),
        }
    }

    /// Numbers go round at their ends. The first number goes one past the move, where none shows.
    pub fn turn(&mut self, choice: Choice, way: Heading, record: &Record, format: ExportFormat) {
        let turned = |number: usize, most: usize| match way {
            Heading::Left => number.checked_sub(1).unwrap_or(most).min(most),
            _ if number >= most => 0,
            _ => number + 1,
        };
        let moves = record.move_number(self.shot(format).node);
        let numbering = &mut self.presentation.numbering;
        match choice {
            Choice::Move => {
                let moves = turned(moves, record.move_number(self.end.node));
                let node = node_after(record, self.end.node, moves);
                self.chosen = node.map(|it| Shot::at(record, it));
            }
            Choice::FirstNumber => numbering.skipped = turned(numbering.skipped, moves),
            Choice::Renumber => numbering.restarts ^= true,
            Choice::Crop => self.presentation.is_cropped ^= true,
            Choice::Caption => {}
        }
    }
}
