//! `wuziqi solve -o`: the whole proof, as a file.

use std::path::Path;

use wuziqi_engine::{MOST_PROOF_MOVES, NoTree};
use wuziqi_records::{Charset, Record};
use wuziqi_rules::{Game, ProofTree};

use super::destination::Destination;
use super::input::InputArgs;
use super::{Failure, output};
use crate::locale::{Language, Words};
use crate::tr;
use crate::ui::export::{Encoded, Encoder, ExportFormat};

pub(super) struct ProofFile<'a> {
    language: Language,
    input: &'a InputArgs,
    format: ExportFormat,
    destination: Destination<'a>,
}

impl<'a> ProofFile<'a> {
    /// Refuses now, before the search, whatever could not be written after it.
    pub fn open(
        language: Language,
        input: &'a InputArgs,
        path: &'a Path,
        force: bool,
    ) -> Result<Self, Failure> {
        let format = ExportFormat::of_path(path).unwrap_or(ExportFormat::Sgf);
        if !matches!(format, ExportFormat::Sgf | ExportFormat::Lib) {
            return Err(Failure::Usage(tr!(language, "cli-proof-format")));
        }
        let destination = Destination::open(language, Some(path))?;
        if input.is_replaced_by(&destination) {
            return Err(input.would_lose(language));
        }
        Ok(Self {
            language,
            input,
            format,
            destination: destination.sparing(language, force)?,
        })
    }

    /// Likewise refuses a position that its format cannot hold.
    pub fn check(&self, game: &Game) -> Result<(), Failure> {
        self.encode(&Record::from_game(game)).map(drop)
    }

    /// Where the proofs of several games go, which only SGF can hold.
    pub fn for_many(self) -> Result<Destination<'a>, Failure> {
        match self.format {
            ExportFormat::Sgf => Ok(self.destination),
            _ => Err(Failure::Usage(tr!(self.language, "each-game-proof-format"))),
        }
    }

    pub fn takes_stdout(&self) -> bool {
        self.destination.is_stdout()
    }

    pub fn write(self, game: &Game, tree: Result<ProofTree, NoTree>) -> Result<(), Failure> {
        let language = self.language;
        let tree = tree.map_err(|why| self.input.failure(language, cause(language, why)))?;
        let Encoded { bytes, losses } = self.encode(&record(language, game, &tree))?;
        for loss in losses {
            output::note(&self.input.about(language, loss));
        }
        self.destination.deliver(language, bytes)
    }

    fn encode(&self, record: &Record) -> Result<Encoded, Failure> {
        let charset = self.input.encoding.unwrap_or(Charset::GBK);
        let encoder = Encoder::for_command(self.language, charset);
        let encoded = encoder.encode(self.format, record, record.end());
        encoded.map_err(|why| self.input.failure(self.language, why))
    }
}

/// The game with the proof after it.
pub(super) fn record(language: Language, game: &Game, tree: &ProofTree) -> Record {
    let mut record = Record::from_game(game);
    let side = Words::black_and_white(language).side_name(game.rules().rule(), tree.winner);
    record.add_comment(record.end(), &tr!(language, "proof-comment", side = side));
    record.add_proof(record.end(), game.to_move(), tree);
    record
}

pub(super) fn cause(language: Language, why: NoTree) -> String {
    match why {
        NoTree::NothingToProve => tr!(language, "cli-proof-none"),
        NoTree::Unfinished => tr!(language, "cli-proof-unfinished"),
        NoTree::TooLarge => tr!(language, "cli-proof-too-large", most = MOST_PROOF_MOVES),
    }
}
