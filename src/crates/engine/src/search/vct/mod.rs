//! A best-first search for a victory by continuous threats (VCT), beside the main search.
//!
//! The main search ends a line that the network dislikes, even a forcing one. Here the attacker
//! tries only threats, and no line is ended. Each position has a cost, a guess at the work left to
//! prove it: that of the attacker's cheapest move, or that of the dearest defence and a part of the
//! others'. The search always works on the cheapest proof. Costs and proofs are kept in the table,
//! where the main search finds the proofs.

mod costs;
mod teamwork;

use wuziqi_rules::Side;

use super::{
    MOST_PLIES, PLY, Searcher,
    table::{Bound, TableEntry, TranspositionTable},
    value::{is_loss, is_win, loss_at, win_at},
};
use crate::{
    net::Estimate,
    position::{
        blocks::Blocks,
        cell::{Cell, CellSet},
        scramble,
        tactics::{Twos, Urgency},
    },
};
pub(super) use costs::Experience;
use costs::{Answers, OTHER_DEFENCES, UNTRIED};

/// A run of fours here may hold this many fours that the main search would not try.
pub(super) const DETOURS: i32 = 1;
/// An attack is followed until it costs this many times the next, to save going to and fro.
const PATIENCE: f32 = 2.4;
/// Rating a position's moves takes as long as this many nodes.
const BRANCHING_NODES: u64 = 2;
/// Makes a limit a little larger, so that rounding cannot keep the search on one spot.
const SLACK: f32 = 1.02;
/// A turn this long comes only after shorter ones have failed, so it tries the unlikely twos too.
const THOROUGH_NODES: u64 = 100_000;

/// How a position stands for the attacker.
#[derive(Clone, Copy, PartialEq)]
enum Prospect {
    /// It makes five within this many plies.
    Won(i32),
    Costs(f32),
}

const HOPELESS: Prospect = Prospect::Costs(f32::INFINITY);

impl Prospect {
    fn cost(self) -> f32 {
        match self {
            Self::Won(_) => 0.0,
            Self::Costs(cost) => cost,
        }
    }

    fn a_ply_earlier(self) -> Self {
        match self {
            Self::Won(plies) => Self::Won(plies + 1),
            open => open,
        }
    }

    /// Packs it into a table entry's value. A cost keeps its upper 16 bits, and so stays below
    /// every proof.
    fn to_value(self) -> i32 {
        match self {
            Self::Won(plies) => win_at(plies),
            HOPELESS => loss_at(0),
            Self::Costs(cost) => (cost.min(1e30).to_bits() >> 16) as i32,
        }
    }

    fn from_value(value: i32) -> Self {
        match value {
            _ if is_win(value) => Self::Won(win_at(0) - value),
            _ if is_loss(value) => HOPELESS,
            _ => Self::Costs(f32::from_bits(value.cast_unsigned() << 16)),
        }
    }
}

/// A position's prospect and, where it is won, the winning move or the longest defence.
type Finding = (Prospect, Option<Cell>);

struct Branch {
    cell: Cell,
    /// Where the table keeps its prospect.
    key: u64,
    /// What its cost is multiplied by.
    weight: f32,
    prospect: Prospect,
    /// Whether the prospect is only its parent's guess.
    is_new: bool,
}

impl Branch {
    fn look_up(&mut self, table: &TranspositionTable) {
        if let Some(entry) = table.get(self.key) {
            (self.prospect, self.is_new) = (Prospect::from_value(entry.value), false);
        }
    }

    fn cost(&self) -> f32 {
        self.prospect.cost() * self.weight
    }
}

struct VctSearch {
    attacker: Side,
    last_node: u64,
    twos: Twos,
    /// The branches of the positions on the current path, end to end.
    branches: Vec<Branch>,
    /// The last attack on that path that was not forced.
    attack: Option<Cell>,
    experience: Experience,
}

impl VctSearch {
    /// Where the table keeps the cost of a position, apart from its value. A position that is
    /// hopeless with the likely twos need not be with all.
    fn key(&self, hash: u64) -> u64 {
        hash ^ scramble(1 << 34 | (self.twos as u64) << 1 | self.attacker as u64)
    }
}

impl Searcher<'_, '_> {
    /// Spends about `nodes` more on a win by threats for the side to move. Gives its first move
    /// and its plies.
    pub(super) fn search_vct(&mut self, nodes: u64) -> Option<(Cell, i32)> {
        let attacker = self.position.to_move();
        let mut vct = VctSearch {
            attacker,
            last_node: self.budget.nodes.saturating_add(nodes),
            twos: match nodes {
                ..THOROUGH_NODES => Twos::Likely,
                _ => Twos::All,
            },
            branches: Vec::new(),
            attack: None,
            experience: std::mem::take(&mut self.experience[attacker as usize]),
        };
        let found = self.probe(&mut vct, f32::MAX, true, 0);
        self.experience[attacker as usize] = vct.experience;
        match found {
            (Prospect::Won(plies), Some(cell)) => Some((cell, plies)),
            _ => None,
        }
    }

