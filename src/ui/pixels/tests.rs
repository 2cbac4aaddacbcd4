use ratatui::layout::{Rect, Size};
use tiny_skia::{IntRect, Pixmap};
use wuziqi_rules::{Game, Point, Rule, RuleSet, Side};

use super::*;
use crate::ui::board::{Mark, Scene};
use crate::ui::framing::View;
use crate::ui::look::Tone;

fn points(rules: RuleSet) -> impl Iterator<Item = Point> {
    let size = rules.size();
    (0..size).flat_map(move |row| (0..size).map(move |column| Point::new(column, row)))
}

fn picture(scene: &Scene, edge: u32, theme: ThemeName, figure_cache: &mut FigureCache) -> Pixmap {
    let drawing = Drawing::of(
        &Subject::Board(scene.clone()),
        (edge as i32, edge as i32),
        theme,
    );
    figure_cache.compose(
        &drawing.stamps,
        IntRect::from_xywh(0, 0, edge, edge).unwrap(),
    )
}

/// Black on a1, and White on b2.
fn two_stones(rules: RuleSet) -> Scene {
    let mut game = Game::new(rules);
    for index in 0..2 {
        game.play(Point::new(index, index)).unwrap();
    }
    Scene {
        last: None,
        ..Scene::of(&game)
    }
}

#[test]
fn a_click_on_the_middle_of_a_point_hits_it_at_every_cell_size() {
    let cells = (4..=24).flat_map(|width| (width..=3 * width).map(move |height| (width, height)));
    let mut boards = 0;
    for cell in cells.map(|(width, height)| CellSize::new(width, height).unwrap()) {
        for (rules, room) in [
            (RuleSet::GOMOKU, Size::new(49, 22)),
            (RuleSet::RENJU, Size::new(89, 34)),
            (RuleSet::TIC_TAC_TOE, Size::new(20, 50)),
        ] {
            let Some(size) = Layout::fit(rules, room, cell) else {
                continue;
            };
            assert!(size.width <= room.width && size.height <= room.height);
            let layout = Layout::new(rules, cell.pixels(size));
            assert_eq!(layout.pitch, Layout::new(rules, cell.pixels(room)).pitch);
            let mut before = Rect::ZERO;
            for point in points(rules) {
                let (own, (x, y)) = (layout.cells(point, cell), layout.centre(point));
                assert!(own.contains(cell.cell_at((x, y))), "{point} in {cell:?}");
                assert!(!own.intersects(std::mem::replace(&mut before, own)));
                assert_eq!(own, own.intersection(size.into()));
                assert_eq!(layout.point_at((x, y)), Some(point));
            }
            boards += 1;
        }
    }
    assert!(boards > 1500, "{boards}");
}

#[test]
fn a_board_with_too_few_cells_for_its_points_is_left_to_characters() {
    let cell = CellSize::new(10, 20).unwrap();
    assert!(Layout::fit(RuleSet::GOMOKU, Size::new(49, 22), cell).is_some());
    for room in [Size::new(49, 18), Size::new(30, 22), Size::ZERO] {
        assert_eq!(Layout::fit(RuleSet::GOMOKU, room, cell), None);
    }
    assert_eq!(CellSize::new(0, 20), None);
    assert_eq!(CellSize::new(10, 65_535), None);
}

#[test]
fn a_part_of_the_board_scrolls_on_the_same_wood_and_shows_its_edges() {
    let part = |around: Point| {
        let view = View::around(&[around], 19, [9; 2]);
        let scene = Scene {
            view,
            ..two_stones(RuleSet::GOMOKU)
        };
        let layout = Layout::showing(RuleSet::GOMOKU, view, (400, 400));
        assert!(
            view.points()
                .all(|it| layout.point_at(layout.centre(it)) == Some(it))
        );
        let drawing = Drawing::of_board(&scene, layout, ThemeName::Contrast, &Glyphs::default());
        let pixmap = picture(
            &scene,
            400,
            ThemeName::Contrast,
            &mut FigureCache::default(),
        );
        let (x, y) = layout.centre(view.point_at(0, 2).unwrap());
        let runs_on = pixmap.pixel((x - 9) as u32, y as u32).unwrap().red() < 128;
        (drawing.stamps[0].clone(), runs_on)
    };
    let (corner, middle) = (part(Point::new(0, 0)), part(Point::new(9, 9)));
    assert_eq!(corner.0, middle.0);
    assert!(!corner.1 && middle.1);
}

