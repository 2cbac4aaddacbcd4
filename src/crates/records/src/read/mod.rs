//! Each reader turns a file into drafts, and one place turns a draft into a record.

mod decode;
mod draft;
mod options;
mod pasted;
mod psq;
mod rec;
mod sav;
mod sgf;
mod sgf_tokens;
pub(crate) mod text;

use self::draft::Draft;
pub(crate) use self::draft::{extent, usual_size};
pub use self::options::ReadOptions;
use self::pasted::{contest, diagram, link, list};
pub(crate) use self::psq::{MOVE_TIME, PERSON, is_name};
use crate::{
    Flaw, OpenError, OtherFormat, Record, Remark,
    error::{Fault, Locator},
};

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FileFormat {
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
}

impl FileFormat {
    /// Whether people type it, and so count rows from the bottom.
    fn is_typed(self) -> bool {
        matches!(
            self,
            Self::MoveList | Self::Link | Self::Contest | Self::Diagram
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
    pub notes: Vec<Remark>,
    /// What the file turned out to be.
    pub format: FileFormat,
    /// How many games the file holds.
    pub games: usize,
}

impl Reading {
    /// The only game of its file.
    pub fn new(record: Record, format: FileFormat, notes: Vec<Remark>) -> Self {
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
    finish: Box<dyn FnMut(usize) -> Result<Reading, OpenError> + 'a>,
}

impl<'a> Games<'a> {
    pub fn new(count: usize, finish: impl FnMut(usize) -> Result<Reading, OpenError> + 'a) -> Self {
        let finish = Box::new(finish);
        Self { count, finish }
    }

    pub fn chosen(&mut self, options: &ReadOptions) -> Result<Reading, OpenError> {
        let (wanted, games) = (options.game.unwrap_or(1), self.count);
        if !(1..=games).contains(&wanted) {
            return Err(Flaw::NoSuchGame { wanted, games }.into());
        }
        let mut opened = self.take(wanted - 1, options)?;
        if games > 1 && options.game.is_none() {
            opened.notes.insert(0, Remark::FirstOfSeveral(games));
        }
        Ok(opened)
    }

    pub fn take(&mut self, index: usize, options: &ReadOptions) -> Result<Reading, OpenError> {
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
) -> Result<Games<'a>, OpenError> {
    let (text, guess) = decode::decode(bytes, options.charset);
    let format = detect(&text)?;
    let drafts = match format {
        FileFormat::Sgf => sgf::parse(&text, &options.progress),
        FileFormat::Psq => Ok(vec![psq::parse(&text)]),
        FileFormat::Sav => Ok(vec![sav::parse(&text)]),
        FileFormat::Rec => Ok(vec![rec::parse(&text)]),
        FileFormat::Link => link::parse(&text, &options.progress),
        FileFormat::Contest => contest::parse(&text, &options.progress),
        FileFormat::Diagram => diagram::parse(&text, &options.progress),
        _ => list::parse(&text, &options.progress),
    };
    let mut drafts = drafts.map_err(|fault| fault.locate(&text).read_as(guess))?;
    let mut locator = Locator::default();
    Ok(Games::new(drafts.len(), move |index| {
        let draft = std::mem::replace(&mut drafts[index], Err(Flaw::Empty.into()));
        let finished = draft.and_then(|draft| draft.finish(&text, options));
        let (record, mut notes) =
            finished.map_err(|fault| locator.locate(fault, &text).read_as(guess))?;
        notes.extend(guess.map(|it| Remark::AssumedEncoding(it.name())));
        Ok(Reading::new(record, format, notes))
    }))
}

fn detect(text: &str) -> Result<FileFormat, Flaw> {
    // `(;` in a message with a link.
    let is_wink = || !text.contains('[') && link::has_game(text);
    if text.chars().all(text::is_blank) {
        Err(Flaw::Empty)
    } else if let Some(format) = json_format(text) {
        Err(Flaw::UnsupportedFormat(format))
    } else if psq::is_psq(text) {
        Ok(FileFormat::Psq)
    } else if sgf_tokens::game_start(text, 0).is_some() && !is_wink() {
        Ok(FileFormat::Sgf)
    } else if text.trim_matches(text::is_blank).contains('\0') {
        Err(Flaw::NotARecord)
    } else if link::has_game(text) {
        Ok(FileFormat::Link)
    } else if contest::is_contest(text) {
        Ok(FileFormat::Contest)
    } else if rec::is_rec(text) {
        Ok(FileFormat::Rec)
    } else if diagram::is_diagram(text) {
        Ok(FileFormat::Diagram)
    } else if sav::is_sav(text) {
        Ok(FileFormat::Sav)
    } else {
        Ok(FileFormat::MoveList)
    }
}

/// JSON holds points too, but under keys that say what they are.
fn json_format(text: &str) -> Option<OtherFormat> {
    const LONGEST_START: usize = 4096;
    let mut start = text[..text.floor_char_boundary(LONGEST_START)].to_owned();
    start.retain(|c| !text::is_blank(c));
    let (before, object) = start.split_once("{\"")?;
    let (_, after_key) = object.split_once('"')?;
    let keys = [
        "\"defaultSettings\":",
        "\"puzzles\":",
        "\"stones\":",
        "\"blackStones\":",
    ];
    let format = match keys.iter().any(|key| start.contains(key)) {
        true => OtherFormat::ProblemBook,
        false => OtherFormat::Json,
    };
    // An SGF comment may quote anything.
    (after_key.starts_with(':') && !before.contains("(;")).then_some(format)
}
