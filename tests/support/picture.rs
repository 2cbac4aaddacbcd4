//! `cargo picture`: plays the real program on a pseudo-terminal that says it is kitty, and
//! draws its screens as the pictures of the README and the guide.
#![cfg(unix)]

mod glass;
mod pty;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use glass::{Glass, KITTY_ANSWERS, Pixels};
use pty::Pty;
use tempfile::TempDir;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/guide/pictures");
/// Columns and rows, and then a character cell in pixels.
type Window = [(u16, u16); 2];
const README: Window = [(112, 33), (14, 28)];
const GUIDE: Window = [(90, 26), (10, 20)];

/// The computer is to move.
const GAME: &str = "(;FF[4]GM[4]SZ[15]RU[Freestyle]WZV[1]WZFIRST[human]WZSECOND[level 6]WZSEED[1]\
    ;B[hh];W[ig];B[jg];W[hf];B[jh];W[ih];B[ii];W[gg];B[fh];W[jj];B[hj];W[kg];B[je];W[ge];B[fd])";
/// Black has left an open three open.
const LOST_GAME: &str = "(;FF[4]GM[4]SZ[15]RU[Freestyle]\
    ;B[hh];W[ig];B[ii];W[gg];B[gi];W[hg];B[hj];W[jg];B[fg];W[kg])";
const TREE: &str = "(;FF[4]GM[4]SZ[15]RU[Renju];B[hh];W[hg];B[jf]\
    (;W[ig];B[gg](;W[ii];B[ih];W[jh]C[White blocks, and makes a two.])(;W[gi];B[ff]))(;W[ih];B[gf]))";
const GAMES: &str = "h8 h9 j10 i9 g9 i7 1-0\nh8 h9 j10 i9 g9 g7 0-1\nh8 h9 j10 i9 g9 i7 1-0\n\
    h8 h9 j10 i9 j9 j8 1-0\nh8 h9 j10 i8 g10 j7 0-1\nh8 h9 j10 g9 i9 k11 1-0\nh8 i9 j10 i7 0-1";

/// The program in a window, with a player's folder of its own.
struct Scene {
    pty: Pty,
    _home: TempDir,
}

impl Scene {
    fn open([size, cell]: Window, arguments: &str, files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = home.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let command = pty::command(env!("CARGO_BIN_EXE_wuziqi"), home.path(), arguments);
        let mut pty = Pty::with_cell(command, size, cell);
        pty.expect("Esc");
        Self { pty, _home: home }
    }

    fn with_pixels(self) -> Self {
        self.press(KITTY_ANSWERS, "Esc")
    }

    fn press(mut self, keys: &str, then: &str) -> Self {
        self.pty.send(keys).expect(then);
        self
    }

    fn draw(mut self, name: &str) {
        // An analysis never falls silent, so this waits for a time instead.
        self.pty.pause(Duration::from_secs(3));
        while self.pty.read(Duration::from_millis(100)) {}
        let pixels = Glass::after(&self.pty.output, self.pty.cell).pixels();
        let picture = svg(self.pty.parser.screen(), self.pty.cell, &pixels);
        fs::write(format!("{FOLDER}/{name}.svg"), picture).unwrap();
    }
}

#[test]
#[ignore = "writes docs/guide/pictures"]
fn draw_the_pictures() {
    let saved = [("games/game.sgf", GAME), ("latest", "game.sgf")];
    Scene::open(README, "", &saved)
        .with_pixels()
        .press(" ", "Computer played")
        .press("jjjjj", "Esc")
        .draw("game");
    Scene::open([README[0], GUIDE[1]], "", &saved)
        .press(" ", "Computer played")
        .press("jjjjj", "Esc")
        .draw("characters");
    Scene::open(GUIDE, "", &[]).with_pixels().draw("start");
    Scene::open(GUIDE, "play gomoku --vs human --opening taraguchi-10", &[])
        .with_pixels()
        .press("h8\r h9\r ", "5×5")
        .draw("opening");
    Scene::open(GUIDE, "open game.sgf", &[("game.sgf", LOST_GAME)])
        .press(KITTY_ANSWERS, "analyse")
        .press("R", "Show me")
        .press("\x1b[B ", "Try again")
        .draw("lesson");
    Scene::open(GUIDE, "open game.sgf", &[("game.sgf", TREE)])
        .press(KITTY_ANSWERS, "analyse")
        .press("\x1b[FA", "%")
        .draw("study");
    Scene::open(GUIDE, "open games.txt", &[("games.txt", GAMES)])
        .press(KITTY_ANSWERS, "7 games")
        .press(" ", "Esc")
        .press("\x1b[H\x1b[C\x1b[C\x1b[C", "White's score")
        .draw("collection");
    if cfg!(feature = "online") {
        let hosting = format!("host gomoku --size 15 --name Ann {}", pty::LOOPBACK);
        Scene::open(GUIDE, &hosting, &[])
            .press(KITTY_ANSWERS, "Waiting for your friend")
            .draw("invitation");
    }
}

