//! Under an opening rule, the analysis answers the question of a step in place of its candidates.

use wuziqi_engine::{OpeningAnswer, Score};
use wuziqi_records::{NodeId, OpeningReplay};
use wuziqi_rules::{Act, Choice, Referee};

use super::super::Study;
use super::super::action::{Action, OpeningAction};
use super::rows::Row;
use super::work::{Finding, Task};
use super::{Analysis, Context};
use crate::ui::Command::Own;
use crate::ui::look::{Look, Tone};
use crate::ui::{Column, Item, available};

/// What the rule asks in the position on show.
#[derive(Default)]
pub(super) struct Questions {
    /// The node, and the revision of the editor, that they were found for.
    place: Option<(NodeId, u64)>,
    /// The match before each step, in order.
    all: Vec<Referee>,
    /// The one to answer.
    asked: Option<usize>,
}

impl Questions {
    fn of(study: &Study) -> Self {
        let replay = study.opening_here();
        let steps = replay.iter().flat_map(OpeningReplay::steps_at_node);
        let all: Vec<_> = steps.filter(OpeningAnswer::is_needed).collect();
        Self {
            place: Some((study.editor.node(), study.editor.revision())),
            asked: replay.and_then(|replay| all.iter().position(|it| replay.is_due(it))),
            all,
        }
    }

    /// The task that takes the place of the `usual` one. An outside engine knows no opening rule.
    pub fn task(&self, usual: Task) -> Task {
        match (self.asked.and_then(|index| self.all.get(index)), usual) {
            (Some(referee), Task::Candidates(_)) => Task::Answer(Box::new(referee.clone())),
            (_, usual) => usual,
        }
    }
}

impl Analysis {
    /// The best offers, if they are on show.
    fn best_offers(&self) -> Option<Vec<Choice>> {
        let Finding::Answer(OpeningAnswer::Offers(lines)) = &self.work.as_ref()?.finding else {
            return None;
        };
        let points = lines.iter().filter_map(|line| line.moves[0].point());
        Some(points.map(Choice::Offer).collect())
    }
}

impl Study {
    pub(super) fn follow_questions(&mut self) {
        if self.analysis.questions.place != Some((self.editor.node(), self.editor.revision())) {
            self.analysis.questions = Questions::of(self);
        }
    }

    pub(in super::super) fn question_items(&self, look: Look) -> Vec<Item<Action>> {
        let can_offer = self.is_offering() && self.analysis.best_offers().is_some();
        let has_questions = !Questions::of(self).all.is_empty();
        #[rustfmt::skip]
        let items = [
            (can_offer, Own(Action::Opening(OpeningAction::OfferBest)), "item-offer-best"),
            (has_questions, Own(Action::Opening(OpeningAction::AskQuestion)), "item-questions"),
        ];
        available(look, items)
    }

    pub(in super::super) fn list_questions(&mut self, cx: &mut Context) {
        self.follow_questions();
        let (all, words) = (&self.analysis.questions.all, cx.look.words());
        if all.is_empty() {
            return cx.say("question-none", Tone::Plain);
        }
        let labels = all.iter().map(|referee| words.question(referee));
        let labels = labels.chain([words.label("question-plain")]).enumerate();
        let item = |(index, label)| (Own(Action::Opening(OpeningAction::Question(index))), label);
        cx.offer(labels.map(item).collect());
    }

    /// An `index` past the last question asks for the plain candidates.
    pub(in super::super) fn ask_question(&mut self, index: usize, cx: &mut Context) {
        if !self.refuses_help(cx) {
            self.analysis.questions.asked = Some(index);
            self.analysis.is_on = true;
        }
    }

    pub(in super::super) fn offer_best(&mut self) {
        if let Some(offers) = self.analysis.best_offers() {
            self.change_steps(|steps| {
                steps.retain(|step| !matches!(step, Choice::Offer(_)));
                steps.extend(offers);
            });
        }
    }
}

pub(super) fn rows(answer: &OpeningAnswer, look: Look) -> Vec<Row> {
    let lines = answer.lines().iter().enumerate();
    lines
        .map(|(rank, it)| Row::scored(it.moves.clone(), it.score, rank == 0, look))
        .collect()
}

/// The question until it has an answer, and then that answer but for its moves.
pub(super) fn write(column: &mut Column, referee: &Referee, finding: &Finding) {
    let words = column.look.words();
    let Finding::Answer(answer) = finding else {
        return column.text(&words.question(referee), Tone::Strong);
    };
    for sentence in words.answer_heading(referee, answer) {
        column.text(&sentence, Tone::Strong);
    }
    let OpeningAnswer::Choices(choices) = answer else {
        return;
    };
    // The numbers that are not best share rows, in their own order.
    let mut numbers: Vec<(u8, Score)> = Vec::new();
    for (rank, &(choice, score)) in choices.iter().enumerate() {
        if let (Choice::Declare(number), 1..) = (choice, rank) {
            numbers.push((number, score));
            continue;
        }
        let text = format!(
            "{}: {}",
            words.acts(referee, &[Act::Choose(choice)]),
            words.worth(score)
        );
        column.text(&text, if rank == 0 { Tone::Good } else { Tone::Accent });
    }
    numbers.sort_by_key(|it| it.0);
    let parts = numbers
        .iter()
        .map(|&(number, score)| format!("{number}: {}", words.worth(score)));
    column.parts(&parts.collect::<Vec<_>>(), usize::MAX, Tone::Accent);
}
