//! The terms of an online game, in words.

use wuziqi_remote::Session;
use wuziqi_rules::{OpeningRule, Seat, Side};

use crate::model::ClockSetting;
use crate::tr;
use crate::ui::look::Look;

/// A label and a value for each term, as this end has them.
pub(super) fn rows(look: Look, session: &Session) -> Vec<[String; 2]> {
    let Some(online_match) = session.online_match() else {
        return Vec::new();
    };
    let (terms, words) = (online_match.terms(), look.words());
    let is_first = online_match.seat() == Seat::First;
    let order = match terms.opening.swaps_colours() {
        true => look.label(if is_first {
            "terms-you-open"
        } else {
            "terms-they-open"
        }),
        false => {
            let side = words.side_name(terms.rules.rule(), Side::ALL[online_match.seat().index()]);
            let key = if is_first {
                "terms-you-first"
            } else {
                "terms-you-second"
            };
            tr!(look.language, key, side = side)
        }
    };
    let clock = terms.clock.map_or_else(
        || look.label("terms-no-clock"),
        |it| ClockSetting(it).to_string(),
    );
    let opening = (terms.opening != OpeningRule::Free)
        .then(|| ("set-up-opening", words.opening_name(terms.opening)));
    let rows = [
        Some(("terms-game", words.game_name(terms.rules))),
        opening,
        Some(("terms-you", order)),
        Some(("set-up-clock", clock)),
    ];
    let rows = rows.into_iter().flatten();
    rows.map(|(key, value)| [look.label(key), value]).collect()
}
