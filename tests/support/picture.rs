//! `cargo picture`: plays the real program on a pseudo-terminal, and draws its screen as the
//! README's picture.
#![cfg(unix)]

mod pty;

use std::fmt::Write;
use std::fs;
use std::time::Duration;

const SIZE: (u16, u16) = (132, 51);
/// A character cell, in pixels.
const CELL: (f32, f32) = (8.0, 16.0);
/// The computer is to move.
const GAME: &str = "(;FF[4]GM[4]SZ[15]RU[Freestyle]WZV[1]WZFIRST[human]WZSECOND[level 6]WZSEED[1]\
    ;B[hh];W[ig];B[jg];W[hf];B[jh];W[ih];B[ii];W[gg];B[fh];W[jj];B[hj];W[kg];B[je];W[ge];B[fd])";

#[test]
#[ignore = "writes assets/picture.svg"]
fn draw_the_readme_picture() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    fs::write(home.path().join("games/game.sgf"), GAME).unwrap();
    fs::write(home.path().join("latest"), "game.sgf").unwrap();
    let mut pty = pty::Pty::spawn(
        pty::command(env!("CARGO_BIN_EXE_wuziqi"), home.path(), ""),
        SIZE,
    );
    pty.expect("Continue")
        .send(" ")
        .expect("Computer played")
        .send("jjjjj");
    while pty.read(Duration::from_millis(500)) {}
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/picture.svg"),
        svg(pty.parser.screen()),
    )
    .unwrap();
}

fn hex(colour: vt100::Color) -> String {
    let vt100::Color::Rgb(red, green, blue) = colour else {
        panic!("{colour:?} is not a true colour")
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Left, top, right and bottom of the parts of a cell that a block or a line fills. Terminals
/// draw these themselves too, since a font would leave seams.
fn shapes(glyph: char) -> Vec<[f32; 4]> {
    let [left, right, up, down] = [
        [0.0, 0.5, 0.625, 0.5625],
        [0.5, 0.5, 1.0, 0.5625],
        [0.5, 0.0, 0.625, 0.5625],
        [0.5, 0.5, 0.625, 1.0],
    ];
    let eighths = |from: char| (u32::from(glyph) - u32::from(from)) as f32 / 8.0;
    match glyph {
        '▁'..='█' => vec![[0.0, 1.0 - eighths('▀'), 1.0, 1.0]],
        '▉'..='▏' => vec![[0.0, 0.0, 1.0 - eighths('█'), 1.0]],
        '■' => vec![[0.0, 0.25, 1.0, 0.75]],
        '━' => vec![[0.0, 0.4375, 1.0, 0.5625]],
        '▖' => vec![[0.0, 0.5, 0.5, 1.0]],
        '▗' => vec![[0.5, 0.5, 1.0, 1.0]],
        '▘' => vec![[0.0, 0.0, 0.5, 0.5]],
        '▝' => vec![[0.5, 0.0, 1.0, 0.5]],
        '╋' => vec![
            [0.0, 0.4375, 1.0, 0.625],
            [0.375, 0.25, 0.75, 0.8125],
            up,
            down,
        ],
        _ => {
            let arms = [
                ("─┼┤┬┴┐┘", left),
                ("─┼├┬┴┌└", right),
                ("│┼├┤┴└┘", up),
                ("│┼├┤┬┌┐", down),
            ];
            arms.into_iter()
                .filter(|(glyphs, _)| glyphs.contains(glyph))
                .map(|(_, arm)| arm)
                .collect()
        }
    }
}

fn svg(screen: &vt100::Screen) -> String {
    // Backgrounds and then shapes, each as one path per colour.
    let mut layers: [std::collections::BTreeMap<String, String>; 2] = Default::default();
    let mut fill =
        |layer: usize, colour, (x, y): (f32, f32), [left, top, right, bottom]: [f32; 4]| {
            let (width, height) = ((right - left) * CELL.0, (bottom - top) * CELL.1);
            let path = layers[layer].entry(hex(colour)).or_default();
            write!(
                path,
                "M{} {}h{width}v{height}h-{width}z",
                (x + left) * CELL.0,
                (y + top) * CELL.1
            )
            .unwrap();
        };
    let mut text = String::new();
    for row in 0..SIZE.1 {
        let cells: Vec<_> = (0..SIZE.0)
            .filter_map(|column| Some((f32::from(column), screen.cell(row, column)?)))
            .collect();
        let y = f32::from(row);
        for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            fill(
                0,
                run[0].1.bgcolor(),
                (run[0].0, y),
                [0.0, 0.0, run.len() as f32, 1.0],
            );
        }
        for (x, cell) in cells {
            let glyph = cell.contents().chars().next().unwrap_or(' ');
            let shapes = shapes(glyph);
            if shapes.is_empty() && glyph != ' ' {
                let weight = if cell.bold() {
                    r#" font-weight="bold""#
                } else {
                    ""
                };
                let (x, y, colour) = ((x + 0.5) * CELL.0, (y + 0.75) * CELL.1, hex(cell.fgcolor()));
                writeln!(
                    text,
                    r#"<text x="{x}" y="{y}" fill="{colour}"{weight}>&#{};</text>"#,
                    u32::from(glyph)
                )
                .unwrap();
            }
            shapes
                .into_iter()
                .for_each(|shape| fill(1, cell.fgcolor(), (x, y), shape));
        }
    }
    let (width, height) = (f32::from(SIZE.0) * CELL.0, f32::from(SIZE.1) * CELL.1);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" "#
    );
    svg.push_str(r#"shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3" text-anchor="middle">"#);
    for (colour, path) in layers.iter().flatten() {
        write!(svg, "\n<path fill=\"{colour}\" d=\"{path}\"/>").unwrap();
    }
    format!("{svg}\n{text}</svg>\n")
}
