//! A study among the player's other files: the reference, merging, and a drill.

use wuziqi_records::{Contents, Format, Joining, Merger, Progress, Reading, Record};
use wuziqi_rules::Side;

use super::action::{Action, Chore};
use super::reference::read_reference;
use super::trunk::Trunk;
use super::{Reply, Study};
use crate::features::{
    Context, DrillRequest, Lane, Material, PickedFolder, ScreenRequest, Shared, Source,
};
use crate::locale::{Language, merge, records};
use crate::tr;
use crate::ui::Command::{self, Own};
use crate::ui::look::Tone;
use crate::ui::{Item, Menu, available};

/// What the browser has been opened for.
#[derive(Clone, Copy)]
enum Wanted {
    Reference,
    Merge(Joining),
}

#[derive(Default)]
pub(super) struct Chores {
    picking: Option<(Wanted, PickedFolder)>,
    /// Of each file that has been sent for.
    reading: Vec<Progress>,
}

impl Chores {
    pub fn watch(&mut self, progress: Progress) {
        self.reading.push(progress);
    }

    pub fn stop(&self) {
        self.reading.iter().for_each(Progress::stop);
    }
}

/// The tree with a file merged into it, and what there is to say of that.
pub(crate) struct Merged {
    tree: Record,
    report: String,
    /// The editor's when it began.
    revision: u64,
}

fn own(chore: Chore) -> Command<Action> {
    Own(Action::Chore(chore))
}

impl Study {
    fn chore_items(&self, shared: &Shared) -> Vec<Item<Action>> {
        let (look, record) = (shared.look, self.record());
        let has_reference = shared.reference.is_some() || shared.settings.reference.is_some();
        let can_be_reference = self.own_file().is_some() || self.file().is_some();
        let keep = match self.explorer {
            Some(_) => "item-reference-games",
            None => "item-reference-this",
        };
        #[rustfmt::skip]
        let mut items = available(look, [
            (self.beside.parting().is_some(), own(Chore::GoToParting), "item-reference-parting"),
            (can_be_reference && !self.is_reference(shared), own(Chore::BeReference), keep),
            (true, own(Chore::PickReference), "item-reference-pick"),
            (has_reference, own(Chore::CloseReference), "item-reference-close"),
            (true, own(Chore::AskMerge), "item-merge"),
        ]);
        let goes_on = !self.next_moves().is_empty() || !self.is_at_end();
        let starts = [
            (
                false,
                "item-drill",
                !record.children(record.root()).is_empty(),
            ),
            (
                true,
                "item-drill-from-here",
                self.editor.depth() > 0 && goes_on,
            ),
        ];
        for (from_here, key, _) in starts.into_iter().filter(|it| it.2) {
            items.extend(Side::ALL.map(|side| {
                let name = look.words().side_name(record.rules().rule(), side);
                (
                    own(Chore::Drill(side, from_here)),
                    tr!(look.language, key, side = name),
                )
            }));
        }
        items
    }

    pub fn do_chore(&mut self, chore: Chore, cx: &mut Context<Self>) {
        match chore {
            Chore::Ask => cx.offer(self.chore_items(cx)),
            Chore::GoToParting => match self.beside.parting().map(|it| it.node) {
                Some(node) => self.go(node, cx),
                None => cx.say("reference-no-parting", Tone::Plain),
            },
            Chore::BeReference => {
                let reference = match &self.explorer {
                    Some(explorer) => explorer.selection().as_reference(),
                    None => self.as_reference(),
                };
                reference.into_iter().for_each(|it| cx.choose_reference(it));
            }
            Chore::PickReference => self.pick(Wanted::Reference, cx),
            Chore::CloseReference => {
                cx.set_reference(None);
                cx.say("reference-closed", Tone::Plain);
            }
            Chore::AskMerge => {
                let ways = [
                    (Joining::Moves, "item-merge-moves"),
                    (Joining::Transpositions, "item-merge-transpositions"),
                    (Joining::Symmetries, "item-merge-symmetries"),
                ];
                let items = available(
                    cx.look,
                    ways.map(|it| (true, own(Chore::Merge(it.0)), it.1)),
                );
                *cx.menu = Some(Menu::asking(cx.look.label("ask-merge"), items));
            }
            Chore::Merge(_) | Chore::Drill(..) if self.refuses_help(cx) => {}
            Chore::Merge(joining) => self.pick(Wanted::Merge(joining), cx),
            Chore::Drill(side, from_here) => {
                let tree = Contents::Game(as_read(self.record().clone()));
                cx.visit(ScreenRequest::Drill(Box::new(DrillRequest {
                    title: self.title(cx),
                    file: self.own_file().filter(|_| !from_here),
                    material: Material::Contents(Box::new(tree)),
                    start: from_here.then(|| self.editor.node()),
                    side,
                })));
            }
        }
    }

