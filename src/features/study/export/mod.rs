//! A study for other programs and people: as a file, back into its own file, or on the clipboard.

mod encode;
mod form;
mod view;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use wuziqi_records::{Charset, FileFormat, Reading, Record, has_link};

pub(crate) use self::encode::{Encoded, Encoder, Target};
use self::form::Export;
use super::keys::Action;
use super::screen::Study;
use crate::features::{Context, Effect, Shared};
use crate::locale::{diagram, path};
use crate::storage::Seen;
use crate::tr;
use crate::ui::Command::Own;
use crate::ui::look::Look;
use crate::ui::{Item, available, fitted};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Share {
    AskCopy,
    CopyLink,
    CopyDiagram,
    AskFormat,
    Export(Target),
    WriteBack,
}

/// What a study and its export screens both know.
#[derive(Clone, Default)]
pub(super) struct Outlet(Rc<RefCell<Known>>);

#[derive(Default)]
struct Known {
    /// Where the last export went.
    folder: Option<PathBuf>,
    origin: Option<Origin>,
}

/// A file from elsewhere that edits can be saved to.
#[derive(Clone)]
pub(super) struct Origin {
    seen: Seen,
    target: Target,
    charset: Option<Charset>,
    /// That of the editor when the file last had everything, or else one that it never has.
    revision: u64,
}

impl Origin {
    /// `None` unless we write its format, and it holds nothing but this game.
    pub fn of(
        path: PathBuf,
        bytes: &[u8],
        opened: &Reading,
        charset: Option<Charset>,
    ) -> Option<Self> {
        const GZIP: &[u8] = b"\x1f\x8b";
        let target = match opened.format {
            _ if opened.games > 1 || bytes.starts_with(GZIP) => return None,
            FileFormat::Sgf => Target::Sgf,
            FileFormat::Lib => Target::Lib,
            _ => return None,
        };
        Some(Self {
            seen: Seen::new(path, bytes),
            target,
            charset,
            revision: 0,
        })
    }

    /// As a study keeps it.
    fn to_words(&self) -> Option<String> {
        let charset = self.charset.map_or("-", Charset::name);
        Some(format!(
            "{} {charset} {}",
            self.target.name(),
            self.seen.to_words()?
        ))
    }

    pub fn from_words(words: &str) -> Option<Self> {
        let mut words = words.splitn(3, ' ');
        let name = words.next()?;
        Some(Self {
            target: [Target::Sgf, Target::Lib]
                .into_iter()
                .find(|it| it.name() == name)?,
            charset: Charset::from_label(words.next()?),
            seen: Seen::from_words(words.next()?)?,
            revision: u64::MAX,
        })
    }

    fn name(&self) -> String {
        path(self.seen.path.file_name().unwrap_or_default().as_ref())
    }
}

impl Study {
    pub fn set_origin(&mut self, origin: Option<Origin>) {
        let revision = self.editor.revision();
        self.outlet.0.borrow_mut().origin = origin.map(|it| Origin { revision, ..it });
    }

    /// For a study that was saved with its origin, and has edits that the file may lack.
    pub fn take_up_origin(&mut self, origin: Option<Origin>) {
        self.known.is_library = origin.as_ref().is_some_and(|it| it.target == Target::Lib);
        self.outlet.0.borrow_mut().origin = origin;
    }

    pub fn origin_words(&self) -> Option<String> {
        self.outlet.0.borrow().origin.as_ref()?.to_words()
    }

    /// The name of the file that was opened, while it lacks some edit.
    pub fn outdated_origin(&self) -> Option<String> {
        const LONGEST_NAME: usize = 20;
        let known = self.outlet.0.borrow();
        let origin = (known.origin.as_ref()).filter(|it| it.revision != self.editor.revision())?;
        Some(fitted(&origin.name(), LONGEST_NAME).trim_end().to_owned())
    }

    /// The item that saves edits to the file that was opened, once there are any.
    pub fn write_back_item(&self, look: Look) -> Option<Item<Action>> {
        let label = tr!(
            look.language,
            "item-save-to",
            file = self.outdated_origin()?
        );
        Some((Own(Action::Share(Share::WriteBack)), label))
    }

    pub fn share(&self, share: Share, cx: &mut Context<Self>) {
        let own = |share| Own(Action::Share(share));
        let position = || Record::from_game(self.game());
        let size = self.record().rules().size();
        let is_offered = |target| target != Target::Link || has_link(size);
        match share {
            Share::AskCopy => {
                let items = [
                    (true, Own(Action::Copy), "item-copy"),
                    (
                        is_offered(Target::Link),
                        own(Share::CopyLink),
                        "item-copy-link",
                    ),
                    (true, own(Share::CopyDiagram), "item-copy-diagram"),
                ];
                cx.offer(available(cx.look, items));
            }
            Share::CopyLink => {
                let (record, encoder) = (position(), encoder(cx.look, Charset::UTF_8));
                match encoder.encode(Target::Link, &record, record.end()) {
                    Ok(link) => copy(
                        &String::from_utf8_lossy(&link.bytes),
                        "copied-link",
                        link.losses,
                        cx,
                    ),
                    Err(why) => cx.messages.refuse(why),
                }
            }
            Share::CopyDiagram => {
                let text = diagram::text(cx.look.language, cx.look.ascii, &position(), self.game());
                copy(&text, "copied-diagram", Vec::new(), cx);
            }
            Share::AskFormat => {
                let item = |target: Target| {
                    let label = cx.look.label(&format!("item-export-{}", target.name()));
                    (own(Share::Export(target)), label)
                };
                let targets = Target::ALL.into_iter().filter(|&it| is_offered(it));
                cx.offer(targets.map(item).collect());
            }
            Share::Export(target) => {
                let screen = Export::new(self, target, cx);
                cx.open(screen);
            }
            Share::WriteBack => {
                let origin = self.outlet.0.borrow().origin.clone();
                if let Some(origin) = origin {
                    let screen = Export::new(self, origin.target, cx).back_to(&origin);
                    cx.open(screen);
                }
            }
        }
    }
}

fn encoder(look: Look, charset: Charset) -> Encoder {
    Encoder {
        language: look.language,
        charset,
        theme: look.theme_name,
        is_on_screen: true,
    }
}

fn copy(text: &str, said: &str, losses: Vec<String>, shared: &mut Shared) {
    shared.say_written(shared.look.label(said), losses);
    shared
        .effects
        .push(Effect::Copy(text.trim_end().to_owned()));
}
