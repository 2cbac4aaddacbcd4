//! The review's verdicts on the swaps and offers of its line.

use wuziqi_coach::{Allowance, Scope, StepReview, review_opening};
use wuziqi_records::ReplayedAct;
use wuziqi_rules::{Act, Choice, Move};

use super::{Reply, Study};
use crate::features::{Context, JobId, Lane};
use crate::storage::opening_stones;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::page::Page;

/// They follow the verdicts on the moves, whose first position is the opening's last.
#[derive(Default)]
pub(super) struct OpeningVerdicts {
    /// The opening and the game that they are about.
    subject: Option<(Vec<ReplayedAct>, Scope)>,
    job: Option<JobId>,
    steps: Vec<StepReview>,
}

impl OpeningVerdicts {
    pub fn take_in(&mut self, steps: Vec<StepReview>) {
        (self.steps, self.job) = (steps, None);
    }
}

impl Study {
    /// The line being followed, if its opening has a step to judge.
    fn opening_subject(&self) -> Option<(Vec<ReplayedAct>, Scope)> {
        let (record, &end) = (self.record(), self.editor.line().last()?);
        let acts = record.replay_opening(end)?.acts;
        let is_step = |it: &ReplayedAct| it.is_recorded && matches!(it.act, Act::Choose(_));
        let scope = Scope::of(record, end, opening_stones(record)).ok()?;
        acts.iter().any(is_step).then_some((acts, scope))
    }

    pub fn follow_opening_verdicts(&mut self, cx: &mut Context<Self>) {
        let review = self.shown_review().and_then(|it| it.review.as_ref());
        let Some(review) = review.filter(|it| it.progress >= 1.0) else {
            return;
        };
        let subject = self.opening_subject();
        if subject == self.opening_verdicts.subject {
            return;
        }
        self.opening_verdicts
            .job
            .into_iter()
            .for_each(|job| cx.stop(job));
        let job = subject.clone().map(|(acts, scope)| {
            let (review, allowance) = (review.clone(), Allowance::usual(scope.game()));
            cx.think(Lane::Background, move |engine, stop, _| {
                let steps = review_opening(engine, &acts, &scope, &review, allowance, stop);
                Reply::OpeningVerdicts(steps)
            })
        });
        let steps = Vec::new();
        self.opening_verdicts = OpeningVerdicts {
            subject,
            job,
            steps,
        };
    }

    /// Those of the line being followed, once they are in.
    pub fn judged_steps(&self) -> &[StepReview] {
        let OpeningVerdicts { subject, steps, .. } = &self.opening_verdicts;
        match !steps.is_empty() && *subject == self.opening_subject() {
            true => steps,
            false => &[],
        }
    }

    /// The numbers of the moves at which a step gave something away.
    pub fn doubtful_steps(&self) -> impl Iterator<Item = usize> {
        let notable = self.judged_steps().iter().filter(|it| it.is_notable());
        notable.map(StepReview::number)
    }
}

/// The verdicts at this move, with a star on each better point. Elsewhere, where to find them.
pub(super) fn write(page: &mut Page, study: &Study, speak: bool) {
    let (look, played) = (page.bottom.look, study.editor.move_number());
    let here = study
        .judged_steps()
        .iter()
        .filter(|it| it.number() == played);
    if study.opening_verdicts.job.is_some() {
        page.top.text(&look.label("steps-judging"), Tone::Dim);
    } else if let Some(number) = study.doubtful_steps().next().filter(|&it| it != played) {
        let text = tr!(look.language, "steps-doubtful", number = number);
        page.top.text(&text, Tone::Accent);
    }
    for judged in here {
        let better = look.words().better_step(judged);
        let missed = judged.best.iter().filter(|it| !judged.played.contains(it));
        for &act in missed.filter(|_| better.is_some()) {
            if let Act::Move(Move::Place(point)) | Act::Choose(Choice::Offer(point)) = act {
                page.mark(Some(point), look.star(), Tone::Good);
            }
        }
        if speak {
            let verdict = look.words().step_verdict(judged);
            page.bottom.text(&verdict, Tone::of_grade(judged.grade));
            better
                .into_iter()
                .for_each(|it| page.bottom.text(&it, Tone::Good));
        }
    }
}
