//! Shapes, read off the plain board: fours, threes, forks, and the stones that make them. Nothing
//! here searches.

mod names;
mod stones;
mod threat;

pub use self::{
    names::{Attack, Shape},
    stones::lines_made,
    threat::{Threat, ThreatKind, threats, threats_made, threats_of},
};
pub(crate) use self::{
    names::{attack, fork_at, three_shape},
    stones::{has_open_room, has_room, in_line_with, in_order, joined_by, points_of_interest},
    threat::{ignored_three, three_blocked_at, with_stone},
};
