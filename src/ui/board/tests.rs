use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Size;
use ratatui::style::{Color, Modifier};
use wuziqi_rules::{Game, Point, Rule, RuleSet, Side};

use super::{Geometry, Mark, Scene};
use crate::locale::Language;
use crate::tests::PLAIN;
use crate::ui::look::{Depth, Glyphs, Look, Rgb, ThemeName, Tone};
use crate::ui::{Canvas, Frame};

/// Without grain, so that like points have like cells.
const LOOK: Look = Look {
    language: Language::English,
    theme_name: ThemeName::Wood,
    ascii: false,
    depth: Depth::Indexed,
    glyphs: Glyphs::Fine,
    ..PLAIN
};
/// Rooms in which a stone has one, two, three and four rows.
const ROOMS: [(u16, u16); 4] = [(48, 22), (89, 34), (120, 48), (160, 64)];

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn scene(moves: &str) -> Scene {
    let mut game = Game::new(RuleSet::new(Rule::Freestyle, 15).unwrap());
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    Scene::of(&game)
}

fn drawn(scene: &Scene, room: (u16, u16), look: Look) -> (Buffer, Geometry) {
    let (mut frame, room) = (Frame::default(), Size::from(room));
    let geometry = Geometry::fit(scene.board.rules(), room, scene.focus());
    super::draw(&mut Canvas::new(&mut frame, room, look), scene, &geometry);
    (frame.cells, geometry)
}

fn cells_of(scene: &Scene, room: (u16, u16), name: &str) -> Vec<Cell> {
    let (cells, geometry) = drawn(scene, room, LOOK);
    let places = geometry.cells(point(name)).positions();
    places.map(|place| cells[place].clone()).collect()
}

#[test]
fn stones_are_alike_whatever_stands_beside_them() {
    let crowd = scene("h8 h7 i8 h9 g8 g7 i7 a1");
    let alone = scene("c3 a1");
    for (room, height) in ROOMS.into_iter().zip(1..) {
        assert_eq!(drawn(&crowd, room, LOOK).1.height, height);
        for name in ["h8", "i8", "g8", "i7"] {
            assert_eq!(cells_of(&crowd, room, name), cells_of(&alone, room, "c3"));
        }
    }
}

#[test]
fn the_cursor_and_the_last_move_hide_neither_a_neighbour_nor_each_other() {
    let with = |cursor: Option<&str>, last: Option<&str>| Scene {
        cursor: cursor.map(|name| (point(name), Side::White)),
        last: last.map(point),
        ..scene("g8 i8 h8")
    };
    let scenes = [None, Some("h8")].map(|cursor| [None, Some("h8")].map(|last| with(cursor, last)));
    let scenes = scenes.as_flattened();
    for room in ROOMS {
        for (index, scene) in scenes.iter().enumerate() {
            for name in ["g8", "i8", "h9", "h7"] {
                assert_eq!(
                    cells_of(scene, room, name),
                    cells_of(&scenes[0], room, name)
                );
            }
            for other in &scenes[..index] {
                assert_ne!(cells_of(scene, room, "h8"), cells_of(other, room, "h8"));
            }
        }
    }
}

#[test]
fn the_centre_star_shows_beside_a_stone() {
    let scene = scene("i8 i5");
    for room in ROOMS {
        assert_ne!(cells_of(&scene, room, "h8"), cells_of(&scene, room, "h5"));
    }
}

fn text(scene: &Scene, look: Look) -> String {
    let (cells, _) = drawn(scene, ROOMS[0], look);
    cells.content.iter().map(Cell::symbol).collect()
}

#[test]
fn a_shape_marks_the_stones_themselves() {
    let mut scene = scene("g8 a1 h8 a2 i8 a3");
    let marks = ["g8", "h8", "i8"].map(|name| (point(name), Mark::Shape(Some(3), Tone::Bad)));
    let plain = scene.clone();
    scene.marks.extend(marks);
    for look in [
        LOOK,
        Look {
            glyphs: Glyphs::Cut,
            ..LOOK
        },
        PLAIN,
    ] {
        assert_eq!(text(&scene, look), text(&plain, look));
        for room in ROOMS {
            assert_ne!(drawn(&scene, room, look).0, drawn(&plain, room, look).0);
        }
    }
    let (cells, _) = drawn(&scene, ROOMS[0], PLAIN);
    let reversed = cells
        .content
        .iter()
        .filter(|it| it.modifier.contains(Modifier::REVERSED));
    assert_eq!(reversed.map(Cell::symbol).collect::<String>(), "● ● ●");
}

