//! Makes offers and takes them back, and asks for hints under an opening rule.

use wuziqi_rules::{Act, Choice, Move, Point, Refusal};

use super::{OpeningInput, Suggestion, WithdrawnOffer};
use crate::features::play::board::action::{Action, OnlineAction};
use crate::features::play::board::{Play, Reply};
use crate::features::{Context, Lane};
use crate::model::{Level, LiveMatch};
use crate::ui::Command::Own;
use crate::ui::look::Tone;
use crate::ui::{Item, List};

impl Play {
    /// Offers `point`, or takes it back if it is on offer.
    pub fn toggle_offer(&mut self, point: Point, cx: &mut Context<Self>) {
        let Some(live) = &cx.current.live else {
            return;
        };
        if self.opening_input.offers(live).contains(&point) {
            return self.withdraw(point, cx);
        }
        if self.opening_input.is_complete() {
            self.opening_input.is_asking = true;
            return cx.say("refused-more-offers", Tone::Bad);
        }
        let offer = Choice::Offer(point);
        let is_playable = live.game().check(point).map_err(Refusal::Illegal);
        let tried = is_playable.and_then(|()| live.after(Act::Choose(offer)));
        match tried {
            Err(refusal) => {
                let why = cx.look.words().refusal(live, refusal);
                cx.refuse(why);
            }
            Ok(after) if after.to_act() == live.to_act() => self.step(offer.into(), cx),
            Ok(_) => {
                cx.cancel();
                self.opening_input = OpeningInput {
                    last_offer: Some(point),
                    is_asking: true,
                    hint: None,
                };
            }
        }
    }

    fn withdraw(&mut self, point: Point, cx: &mut Context<Self>) {
        let last = std::mem::take(&mut self.opening_input).last_offer;
        self.input.cursor = point;
        if last == Some(point) {
            return;
        }
        match &mut cx.current_mut().live {
            Some(live) if live.online_info.is_none() => _ = live.withdraw(point),
            _ => self.act_online(OnlineAction::Withdraw(point), cx),
        }
        // It no longer completes the set.
        if let Some(last) = last {
            self.step(Choice::Offer(last).into(), cx);
        }
    }

    /// What undo means while offers are being made. Tells whether it took one back.
    pub fn withdraw_latest(&mut self, cx: &mut Context<Self>) -> bool {
        // Somebody who is already going back through the game can come forward again.
        let live = cx
            .current
            .live
            .as_ref()
            .filter(|it| it.is_offering() && it.humans_turn());
        let live = live.filter(|it| self.opening_input.is_complete() || !it.can_redo());
        let Some((live, point)) =
            live.and_then(|it| Some((it, self.opening_input.offers(it).pop()?)))
        else {
            return false;
        };
        let offer = Act::Choose(Choice::Offer(point));
        let after = live.acts().filter(|&it| it != offer).collect();
        self.withdrawn.push(WithdrawnOffer { point, after });
        self.withdraw(point, cx);
        true
    }

    pub fn offer_to_redo(&self, live: &LiveMatch) -> Option<Point> {
        let latest = self.withdrawn.last()?;
        let has_room = live.is_offering() && !self.opening_input.is_complete();
        (has_room && live.acts().eq(latest.after.iter().copied())).then_some(latest.point)
    }

    pub fn hand_over(&mut self, cx: &mut Context<Self>) {
        self.withdrawn.clear();
        if let Some(last) = self.opening_input.last_offer {
            self.step(Choice::Offer(last).into(), cx);
        }
    }

    pub fn change_offers(&mut self) {
        self.opening_input.is_asking = false;
    }

    /// Asks what the strongest level would do.
    pub fn hint_in_opening(&mut self, cx: &mut Context<Self>) {
        let Some(live) = cx
            .current
            .live
            .as_ref()
            .filter(|_| self.opening_input.hint.is_none())
        else {
            return;
        };
        let (opening, game) = (live.opening().clone(), live.game().clone());
        let (strength, seed) = (Level::strongest(live.rule()), live.terms.seed);
        self.opening_input.hint = Some(Suggestion::Searching);
        cx.think(Lane::Foreground, move |engine, stop, _| {
            let turn = engine.opening_turn(&opening, &game, strength, seed, None, stop);
            Reply::OpeningHint(turn.acts.first().copied())
        });
    }

    /// Goes to the hinted point or row, so that Space takes it.
    pub fn suggest(&mut self, act: Option<Act>, cx: &mut Context<Self>) {
        self.opening_input.hint = act.map(Suggestion::Given);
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
