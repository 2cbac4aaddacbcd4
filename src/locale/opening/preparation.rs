//! An opening that is studied and not played: whose step is due, and how good each step was.

use wuziqi_coach::StepReview;
use wuziqi_engine::{OpeningAnswer, Score, ScoredLine};
use wuziqi_rules::{Act, Choice, Referee, Seat, Task};

use crate::locale::{Words, percent};
use crate::tr;

impl Words {
    /// Whoever must act, by their colour if they have one yet.
    pub fn actor(self, referee: &Referee) -> String {
        let seat = referee.to_act().unwrap_or(Seat::First);
        match referee.side_of(seat) {
            Some(side) => self.side_name(referee.game().rules().rule(), side),
            None if seat == Seat::First => self.label("actor-first"),
            None => self.label("actor-second"),
        }
    }

    /// What the rule waits for, unless that is a stone that may go anywhere.
    pub fn step_due(self, referee: &Referee) -> Option<String> {
        let (opening, who) = (referee.opening(), self.actor(referee));
        let (key, total) = match opening.task()? {
            Task::Place { zone, .. } => return self.zone(zone),
            Task::Choose(choices) if matches!(choices[0], Choice::Declare(_)) => ("due-number", 0),
            Task::Choose(_) => ("due-choice", 0),
            Task::Offer { until } => ("due-offer", until),
            Task::Keep => ("due-keep", 0),
        };
        let number = opening.offers().len() + 1;
        Some(tr!(
            self.language,
            key,
            who = who,
            number = number,
            total = total
        ))
    }

    /// The question that the step due asks.
    pub fn question(self, referee: &Referee) -> String {
        self.label(match referee.opening().task() {
            Some(Task::Choose(all)) if matches!(all[0], Choice::Declare(_)) => "question-number",
            Some(Task::Choose(_)) => "question-colour",
            Some(Task::Offer { .. }) => "question-offers",
            Some(Task::Keep) => "question-keep",
            Some(Task::Place { .. }) => "question-stone",
            None => "question-plain",
        })
    }

    /// What `answer` lists, and whose chances it gives. For offers, also what the worst is worth.
    pub fn answer_heading(self, referee: &Referee, answer: &OpeningAnswer) -> Vec<String> {
        let (game, who, lines) = (referee.game(), self.actor(referee), answer.lines());
        let side = self.side_name(game.rules().rule(), game.to_move());
        let key = match answer {
            OpeningAnswer::Choices(_) => "answer-choices",
            OpeningAnswer::EvenStones(_) => "answer-even",
            OpeningAnswer::Stones(_) => "answer-stones",
            OpeningAnswer::Offers(_) => "answer-offers",
            OpeningAnswer::Keep(_) => "answer-keep",
        };
        let name = |line: &ScoredLine| line.moves[0].to_string();
        let (count, point) = (lines.len(), lines.first().map(name).unwrap_or_default());
        let mut sentences = vec![tr!(
            self.language,
            key,
            who = who,
            side = side,
            count = count,
            point = point
        )];
        if let (OpeningAnswer::Offers(_), [_, .., worst]) = (answer, lines) {
            let (point, worth) = (name(worst), self.worth(worst.score));
            sentences.push(tr!(
                self.language,
                "answer-worst",
                point = point,
                worth = worth
            ));
        }
        sentences
    }

    /// One choice, a set of offers, or the offer that is kept.
    pub fn acts(self, before: &Referee, acts: &[Act]) -> String {
        match acts {
            [Act::Move(kept)] => tr!(self.language, "act-keep", point = kept.to_string()),
            [Act::Choose(Choice::Offer(_)), ..] => {
                let words: Vec<_> = acts.iter().map(|&act| act.word()).collect();
                tr!(self.language, "act-offer", points = words.join(" "))
            }
            [Act::Choose(choice), ..] => self.choice_and(before, *choice, "wait"),
            _ => String::new(),
        }
    }

    /// A chance in percent, or what is proved.
    pub fn worth(self, score: Score) -> String {
        match score {
            Score::Estimate(_) => format!("{}%", percent(score.win_chance())),
            proved => self.score(proved),
        }
    }

    /// Who did what, and how good it was.
    pub fn step_verdict(self, judged: &StepReview) -> String {
        tr!(
            self.language,
            "step-verdict",
            who = self.actor(&judged.before),
            step = self.acts(&judged.before, &judged.played),
            worth = self.worth(judged.score),
            grade = self.grade(judged.grade)
        )
    }

    /// What was better, if the step gave something away.
    pub fn better_step(self, judged: &StepReview) -> Option<String> {
        let step = self.acts(&judged.before, &judged.best);
        let worth = self.worth(judged.best_score);
        (judged.is_notable()).then(|| tr!(self.language, "step-better", step = step, worth = worth))
    }
}
