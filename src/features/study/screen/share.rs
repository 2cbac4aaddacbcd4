//! A study for other programs and people: as a file, back into its own file, or on the clipboard.

use strum::VariantArray;
use wuziqi_records::{Charset, Record, has_link};

use super::Study;
use super::action::{Action, Share};
use crate::features::{Context, ExportRequest, ScreenRequest, Shared};
use crate::locale::diagram;
use crate::storage::remove_paths;
use crate::ui::Command::Own;
use crate::ui::available;
use crate::ui::export::{Encoder, ExportFormat};

pub(super) fn share(study: &Study, share: Share, cx: &mut Context<Study>) {
    let own = |share| Own(Action::Share(share));
    let position = || Record::from_game(study.game());
    let size = study.record().rules().size();
    let is_offered = |format| format != ExportFormat::Link || has_link(size);
    match share {
        Share::AskCopy => {
            let items = [
                (true, Own(Action::Copy), "item-copy"),
                (
                    is_offered(ExportFormat::Link),
                    own(Share::CopyLink),
                    "item-copy-link",
                ),
                (true, own(Share::CopyDiagram), "item-copy-diagram"),
            ];
            cx.offer(available(cx.look, items));
        }
        Share::CopyLink => {
            let (record, encoder) = (position(), Encoder::on_screen(cx.look, Charset::UTF_8));
            match encoder.encode(ExportFormat::Link, &record, record.end()) {
                Ok(link) => cx.copy_text(
                    &String::from_utf8_lossy(&link.bytes),
                    "copied-link",
                    link.losses,
                ),
                Err(why) => cx.refuse(why),
            }
        }
        Share::CopyDiagram => {
            let text = diagram::text(cx.look.language, cx.look.ascii, &position(), study.game());
            cx.copy_text(&text, "copied-diagram", Vec::new());
        }
        Share::AskFormat => {
            let item = |format: ExportFormat| {
                let label = cx.look.label(&format!("item-export-{}", format.name()));
                (own(Share::Export(format)), label)
            };
            let formats = ExportFormat::VARIANTS
                .iter()
                .copied()
                .filter(|&it| is_offered(it));
            cx.offer(formats.map(item).collect());
        }
        Share::Export(format) => {
            let mut annotated = study.record_to_export(cx.look.language);
            remove_paths(&mut annotated);
            if !study.known.is_library {
                annotated.state_final_result();
            }
            let request = request(study, format, annotated, cx);
            cx.visit(ScreenRequest::Export(Box::new(request)));
        }
        Share::WriteBack => {
            if let Some(origin) = study.exports.origin() {
                let request = ExportRequest {
                    file: Some(origin.seen.path),
                    ..request(study, origin.format, study.record().clone(), cx)
                };
                cx.visit(ScreenRequest::Export(Box::new(request)));
            }
        }
    }
}

fn request(
    study: &Study,
    format: ExportFormat,
    annotated: Record,
    shared: &Shared,
) -> ExportRequest {
    ExportRequest {
        title: study.title(shared),
        record: study.record().clone(),
        annotated,
        node: study.editor.node(),
        game: study.game().clone(),
        revision: study.editor.revision(),
        format,
        file: None,
        history: study.exports.clone(),
        batch: None,
    }
}
