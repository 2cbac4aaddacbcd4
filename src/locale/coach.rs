//! What the coach has found, in plain words. Proofs and estimates are worded apart.

use std::time::Duration;

use wuziqi_coach::{
    Attack, Blocked, Grade, Hint, MoveReview, Proof, Prospect, Reason, Threat, ThreatKind, explain,
    is_open, moves_to_win, threats_of,
};
use wuziqi_engine::Score;
use wuziqi_rules::{Direction, Game, Move, Point, Rule, Side};

use super::words::{Words, count};
use crate::model::after;
use crate::tr;

pub(crate) fn percent(chance: f64) -> u8 {
    // Only a proof is certain.
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

/// The message for what a stone does, where `open` tells of the two or three that it is about.
fn stone_key(reason: Reason, open: bool) -> Option<&'static str> {
    Some(match reason {
        Reason::CompletesLine(_) => "makes-five",
        Reason::BlocksLine(_) => "blocks-four",
        Reason::Blocks(Blocked::OpenThree, _) => "blocks-open-three",
        Reason::Blocks(Blocked::Three, _) if open => "blocks-beside-three",
        Reason::Blocks(Blocked::Three, _) => "blocks-three",
        Reason::Blocks(Blocked::Two, _) if open => "blocks-open-two",
        Reason::Blocks(Blocked::Two, _) => "blocks-two",
        Reason::Makes(Attack::OpenFour) => "makes-open-four",
        Reason::Makes(Attack::DoubleFour) => "makes-double-four",
        Reason::Makes(Attack::FourThree) => "makes-four-three",
        Reason::Makes(Attack::Four) => "makes-four",
        Reason::Makes(Attack::DoubleThree) => "makes-double-three",
        Reason::Makes(Attack::OpenThree) => "makes-open-three",
        Reason::Makes(Attack::Three) => "makes-three",
        Reason::Makes(Attack::Two) if open => "makes-open-two",
        Reason::Makes(Attack::Two) => "makes-two",
        Reason::Makes(Attack::Fork) => "makes-fork",
        Reason::Foul(_) | Reason::Passes | Reason::FreeChoice => return None,
    })
}

/// The message key for a mark in tic-tac-toe, whose players speak of squares and not of shapes.
fn square_key(reason: Reason, square: Point) -> &'static str {
    match (reason, square.column(), square.row()) {
        (Reason::CompletesLine(_), ..) => "makes-line",
        (Reason::Makes(Attack::Fork), ..) => "makes-fork",
        (Reason::Makes(_), ..) => "makes-threat",
        (_, 1, 1) => "takes-centre",
        (_, 1, _) | (_, _, 1) => "takes-side",
        _ => "takes-corner",
    }
}

/// The message for the mover's most urgent threat after a stone on `point`, if that stone has no
/// part in it.
fn older_threat(before: &Game, point: Point) -> Option<&'static str> {
    let game = after(before, &[point.into()]);
    let threats: Vec<_> = threats_of(game.board(), before.to_move()).collect();
    let kind = threats.first().filter(|_| game.outcome().is_none())?.kind;
    let is_new = |it: &Threat| it.kind == kind && it.stones.contains(&point);
    (!threats.iter().any(is_new)).then_some(match kind {
        _ if game.rules().rule() == Rule::TicTacToe => "older-two",
        ThreatKind::OpenFour | ThreatKind::Four => "older-four",
        ThreatKind::OpenThree => "older-open-three",
    })
}

impl Words {
    /// Says that `name` has played `made`, which is among the moves of `game`, and what that did.
    /// A threat that must be answered comes first.
    /// `blocked` is the side whose stones it may block, or none if those are the reader's own.
    pub fn played(self, game: &Game, name: String, made: Move, blocked: Option<Side>) -> String {
        let Move::Place(point) = made else {
            return self.played_quietly(name, made);
        };
        let mut before = game.clone();
        while before.undo().is_some_and(|last| last != made) {}
        let (reason, older) = (
            self.reason(&before, point, blocked),
            older_threat(&before, point),
        );
        let key = match (older, &reason) {
            (None, None) => return self.played_quietly(name, made),
            (None, Some(_)) => "played",
            (Some(_), None) => "played-with-threat-quietly",
            (Some(_), Some(_)) => "played-with-threat",
        };
        tr!(
            self.language,
            key,
            name = name,
            point = point.to_string(),
            reason = reason.unwrap_or_default(),
            threat = older.map(|key| self.label(key)).unwrap_or_default()
        )
    }

    /// What a stone on `point` would do, as in "blocking your four", if that is worth saying.
    fn reason(self, game: &Game, point: Point, blocked: Option<Side>) -> Option<String> {
        let (language, rule) = (self.language, game.rules().rule());
        let whose = match blocked {
            Some(side) => tr!(language, "whose-side", side = self.side_name(rule, side)),
            None => tr!(language, "whose-you"),
        };
        let is_on_the_five =
            (game.board().winning_line(point, game.to_move().opponent())).is_some();
        let told = |reason| match reason {
            Reason::Foul(foul) => Some(tr!(language, "reason-foul", foul = self.foul(foul))),
            Reason::BlocksLine(direction) if rule == Rule::TicTacToe => {
                let line = self.label(match direction {
                    Direction::Row => "line-row",
                    Direction::Column => "line-column",
                    Direction::Rising | Direction::Falling => "line-diagonal",
                });
                Some(tr!(language, "blocks-line", whose = &*whose, line = line))
            }
            _ if rule == Rule::TicTacToe => Some(self.label(square_key(reason, point))),
            Reason::BlocksLine(_) if !is_on_the_five => {
                Some(tr!(language, "blocks-far-end", whose = &*whose))
            }
            _ => {
                stone_key(reason, is_open(game, point)).map(|it| tr!(language, it, whose = &*whose))
            }
        };
        let reason = explain(game, point);
        let is_block = matches!(reason, Reason::BlocksLine(_) | Reason::Blocks(..));
        let threat = Attack::made_at(game, point).filter(|_| is_block);
        let reasons = threat.map(Reason::Makes).into_iter().chain([reason]);
        self.join("two-reasons", reasons.filter_map(told))
    }

    /// A hint for the side to move.
    pub fn hint(self, game: &Game, hint: &Hint) -> String {
        let (language, blocked) = (self.language, Some(game.to_move().opponent()));
        let advice = match hint.next {
            Move::Pass => tr!(language, "hint-pass"),
            Move::Place(point) => match self.reason(game, point, blocked) {
                Some(reason) => tr!(language, "hint", point = point.to_string(), reason = reason),
                None => tr!(language, "hint-quiet", point = point.to_string()),
            },
        };
        let proof = match hint.proof {
            _ if hint.prospect == Prospect::ProbablyLost => tr!(language, "hint-probably-lost"),
            _ if hint.prospect == Prospect::Doubtful => tr!(language, "advice-doubtful"),
            Some(Proof::StopsWinIn(_)) if hint.prospect == Prospect::Lost => {
                self.label("lesson-too-late")
            }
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
        let key = if threat.answers.is_empty() {
            "threat-unanswered"
        } else {
            "threat"
        };
        tr!(
            self.language,
            key,
            side = self.side_name(rule, threat.side),
            shape = shape,
            answers = self.any_of(&threat.answers)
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
            None => {
                let key = format!("better-{}", judged.prospect().name());
                judged
                    .better_move()
                    .map(|_| tr!(self.language, &key, point = point))
            }
        }
    }
}
