//! Both ends of the Gomocup protocol: a [`Client`] that plays against any engine.
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod host;
mod wire;

pub use host::{Budget, Client, Effort, Failure, Launch, Reply, Swap2Reply};
