//! An exhaustive search for wins in which every move of the attacker must be answered. It uses
//! no evaluation.

mod attacks;
mod line;

use std::collections::HashMap;

use wuziqi_rules::{Move, Side};

use super::query::{Method, ProofQuery, QuietThreats, Solution, Verdict};
use crate::{
    limits::Budget,
    position::{
        Position,
        cell::{Cell, CellSet},
        fours::{QuickFours, USUAL_FOURS},
        tactics::Urgency,
    },
};

/// More attacking moves than fit on any board.
const UNLIMITED: i32 = 250;
/// Past this many positions the memory is emptied, which keeps it under about 70 MB.
const MOST_REMEMBERED: usize = 1_700_000;
/// Finding a shortest win may take this many nodes more than finding the first.
const SHORTENING_NODES: u64 = 100_000;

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
    query: ProofQuery,
    pub budget: &'a mut Budget<'b>,
    fours: QuickFours,
    memos: HashMap<u64, Memo>,
    /// The node count at which to break off.
    last_node: u64,
    /// The attacking moves within which there is known to be no win.
    ruled_out: i32,
}

impl<'a, 'b> ThreatSearch<'a, 'b> {
    pub fn new(position: Position, query: ProofQuery, budget: &'a mut Budget<'b>) -> Self {
        Self {
            position,
            query,
            budget,
            fours: QuickFours::default(),
            memos: HashMap::new(),
            last_node: u64::MAX,
            ruled_out: 0,
        }
    }

    pub fn solve(mut self) -> Solution {
        self.advance(u64::MAX)
    }

    /// Searches for about `nodes` more. After `Unknown` it can be called again.
    pub fn advance(&mut self, nodes: u64) -> Solution {
        self.last_node = self.budget.nodes.saturating_add(nodes);
        // Fours branch so little that going straight down finds even very long wins.
        let first_try = match self.query.method {
            Method::Fours => UNLIMITED,
            Method::Threats | Method::All => self.ruled_out + 1,
        };
        for moves in first_try..=UNLIMITED {
            match self.attack(moves) {
                Answer::Won(moves) => {
                    self.shortest_below(moves, self.budget.nodes + SHORTENING_NODES);
                    return Solution::new(Verdict::Win, self.line());
                }
                _ if self.must_end() => break,
                Answer::Never => return Solution::without_line(Verdict::None),
                Answer::NotYet => self.ruled_out = moves,
            }
        }
        Solution::without_line(Verdict::Unknown)
    }

    /// A winning `line` that was found in another way, or a shorter one.
    pub fn shorten(mut self, mut line: Vec<Move>) -> Vec<Move> {
        // Threes alone reach further on the same nodes.
        for query in [ProofQuery::THREES, self.query] {
            self.query = query;
            if self.shortest_below(line.len().div_ceil(2) as i32, SHORTENING_NODES / 2) {
                line = self.line();
            }
        }
        line
    }

    /// Whether `nodes` more find a win in fewer than `moves`.
    fn shortest_below(&mut self, moves: i32, nodes: u64) -> bool {
        self.last_node = self.budget.nodes + nodes;
        (1..moves).any(|fewer| matches!(self.attack(fewer), Answer::Won(_)))
    }

