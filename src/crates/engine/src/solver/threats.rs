//! A complete search for wins in which every move of the attacker must be answered.

use std::collections::HashMap;

use wuziqi_rules::Move;

use super::{Forcing, Method, Verdict};
use crate::{
    limits::Budget,
    position::{
        Position,
        cell::{Cell, CellSet, ROWS},
        shape::{Shape, threat},
        tactics::{QuickFours, USUAL_FOURS, Urgency},
    },
};

/// More attacking moves than fit on any board.
const UNLIMITED: i32 = 250;
/// Past this many positions the memory is emptied, which keeps it under about 70 MB.
const MOST_REMEMBERED: usize = 1_700_000;
/// Finding a shortest win may take this many nodes more than finding the first.
const SHORTENING_NODES: u64 = 100_000;
/// The two, a four-three, the open four and the five.
const QUICKEST_WIN_BY_A_TWO: i32 = 4;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// The attacker wins with this many more moves, the five included.
    Won(i32),
    /// Not within the moves allowed, but more might do.
    NotYet,
    Never,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Memo {
    win: Option<(Cell, u8)>,
    fails_within: u8,
}

pub struct ThreatSearch<'a, 'b> {
    position: Position,
    method: Method,
    budget: &'a mut Budget<'b>,
    fours: QuickFours,
    memos: HashMap<u64, Memo>,
    /// The node count at which to give up on shortening a win.
    last_node: u64,
    /// Whether a move that makes only a two is tried, where it may threaten a win by fours.
    tries_twos: bool,
    /// Whether a threat that the quick search for fours misses, or finds too long, is sought again.
    is_thorough: bool,
    /// Whether every two is tried, and not only those in line with a four.
    tries_every_two: bool,
}

impl<'a, 'b> ThreatSearch<'a, 'b> {
    pub fn new(position: Position, method: Method, budget: &'a mut Budget<'b>) -> Self {
        Self {
            position,
            method,
            budget,
            fours: QuickFours::default(),
            memos: HashMap::new(),
            last_node: u64::MAX,
            tries_twos: false,
            is_thorough: false,
            tries_every_two: false,
        }
    }

    pub fn solve(mut self) -> (Verdict, Vec<Move>) {
        // Fours branch so little that going straight down finds even very long wins.
        let first_try = if self.method == Method::Fours {
            UNLIMITED
        } else {
            1
        };
        let mut answers =
            (first_try..=UNLIMITED).map(|moves| (self.attack(moves), self.budget.is_spent()));
        match answers.find(|&(answer, is_spent)| is_spent || answer != Answer::NotYet) {
            Some((Answer::Won(moves), _)) => {
                self.last_node = 2 * self.budget.nodes + SHORTENING_NODES;
                let _shorter =
                    (1..moves).find(|&fewer| matches!(self.attack(fewer), Answer::Won(_)));
                (Verdict::Win, self.line())
            }
            Some((Answer::Never, false)) => (Verdict::None, Vec::new()),
            _ => (Verdict::Unknown, Vec::new()),
        }
    }

    /// Deepens a move at a time, for the side to move or else against it.
    pub fn quickest(mut self, attacker_is_to_move: bool, most_moves: usize) -> Forcing {
        self.tries_twos = self.method == Method::Threats;
        for moves in 1..=most_moves.min(UNLIMITED as usize - 1) {
            let answer = match attacker_is_to_move {
                true => self.attack(moves as i32),
                false => self.defend(moves as i32),
            };
            match answer {
                Answer::Won(needed) => {
                    let mut line = Vec::new();
                    if !attacker_is_to_move && let Some(reply) = self.longest_reply() {
                        line.push(Move::Place(reply.into()));
                        self.position.play(reply);
                    }
                    line.extend(self.line());
                    let moves = needed as usize;
                    return Forcing::Wins { moves, line };
                }
                _ if self.budget.is_spent() => return Forcing::NoneWithin(moves - 1),
                Answer::Never => break,
                Answer::NotYet => {}
            }
        }
        Forcing::NoneWithin(most_moves)
    }

    /// Whether there is a win within `moves`, overlooking no threat.
    pub fn wins_within(mut self, attacker_is_to_move: bool, moves: usize) -> bool {
        self.is_thorough = true;
        matches!(
            self.quickest(attacker_is_to_move, moves),
            Forcing::Wins { .. }
        )
    }

