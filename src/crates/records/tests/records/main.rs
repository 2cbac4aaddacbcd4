//! The crate through its public items, as one program: each more would cost a link.

mod books;
mod collection;
mod database;
mod diagrams;
mod editor;
mod known;
mod names;
mod opening;
mod pasted;
mod positions;
mod proof;
mod read;
mod renlib;
mod round_trip;
mod support;
