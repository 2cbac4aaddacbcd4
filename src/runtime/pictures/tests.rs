#[path = "../../../tests/support/glass.rs"]
mod glass;

use ratatui::layout::Size;
use ratatui::style::Style;
use tiny_skia::IntRect;
use wuziqi_rules::{Game, Point, Rule, RuleSet, Side};

use self::glass::{Glass, Pixels};
use super::sixel::Grain;
use super::*;
use crate::ui::Canvas;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::{Depth, ThemeName, Tone};
use crate::ui::pixels::{Curve, Drawing};

const CELL: (u16, u16) = (7, 15);
const BOARD: Rect = Rect::new(2, 1, 26, 12);
const PROTOCOLS: [Protocol; 4] = [
    Protocol::Kitty,
    Protocol::Sixel(Grain::Pixels),
    Protocol::Sixel(Grain::Cells),
    Protocol::Sixel(Grain::Rows),
];

fn look(theme_name: ThemeName) -> Look {
    Look {
        theme_name,
        depth: Depth::True,
        pixels: CellSize::new(CELL.0.into(), CELL.1.into()),
        ..crate::tests::PLAIN
    }
}

fn scene(moves: &str) -> Scene {
    let mut game = Game::new(RuleSet::new(Rule::Freestyle, 7).unwrap());
    for point in moves.split_whitespace() {
        game.play(point.parse::<Point>().unwrap()).unwrap();
    }
    Scene::of(&game)
}

fn frame(look: Look, draw: impl FnOnce(&mut Canvas)) -> Frame {
    let mut frame = Frame::default();
    draw(&mut Canvas::new(&mut frame, Size::new(40, 16), look));
    frame
}

fn board(look: Look, scene: Scene, menu: Rect) -> Frame {
    frame(look, |canvas| {
        canvas.picture(BOARD, Subject::Board(scene));
        canvas.clear(menu, Style::new());
    })
}

fn afresh(frame: &Frame, look: Look, protocol: Protocol) -> Pixels {
    Glass::after(&Display::default().show(frame, look, Some(protocol)), CELL).pixels()
}

/// Frames that differ in every way that one frame can from the next.
fn story(look: Look) -> Vec<Frame> {
    let played = scene("d4 c3 e4 c4 f4 a1");
    let with = |change: &dyn Fn(&mut Scene)| {
        let mut scene = played.clone();
        change(&mut scene);
        board(look, scene, Rect::ZERO)
    };
    let graph = |current| {
        frame(look, |canvas| {
            canvas.picture(BOARD, Subject::Board(played.clone()));
            let curve = Curve {
                chances: vec![Some(0.5), Some(0.9), Some(0.0), None, Some(1.0)],
                rule: Rule::Freestyle,
                columns: 10,
                plotted: 3..9,
                current,
                mistakes: vec![2],
            };
            canvas.picture(Rect::new(29, 2, 10, 4), Subject::Graph(curve));
        })
    };
    let label = Mark::Label("胜".into(), Tone::Good);
    vec![
        with(&|_| {}),
        with(&|it| it.cursor = Some((Point::new(3, 4), Side::Black))),
        with(&|it| it.cursor = Some((Point::new(3, 3), Side::White))),
        with(&|it| it.landing = Some((Point::new(0, 0), 0.2))),
        board(look, played.clone(), Rect::new(9, 4, 8, 3)),
        board(look, scene("d4"), Rect::new(12, 5, 25, 4)),
        with(&|it| drop(it.marks.insert(Point::new(5, 5), label.clone()))),
        board(look, scene("a3 a1 b3 b1 c3 c1 d3 g7 e3"), Rect::ZERO),
        // Text that changes on both sides of the picture.
        frame(look, |canvas| {
            canvas.picture(BOARD, Subject::Board(played.clone()));
            for x in [0, 30] {
                canvas.write(Position::new(x, 3), "ab", Style::new());
            }
        }),
        graph(Some(0)),
        graph(Some(1)),
        with(&|_| {}),
        frame(look, |_| {}),
        with(&|_| {}),
    ]
}