    /// Works on a position until it is won or costs more than `limit`.
    fn probe(&mut self, vct: &mut VctSearch, limit: f32, is_new: bool, ply: i32) -> Finding {
        self.budget.visit();
        let attacks = self.position.to_move() == vct.attacker;
        match self.position.urgency() {
            Urgency::Wins { cell, plies } if attacks => (Prospect::Won(plies), Some(cell)),
            Urgency::Lost if !attacks => (Prospect::Won(2), None),
            Urgency::Block(Blocks(cell, None)) if ply < MOST_PLIES => {
                self.position.play(cell);
                let (prospect, _) = self.probe(vct, limit, is_new, ply + 1);
                self.position.undo();
                (prospect.a_ply_earlier(), Some(cell))
            }
            Urgency::Block(both) if ply < MOST_PLIES => {
                self.probe_choice(vct, Some(both), limit, is_new, ply)
            }
            Urgency::Open if ply < MOST_PLIES => self.probe_choice(vct, None, limit, is_new, ply),
            _ => (HOPELESS, None),
        }
    }

    /// The side to move has a choice: of these `blocks`, or else of any move.
    fn probe_choice(
        &mut self,
        vct: &mut VctSearch,
        blocks: Option<Blocks>,
        limit: f32,
        is_new: bool,
        ply: i32,
    ) -> Finding {
        let attacks = self.position.to_move() == vct.attacker;
        let sign = if attacks { 1 } else { -1 };
        if let Some(entry) = self.recall(0).filter(TableEntry::is_proof) {
            return match sign * entry.value {
                value if is_win(value) => (Prospect::from_value(value), entry.best),
                _ => (HOPELESS, None),
            };
        }
        let started = self.budget.nodes;
        let (replies, otherwise) = if let Some(blocks) = blocks {
            (Some(blocks.cells()), 2)
        } else if attacks {
            let by_fours = |detours| self.win_by_fours(0, detours);
            if is_new && let Some((cell, plies)) = (0..=DETOURS).find_map(by_fours) {
                return (Prospect::Won(plies), Some(cell));
            }
            (None, 0)
        } else {
            let defences = (0..=DETOURS).find_map(|detours| self.defences(detours));
            if let (Some(attack), _) = self.position.turn(self.position.turns() - 1) {
                vct.experience.idle.set(attack, defences.is_none());
            }
            match defences {
                Some(_) if is_new && self.win_by_fours(0, 0).is_some() => return (HOPELESS, None),
                Some(defences) => (Some(defences.cells), defences.plies),
                None => return (HOPELESS, None),
            }
        };
        let estimate = self.estimate();
        let guess = costs::guess(&self.position, estimate, attacks);
        if is_new && guess > limit {
            return (Prospect::Costs(guess), None);
        }

        let cells = replies.unwrap_or_else(|| self.position.likely_threats(vct.twos));
        let start = vct.branches.len();
        self.branch(vct, cells, guess, ply);
        let (prospect, best) = match attacks {
            true => self.attack(vct, start, limit, ply),
            false => self.defend(vct, start, limit, ply, otherwise),
        };
        vct.branches.truncate(start);
        if let Prospect::Won(plies) = prospect {
            if let Some((exchange, answer)) = self.last_exchange(vct).zip(best) {
                vct.experience.note_answer(exchange, answer);
            }
            let proof = TableEntry {
                value: sign * win_at(plies),
                bound: [Bound::AtMost, Bound::AtLeast][usize::from(attacks)],
                depth: 2 * worth(self.budget.nodes - started),
                best,
                estimate,
            };
            self.eval_cache.remove(self.position.hash());
            self.table.put(self.position.hash(), proof);
        }
        (prospect, best)
    }

    /// The attack and the defence that the attacker is to follow up, if it is to move.
    fn last_exchange(&self, vct: &VctSearch) -> Option<(Cell, Cell)> {
        let attack = vct
            .attack
            .filter(|_| self.position.to_move() == vct.attacker)?;
        Some((attack, self.position.turn(self.position.turns() - 1).0?))
    }

    /// Appends a branch for each legal one of `cells`. `guess` is the cost of the likeliest.
    fn branch(&mut self, vct: &mut VctSearch, cells: CellSet, guess: f32, ply: i32) {
        let (start, us) = (self.moves.len(), self.position.to_move());
        for cell in cells {
            self.table.prefetch(vct.key(self.position.hash_after(cell)));
        }
        self.evaluator
            .rate(&mut self.position, cells, &mut self.moves);
        self.budget.nodes += BRANCHING_NODES;
        let exchange = self.last_exchange(vct);
        let answers = exchange.map_or_else(Answers::default, |it| vct.experience.answers(it));
        let top = self.moves[start..].iter().max().map_or(0, |it| it.rating());
        for rated in self.moves.drain(start..) {
            let (cell, gap) = (rated.cell(), top - rated.rating());
            if !self.position.is_legal(cell) {
                continue;
            }
            let (weight, guess) = if us != vct.attacker {
                (1.0, guess * costs::of_defence(&self.position, cell, gap))
            } else {
                let weight = costs::of_attack(&self.position, &vct.experience, (cell, gap), ply);
                (answers.weigh(cell, weight), guess * UNTRIED)
            };
            let mut branch = Branch {
                cell,
                key: vct.key(self.position.hash_after(cell)),
                weight,
                prospect: Prospect::Costs(guess),
                is_new: true,
            };
            branch.look_up(self.table);
            vct.branches.push(branch);
        }
    }

