//! Entering a game under an opening rule: the rule, and each choice and offer where it is due.

use wuziqi_records::OpeningReplay;
use wuziqi_rules::{Act, Choice, Move, OpeningRule, Point, Referee, Refusal, Task};

use super::Study;
use super::action::{Action, OpeningAction};
use super::details::resized;
use super::mode::Mode;
use crate::features::Context;
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::page::Page;
use crate::ui::{BoardInput, Item, Menu, available};

impl Study {
    /// The opening up to the cursor, while the line is under its rule.
    pub fn opening_here(&self) -> Option<OpeningReplay> {
        let replay = self.record().replay_opening(self.editor.node());
        replay.filter(|it| it.at_node.is_some())
    }

    /// The match at the cursor, if the rule waits for a step.
    fn step_due(&self) -> Option<(Referee, Task)> {
        let referee = self.opening_here()?.at_node?;
        let task = referee.opening().task()?;
        Some((referee, task))
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.step_due(), Some((_, Task::Choose(_))))
    }

    pub fn is_offering(&self) -> bool {
        matches!(self.step_due(), Some((_, Task::Offer { .. })))
    }

    pub fn has_step_here(&self) -> bool {
        let number = self.editor.move_number();
        (self.opening_here()).is_some_and(|it| it.choices_after(number).next().is_some())
    }

    /// What the menu begins with while the rule asks something.
    pub fn step_items(&self, look: Look) -> Vec<Item<Action>> {
        let is_offer = self.is_offering() && !self.has_board_cursor();
        #[rustfmt::skip]
        let items = [
            (self.is_choosing(), Own(Action::Opening(OpeningAction::AskChoice)), "item-enter-choice"),
            (is_offer, Own(Action::Place), "item-enter-offers"),
        ];
        [available(look, items), self.question_items(look)].concat()
    }

    pub fn enter_opening(&mut self, action: OpeningAction, cx: &mut Context<Self>) {
        match action {
            OpeningAction::AskRule => self.ask_opening_rule(cx),
            OpeningAction::Rule(rule) => self.set_opening_rule(rule, cx),
            OpeningAction::Point(next) => self.enter_point(next, cx),
            OpeningAction::AskChoice => self.ask_choice(cx),
            OpeningAction::Choose(choice) => self.change_steps(|steps| steps.push(choice)),
            OpeningAction::AskQuestion => self.list_questions(cx),
            OpeningAction::Question(index) => self.ask_question(index, cx),
            OpeningAction::OfferBest => self.offer_best(),
            OpeningAction::Withdraw => self.change_steps(|steps| _ = steps.pop()),
        }
    }

    pub fn ask_opening_rule(&self, cx: &mut Context<Self>) {
        let rules = self.record().rules();
        let fits = |rule: &&OpeningRule| {
            rule.suits(rules) || (self.is_bare() && rule.usual_rules().is_some())
        };
        let item = |&rule| {
            let action = Action::Opening(OpeningAction::Rule(rule));
            (Own(action), cx.look.words().opening_name(rule))
        };
        cx.offer(OpeningRule::ALL.iter().filter(fits).map(item).collect());
    }

    /// An empty study also gets the board and the rule that the opening rule is played with.
    fn set_opening_rule(&mut self, rule: OpeningRule, cx: &mut Context<Self>) {
        let old = self.record().rules();
        let usual = rule.usual_rules().filter(|&it| self.is_bare() && it != old);
        self.editor.change(|record| {
            if let Some(rules) = usual {
                *record = resized(record, rules);
                record.remove_property(record.root(), "RU");
            }
            record.set_opening_rule(rule);
        });
        if usual.is_some() {
            self.input = BoardInput::at_last_move(self.game());
        }
        let text = match rule {
            OpeningRule::Free => cx.look.label("opening-rule-removed"),
            _ => (cx.look.words()).opening_text(rule, self.record().rules().rule()),
        };
        cx.say_text(text, Tone::Plain);
    }

    /// A move that the tree has is followed whatever the rule says, unless it is to be offered.
    fn enter_point(&mut self, next: Move, cx: &mut Context<Self>) {
        let Some(referee) = self.opening_here().and_then(|it| it.at_node) else {
            return self.play(next, cx);
        };
        let children = self.record().children(self.editor.node());
        let mut known = children.iter().filter_map(|&it| self.record().played(it));
        let is_known = known.any(|played| played.1 == next);
        let task = referee.opening().task();
        match (task, next.point(), referee.after(Act::Move(next))) {
            (Some(Task::Offer { .. }), Some(point), _) => self.toggle_offer(&referee, point, cx),
            (Some(Task::Choose(_)), Some(_), _) if !is_known => self.ask_choice(cx),
            (Some(Task::Keep), Some(_), Err(Refusal::Opening(_))) => {
                cx.say("opening-left", Tone::Plain);
                self.play(next, cx);
            }
            (_, _, Err(Refusal::Opening(error))) if !is_known => {
                cx.refuse(cx.look.words().opening_refusal(&referee, error));
            }
            _ => self.play(next, cx),
        }
    }

    fn toggle_offer(&mut self, referee: &Referee, point: Point, cx: &mut Context<Self>) {
        let offer = Choice::Offer(point);
        if referee.opening().offers().contains(&point) {
            return self.change_steps(|steps| steps.retain(|&it| it != offer));
        }
        match referee.after(Act::Choose(offer)) {
            Err(Refusal::Opening(error)) => {
                cx.refuse(cx.look.words().opening_refusal(referee, error));
            }
            _ => self.change_steps(|steps| steps.push(offer)),
        }
    }

    fn ask_choice(&self, cx: &mut Context<Self>) {
        let Some((referee, Task::Choose(mut choices))) = self.step_due() else {
            return;
        };
        // Space alone then swaps nothing.
        let held = referee.to_act().and_then(|seat| referee.side_of(seat));
        choices.sort_by_key(|&choice| Some(choice) != held.map(Choice::Take));
        let words = cx.look.words();
        let item = |choice| {
            let action = Action::Opening(OpeningAction::Choose(choice));
            (Own(action), words.choice(&referee, choice))
        };
        let items = choices.into_iter().map(item).collect();
        *cx.menu = Some(Menu::asking(words.actor(&referee), items));
    }

    pub fn change_steps(&mut self, change: impl FnOnce(&mut Vec<Choice>)) {
        let node = self.editor.node();
        (self.editor).change(|record| record.change_opening_steps(node, change));
    }
}

/// Says which step is due and shades the zone of a stone, where the player may be entering one.
pub(super) fn write_due(page: &mut Page, study: &Study) {
    let is_placing = matches!(study.mode, Mode::Placing);
    let Some((referee, task)) = study.step_due() else {
        return;
    };
    match task {
        Task::Place { zone, .. } if is_placing => page.scene().zone = zone,
        Task::Choose(_) | Task::Offer { .. } | Task::Keep if is_placing || study.is_at_end() => {}
        _ => return,
    }
    if let Some(text) = page.bottom.look.words().step_due(&referee) {
        page.bottom.text(&text, Tone::Accent);
    }
}

/// For while a point is typed or refused, since a refusal speaks of the shade.
pub(super) fn shade_zone(page: &mut Page, study: &Study) {
    if let Some((_, Task::Place { zone, .. })) = study.step_due() {
        page.scene().zone = zone;
    }
}
