//! The conversation with one running engine.

use std::{
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use wuziqi_rules::RuleSet;

use super::{Budget, Effort, Failure, Launch, last_words::LastWords, process::Process};
use crate::wire::{points, split_command};

const RESTART_TIMEOUT: Duration = Duration::from_secs(2);
const INTERRUPT_TIMEOUT: Duration = Duration::from_millis(300);
/// The `time_left` of a game without a clock, whose `timeout_match` is 0.
const NO_CLOCK: u128 = i32::MAX as u128;

pub(super) struct Session {
    process: Process,
    pub rules: RuleSet,
    /// The `timeout_match` that the engine has been told for this game.
    match_time: Option<u128>,
}

/// What an engine said when asked to move.
pub(super) enum Answer {
    Points(Vec<[i64; 2]>),
    Swap,
    /// A move that it will play once the host agrees.
    Suggestion([i64; 2]),
}

impl Session {
    pub fn start(
        launch: &Launch,
        rules: RuleSet,
        last_words: LastWords,
        stop: &AtomicBool,
    ) -> Result<Self, Failure> {
        let unplayable = || Failure::Refused("the protocol has no tic-tac-toe".to_owned());
        let rule = format!(
            "INFO rule {}",
            rules.rule().gomocup_mask().ok_or_else(unplayable)?
        );
        let mut session = Self {
            process: Process::spawn(launch, last_words)?,
            rules,
            match_time: None,
        };
        session.process.send(&[format!("START {}", rules.size())]);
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
        self.match_time = None;
        self.process.discard_output();
        self.process.send(&["RESTART".to_owned()]);
        self.expect_ok(RESTART_TIMEOUT, stop)
    }

    /// A complaint may be the answer, or noise from an engine that is still loading. Engines answer
    /// in order, so one that then answers `ABOUT` without having said `OK` has refused.
    fn expect_ok(&mut self, timeout: Duration, stop: &AtomicBool) -> Result<(), Failure> {
        let mut wait = Wait::new(timeout, stop);
        let mut has_asked = false;
        loop {
            let line = wait.next_line(&mut self.process)?;
            let (word, _) = split_command(&line);
            match &wait.complaint {
                _ if word == "OK" => return Ok(()),
                Some(complaint) if word.starts_with("NAME=") => return Err(complaint.clone()),
                Some(_) if !has_asked => {
                    self.process.send(&["ABOUT".to_owned()]);
                    has_asked = true;
                }
                _ => {}
            }
        }
    }

    /// Sends the time limits and `command`, and waits for the answer.
    pub fn ask(
        &mut self,
        command: Vec<String>,
        budget: &Budget,
        match_time: Option<Duration>,
        stop: &AtomicBool,
    ) -> Result<(Answer, Effort), Failure> {
        let mut effort = Effort::default();
        let listen = &mut |message: &str| effort.read(message);
        let answer = self.ask_aloud(command, budget, match_time, stop, listen)?;
        Ok((answer, effort))
    }

    /// The same, with each of its messages passed to `listen`.
    pub fn ask_aloud(
        &mut self,
        command: Vec<String>,
        budget: &Budget,
        match_time: Option<Duration>,
        stop: &AtomicBool,
        listen: &mut dyn FnMut(&str),
    ) -> Result<Answer, Failure> {
        let turn = budget
            .clock
            .map_or(budget.turn, |clock| clock.min(budget.turn));
        let asked = command.first().cloned().unwrap_or_default();
        let mut lines = self.time_limits(turn, budget.clock, match_time);
        lines.extend(command);
        self.process.discard_output();
        self.process.send(&lines);
        let wait = Wait::new(turn.saturating_add(budget.grace), stop);
        let mut answer = self.answer(wait, &asked, listen)?;
        if let Answer::Suggestion([x, y]) = answer {
            self.process.send(&[format!("PLAY {x},{y}")]);
            answer = self.answer(Wait::new(budget.grace, stop), &asked, listen)?;
        }
        Ok(answer)
    }

    /// Asks for the move at once, and tells whether it came, so that the engine is free again.
    pub fn interrupt(&mut self) -> bool {
        self.process.send(&["YXSTOP".to_owned()]);
        let go_on = AtomicBool::new(false);
        let answer = self.answer(Wait::new(INTERRUPT_TIMEOUT, &go_on), "YXSTOP", &mut |_| {});
        matches!(answer, Ok(Answer::Points(_)))
    }

    /// The `INFO` lines before a move. `timeout_match` is among them only if it is news.
    fn time_limits(
        &mut self,
        turn: Duration,
        clock: Option<Duration>,
        match_time: Option<Duration>,
    ) -> Vec<String> {
        // Some engines read a limit of 0 as no limit.
        let milliseconds = |time: Duration| time.as_millis().clamp(1, NO_CLOCK);
        let left = clock.map(milliseconds);
        let told = self.match_time.filter(|&told| told > 0);
        let whole = left.map_or(0, |left| {
            match_time.map(milliseconds).or(told).unwrap_or(left)
        });
        let mut lines = vec![format!("INFO timeout_turn {}", milliseconds(turn))];
        if self.match_time.replace(whole) != Some(whole) {
            lines.push(format!("INFO timeout_match {whole}"));
        }
        lines.push(format!("INFO time_left {}", left.unwrap_or(NO_CLOCK)));
        lines
    }

    /// The first line that has, whole, the form of an answer to the command `asked`.
    fn answer(
        &mut self,
        mut wait: Wait,
        asked: &str,
        listen: &mut dyn FnMut(&str),
    ) -> Result<Answer, Failure> {
        let is_swap2 = asked == "SWAP2BOARD";
        loop {
            let line = wait.next_line(&mut self.process)?;
            let (word, rest) = split_command(&line);
            match word.as_str() {
                "MESSAGE" | "DEBUG" => listen(rest),
                "UNKNOWN" if is_swap2 || asked == "YXBOARD" => return Err(refusal(&line)),
                "SWAP" if is_swap2 && rest.is_empty() => return Ok(Answer::Swap),
                "SUGGEST" if let Some(&[point]) = points(rest).as_deref() => {
                    return Ok(Answer::Suggestion(point));
                }
                _ if let Some(points) = points(&line) => return Ok(Answer::Points(points)),
                _ => {}
            }
        }
    }
}

/// The wait for one answer.
struct Wait<'a> {
    deadline: Instant,
    stop: &'a AtomicBool,
    /// The last `ERROR` or `UNKNOWN`. Some engines go on, so it counts only if no answer follows.
    complaint: Option<Failure>,
}

impl<'a> Wait<'a> {
    fn new(time: Duration, stop: &'a AtomicBool) -> Self {
        const LONGEST: Duration = Duration::from_secs(30 * 24 * 3600);
        Self {
            deadline: Instant::now() + time.min(LONGEST),
            stop,
            complaint: None,
        }
    }

    fn next_line(&mut self, process: &mut Process) -> Result<String, Failure> {
        let line = match process.receive(self.deadline, self.stop) {
            Err(silence @ (Failure::Hung | Failure::Crashed)) => {
                return Err(self.complaint.take().unwrap_or(silence));
            }
            line => line?,
        };
        if matches!(split_command(&line).0.as_str(), "ERROR" | "UNKNOWN") {
            self.complaint = Some(refusal(&line));
        }
        Ok(line)
    }
}

fn refusal(line: &str) -> Failure {
    let (word, reason) = split_command(line);
    let reason = if reason.is_empty() { &word } else { reason };
    Failure::Refused(reason.chars().take(100).collect())
}