    /// Whether a thorough search that tries every two ends without a win within `moves`.
    pub fn rules_out(mut self, attacker_is_to_move: bool, moves: usize) -> bool {
        (self.is_thorough, self.tries_every_two) = (true, true);
        self.quickest(attacker_is_to_move, moves) == Forcing::NoneWithin(moves)
    }

    fn attack(&mut self, moves: i32) -> Answer {
        let us = self.position.to_move();
        let urgency = self.position.urgency();
        let cells = match urgency {
            Urgency::Wins { plies, .. } if plies <= 3 => {
                let needed = (plies + 1) / 2;
                return if needed <= moves {
                    Answer::Won(needed)
                } else {
                    Answer::NotYet
                };
            }
            Urgency::Lost | Urgency::Full => return Answer::Never,
            Urgency::Block(cell) => CellSet::from_iter([cell]),
            _ if self.method == Method::Fours => self.position.cells_making(us, threat::FOUR),
            _ => self.position.cells_making(us, threat::FOUR | threat::THREE),
        };
        let hash = self.position.hash();
        let mut memo = self.memos.get(&hash).copied().unwrap_or_default();
        match (memo.win, i32::from(memo.fails_within)) {
            (Some((_, needed)), _) if i32::from(needed) <= moves => {
                return Answer::Won(needed.into());
            }
            (_, UNLIMITED) => return Answer::Never,
            (_, fails_within) if moves <= fails_within.max(1) => return Answer::NotYet,
            _ => {}
        }
        if self.budget.visit() || self.budget.nodes > self.last_node {
            return Answer::NotYet;
        }

        let mut answer = Answer::Never;
        let mut cells = self.strongest_first(cells);
        if self.tries_twos && !matches!(urgency, Urgency::Block(_)) {
            match self.twos() {
                twos if moves >= QUICKEST_WIN_BY_A_TWO => cells.extend(self.strongest_first(twos)),
                twos if twos != CellSet::default() => answer = Answer::NotYet,
                _ => {}
            }
        }
        for cell in cells {
            self.position.play(cell);
            let after = self.defend(moves - 1);
            self.position.undo();
            match after {
                Answer::Won(needed) => {
                    memo.win = Some((cell, needed as u8 + 1));
                    answer = Answer::Won(needed + 1);
                    break;
                }
                Answer::NotYet => answer = Answer::NotYet,
                Answer::Never => {}
            }
        }
        match answer {
            Answer::Won(_) => {}
            Answer::NotYet => memo.fails_within = moves.min(UNLIMITED - 1) as u8,
            Answer::Never => memo.fails_within = UNLIMITED as u8,
        }
        if self.memos.len() >= MOST_REMEMBERED {
            self.memos.retain(|_, memo| memo.win.is_some());
        }
        self.memos.insert(hash, memo);
        answer
    }

    /// The moves that make no more than a two: usually those in line with a point that makes a four.
    fn twos(&self) -> CellSet {
        let (position, us) = (&self.position, self.position.to_move());
        let fours = position.cells_making(us, threat::FOUR);
        let is_two = |cell, direction| {
            let shape = position.shapes(cell, us).get(direction);
            matches!(shape, Shape::OpenTwo | Shape::ClosedTwo)
        };
        let louder = position.cells_making(us, threat::FOUR | threat::THREE);
        let quiet = position.free_cells().without(&louder);
        if self.tries_every_two {
            let makes_two = |&cell: &Cell| (0..4).any(|direction| is_two(cell, direction));
            return quiet.into_iter().filter(makes_two).collect();
        }
        let mut twos = CellSet::default();
        for (four, direction) in fours
            .into_iter()
            .flat_map(|four| (0..4).map(move |way| (four, way)))
        {
            // Rows are padded, so a step off the board lands on no free cell.
            for cell in (-4..=4).map(|steps| four.step(direction, steps)) {
                if cell.row() < ROWS && quiet.contains(cell) && is_two(cell, direction) {
                    twos.insert(cell);
                }
            }
        }
        twos
    }

    fn strongest_first(&mut self, cells: CellSet) -> Vec<Cell> {
        let mut cells: Vec<_> = cells
            .into_iter()
            .filter(|&cell| self.position.is_legal(cell))
            .collect();
        cells.sort_by_cached_key(|&cell| {
            let shapes = self.position.shapes(cell, self.position.to_move());
            let worth = |shape| match shape {
                Shape::OpenThree | Shape::Four => 6,
                Shape::ClosedThree => 3,
                Shape::OpenTwo => 2,
                Shape::ClosedTwo => 1,
                _ => 0,
            };
            -(0..4)
                .map(|direction| worth(shapes.get(direction)))
                .sum::<i32>()
        });
        cells
    }