#[test]
fn what_is_sent_for_a_change_leaves_the_same_pixels_as_a_whole_new_picture() {
    let look = look(ThemeName::Wood);
    for protocol in PROTOCOLS {
        let (mut display, mut glass) = (Display::default(), Glass::after(b"", CELL));
        for (index, frame) in story(look).iter().enumerate() {
            glass.take(&display.show(frame, look, Some(protocol)));
            assert!(
                glass.pixels() == afresh(frame, look, protocol),
                "{protocol:?}, frame {index}"
            );
            assert_eq!(glass.is_empty(), frame.pictures.is_empty());
            assert_eq!(display.show(frame, look, Some(protocol)), b"");
        }
        glass.take(&display.show(&frame(look, |_| {}), look, None));
        assert!(glass.is_empty() && glass.images.is_empty());
    }
}

#[test]
fn each_protocol_shows_the_drawing_in_each_theme() {
    for look in ThemeName::ALL.map(look) {
        let mut scene = scene("a3 a1 b3 b1 c3 c1 d3 g7 e3");
        scene.cursor = Some((Point::new(4, 4), Side::White));
        let size = look.pixels.unwrap().pixels(BOARD.as_size());
        let drawing = Drawing::of(&Subject::Board(scene.clone()), size, look.theme_name);
        let whole = IntRect::from_xywh(0, 0, size.0 as u32, size.1 as u32).unwrap();
        let meant = FigureCache::default().compose(&drawing.stamps, whole);
        for (protocol, allowed) in PROTOCOLS.into_iter().zip([0.1, 3.0]) {
            let shown = afresh(&board(look, scene.clone(), Rect::ZERO), look, protocol);
            assert_eq!(glass::extent(&shown), [14, 15, 26 * 7, 12 * 15]);
            let pairs = shown.values().zip(meant.data().chunks(4));
            let gaps = pairs.flat_map(|(shown, meant)| (0..3).map(|i| shown[i].abs_diff(meant[i])));
            let mean = gaps.map(f64::from).sum::<f64>() / (3 * shown.len()) as f64;
            assert!(
                mean < allowed,
                "{protocol:?} is {mean} levels off in {look:?}"
            );
        }
    }
}

#[test]
fn no_picture_lies_on_a_menu_or_on_a_label_that_the_terminal_writes() {
    let look = look(ThemeName::Wood);
    let mut scene = scene("d4");
    let label = Mark::Label("胜\x1b".into(), Tone::Good);
    scene.marks.insert(Point::new(0, 6), label);
    let frame = board(look, scene, Rect::new(9, 6, 8, 3));
    for protocol in PROTOCOLS {
        let bytes = Display::default().show(&frame, look, Some(protocol));
        let mut terminal = vt100::Parser::new(16, 40, 0);
        terminal.process(&bytes);
        let text = terminal.screen().contents();
        assert!(text.trim().starts_with('胜'), "{text}");
        let covered = 8 * 3 + unicode_width::UnicodeWidthStr::width(text.trim());
        let pixels = Glass::after(&bytes, CELL).pixels();
        assert_eq!(pixels.len(), (26 * 12 - covered) * 7 * 15);
        assert!(!pixels.contains_key(&(6 * 15, 9 * 7)));
    }
}

#[test]
fn a_pixel_of_the_mouse_picks_the_point_that_is_drawn_there() {
    let look = look(ThemeName::Contrast);
    let (cell, scene) = (look.pixels.unwrap(), scene(""));
    let layout = Layout::new(scene.board.rules(), cell.pixels(BOARD.as_size()));
    let mut display = Display::default();
    display.show(&board(look, scene, Rect::ZERO), look, Some(Protocol::Kitty));
    let mut hits = 0;
    for (x, y) in (0..26 * 7).flat_map(|x| (0..12 * 15).map(move |y| (x, y))) {
        if let Some(point) = layout.point_at((x, y)) {
            let own = layout.cells(point, cell).offset(BOARD.as_position().into());
            assert!(own.contains(display.cell_for((14 + x, 15 + y), cell)));
            hits += 1;
        }
    }
    assert!(hits > 49 * 15 * 15);
    assert_eq!(display.cell_for((250, 31), cell), Position::new(35, 2));
}
