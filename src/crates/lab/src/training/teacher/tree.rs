//! The small tree search by which the teacher improves on its own opinion.
//!
//! It follows Gumbel AlphaZero (Danihelka and others, 2022): moves are drawn from the policy,
//! and the worse ones are dropped in rounds. Each round asks about one position below each
//! remaining move, so the questions of many games make one batch.

use rand::rngs::ChaCha8Rng;
use wuziqi_engine::lab::{Standing, Walker};
use wuziqi_rules::{Point, Side};

use super::link::Opinion;
use crate::training::selfplay::gumbel;

/// How many moves each round looks below.
const ROUNDS: [usize; 7] = [8, 4, 4, 4, 2, 2, 2];
/// A move that is this many logits behind is not drawn.
const WIDEST_GAP: f32 = 8.0;
/// The logits that a move gains for a whole point of result, and for a logit of its chance. The
/// second tells moves apart when the game is nearly decided.
const GAINS: [f32; 2] = [30.0, 1.2];
/// The share of its logits that the policy keeps in a target, so that it never hardens.
const TRUST: f32 = 0.95;
/// The share of a lead that is left a move earlier. A quick win is so worth more than a slow one,
/// and a policy that knows the quick ones makes small proofs.
const DISCOUNT: f32 = 0.996;

/// What a `chance` is worth a move earlier.
pub fn discounted(chance: f32) -> f32 {
    0.5 + DISCOUNT * (chance - 0.5)
}

/// Black's expected result as `side` sees it, or the reverse.
pub fn seen_by(side: Side, chance: f32) -> f32 {
    match side {
        Side::Black => chance,
        Side::White => 1.0 - chance,
    }
}

