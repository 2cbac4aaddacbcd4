//! The parts that screens are drawn from.

pub(crate) mod board;
mod canvas;
mod column;
pub(crate) mod graph;
pub(crate) mod move_list;
mod raster;

pub(crate) use canvas::{Canvas, Target};
pub(crate) use column::{Column, fitted, wrapped};
