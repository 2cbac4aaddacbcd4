//! What the features share: the board and its input, lists, forms, the page layout and the look.

pub(crate) mod board;
mod board_input;
mod canvas;
mod column;
pub(crate) mod export;
pub(crate) mod footer;
mod form;
mod frame;
pub(crate) mod graph;
mod input;
mod keys;
mod list;
pub(crate) mod look;
mod menu;
mod messages;
mod motion;
pub(crate) mod move_list;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod pixels;
mod raster;
pub(crate) mod samples;
mod text_field;

pub(crate) use board_input::{Advice, BoardInput, Intent};
pub(crate) use canvas::Canvas;
pub(crate) use column::{Column, fitted, within_margins, wrapped};
pub(crate) use form::{Edit, Form, turned};
pub(crate) use frame::{Frame, Picture, Subject, Target};
pub(crate) use input::{Heading, Key, Pointer, Spot};
pub(crate) use keys::{Binding, Command, Common, Legend, Nav, command_for, legends};
pub(crate) use list::{List, slide};
pub(crate) use menu::{Item, Menu, available};
pub(crate) use messages::Messages;
pub(crate) use motion::Motion;
pub(crate) use text_field::{TextField, TooLong};
