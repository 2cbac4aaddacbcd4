//! The symmetries of the board, and those of the stones on it.

use std::collections::BTreeSet;

use wuziqi_rules::{Game, Point, Rule, RuleSet, Symmetry};

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect()
}

#[test]
fn the_eight_differ_and_each_is_undone_by_its_inverse() {
    let point = Point::new(1, 0);
    let images = Symmetry::ALL.map(|it| it.apply(point, 6).unwrap());
    let expected = points("b1 a2 e1 f2 b6 a5 e6 f5");
    assert_eq!(BTreeSet::from(images), BTreeSet::from_iter(expected));
    assert_eq!(images[0], point);
    for (symmetry, image) in Symmetry::ALL.into_iter().zip(images) {
        assert_eq!(symmetry.inverse().apply(image, 6), Some(point));
        assert_eq!(symmetry.apply(Point::new(6, 0), 6), None);
    }
}

#[test]
fn twins_follow_the_shape_of_the_stones_and_not_the_board() {
    for (stones, twins) in [
        ("h8 h9 h10 h11", "g8 i8"),
        ("h8 h9 h10 g9", "i8 i10"),
        ("h8 h9 h7 h6", "g7 g8 i7 i8"),
        ("h8 i9 j10 k11", "h9 i8"),
        ("h8 h9 j10 i9", "g8"),
    ] {
        let mut game = Game::new(RuleSet::usual(Rule::Renju));
        for point in points(stones) {
            game.play(point).unwrap();
        }
        let (board, twins) = (game.board(), points(twins));
        let found = board.points().filter(|&it| board.are_twins(twins[0], it));
        assert_eq!(
            BTreeSet::from_iter(found),
            BTreeSet::from_iter(twins.clone()),
            "{stones}"
        );
    }
}
