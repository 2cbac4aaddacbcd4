//! Do the screens agree with each other?

use wuziqi_coach::{
    Defences, Depth, Fate, Grade, Hint, Lessons, MoveReview, Proof, Prospect, Pupil, Review,
};
use wuziqi_engine::{Report, Score};
use wuziqi_rules::{Move, Side};

use super::Findings;

impl Findings {
    /// The summary, the grades and the graph.
    pub(super) fn compare_verdicts(&mut self, review: &Review) {
        let is_plotted = |judged: &MoveReview| {
            let own = judged.after.win_chance();
            let black = if judged.side == Side::Black {
                own
            } else {
                1.0 - own
            };
            review.chances[judged.number].is_some_and(|chance| (chance - black).abs() < 1e-6)
        };
        self.require(
            review.moves.iter().all(is_plotted),
            "agreement: the graph shows each verdict's chance",
        );
        self.require(
            review.notable().all(|it| it.better_move().is_some()),
            "agreement: each marked move has a better one",
        );
        if let Some(losing) = review.losing_move {
            self.require(
                (review.get(losing)).is_some_and(|it| it.grade >= Grade::Mistake),
                "agreement: the losing move is marked",
            );
        }
    }

    pub(super) fn compare_lessons(&mut self, review: &Review, pupil: Pupil, taught: &Lessons) {
        let marked = |number| review.get(number).filter(|it| it.is_notable());
        for lesson in &taught.list {
            self.require(
                marked(lesson.number).is_some_and(|it| match lesson.kind.is_missed_chance() {
                    true => it.prospect() == Prospect::Holds,
                    false => lesson.prospect.is_too_late() == it.prospect().is_too_late(),
                }),
                "agreement: a lesson's move is marked, and too late only if the review says so",
            );
            if let Some(turning) = lesson.turning_point {
                self.require(
                    marked(turning.number)
                        .is_some_and(|it| turning.better.is_none_or(|better| better == it.best())),
                    "agreement: a late lesson goes back to a move that the review marks",
                );
            }
        }
        if let Some(praise) = &taught.praise {
            self.require(
                marked(praise.number).is_none(),
                "agreement: a praised move is not marked",
            );
        }
        let losing = review.losing_move.and_then(marked);
        if let Some(losing) = losing.filter(|it| Some(it.side) == pupil.side)
            && pupil.depth > Depth::Beginner
        {
            self.require(
                taught.list.iter().any(|it| it.number == losing.number),
                "agreement: the losing move is a lesson for a club or strong player",
            );
        }
    }

    /// What the review, a hint, analysis and the list of defences say of one position.
    pub(super) fn compare_screens(
        &mut self,
        judged: &MoveReview,
        taught: &[&Lessons],
        hint: &Hint,
        analysis: &Report,
        defences: &Defences,
    ) {
        let mut claims = vec![
            (judged.played, Claim::of(judged.after)),
            (judged.best(), Claim::advised(judged)),
        ];
        claims.push(match hint.proof {
            Some(Proof::WinsIn(_)) => (hint.next, Claim::Wins),
            Some(Proof::LostIn(_)) => (hint.next, Claim::Loses),
            _ if hint.prospect != Prospect::Holds => (hint.next, Claim::Open),
            _ => (hint.next, Claim::Holds),
        });
        let lessons = taught.iter().flat_map(|it| &it.list);
        for lesson in lessons.filter(|it| it.number == judged.number) {
            let claim = match lesson.prospect {
                _ if lesson.kind.is_missed_chance() => Claim::Wins,
                Prospect::Holds => Claim::Holds,
                Prospect::Doubtful | Prospect::ProbablyLost => Claim::Open,
                Prospect::Lost => Claim::Loses,
            };
            claims.extend(lesson.better.iter().map(|&point| (point.into(), claim)));
        }
        let analysed = (analysis.lines.iter()).map(|it| (it.moves[0], Claim::of(it.score)));
        claims.extend(analysed.clone());
        if let Defences::Against { moves, .. } = defences {
            let claim = |fate: &Fate| match fate {
                Fate::Holds => Claim::Holds,
                Fate::NotRefuted => Claim::Open,
                Fate::Loses(_) => Claim::Loses,
            };
            claims.extend(moves.iter().map(|it| (it.point.into(), claim(&it.fate))));
            let is_listed = |next: Move| {
                let mut open = moves.iter().filter(|it| claim(&it.fate) != Claim::Loses);
                open.any(|it| next == it.point.into())
            };
            let mut lost = analysed.filter(|it| it.1 == Claim::Loses);
            self.require(
                !lost.any(|(next, _)| is_listed(next)),
                "agreement: no move that analysis marks as lost is listed as a defence",
            );
        }
        let is_denied = |&&(next, claim): &&(Move, Claim)| {
            matches!(claim, Claim::Wins | Claim::Holds) && claims.contains(&(next, Claim::Loses))
        };
        match claims.iter().find(is_denied) {
            Some((next, _)) => self.faults.push(format!(
                "one screen passes {next} at move {}, and another proves it lost",
                judged.number
            )),
            None => self.facts.push(
                "agreement: review, lessons, hint, analysis and defences, in one position".into(),
            ),
        }
    }
}

/// What a screen says of a move.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Wins,
    /// It is recommended with no warning, or said to hold.
    Holds,
    /// An estimate, a warning or "not refuted yet".
    Open,
    Loses,
}

impl Claim {
    fn of(score: Score) -> Self {
        match score {
            Score::Win(_) => Self::Wins,
            Score::Draw => Self::Holds,
            Score::Estimate(_) => Self::Open,
            Score::Loss(_) => Self::Loses,
        }
    }

    fn advised(judged: &MoveReview) -> Self {
        match (Self::of(judged.before), judged.prospect()) {
            (Self::Open, Prospect::Holds) => Self::Holds,
            (claim, _) => claim,
        }
    }
}
