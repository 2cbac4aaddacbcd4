//! Evaluations and lines, picked out of an engine's `MESSAGE` lines.

use wuziqi_rules::{Game, Move, Point};

use super::{Effort, Evaluation, Insight, RunnerUp, effort::words, insight::Notations};

/// What the messages of one search come to, with its points as the engine names them.
pub(super) struct SearchMessages {
    wanted: usize,
    effort: Effort,
    best: Told,
    runners_up: Vec<Told>,
    /// How many lines have been numbered 1. Each begins a round, which is usually one depth.
    round: u32,
}

/// What one message says of one line.
#[derive(Default)]
struct Told {
    depth: Option<u32>,
    evaluation: Option<Evaluation>,
    line: Vec<Point>,
    round: u32,
}

impl Told {
    /// With the line's number, if it has one. `message` is in lower case.
    fn parse(message: &str) -> (Option<usize>, Self) {
        let words = words(message);
        let after = |keys: &[&str]| Some(words.windows(2).find(|it| keys.contains(&it[0]))?[1]);
        let number = (words.first()).and_then(|it| it.strip_prefix('(')?.strip_suffix(')'));
        let mut effort = Effort::default();
        effort.read(message);
        let mut score = after(&["score", "ev", "eval", "evaluation", "val"]);
        // Rapfi names no part of a numbered line: `(2) 35 | 12-20 | H8 I9`.
        if number.is_some() && score.is_none() {
            let depth = message.split('|').nth(1).and_then(|it| it.split_once('-'));
            effort.depth = depth.and_then(|it| it.0.trim().parse().ok());
            score = words.get(1).copied();
        }
        let named = (words.iter()).position(|&it| matches!(it, "pv" | "line" | "bestline"));
        let line = match (named, score) {
            (Some(at), _) => (words[at + 1..].iter().map_while(|it| it.parse().ok())).collect(),
            // Without a name, the line is the last part of a message with a score.
            (None, Some(_)) => {
                let last = message.rsplit('|').next().unwrap_or_default();
                (last.split_whitespace().map_while(|it| it.parse().ok())).collect()
            }
            (None, None) => Vec::new(),
        };
        let told = Self {
            depth: effort.depth,
            evaluation: score.and_then(Evaluation::parse),
            line,
            round: 0,
        };
        let rank = number.or(after(&["multipv"]));
        (rank.and_then(|it| it.parse().ok()), told)
    }

    fn begins_like(&self, other: &Self) -> bool {
        self.line.first() == other.line.first()
    }
}

impl SearchMessages {
    /// For a search that was asked for `wanted` lines.
    pub fn of(wanted: usize) -> Self {
        Self {
            wanted,
            effort: Effort::default(),
            best: Told::default(),
            runners_up: Vec::new(),
            round: 0,
        }
    }

    /// Takes in what follows `MESSAGE`, and tells whether it held a line.
    pub fn read(&mut self, message: &str) -> bool {
        let message = message.to_lowercase();
        // `[h,8]` is a point.
        let tight = |word: &str| match word.starts_with('[') {
            true => word.replace(['[', ',', ']'], ""),
            false => word.to_owned(),
        };
        let message = message.split(' ').map(tight).collect::<Vec<_>>().join(" ");
        let (rank, mut told) = Told::parse(&message);
        self.effort.read(&message);
        self.effort.depth = told.depth.or(self.effort.depth);
        self.round = self.round.saturating_add((rank == Some(1)).into());
        (told.depth, told.round) = (self.effort.depth, self.round);
        let has_line = !told.line.is_empty();
        match rank {
            Some(2..) if has_line => self.take_runner_up(told),
            Some(2..) => {}
            _ if has_line => self.take_best(told),
            _ => self.best.evaluation = told.evaluation.or(self.best.evaluation),
        }
        has_line
    }

    fn take_best(&mut self, mut told: Told) {
        told.evaluation = told.evaluation.or(self.best.evaluation);
        let former = std::mem::replace(&mut self.best, told);
        if self.round > 0 && !former.line.is_empty() {
            self.runners_up.insert(0, former);
        }
        // If the best move loses, what was thought of the others before is out of date.
        let rounds_kept = u32::from(!matches!(self.best.evaluation, Some(Evaluation::Loss(_))));
        (self.runners_up)
            .retain(|it| !it.begins_like(&self.best) && self.round - it.round <= rounds_kept);
        self.runners_up.truncate(self.wanted);
    }

    fn take_runner_up(&mut self, told: Told) {
        if told.begins_like(&self.best) {
            return;
        }
        self.runners_up.retain(|it| !it.begins_like(&told));
        let place = self.runners_up.partition_point(|it| it.round == self.round);
        self.runners_up.insert(place, told);
        self.runners_up.truncate(self.wanted);
    }

