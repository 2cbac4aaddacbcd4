//! Stores the results that do not come from a search of our own.

use wuziqi_coach::{Defences, Fate};
use wuziqi_engine::{Score, ScoredLine};
use wuziqi_gomocup::{Evaluation, Insight};
use wuziqi_positions::{KnownMove, Store, StoreError};
use wuziqi_rules::{Game, Move};

use crate::model::after;

/// The moves that we have proved to lose, each with the opponent's win.
pub(super) fn refuted(store: &Store, game: &Game) -> Result<Vec<(Move, ScoredLine)>, StoreError> {
    let refuted = |known: KnownMove| {
        let ours = known
            .facts
            .ours
            .filter(|it| matches!(it.score, Score::Loss(_)))?;
        let (score, moves) = (
            Score::Win(ours.plies()?.saturating_sub(1)),
            ours.line.get(1..)?.to_vec(),
        );
        Some((known.play, ScoredLine { score, moves }))
    };
    Ok(store
        .known(game)?
        .moves
        .into_iter()
        .filter_map(refuted)
        .collect())
}

/// The tempting defences that lose. The other losing moves would cover the board.
pub(super) fn refutations(store: &Store, game: &Game, found: &Defences) -> Result<(), StoreError> {
    let Defences::Against { moves, .. } = found else {
        return Ok(());
    };
    for defence in moves.iter().filter(|it| it.is_tempting) {
        if let Fate::Loses(win) = &defence.fate {
            store.remember_proof(&after(game, &[defence.point.into()]), win)?;
        }
    }
    Ok(())
}

/// What an outside engine says of one position.
pub(super) struct Insights {
    store: Store,
    game: Game,
    name: String,
    /// The latest, until it is stored.
    latest: Option<Insight>,
}

impl Insights {
    pub fn new(store: Store, game: Game, name: String) -> Self {
        Self {
            store,
            game,
            name,
            latest: None,
        }
    }

    /// Stores each depth when the next begins, so that a kill loses little.
    pub fn hear(&mut self, insight: &Insight) -> Result<(), StoreError> {
        let is_deeper = |latest: &Insight| insight.effort.depth > latest.effort.depth;
        let stored = match self.latest.as_ref().is_some_and(is_deeper) {
            true => self.store(),
            false => Ok(()),
        };
        self.note(insight);
        stored
    }

    pub fn note(&mut self, insight: &Insight) {
        self.latest = Some(insight.clone());
    }

    pub fn store(&mut self) -> Result<(), StoreError> {
        let Some(insight) = self.latest.take() else {
            return Ok(());
        };
        let Some(best) = scored(insight.evaluation, &insight.line) else {
            return Ok(());
        };
        let depth = insight.effort.depth;
        let others = insight.runners_up.iter().filter(|it| it.depth == depth);
        let others = others.filter_map(|it| scored(it.evaluation, &it.line));
        let lines: Vec<_> = [best].into_iter().chain(others).collect();
        (self.store).remember_outside(&self.game, &self.name, &lines, depth.unwrap_or(0))
    }
}

fn scored(evaluation: Option<Evaluation>, line: &[Move]) -> Option<ScoredLine> {
    let score = match evaluation.filter(|_| !line.is_empty())? {
        Evaluation::Lead(lead) => Score::Estimate(lead.round() as i32),
        Evaluation::Win(plies) => Score::Win(plies),
        Evaluation::Loss(plies) => Score::Loss(plies),
    };
    let moves = line.to_vec();
    Some(ScoredLine { score, moves })
}
