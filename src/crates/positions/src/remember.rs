//! The ways in which a result enters the store.

use wuziqi_engine::{Report, Score, ScoredLine, Solution, Verdict};
use wuziqi_rules::Game;

use crate::{
    Finding, Note, Source, Store, StoreError,
    climb::{climb, conclude},
    family::Found,
    key::Stones,
    table::Table,
};

impl Store {
    /// Stores what a search among all the moves of `game` found.
    ///
    /// # Errors
    ///
    /// If the store cannot be written. It is then as it was.
    pub fn remember_search(&self, game: &Game, report: &Report) -> Result<(), StoreError> {
        self.write_about(game, |table| {
            store_found(table, game, &Found::new(report, &[]))
        })
    }

    /// Stores what the solver has proved for the side to move, if anything.
    ///
    /// # Errors
    ///
    /// As [`Self::remember_search`].
    pub fn remember_solution(&self, game: &Game, solution: &Solution) -> Result<(), StoreError> {
        let plies = u16::try_from(2 * solution.moves).unwrap_or(u16::MAX);
        let score = match solution.verdict {
            Verdict::Win => Score::Win(plies.saturating_sub(1)),
            Verdict::Loss => Score::Loss(plies),
            Verdict::Draw => Score::Draw,
            Verdict::None | Verdict::Unknown => return Ok(()),
        };
        let moves = solution.line.clone();
        self.remember_proof(game, &ScoredLine { score, moves })
    }

    /// The `solution` that any move was allowed in, or the remembered win if that is quicker. The
    /// length of a proof is only a bound, and the player is shown both.
    pub fn quickest(&self, game: &Game, solution: Solution) -> Solution {
        let known = self.known(game).unwrap_or_default();
        let quicker = known.candidates().find(|it| {
            matches!(it.score, Score::Win(_))
                && it.line.len().div_ceil(2) < solution.moves
                && is_played_out(game, it)
        });
        match quicker {
            Some(Finding { line, .. }) => Solution {
                moves: line.len().div_ceil(2),
                line: line.clone(),
                ..solution
            },
            None => solution,
        }
    }

    /// Stores a result that our engine has proved for the position. An estimate is ignored.
    ///
    /// # Errors
    ///
    /// As [`Self::remember_search`].
    pub fn remember_proof(&self, game: &Game, proof: &ScoredLine) -> Result<(), StoreError> {
        let proof = Finding::new(proof, proof.moves.len() as u32, Source::present());
        if !proof.is_proof() {
            return Ok(());
        }
        self.write_about(game, |table| {
            store_finding(table, game, &proof)?;
            store_line(table, game, &proof)?;
            climb(table, game)
        })
    }

    /// Stores the `lines` of another engine, best first, as its word.
    ///
    /// # Errors
    ///
    /// As [`Self::remember_search`].
    pub fn remember_outside(
        &self,
        game: &Game,
        name: &str,
        lines: &[ScoredLine],
        depth: u32,
    ) -> Result<(), StoreError> {
        self.write_about(game, |table| {
            for (rank, line) in lines.iter().enumerate() {
                let finding = Finding::new(line, depth, Source::outside(name));
                if store_line(table, game, &finding)?.is_some() && rank == 0 {
                    store_finding(table, game, &finding)?;
                }
            }
            Ok(())
        })
    }

    /// Replaces the label and the comment of a position.
    ///
    /// # Errors
    ///
    /// As [`Self::remember_search`].
    pub fn set_note(&self, game: &Game, note: Note) -> Result<(), StoreError> {
        let place = Stones::in_game(game).place();
        self.write(|table| table.change(&place, |entry| entry.note = note.clone()))
    }

    /// How a game ended may not show in its stones, so nothing is stored of one that is over.
    fn write_about(
        &self,
        game: &Game,
        work: impl Fn(&Table) -> rusqlite::Result<()>,
    ) -> Result<(), StoreError> {
        match game.outcome() {
            None => self.write(work),
            Some(_) => Ok(()),
        }
    }
}

pub(crate) fn store_found(table: &Table, game: &Game, found: &Found) -> rusqlite::Result<()> {
    if found.moves.is_empty() {
        return Ok(());
    }
    for finding in &found.moves {
        // The search knew nothing of what is stored below this move.
        if let Some(child) = store_line(table, game, finding)?.filter(|_| !finding.is_proof()) {
            conclude(table, &child)?;
        }
    }
    let place = Stones::in_game(game).place();
    table.change(&place, |entry| found.tell(&place.key, entry))?;
    conclude(table, game)?;
    climb(table, game)
}

fn store_finding(table: &Table, game: &Game, finding: &Finding) -> rusqlite::Result<()> {
    let place = Stones::in_game(game).place();
    table.change(&place, |entry| entry.take_in(&place.key, finding.clone()))
}

/// Stores the position after the first move of a line, and gives it if that move is legal. Of a
/// win that we have proved and played out, it stores every position.
fn store_line(table: &Table, game: &Game, finding: &Finding) -> rusqlite::Result<Option<Game>> {
    let mut child = game.clone();
    if (finding.line.first()).is_none_or(|&first| child.play(first).is_err()) {
        return Ok(None);
    }
    let (mut later, mut rest) = (child.clone(), finding.after_move());
    store_finding(table, &later, &rest)?;
    if is_played_out(game, finding) {
        while rest.line.len() > 1 && later.play(rest.line[0]).is_ok() {
            rest = rest.after_move();
            store_finding(table, &later, &rest)?;
        }
    }
    Ok(Some(child))
}

fn is_played_out(game: &Game, finding: &Finding) -> bool {
    let (winner, plies) = match finding.score {
        Score::Win(plies) => (game.to_move(), plies),
        Score::Loss(plies) => (game.to_move().opponent(), plies),
        Score::Draw | Score::Estimate(_) => return false,
    };
    let mut end = game.clone();
    finding.is_proof()
        && finding.line.len() <= plies.into()
        && finding.line.iter().all(|&next| end.play(next).is_ok())
        && end.winner() == Some(winner)
}
