//! Learning a repertoire: the list of them, getting one ready, and the drill.

mod drill;
mod list;
mod preparing;
mod view;

use wuziqi_records::Repertoire;
use wuziqi_rules::Symmetry;

use self::drill::Drill;
use super::{DrillRequest, Layer, Route, Shared, StartEntry, mount};
use crate::model::RepertoireMiss;

pub(crate) const START_ENTRY: StartEntry = StartEntry {
    label: "learn-repertoire",
    open: |_| Route::Open(mount(list::RepertoireList::default())),
    preview: |_| None,
};

pub(crate) fn drill(request: DrillRequest) -> Box<dyn Layer> {
    mount(preparing::Preparing::new(request))
}

/// A missed position once more, turned another way each day.
pub(crate) fn repeat(miss: &RepertoireMiss, shared: &Shared) -> Box<dyn Layer> {
    let (record, side) = (miss.record(), miss.position.to_move());
    let symmetry = Symmetry::ALL[shared.today.day_of_year() as usize % Symmetry::ALL.len()];
    let repertoire = Repertoire::new(record.clone(), record.root(), side, || false);
    let repertoire = repertoire.expect("nothing stops it");
    let position = repertoire.start(symmetry).expect("the root has no move");
    mount(Drill::repeat(repertoire, miss.title.clone(), position))
}
