//! Each reader turns a file into drafts, and one place turns a draft into a record.

mod decode;
mod draft;
mod options;
mod pasted;
mod problems;
mod psq;
mod rec;
mod sav;
mod sgf;
mod sgf_tokens;
pub(crate) mod text;

use self::draft::Draft;
pub(crate) use self::draft::{extent, usual_size};
pub use self::options::ReadOptions;
pub(crate) use self::pasted::turn_in_title;
use self::pasted::{contest, diagram, link, list};
pub(crate) use self::psq::{MOVE_TIME, PERSON, is_name};
use crate::{
    Cause, Note, OtherFormat, ReadError, Record,
    error::{Fault, Locator},
};

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// Smart Game Format.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// Yixin-Board.
    Sav,
    /// Points such as `h8 i9`.
    #[strum(serialize = "moves")]
    MoveList,
    /// The database of renju.net.
    Rif,
    /// Gomotur.
    Rec,
    /// The address of a board on the web.
    Link,
    /// The form of China's contests for programs.
    Contest,
    /// A board drawn in text.
    Diagram,
    /// A RenLib library.
    Lib,
    /// A RenLib position.
    Pos,
    /// A problem book in lfz084's JSON.
    Problems,
}

impl Format {
    /// Whether people type it, and so count rows from the bottom.
    fn is_typed(self) -> bool {
        matches!(
            self,
            Self::MoveList | Self::Link | Self::Contest | Self::Diagram | Self::Problems
        )
    }

    /// A word for programs to read, such as `sgf`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A game that was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The game. Its main line can be played through.
    pub record: Record,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// What the file turned out to be.
    pub format: Format,
    /// How many games the file holds.
    pub games: usize,
}

impl Reading {
    /// The only game of its file.
    pub fn new(record: Record, format: Format, notes: Vec<Note>) -> Self {
        Self {
            record,
            notes,
            format,
            games: 1,
        }
    }
}

/// The games of a file. Each is finished only when it is asked for, and at most once.
pub(crate) struct Games<'a> {
    pub count: usize,
    finish: Box<dyn FnMut(usize) -> Result<Reading, ReadError> + 'a>,
}

impl<'a> Games<'a> {
    pub fn new(count: usize, finish: impl FnMut(usize) -> Result<Reading, ReadError> + 'a) -> Self {
        let finish = Box::new(finish);
        Self { count, finish }
    }

    pub fn chosen(&mut self, options: &ReadOptions) -> Result<Reading, ReadError> {
        let (wanted, games) = (options.game.unwrap_or(1), self.count);
        if !(1..=games).contains(&wanted) {
            return Err(Cause::NoSuchGame { wanted, games }.into());
        }
        let mut opened = self.take(wanted - 1, options)?;
        if games > 1 && options.game.is_none() {
            opened.notes.insert(0, Note::FirstOfSeveral(games));
        }
        Ok(opened)
    }

    pub fn take(&mut self, index: usize, options: &ReadOptions) -> Result<Reading, ReadError> {
        options.progress.report(index + 1, self.count)?;
        let games = self.count;
        (self.finish)(index).map(|opened| Reading { games, ..opened })
    }
}

/// A fault in one game leaves the others readable.
type Drafts = Vec<Result<Draft, Fault>>;

pub(crate) fn text_games<'a>(
    bytes: &[u8],
    options: &'a ReadOptions,
) -> Result<Games<'a>, ReadError> {
    let (text, guess) = decode::decode(bytes, options.charset);
    let format = detect(&text)?;
    let drafts = match format {
        Format::Sgf => sgf::parse(&text, &options.progress),
        Format::Psq => Ok(vec![psq::parse(&text)]),
        Format::Sav => Ok(vec![sav::parse(&text)]),
        Format::Rec => Ok(vec![rec::parse(&text)]),
        Format::Link => link::parse(&text, &options.progress),
        Format::Contest => contest::parse(&text, &options.progress),
        Format::Diagram => diagram::parse(&text, &options.progress),
        Format::Problems => problems::parse(&text, &options.progress),
        _ => list::parse(&text, &options.progress),
    };
    let mut drafts = drafts.map_err(|fault| fault.locate(&text).read_as(guess))?;
    let mut locator = Locator::default();
    Ok(Games::new(drafts.len(), move |index| {
        let draft = std::mem::replace(&mut drafts[index], Err(Cause::Empty.into()));
        let finished = draft.and_then(|draft| draft.finish(&text, options));
        let (record, mut notes) =
            finished.map_err(|fault| locator.locate(fault, &text).read_as(guess))?;
        notes.extend(guess.map(|it| Note::AssumedEncoding(it.name())));
        Ok(Reading::new(record, format, notes))
    }))
}

fn detect(text: &str) -> Result<Format, Cause> {
    // `(;` in a message with a link.
    let is_wink = || !text.contains('[') && link::has_game(text);
    if text.chars().all(text::is_blank) {
        Err(Cause::Empty)
    } else if let Some(format) = json_format(text) {
        format
    } else if psq::is_psq(text) {
        Ok(Format::Psq)
    } else if sgf_tokens::game_start(text, 0).is_some() && !is_wink() {
        Ok(Format::Sgf)
    } else if text.trim_matches(text::is_blank).contains('\0') {
        Err(Cause::NotARecord)
    } else if link::has_game(text) {
        Ok(Format::Link)
    } else if contest::is_contest(text) {
        Ok(Format::Contest)
    } else if rec::is_rec(text) {
        Ok(Format::Rec)
    } else if diagram::is_diagram(text) {
        Ok(Format::Diagram)
    } else if sav::is_sav(text) {
        Ok(Format::Sav)
    } else {
        Ok(Format::MoveList)
    }
}

/// JSON holds points too, but under keys that say what they are.
fn json_format(text: &str) -> Option<Result<Format, Cause>> {
    const LONGEST_START: usize = 4096;
    let mut start = text[..text.floor_char_boundary(LONGEST_START)].to_owned();
    start.retain(|c| !text::is_blank(c));
    let (before, object) = start.split_once("{\"")?;
    let (_, after_key) = object.split_once('"')?;
    let keys = ["\"defaultSettings\":", "\"puzzles\":"];
    let format = match keys.iter().any(|key| start.contains(key)) {
        true => Ok(Format::Problems),
        false => Err(Cause::UnsupportedFormat(OtherFormat::Json)),
    };
    // An SGF comment may quote anything.
    (after_key.starts_with(':') && !before.contains("(;")).then_some(format)
}