    /// Deepens a move at a time. The `attacker` may be the side that has just moved.
    pub fn quickest(mut self, attacker: Side, most_moves: usize) -> Solution {
        let attacker_is_to_move = self.position.to_move() == attacker;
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
                    return Solution {
                        moves,
                        ..Solution::new(Verdict::Win, line)
                    };
                }
                _ if self.budget.is_spent() => {
                    return Solution {
                        ruled_out: moves - 1,
                        ..Solution::without_line(Verdict::Unknown)
                    };
                }
                Answer::Never => break,
                Answer::NotYet => {}
            }
        }
        Solution::without_line(Verdict::None)
    }

    fn must_end(&self) -> bool {
        self.budget.is_spent() || self.budget.nodes > self.last_node
    }

    /// Counts a node, and tells whether the search must end.
    fn is_interrupted(&mut self) -> bool {
        self.budget.visit() || self.must_end()
    }

    fn key(&self, query: ProofQuery) -> u64 {
        self.position.hash() ^ query.method as u64 ^ (query.quiet_threats as u64) << 2
    }

    fn memo(&self, query: ProofQuery) -> Memo {
        let memo = self.memos.get(&self.key(query));
        memo.copied().unwrap_or_default()
    }

    fn attack(&mut self, moves: i32) -> Answer {
        let block = match self.position.urgency() {
            Urgency::Wins { plies, .. } if plies <= 3 => {
                let needed = (plies + 1) / 2;
                return if needed <= moves {
                    Answer::Won(needed)
                } else {
                    Answer::NotYet
                };
            }
            Urgency::Lost | Urgency::Full => return Answer::Never,
            Urgency::Block(blocks) => Some(blocks.cells()),
            _ => None,
        };
        let mut memo = self.memo(self.query);
        match (memo.win, i32::from(memo.fails_within)) {
            (Some((_, needed)), _) if i32::from(needed) <= moves => {
                return Answer::Won(needed.into());
            }
            (_, UNLIMITED) => return Answer::Never,
            (_, fails_within) if moves <= fails_within.max(1) => return Answer::NotYet,
            _ => {}
        }
        if self.query.quiet_threats == QuietThreats::All
            && let win @ Answer::Won(_) = self.attack_by_fours(moves)
        {
            return win;
        }
        if self.is_interrupted() {
            return Answer::NotYet;
        }

        let loud = block.unwrap_or_else(|| self.loud_moves());
        let mut answer = self.try_each(loud, moves, &mut memo);
        if block.is_none() && !matches!(answer, Answer::Won(_)) {
            let quiet = self.quiet_moves(moves);
            answer = match self.try_each(quiet.cells, moves, &mut memo) {
                Answer::Never if quiet.is_cut_short => Answer::NotYet,
                Answer::Never => answer,
                better => better,
            };
        }
        match answer {
            Answer::Won(_) => {}
            Answer::NotYet if self.must_end() => return answer,
            Answer::NotYet => memo.fails_within = moves.min(UNLIMITED - 1) as u8,
            Answer::Never => memo.fails_within = UNLIMITED as u8,
        }
        if self.memos.len() >= MOST_REMEMBERED {
            self.memos.retain(|_, memo| memo.win.is_some());
        }
        self.memos.insert(self.key(self.query), memo);
        answer
    }

    fn attack_by_fours(&mut self, moves: i32) -> Answer {
        let query = std::mem::replace(&mut self.query, ProofQuery::FOURS);
        let answer = self.attack(moves);
        self.query = query;
        answer
    }

    /// The best answer among `cells`. A win is noted in `memo`.
    fn try_each(&mut self, cells: CellSet, moves: i32, memo: &mut Memo) -> Answer {
        let mut answer = Answer::Never;
        for cell in self.strongest_first(cells) {
            self.position.play(cell);
            let after = self.defend(moves - 1);
            self.position.undo();
            match after {
                Answer::Won(needed) => {
                    memo.win = Some((cell, needed as u8 + 1));
                    return Answer::Won(needed + 1);
                }
                Answer::NotYet => answer = Answer::NotYet,
                Answer::Never => {}
            }
        }
        answer
    }

    /// Whether the attacker, with `moves` left, beats every reply.
    fn defend(&mut self, moves: i32) -> Answer {
        let (replies, mut longest) = match self.replies(moves) {
            Ok(threat) => threat,
            Err(answer) => return answer,
        };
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

    /// The defender's replies, and the moves that the attacker needs after any other. The error
    /// is the answer where the last move threatened no win within `moves`.
    fn replies(&mut self, moves: i32) -> Result<(Vec<Cell>, i32), Answer> {
        let quick = match self.position.urgency() {
            Urgency::Lost => return Ok((Vec::new(), 1)),
            Urgency::Block(blocks) => return Ok((blocks.into_iter().collect(), 1)),
            Urgency::Open if self.query.method != Method::Fours => {
                self.fours.defences(&mut self.position, USUAL_FOURS)
            }
            _ => return Err(Answer::Never),
        };
        self.budget.nodes += std::mem::take(&mut self.fours.nodes);
        let (cells, needed) = match quick {
            Some(defences) if defences.plies / 2 <= moves => (defences.cells, defences.plies / 2),
            _ if self.query.quiet_threats == QuietThreats::All => {
                self.position.pass();
                let answer = self.attack_by_fours(moves);
                self.position.undo();
                let Answer::Won(needed) = answer else {
                    return Err(answer);
                };
                (self.position.free_cells(), needed)
            }
            Some(_) => return Err(Answer::NotYet),
            None => return Err(Answer::Never),
        };
        Ok((self.strongest_first(cells), needed))
    }
}
