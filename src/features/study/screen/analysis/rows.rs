//! Whatever was found, as lines to list, to mark on the board and to preview.

use std::cmp::Reverse;

use wuziqi_coach::{Defence, Defences, Fate, moves_to_win, through};
use wuziqi_engine::{Score, ScoredLine, Solution, Verdict};
use wuziqi_gomocup::{Evaluation, Insight};
use wuziqi_rules::Move;

use super::work::Finding;
use crate::locale::percent;
use crate::tr;
use crate::ui::board::Mark;
use crate::ui::look::{Look, Tone};

pub(super) struct Row {
    /// At least one.
    pub moves: Vec<Move>,
    /// What the first is worth, in words.
    pub verdict: String,
    /// The same in a few columns.
    pub brief: String,
    pub tone: Tone,
    /// That of the search behind an estimate.
    pub depth: Option<u32>,
    /// Whose word it is, if not that of our engine as it is today, and any label.
    pub remark: String,
    /// What is shown on the move's point on the board.
    pub mark: Option<Mark>,
    /// Whether it is what the opponent would do, after a pass.
    pub is_threat: bool,
    pub is_proved: bool,
}

impl Row {
    pub fn new(moves: Vec<Move>, verdict: String, sign: String, tone: Tone, is_best: bool) -> Self {
        let mark = Mark::Worth {
            text: sign.clone(),
            tone,
            is_best,
            depth: None,
        };
        Self {
            moves,
            verdict,
            brief: sign,
            tone,
            mark: Some(mark),
            depth: None,
            remark: String::new(),
            is_threat: false,
            is_proved: false,
        }
    }

    /// In the list and on the board.
    pub fn set_depth(&mut self, searched: Option<u32>) {
        self.depth = searched;
        if let Some(Mark::Worth { depth, .. }) = &mut self.mark {
            *depth = searched;
        }
    }

    /// Puts it in the background.
    pub fn fade(&mut self) {
        self.tone = Tone::Dim;
        if let Some(Mark::Worth { tone, .. }) = &mut self.mark {
            *tone = Tone::Dim;
        }
    }

    pub fn scored(moves: Vec<Move>, score: Score, is_best: bool, look: Look) -> Self {
        let usual = if is_best { Tone::Good } else { Tone::Accent };
        let (chance, [won, lost]) = (percent(score.win_chance()), won_and_lost(look));
        let (sign, tone) = match score {
            Score::Win(plies) => (format!("{won}{}", moves_to_win(plies)), Tone::Good),
            Score::Loss(plies) => (format!("{lost}{}", moves_to_win(plies)), Tone::Bad),
            Score::Draw => ("=".to_owned(), usual),
            // A lone digit would pass for a label, or a move's rank.
            Score::Estimate(_) if chance < 10 => (format!("{chance}%"), usual),
            Score::Estimate(_) => (chance.to_string(), usual),
        };
        let verdict = match score {
            Score::Estimate(_) => format!("{chance:>2}%"),
            proved => look.words().score(proved),
        };
        let is_proved = !matches!(score, Score::Estimate(_));
        Self {
            is_proved,
            brief: if is_proved { &sign } else { &verdict }.clone(),
            ..Self::new(moves, verdict, sign, tone, is_best)
        }
    }
}

/// The signs of a win and of a loss. A `W` would pass for White.
pub(super) fn won_and_lost(look: Look) -> [char; 2] {
    if look.ascii {
        ['+', '-']
    } else {
        ['✓', '✗']
    }
}

pub(super) fn of(finding: &Finding, look: Look) -> Vec<Row> {
    let mut rows = match finding {
        Finding::Answer(answer) => super::answers::rows(answer, look),
        Finding::Insight(insight) => outside(insight, look),
        Finding::Solution(solution) => vec![solved(solution, look)],
        Finding::Defences(Defences::Against { line, moves, .. }) => defences(line, moves, look),
        _ => Vec::new(),
    };
    rows.retain(|row| !row.moves.is_empty());
    rows
}

/// Its scores are in its own terms, so the board shows ranks where chances would stand.
fn outside(insight: &Insight, look: Look) -> Vec<Row> {
    let score = |score: Evaluation| {
        tr!(
            look.language,
            "analysis-own-score",
            score = score.to_string()
        )
    };
    let row = |(rank, (line, evaluation)): (usize, (&Vec<Move>, Option<Evaluation>))| Row {
        moves: line.clone(),
        verdict: evaluation.map(score).unwrap_or_default(),
        brief: evaluation.map(|it| it.to_string()).unwrap_or_default(),
        tone: Tone::Plain,
        mark: Some(match rank {
            1 => Mark::Sign(look.star(), Tone::Good),
            _ => Mark::Label(rank.to_string(), Tone::Accent),
        }),
        depth: None,
        remark: String::new(),
        is_threat: false,
        is_proved: false,
    };
    let others = insight
        .runners_up
        .iter()
        .map(|it| (&it.line, it.evaluation));
    let lines = [(&insight.line, insight.evaluation)]
        .into_iter()
        .chain(others);
    (1..).zip(lines).map(row).collect()
}

fn solved(solution: &Solution, look: Look) -> Row {
    let plies = solution.line.len() as u16;
    let score = match solution.verdict {
        Verdict::Win => Score::Win(plies),
        _ => Score::Loss(plies),
    };
    Row::scored(solution.line.clone(), score, true, look)
}

/// The threat, the moves that hold, those that are not refuted, and the tempting ones that lose.
fn defences(threat: &[Move], moves: &[Defence], look: Look) -> Vec<Row> {
    let is_plainly_lost = |it: &&Defence| matches!(it.fate, Fate::Loses(_)) && !it.is_tempting;
    let mut moves: Vec<_> = moves.iter().filter(|it| !is_plainly_lost(it)).collect();
    moves.sort_by_key(|it| match &it.fate {
        Fate::Holds => (0, it.is_four, Reverse(0)),
        Fate::NotRefuted if it.stops_threat => (1, it.is_four, Reverse(0)),
        Fate::NotRefuted => (2, !it.is_tempting, Reverse(0)),
        Fate::Loses(win) => (3, false, Reverse(win.moves.len())),
    });
    let row = |defence: &Defence| {
        let moves = vec![defence.point.into()];
        let (key, sign, tone) = match &defence.fate {
            Fate::Loses(win) => {
                let ScoredLine { score, moves } = through(moves[0], win.clone());
                return Row::scored(moves, score, false, look);
            }
            Fate::Holds => ("defence-holds", "ok", Tone::Good),
            Fate::NotRefuted if defence.stops_threat => ("defence-not-refuted", "ok", Tone::Accent),
            Fate::NotRefuted => ("defence-unsettled", "?", Tone::Accent),
        };
        Row::new(moves, look.label(key), sign.to_owned(), tone, false)
    };
    let threat = Row {
        moves: [&[Move::Pass], threat].concat(),
        verdict: look.label("defence-if-ignored"),
        brief: String::new(),
        tone: Tone::Bad,
        mark: None,
        depth: None,
        remark: String::new(),
        is_threat: true,
        is_proved: true,
    };
    let rows = moves.into_iter().map(row);
    [threat].into_iter().chain(rows).collect()
}
