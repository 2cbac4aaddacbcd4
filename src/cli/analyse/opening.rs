//! What `wuziqi analyse` says to the questions that an opening rule asks in the position.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde_json::{Value, json};
use wuziqi_engine::{Engine, OpeningAnswer, Score};
use wuziqi_positions::Store;
use wuziqi_records::Record;
use wuziqi_rules::{Act, Referee};

use super::verdict;
use crate::cli::words;
use crate::locale::Words;

pub(super) struct Question {
    referee: Referee,
    is_due: bool,
    answer: Option<OpeningAnswer>,
}

impl Question {
    /// Those at the end of the main line.
    pub fn all_of(record: &Record) -> Vec<Self> {
        let Some(replay) = record.replay_opening(record.end()) else {
            return Vec::new();
        };
        let question = |referee| Self {
            is_due: replay.is_due(&referee),
            referee,
            answer: None,
        };
        let steps = replay.steps_at_node().into_iter();
        steps
            .filter(OpeningAnswer::is_needed)
            .map(question)
            .collect()
    }

    pub fn search(&mut self, store: &Store, engine: &mut Engine, time: Duration) {
        let go = AtomicBool::new(false);
        self.answer = (store.answer(engine, &self.referee, Some(time), &go, &mut |_| {})).answer;
    }

    /// Takes in what has been stored since, so that it agrees with the candidates.
    pub fn recall(&mut self, store: &Store) {
        self.answer = store
            .known_answer(&self.referee)
            .answer
            .or(self.answer.take());
    }

    /// In the answer's order.
    fn options(&self) -> Vec<(Act, Score)> {
        match &self.answer {
            Some(OpeningAnswer::Choices(all)) => {
                all.iter().map(|it| (Act::Choose(it.0), it.1)).collect()
            }
            Some(answer) => answer
                .lines()
                .iter()
                .map(|it| (Act::Move(it.moves[0]), it.score))
                .collect(),
            None => Vec::new(),
        }
    }

    pub fn as_json(&self) -> Value {
        let option = |(act, score): (Act, Score)| json!({"option": act.word(), "win_chance": score.win_chance(), "verdict": verdict(score)});
        let seat = self.referee.to_act();
        json!({
            "stage": self.referee.opening().stage(),
            "due": self.is_due,
            "side": seat.and_then(|it| self.referee.side_of(it)).map(words::side_key),
            "answer": self.answer.as_ref().map(|answer| match answer {
                OpeningAnswer::Choices(_) => "choices",
                OpeningAnswer::EvenStones(_) => "even",
                OpeningAnswer::Stones(_) => "stones",
                OpeningAnswer::Offers(_) => "offers",
                OpeningAnswer::Keep(_) => "keep",
            }),
            "options": Vec::from_iter(self.options().into_iter().map(option)),
        })
    }

    /// A paragraph, with an empty line before it.
    pub fn as_text(&self, names: Words) -> String {
        let mut lines = match &self.answer {
            Some(answer) => names.answer_heading(&self.referee, answer),
            None => vec![names.question(&self.referee), names.label("answer-unknown")],
        };
        let row = |(act, score)| match act {
            Act::Move(stone) => format!("{stone:4} {}", names.worth(score)),
            Act::Choose(_) => format!(
                "{}: {}",
                names.acts(&self.referee, &[act]),
                names.worth(score)
            ),
        };
        lines.splice(1..1, self.options().into_iter().map(row));
        format!("\n{}\n", lines.join("\n"))
    }
}
