//! The symmetries of the board.

use std::collections::BTreeSet;

use wuziqi_rules::{Point, Symmetry};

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