#[test]
fn stones_are_round_and_nearly_touch() {
    let rules = RuleSet::new(Rule::Freestyle, 5).unwrap();
    let pixmap = picture(
        &two_stones(rules),
        240,
        ThemeName::Contrast,
        &mut FigureCache::default(),
    );
    let layout = Layout::new(rules, (240, 240));
    let (x, y) = layout.centre(Point::new(0, 0));
    let is_black = |across: f32, down: f32| {
        let at = |middle: i32, share: f32| (middle + (share * layout.pitch as f32) as i32) as u32;
        pixmap.pixel(at(x, across), at(y, down)).unwrap().red() < 60
    };
    assert!(is_black(-0.46, 0.05) && is_black(0.05, 0.46) && is_black(0.32, -0.32));
    assert!(!is_black(-0.54, 0.05) && !is_black(0.4, -0.4));
}

#[test]
fn everything_that_a_scene_holds_looks_unlike_the_rest_in_each_theme() {
    let (stone, free) = (Point::new(0, 0), Point::new(2, 1));
    let mark = |point, mark: Mark| move |it: &mut Scene| drop(it.marks.insert(point, mark.clone()));
    let changes: [&dyn Fn(&mut Scene); 15] = [
        &|_| {},
        &|it| it.cursor = Some((free, Side::Black)),
        &|it| it.cursor = Some((free, Side::White)),
        &|it| it.cursor = Some((stone, Side::White)),
        &|it| it.last = Some(stone),
        &|it| it.lit = vec![stone],
        &|it| (it.lit, it.glow) = (vec![stone], 0.4),
        &|it| it.landing = Some((stone, 0.3)),
        &mark(stone, Mark::Number(3)),
        &mark(stone, Mark::Number(361)),
        &mark(stone, Mark::Shape(Some(3), Tone::Bad)),
        &mark(free, Mark::Forbidden),
        &mark(free, Mark::Sign('★', Tone::Good)),
        &mark(free, Mark::Sign('★', Tone::Bad)),
        &mark(free, Mark::Label("Élan vital".into(), Tone::Accent)),
    ];
    for rules in [
        RuleSet::new(Rule::Freestyle, 5).unwrap(),
        RuleSet::TIC_TAC_TOE,
    ] {
        for theme in ThemeName::ALL {
            let (mut seen, mut figure_cache) = (Vec::new(), FigureCache::default());
            for (index, change) in changes.iter().enumerate() {
                let mut scene = two_stones(rules);
                change(&mut scene);
                let pixmap = picture(&scene, 130, theme, &mut figure_cache);
                assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
                assert!(
                    !seen.contains(&pixmap),
                    "change {index} in {theme:?}, {rules:?}"
                );
                seen.push(pixmap);
            }
        }
    }
}

#[test]
fn a_picture_of_any_size_can_be_drawn() {
    let mut scene = two_stones(RuleSet::GOMOKU);
    scene.cursor = Some((Point::new(18, 18), Side::Black));
    let label = Mark::Label(String::new(), Tone::Plain);
    scene.marks.insert(Point::new(3, 3), label);
    for edge in [1, 2, 7, 19, 40, 77] {
        let pixmap = picture(
            &scene,
            edge,
            ThemeName::Classic,
            &mut FigureCache::default(),
        );
        assert!(png(&pixmap, false).starts_with(b"\x89PNG"));
    }
}