    /// Whether the attacker, with `moves` left, beats every reply.
    fn defend(&mut self, moves: i32) -> Answer {
        let mut threat = self.replies();
        if self.is_thorough
            && threat.as_ref().is_none_or(|&(_, needed)| needed > moves)
            && self.position.urgency() == Urgency::Open
        {
            self.position.pass();
            let threatens = self.wins_by_fours(moves);
            self.position.undo();
            if !threatens {
                return Answer::NotYet;
            }
            threat = Some((self.strongest_first(self.position.free_cells()), moves));
        }
        let Some((replies, mut longest)) = threat else {
            return Answer::Never;
        };
        if longest > moves {
            return Answer::NotYet;
        }
        for cell in replies {
            self.position.play(cell);
            let answer = self.attack(moves);
            self.position.undo();
            let Answer::Won(needed) = answer else {
                return answer;
            };
            longest = longest.max(needed);
        }
        Answer::Won(longest)
    }

    /// Whether the side to move wins within `moves` by any fours at all.
    fn wins_by_fours(&mut self, moves: i32) -> bool {
        let mut fours = self
            .position
            .cells_making(self.position.to_move(), threat::FOUR);
        match self.position.urgency() {
            Urgency::Wins { plies, .. } if plies <= 3 => return (plies + 1) / 2 <= moves,
            Urgency::Lost | Urgency::Full => return false,
            Urgency::Block(cell) => fours &= CellSet::from_iter([cell]),
            _ => {}
        }
        fours.into_iter().any(|four| {
            if moves < 2 || !self.position.is_legal(four) || self.budget.visit() {
                return false;
            }
            self.position.play(four);
            let wins = match self.position.urgency() {
                Urgency::Block(block) if moves > 2 => {
                    self.position.play(block);
                    let wins = self.wins_by_fours(moves - 1);
                    self.position.undo();
                    wins
                }
                urgency => urgency == Urgency::Lost,
            };
            self.position.undo();
            wins
        })
    }

    /// The defender's replies, and the moves that the attacker needs after any other. `None` if
    /// the last move was no threat.
    fn replies(&mut self) -> Option<(Vec<Cell>, i32)> {
        match self.position.urgency() {
            Urgency::Lost => Some((Vec::new(), 1)),
            Urgency::Block(cell) => Some((vec![cell], 1)),
            Urgency::Open if self.method == Method::Threats => {
                let defences = self.fours.defences(&mut self.position, USUAL_FOURS);
                self.budget.nodes += std::mem::take(&mut self.fours.nodes);
                defences.map(|defences| (self.strongest_first(defences.cells), defences.plies / 2))
            }
            _ => None,
        }
    }

    /// The remembered win, against the reply that lasts longest at each turn.
    fn line(&mut self) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some((cell, needed)) = self.winning_move() {
            line.push(Move::Place(cell.into()));
            if needed == 1 {
                break;
            }
            self.position.play(cell);
            let Some(reply) = self.longest_reply() else {
                break;
            };
            line.push(Move::Place(reply.into()));
            self.position.play(reply);
        }
        line
    }

    fn winning_move(&mut self) -> Option<(Cell, i32)> {
        let remembered = self
            .memos
            .get(&self.position.hash())
            .and_then(|memo| memo.win);
        let (cell, plies) = match (self.position.urgency(), remembered) {
            (Urgency::Wins { cell, plies }, _) if plies <= 3 => (cell, plies),
            (_, Some((cell, needed))) => return Some((cell, needed.into())),
            _ => self.fours.find(&mut self.position, 4 * USUAL_FOURS)?,
        };
        Some((cell, (plies + 1) / 2))
    }

    fn longest_reply(&mut self) -> Option<Cell> {
        let attacker = self.position.to_move().opponent();
        let (replies, _) = self.replies()?;
        let lasting = replies.into_iter().max_by_key(|&cell| {
            self.position.play(cell);
            let needed = self.winning_move().map(|(_, needed)| needed);
            self.position.undo();
            needed
        });
        lasting.or_else(|| {
            let gestures = [threat::FIVE, threat::WINNING_FOUR]
                .map(|wanted| self.position.cells_making(attacker, wanted));
            let mut cells = gestures
                .into_iter()
                .flatten()
                .chain(self.position.near_cells());
            cells.find(|&cell| self.position.is_legal(cell))
        })
    }
}
