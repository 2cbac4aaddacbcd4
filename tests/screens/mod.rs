//! Keys in, screen out. These tests drive the real state, screens, storage and engine in one
//! thread with a clock of their own. They are compiled into the library, whose insides they use.

mod analysis;
mod around;
mod books;
mod browser;
mod caro;
mod challenges;
mod clocks;
mod coach;
mod collection;
mod commentary;
mod course;
mod engine_match;
mod export;
mod files;
mod folders;
mod framing;
mod layout;
mod lessons;
mod library;
mod matches;
mod named;
#[cfg(feature = "online")]
mod online;
mod opening_steps;
mod openings;
mod path;
mod people;
mod playing;
mod pondering;
mod proof;
mod puzzle_choice;
mod puzzles;
mod rated;
mod reference;
mod repertoire;
mod rig;
mod saving;
pub mod sources;
mod start;
mod steps;
mod study;
mod study_files;
mod study_openings;
mod teaching;
mod today;
mod trials;

pub(crate) use rig::PLAIN;