pub fn chance_of(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

fn worth(chance: f32) -> f32 {
    let doubtful = chance.clamp(0.001, 0.999);
    GAINS[0] * chance + GAINS[1] * (doubtful / (1.0 - doubtful)).ln()
}

/// Plays the forced replies into `moves`. Returns Black's result if the game is then decided.
pub fn play_forced(walker: &mut Walker, moves: &mut Vec<Point>) -> Option<f32> {
    loop {
        match walker.standing() {
            Standing::Open => return None,
            Standing::Decided(result) => return Some(seen_by(walker.to_move(), result)),
            Standing::Forced(point) => {
                walker.play(point);
                moves.push(point);
            }
        }
    }
}

struct Edge {
    point: Point,
    logit: f32,
    visits: u16,
    /// For the side that plays it, once it has been visited.
    chance: f32,
    is_proved: bool,
    child: Option<Box<Node>>,
}

struct Node {
    /// The replies that were forced on the way here.
    forced: Vec<Point>,
    to_move: Side,
    /// The network's own opinion.
    guess: f32,
    edges: Vec<Edge>,
}

/// A position that has been asked about.
struct Question {
    /// The edges that lead to it.
    path: Vec<usize>,
    forced: Vec<Point>,
    to_move: Side,
}

impl Node {
    fn new(
        Question {
            forced, to_move, ..
        }: Question,
        opinion: Opinion,
    ) -> Self {
        let top = opinion.moves.first().map_or(0.0, |&(_, logit)| logit);
        let edges = opinion.moves.into_iter().map(|(point, logit)| Edge {
            point,
            logit: (logit - top).max(-30.0),
            visits: 0,
            chance: 0.0,
            is_proved: false,
            child: None,
        });
        Self {
            forced,
            to_move,
            guess: chance_of(opinion.value),
            edges: edges.collect(),
        }
    }

    fn visits(&self) -> f32 {
        self.edges.iter().map(|edge| f32::from(edge.visits)).sum()
    }

    /// For each move, its share of the improved policy and its chance. A move that has not been
    /// visited counts as an average one.
    fn improved(&self) -> Vec<(f32, f32)> {
        let (mut weighted, mut weights) = (0.0, f32::MIN_POSITIVE);
        for edge in self.edges.iter().filter(|edge| edge.visits > 0) {
            let weight = edge.logit.exp();
            (weighted, weights) = (weighted + weight * edge.chance, weights + weight);
        }
        let visits = self.visits();
        let average = (self.guess + visits * weighted / weights) / (1.0 + visits);
        let average_worth = worth(average);
        let mut moves = Vec::from_iter(self.edges.iter().map(|edge| match edge.visits {
            0 => (TRUST * edge.logit + average_worth, average),
            _ => (TRUST * edge.logit + worth(edge.chance), edge.chance),
        }));
        let top = moves.iter().fold(f32::MIN, |top, it| top.max(it.0));
        moves.iter_mut().for_each(|it| it.0 = (it.0 - top).exp());
        let total: f32 = moves.iter().map(|it| it.0).sum();
        moves.iter_mut().for_each(|it| it.0 /= total);
        moves
    }

    fn proof(&self) -> Option<f32> {
        let proved = self.edges.iter().filter(|edge| edge.is_proved);
        let best = proved.clone().map(|edge| edge.chance).reduce(f32::max)?;
        (best == 1.0 || proved.count() == self.edges.len()).then_some(best)
    }

    fn chance(&self) -> f32 {
        let expected = || self.improved().iter().map(|it| it.0 * it.1).sum::<f32>();
        self.proof().unwrap_or_else(expected).clamp(0.0, 1.0)
    }

    /// The open move whose visits are furthest behind its share.
    fn neglected(&self) -> usize {
        let visits = 1.0 + self.visits();
        let lacks = (self.edges.iter().zip(self.improved()).enumerate())
            .filter(|(_, (edge, _))| !edge.is_proved)
            .map(|(number, (edge, (share, _)))| (number, share - f32::from(edge.visits) / visits));
        lacks
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map_or(0, |it| it.0)
    }

    /// Counts a visit along `path`, at whose end is a new node or Black's result.
    fn update(&mut self, path: &[usize], end: Result<Self, f32>) {
        let edge = &mut self.edges[path[0]];
        edge.visits += 1;
        match (&mut edge.child, end) {
            (Some(child), end) => child.update(&path[1..], end),
            (None, Ok(node)) => edge.child = Some(Box::new(node)),
            (None, Err(result)) => {
                (edge.chance, edge.is_proved) = (seen_by(self.to_move, result), true)
            }
        }
        if let Some(child) = &edge.child {
            edge.is_proved = child.proof().is_some();
            let chance = seen_by(self.to_move, seen_by(child.to_move, child.chance()));
            edge.chance = if edge.is_proved {
                chance
            } else {
                discounted(chance)
            };
        }
    }
}

/// What a finished search found.
pub struct Finding {
    pub policy: Vec<(Point, f32)>,
    /// Moves with their chances: the chosen one, and then the others that were tried.
    pub tried: Vec<(Point, f32)>,
}

#[derive(Default)]
pub struct Tree {
    root: Option<Node>,
    /// The root's moves that were drawn, each with its noise.
    drawn: Vec<(usize, f32)>,
    round: usize,
    questions: Vec<Question>,
}

impl Tree {
    /// Goes on with the search of the walker's position, which is open and has a candidate. It
    /// either finishes, or calls `ask` on some positions and then needs [`Self::answer`]. A
    /// position for which `ask` is false is lost.
    pub fn advance(
        &mut self,
        walker: &mut Walker,
        ask: &mut dyn FnMut(&mut Walker) -> bool,
        rng: &mut ChaCha8Rng,
    ) -> Option<Finding> {
        let Some(root) = &mut self.root else {
            ask(walker);
            let (path, forced, to_move) = (Vec::new(), Vec::new(), walker.to_move());
            self.questions.push(Question {
                path,
                forced,
                to_move,
            });
            return None;
        };
        if self.drawn.is_empty() {
            self.drawn = draw(root, rng);
        }
        while self.questions.is_empty() {
            let rank = |&(number, noise): &(usize, f32)| match &root.edges[number] {
                edge if edge.is_proved && edge.chance == 1.0 => f32::MAX,
                edge if edge.is_proved && edge.chance == 0.0 => f32::MIN,
                edge => noise + edge.logit + worth(edge.chance),
            };
            self.drawn.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
            let Some(&width) = ROUNDS.get(self.round) else {
                return Some(finding(root, &self.drawn));
            };
            self.round += 1;
            for &(number, _) in self.drawn.iter().take(width) {
                if !root.edges[number].is_proved {
                    self.questions.extend(descend(root, number, walker, ask));
                }
            }
        }
        None
    }

    /// Takes an opinion for each question, in order.
    pub fn answer(&mut self, opinions: &mut impl Iterator<Item = Opinion>) {
        for (mut question, opinion) in self.questions.drain(..).zip(opinions) {
            let path = std::mem::take(&mut question.path);
            let node = Node::new(question, opinion);
            match &mut self.root {
                Some(root) => root.update(&path, Ok(node)),
                None => self.root = Some(node),
            }
        }
    }

    /// Keeps what is known of the position after `point` and the forced replies.
    pub fn play(&mut self, point: Point) {
        let mut edges = std::mem::take(self)
            .root
            .into_iter()
            .flat_map(|root| root.edges);
        let child = edges
            .find(|edge| edge.point == point)
            .and_then(|edge| edge.child);
        self.root = child.map(|child| *child);
    }
}

fn draw(root: &Node, rng: &mut ChaCha8Rng) -> Vec<(usize, f32)> {
    let mut drawn =
        Vec::from_iter((0..root.edges.len()).map(|number| (number, gumbel(rng) as f32)));
    let rank = |&(number, noise): &(usize, f32)| root.edges[number].logit + noise;
    drawn.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
    let least = drawn.first().map_or(0.0, rank) - WIDEST_GAP;
    drawn.retain(|it| rank(it) > least);
    drawn.truncate(ROUNDS[0]);
    drawn
}

/// Walks to a new position below the root's move `first`, and asks about it unless it is decided.
fn descend(
    root: &mut Node,
    first: usize,
    walker: &mut Walker,
    ask: &mut dyn FnMut(&mut Walker) -> bool,
) -> Option<Question> {
    let (mut path, mut edge, mut plies) = (vec![first], &root.edges[first], 1);
    walker.play(edge.point);
    while let Some(child) = &edge.child {
        let next = child.neglected();
        path.push(next);
        edge = &child.edges[next];
        for &point in child.forced.iter().chain([&edge.point]) {
            walker.play(point);
            plies += 1;
        }
    }
    let mut forced = Vec::new();
    let decided = play_forced(walker, &mut forced);
    let to_move = walker.to_move();
    let result = decided.or_else(|| (!ask(walker)).then(|| seen_by(to_move, 0.0)));
    (0..plies + forced.len()).for_each(|_| walker.undo());
    match result {
        Some(result) => {
            root.update(&path, Err(result));
            None
        }
        None => Some(Question {
            path,
            forced,
            to_move,
        }),
    }
}

fn finding(root: &Node, drawn: &[(usize, f32)]) -> Finding {
    let shares = root.edges.iter().zip(root.improved());
    let tried = drawn.iter().map(|&(number, _)| &root.edges[number]);
    Finding {
        policy: shares
            .map(|(edge, (share, _))| (edge.point, share))
            .collect(),
        tried: tried.map(|edge| (edge.point, edge.chance)).collect(),
    }
}
