//! The crate through its public items, as one program: each more would cost a link.

mod books;
mod collection;
mod database;
mod diagrams;
mod editor;
mod folder;
mod known;
mod merge;
mod names;
mod opening;
mod pasted;
mod positions;
mod proof;
mod read;
mod renlib;
mod repertoire;
mod round_trip;
mod support;
