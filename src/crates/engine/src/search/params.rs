//! The numbers that decide where the search looks deeply and where it does not.
//!
//! Depths are in sixteenths of a ply. None of them bears on whether a proof is sound.
#![allow(missing_docs)]

use super::PLY;
use crate::net::{Estimate, POLICY_PER_LOGIT, SCORE_PER_LOGIT};

/// The tunable parameters of the search.
#[derive(Clone, Copy)]
pub struct SearchParams {
    /// What a reply to an open three costs: there are so few that they are cheap to follow.
    pub defence_cost: i32,
    /// What the reply to a four gives back.
    pub block_refund: i32,
    /// By how much an entry may be too shallow and still answer.
    pub entry_slack: i32,
    /// Below this depth a threat of continuous fours is left for the search to find.
    pub threat_depth: i32,
    /// Below this depth only the close points are rated.
    pub wide_depth: i32,
    /// A move that was reduced by no more than this is believed when it beats alpha.
    pub trusted_reduction: i32,
    /// A move whose reduced depth is this far below zero is not tried.
    pub pruning_depth: i32,
    pub aspiration_window: i32,
    /// Whether the defences to a win that rests on a foul are narrowed to those that touch it.
    pub has_foul_zones: bool,
    /// Whether an entry is kept when a much shallower search of its position gives only a bound.
    pub keeps_deeper_entries: bool,
    /// How far above beta an estimate must be to be trusted.
    pub futility: Margin,
    /// How far below alpha an estimate must be to be trusted, under `razor_depth`.
    pub razor: Margin,
    pub razor_depth: i32,
    pub node: NodeReductions,
    pub later: LaterReductions,
    pub singular: Singular,
    pub surprise: Surprise,
    pub bonus: Bonuses,
}

/// A margin that grows with the depth left and with the network's own doubt, whose shares are
/// in sixty-fourths.
#[derive(Clone, Copy)]
pub struct Margin {
    doubt_share: i32,
    doubt_share_per_ply: i32,
    per_ply: i32,
}

/// Depth that a whole node loses.
#[derive(Clone, Copy)]
pub struct NodeReductions {
    /// Where a good move is expected, and none is remembered.
    pub unguided: i32,
    /// On the principal line, where the remembered move comes from a much shallower search.
    pub stale: i32,
    /// For each upside by which the guess is below alpha.
    pub per_upside: i32,
    /// For each downside by which it is above beta.
    pub per_downside: i32,
}

/// Depth that each move after the first loses. A negative number gives some back.
#[derive(Clone, Copy)]
pub struct LaterReductions {
    /// For each logit by which the policy prefers another move, and how that grows with the depth.
    per_logit: i32,
    per_logit_by_depth: i32,
    /// For each doubling of the move's rank, in sixty-fourths, and how that grows with the depth.
    per_rank: i32,
    per_rank_by_depth: i32,
    /// For each logit by which the guess is below alpha, and for each upside.
    per_deficit: i32,
    per_upside: i32,
    /// For a position that the network is unsure of, and for one that has just got better.
    doubtful: i32,
    improving: i32,
    /// On the principal line, where a refutation is expected, and where none is.
    pub principal: i32,
    pub refuting: i32,
    pub refuted: i32,
    /// For a position that was once on the principal line.
    pub once_principal: i32,
    /// Once a move has raised alpha. A second search does not get this back.
    pub after_rise: i32,
    /// For a move that makes a three.
    pub three: i32,
    /// Root moves lose this many sixteenths of what others would.
    pub root_share: i32,
}

/// The test of whether any move comes close to the remembered one.
#[derive(Clone, Copy)]
pub struct Singular {
    pub depth: i32,
    /// For each ply left, how far behind the other moves must be.
    pub margin: i32,
    /// The depth that the move gains if they are, and what is added if they are far behind.
    pub extension: i32,
    pub far_extension: i32,
    /// The depth that it loses if they are not.
    pub reduction: i32,
    /// Whether a second move that reaches beta ends the node.
    pub cuts: bool,
}

/// The depth that a reduced move gains for its second search, if it beat alpha by a margin.
#[derive(Clone, Copy)]
pub struct Surprise {
    pub margin: i32,
    pub extension: i32,
}

/// What is added to the policy's rating of a move.
#[derive(Clone, Copy)]
pub struct Bonuses {
    pub killer: i32,
    pub history: i32,
    /// Within two steps of the last stone, and of the one before.
    pub near: [i32; 2],
}

impl SearchParams {
    /// The search by which the levels were rated. It stays as it is, so that a level means the
    /// same in every release.
    pub const RATED: Self = Self {
        defence_cost: 7,
        block_refund: 0,
        entry_slack: 0,
        threat_depth: 0,
        wide_depth: 0,
        trusted_reduction: 0,
        pruning_depth: 25,
        aspiration_window: 28,
        has_foul_zones: false,
        keeps_deeper_entries: false,
        futility: Margin {
            doubt_share: 40,
            doubt_share_per_ply: 7,
            per_ply: 25,
        },
        razor: Margin {
            doubt_share: 40,
            doubt_share_per_ply: 16,
            per_ply: 60,
        },
        razor_depth: 4 * PLY,
        node: NodeReductions {
            unguided: 0,
            stale: 0,
            per_upside: 0,
            per_downside: 0,
        },
        later: LaterReductions {
            per_logit: 11,
            per_logit_by_depth: 0,
            per_rank: 192,
            per_rank_by_depth: 14,
            per_deficit: 7,
            per_upside: 0,
            doubtful: 0,
            improving: 0,
            principal: -22,
            refuting: 0,
            refuted: 0,
            once_principal: 0,
            after_rise: 0,
            three: 0,
            root_share: 8,
        },
        singular: Singular {
            depth: 6 * PLY,
            margin: 17,
            extension: PLY,
            far_extension: 0,
            reduction: 0,
            cuts: false,
        },
        surprise: Surprise {
            margin: 0,
            extension: 0,
        },
        bonus: Bonuses {
            killer: 240,
            history: 480,
            near: [0; 2],
        },
    };