    fn pick(&mut self, wanted: Wanted, cx: &mut Context<Self>) {
        let picked = PickedFolder::default();
        cx.visit(ScreenRequest::PickInput(picked.clone()));
        self.chores.picking = Some((wanted, picked));
    }

    /// Goes on with the file that the browser has left, if it has.
    pub fn take_picked(&mut self, cx: &mut Context<Self>) {
        let picking = self.chores.picking.take();
        let Some((wanted, path)) = picking.and_then(|it| Some((it.0, it.1.take()?))) else {
            return;
        };
        let source = Source::of(path);
        let text = tr!(cx.look.language, "loading-title", file = source.name());
        cx.say_text(text, Tone::Plain);
        match wanted {
            Wanted::Reference => read_reference(source, true, cx),
            Wanted::Merge(joining) => self.merge(source, joining, cx),
        }
    }

    fn merge(&mut self, mut source: Source, joining: Joining, cx: &mut Context<Self>) {
        let (record, revision) = (self.record().clone(), self.editor.revision());
        let language = cx.look.language;
        source.options.size = Some(record.rules().size());
        self.chores.watch(source.options.progress.clone());
        cx.think(Lane::Files, move |_, _, _| {
            let merged = merged(record, &source, joining, language);
            Reply::Merged(merged.map(|(tree, report)| {
                Box::new(Merged {
                    tree,
                    report,
                    revision,
                })
            }))
        });
    }

    pub fn take_merged(&mut self, merged: Result<Box<Merged>, String>, cx: &mut Context<Self>) {
        let Merged {
            tree,
            report,
            revision,
        } = match merged {
            Ok(merged) => *merged,
            Err(why) => return cx.refuse(why),
        };
        if revision != self.editor.revision() {
            return cx.say("merge-outdated", Tone::Bad);
        }
        self.editor.change(|record| *record = tree);
        if revision != self.editor.revision() {
            self.trunk = Trunk::Line;
        }
        cx.say_text(report, Tone::Good);
    }
}

/// With no note, so that the study's rule stands.
fn as_read(record: Record) -> Reading {
    Reading::new(record, Format::Sgf, Vec::new())
}

/// The error is in words.
fn merged(
    record: Record,
    source: &Source,
    joining: Joining,
    language: Language,
) -> Result<(Record, String), String> {
    let (contents, before) = (source.read(language)?, record.move_count());
    let mut merger = Merger::new(joining, source.options.progress.clone());
    let joined = merger
        .add(&as_read(record))
        .and_then(|()| merger.add_contents(&contents))
        .and_then(|left_out| Ok((left_out, merger.finish()?)));
    let (left_out, tree) = joined.map_err(|why| {
        let cause = merge::cause(language, &why);
        tr!(
            language,
            "merge-refused",
            file = source.name(),
            cause = cause
        )
    })?;
    let count = tree.move_count().saturating_sub(before);
    let mut lines = vec![tr!(
        language,
        "merge-added",
        file = source.name(),
        count = count
    )];
    if let Some((_, first)) = left_out.first() {
        let (count, cause) = (left_out.len(), merge::cause(language, first));
        lines.push(tr!(
            language,
            "merge-games-left-out",
            count = count,
            cause = cause
        ));
    }
    match &contents {
        Contents::Game(reading) => {
            let doubts = reading.notes.iter().filter(|it| !it.is_harmless());
            lines.extend(doubts.take(2).map(|it| records::note(language, it)));
        }
        Contents::Games(games) if games.unread().is_empty() => {}
        Contents::Games(games) => {
            lines.push(tr!(
                language,
                "merge-files-left-out",
                count = games.unread().len()
            ));
        }
    }
    Ok((tree, lines.join("\n")))
}
