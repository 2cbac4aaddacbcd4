//! The features, a folder each, and in the files beside them what any feature may use. No
//! feature imports another: it names a [`Place`], and the app opens it.

mod context;
mod effect;
mod layer;
mod route;
mod screen;

pub(crate) mod course;
pub(crate) mod help;
pub(crate) mod library;
pub(crate) mod online;
pub(crate) mod openings;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod settings;
pub(crate) mod start;
pub(crate) mod study;

pub(crate) use context::{Context, Shared};
pub(crate) use effect::{Answer, Effect, Job, JobId, Lane, LinkOrder};
pub(crate) use layer::{Layer, mount};
pub(crate) use route::{Door, Place, Route};
pub(crate) use screen::{AtBoard, Screen};
