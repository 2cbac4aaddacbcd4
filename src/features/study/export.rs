//! A study as a file for another program.

use wuziqi_records::{Exported, export_moves, export_psq, write_sgf};

use super::keys::Format;
use super::screen::Study;
use crate::features::Shared;
use crate::locale::records;
use crate::storage::Errand;

pub(super) fn export(study: &Study, format: Format, shared: &mut Shared) {
    let language = shared.look.language;
    let record = study.record_to_export(language);
    let (extension, written) = match format {
        Format::Sgf => ("sgf", Ok(Exported::whole(write_sgf(&record)))),
        Format::Psq => ("psq", export_psq(study.record())),
        Format::Moves => ("txt", export_moves(study.record())),
    };
    match written {
        Ok(written) => shared.store(Errand::Export(extension, written)),
        Err(error) => shared
            .messages
            .refuse(records::write_error(language, error)),
    }
}
