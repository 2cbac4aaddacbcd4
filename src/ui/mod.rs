//! What the features share: the board, lists, forms, the page layout and the look.

pub(crate) mod board;
mod canvas;
mod column;
mod frame;
pub(crate) mod graph;
mod input;
pub(crate) mod look;
pub(crate) mod move_list;
mod raster;

pub(crate) use canvas::Canvas;
pub(crate) use column::{Column, fitted, wrapped};
pub(crate) use frame::{Frame, Picture, Subject, Target};
pub(crate) use input::{Heading, Key, Pointer, Spot};
