//! A whole proof. The search has left the winning moves in the table, and this reads them back
//! for every reply that matters.

mod attack;
mod replay;
mod reuse;
mod write;

use std::{cmp::Reverse, collections::HashMap, sync::atomic::AtomicBool};

use wuziqi_rules::{Game, ProofTree, Rule};

use super::{Method, Solution, Verdict};
use crate::{
    Engine, Limits,
    limits::Budget,
    position::{Position, cell::Cell, fours::QuickFours, shape::threat, tactics::Urgency},
};
use replay::Memory;

/// A proof of more moves than this is not made.
pub const MOST_PROOF_MOVES: usize = 1_000_000;

/// Why there is no whole proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoTree {
    /// The solution is neither a win nor a loss, or the game is over.
    NothingToProve,
    /// The work was stopped, or reached a limit.
    Unfinished,
    /// It would have more than [`MOST_PROOF_MOVES`].
    TooLarge,
}

impl Engine {
    /// The whole proof of the `solution` that [`solve`](Self::solve) gave for `game` and `method`.
    /// It is quickest straight after that call, on the same engine.
    ///
    /// A win begins with the solution's move. The main line is played out to the end of the game.
    ///
    /// # Errors
    ///
    /// If nothing was proved, or the tree cannot be made within `limits`.
    pub fn proof_tree(
        &mut self,
        game: &Game,
        method: Method,
        solution: &Solution,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Result<ProofTree, NoTree> {
        let winner = match solution.verdict {
            _ if game.outcome().is_some() => return Err(NoTree::NothingToProve),
            Verdict::Win => game.to_move(),
            Verdict::Loss => game.to_move().opponent(),
            Verdict::Draw | Verdict::None | Verdict::Unknown => return Err(NoTree::NothingToProve),
        };
        if game.rules().rule() == Rule::TicTacToe {
            let variations = write::tic_tac_toe(&mut game.clone(), winner, &solution.line);
            return Ok(ProofTree { winner, variations });
        }
        // The engine's own table may hold wins that need more than threats.
        let mut scratch = self.scratch(super::LONGEST_TURN_NODES);
        let position = Position::from_game(game);
        let mut builder = Builder {
            engine: if method == Method::All {
                self
            } else {
                &mut scratch
            },
            method,
            game,
            start: position.turns(),
            position,
            limits,
            stop,
            budget: Budget::start(limits, stop),
            solved_in: solution.nodes,
            fours: QuickFours::default(),
            forks: vec![Fork::default()],
            attacks: HashMap::new(),
            solved: HashMap::new(),
            memory: Memory::default(),
        };
        let variations = if winner == game.to_move() {
            builder.note_line(&solution.line);
            let attack = builder.solved_attack()?;
            builder.write_attack(attack, true)
        } else {
            let fork = builder.fork()?;
            builder.write_fork(fork, true)
        };
        Ok(ProofTree { winner, variations })
    }
}

/// An index into [`Builder::forks`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct ForkId(usize);

/// The fork at which no reply matters.
const END: ForkId = ForkId(0);

/// The replies that are written after one attack. It never changes, so that positions can share
/// it, and what is known of it stays true.
#[derive(Clone, Default)]
struct Fork {
    /// `None` is a pass.
    answers: Vec<(Option<Cell>, Attack)>,
    /// The moves in it, once each transposition is written out.
    moves: usize,
}

#[derive(Clone, Copy)]
struct Attack {
    cell: Cell,
    then: ForkId,
}

struct Builder<'a> {
    engine: &'a mut Engine,
    method: Method,
    game: &'a Game,
    /// The turns of `position` when it is that of `game`.
    start: usize,
    position: Position,
    limits: &'a Limits,
    stop: &'a AtomicBool,
    budget: Budget<'a>,
    /// The nodes that the first solution took.
    solved_in: u64,
    fours: QuickFours,
    forks: Vec<Fork>,
    /// The finished proofs, by the hash of their position.
    attacks: HashMap<u64, Attack>,
    /// The winning moves in the lines of solutions, likewise.
    solved: HashMap<u64, Cell>,
    memory: Memory,
}

impl Builder<'_> {
    fn after<T>(&mut self, next: Option<Cell>, work: impl FnOnce(&mut Self) -> T) -> T {
        match next {
            Some(cell) => self.position.play(cell),
            None => self.position.pass(),
        }
        let result = work(self);
        self.position.undo();
        result
    }

    fn makes(&self, cell: Cell, wanted: u8) -> bool {
        self.position.makes(cell, self.position.to_move(), wanted)
    }

    fn may_play(&mut self, cell: Cell) -> bool {
        self.position.is_free(cell) && self.position.is_legal(cell)
    }

    /// The replies that matter in a lost position, each with its answer.
    fn fork(&mut self) -> Result<ForkId, NoTree> {
        if self.budget.visit() {
            return Err(NoTree::Unfinished);
        }
        let choice = self.choice().ok_or(NoTree::Unfinished)?;
        let is_forced = matches!(self.position.urgency(), Urgency::Block(_));
        let (mut fours, stones): (Vec<_>, Vec<_>) = (choice.cells.into_iter())
            .partition(|&cell| self.makes(cell, threat::FOUR) && !is_forced);
        let mut fork = Fork::default();
        if !choice.is_threatened
            && let Some(attack) = self.after(None, Self::attack_after_pass)?
        {
            self.add(&mut fork, None, attack)?;
        }
        let only_pass = self.keep(&fork);
        for cell in stones {
            if !self.beats(cell, only_pass, !is_forced) {
                self.answer(&mut fork, cell)?;
            }
        }
        // A four that spoils the win by itself goes first. Until it has an answer, every other
        // four would seem to matter, since this one can follow.
        let mut kept = self.keep(&fork);
        fours.retain(|&cell| self.position.is_legal(cell) && !self.loses_to_fours(cell));
        fours.sort_by_cached_key(|&cell| self.only_delays_alone(cell, kept));
        for cell in fours {
            if !self.beats(cell, kept, true) {
                let block = self.answer(&mut fork, cell)?;
                // What wins after the four may win without it too, and then it only delays.
                if let Some(sturdier) = self.reuse_fork(block.then) {
                    return Ok(sturdier);
                }
                kept = self.keep(&fork);
            }
        }
        Ok(kept)
    }

    fn answer(&mut self, fork: &mut Fork, reply: Cell) -> Result<Attack, NoTree> {
        let attack = self.after(Some(reply), |it| {
            let own = it.attack()?;
            Ok(it.reuse_attack(fork, it.moves_after(own)).unwrap_or(own))
        })?;
        self.add(fork, Some(reply), attack)?;
        Ok(attack)
    }

    fn add(&self, fork: &mut Fork, reply: Option<Cell>, attack: Attack) -> Result<(), NoTree> {
        fork.answers.push((reply, attack));
        fork.moves += 2 + self.moves_after(attack);
        (fork.moves < MOST_PROOF_MOVES - write::LONGEST_ENDING)
            .then_some(())
            .ok_or(NoTree::TooLarge)
    }

    fn moves_after(&self, attack: Attack) -> usize {
        self.forks[attack.then.0].moves
    }

    /// Stores a copy with the stubbornest reply first, and the pass last.
    fn keep(&mut self, fork: &Fork) -> ForkId {
        if fork.answers.is_empty() {
            return END;
        }
        let mut fork = fork.clone();
        (fork.answers).sort_by_key(|&(reply, it)| (reply.is_none(), Reverse(self.moves_after(it))));
        self.forks.push(fork);
        ForkId(self.forks.len() - 1)
    }
}
