//! The crate through its public items, as one program: each more would cost a link.

mod facts;
mod game;
mod named_opening;
mod opening;
mod proof;
mod referee;
mod symmetry;
