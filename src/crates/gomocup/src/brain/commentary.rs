//! The lines that tell a host how a search is going.

use wuziqi_engine::{Report, Score, ScoredLine};
use wuziqi_rules::{Move, Point};

use crate::wire::encode;

/// How a host likes to be told.
#[derive(Clone, Copy)]
pub(super) struct Commentary {
    pub size: u8,
    /// Whether it takes `x,y` for a row and a column, and so has other names for the points.
    pub rows_come_first: bool,
    /// Yixin-Board's `show_detail`: 1 marks the board, and 2 adds each move's chance.
    pub detail: u64,
}

impl Commentary {
    pub fn lines(self, report: &Report) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, line) in candidates(report).iter().enumerate() {
            let is_lost = matches!(line.score, Score::Loss(_));
            if index == 0 || !is_lost {
                lines.push(self.summary(report, index));
            }
            if self.detail >= 1 {
                lines.extend(self.marks(line, index == 0, is_lost));
            }
            if self.detail >= 2 {
                lines.extend(self.chance(report, index));
            }
        }
        lines
    }

    fn summary(self, report: &Report, index: usize) -> String {
        let line = &report.lines[index];
        let rank = match report.lines.len() {
            1 => String::new(),
            _ => format!("({}) ", index + 1),
        };
        let (score, moves) = (score(line.score), self.names(&line.moves));
        let (depth, nodes, time) = (report.depth, report.nodes, report.elapsed.as_millis());
        let speed = (nodes as f64 / report.elapsed.as_secs_f64().max(1e-6)) as u64;
        format!(
            "MESSAGE {rank}depth {depth} score {score} nodes {nodes} time {time} nps {speed} line {moves}"
        )
    }

    fn marks(self, line: &ScoredLine, is_best: bool, is_lost: bool) -> Vec<String> {
        // The board uses what it reads as an index, unchecked.
        let Some(first) = line.moves.first().and_then(|first| first.point()) else {
            return Vec::new();
        };
        let first = encode(first, self.size);
        let mut marks = Vec::from_iter(is_lost.then(|| format!("LOSE {first}")));
        if is_best {
            let value = match line.score {
                Score::Win(plies) => 30_000 - i32::from(plies),
                Score::Loss(plies) => i32::from(plies) - 30_000,
                Score::Estimate(lead) => lead,
                Score::Draw => 0,
            };
            marks.push(format!("BEST {first}"));
            marks.push(format!("VAL {value}"));
            marks.push(format!("PV {}", self.names(&line.moves)));
        }
        let marks = marks.iter().map(|mark| format!("MESSAGE REALTIME {mark}"));
        marks.collect()
    }

    fn chance(self, report: &Report, index: usize) -> [String; 7] {
        let line = &report.lines[index];
        let moves = line.moves.iter().map(|&next| encode(next, self.size));
        [
            format!("PV {index}"),
            format!("NUMPV {}", candidates(report).len()),
            format!("DEPTH {}", report.depth),
            format!("EVAL {}", score(line.score)),
            format!("WINRATE {:.3}", line.score.win_chance()),
            format!("BESTLINE {}", moves.collect::<Vec<_>>().join(" ")),
            "PV DONE".to_owned(),
        ]
        .map(|field| format!("INFO {field}"))
    }

    fn names(self, moves: &[Move]) -> String {
        let last = self.size - 1;
        let name = |played: &Move| match played.point() {
            Some(point) if self.rows_come_first => {
                Point::new(last - point.row(), last - point.column()).to_string()
            }
            _ => played.to_string(),
        };
        moves.iter().map(name).collect::<Vec<_>>().join(" ")
    }
}

/// The move that will be played is named even if its search was cut short.
fn candidates(report: &Report) -> &[ScoredLine] {
    match report.finished_lines() {
        [] => report.lines.get(..1).unwrap_or_default(),
        finished => finished,
    }
}

fn score(score: Score) -> String {
    match score {
        Score::Win(plies) => format!("+M{plies}"),
        Score::Loss(plies) => format!("-M{plies}"),
        Score::Estimate(lead) => lead.to_string(),
        Score::Draw => "draw".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_was_not_searched_is_no_candidate_unless_it_is_played() {
        let line = |column| ScoredLine {
            score: Score::Estimate(0),
            moves: vec![Point::new(column, 0).into()],
        };
        let commentary = Commentary {
            size: 15,
            rows_come_first: false,
            detail: 2,
        };
        for (unfinished, told) in [(0, 3), (1, 2), (3, 1)] {
            let lines = commentary.lines(&Report {
                lines: (0..3).map(line).collect(),
                unfinished,
                ..Report::default()
            });
            let total = format!("INFO NUMPV {told}");
            assert_eq!(lines.iter().filter(|&it| *it == total).count(), told);
        }
    }
}
