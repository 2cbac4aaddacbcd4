//! Each reader turns a file into drafts, and one place turns a draft into a record.

mod bytes;
mod decode;
mod draft;
mod options;
mod pasted;
mod psq;
mod rec;
pub(crate) mod rif;
mod sav;
pub(crate) mod sgf;
mod sgf_tokens;
mod text;

use std::ops::ControlFlow;

pub use self::bytes::load;
use self::draft::Draft;
pub(crate) use self::draft::{extent, usual_size};
pub use self::options::ReadOptions;
use self::pasted::{contest, diagram, link, list};
pub(crate) use self::psq::{MOVE_TIME, PERSON, is_name};
use crate::{
    Collection, Flaw, OpenError, OtherFormat, Record, Remark,
    error::{Fault, Locator},
    renlib,
};

/// A way of writing a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// Smart Game Format.
    Sgf,
    /// Piskvork and Gomocup.
    Psq,
    /// Yixin-Board.
    Sav,
    /// Points such as `h8 i9`.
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
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Sav => "sav",
            Self::MoveList => "moves",
            Self::Rif => "rif",
            Self::Rec => "rec",
            Self::Link => "link",
            Self::Contest => "contest",
            Self::Diagram => "diagram",
            Self::Lib => "lib",
            Self::Pos => "pos",
        }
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

/// Reads one game: the first, unless `options` picks another.
///
/// # Errors
///
/// If the bytes are no record, are past the [`limits`](crate::limits), the game has a fault, or
/// reading is stopped.
pub fn open(bytes: &[u8], options: &ReadOptions) -> Result<Reading, OpenError> {
    let bytes = bytes::unpacked(bytes, &options.progress)?;
    match rif::read(&bytes, options)? {
        Some(database) => Games::of(&database).chosen(options),
        None => games(&bytes, options)?.chosen(options),
    }
}

/// What a file holds.
#[derive(Debug)]
pub enum Contents {
    /// Its only game, or the one that was picked.
    Game(Reading),
    /// Several games.
    Games(Collection),
}

/// Reads a file of several games as a collection, unless `options` picks one.
///
/// # Errors
///
/// As [`open`]. A fault in a game of a collection is no error.
pub fn open_contents(bytes: &[u8], options: &ReadOptions) -> Result<Contents, OpenError> {
    let is_collection = |count| count > 1 && options.game.is_none();
    let bytes = bytes::unpacked(bytes, &options.progress)?;
    let mut file = match rif::read(&bytes, options)? {
        Some(database) if is_collection(database.len()) => return Ok(Contents::Games(database)),
        Some(database) => return Games::of(&database).chosen(options).map(Contents::Game),
        None => games(&bytes, options)?,
    };
    if !is_collection(file.count) {
        return file.chosen(options).map(Contents::Game);
    }
    let wanted = (0..file.count).take_while(|_| !options.progress.is_stopped());
    let collection = Collection::gather(wanted.map(|index| file.take(index, options)));
    options.progress.report(1, 1)?;
    Ok(Contents::Games(collection))
}

/// Reads every game, whatever [`ReadOptions::game`] says.
///
/// # Errors
///
/// As [`open`], for the first game that has a fault. A database, which always has a few, gives
/// its other games and a note.
pub fn open_all(bytes: &[u8], options: &ReadOptions) -> Result<Vec<Reading>, OpenError> {
    let mut games = Vec::new();
    let keep = |game| {
        games.push(game);
        ControlFlow::Continue(())
    };
    open_each(bytes, options, keep).map(|()| games)
}

/// Gives `take` the games of [`open_all`] one at a time, until it breaks off. The games of a
/// database share their names, and all its records together may be far larger than the file.
///
/// # Errors
///
/// As [`open_all`].
pub fn open_each(
    bytes: &[u8],
    options: &ReadOptions,
    mut take: impl FnMut(Reading) -> ControlFlow<()>,
) -> Result<(), OpenError> {
    let bytes = bytes::unpacked(bytes, &options.progress)?;
    let database = rif::read(&bytes, options)?;
    let mut file = match database.as_ref().map(|it| (it, it.faults())) {
        Some((database, faults @ [(_, first), ..])) if faults.len() == database.len() => {
            return Err(first.clone());
        }
        Some((database, _)) => Games::of(database),
        None => games(&bytes, options)?,
    };
    let is_sound = |&index: &usize| database.as_ref().is_none_or(|it| it.summary(index).is_ok());
    for index in (0..file.count).filter(is_sound) {
        if take(file.take(index, options)?).is_break() {
            break;
        }
    }
    Ok(())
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

    /// Each game comes with the notes on the whole database.
    fn of(database: &'a Collection) -> Self {
        Self::new(database.len(), |index| {
            let mut opened = database.open(index)?;
            opened.notes.extend_from_slice(database.notes());
            Ok(opened)
        })
    }

    fn chosen(&mut self, options: &ReadOptions) -> Result<Reading, OpenError> {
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

    fn take(&mut self, index: usize, options: &ReadOptions) -> Result<Reading, OpenError> {
        options.progress.report(index + 1, self.count)?;
        let games = self.count;
        (self.finish)(index).map(|opened| Reading { games, ..opened })
    }
}

/// Binary formats are told apart here, before anything is decoded.
fn games<'a>(bytes: &'a [u8], options: &'a ReadOptions) -> Result<Games<'a>, OpenError> {
    if bytes.starts_with(b"\x04\x22\x4d\x18") {
        return Err(Flaw::UnsupportedFormat(OtherFormat::RapfiDatabase).into());
    }
    match renlib::read(bytes, options)? {
        Some(only) => Ok(Games::new(1, move |_| Ok(only.clone()))),
        None => text_games(bytes, options),
    }
}

/// A fault in one game leaves the others readable.
type Drafts = Vec<Result<Draft, Fault>>;

fn text_games<'a>(bytes: &[u8], options: &'a ReadOptions) -> Result<Games<'a>, OpenError> {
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
