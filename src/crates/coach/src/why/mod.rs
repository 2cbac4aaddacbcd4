//! Why a move fails or works, in one thought. The verdict and its line come from a search
//! elsewhere, and this only reads them off the board.

mod finish;
mod merit;
mod refutation;
mod theme;

pub use self::{
    finish::Finish,
    merit::Merit,
    refutation::{Flaw, Refutation},
};
