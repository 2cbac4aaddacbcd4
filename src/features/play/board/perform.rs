//! What each of the player's actions does to the match.

use wuziqi_records::{Format, Reading};
use wuziqi_remote::Request;
use wuziqi_rules::{Move, Step};

use super::action::{Action, OnlineAction};
use super::teacher::{Teacher, TeachingAction};
use super::{Play, Reply, keys, standing};
use crate::features::{Context, Lane, ScreenRequest, zoom};
use crate::model::coach_limits;
use crate::ui::Advice;
use crate::ui::look::Tone;

impl Play {
    pub(super) fn perform(&mut self, action: Action, cx: &mut Context<Self>) {
        let undoes = [
            Action::Undo,
            Action::Online(OnlineAction::Ask(Request::Undo)),
        ]
        .contains(&action);
        if undoes && self.withdraw_latest(cx) {
            return;
        }
        let look = cx.look;
        let Some(live) = &mut cx.current_mut().live else {
            return;
        };
        match action {
            Action::Play(Move::Place(point)) if live.is_offering() && live.humans_turn() => {
                self.toggle_offer(point, cx);
            }
            Action::HandOver => self.hand_over(cx),
            Action::ChangeOffers => self.change_offers(),
            Action::Play(next) => self.step(next.into(), cx),
            Action::Choose(choice) => self.step(choice.into(), cx),
            Action::Resign => self.step(Step::Resign, cx),
            Action::Online(action) => self.act_online(action, cx),
            Action::AskResign => {
                if live.keyboard_seat().is_some() {
                    cx.confirm("ask-resign", Action::Resign, "item-resign");
                }
            }
            Action::OfferDraw => *cx.menu = keys::draw_offer(live, look),
            Action::AgreeDraw => {
                if let Some(offerer) = live.to_act() {
                    // It is refused only after the end.
                    let _ = live.take(offerer.other(), Step::AgreeDraw);
                }
            }
            Action::Undo => {
                if !live.undo() {
                    cx.say("nothing-to-undo", Tone::Plain);
                }
            }
            Action::Redo if let Some(point) = self.offer_to_redo(live) => {
                self.withdrawn.pop();
                self.input.cursor = point;
                self.toggle_offer(point, cx);
            }
            Action::Redo => {
                if !live.redo() {
                    cx.say("nothing-to-redo", Tone::Plain);
                }
            }
            Action::Hint if self.teacher.as_ref().is_some_and(Teacher::is_asking) => {
                self.talk_to_teacher(TeachingAction::Name(None), cx);
            }
            Action::Teaching(action) => self.talk_to_teacher(action, cx),
            Action::Hint => self.hint(cx),
            Action::Threats => cx.change_settings(|settings| settings.threats = !settings.threats),
            Action::Commentary => {
                let (clock, opening) = (live.terms.clock, live.terms.opening);
                cx.change_settings(|settings| settings.switch_commentary(clock, opening));
            }
            Action::Zoom => {
                if let Some(game) = cx.current.live.as_ref().map(|it| it.game().clone()) {
                    zoom::switch(&game, cx);
                }
            }
            Action::MoveNow => live.hurry(),
            Action::Pause => live.watch.paused = !live.watch.paused,
            Action::Rematch => standing::rematch(live.is_teaching, cx),
            Action::RematchTeaching(is_teaching) => standing::rematch(is_teaching, cx),
            Action::TodaysSummary => cx.visit(ScreenRequest::TodaysSummary),
            Action::PlayLevel(level) => standing::play(level, cx),
            Action::Review => {
                let record = Box::new(live.to_record());
                cx.visit(ScreenRequest::Review(record));
            }
            Action::Study => {
                let game = Reading::new(live.to_record(), Format::Sgf, Vec::new());
                cx.visit(ScreenRequest::Replay(Box::new(game), None));
            }
            Action::Copy => {
                let game = live.game().clone();
                cx.copy(&game);
            }
            Action::RetryEngine => live.retry_engine(),
            Action::UseBuiltIn => live.replace_engine(),
        }
    }

    fn hint(&mut self, cx: &mut Context<Self>) {
        let Some(live) = cx.current.live.as_ref().filter(|it| it.humans_turn()) else {
            let reason = match cx.current.live.as_ref().and_then(|it| it.ending()) {
                Some(_) => "refused-over",
                None => "hint-not-now",
            };
            return cx.say(reason, Tone::Plain);
        };
        let game = live.game().clone();
        if self.opening_input.is_complete() {
            return cx.say("refused-more-offers", Tone::Plain);
        }
        if !live.is_in_play() {
            return self.hint_in_opening(cx);
        }
        if self.input.advise_further(&mut self.advice) {
            return;
        }
        self.advice = Some(Advice::Searching);
        cx.think(Lane::Foreground, move |engine, stop, _| {
            Reply::Hint(wuziqi_coach::hint(engine, &game, &coach_limits(), stop))
        });
    }
}
