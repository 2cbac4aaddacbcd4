//! Iterative deepening over the moves of the position asked about.

use std::{
    cmp::Reverse,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use wuziqi_rules::{Move, Point};

use super::{
    PLY, SearchResult, Searcher,
    order::Attempt,
    query::NodeQuery,
    time::{Iteration, TimeManagement},
    value::{self, INFINITE, is_loss, is_proof, is_win, loss_at, win_at},
};
use crate::{
    Limits, Report, ScoredLine,
    net::RatedMove,
    position::{
        cell::{Cell, CellSet},
        shape::threat,
        tactics::Urgency,
    },
};

const MOST_ITERATIONS: u32 = 60;
const SHORTENING_ITERATIONS: u32 = 4;
const SHORTENING_NODES: u64 = 2_000;
/// The main search has the first look, since the wins that it finds are shorter.
const NODES_BEFORE_VCT: u64 = 2_000;
const DECIDED: i32 = value::SURE / 2;

struct RootMove {
    cell: Cell,
    /// How far its policy rating is behind the best.
    gap: i32,
    /// Whether it is searched even when another move is known not to lose.
    is_likely: bool,
    /// Its last exact value or proof, or a first guess.
    value: i32,
    /// Whether that value is from this iteration, or from a line of the last.
    is_current: bool,
    /// The nodes that have gone to it.
    nodes: u64,
}

impl RootMove {
    fn is_guess(&self) -> bool {
        !self.is_current && !is_proof(self.value)
    }
}

/// A move that is proved to lose must never stay in front of one that is not.
fn put_losses_last(moves: &mut [RootMove]) {
    moves.sort_by_key(|root| if is_loss(root.value) { -root.value } else { 0 });
}

/// Ranks the `lines` of a search that was broken off. One that was refuted has left its place to a
/// move with an old value or a mere guess. All that is known of that move is that it was no
/// better than the others, the worst of which then had the value `last_line`.
fn rank_unfinished(lines: &mut [RootMove], last_line: i32) {
    let current = lines.iter().filter(|root| root.is_current);
    let values = current.map(|root| root.value).chain([last_line]);
    let most = values.filter(|&value| !is_loss(value)).min();
    for root in lines.iter_mut().filter(|root| root.is_guess()) {
        root.value = root.value.min(most.unwrap_or(INFINITE));
    }
    lines.sort_by_key(|root| Reverse((root.value, root.is_current)));
}

fn iteration(moves: &[RootMove]) -> Option<Iteration> {
    let (best, nodes) = (
        moves.first()?,
        moves.iter().map(|root| root.nodes).sum::<u64>(),
    );
    Some(Iteration {
        best: best.cell,
        value: best.value,
        effort: best.nodes as f64 / nodes.max(1) as f64,
    })
}

impl Searcher<'_, '_> {
    /// The main thread's search.
    pub(super) fn search_as_main(
        &mut self,
        limits: &Limits,
        progress: &mut dyn FnMut(Report),
    ) -> SearchResult {
        let mut moves = self.root_moves();
        let lines = limits.lines.max(1).min(moves.len());
        let (mut completed, mut last_line) = (0, INFINITE);
        let mut iterations_with_proof = 0;
        let mut time = TimeManagement::default();
        for depth in 1..=limits.depth.unwrap_or(u32::MAX).clamp(1, MOST_ITERATIONS) {
            self.iterate(&mut moves, lines, depth);
            self.try_passing(&moves, depth);
            if self.budget.is_spent() {
                break;
            }
            completed = depth;
            moves[..lines].sort_by_key(|root| Reverse(root.value));
            last_line = moves[..lines].last().map_or(INFINITE, |root| root.value);
            for root in &mut moves[lines..] {
                root.is_current = false;
            }
            progress(self.report(&moves[..lines], completed, false));
            if moves[..lines].iter().all(|root| is_proof(root.value)) && !self.hopes_to_pass(&moves)
            {
                // A little more search often finds a quicker win; a lot is not worth the wait.
                self.budget
                    .allow_only(self.budget.nodes / 8 + SHORTENING_NODES);
                iterations_with_proof += 1;
                if iterations_with_proof > SHORTENING_ITERATIONS {
                    break;
                }
            }
            let choices = moves.iter().filter(|root| !is_loss(root.value)).count();
            if limits.hurry_when_forced && choices <= 1 && depth >= 4 {
                break;
            }
            if iteration(&moves).is_some_and(|it| self.budget.has_used(time.shares_after(it))) {
                break;
            }
        }
        rank_unfinished(&mut moves[..lines], last_line);
        let hopeful = moves.iter().filter(|root| !is_loss(root.value));
        SearchResult {
            efforts: hopeful.map(|root| (root.cell.into(), root.nodes)).collect(),
            report: self.report(&moves[..lines], completed, true),
        }
    }

    /// A helper thread's search, which runs until it is stopped.
    pub(super) fn search_as_helper(&mut self, helper: usize, nodes: &AtomicU64) {
        let mut moves = self.root_moves();
        let lines = moves.len().min(1);
        // Helpers start at different depths so that they do not all walk in step.
        for depth in 1 + helper as u32 % 3..=MOST_ITERATIONS {
            let before = self.budget.nodes;
            self.iterate(&mut moves, lines, depth);
            nodes.fetch_add(self.budget.nodes - before, Relaxed);
            if self.budget.is_spent() {
                break;
            }
        }
    }

    /// Searches the best `lines` to `depth`, and gives the VCT search its turns.
    fn iterate(&mut self, moves: &mut [RootMove], lines: usize, depth: u32) {
        loop {
            if self.is_interrupted(moves, lines, depth) {
                self.try_own_vct(moves);
            } else if !self.vct_refutes(moves, lines) {
                break;
            }
        }
        self.try_own_vct(moves);
    }

    /// Runs an iteration, and tells whether it was broken off to give the VCT search a turn. The
    /// table then holds most of its work.
    fn is_interrupted(&mut self, moves: &mut [RootMove], lines: usize, depth: u32) -> bool {
        let turn = match self.config.vct_effort.interrupts {
            true => NODES_BEFORE_VCT.max(self.main_nodes() / 2),
            false => u64::MAX,
        };
        let part = self.budget.part(turn);
        let whole = std::mem::replace(&mut self.budget, part);
        (0..lines).for_each(|line| self.aspire(&mut moves[line..], depth));
        let part = std::mem::replace(&mut self.budget, whole);
        self.budget.charge(&part);
        part.is_spent() && !self.budget.is_spent()
    }

    fn main_nodes(&self) -> u64 {
        self.budget.nodes - self.vct_nodes.iter().sum::<u64>()
    }

    /// The nodes by which the VCT search for one side is behind its `share` of the main search.
    fn vct_nodes_due(&self, share: u64, used: u64) -> Option<u64> {
        let main = self.main_nodes();
        let due = (main * share / 64).saturating_sub(used);
        (due > 0 && main >= NODES_BEFORE_VCT && !self.budget.is_spent()).then_some(due)
    }

    /// Puts a win in front, if the VCT search or another thread finds one.
    fn try_own_vct(&mut self, moves: &mut [RootMove]) {
        let (us, effort) = (self.position.to_move(), self.config.vct_effort);
        let Some(&RootMove { value, .. }) = moves.first() else {
            return;
        };
        if !is_proof(value) {
            let share = match value.abs() {
                ..DECIDED => effort.own,
                _ => effort.own_when_decided,
            };
            let before = self.budget.nodes;
            let found = (self.vct_nodes_due(share, self.vct_nodes[0]))
                .and_then(|nodes| self.search_vct(nodes))
                .map(|(cell, plies)| (cell, win_at(plies)))
                .or_else(|| self.team?.win_of(us));
            self.vct_nodes[0] += self.budget.nodes - before;
            if let Some((cell, value)) = found
                && let Some(index) = moves.iter().position(|root| root.cell == cell)
            {
                moves[index].value = value;
                moves[..=index].rotate_right(1);
            }
        }
        if let Some(team) = self.team.filter(|_| is_win(moves[0].value)) {
            team.announce_win(us, moves[0].cell, moves[0].value);
        }
    }

    /// Whether the VCT search shows that one of the first `lines` moves loses to threats.
    fn vct_refutes(&mut self, moves: &mut [RootMove], lines: usize) -> bool {
        let share = self.config.vct_effort.opposing;
        let Some(nodes) = self.vct_nodes_due(share, self.vct_nodes[1]) else {
            return false;
        };
        let (before, mut refutes) = (self.budget.nodes, false);
        for root in moves[..lines].iter_mut().filter(|it| !is_proof(it.value)) {
            self.position.play(root.cell);
            if let Some((_, plies)) = self.search_vct(nodes / lines as u64) {
                (root.value, refutes) = (loss_at(plies + 1), true);
            }
            self.position.undo();
        }
        self.vct_nodes[1] += self.budget.nodes - before;
        put_losses_last(moves);
        refutes
    }

    /// Whether every stone loses but a pass, which renju allows, is not yet known to.
    fn hopes_to_pass(&self, moves: &[RootMove]) -> bool {
        self.pass_may_hold && moves.first().is_some_and(|root| is_loss(root.value))
    }

    fn try_passing(&mut self, moves: &[RootMove], depth: u32) {
        if self.hopes_to_pass(moves) {
            let query = NodeQuery::at_root(-2 * value::SURE, value::SURE, depth as i32 * PLY);
            self.pass_may_hold = !is_loss(self.search_pass(query)) || self.budget.is_spent();
        }
    }

    /// Every legal move, best guess first.
    fn root_moves(&mut self) -> Vec<RootMove> {
        let urgency = self.position.urgency();
        let estimate = self.estimate().value;
        self.path[0] = Some(estimate);
        let (us, them) = (self.position.to_move(), self.position.to_move().opponent());
        let (hopeful, hopeless_value) = match urgency {
            Urgency::Block(blocks) => (blocks.cells(), loss_at(2)),
            _ if self.position.can_make(them, threat::FIVE) => {
                (self.position.cells_making(them, threat::FIVE), loss_at(2))
            }
            Urgency::Wins { plies: 1, .. } => (self.position.free_cells(), 0),
            _ => match self.fours.defences(&mut self.position, self.config.fours) {
                Some(defences) => (defences.cells, loss_at(defences.plies)),
                None => (self.position.free_cells(), 0),
            },
        };
        self.pass_may_hold = self.position.is_renju() && !is_loss(hopeless_value);
        let mut likely = self.position.near_cells();
        let is_empty = likely == CellSet::default();
        let middle = usize::from(self.position.rules().size() / 2);
        if is_empty {
            likely.insert(Cell::new(middle, middle));
        }
        let known_win = match urgency {
            Urgency::Wins { cell, plies } => Some((cell, plies)),
            Urgency::Open => self.fours.find(&mut self.position, self.config.fours),
            _ => None,
        };

        self.rate(self.position.free_cells(), 0);
        let mut rated = std::mem::take(&mut self.moves);
        rated.retain(|rated| self.position.is_legal(rated.cell()));
        let is_allowed = |rated: &RatedMove| !self.config.blocked.contains(rated.cell());
        if rated.iter().any(is_allowed) {
            rated.retain(is_allowed);
        }
        rated.sort_unstable_by_key(|&rated| Reverse(rated));
        if is_empty {
            // With no stone in sight, the policy cannot tell one point from another.
            let from_middle = |line: u8| usize::from(line).abs_diff(middle).pow(2);
            rated.sort_by_key(|rated| {
                let point = Point::from(rated.cell());
                from_middle(point.column()) + from_middle(point.row())
            });
        }
        let top_rating = rated
            .iter()
            .find(|rated| hopeful.contains(rated.cell()))
            .map_or(0, |rated| rated.rating());
        let to_root_move = |rated: RatedMove| {
            let cell = rated.cell();
            let value = match known_win {
                _ if self.position.makes(cell, us, threat::FIVE) => win_at(1),
                Some((winner, plies)) if winner == cell => win_at(plies),
                _ if hopeful.contains(cell) => estimate,
                _ => hopeless_value,
            };
            RootMove {
                cell,
                gap: (top_rating - rated.rating()).max(0),
                is_likely: likely.contains(cell),
                value,
                is_current: false,
                nodes: 0,
            }
        };
        let mut moves: Vec<_> = rated.into_iter().map(to_root_move).collect();
        moves.sort_by_key(|root| Reverse((root.value, root.is_likely)));
        moves
    }

    /// Brings the best of `moves` to the front, starting with a narrow window around its last value.
    fn aspire(&mut self, moves: &mut [RootMove], depth: u32) {
        let Some(guess) = moves.first().map(|root| root.value) else {
            return;
        };
        let mut width = self.config.params.aspiration_window + guess.abs() / 16;
        let is_narrow = depth >= 4 && !is_proof(guess);
        let (mut alpha, mut beta) = if is_narrow {
            (guess - width, guess + width)
        } else {
            (-INFINITE, INFINITE)
        };
        loop {
            let query = NodeQuery::at_root(alpha, beta, depth as i32 * PLY);
            let value = self.search_root(moves, query);
            width *= 2;
            match value {
                _ if self.budget.is_spent() || is_proof(value) => return,
                _ if value <= alpha => alpha = (value - width).max(-2 * value::SURE),
                _ if value >= beta => beta = (value + width).min(2 * value::SURE),
                _ => return,
            }
        }
    }

    fn search_root(&mut self, moves: &mut [RootMove], mut query: NodeQuery) -> i32 {
        let params = self.config.params;
        let has_win = moves.first().is_some_and(|root| is_win(root.value));
        let mut best_value = -INFINITE;
        let mut rank = 0;
        for index in 0..moves.len() {
            let root = &moves[index];
            let attempt = Attempt {
                cell: root.cell,
                depth: query.depth - PLY,
                reduction: (rank > 0).then(|| {
                    params.later.of_move(root.gap, rank, query.depth) * params.later.root_share / 16
                }),
            };
            let is_wanted =
                (root.is_likely && !attempt.is_negligible(params)) || is_loss(best_value);
            // A remote move is left as it is, and a proof needs no second look.
            let value = if is_proof(root.value) {
                root.value
            } else if is_wanted {
                rank += 1;
                let before = self.budget.nodes;
                let value = self.search_move(attempt, query);
                moves[index].nodes += self.budget.nodes - before;
                value
            } else {
                continue;
            };
            if self.budget.is_spent() {
                break;
            }
            // Beside a win, "no quicker win" comes back as a number that only looks like one.
            if is_loss(value) || value > query.alpha || (index == 0 && !is_win(value)) {
                (moves[index].value, moves[index].is_current) = (value, true);
            }
            if value > best_value {
                best_value = value;
                if value > query.alpha {
                    moves[..=index].rotate_right(1);
                    query.alpha = if is_loss(value) {
                        -2 * value::SURE
                    } else {
                        value
                    };
                }
            }
            if value >= query.beta || value >= win_at(3) || (is_win(value) && !has_win) {
                break;
            }
        }
        put_losses_last(moves);
        best_value
    }

    fn report(&mut self, moves: &[RootMove], depth: u32, is_final: bool) -> Report {
        let mut lines: Vec<_> = moves
            .iter()
            .map(|root| self.line(root.cell, root.value, is_final))
            .collect();
        if self.hopes_to_pass(moves) {
            lines[0].score = value::to_score(-value::SURE);
        }
        if lines.is_empty() {
            // Every free point is a foul.
            let score = value::to_score(match self.position.urgency() {
                Urgency::Lost => loss_at(2),
                _ => 0,
            });
            lines.push(ScoredLine {
                score,
                moves: vec![Move::Pass],
            });
        }
        Report {
            lines,
            unfinished: moves.iter().skip_while(|root| !root.is_guess()).count(),
            depth,
            nodes: self.budget.nodes,
            elapsed: self.budget.elapsed(),
        }
    }
}