#[test]
fn a_point_has_one_ground_however_much_is_said_of_it() {
    let mut scene = scene("h8");
    scene.light_shape(&[point("h8")], Tone::Bad);
    scene.marks.insert(point("i8"), Mark::Sign('★', Tone::Good));
    for name in ["h8", "i8"] {
        let without = cells_of(&scene, ROOMS[0], name);
        scene.cursor = Some((point(name), Side::White));
        let with = cells_of(&scene, ROOMS[0], name);
        assert_eq!((with[0].bg, without[0].bg), (with[1].bg, without[1].bg));
        assert_ne!(with[0].bg, without[0].bg);
        assert_eq!(with[1].symbol(), " ");
    }
}

#[test]
fn lines_cross_in_the_middle_of_a_wide_stone_where_they_can_be_struck() {
    let scene = scene("h8");
    let is_struck = |cell: &Cell| cell.modifier.contains(Modifier::CROSSED_OUT);
    assert!(cells_of(&scene, ROOMS[0], "g8").iter().all(is_struck));
    assert!(!cells_of(&scene, ROOMS[0], "h8").iter().any(is_struck));
    assert!(text(&scene, LOOK).contains(" ▏⬤  ▏"));
    assert!(
        text(
            &scene,
            Look {
                glyphs: Glyphs::Whole,
                ..LOOK
            }
        )
        .contains("┼─⬤ ┼─")
    );
}

#[test]
fn a_dark_edge_line_closes_the_grid() {
    let scene = scene("h8");
    let lightest = |room, name| {
        let cells = cells_of(&scene, room, name).into_iter();
        let lines = cells.filter(|it| it.symbol() != " ").map(|it| match it.fg {
            Color::Rgb(red, green, blue) => Rgb([red, green, blue]).lightness(),
            other => panic!("{other:?}"),
        });
        lines.min().unwrap()
    };
    for room in ROOMS {
        for name in ["a5", "o5", "e1", "e15"] {
            assert!(lightest(room, name) + 400 < lightest(room, "e5"), "{name}");
        }
    }
}

#[test]
fn a_letter_stands_across_its_line_where_a_font_is_sure_to_have_it() {
    let (glyphs, language) = (Glyphs::FullWidth, Language::SimplifiedChinese);
    for look in [Look { glyphs, ..LOOK }, Look { language, ..LOOK }] {
        for (room, letter) in ROOMS.into_iter().zip(["ｈ", "ｈ", "h", "ｈ"]) {
            let (cells, geometry) = drawn(&scene(""), room, look);
            let place = (
                geometry.centre(point("h1")).x,
                geometry.area.bottom() - 1 - geometry.rim,
            );
            assert_eq!(cells[place].symbol(), letter);
        }
    }
    assert!(!text(&scene(""), LOOK).contains('ｈ'));
}

#[test]
fn the_cursor_on_a_free_point_has_nothing_of_a_stone() {
    let mut scene = scene("h8");
    scene.cursor = Some((point("c3"), Side::White));
    let is_pale =
        |colour| matches!(colour, Color::Rgb(red, green, blue) if red.min(green).min(blue) > 150);
    for room in ROOMS {
        for cell in cells_of(&scene, room, "c3") {
            assert!(!is_pale(cell.bg) && (cell.symbol().is_ascii() || !is_pale(cell.fg)));
        }
    }
}

#[test]
fn numbered_stones_do_not_merge() {
    let mut scene = scene("g8 a1 h8 a2");
    scene
        .marks
        .extend([("g8", 1), ("h8", 10)].map(|(name, n)| (point(name), Mark::Number(n))));
    assert!(text(&scene, LOOK).contains("➊ ➓ "));
    scene.marks.insert(point("h8"), Mark::Number(11));
    assert!(text(&scene, LOOK).contains(" 111"));
    let ground = |name| cells_of(&scene, ROOMS[0], name)[0].bg;
    assert_ne!(ground("g8"), ground("h8"));
}

#[test]
fn the_cursor_shows_among_numbered_stones_in_ascii() {
    let mut scene = scene("g8 h8 i8");
    let numbers = [("g8", 1), ("h8", 2), ("i8", 3)];
    (scene.marks).extend(numbers.map(|(name, n)| (point(name), Mark::Number(n))));
    scene.cursor = Some((point("h8"), Side::White));
    assert!(text(&scene, PLAIN).contains("1[2]3 "));
}

#[test]
fn a_long_label_keeps_to_its_point() {
    let plain = scene("g8 i8");
    let mut labelled = plain.clone();
    let label = Mark::Label("妙手 wins at once".into(), Tone::Accent);
    labelled.marks.insert(point("h8"), label);
    for room in ROOMS {
        assert!(
            cells_of(&labelled, room, "h8")
                .iter()
                .any(|cell| cell.symbol() == "妙")
        );
        for name in ["g8", "i8"] {
            assert_eq!(
                cells_of(&labelled, room, name),
                cells_of(&plain, room, name)
            );
        }
    }
}
