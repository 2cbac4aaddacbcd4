//! What the program is about. It knows no terminal and no sentences.

mod appearance;

pub use appearance::Language;
pub(crate) use appearance::ThemeName;
