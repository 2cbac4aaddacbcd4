//! A position as a picture to keep or to post.

mod svg;

use tiny_skia::IntRect;
use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{Game, Side};

use super::board::{Mark, Scene};
use super::look::ThemeName;
use super::pixels::{self, Drawing, FigureCache, Layout};

/// Pixels from one point to the next.
const PITCH: i32 = 60;
/// The coordinates' margins together, and the bare wood outside each.
const MARGINS: i32 = 62;
const FRAME: i32 = 14;
const LEAST_EDGE: i32 = 720;
/// The screen's board has its corners rounded against a dark page, which a file does not have.
const TRIM: i32 = 6;

pub(crate) struct Picture {
    scene: Scene,
    /// The players' names.
    title: String,
    theme: ThemeName,
}

/// `game`, the position at `node`, with its move numbers, labels and marks.
pub(crate) fn scene(record: &Record, node: NodeId, game: &Game) -> Scene {
    let mut scene = Scene::of(game);
    let path = record.path_to(node).into_iter();
    for ((side, played), number) in path.filter_map(|it| record.played(it)).zip(1..) {
        // Set-up may have taken the stone away since.
        let point = played
            .point()
            .filter(|&at| game.board().get(at) == Some(side));
        (scene.marks).extend(point.map(|point| (point, Mark::Number(number))));
    }
    scene.annotate(record, node);
    scene
}

impl Picture {
    /// `game` is the position at `node`.
    pub fn new(record: &Record, node: NodeId, game: &Game, theme: ThemeName) -> Self {
        let scene = scene(record, node, game);
        let names: Vec<_> = Side::ALL
            .iter()
            .filter_map(|&it| record.player(it))
            .collect();
        Self {
            scene,
            title: names.join(" – "),
            theme,
        }
    }

    /// The file, and the labels that its font cannot draw, for which `?` stands.
    pub fn png(mut self) -> (Vec<u8>, Vec<String>) {
        let mut lacking = Vec::new();
        for mark in self.scene.marks.values_mut() {
            if let Mark::Label(text, _) = mark
                && !pixels::can_draw(text)
            {
                lacking.push(std::mem::replace(text, "?".to_owned()));
            }
        }
        let points = i32::from(self.scene.board.rules().size());
        let edge = (points * PITCH + MARGINS).max(LEAST_EDGE);
        let layout = Layout::new(self.scene.board.rules(), (edge, edge)).framed(FRAME + TRIM);
        let drawing = Drawing::of_board(&self.scene, layout, self.theme);
        let length = (edge + 2 * FRAME) as u32;
        let part = IntRect::from_xywh(TRIM, TRIM, length, length);
        let pixmap = FigureCache::default().compose(&drawing.stamps, part.expect("it has an area"));
        (pixels::png(&pixmap, false), lacking)
    }

    pub fn svg(&self) -> String {
        svg::Svg(self).to_string()
    }
}
