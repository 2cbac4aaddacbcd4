//! Sides and lines of play as commands print them, in every language alike.

use std::fmt::Display;

use wuziqi_rules::Side;

/// A side in JSON.
pub(super) fn side_key(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

/// Moves or points, each as text.
pub(super) fn each(items: &[impl Display]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

/// Moves or points with spaces between them.
pub(super) fn spaced(items: &[impl Display]) -> String {
    each(items).join(" ")
}
