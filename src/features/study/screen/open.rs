//! The ways in which a study begins.

use wuziqi_records::{Editor, Format, NodeId, Note, Reading, Record};
use wuziqi_rules::{Game, RuleSet};

use super::Study;
use super::analysis::Analysis;
use super::explorer::Explorer;
use super::known::KnownMoves;
use super::material::Chores;
use super::mode::Mode;
use super::opening_verdicts::OpeningVerdicts;
use super::played::PlayedGame;
use super::reference::Beside;
use super::saving::Saving;
use super::trunk::Trunk;
use crate::features::{ExportHistory, ExportOrigin, Selection, Source};
use crate::storage::{BOOKMARK, ORIGIN};
use crate::ui::BoardInput;

impl Study {
    /// At the end of the main line.
    pub fn new(mut record: Record, notes: Vec<Note>) -> Self {
        // Only a study from our own folder may say where it is to be saved.
        for name in [BOOKMARK, ORIGIN] {
            record.remove_property(record.root(), name);
        }
        let (editor, end) = (Editor::new(record.clone()), record.end());
        let study = Self {
            notes,
            opened_at: end,
            trunk: Trunk::of(&record),
            played: PlayedGame::of(&record),
            saving: Saving::new(&record, editor.revision()),
            source: None,
            explorer: None,
            known: KnownMoves::default(),
            beside: Beside::default(),
            chores: Chores::default(),
            exports: ExportHistory::default(),
            mode: Mode::Stepping,
            input: BoardInput::at_last_move(editor.game()),
            has_just_begun_placing: false,
            typing: None,
            analysis: Analysis::default(),
            proving: None,
            numbers: None,
            reviewing: None,
            opening_verdicts: OpeningVerdicts::default(),
            shelved: None,
            kept_review: None,
            is_only_for_review: false,
            editor,
        };
        study.at(end)
    }

    /// Ready for a stone.
    pub fn of_position(game: &Game) -> Self {
        let mut study = Self::new(Record::from_game(game), Vec::new()).growing();
        study.begin_placing();
        study
    }

    /// An empty board, on which a game of some length is a study by itself.
    pub fn from_nothing(rules: RuleSet) -> Self {
        let mut study = Self::of_position(&Game::new(rules));
        (study.saving.trial.iter_mut()).for_each(|it| it.is_from_nothing = true);
        study
    }

    /// For a record that is no game, so that moves at its end lengthen its main line.
    pub fn growing(mut self) -> Self {
        self.trunk = Trunk::Line;
        self
    }

    /// A study that only reviews the match under way, and closes with its lessons.
    pub fn for_review(record: Record) -> Self {
        let mut study = Self::new(record, Vec::new());
        study.is_only_for_review = true;
        study.reviewing = study.plan_review();
        study
    }

    /// A library has no main line, so it opens at its start.
    pub fn of_source(
        opened: Reading,
        source: Source,
        origin: Option<ExportOrigin>,
        way: Option<&[usize]>,
    ) -> Self {
        let record = &opened.record;
        let child = |node, &place: &usize| record.children(node).get(place).copied().ok_or(node);
        let (Ok(node) | Err(node)) = match way {
            Some(way) => way.iter().try_fold(record.root(), child),
            None if opened.format == Format::Lib => record.start().ok_or(record.root()),
            None => Ok(record.end()),
        };
        let title = source.title(&opened);
        let mut study = Self::new(opened.record, opened.notes)
            .at(node)
            .titled(title);
        if opened.format == Format::Lib {
            (study.known.is_library, study.trunk) = (true, Trunk::Line);
        }
        let revision = study.editor.revision();
        study
            .exports
            .set_origin(origin.map(|it| ExportOrigin { revision, ..it }));
        study.source = Some(source);
        study
    }

    /// At `node`, or as near as legal moves lead.
    pub fn at(mut self, node: NodeId) -> Self {
        if let Err(bad) = self.editor.go(node)
            && let Some(before) = self.editor.record().parent(bad.node)
        {
            return self.at(before);
        }
        self.opened_at = self.editor.node();
        self
    }

    pub fn titled(mut self, title: String) -> Self {
        self.saving.title = Some(title);
        self
    }

    pub fn among(mut self, games: Selection) -> Self {
        self.explorer = Some(Explorer::new(games));
        self
    }
}
