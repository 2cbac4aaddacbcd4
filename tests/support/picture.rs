//! `cargo picture`: plays the real program on a pseudo-terminal that says it is kitty, and
//! draws its screen as the README's picture.
#![cfg(unix)]

mod glass;
mod pty;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use glass::{Glass, KITTY_ANSWERS, Pixels};

const SIZE: (u16, u16) = (112, 33);
/// A character cell, in pixels.
const CELL: (u16, u16) = (14, 28);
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
    let mut pty = pty::Pty::with_cell(
        pty::command(env!("CARGO_BIN_EXE_wuziqi"), home.path(), ""),
        SIZE,
        CELL,
    );
    pty.expect("Continue")
        .send(KITTY_ANSWERS)
        .send(" ")
        .expect("Computer played")
        .send("jjjjj");
    while pty.read(Duration::from_secs(2)) {}
    fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/assets/picture.svg"),
        svg(
            pty.parser.screen(),
            &Glass::after(&pty.output, CELL).pixels(),
        ),
    )
    .unwrap();
}

fn hex(colour: vt100::Color) -> String {
    let vt100::Color::Rgb(red, green, blue) = colour else {
        panic!("{colour:?} is not a true colour")
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The board, as the PNG in a `data:` address.
fn board(pixels: &Pixels) -> String {
    let [x, y, width, height] = glass::extent(pixels);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let bytes: Vec<_> = pixels.values().flatten().copied().collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&bytes)
        .unwrap();
    let data = BASE64_STANDARD.encode(file);
    format!(
        r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#
    )
}

fn svg(screen: &vt100::Screen, pixels: &Pixels) -> String {
    let (cell_width, cell_height) = CELL;
    let (width, height) = (SIZE.0 * cell_width, SIZE.1 * cell_height);
    let mut grounds = BTreeMap::<String, String>::new();
    let mut text = String::new();
    for (row, y) in (0..SIZE.1).map(|row| (row, row * cell_height)) {
        let cells =
            (0..SIZE.0).filter_map(|column| Some((column * cell_width, screen.cell(row, column)?)));
        let cells: Vec<_> = cells.collect();
        for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            let (x, length) = (run[0].0, run.len() as u16 * cell_width);
            let path = grounds.entry(hex(run[0].1.bgcolor())).or_default();
            write!(path, "M{x} {y}h{length}v{cell_height}h-{length}z").unwrap();
        }
        for (x, cell) in cells {
            if let Some(glyph) = cell.contents().trim().chars().next() {
                let weight = if cell.bold() {
                    r#" font-weight="bold""#
                } else {
                    ""
                };
                let (x, y) = (x + cell_width / 2, y + cell_height * 3 / 4);
                let (colour, code) = (hex(cell.fgcolor()), u32::from(glyph));
                writeln!(
                    text,
                    r#"<text x="{x}" y="{y}" fill="{colour}"{weight}>&#{code};</text>"#
                )
                .unwrap();
            }
        }
    }
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" "#
    );
    svg.push_str(r#"shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="23" text-anchor="middle">"#);
    for (colour, path) in grounds {
        write!(svg, "\n<path fill=\"{colour}\" d=\"{path}\"/>").unwrap();
    }
    format!("{svg}\n{}\n{text}</svg>\n", board(pixels))
}