    /// Most were fitted by self-play at 7,000 to 10,000 nodes a move.
    pub const STRONGEST: Self = Self {
        defence_cost: 9,
        block_refund: 3,
        entry_slack: 8,
        threat_depth: 30,
        wide_depth: 55,
        trusted_reduction: 11,
        pruning_depth: 28,
        aspiration_window: 20,
        has_foul_zones: true,
        keeps_deeper_entries: true,
        futility: Margin {
            doubt_share: 23,
            doubt_share_per_ply: 9,
            per_ply: 18,
        },
        razor: Margin {
            doubt_share: 29,
            doubt_share_per_ply: 13,
            per_ply: 61,
        },
        razor_depth: 52,
        node: NodeReductions {
            unguided: 10,
            stale: 12,
            per_upside: 4,
            per_downside: 4,
        },
        later: LaterReductions {
            per_logit: 16,
            per_logit_by_depth: -7,
            per_rank: 220,
            per_rank_by_depth: 9,
            per_deficit: 6,
            per_upside: 6,
            doubtful: -7,
            improving: -10,
            principal: -19,
            refuting: 7,
            refuted: -5,
            once_principal: -10,
            after_rise: 10,
            three: -13,
            root_share: 10,
        },
        singular: Singular {
            depth: 112,
            margin: 17,
            extension: 6,
            far_extension: 10,
            reduction: 6,
            cuts: true,
        },
        surprise: Surprise {
            margin: 60,
            extension: 10,
        },
        bonus: Bonuses {
            killer: 120,
            history: 600,
            near: [50, 60],
        },
    };
}

/// A parameter that the lab may set.
pub struct Tunable<'a> {
    /// Its place in [`SearchParams`].
    pub name: &'static str,
    /// Where it is kept.
    pub value: &'a mut i32,
    /// A change that is large enough to tell in games.
    pub step: i32,
}

impl SearchParams {
    /// The parameters that bear most on deep searches, and on a new network's scales.
    pub fn tunables(&mut self) -> Vec<Tunable<'_>> {
        macro_rules! tunables {
            ($($($field:ident).+: $step:literal,)*) => {
                vec![$(Tunable {
                    name: stringify!($($field).+),
                    value: &mut self.$($field).+,
                    step: $step,
                }),*]
            };
        }
        tunables! {
            defence_cost: 3,
            pruning_depth: 9,
            futility.doubt_share: 12,
            futility.doubt_share_per_ply: 4,
            futility.per_ply: 8,
            razor.doubt_share: 14,
            razor.per_ply: 25,
            node.unguided: 6,
            node.stale: 8,
            node.per_upside: 3,
            node.per_downside: 3,
            later.per_logit: 4,
            later.per_logit_by_depth: 7,
            later.per_rank: 90,
            later.per_rank_by_depth: 4,
            later.per_upside: 4,
            later.principal: 8,
            later.once_principal: 8,
            later.after_rise: 7,
            later.three: 7,
            singular.margin: 6,
            surprise.extension: 7,
            bonus.history: 250,
        }
    }
}

impl Margin {
    pub fn at(&self, depth: i32, doubt: i32) -> i32 {
        let share = self.doubt_share * PLY + self.doubt_share_per_ply * depth;
        (doubt * share / 64 + self.per_ply * depth) / PLY
    }
}

impl LaterReductions {
    /// For the move tried after `rank` others, whose rating is `gap` behind.
    pub fn of_move(&self, gap: i32, rank: i32, depth: i32) -> i32 {
        let height = log2_sixteenths(depth / PLY + 1);
        let per_logit = (128 * self.per_logit + self.per_logit_by_depth * (height - 24)).max(128);
        let per_rank = self.per_rank + self.per_rank_by_depth * height;
        gap * per_logit / 128 / POLICY_PER_LOGIT + log2_sixteenths(rank + 1) * per_rank / 1024
    }

    /// For all the later moves of a node whose guess is `deficit` below alpha, and whose
    /// estimate has made a `gain` since this side last moved.
    pub fn of_position(&self, estimate: Estimate, deficit: i32, gain: i32) -> i32 {
        const USUAL_DOUBT: i32 = 300;
        let doubt = (estimate.upside + estimate.downside - USUAL_DOUBT).min(500);
        deficit.clamp(0, 2 * SCORE_PER_LOGIT) * self.per_deficit / SCORE_PER_LOGIT
            + in_doubts(deficit, estimate.upside) * self.per_upside / 16
            + doubt * self.doubtful / USUAL_DOUBT
            + gain.clamp(-SCORE_PER_LOGIT, SCORE_PER_LOGIT) * self.improving / 150
    }
}

/// How many sixteenths of the network's `doubt` a `distance` is, from none to four doubts.
pub fn in_doubts(distance: i32, doubt: i32) -> i32 {
    (16 * distance.max(0) / (doubt + 40)).min(64)
}

/// In integers, so that every machine searches the same tree.
fn log2_sixteenths(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
