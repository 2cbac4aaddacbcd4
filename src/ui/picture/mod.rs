//! A position as a picture to keep or to post, and a game as an animation.

mod animation;
pub(super) mod plan;
mod presentation;
mod raster;
mod svg;

use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{Game, Side};

pub(crate) use self::animation::animation;
pub(super) use self::presentation::cropped;
pub(crate) use self::presentation::{LONGEST_CAPTION, Numbering, Presentation, node_after};
use self::raster::Easel;
use super::board::{Mark, Scene};
use super::look::ThemeName;
use super::pixels::{self, FigureCache};
use crate::locale::Language;

/// Pixels from one point to the next.
const PITCH: i32 = 60;
const LEAST_EDGE: i32 = 720;

pub(crate) struct Picture {
    scene: Scene,
    /// The players' names.
    title: String,
    caption: Vec<String>,
    theme: ThemeName,
}

/// `game`, the position at `node`, with its move numbers, labels and marks.
pub(crate) fn scene(record: &Record, node: NodeId, game: &Game, numbering: Numbering) -> Scene {
    let mut scene = Scene::of(game);
    let path = record.path_to(node).into_iter();
    for ((side, played), number) in path.filter_map(|it| record.played(it)).zip(1..) {
        // Set-up may have taken the stone away since.
        let point = played
            .point()
            .filter(|&at| game.board().get(at) == Some(side));
        (scene.marks).extend(point.zip(numbering.shown(number).map(Mark::Number)));
    }
    scene.annotate(record, node);
    scene
}

impl Picture {
    /// `game` is the position at `node`.
    pub fn new(
        record: &Record,
        node: NodeId,
        game: &Game,
        presentation: &Presentation,
        theme: ThemeName,
    ) -> Self {
        let mut scene = scene(record, node, game, presentation.numbering);
        scene.view = presentation.view(std::slice::from_ref(&scene));
        let names: Vec<_> = Side::ALL
            .iter()
            .filter_map(|&it| record.player(it))
            .collect();
        Self {
            scene,
            title: names.join(" – "),
            caption: presentation.caption_lines(),
            theme,
        }
    }

    /// The error is in words.
    pub fn png(&self, language: Language) -> Result<Vec<u8>, String> {
        let scenes = std::slice::from_ref(&self.scene);
        let size = [PITCH, LEAST_EDGE];
        let easel = Easel::new(scenes, &self.caption, size, self.theme, language)?;
        let stamps = easel.draw(&self.scene).stamps;
        let pixmap = FigureCache::default().compose(&stamps, easel.bounds());
        Ok(pixels::png(&pixmap, false))
    }

    pub fn svg(&self) -> String {
        svg::Svg::new(self).to_string()
    }
}
