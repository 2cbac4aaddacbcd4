//! The chosen games of a collection, as one SGF file.

use wuziqi_records::{Collection, Format, SgfFile};

use crate::locale::{Language, records};
use crate::storage::remove_paths;
use crate::tr;
use crate::ui::export::Encoded;

pub(super) fn encode(
    games: &Collection,
    chosen: &[usize],
    language: Language,
) -> Result<Encoded, String> {
    let (mut file, mut faulty) = (SgfFile::default(), chosen.len());
    for mut game in chosen.iter().filter_map(|&index| games.open(index).ok()) {
        remove_paths(&mut game.record);
        // A library's first line is no game.
        if game.format != Format::Lib {
            game.record.state_final_result();
        }
        (file.push(&game.record)).map_err(|error| records::write_error(language, error))?;
        faulty -= 1;
    }
    let loss = (faulty > 0).then(|| tr!(language, "export-games-faulty", count = faulty));
    Ok(Encoded {
        bytes: file.into_text().into(),
        losses: Vec::from_iter(loss),
    })
}
