//! How commands name sides, results and lines of play.

use std::fmt::Display;

use wuziqi_rules::{Foul, Game, Outcome, Rule, Side};

use crate::locale::Language;
use crate::tr;

/// A side in JSON.
pub(super) fn side_key(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

pub(super) fn side_name(language: Language, rule: Rule, side: Side) -> String {
    match (rule, side) {
        (Rule::TicTacToe, Side::Black) => "X".to_owned(),
        (Rule::TicTacToe, Side::White) => "O".to_owned(),
        (_, Side::Black) => tr!(language, "cli-black"),
        (_, Side::White) => tr!(language, "cli-white"),
    }
}

/// How the game ended, or whose turn it is.
pub(super) fn state(language: Language, game: &Game) -> String {
    let name = |side| side_name(language, game.rules().rule(), side);
    match game.outcome() {
        None => tr!(language, "cli-to-move", side = name(game.to_move())),
        Some(Outcome::Draw) => tr!(language, "cli-draw"),
        Some(Outcome::Line { winner, .. }) => tr!(language, "cli-wins", side = name(*winner)),
        Some(Outcome::Foul { foul, point }) => {
            let foul = match foul {
                Foul::DoubleThree => tr!(language, "cli-double-three"),
                Foul::DoubleFour => tr!(language, "cli-double-four"),
                Foul::Overline => tr!(language, "cli-overline"),
            };
            tr!(
                language,
                "cli-wins-by-foul",
                point = point.to_string(),
                foul = foul
            )
        }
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
