//! The conversation with one running engine.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use wuziqi_rules::RuleSet;

use super::{Budget, Effort, Failure, Launch, process::Process};
use crate::wire::{numbers, rule_mask, split_command};

/// Some engines print `ERROR` and go on, so it counts only if no answer follows this soon.
const WAIT_AFTER_ERROR: Duration = Duration::from_secs(2);
const RESTART_TIMEOUT: Duration = Duration::from_secs(2);
const NO_CLOCK: u128 = i32::MAX as u128;

pub(super) struct Session {
    process: Process,
    pub rules: RuleSet,
}

/// What an engine said when asked to move.
pub(super) enum Answer {
    Numbers(Vec<i64>),
    Swap,
    /// A move that it will play once the host agrees.
    Suggestion(String),
}

impl Session {
    pub fn start(launch: &Launch, rules: RuleSet, stop: &AtomicBool) -> Result<Self, Failure> {
        let unplayable = || Failure::Refused("the protocol has no tic-tac-toe".to_owned());
        let rule = format!(
            "INFO rule {}",
            rule_mask(rules.rule()).ok_or_else(unplayable)?
        );
        let mut process = Process::spawn(launch)?;
        process.send(&[format!("START {}", rules.size())]);
        let mut session = Self { process, rules };
        session.expect_ok(launch.start_timeout, stop)?;
        let extra = launch
            .info
            .iter()
            .map(|(key, value)| format!("INFO {key} {value}"));
        session
            .process
            .send(&[rule].into_iter().chain(extra).collect::<Vec<_>>());
        Ok(session)
    }

    pub fn restart(&mut self, stop: &AtomicBool) -> Result<(), Failure> {
        self.process.discard_output();
        self.process.send(&["RESTART".to_owned()]);
        self.expect_ok(RESTART_TIMEOUT, stop)
    }

    fn expect_ok(&mut self, timeout: Duration, stop: &AtomicBool) -> Result<(), Failure> {
        let is_ok = |word: &str, _: &str| (word == "OK").then_some(Ok(()));
        self.wait(Duration::ZERO, timeout, stop, is_ok)
    }

    /// Sends the time limits and `command`, and waits for the answer.
    pub fn ask(
        &mut self,
        command: Vec<String>,
        budget: &Budget,
        stop: &AtomicBool,
    ) -> Result<(Answer, Effort), Failure> {
        let turn = budget
            .clock
            .map_or(budget.turn, |clock| clock.min(budget.turn));
        // Some engines read a limit of 0 as no limit.
        let milliseconds = |time: Duration| time.as_millis().clamp(1, NO_CLOCK);
        let clock = budget.clock.map(milliseconds);
        let mut lines = vec![
            format!("INFO timeout_turn {}", milliseconds(turn)),
            format!("INFO timeout_match {}", clock.unwrap_or(NO_CLOCK)),
            format!("INFO time_left {}", clock.unwrap_or(NO_CLOCK)),
        ];
        let is_swap2 = command.first().is_some_and(|word| word == "SWAP2BOARD");
        lines.extend(command);
        let mut effort = Effort::default();
        self.process.discard_output();
        self.process.send(&lines);
        let mut hear = |word: &str, line: &str| match word {
            "MESSAGE" | "DEBUG" => {
                effort.read(line);
                None
            }
            "UNKNOWN" if is_swap2 => Some(Err(refusal(line))),
            "SWAP" => Some(Ok(Answer::Swap)),
            "SUGGEST" => Some(Ok(Answer::Suggestion(split_command(line).1.to_owned()))),
            _ => Some(Ok(Answer::Numbers(numbers(line).filter(|n| n.len() > 1)?))),
        };
        let mut answer = self.wait(turn, budget.grace, stop, &mut hear)?;
        if let Answer::Suggestion(point) = &answer {
            self.process.send(&[format!("PLAY {point}")]);
            answer = self.wait(Duration::ZERO, budget.grace, stop, &mut hear)?;
        }
        Ok((answer, effort))
    }

    /// Passes lines to `hear`, with their first word, until it accepts one.
    fn wait<T>(
        &mut self,
        thinking: Duration,
        grace: Duration,
        stop: &AtomicBool,
        mut hear: impl FnMut(&str, &str) -> Option<Result<T, Failure>>,
    ) -> Result<T, Failure> {
        const LONGEST: Duration = Duration::from_secs(30 * 24 * 3600);
        let due = Instant::now() + thinking.min(LONGEST);
        let mut deadline = due + grace.min(LONGEST);
        let mut error = None;
        loop {
            let line = match (self.process.receive(deadline, stop), error.as_ref()) {
                (Err(Failure::Hung | Failure::Crashed), Some(error)) => {
                    return Err(Failure::clone(error));
                }
                (line, _) => line?,
            };
            let (word, _) = split_command(&line);
            if let Some(answer) = hear(&word, &line) {
                return answer;
            } else if word == "ERROR" || word == "UNKNOWN" {
                deadline = deadline.min(due.max(Instant::now()) + WAIT_AFTER_ERROR);
                error = Some(refusal(&line));
            }
        }
    }
}

fn refusal(line: &str) -> Failure {
    let (word, reason) = split_command(line);
    let reason = if reason.is_empty() { &word } else { reason };
    Failure::Refused(reason.chars().take(100).collect())
}
