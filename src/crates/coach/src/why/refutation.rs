//! Why a wrong move fails.

use wuziqi_rules::{Foul, Game, Move, NoWin};

use super::Finish;
use crate::{
    game::after,
    reason::{Reason, explain},
    shape::{Attack, attack, ignored_three, three_blocked_at},
};

/// The most moves that a refutation shows.
const MOST_SHOWN: usize = 5;
/// A line whose finish lies beyond those is only begun.
const BEGINNING: usize = 3;

/// What is wrong with a move. The last four let a win go, and the others lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is forbidden to Black.
    Foul(Foul),
    /// It makes five or more in a row, which do not count.
    NoWin(NoWin),
    /// The other side completes a line at once.
    LeavesFour,
    /// It leaves an open three, which becomes an open four.
    LeavesThree,
    /// It is a four, after whose block the other side still wins.
    OnlyDelays,
    /// It blocks an open three, and the other side wins all the same.
    WrongBlock,
    /// It lets the other side force a win, with this finish if the line shows one.
    Allows(Option<Finish>),
    /// It makes these threats, and the answer is a four.
    Countered(Attack),
    /// It makes these threats, which can be met.
    Parried(Attack),
    /// It blocks a four, and lets the win go.
    OnlyBlocks,
    /// It makes no four and no open three, and the other side has time to defend.
    Slow,
}

/// A flaw, and the few moves that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// What is wrong.
    pub flaw: Flaw,
    /// At most five moves, the other side's answer first.
    pub line: Vec<Move>,
}

impl Refutation {
    /// That of `attempt` in `game`, where `reply` is the best play after it. If the attempt
    /// `loses`, that line is the other side's win. Otherwise it is their escape from ours.
    pub fn of(game: &Game, attempt: Move, reply: &[Move], loses: bool) -> Self {
        // A finish that is not shown is not named.
        let finish =
            Finish::of(&after(game, attempt), reply).filter(|it| loses && it.index < MOST_SHOWN);
        let no_win = (attempt.point()).and_then(|it| game.board().no_win(it, game.to_move()));
        let flaw = match explain(game, attempt) {
            Reason::Foul(foul) => Flaw::Foul(foul),
            _ if let Some(why) = no_win => Flaw::NoWin(why),
            _ if loses => why_it_loses(game, attempt, reply, finish),
            reason => why_it_fails(game, attempt, reply, reason),
        };
        let length = match finish {
            // After an escape nothing is forced.
            _ if !loses => 1,
            Some(finish) => finish.index + 1,
            None => BEGINNING,
        };
        let line = reply.iter().copied().take(length).collect();
        Self { flaw, line }
    }
}

fn why_it_loses(game: &Game, attempt: Move, reply: &[Move], finish: Option<Finish>) -> Flaw {
    let (us, then) = (game.to_move(), after(game, attempt));
    let is_open_four = finish.is_some_and(|it| it.index == 0 && it.attack == Attack::OpenFour);
    let blocks_three = |point| three_blocked_at(game.board(), point, us.opponent()).is_some();
    let answered = reply.first().map(|&answer| after(&then, answer));
    if answered.is_some_and(|it| it.winner() == Some(us.opponent())) {
        Flaw::LeavesFour
    } else if !then.board().winning_points(us).is_empty() {
        Flaw::OnlyDelays
    } else if is_open_four && ignored_three(game, attempt).is_some() {
        Flaw::LeavesThree
    } else if attempt.point().is_some_and(blocks_three) {
        Flaw::WrongBlock
    } else {
        Flaw::Allows(finish)
    }
}

