//! Both ends of the Gomocup protocol: [`serve`] makes our engine a brain, and a [`Client`] plays
//! against any other.
#![deny(unsafe_code)]
#![warn(missing_docs)]

mod brain;
mod host;
mod wire;

pub use brain::serve;
pub use host::{Budget, Client, Effort, Evaluation, Failure, Insight, Launch, Reply, Swap2Reply};
