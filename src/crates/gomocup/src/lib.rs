//! Both ends of the Gomocup protocol: [`serve`] makes our engine a brain, and a [`Client`] plays
//! against any other.
#![deny(unsafe_code)]
#![warn(missing_docs)]

mod brain;
mod host;
mod wire;

pub use brain::serve;
pub use host::{
    Allowance, Budget, Client, Effort, Evaluation, Failure, Insight, Launch, Reply, RunnerUp,
    Swap2Reply,
};