    /// Follows the cheapest of the branches from `start`, until it is well past the next.
    fn attack(&mut self, vct: &mut VctSearch, start: usize, limit: f32, ply: i32) -> Finding {
        loop {
            let (mut cheapest, mut least, mut next) = (start, f32::INFINITY, f32::INFINITY);
            let mut choice = 0.0f32;
            for (index, branch) in vct.branches.iter().enumerate().skip(start) {
                if let Prospect::Won(plies) = branch.prospect {
                    vct.experience.winners.insert(branch.cell);
                    return (Prospect::Won(plies + 1), Some(branch.cell));
                }
                let cost = branch.cost();
                if branch.prospect != HOPELESS {
                    choice += 1.0 / branch.weight;
                }
                next = next.min(cost.max(least));
                if cost < least {
                    (cheapest, least) = (index, cost);
                }
            }
            let scale = costs::of_choice(choice);
            if least == f32::INFINITY {
                return (HOPELESS, None);
            } else if self.must_leave(vct, least * scale, limit) {
                return (Prospect::Costs(least * scale), None);
            }
            let aside = self.attack_aside(vct, start, cheapest, limit / scale);
            let (chosen, rival) = aside.unwrap_or((cheapest, next * PATIENCE));
            let limit = (limit / scale).min(rival) / vct.branches[chosen].weight;
            self.follow(vct, chosen, limit, ply);
            self.hear_of_others(vct, start);
        }
    }

    /// Follows the dearest of the branches from `start`, which is the likeliest to hold. Any
    /// other move loses within `otherwise` plies.
    fn defend(
        &mut self,
        vct: &mut VctSearch,
        start: usize,
        limit: f32,
        ply: i32,
        otherwise: i32,
    ) -> Finding {
        loop {
            let (mut dearest, mut most, mut sum) = (None, 0.0, 0.0);
            let (mut longest, mut lasting) = (otherwise, None);
            for (index, branch) in vct.branches.iter().enumerate().skip(start) {
                match branch.prospect {
                    Prospect::Won(plies) if plies + 1 >= longest => {
                        (longest, lasting) = (plies + 1, Some(branch.cell));
                    }
                    Prospect::Won(_) => {}
                    Prospect::Costs(cost) => {
                        sum += cost;
                        if cost >= most {
                            (dearest, most) = (Some(index), cost);
                        }
                    }
                }
            }
            let Some(dearest) = dearest else {
                return (Prospect::Won(longest), lasting);
            };
            if most == f32::INFINITY {
                return (HOPELESS, None);
            }
            let others = OTHER_DEFENCES * (sum - most);
            if self.must_leave(vct, most + others, limit) {
                return (Prospect::Costs(most + others), None);
            }
            let chosen = self.defence_aside(vct, start, dearest).unwrap_or(dearest);
            self.follow(vct, chosen, limit - others, ply);
            self.hear_of_others(vct, start);
        }
    }

    fn must_leave(&self, vct: &VctSearch, cost: f32, limit: f32) -> bool {
        cost > limit.min(f32::MAX)
            || self.budget.nodes >= vct.last_node
            || self.budget.is_spent()
            || self
                .team
                .is_some_and(|team| team.win_of(vct.attacker).is_some())
    }

    fn follow(&mut self, vct: &mut VctSearch, index: usize, limit: f32, ply: i32) {
        let Branch {
            cell, key, is_new, ..
        } = vct.branches[index];
        let _claim = self.team.and_then(|team| team.claim(key));
        let (started, earlier) = (self.budget.nodes, vct.attack);
        if self.position.to_move() == vct.attacker {
            vct.attack = Some(cell);
        }
        self.table.prefetch(self.position.hash_after(cell));
        self.position.play(cell);
        let (prospect, _) = self.probe(vct, limit * SLACK, is_new, ply + 1);
        vct.attack = earlier;
        let entry = TableEntry {
            value: prospect.to_value(),
            bound: Bound::Exact,
            depth: worth(self.budget.nodes - started),
            best: None,
            estimate: Estimate::default(),
        };
        self.table.put(key, entry);
        self.position.undo();
        let branch = &mut vct.branches[index];
        (branch.prospect, branch.is_new) = (prospect, false);
    }
}

/// The depth for an entry that took `nodes`, by which the table chooses what to forget.
fn worth(nodes: u64) -> i32 {
    (nodes + 1).ilog2() as i32 * PLY / 2
}
