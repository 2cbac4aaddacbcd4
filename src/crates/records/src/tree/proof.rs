//! A whole proof among the variations of a record.

use wuziqi_rules::{Move, ProofTree, Side, Variation};

use crate::{NodeId, Record};

/// What RenLib's libraries write on a winning move.
const WINNING_LABEL: &str = "a";
/// No proof has a longer line: the largest board, with a pass after every stone.
const LONGEST_LINE: usize = 2 * 22 * 22;

impl Record {
    /// Adds `proof` after `node`, where `to_move` has the turn, and labels the winner's moves.
    /// The variations and labels that were there stay. Returns the end of the proof's main line.
    pub fn add_proof(&mut self, node: NodeId, to_move: Side, proof: &ProofTree) -> NodeId {
        self.add_variations(node, to_move, proof.winner, &proof.variations)
    }

    fn add_variations(
        &mut self,
        node: NodeId,
        side: Side,
        winner: Side,
        variations: &[Variation],
    ) -> NodeId {
        let mut main_end = None;
        for Variation { played, next } in variations {
            let child = self.add_move(node, side, *played);
            // On a later variation the label would pass for the letter of the first.
            if let Move::Place(point) = *played
                && side == winner
                && self.children(node)[0] == child
                && self.labels(node).iter().all(|it| it.0 != point)
            {
                self.set_label(node, point, WINNING_LABEL);
            }
            let end = self.add_variations(child, side.opponent(), winner, next);
            main_end.get_or_insert(end);
        }
        main_end.unwrap_or(node)
    }

    /// All that follows `node` as a proof, which is yet to be [checked](ProofTree::check). The
    /// winner is the side with the first move of the main line that is labelled as winning.
    ///
    /// `None` if there is no such move, or if the sides do not simply take turns.
    pub fn proof_at(&self, node: NodeId) -> Option<ProofTree> {
        let line = self.path_to(self.end_from(node));
        let mut steps = line.windows(2).skip_while(|pair| pair[0] != node);
        let winner = steps.find_map(|pair| {
            let (side, played) = self.played(pair[1])?;
            let label = (played.point()?, WINNING_LABEL.to_owned());
            self.labels(pair[0]).contains(&label).then_some(side)
        })?;
        let to_move = self.game_at(node).ok()?.to_move();
        let variations = self.variations_at(node, to_move, LONGEST_LINE)?;
        Some(ProofTree { winner, variations })
    }

    fn variations_at(&self, node: NodeId, side: Side, room: usize) -> Option<Vec<Variation>> {
        let read = |&child: &NodeId| {
            let (_, played) = self.played(child).filter(|it| it.0 == side)?;
            let next = self.variations_at(child, side.opponent(), room.checked_sub(1)?)?;
            Some(Variation { played, next })
        };
        self.children(node).iter().map(read).collect()
    }
}
