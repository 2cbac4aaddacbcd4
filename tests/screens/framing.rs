//! A closer look at the board: in exercises and lessons by itself, and in a game on request.

use std::rc::Rc;

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;
use wuziqi_rules::Point;

use super::puzzles::at_puzzles;
use super::rig::Rig;
use crate::features::Lane;
use crate::model::GameKind::{Gomoku, TicTacToe};
use crate::ui::look::{Depth, Glyphs, Look};
use crate::ui::{CellSize, Spot};

fn in_colour(rig: &mut Rig) -> &mut Rig {
    let look = &mut rig.app.shared.look;
    (look.depth, look.glyphs) = (Depth::True, Glyphs::Fine);
    rig.wait(1.0)
}

/// The bottom left and the top right point in view.
fn view(rig: &mut Rig) -> String {
    let view = rig.scene().view;
    let (columns, rows) = (view.columns(), view.rows());
    let last = Point::new(columns.end - 1, rows.end - 1);
    format!("{}-{last}", Point::new(columns.start, rows.start))
}

#[test]
fn a_puzzle_is_framed_where_that_makes_its_stones_larger() {
    let mut rig = at_puzzles();
    assert_eq!(view(&mut rig), "a1-o15");
    assert_eq!(view(in_colour(&mut rig)), "c3-l12");
    rig.shows("◂")
        .shows("▸")
        .shows("▴")
        .shows("▾")
        .shows("🭄██🭏");
    rig.app.shared.look.pixels = CellSize::new(10, 20);
    assert_eq!(view(rig.wait(1.0)), "d4-l12");
}

#[test]
fn the_cursor_scrolls_a_frame_as_far_as_the_edge() {
    let mut rig = at_puzzles();
    in_colour(&mut rig).keys(&"Left ".repeat(5));
    assert_eq!(
        (rig.cursor(), view(&mut rig)),
        ("c8".into(), "c3-l12".into())
    );
    rig.lacks("▕").keys(&"Left ".repeat(5));
    assert_eq!(
        (rig.cursor(), view(&mut rig)),
        ("a8".into(), "a3-j12".into())
    );
    rig.shows("▕").lacks("◂");
}

#[test]
fn zoom_follows_the_fight_and_is_remembered() {
    let mut rig = Rig::two_players(Gomoku);
    rig.host.size = (120, 36);
    rig.moves("j10 k11").mentions("z zooms in");
    assert_eq!(view(&mut rig), "a1-s19");
    assert_eq!(view(rig.keys("z")), "e5-n14");
    assert_eq!(view(rig.moves("l12 m13 n14")), "g7-p16");
    assert_eq!(view(rig.moves("p15 r17 r18")), "e5-s19");
    assert_eq!(view(rig.moves("a1")), "a1-s19");
    // The cursor is still on a1.
    assert_eq!(view(rig.keys("u").work()), "a1-o15");

    let mut later = Rig::launch(Rc::clone(&rig.home), crate::app::Launch::Start, 2);
    later.host.size = (120, 36);
    assert_eq!(view(later.choose("Continue")), "e5-s19");
    assert_eq!(view(later.keys("Tab").choose("Whole board")), "a1-s19");
    assert_eq!(view(later.keys("Tab").choose("Zoom in")), "e5-s19");
}

#[test]
fn zoom_says_when_there_is_no_closer_look() {
    let mut rig = Rig::two_players(TicTacToe);
    rig.keys("z").mentions("already as large");
    assert!(!rig.app.shared.settings.zoom);
    rig.keys("Tab").lacks("Zoom in");
}

#[test]
fn a_click_in_a_frame_plays_the_point_that_its_coordinates_name() {
    for size in [(80, 24), (120, 36), (50, 40), (200, 60)] {
        let mut rig = Rig::two_players(Gomoku);
        (rig.host.size, rig.app.shared.look.ascii) = (size, true);
        rig.moves("p4 q4").keys("z");
        assert_ne!(view(&mut rig), "a1-s19");
        // The point is found from what was drawn, not from the geometry under test.
        let screen = rig.screen();
        let rows = || screen.lines().zip(0..);
        let y = rows()
            .find(|it| it.0.trim_start().starts_with("2 "))
            .unwrap()
            .1;
        let x = rows().find_map(|it| it.0.find(" r  ")).unwrap() as u16 + 1;
        rig.mouse(MouseEventKind::Down(MouseButton::Left), x, y);
        assert_eq!(rig.played(), "p4 q4 r2", "{size:?}");
    }
}

#[test]
fn the_mouse_passing_over_a_frame_never_moves_it() {
    for pixels in [None, CellSize::new(10, 20)] {
        let mut rig = at_puzzles();
        rig.app.shared.look = Look {
            pixels,
            ..rig.app.shared.look
        };
        let before = view(in_colour(&mut rig));
        let targets = rig.frame().targets.clone();
        let mut points = 0;
        for target in targets {
            let (Spot::Point(point), Position { x, y }) = (target.spot, target.area.as_position())
            else {
                continue;
            };
            rig.mouse(MouseEventKind::Moved, x, y);
            assert_eq!(
                (rig.cursor(), view(&mut rig)),
                (point.to_string(), before.clone())
            );
            points += 1;
        }
        assert!(points >= 81, "{points}");
    }
}

#[test]
fn a_lesson_and_the_review_behind_it_are_framed_and_the_review_keeps_still() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 j9 k10 k9 l10 l8 m10 i10 n10")
        .choose("Review");
    rig.host
        .jobs
        .retain(|(_, job)| job.lane() == Lane::Foreground);
    assert_eq!(in_colour(rig.work()).scene().view.counts(), [10; 2]);
    let first = view(rig.choose("Go through every move").keys("Home"));
    assert_ne!(first, "a1-s19");
    for _ in 0..9 {
        assert_eq!(view(rig.keys("Right")), first);
    }
}

#[test]
fn the_result_is_said_once() {
    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10 j9 k10 k9 l10 l9 m10 m9 n10");
    for _ in 0..2 {
        assert_eq!(rig.screen().matches("Black wins").count(), 1);
        in_colour(&mut rig);
    }
}
