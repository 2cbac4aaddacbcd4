//! What a drill is asked to be about.

use wuziqi_records::{Contents, NodeId};
use wuziqi_rules::Side;

use super::Source;
use crate::storage::title_of;
use crate::ui::look::Look;

/// Where games come from.
pub(crate) enum Material {
    /// It is still to be read.
    File(Source),
    /// What was read from a stream, or is open in a study.
    Contents(Box<Contents>),
}

pub(crate) struct DrillRequest {
    pub material: Material,
    /// The node of its one tree at which to begin, if not the root.
    pub start: Option<NodeId>,
    pub side: Side,
    pub title: String,
    /// The file under which Learn is to list it.
    pub file: Option<Source>,
}

impl DrillRequest {
    pub fn new(material: Material, side: Side, look: Look) -> Self {
        let file = match &material {
            Material::File(source) => Some(source.clone()),
            Material::Contents(_) => None,
        };
        let title = file.as_ref().map(|it| title_of(&it.path));
        Self {
            title: title.unwrap_or_else(|| look.label("drill-title")),
            material,
            start: None,
            side,
            file,
        }
    }
}