    /// What it comes to in `game`. `answer` is the move that ended the search.
    pub fn insight(&self, game: &Game, notations: &mut Notations, answer: Option<Move>) -> Insight {
        if let Some((&first, answer)) = self.best.line.first().zip(answer) {
            notations.learn(first, answer, game.rules().size());
        }
        let mut line = notations.read(&self.best.line, game);
        if let Some(answer) = answer.filter(|it| line.first() != Some(it)) {
            line = vec![answer];
        }
        let runners_up = self.runners_up.iter().map(|told| RunnerUp {
            depth: told.depth,
            evaluation: told.evaluation,
            line: notations.read(&told.line, game),
        });
        let is_another =
            |it: &RunnerUp| (it.line.first().zip(line.first())).is_some_and(|(a, b)| a != b);
        let others = self.wanted.saturating_sub(1);
        Insight {
            effort: self.effort,
            evaluation: self.best.evaluation,
            runners_up: runners_up.filter(is_another).take(others).collect(),
            line,
        }
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::RuleSet;

    use super::*;

    /// The depth, the score and the line after these messages, and then this answer.
    fn understood(messages: &str, answer: Option<&str>) -> String {
        let mut game = Game::new(RuleSet::RENJU);
        for stone in ["c4", "d4"] {
            game.play(stone.parse::<Point>().unwrap()).unwrap();
        }
        let mut heard = SearchMessages::of(3);
        for message in messages.lines() {
            heard.read(message);
        }
        let answer = answer.map(|it| Move::Place(it.parse().unwrap()));
        let insight = heard.insight(&game, &mut Notations::default(), answer);
        let depth = insight.effort.depth.map(|it| format!("d{it}"));
        let score = insight.evaluation.map(|it| it.to_string());
        let line = insight.line.iter().map(Move::to_string);
        let words: Vec<_> = depth.into_iter().chain(score).chain(line).collect();
        let runner_up = |it: &RunnerUp| {
            let (depth, score) = (it.depth.unwrap_or(0), it.evaluation.unwrap());
            format!(", d{depth} {score} {}", it.line[0])
        };
        words.join(" ") + &insight.runners_up.iter().map(runner_up).collect::<String>()
    }

    #[test]
    fn the_usual_forms_are_read() {
        for (messages, expected) in [
            ("depth 12 score -414 nodes 7 line e5 f6", "d12 -414 e5 f6"),
            ("DEPTH 12-20 EV 35 N 100K N/MS 9 PV E5 F6", "d12 35 e5 f6"),
            ("Depth 12-20 | Eval +M5 | Time 1s | E5 F6", "d12 +M5 e5 f6"),
            (
                "Depth 3 | Eval -M4 | Time 1s\nBestline E5 F6",
                "d3 -M4 e5 f6",
            ),
            ("Depth 3-4 | Eval M5", "d3 +M5 e5"),
            ("Evaluation: 56.25\nBESTLINE: [E,5] [F,6]", "56.25 e5 f6"),
            ("loaded v2 weights | b4", "e5"),
            ("eval nan\neval 1e30\neval m99999\nscore", "e5"),
            ("pv e5 c4 f6", "e5"),
            ("pv e5 z99 f6", "e5"),
            ("pv a2 b3", "e5"),
        ] {
            assert_eq!(understood(messages, Some("e5")), expected, "{messages}");
        }
    }

    #[test]
    fn numbered_lines_are_candidates() {
        for messages in [
            "(1) 35 | 9-20 | E5 F6\n(2) -M4 | 9-11 | G5\nDepth 9-20 | Eval 35 | Time 1s | E5 F6",
            "depth 9-20 multipv 1 ev 35 n 1K pv E5 F6\ndepth 9-11 multipv 2 ev -M4 n 2K pv G5",
            "(1) depth 9 score 35 line e5 f6\n(2) depth 9 score -M4 line g5",
            // A line that overtakes another has that one told twice, and an illegal one is none.
            "(1) 35 | 9-20 | E5 F6\n(2) 35 | 9-20 | E5 F6\n(2) -M4 | 9-9 | G5\n(3) 1 | 9-9 | C4",
        ] {
            let expected = "d9 35 e5 f6, d9 -M4 g5";
            assert_eq!(understood(messages, Some("e5")), expected, "{messages}");
        }
    }

    #[test]
    fn a_candidate_stays_until_the_next_depth_has_had_its_say() {
        let first = "(1) 9 | 4-4 | G5\n(2) 8 | 4-4 | E5\n(3) 7 | 4-4 | H5\n";
        for (then, expected) in [
            ("(1) 20 | 5-5 | E5", "d5 20 e5, d4 9 g5, d4 7 h5"),
            (
                "(1) 20 | 5-5 | E5\n(2) 6 | 5-5 | J5",
                "d5 20 e5, d5 6 j5, d4 9 g5",
            ),
            ("(1) 20 | 5-5 | E5\n(1) 21 | 6-6 | E5", "d6 21 e5"),
            ("(1) -M6 | 5-5 | E5", "d5 -M6 e5"),
        ] {
            assert_eq!(understood(&format!("{first}{then}"), Some("e5")), expected);
        }
    }

    #[test]
    fn the_answer_tells_how_the_engine_names_points() {
        for named in ["pv e6 f9", "pv e10 f7", "pv j11 g10"] {
            assert_eq!(understood(named, Some("e6")), "e6 f9", "{named}");
            assert_eq!(understood(named, None), "", "{named}");
        }
        // The middle row is the same from the top and from the bottom.
        assert_eq!(understood("pv e8 f8 g9", Some("e8")), "e8 f8");
    }
}
