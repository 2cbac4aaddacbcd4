//! A person's turn under an opening rule: choices, offers and hints.

pub(super) mod view;

use wuziqi_rules::{Act, Choice, Move, Point, Refusal, Task, Zone};

use super::friend::Deed;
use super::game::{Found, Play};
use super::keys::Action;
use crate::features::{Context, Lane};
use crate::model::{Level, LiveMatch};
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::{BoardInput, Heading, Item, List, Nav, Spot, available};

/// What the screen keeps until the next step.
#[derive(Default)]
pub(super) struct Guide {
    /// The offer that completes the set. It would end the turn, so it waits to be confirmed.
    last_offer: Option<Point>,
    /// Whether that question is open. While it is not, the offers can be changed.
    is_asking: bool,
    hint: Option<Suggestion>,
}

/// An offer that undo took back.
pub(super) struct Withdrawn {
    point: Point,
    /// What had been done before it. Redo brings it back only there.
    after: Vec<Act>,
}

#[derive(Clone, Copy, PartialEq)]
enum Suggestion {
    Searching,
    Given(Act),
}

impl Guide {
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

/// What `nav` on that row, or on the one below it that confirms it, means to the list behind them.
pub(super) fn dial(nav: Nav) -> Option<Nav> {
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

impl Play {
    /// Offers `point`, or takes it back if it is on offer.
    pub(super) fn toggle_offer(&mut self, point: Point, cx: &mut Context<Self>) {
        let Some(live) = &cx.shared.live else {
            return;
        };
        if self.guide.offers(live).contains(&point) {
            return self.withdraw(point, cx);
        }
        if self.guide.is_complete() {
            self.guide.is_asking = true;
            return cx.say("refused-more-offers", Tone::Bad);
        }
        let offer = Choice::Offer(point);
        let is_playable = live.game().check(point).map_err(Refusal::Illegal);
        let tried = is_playable.and_then(|()| live.after(Act::Choose(offer)));
        match tried {
            Err(refusal) => {
                let why = cx.look.words().refusal(live, refusal);
                cx.messages.refuse(why);
            }
            Ok(after) if after.to_act() == live.to_act() => self.step(offer.into(), cx),
            Ok(_) => {
                cx.cancel();
                self.guide = Guide {
                    last_offer: Some(point),
                    is_asking: true,
                    hint: None,
                };
            }
        }
    }

    fn withdraw(&mut self, point: Point, cx: &mut Context<Self>) {
        let last = std::mem::take(&mut self.guide).last_offer;
        self.input.cursor = point;
        if last == Some(point) {
            return;
        }
        match &mut cx.shared.live {
            Some(live) if live.meeting.is_none() => _ = live.withdraw(point),
            _ => self.act_online(Deed::Withdraw(point), cx),
        }
        // It no longer completes the set.
        if let Some(last) = last {
            self.step(Choice::Offer(last).into(), cx);
        }
    }

    /// What undo means while offers are being made. Tells whether it took one back.
    pub(super) fn withdraw_latest(&mut self, cx: &mut Context<Self>) -> bool {
        // Somebody who is already going back through the game can come forward again.
        let live = cx
            .live
            .as_ref()
            .filter(|it| it.is_offering() && it.humans_turn());
        let live = live.filter(|it| self.guide.is_complete() || !it.can_redo());
        let Some((live, point)) = live.and_then(|it| Some((it, self.guide.offers(it).pop()?)))
        else {
            return false;
        };
        let offer = Act::Choose(Choice::Offer(point));
        let after = live.acts().filter(|&it| it != offer).collect();
        self.withdrawn.push(Withdrawn { point, after });
        self.withdraw(point, cx);
        true
    }

    pub(super) fn offer_to_redo(&self, live: &LiveMatch) -> Option<Point> {
        let latest = self.withdrawn.last()?;
        let has_room = live.is_offering() && !self.guide.is_complete();
        (has_room && live.acts().eq(latest.after.iter().copied())).then_some(latest.point)
    }

    pub(super) fn hand_over(&mut self, cx: &mut Context<Self>) {
        self.withdrawn.clear();
        if let Some(last) = self.guide.last_offer {
            self.step(Choice::Offer(last).into(), cx);
        }
    }

    pub(super) fn change_offers(&mut self) {
        self.guide.is_asking = false;
    }

    /// Asks what the strongest level would do.
    pub(super) fn hint_in_opening(&mut self, cx: &mut Context<Self>) {
        let Some(live) = cx.live.as_ref().filter(|_| self.guide.hint.is_none()) else {
            return;
        };
        let (opening, game) = (live.opening().clone(), live.game().clone());
        let (strength, seed) = (Level::strongest(live.rule()).strength(), live.terms.seed);
        self.guide.hint = Some(Suggestion::Searching);
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let turn = engine.opening_turn(&opening, &game, strength, seed, None, stop);
            Found::InOpening(turn.acts.first().copied())
        });
    }

    /// Goes to the hinted point or row, so that Space takes it.
    pub(super) fn suggest(&mut self, act: Option<Act>, cx: &mut Context<Self>) {
        self.guide.hint = act.map(Suggestion::Given);
        match act {
            Some(Act::Move(Move::Place(point)) | Act::Choose(Choice::Offer(point))) => {
                self.input.cursor = point;
            }
            Some(Act::Choose(choice)) => {
                let is_it = |item: &Item<Action>| item.0 == Own(Action::Choose(choice));
                self.list = List::at(self.choices(cx).iter().position(is_it).unwrap_or(0));
            }
            _ => {}
        }
    }
}
