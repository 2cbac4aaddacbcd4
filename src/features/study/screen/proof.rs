//! The whole proof of a position, added to the tree as variations.

use std::time::Duration;

use wuziqi_engine::{Limits, MOST_PROOF_MOVES, Method, NoTree, Verdict};
use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{Game, ProofTree};

use super::action::{Action, AnalysisAction};
use super::{Study, analysis};
use crate::features::{Context, JobId, Lane};
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Binding, Key};

pub(super) const PROVE: Binding<Action> = Binding::own(
    "keys-prove",
    "does-prove",
    &[Key::Char('#')],
    &Action::Prove,
)
.quiet();

/// The time for the search, and as much again for the tree.
const SECONDS: u64 = 60;

/// A proof that is under way. The player may go elsewhere and edit meanwhile.
pub(super) struct Proving {
    job: JobId,
    node: NodeId,
    game: Game,
}

pub(crate) enum Reply {
    Proved(ProofTree),
    Draw,
    Failed(NoTree),
    Grafted(Box<Graft>),
}

/// The record of one revision, with the proof in it.
pub(crate) struct Graft {
    revision: u64,
    record: Record,
    main_end: NodeId,
    proof: ProofTree,
}

impl Study {
    /// Begins a proof, or stops the one that is under way.
    pub(super) fn prove(&mut self, cx: &mut Context<Self>) {
        if self.proving.is_some() {
            return self.stop_proving(cx);
        }
        if self.refuses_help(cx) {
            return;
        }
        if self.game().outcome().is_some() {
            return cx.say("refused-over", Tone::Plain);
        }
        // A line that is previewed would hide the tree.
        while self.analysis.has_focus() {
            self.ask_analysis(AnalysisAction::Back, cx);
        }
        let (game, store) = (self.game().clone(), cx.positions.clone());
        let job = cx.think(Lane::Foreground, move |engine, stop, tell| {
            let limits = &Limits::time(Duration::from_secs(SECONDS));
            let solution = store.quickest(&game, engine.solve(&game, Method::All, limits, stop));
            tell(analysis::Reply::Remembered(store.remember_solution(&game, &solution)).into());
            let tree = engine.proof_tree(&game, Method::All, &solution, limits, stop);
            super::Reply::Proof(match solution.verdict {
                Verdict::Draw => Reply::Draw,
                _ => tree.map_or_else(Reply::Failed, Reply::Proved),
            })
        });
        let (node, game) = (self.editor.node(), self.game().clone());
        self.proving = Some(Proving { job, node, game });
        cx.say("proof-running", Tone::Dim);
    }

    pub(super) fn stop_proving(&mut self, cx: &mut Context<Self>) {
        if let Some(proving) = self.proving.take() {
            cx.stop(proving.job);
            cx.say("proof-stopped", Tone::Plain);
        }
    }

    pub(super) fn proof_replied(&mut self, reply: Reply, cx: &mut Context<Self>) {
        let Some(proving) = self.proving.take() else {
            return;
        };
        let language = cx.look.language;
        match reply {
            // A friend may sit down while the engine runs.
            _ if self.refuses_help(cx) => {}
            Reply::Draw => cx.say("proof-draw", Tone::Plain),
            Reply::Failed(NoTree::TooLarge) => {
                cx.refuse(tr!(language, "proof-too-large", most = MOST_PROOF_MOVES));
            }
            Reply::Failed(NoTree::NothingToProve | NoTree::Unfinished) => {
                cx.refuse(tr!(language, "proof-unfinished", seconds = SECONDS));
            }
            Reply::Grafted(graft) if graft.revision == self.editor.revision() => {
                self.take_graft(*graft, proving.node, cx);
            }
            Reply::Grafted(graft) => self.graft(graft.proof, proving, cx),
            Reply::Proved(proof) => self.graft(proof, proving, cx),
        }
    }

    /// On another thread, since a proof can be large.
    fn graft(&mut self, proof: ProofTree, proving: Proving, cx: &mut Context<Self>) {
        let (mut record, revision) = (self.record().clone(), self.editor.revision());
        let (node, to_move) = (proving.node, proving.game.to_move());
        if !record.contains(node) || record.game_at(node).as_ref() != Ok(&proving.game) {
            return cx.say("proof-outdated", Tone::Plain);
        }
        let job = cx.think(Lane::Foreground, move |_, _, _| {
            super::Reply::Proof(Reply::Grafted(Box::new(Graft {
                revision,
                main_end: record.add_proof(node, to_move, &proof),
                record,
                proof,
            })))
        });
        self.proving = Some(Proving { job, ..proving });
    }

    /// The cursor stays. If it is still at `node`, stepping on leads into the proof.
    fn take_graft(&mut self, graft: Graft, node: NodeId, cx: &mut Context<Self>) {
        self.editor.change(|record| *record = graft.record);
        if self.editor.node() == node {
            self.go(graft.main_end, cx);
            self.go(node, cx);
        }
        let rule = self.game().rules().rule();
        let text = cx
            .look
            .words()
            .proof_size("proof-added", rule, &graft.proof);
        cx.say_text(text, Tone::Good);
    }
}
