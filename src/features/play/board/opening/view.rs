//! An opening rule on the board and in the panel.

use wuziqi_rules::{Act, Choice, Move, Side, Task};

use super::{OpeningInput, Suggestion, number_of};
use crate::features::play::board::action::Action;
use crate::model::{Decision, LiveMatch};
use crate::tr;
use crate::ui::board::{Mark, Scene};
use crate::ui::look::Tone;
use crate::ui::page::Page;
use crate::ui::{BoardInput, Column, Item, List};

/// Shades the zone for the next stone, and numbers the offers. The one that Space would keep
/// stands out.
pub fn mark(scene: &mut Scene, live: &LiveMatch, opening_input: &OpeningInput, input: &BoardInput) {
    if live.ending().is_some() {
        return;
    }
    if let Some(Task::Place { zone, .. }) = live.opening().task() {
        scene.zone = zone;
    }
    for (point, number) in opening_input.offers(live).into_iter().zip(1..) {
        let is_picked = point == input.cursor && input.stops.contains(&point);
        let tone = if is_picked { Tone::Good } else { Tone::Accent };
        scene
            .marks
            .insert(point, Mark::Label(format!("{number}"), tone));
    }
}

/// What the other player has just decided. It stays for the whole of the turn that follows.
pub fn decisions(column: &mut Column, live: &LiveMatch) {
    let reader = live.terms.lone_human();
    for (decider, decision) in live.latest_decisions() {
        let seat = decider.seat;
        let is_news = match decision {
            Decision::Placed(_) | Decision::Offered(_) => reader == Some(seat.other()),
            _ => reader != Some(seat),
        };
        if is_news {
            let text = column.look.words().decision(live, decider, &decision);
            column.text(&text, Tone::Strong);
        }
    }
}

pub fn hint(page: &mut Page, live: &LiveMatch, opening_input: &OpeningInput) {
    let look = page.bottom.look;
    let text = match opening_input.hint {
        Some(Suggestion::Searching) => look.label("hint-searching"),
        Some(Suggestion::Given(Act::Move(Move::Place(at)) | Act::Choose(Choice::Offer(at)))) => {
            if !live.opening().offers().contains(&at) {
                page.mark(Some(at), look.star(), Tone::Good);
            }
            tr!(look.language, "hint-opening-point", point = at.to_string())
        }
        Some(Suggestion::Given(Act::Choose(choice))) => {
            let choice = look.words().choice(live, choice);
            tr!(look.language, "hint-opening-choice", choice = choice)
        }
        _ => return,
    };
    page.bottom.text(&text, Tone::Good);
}

/// Who must do what, and for a person at this keyboard what that means. Tells whether the rule
/// had anything to say.
pub fn opening_input(column: &mut Column, live: &LiveMatch, opening_input: &OpeningInput) -> bool {
    let (look, words) = (column.look, column.look.words());
    match (words.opening_step(live), live.to_act()) {
        _ if opening_input.is_complete() => {
            let count = opening_input.offers(live).len();
            let text = tr!(look.language, "offers-complete", count = count);
            column.text(&text, Tone::Accent);
            let key = match opening_input.is_asking {
                true => "offers-are-final",
                false => "offers-changing",
            };
            let second = words.side_name(live.rule(), Side::White);
            column.text(
                &tr!(look.language, key, count = count, second = second),
                Tone::Plain,
            );
        }
        (Some([step, help]), _) if live.humans_turn() => {
            column.text(&step, Tone::Accent);
            column.text(&help, Tone::Plain);
        }
        (Some([step, _]), _) => column.text(&step, Tone::Plain),
        (None, Some(seat)) if live.humans_turn() && has_just_ended(live) => {
            column.text(&words.opening_over(live, seat), Tone::Accent);
        }
        (None, _) => return false,
    }
    true
}

/// Names the offer that Space would keep, where the cursor is hard to find among them.
pub fn picked(column: &mut Column, live: &LiveMatch, input: &BoardInput) {
    let mut offers = input.stops.iter().zip(1..);
    if let Some((point, number)) = offers.find(|(at, _)| **at == input.cursor && live.humans_turn())
    {
        let (language, point) = (column.look.language, point.to_string());
        column.gap();
        column.text(
            &tr!(language, "space-keeps", number = number, point = point),
            Tone::Good,
        );
    }
}

/// Whether the player to act has yet to make a move of their own.
fn has_just_ended(live: &LiveMatch) -> bool {
    let stones = live.opening().stones();
    live.terms.opening.swaps_colours() && live.game().moves().len() <= stones + 1
}

/// The list of choices, or the two rows that stand for it where they are numbers.
pub fn choices(page: &mut Page, items: &[Item<Action>], list: List) {
    let selected = items.get(list.selected(items.len()));
    let Some((number, (_, label))) = selected.and_then(number_of).zip(selected) else {
        return page.choices(items, list);
    };
    let column = &mut page.bottom;
    column.gap();
    column.field(
        0,
        true,
        column.look.label("offers-number"),
        &number.to_string(),
    );
    column.choice(1, false, label.clone());
}
