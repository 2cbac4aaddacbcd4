//! What a finished game means for the player: the rating, and the level to play next.

use crate::features::{ChangesSettings, Context, Route, Screen, Shared};
use crate::model::{Level, LiveMatch, Offer, SMALLEST_RATED, Unrated};
use crate::tr;
use crate::ui::Column;
use crate::ui::look::{Look, Tone};

/// The lines under the result.
pub(super) fn write(column: &mut Column, shared: &Shared, live: &LiveMatch) {
    let (Some(standing), look) = (live.standing, column.look) else {
        return;
    };
    if let Some(level) = standing.first_win {
        let text = tr!(look.language, "first-win", number = level.to_string());
        column.text(&text, Tone::Good);
    }
    let key = match standing.rating {
        Ok(ratings) => return change(column, ratings),
        Err(Unrated::Helped) if live.is_teaching => "unrated-teaching",
        Err(Unrated::Helped) if live.is_practice => "unrated-practice",
        Err(Unrated::Helped) if shared.settings.threats => "unrated-threats",
        Err(Unrated::Helped) => "unrated-help",
        Err(Unrated::SmallBoard) => "unrated-board",
        Err(Unrated::CountedBefore) => "unrated-again",
    };
    column.text(&tr!(look.language, key, size = SMALLEST_RATED), Tone::Dim);
}

fn change(column: &mut Column, ratings: [f64; 2]) {
    let [before, after] = ratings.map(|it| it.round() as i32);
    let (label, arrow) = (column.look.label("your-rating"), column.look.arrow());
    column.line(vec![
        column.span(format!("{label} {before} {arrow} "), Tone::Plain),
        column.span(after.to_string(), Tone::Strong),
        column.span(
            format!(" ({:+})", after - before),
            Tone::of_change(after - before),
        ),
    ]);
}

/// The level on offer, and the words for it.
pub(super) fn offer(live: &LiveMatch, look: Look) -> Option<(Level, String)> {
    let (level, key) = match live.standing?.offer? {
        Offer::Harder(level) => (level, "item-harder"),
        Offer::Easier(level) => (level, "item-easier"),
    };
    let (number, name) = (level.to_string(), look.words().level_name(level));
    Some((level, tr!(look.language, key, number = number, name = name)))
}

/// Begins another game on the same terms, as a teaching game or as an ordinary one.
pub(super) fn rematch(is_teaching: bool, cx: &mut Context<impl Screen>) {
    let next =
        cx.with_rng(|it, rng| Some(it.current.live.as_ref()?.rematch_teaching(is_teaching, rng)));
    if let Some(next) = next {
        cx.go(Route::Begin(Box::new(next), None));
    }
}

/// Begins a game against `level`, which becomes the player's choice.
pub(super) fn play(level: Level, cx: &mut Context<impl ChangesSettings>) {
    let next = cx.with_rng(|it, rng| Some(it.current.live.as_ref()?.rematch_at(level, rng)));
    if let Some(next) = next {
        cx.change_settings(|settings| settings.choose_gomoku_level(level));
        cx.go(Route::Begin(Box::new(next), None));
    }
}
