//! Reading a repertoire and counting what is known of it, on another thread.

use std::collections::HashSet;

use ratatui::layout::{Constraint, Rect};
use wuziqi_records::{Joining, Merger, MoveKey, Progress, Record, Repertoire};

use super::drill::{Drill, Session};
use crate::features::{Context, DrillRequest, Lane, Material, Route, Screen, Shared};
use crate::locale::{Language, Words, merge, printable};
use crate::model::{KnownFile, Repertoires};
use crate::storage::Trouble;
use crate::tr;
use crate::ui::look::Tone;
use crate::ui::{Binding, Canvas, Column, Command, Nav};

const WIDTH: u16 = 48;
const KEYS: &[Binding<()>] = &[Binding::ESC.does("does-stop")];

pub(super) enum Reply {
    Stored(Result<Repertoires, Trouble>),
    /// The error is in words.
    Ready(Result<Box<(Repertoire, Session)>, String>),
}

pub(super) struct Preparing {
    title: String,
    /// Until the work has begun.
    request: Option<DrillRequest>,
    progress: Progress,
}

impl Preparing {
    pub fn new(request: DrillRequest) -> Self {
        Self {
            title: printable(&request.title),
            request: Some(request),
            progress: Progress::default(),
        }
    }
}

/// Several games are merged first.
fn tree_of(material: Material, progress: &Progress, language: Language) -> Result<Record, String> {
    let contents = match material {
        Material::Contents(contents) => *contents,
        Material::File(mut source) => {
            source.options.progress = progress.clone();
            source.read(language)?
        }
    };
    let mut merger = Merger::new(Joining::Moves, progress.clone());
    let tree = merger.add_contents(&contents).and_then(|_| merger.finish());
    tree.map_err(|why| {
        tr!(
            language,
            "drill-failed",
            cause = merge::cause(language, &why)
        )
    })
}

fn prepare(
    request: DrillRequest,
    known: HashSet<MoveKey>,
    progress: &Progress,
    language: Language,
) -> Result<(Repertoire, Session), String> {
    let tree = tree_of(request.material, progress, language)?;
    let start = request.start.unwrap_or(tree.root());
    let side = Words::black_and_white(language).side_name(tree.rules().rule(), request.side);
    let repertoire = Repertoire::new(tree, start, request.side, || progress.is_stopped());
    let counted = repertoire.map(|it| (it.count(&known), it));
    let Some(([count, asked], repertoire)) = counted.filter(|it| it.0[1] > 0) else {
        let title = printable(&request.title);
        return Err(tr!(language, "drill-nothing", title = title, side = side));
    };
    let session = Session {
        file: (request.file).and_then(|it| KnownFile::new(&it.path, &it.options)),
        known,
        count,
        asked,
    };
    Ok((repertoire, session))
}

impl Screen for Preparing {
    type Action = ();
    type Reply = Reply;

    fn keys(&self, _: &Shared) -> &'static [Binding<()>] {
        KEYS
    }

    fn enter(&mut self, cx: &mut Context<Self>) {
        cx.read(|storage| Reply::Stored(storage.journal()));
    }

    /// A paste would open a screen on top of this one, which the reply then closes.
    fn paste(&mut self, _: &str, _: &mut Context<Self>) -> bool {
        true
    }

    fn navigate(&mut self, _: Nav, _: &mut Context<Self>) -> Option<Command<()>> {
        None
    }

    fn act(&mut self, (): (), _: &mut Context<Self>) {}

    fn reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Stored(stored) => {
                let known = stored
                    .inspect_err(|it| cx.alert(it))
                    .unwrap_or_default()
                    .known();
                let (progress, language) = (self.progress.clone(), cx.look.language);
                if let Some(request) = self.request.take() {
                    cx.think(Lane::Files, move |_, _, _| {
                        Reply::Ready(prepare(request, known, &progress, language).map(Box::new))
                    });
                }
            }
            Reply::Ready(ready) => {
                cx.go(Route::Back);
                match ready.map(|it| *it) {
                    Ok((repertoire, session)) => {
                        let drill = Drill::begin(repertoire, self.title.clone(), session, cx);
                        cx.open(drill);
                    }
                    Err(why) => cx.refuse(why),
                }
            }
        }
    }

    fn close(&mut self, _: &mut Context<Self>) {
        self.progress.stop();
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, shared: &Shared) {
        let mut column = Column::new(canvas.look, WIDTH.min(area.width));
        let text = tr!(
            canvas.look.language,
            "loading-title",
            file = self.title.as_str()
        );
        column.text(&text, Tone::Strong);
        shared.messages.write(&mut column);
        let [width, height] = [column.width, column.height()].map(Constraint::Length);
        column.draw(canvas, area.centered(width, height));
    }
}
