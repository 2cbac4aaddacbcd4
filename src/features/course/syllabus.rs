//! What each step teaches: its positions, what is asked in them, and the keys of their words.

use wuziqi_coach::Attack::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
use wuziqi_rules::{Board, Foul, Game, OpeningRule, Rule, RuleSet, Seat, Side};

use super::aim::Aim::{self, *};
use super::aim::points;
use crate::model::CourseStep;

/// Small enough for large stones in a window of 80×24.
const SIZE: u8 = 9;

pub(super) struct StepContent {
    /// The key of its name. That of the idea which it teaches adds `-text`.
    pub name: &'static str,
    pub parts: &'static [Part],
}

pub(super) enum Part {
    Position(Position),
    /// An opening rule played through from this seat, and the key of what is said after it.
    Opening(OpeningRule, Seat, &'static str),
}

pub(super) struct Position {
    pub rule: Rule,
    pub side: Side,
    /// The player's stones.
    own: &'static str,
    /// The opponent's stones. The last of them has just been played.
    other: &'static str,
    /// What each of the player's moves must do, and the key of the words that ask for it.
    pub moves: &'static [(Aim, &'static str)],
    /// The key of what is said after the last move.
    pub conclusion: &'static str,
}

pub(super) fn rules(rule: Rule) -> RuleSet {
    RuleSet::new(rule, SIZE).expect("the course's board suits every rule of gomoku")
}

impl Position {
    pub fn game(&self) -> Game {
        let (mut board, other) = (Board::new(rules(self.rule)), self.side.opponent());
        let mut others: Vec<_> = points(self.other).collect();
        let Some(last) = others.pop() else {
            return Game::new(board.rules());
        };
        let own = points(self.own).map(|point| (point, self.side));
        for (point, side) in own.chain(others.into_iter().map(|point| (point, other))) {
            (board.set(point, Some(side))).expect("the course's stones are on its board");
        }
        let mut game = Game::from_board(board, other);
        game.play(last).expect("the course's last moves are legal");
        game
    }
}

impl Part {
    pub fn game(&self) -> Game {
        match self {
            Self::Position(position) => position.game(),
            Self::Opening(..) => Game::new(rules(Rule::Freestyle)),
        }
    }
}

type Stones = [&'static str; 2];
type Moves = &'static [(Aim, &'static str)];

const fn position(
    rule: Rule,
    side: Side,
    stones: Stones,
    moves: Moves,
    conclusion: &'static str,
) -> Part {
    Part::Position(Position {
        rule,
        side,
        own: stones[0],
        other: stones[1],
        moves,
        conclusion,
    })
}

const fn freestyle(stones: Stones, moves: Moves, conclusion: &'static str) -> Part {
    position(Rule::Freestyle, Side::Black, stones, moves, conclusion)
}

const fn renju(side: Side, stones: Stones, moves: Moves, conclusion: &'static str) -> Part {
    position(Rule::Renju, side, stones, moves, conclusion)
}

// The forks that win are met again as fouls.
const TWO_FOURS: Stones = ["c6 d6 e6 c3 d4 e5", "b6 b2 d5 e4 c5 g4"];
const TWO_THREES: Stones = ["c5 d5 e3 e4", "c6 g7 f3 d4"];
const OPEN_FOUR: (Aim, &str) = (Make(OpenFour), "course-ask-open-four");
const EITHER_END: (Aim, &str) = (Five, "course-ask-other-end");

#[rustfmt::skip]
const STEPS: [StepContent; CourseStep::ALL.len()] = [
    StepContent { name: "course-rules", parts: &[
        freestyle(["", ""], &[(Anywhere, "course-ask-stone")], "course-moral-stone"),
        freestyle(["c3 d4 e5 f6", "b2 d5 e4 f5"], &[(Five, "course-ask-five")], "course-moral-five"),
    ] },
    StepContent { name: "course-four", parts: &[
        freestyle(["d5 e5 f5", "c5 e4 f6"], &[(Make(Four), "course-ask-four")], "course-moral-four"),
        freestyle(["c6 e6 g5 f3", "c7 d6 g3 f4"], &[(BlockFour, "course-ask-block-four")], "course-moral-block-four"),
        freestyle(["c4 d4 f4 g4 b6", "c6 d6 e6 f5 f6"], &[(Five, "course-ask-race")], "course-moral-race"),
    ] },
    StepContent { name: "course-open-three", parts: &[
        freestyle(["d5 e5", "d4 e6"], &[(Make(OpenThree), "course-ask-open-three")], "course-moral-open-three"),
        freestyle(["d4 e5 f6", "e4 d6 f4"], &[(Make(OpenFour), "course-ask-ignored"), EITHER_END], "course-moral-open-four"),
        freestyle(["d5 f4 c3", "e4 e6 e5"], &[(BlockThree, "course-ask-block-three")], "course-moral-block-three"),
    ] },
    StepContent { name: "course-double-four", parts: &[
        freestyle(TWO_FOURS, &[(Make(DoubleFour), "course-ask-double-four"), (Five, "course-ask-other-four")], "course-moral-double-four"),
    ] },
    StepContent { name: "course-four-three", parts: &[
        freestyle(["c5 d5 e5 f3 f4", "b5 d4 e4 d7 e6"], &[(Make(FourThree), "course-ask-four-three"), OPEN_FOUR, EITHER_END], "course-moral-four-three"),
    ] },
    StepContent { name: "course-double-three", parts: &[
        freestyle(TWO_THREES, &[
            (Make(DoubleThree), "course-ask-double-three"), (Make(OpenFour), "course-ask-other-three"), EITHER_END,
        ], "course-moral-double-three"),
    ] },
    StepContent { name: "course-fours", parts: &[
        freestyle(["c3 d3 e3 f4 f5 e5 c4", "b3 f2 b2 b8 c8 d6 d8"], &[
            (Chain("f3"), "course-ask-first-four"), (Chain("f6"), "course-ask-second-four"),
            (Make(FourThree), "course-ask-last-four"), OPEN_FOUR, EITHER_END,
        ], "course-moral-fours"),
    ] },
    StepContent { name: "course-defence", parts: &[
        freestyle(["d4 e6 f7", "c5 d5 f5"], &[(BlockThree, "course-ask-broken-three")], "course-moral-broken-three"),
        freestyle(["c6 f5 e4 e7 c3", "d6 e6 f6 g3 g4"], &[(Defend("g6 g5 g7 h6"), "course-ask-defend")], "course-moral-defend"),
    ] },
    StepContent { name: "course-fouls", parts: &[
        renju(Side::Black, TWO_THREES, &[(Find(Foul::DoubleThree), "course-ask-three-foul")], "course-moral-three-foul"),
        renju(Side::Black, TWO_FOURS, &[(Find(Foul::DoubleFour), "course-ask-four-foul")], "course-moral-four-foul"),
        renju(Side::Black, ["b5 c5 d5 f5 g5", "c4 d6 g6 e7 f4"], &[(Find(Foul::Overline), "course-ask-overline")], "course-moral-overline"),
        renju(Side::White, ["b2 c3 f6 c6", "c5 d5 g7 e3 e4"], &[(Trap, "course-ask-trap"), (Five, "course-ask-trapped")], "course-moral-trap"),
    ] },
    StepContent { name: "course-swap2", parts: &[
        Part::Opening(OpeningRule::Swap2, Seat::First, "course-moral-offer"),
        Part::Opening(OpeningRule::Swap2, Seat::Second, "course-moral-choice"),
    ] },
];

pub(super) fn of(step: CourseStep) -> &'static StepContent {
    &STEPS[step as usize]
}
