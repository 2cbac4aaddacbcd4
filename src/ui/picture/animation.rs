//! A game as a GIF. Each frame after the first holds only the pixels that a move changed.

use gif::{Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashSet;
use tiny_skia::IntRect;
use wuziqi_records::{NodeId, Record};

use super::raster::Easel;
use super::{Presentation, node_after, scene};
use crate::locale::{Language, records};
use crate::tr;
use crate::ui::board::Scene;
use crate::ui::look::ThemeName;
use crate::ui::pixels::{CLEAR, FigureCache, Palette, Stamp};

/// Twice what the largest board holds.
const MOST_FRAMES: usize = 1000;
/// A chat shows no more pixels than this.
const PITCH: i32 = 34;
const LEAST_EDGE: i32 = 452;
/// How long a move and the last position stay, in hundredths of a second.
const DELAY: u16 = 80;
const LAST_DELAY: u16 = 400;

/// The line to `end`, from the position before the first move that shows a number. The error is in
/// words.
pub(crate) fn animation(
    record: &Record,
    end: NodeId,
    presentation: &Presentation,
    theme: ThemeName,
    language: Language,
) -> Result<Vec<u8>, String> {
    let mut nodes = record.path_to(end);
    if nodes.len() > MOST_FRAMES {
        return Err(tr!(language, "animation-too-long", most = MOST_FRAMES));
    }
    let start = node_after(record, end, presentation.numbering.skipped).unwrap_or(end);
    nodes.drain(..nodes.iter().take_while(|&&it| it != start).count());
    let mut scenes = Vec::new();
    for node in nodes {
        let game = (record.game_at(node))
            .map_err(|bad| records::illegal_move(language, bad.number, bad.reason))?;
        scenes.push(scene(record, node, &game, presentation.numbering));
    }
    let view = presentation.view(&scenes);
    scenes.iter_mut().for_each(|it| it.view = view);
    let caption = presentation.caption_lines();
    let easel = Easel::new(&scenes, &caption, [PITCH, LEAST_EDGE], theme, language)?;
    Ok(encode(&easel, &scenes).expect("each frame fits the picture, and memory takes any write"))
}

fn encode(easel: &Easel, scenes: &[Scene]) -> Result<Vec<u8>, EncodingError> {
    let whole = easel.bounds();
    let mut palette = Palette::of(&easel.draw(&scenes[0]).ramps);
    let percents = palette.colours.as_flattened().iter();
    let mut colours = Vec::from_iter(percents.map(|&it| ((u16::from(it) * 255 + 50) / 100) as u8));
    colours.resize(3 * (usize::from(CLEAR) + 1), 0);
    let (width, height) = (whole.width() as u16, whole.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let (mut figures, mut before) = (FigureCache::default(), FxHashSet::default());
    let mut shown = vec![CLEAR; usize::from(width) * usize::from(height)];
    for (scene, number) in scenes.iter().zip(1..) {
        let stamps = easel.draw(scene).stamps;
        let now: FxHashSet<Stamp> = stamps.iter().cloned().collect();
        let changed = now.symmetric_difference(&before);
        let part = around(changed.map(|it| figures.bounds(it)), whole);
        let (left, top) = (part.x() - whole.x(), part.y() - whole.y());
        let mut pixels = Vec::from_iter(palette.numbers(figures.compose(&stamps, part).data()));
        let rows = shown.chunks_mut(width.into()).skip(top as usize);
        for (new, old) in pixels.chunks_mut(part.width() as usize).zip(rows) {
            for (new, old) in new.iter_mut().zip(&mut old[left as usize..]) {
                if std::mem::replace(old, *new) == *new {
                    *new = CLEAR;
                }
            }
        }
        let is_last = number == scenes.len();
        encoder.write_frame(&Frame {
            delay: if is_last { LAST_DELAY } else { DELAY },
            transparent: Some(CLEAR).filter(|_| number > 1),
            left: left as u16,
            top: top as u16,
            width: part.width() as u16,
            height: part.height() as u16,
            buffer: pixels.into(),
            ..Frame::default()
        })?;
        before = now;
    }
    encoder.into_inner()
}

/// The part of `whole` that holds all of `parts`. It is a pixel if there are none, as after a
/// second pass.
fn around(parts: impl Iterator<Item = IntRect>, whole: IntRect) -> IntRect {
    let edges = (parts.filter_map(|it| it.intersect(&whole)))
        .map(|it| [it.left(), it.top(), it.right(), it.bottom()])
        .reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        });
    let (x, y) = (whole.x(), whole.y());
    let [left, top, right, bottom] = edges.unwrap_or([x, y, x + 1, y + 1]);
    IntRect::from_ltrb(left, top, right, bottom).expect("it has an area")
}
