//! The size of a whole proof.

use wuziqi_rules::{ProofTree, Rule};

use super::Words;
use crate::tr;

impl Words {
    /// The message `key`, with the winner and the number of variations. A number of moves would
    /// pass for the length of the win.
    pub fn proof_size(self, key: &str, rule: Rule, proof: &ProofTree) -> String {
        let (side, count) = (self.side_name(rule, proof.winner), proof.variation_count());
        let size = tr!(self.language, key, side = side, count = count);
        let is_cut = count > 1 && rule != Rule::TicTacToe;
        let cut = is_cut.then(|| self.label("proof-stops-at-fours"));
        self.join("two-sentences", [size].into_iter().chain(cut))
            .unwrap_or_default()
    }
}