fn hex(colour: vt100::Color) -> String {
    let vt100::Color::Rgb(red, green, blue) = colour else {
        panic!("{colour:?} is not a true colour")
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Those of the text and of the ground.
fn colours(cell: &vt100::Cell) -> [vt100::Color; 2] {
    match cell.inverse() {
        false => [cell.fgcolor(), cell.bgcolor()],
        true => [cell.bgcolor(), cell.fgcolor()],
    }
}

/// The rectangles of a block character, as left, top, right and bottom in eighths of its cell.
/// A font would leave seams between such cells, where a terminal leaves none.
fn block(glyph: char) -> Option<Vec<[u8; 4]>> {
    const QUARTERS: [[u8; 4]; 4] = [[0, 0, 4, 4], [4, 0, 8, 4], [0, 4, 4, 8], [4, 4, 8, 8]];
    let place = |among: &str| among.chars().position(|it| it == glyph).map(|it| it as u8);
    if let Some(top) = place("█▇▆▅▄▃▂▁") {
        return Some(vec![[0, top, 8, 8]]);
    }
    if let Some(gap) = place("█▉▊▋▌▍▎▏") {
        return Some(vec![[0, 0, 8 - gap, 8]]);
    }
    if let Some(edge) = place("▔▕") {
        return Some(vec![[[0, 0, 8, 1], [7, 0, 8, 8]][usize::from(edge)]]);
    }
    let bits = place(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")?;
    let filled = (0..4).filter(|bit| bits >> bit & 1 == 1);
    Some(filled.map(|bit| QUARTERS[bit]).collect())
}

/// The board, as the PNG in a `data:` address.
fn board(pixels: &Pixels) -> String {
    if pixels.is_empty() {
        return String::new();
    }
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

fn svg(screen: &vt100::Screen, (cell_width, cell_height): (u16, u16), pixels: &Pixels) -> String {
    let (rows, columns) = screen.size();
    let (width, height) = (columns * cell_width, rows * cell_height);
    let mut grounds = BTreeMap::<String, String>::new();
    let mut blocks = grounds.clone();
    let mut text = String::new();
    for (row, y) in (0..rows).map(|row| (row, row * cell_height)) {
        let cells = (0..columns)
            .filter_map(|column| Some((column * cell_width, screen.cell(row, column)?)));
        // The second half of a wide character has no colours of its own.
        let cells: Vec<_> = cells.filter(|it| !it.1.is_wide_continuation()).collect();
        let width_of = |cell: &vt100::Cell| cell_width * (1 + u16::from(cell.is_wide()));
        for run in cells.chunk_by(|a, b| colours(a.1)[1] == colours(b.1)[1]) {
            let (x, length) = (run[0].0, run.iter().map(|it| width_of(it.1)).sum::<u16>());
            let path = grounds.entry(hex(colours(run[0].1)[1])).or_default();
            write!(path, "M{x} {y}h{length}v{cell_height}h-{length}z").unwrap();
        }
        for (x, cell) in cells {
            if cell.underline() {
                let path = blocks.entry(hex(colours(cell)[0])).or_default();
                write!(
                    path,
                    "M{x} {}h{cell_width}v1h-{cell_width}z",
                    y + cell_height - 2
                )
                .unwrap();
            }
            let Some(glyph) = cell.contents().trim().chars().next() else {
                continue;
            };
            if let Some(parts) = block(glyph) {
                let path = blocks.entry(hex(colours(cell)[0])).or_default();
                for part in parts {
                    let [left, top, right, bottom] = part.map(|it| f32::from(it) / 8.0);
                    let [x, y, across, down] = [x, y, cell_width, cell_height].map(f32::from);
                    let (x, y) = (x + left * across, y + top * down);
                    let (across, down) = ((right - left) * across, (bottom - top) * down);
                    write!(path, "M{x} {y}h{across}v{down}h-{across}z").unwrap();
                }
            } else {
                let weight = if cell.bold() {
                    r#" font-weight="bold""#
                } else {
                    ""
                };
                let (x, y) = (x + width_of(cell) / 2, y + cell_height * 3 / 4);
                let (colour, code) = (hex(colours(cell)[0]), u32::from(glyph));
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
    let font_size = cell_width * 5 / 3;
    write!(svg, r#"shape-rendering="crispEdges" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="{font_size}" text-anchor="middle">"#).unwrap();
    for (colour, path) in grounds.into_iter().chain(blocks) {
        write!(svg, "\n<path fill=\"{colour}\" d=\"{path}\"/>").unwrap();
    }
    format!("{svg}\n{}\n{text}</svg>\n", board(pixels))
}
