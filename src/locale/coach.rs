//! What the coach has found, in plain words. Proofs and estimates are worded apart.

use std::time::Duration;

use wuziqi_coach::{
    Attack, Blocked, Grade, Hint, MoveReview, Proof, Reason, Threat, ThreatKind, moves_to_win,
};
use wuziqi_engine::Score;
use wuziqi_rules::{Direction, Rule, Side};

use super::words::{Words, count};
use crate::tr;

fn percent(chance: f64) -> u8 {
    // Only a proof is certain.
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

impl Words {
    /// What a move does, as in "it blocks your row". `blocked` is the side whose stones it may
    /// block, or none if those are the reader's own.
    pub fn reason(self, rule: Rule, reason: Reason, blocked: Option<Side>) -> String {
        let language = self.language;
        let whose = match blocked {
            Some(side) => tr!(language, "whose-side", side = self.side_name(rule, side)),
            None => tr!(language, "whose-you"),
        };
        let line = |direction| match direction {
            Direction::Row => tr!(language, "line-row"),
            Direction::Column => tr!(language, "line-column"),
            Direction::Rising | Direction::Falling => tr!(language, "line-diagonal"),
        };
        match reason {
            Reason::CompletesLine(direction) => {
                tr!(language, "reason-completes", line = line(direction))
            }
            Reason::BlocksLine(direction) => tr!(
                language,
                "reason-blocks-line",
                whose = whose,
                line = line(direction)
            ),
            Reason::Blocks(shape, direction) => {
                let shape = match shape {
                    Blocked::OpenThree => tr!(language, "shape-open-three"),
                    Blocked::Three => tr!(language, "shape-three"),
                    Blocked::Two => tr!(language, "shape-two"),
                };
                tr!(
                    language,
                    "reason-blocks",
                    whose = whose,
                    shape = shape,
                    line = line(direction)
                )
            }
            Reason::Makes(attack) => self.label(match attack {
                Attack::OpenFour => "makes-open-four",
                Attack::DoubleFour => "makes-double-four",
                Attack::FourThree => "makes-four-three",
                Attack::Four => "makes-four",
                Attack::DoubleThree => "makes-double-three",
                Attack::OpenThree => "makes-open-three",
                Attack::Three => "makes-three",
                Attack::Two => "makes-two",
                Attack::Fork => "makes-fork",
            }),
            Reason::Foul(foul) => tr!(language, "reason-foul", foul = self.foul(foul)),
            Reason::Passes => tr!(language, "reason-passes"),
            Reason::FreeChoice => tr!(language, "reason-free"),
        }
    }

    /// A hint for `side`.
    pub fn hint(self, rule: Rule, side: Side, hint: &Hint) -> String {
        let (language, point) = (self.language, self.move_name(hint.next));
        let advice = match hint.reason {
            Reason::FreeChoice => tr!(language, "hint-quiet", point = point),
            reason => tr!(
                language,
                "hint",
                point = point,
                reason = self.reason(rule, reason, Some(side.opponent()))
            ),
        };
        let proof = match hint.proof {
            None | Some(Proof::WinsIn(1)) => return advice,
            Some(Proof::WinsIn(moves)) => tr!(language, "hint-wins", moves = moves),
            Some(Proof::StopsWinIn(moves)) => tr!(language, "hint-stops", moves = moves),
            Some(Proof::LostIn(moves)) => tr!(language, "hint-lost", moves = moves),
            Some(Proof::Draws) => tr!(language, "hint-draws"),
        };
        tr!(language, "two-sentences", first = advice, second = proof)
    }

    pub fn threat(self, rule: Rule, threat: &Threat) -> String {
        let shape = self.label(match threat.kind {
            _ if rule == Rule::TicTacToe => "shape-two",
            ThreatKind::OpenFour => "shape-open-four",
            ThreatKind::Four => "shape-four",
            ThreatKind::OpenThree => "shape-open-three",
        });
        let answers: Vec<_> = threat.answers.iter().map(ToString::to_string).collect();
        let key = if answers.is_empty() {
            "threat-unanswered"
        } else {
            "threat"
        };
        tr!(
            self.language,
            key,
            side = self.side_name(rule, threat.side),
            shape = shape,
            answers = answers.join(" ")
        )
    }

    pub fn grade(self, grade: Grade) -> String {
        self.label(&format!("grade-{}", grade.name()))
    }

    /// A move's grade, unless the game was lost anyway.
    pub fn verdict(self, judged: &MoveReview) -> String {
        if judged.is_in_lost_game() {
            self.label("grade-lost-game")
        } else {
            self.grade(judged.grade)
        }
    }

    /// How long a search has taken, and its depth and nodes if they are known.
    pub fn effort(self, elapsed: Duration, search: Option<(u32, u64)>) -> String {
        let seconds = format!("{:.1}", elapsed.as_secs_f32());
        let Some((depth, nodes)) = search else {
            return tr!(self.language, "search-seconds", seconds = seconds);
        };
        tr!(
            self.language,
            "search-progress",
            seconds = seconds,
            depth = depth,
            nodes = count(nodes)
        )
    }

    /// A score in a few characters, for a list of moves.
    pub fn score(self, score: Score) -> String {
        match score {
            Score::Win(plies) => tr!(self.language, "score-win", moves = moves_to_win(plies)),
            Score::Loss(plies) => tr!(self.language, "score-loss", moves = moves_to_win(plies)),
            Score::Draw => tr!(self.language, "score-draw"),
            Score::Estimate(_) => tr!(
                self.language,
                "score-estimate",
                percent = percent(score.win_chance())
            ),
        }
    }

    /// How a position stands, where `score` is for `side`.
    pub fn outlook(self, rule: Rule, side: Side, score: Score) -> String {
        let name = |side| self.side_name(rule, side);
        match score {
            Score::Win(plies) => tr!(
                self.language,
                "proved-win",
                side = name(side),
                moves = moves_to_win(plies)
            ),
            Score::Loss(0 | 1) => tr!(self.language, "result-wins", name = name(side.opponent())),
            Score::Loss(plies) => {
                tr!(
                    self.language,
                    "proved-win",
                    side = name(side.opponent()),
                    moves = moves_to_win(plies)
                )
            }
            Score::Draw => tr!(self.language, "proved-draw"),
            Score::Estimate(_) => tr!(
                self.language,
                "estimated",
                side = name(side),
                percent = percent(score.win_chance())
            ),
        }
    }

    /// How the game stands once the judged move is played.
    pub fn outlook_after(self, rule: Rule, judged: &MoveReview) -> String {
        let side = self.side_name(rule, judged.side);
        match (judged.before, judged.after) {
            (_, Score::Win(0 | 1)) => tr!(self.language, "result-wins", name = side),
            // The score counts the move itself, which is now behind us.
            (_, Score::Win(plies)) => self.outlook(rule, judged.side, Score::Win(plies - 2)),
            (before @ Score::Estimate(_), after @ Score::Estimate(_))
                if judged.grade > Grade::Good =>
            {
                let (from, to) = (percent(before.win_chance()), percent(after.win_chance()));
                tr!(
                    self.language,
                    "estimated-fall",
                    side = side,
                    from = from,
                    to = to
                )
            }
            (_, after) => self.outlook(rule, judged.side, after),
        }
    }

    /// The move that was better than the judged one, if any was worth naming.
    pub fn better(self, judged: &MoveReview) -> Option<String> {
        let point = self.move_name(judged.best());
        match judged.missed_win() {
            Some(moves) => Some(tr!(
                self.language,
                "missed-win",
                point = point,
                moves = moves
            )),
            None => judged
                .better_move()
                .map(|_| tr!(self.language, "better-was", point = point)),
        }
    }
}
