//! The features, a folder each, and in the private modules beside them what any feature may use.
//! No feature imports another: it names a [`ScreenRequest`], and the app opens it.

mod context;
mod drill_request;
mod effect;
mod exercise;
mod export_request;
mod guess_request;
mod layer;
mod learning;
mod lesson_finder;
mod reference;
mod route;
mod screen;
mod shared;
mod source;
mod zoom;

pub(crate) mod books;
pub(crate) mod browser;
pub(crate) mod collection;
pub(crate) mod course;
pub(crate) mod engine_match;
pub(crate) mod export;
pub(crate) mod help;
pub(crate) mod learn;
pub(crate) mod library;
pub(crate) mod line;
pub(crate) mod online;
pub(crate) mod openings;
pub(crate) mod play;
pub(crate) mod practice;
pub(crate) mod progress;
pub(crate) mod repertoire;
pub(crate) mod review;
pub(crate) mod settings;
pub(crate) mod start;
pub(crate) mod study;

pub(crate) use context::{ChangesMatch, ChangesSettings, Context};
pub(crate) use drill_request::{DrillRequest, Material};
pub(crate) use effect::{Answer, Effect, Job, JobId, Lane, LinkOrder};
pub(crate) use exercise::{
    Attempt, ExerciseAction, ExerciseContext, ExerciseReply, ExerciseScreen, Judge, KeyOptions,
    Phase, TakeBack,
};
pub(crate) use export_request::{Batch, ExportHistory, ExportOrigin, ExportRequest};
pub(crate) use guess_request::{GameToGuess, GuessRequest};
pub(crate) use layer::{Layer, mount};
pub(crate) use lesson_finder::LessonFinder;
pub(crate) use reference::OpenReference;
pub(crate) use route::{PickedFolder, Route, ScreenRequest, StartEntry};
pub(crate) use screen::{AtBoard, Screen};
pub(crate) use shared::Shared;
pub(crate) use source::{Selection, Source, charset_menu};