fn why_it_fails(game: &Game, attempt: Move, reply: &[Move], reason: Reason) -> Flaw {
    let (us, then) = (game.to_move(), after(game, attempt));
    let is_four = |&answer: &Move| {
        !after(&then, answer)
            .board()
            .winning_points(us.opponent())
            .is_empty()
    };
    match attempt.point().and_then(|it| attack(game.board(), it, us)) {
        Some(made) if reply.first().is_some_and(is_four) => Flaw::Countered(made),
        Some(made) => Flaw::Parried(made),
        None if matches!(reason, Reason::BlocksLine(_)) => Flaw::OnlyBlocks,
        None => Flaw::Slow,
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Rule, Side};

    use super::{Flaw::*, *};
    use crate::{
        Merit, Shape,
        diagram::{point, points, position},
    };

    fn moves(text: &str) -> Vec<Move> {
        points(text).into_iter().map(Move::from).collect()
    }

    /// Black plays the first move of `line`, and the rest is the reply.
    fn refuted(black: &str, white: &str, line: &str, loses: bool) -> (Flaw, usize) {
        let (game, line) = (
            position(Rule::Freestyle, black, white, Side::Black),
            moves(line),
        );
        let Refutation { flaw, line } = Refutation::of(&game, line[0], &line[1..], loses);
        (flaw, line.len())
    }

    #[test]
    fn a_loss_is_named_and_shown_as_far_as_its_finish() {
        let lost = |black, white, line| refuted(black, white, line, true);
        assert_eq!(lost("d8", "e8 f8 g8 h8", "a1 i8"), (LeavesFour, 1));
        assert_eq!(lost("", "f8 g8 h8", "a1 i8 j8 e8"), (LeavesThree, 1));
        assert_eq!(lost("a1 b1 c1", "f8 g8 h8 e2 e3", "d1 e1"), (OnlyDelays, 1));
        let fork = "f8 g8 h8 i9 i10";
        assert_eq!(lost("", fork, "e8 i8 j8 i11 i12 i7"), (WrongBlock, 1));
        let (Allows(Some(finish)), 1) = lost("e8", fork, "a1 i8 j8 i11 i12 i7") else {
            panic!("the fork is not found");
        };
        assert_eq!(
            (finish.attack, finish.point),
            (Attack::FourThree, point("i8"))
        );
    }

    #[test]
    fn a_finish_is_named_only_if_it_is_shown() {
        let white = "f8 g8 h8 i9 f10 g10 h10 b2 c2 d2 b14 c14 d14";
        let (black, finish) = ("e8 e10 a2 a14", "i10 j10 i8 j8 i11 i12 i7");
        let near = refuted(black, white, &format!("o1 e2 f2 {finish}"), true);
        assert!(matches!(near, (Allows(Some(it)), 5) if it.point == point("i8")));
        let far = format!("e2 f2 e14 f14 {finish}");
        assert_eq!(
            refuted(black, white, &format!("o1 {far}"), true),
            (Allows(None), 3)
        );
        let game = position(Rule::Freestyle, black, white, Side::White);
        let merit = Merit::of_win(&game, &moves(&far));
        assert_eq!(
            [6, 7].map(|it| merit.within(it)),
            [Merit::Wins(None), merit]
        );
        assert_ne!(merit, Merit::Wins(None));
    }

    #[test]
    fn an_escape_is_one_move_however_long_the_search_went_on() {
        let failed = |black, white, line| refuted(black, white, line, false);
        let four = failed("f8 g8 h8", "e8", "i8 j8 a1 a2 a3 a4 a5 a6");
        assert_eq!(four, (Parried(Attack::Four), 1));
        let countered = failed("f8 g8 h8", "e8 j9 j10 j11", "i8 j8");
        assert_eq!(countered, (Countered(Attack::Four), 1));
        assert_eq!(failed("f8 g8 h8", "", "a1 i8"), (Slow, 1));
    }

    #[test]
    fn a_win_is_told_by_its_finish_and_the_way_there() {
        let finish = |rule, black, white, side, line| match Merit::of_win(
            &position(rule, black, white, side),
            &moves(line),
        ) {
            Merit::Wins(Some(it)) => (it.index, it.attack, it.way, it.trap.map(|it| it.0)),
            other => panic!("{other:?}"),
        };
        let (black, line) = ("f8 g8 h8 i9 f10 g10 h10", "i10 j10 i8 j8 i11 i12 i7");
        assert_eq!(
            finish(Rule::Freestyle, black, "e8 e10", Side::Black, line),
            (2, Attack::FourThree, Shape::Fours, None)
        );
        assert_eq!(
            finish(
                Rule::Renju,
                "f8 g8 h9 h10 c3",
                "d4 e5 f6",
                Side::White,
                "g7 a1 h8"
            ),
            (0, Attack::Four, Shape::Fours, Some(point("h8")))
        );
    }

    #[test]
    fn caro_has_reasons_of_its_own() {
        let game = position(Rule::Caro, "d8", "e8 f8 g8 h8", Side::Black);
        let merits = ["i8", "j8"].map(|block| Merit::of_defence(&game, point(block)));
        assert_eq!(merits, [Merit::BlocksFour, Merit::ClosesFive]);
        let game = position(Rule::Caro, "d8 j8", "e8 f8 g8 h8", Side::White);
        let flaw = Refutation::of(&game, point("i8").into(), &[], false).flaw;
        assert_eq!(flaw, NoWin(wuziqi_rules::NoWin::Blocked));
    }

    #[test]
    fn a_defence_is_told_by_what_it_takes_away() {
        for (white, merit) in [
            ("d8 e8 f8 g8", Merit::BlocksFour),
            ("e8 f8 g8", Merit::BlocksThree(None)),
            ("f8 g8 h6 h7", Merit::TakesFork(Attack::DoubleThree)),
        ] {
            let game = position(Rule::Freestyle, "", white, Side::Black);
            assert_eq!(Merit::of_defence(&game, point("h8")), merit);
        }
    }
}
