//! A person's turn under an opening rule: choices, offers and hints.

mod actions;
pub(super) mod view;

use wuziqi_rules::{Act, Choice, Point, Task, Zone};

use super::action::Action;
use crate::model::LiveMatch;
use crate::ui::Command::Own;
use crate::ui::look::Look;
use crate::ui::{BoardInput, Heading, Item, Nav, Spot, available};

/// What the player has begun in this step of the opening, and the match does not know yet.
#[derive(Default)]
pub(super) struct OpeningInput {
    /// The offer that completes the set. It would end the turn, so it waits to be confirmed.
    last_offer: Option<Point>,
    /// Whether that question is open. While it is not, the offers can be changed.
    is_asking: bool,
    hint: Option<Suggestion>,
}

/// An offer that undo took back.
pub(super) struct WithdrawnOffer {
    point: Point,
    /// What had been done before it. Redo brings it back only there.
    after: Vec<Act>,
}

#[derive(Clone, Copy, PartialEq)]
enum Suggestion {
    Searching,
    Given(Act),
}

impl OpeningInput {
    /// The offers as the player sees them.
    fn offers(&self, live: &LiveMatch) -> Vec<Point> {
        let made = live.opening().offers().iter().copied();
        made.chain(self.last_offer).collect()
    }

    pub fn is_complete(&self) -> bool {
        self.last_offer.is_some()
    }

    /// What the person must choose among, if the rule waits for no point from them.
    pub fn choices(&self, live: &LiveMatch, look: Look) -> Vec<Item<Action>> {
        match live.opening().task().filter(|_| live.humans_turn()) {
            Some(Task::Choose(mut choices)) => {
                // Space alone then changes nothing.
                let held = live.to_act().and_then(|seat| live.side_of(seat));
                choices.sort_by_key(|&choice| Some(choice) != held.map(Choice::Take));
                let item = |it| (Own(Action::Choose(it)), look.words().choice(live, it));
                choices.into_iter().map(item).collect()
            }
            _ => {
                let change = match live.opening().offers_due() {
                    Some(1) => "item-change-offer",
                    _ => "item-change-offers",
                };
                let items = [
                    (self.is_asking, Own(Action::HandOver), "item-hand-over"),
                    (self.is_asking, Own(Action::ChangeOffers), change),
                ];
                available(look, items)
            }
        }
    }
}

/// The number that an item declares. Such items are too many for a list, and share one row.
pub(super) fn number_of(item: &Item<Action>) -> Option<u8> {
    match item.0 {
        Own(Action::Choose(Choice::Declare(number))) => Some(number),
        _ => None,
    }
}

/// Turns `nav` on the row of numbers, or on the row that confirms it, into a move in their list.
pub(super) fn number_row_nav(nav: Nav) -> Option<Nav> {
    match nav {
        Nav::Step(Heading::Left | Heading::Down) | Nav::Click(Spot::RowBack(_)) => {
            Some(Nav::Step(Heading::Up))
        }
        Nav::Step(_) | Nav::Click(Spot::Row(0)) => Some(Nav::Step(Heading::Down)),
        Nav::Confirm | Nav::Click(Spot::Row(_)) => Some(Nav::Confirm),
        _ => None,
    }
}

/// Puts the cursor where the person may play, and keeps it on the offers while one must be kept.
/// Where a stone may go anywhere it stays put, as in play, or a stray second Space would place one.
pub(super) fn lead_cursor(input: &mut BoardInput, live: &LiveMatch) {
    let (opening, board) = (live.opening(), live.game().board());
    let task = opening.task().filter(|_| live.humans_turn());
    input.stops.clear();
    let zone = match task {
        Some(Task::Keep) => {
            input.stops = opening.offers().to_vec();
            input.cursor = input.stops.first().copied().unwrap_or(input.cursor);
            return;
        }
        Some(Task::Place { zone, .. }) if zone != Zone::Anywhere => zone,
        // A stray offer costs nothing to take back.
        Some(Task::Offer { .. }) => Zone::Anywhere,
        _ => return,
    };
    let distance = |point: &Point| {
        let across = point.column().abs_diff(input.cursor.column());
        let up = point.row().abs_diff(input.cursor.row());
        u16::from(across).pow(2) + u16::from(up).pow(2)
    };
    let allowed = (live.game().legal_points()).filter(|&it| zone.contains(it, board));
    input.cursor = allowed.min_by_key(distance).unwrap_or(input.cursor);
}
