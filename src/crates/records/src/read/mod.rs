//! Each reader turns a file into drafts, and one place turns a draft into a record.

mod decode;
mod draft;
mod move_list;
mod move_tokens;
mod options;
mod psq;
mod sav;
pub(crate) mod sgf;
mod sgf_tokens;
mod text;

use self::draft::Draft;
pub(crate) use self::draft::{extent, usual_size};
pub use self::options::ReadOptions;
pub(crate) use self::psq::{MOVE_TIME, PERSON, is_name};
use crate::{Flaw, OpenError, Record, Remark, error::Fault, limits};

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// Smart Game Format.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// Yixin-Board.
    Sav,
    /// Points such as `h8 i9`.
    MoveList,
}

impl FileFormat {
    /// A word for programs to read, such as `sgf`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Sav => "sav",
            Self::MoveList => "moves",
        }
    }
}

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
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

/// Reads one game: the first, unless `options` picks another.
///
/// # Errors
///
/// If the bytes are no record, are past the [`limits`], the game has a fault, or reading is
/// stopped.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Reading, OpenError> {
    let mut file = games(bytes, options)?;
    let (wanted, games) = (options.game.unwrap_or(1), file.count);
    if !(1..=games).contains(&wanted) {
        return Err(Flaw::NoSuchGame { wanted, games }.into());
    }
    let mut opened = file.take(wanted - 1, options)?;
    if games > 1 && options.game.is_none() {
        opened.notes.insert(0, Remark::FirstOfSeveral(games));
    }
    Ok(opened)
}

/// Reads every game, whatever [`ReadOptions::game`] says.
///
/// # Errors
///
/// As [`open`], for the first game that has a fault.
pub fn open_all(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Reading>, OpenError> {
    let mut file = games(bytes, options)?;
    (0..file.count).map(|at| file.take(at, options)).collect()
}

/// The games of a file. Each is finished only when it is asked for, and at most once.
struct Games<'a> {
    count: usize,
    finish: Box<dyn FnMut(usize) -> Result<Reading, OpenError> + 'a>,
}

impl<'a> Games<'a> {
    fn new(count: usize, finish: impl FnMut(usize) -> Result<Reading, OpenError> + 'a) -> Self {
        let finish = Box::new(finish);
        Self { count, finish }
    }

    fn take(&mut self, index: usize, options: &ReadOptions) -> Result<Reading, OpenError> {
        options.progress.report(1, 1)?;
        let games = self.count;
        (self.finish)(index).map(|opened| Reading { games, ..opened })
    }
}

/// Binary formats are told apart here, before anything is decoded.
fn games<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Games<'a>, OpenError> {
    if bytes.len() > limits::BYTES {
        return Err(Flaw::TooLarge.into());
    }
    text_games(bytes, options)
}

/// A fault in one game leaves the others readable.
type Drafts = Vec<Result<Draft, Fault>>;

fn text_games<'a>(bytes: &[u8], options: &'a ReadOptions) -> Result<Games<'a>, OpenError> {
    let (text, encoding) = decode::decode(bytes, options.charset);
    let format = detect(&text)?;
    let drafts = match format {
        FileFormat::Sgf => sgf::parse(&text, &options.progress),
        FileFormat::Psq => Ok(vec![psq::parse(&text)]),
        FileFormat::Sav => Ok(vec![sav::parse(&text)]),
        _ => move_list::parse(&text, &options.progress),
    };
    let mut drafts = drafts.map_err(|fault| fault.locate(&text))?;
    Ok(Games::new(drafts.len(), move |index| {
        let draft = std::mem::replace(&mut drafts[index], Err(Flaw::Empty.into()));
        let finished = draft.and_then(|draft| draft.finish(&text, options));
        let (record, mut notes) = finished.map_err(|fault| fault.locate(&text))?;
        notes.extend(encoding.clone());
        Ok(Reading::new(record, format, notes))
    }))
}

fn detect(text: &str) -> Result<FileFormat, Flaw> {
    if text.chars().all(text::is_blank) {
        Err(Flaw::Empty)
    } else if psq::is_psq(text) {
        Ok(FileFormat::Psq)
    } else if sgf_tokens::game_start(text, 0).is_some() {
        Ok(FileFormat::Sgf)
    } else if text.trim_matches(text::is_blank).contains('\0') {
        Err(Flaw::NotARecord)
    } else if sav::is_sav(text) {
        Ok(FileFormat::Sav)
    } else {
        Ok(FileFormat::MoveList)
    }
}
