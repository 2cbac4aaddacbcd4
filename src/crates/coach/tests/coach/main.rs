//! The crate through its public items, as one program: each more would cost a link.

mod annotate;
mod deep_lessons;
mod defences;
mod lessons;
mod one_judge;
mod opening_steps;
mod problems;
mod review;
