//! Wins within an [`Allowance`]. The solver answers what it can, and the rest is searched here.
//! Every answer is a proof: running out of nodes is an error, and never a "no".

use std::{
    cmp::Reverse,
    collections::HashMap,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use wuziqi_engine::{ProofQuery, Verdict};
use wuziqi_rules::{Board, Game, Move, Point};

use super::allowance::{Allowance, Stroke, makes_four};
use crate::{
    game::{after, after_pass},
    proof::{LEAST_COST, Prover, Search, Win},
    shape::points_of_interest,
};

/// In a win with this many stones, every move but the last threatens a win by fours.
const ONLY_BY_THREATS: u8 = 3;

/// Both sides' moves, from the side to move to the five.
type Line = Vec<Move>;

/// The nodes ran out, or the search was stopped.
pub(super) struct Undecided;

/// How the defender stands after an attacking move.
pub(super) enum Resistance {
    /// Even a pass would do.
    NotNeeded,
    /// This reply leaves no win.
    Holds(Move),
    /// Every reply loses, and this line is the longest.
    Falls(Line),
}

pub(super) struct TaskSearch<'a> {
    nodes: u64,
    stop: &'a AtomicBool,
    /// What was settled here, with the attacker to move.
    known: HashMap<(Board, Allowance), Option<Line>>,
}

impl<'a> TaskSearch<'a> {
    pub fn new(nodes: u64, stop: &'a AtomicBool) -> Self {
        let known = HashMap::new();
        Self { nodes, stop, known }
    }

    /// A win for the side to move, if there is one.
    pub fn attack(&mut self, game: &Game, left: Allowance) -> Result<Option<Line>, Undecided> {
        let within = |query: ProofQuery, most: u8| query.within(game.to_move(), most.into());
        let by_fours = match left {
            Allowance::Stones(stones) => within(ProofQuery::FOURS, stones),
            _ => ProofQuery::FOURS,
        };
        if let Some(line) = self.ask(game, by_fours)? {
            return Ok(Some(line));
        }
        match left {
            Allowance::Fours => Ok(None),
            Allowance::Threats => self.ask(game, ProofQuery::THREATS),
            Allowance::Moves { .. } => self.try_each(game, left),
            Allowance::Stones(stones) => {
                match self.ask(game, within(ProofQuery::THREATS, stones))? {
                    None if stones > ONLY_BY_THREATS => self.try_each(game, left),
                    found => Ok(found),
                }
            }
        }
    }

    /// `game` has the defender to move.
    pub fn defend(&mut self, game: &Game, left: Allowance) -> Result<Resistance, Undecided> {
        let threat = match left {
            Allowance::Stones(_) => self.attack(&after_pass(game), left)?,
            _ => self.attack(&after_pass(game), Allowance::Fours)?,
        };
        let Some(threat) = threat else {
            return Ok(Resistance::NotNeeded);
        };
        let mut replies: Vec<_> = game.legal_points().map(Move::from).collect();
        replies.sort_by_key(|reply| !threat.contains(reply));
        if let [five] = threat[..] {
            // Against a four, one move that does not block it stands for all.
            let wins = game.board().winning_points(game.to_move());
            replies.truncate(1 + usize::from(replies.first() == Some(&five)));
            replies.extend(wins.into_iter().map(Move::from));
        }
        // After a four and its block every reply must be tried again, so fours come last.
        let mut fours = Vec::new();
        let mut replies = replies.into_iter();
        let replies = std::iter::from_fn(|| {
            let mut is_put_off =
                |reply| makes_four(game, reply).then(|| fours.push(reply)).is_some();
            (replies.find(|&reply| !is_put_off(reply))).or_else(|| fours.pop())
        });
        let (mut lines, mut is_settled) = (Vec::new(), true);
        for reply in replies {
            // One hard reply must not keep an easy one from being tried.
            let kept = self.nodes / 2 * u64::from(left == Allowance::Threats);
            self.nodes -= kept;
            let found = self.attack(&after(game, reply), left);
            self.nodes += kept;
            match found {
                Ok(Some(rest)) => lines.push([vec![reply], rest].concat()),
                Ok(None) => return Ok(Resistance::Holds(reply)),
                Err(Undecided) => is_settled = false,
            }
        }
        let line = toughest(game, lines).unwrap_or([vec![Move::Pass], threat].concat());
        is_settled
            .then_some(Resistance::Falls(line))
            .ok_or(Undecided)
    }

    fn try_each(&mut self, game: &Game, left: Allowance) -> Result<Option<Line>, Undecided> {
        let key = (game.board().clone(), left);
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let mut found = None;
        for (point, rest) in candidates(game, left) {
            if let Resistance::Falls(line) = self.defend(&after(game, point.into()), rest)? {
                found = Some([vec![point.into()], line].concat());
                break;
            }
        }
        self.known.insert(key, found.clone());
        Ok(found)
    }

    fn ask(&mut self, game: &Game, query: ProofQuery) -> Result<Option<Line>, Undecided> {
        if self.nodes == 0 || self.stop.load(Relaxed) {
            return Err(Undecided);
        }
        let solution = Prover::new(Search::Threes, self.nodes, self.stop).solve(game, query);
        self.nodes = self.nodes.saturating_sub(solution.nodes + LEAST_COST);
        match solution.verdict {
            Verdict::Win => Ok(Some(solution.line)),
            Verdict::Unknown => Err(Undecided),
            Verdict::None | Verdict::Loss | Verdict::Draw => Ok(None),
        }
    }
}

/// The moves that `left` allows where fours alone do not win, the likeliest first, each with what
/// it leaves.
fn candidates(game: &Game, left: Allowance) -> Vec<(Point, Allowance)> {
    let fives = game.board().winning_points(game.to_move().opponent());
    let mut points = game.board().blocks_of(&fives, game.to_move().opponent());
    if fives.is_empty() && !matches!(left, Allowance::Moves { left: 1, .. }) {
        points = points_of_interest(game.board(), game.to_move());
        let mut others: Vec<_> = game.legal_points().collect();
        others.retain(|it| !points.contains(it));
        points.extend(others);
    }
    let legal = points.into_iter().filter(|&it| game.check(it).is_ok());
    let mut moves: Vec<_> = legal
        .filter_map(|point| Some((point, left.after(Stroke::of(game, point.into()))?)))
        .filter(|&(_, rest)| rest != Allowance::Fours)
        .collect();
    // Runs of fours multiply the work, and seldom come first.
    moves.sort_by_key(|(_, rest)| matches!(rest, Allowance::Moves { in_run: true, .. }));
    moves
}

/// The line that takes the most attacking moves, and the fewest fours that only delay them. Of
/// equals it is the first, whose reply is in the attacker's way.
fn toughest(game: &Game, mut lines: Vec<Line>) -> Option<Line> {
    let longest = lines.iter().map(Vec::len).max()?;
    let shortest = lines.iter().map(Vec::len).min()?;
    // Nearly all replies ignore the threat, and are not worth measuring.
    let mut firsts = 0..2;
    lines.retain(|line| firsts.next().is_some() || shortest < longest && line.len() > shortest);
    lines.into_iter().min_by_key(|line| {
        let win = Win::new(
            game,
            game.to_move().opponent(),
            line.len() / 2,
            line.clone(),
        );
        (Reverse(win.attacks), win.moves)
    })
}
