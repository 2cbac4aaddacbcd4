//! Links to boards on the web, wherever they stand in a message. A link is only read as text.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use wuziqi_rules::{Move, Point, Side};

use super::address::{addresses, decoded, renju_note_fields};
use super::{MoveCount, Pasted, add_game, drafts, list, mention::has_point};
use crate::{
    Cause, Format, Note, Progress,
    error::{Fault, excerpt},
    read::{
        Drafts,
        draft::Stated,
        text::{TextLine, lines},
    },
};

/// The size of every board that numbers its rows from the top one down, or says nothing of them.
const FULL_SIZE: u8 = 15;

#[derive(Clone, Copy, PartialEq)]
enum Site {
    Gomocalc,
    PlayOk,
    Lfz,
    RenjuPortal,
    RenjuNote,
}

/// Part of each site's address, and what its moves may follow.
const SITES: [(Site, &str, &[&str]); 7] = [
    (Site::Gomocalc, "gomocalc.", &["#/", "#!/", "#"]),
    (Site::PlayOk, "playok.com", &["g=gm"]),
    (Site::RenjuPortal, "renjuportal.", &["mvs=", "mv="]),
    (Site::Lfz, "renju.html", &["#"]),
    (Site::Lfz, "lfz084.", &["#"]),
    (Site::Lfz, "renju.pages.dev", &["#"]),
    (Site::Lfz, "renjutool.", &["#"]),
];

/// A link that holds a game.
struct Link {
    site: Site,
    /// From where the game starts, decoded.
    data: String,
    offset: usize,
}

fn link(address: TextLine) -> Option<Link> {
    let text = decoded(address.text);
    let lower = text.to_ascii_lowercase();
    let link = |site, data: &str| Link {
        site,
        data: data.to_owned(),
        offset: address.offset,
    };
    if let Some(fields) = renju_note_fields(&text) {
        return Some(link(Site::RenjuNote, fields));
    }
    SITES.iter().find_map(|&(site, name, keys)| {
        let from = lower.find(name)?;
        let after = |key: &&str| Some(from + lower[from..].find(key)? + key.len());
        let data = &text[keys.iter().find_map(after)?..];
        let starts_with_point = |text: &str| {
            matches!(text.trim_start_matches(['-', '&', '%', '{', '}']).as_bytes(),
                [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit())
        };
        let holds_game = match site {
            Site::Gomocalc | Site::Lfz => starts_with_point(data),
            Site::PlayOk => data.len() > 2 && data.starts_with(['+', ' ', '.']),
            Site::RenjuPortal | Site::RenjuNote => {
                data.starts_with(|c: char| c.is_ascii_alphanumeric())
            }
        };
        holds_game.then(|| link(site, data))
    })
}

pub(in crate::read) fn has_game(text: &str) -> bool {
    lines(text).flat_map(addresses).any(|it| link(it).is_some())
}

/// Each link is a game. What the message says beside them is about the game if there is only one.
pub(in crate::read) fn parse(text: &str, progress: &Progress) -> Result<Drafts, Fault> {
    let (mut games, mut move_count, mut last) = (Vec::new(), MoveCount::default(), None);
    let (mut heard, mut skipped) = (Pasted::default(), Pasted::default());
    for line in lines(text) {
        progress.report(line.offset, text.len())?;
        let mut rest = line.text.to_owned();
        for address in addresses(line) {
            let Some(link) = link(address) else { continue };
            line.blank(&mut rest, address);
            let end = address.offset - line.offset + address.text.len();
            // Markdown shows a shortened copy of the link that follows.
            let is_caption = line.text[end..].starts_with("](http");
            if is_caption || last.replace(link.data.clone()).as_ref() == Some(&link.data) {
                continue;
            }
            let game = link.game();
            move_count.add(game.as_ref().map_or(0, |it| it.moves.len()), link.offset)?;
            add_game(&mut games, game)?;
        }
        let rest = line.with_text(&rest);
        heard.hear(rest);
        skipped.skip_prose(rest);
    }
    match &mut games[..] {
        [] => return Err(Cause::NotARecord.into()),
        [Ok(only)] => only.add_said(heard),
        [Ok(first), ..] => first.add_said(skipped),
        _ => {}
    }
    Ok(drafts(games, Format::Link))
}

impl Link {
    fn game(&self) -> Result<Pasted, Fault> {
        let mut game = match (self.site, self.data.strip_prefix('.')) {
            (Site::PlayOk, Some(record)) => self.playok_record(record),
            (Site::PlayOk, None) => self.moves_only(&self.data[1..]),
            (Site::Gomocalc, _) => self.moves_only(&self.data),
            (Site::Lfz, _) => self.lfz(),
            (Site::RenjuPortal, _) => self.renju_portal(),
            (Site::RenjuNote, _) => self.renju_note(),
        }
        .map_err(|flaw| flaw.at(self.offset))?;
        if self.site == Site::PlayOk {
            game.facts.assume_playok(self.offset);
        }
        if self.data.contains('…') || self.data.contains("...") {
            game.notes.push(Note::LinkMayBeCut);
        }
        Ok(game)
    }

    fn with(&self, moves: Vec<Move>, size: Option<u8>) -> Pasted {
        let mut game = Pasted::default();
        game.moves
            .extend(moves.into_iter().map(|it| (it, self.offset)));
        game.facts.size = size.map(|size| Stated((size.into(), size.into()), self.offset));
        game
    }

    fn moves_only(&self, data: &str) -> Result<Pasted, Cause> {
        // PlayOK's `#4` is the move on show.
        let (moves, _) = data.split_once(['#', '&', '?']).unwrap_or((data, ""));
        Ok(self.with(run_of_moves(moves)?, None))
    }

    /// A whole record in Base64.
    fn playok_record(&self, data: &str) -> Result<Pasted, Cause> {
        let digits = data.chars().map_while(|c| match c {
            '-' | '+' | ' ' => Some('+'),
            '_' | '/' => Some('/'),
            _ => c.is_ascii_alphanumeric().then_some(c),
        });
        let bytes = STANDARD_NO_PAD.decode(digits.collect::<String>());
        let bytes = bytes.map_err(|_| Cause::Unexpected(excerpt(data)))?;
        let games = list::games(&String::from_utf8_lossy(&bytes), &Progress::default());
        let game = games.and_then(|mut games| games.swap_remove(0));
        let mut game = game.map_err(|fault| fault.cause)?;
        // Offsets into the decoded text mean nothing in the message.
        let moves = game.moves.iter_mut().map(|it| &mut it.1);
        let rule = game.facts.rule.iter_mut().map(|it| &mut it.1);
        let size = game.facts.size.iter_mut().map(|it| &mut it.1);
        (moves.chain(rule).chain(size)).for_each(|offset| *offset = self.offset);
        Ok(game)
    }

    /// `MOVES&BLACK&WHITE&SIZE`, or `MOVES{BLACK}{WHITE}`. The top row is 15 on every size.
    fn lfz(&self) -> Result<Pasted, Cause> {
        let data = self.data.replace("}{", "&");
        let mut fields = data.split(['&', '%', '{', '}']);
        let lists = [(); 3].map(|()| fields.next().unwrap_or_default());
        let size = match fields.next().unwrap_or_default() {
            field if !field.contains(char::is_alphanumeric) => FULL_SIZE,
            field => (field
                .trim_end_matches(|c: char| !c.is_alphanumeric())
                .parse()
                .ok())
            .filter(|&size| size <= FULL_SIZE)
            .ok_or_else(|| Cause::NotASize(excerpt(field)))?,
        };
        let lowered = |point: Point| {
            let row = point.row().checked_sub(FULL_SIZE - size);
            let row = row.filter(|&row| row.max(point.column()) < size);
            let text = point.to_string();
            (row.map(|row| Point::new(point.column(), row))).ok_or(Cause::OffBoard { text, size })
        };
        let list = |text: &str| -> Result<Vec<Move>, Cause> {
            // The point after the last one is its pass.
            let moves = run_of_moves(&text.to_ascii_lowercase().replace("a0", "--"))?;
            let placed = |it: Move| it.point().map_or(Ok(it), |at| lowered(at).map(Move::Place));
            moves.into_iter().map(placed).collect()
        };
        let mut game = self.with(list(lists[0])?, Some(size));
        game.first = (!game.moves.is_empty()).then_some(Side::Black);
        for (side, stones) in Side::ALL.into_iter().zip(&lists[1..]) {
            self.set_stones(&mut game, side, list(stones)?)?;
        }
        Ok(game)
    }

    /// Moves under `g`, the cursor under `c`, stones under `b` and `w`, and markers under `p`.
    fn renju_note(&self) -> Result<Pasted, Cause> {
        let mut game = self.with(Vec::new(), Some(FULL_SIZE));
        for field in self.data.split(',').filter(|it| !it.is_empty()) {
            match field.split_once(':') {
                Some(("g", moves)) => game.moves = self.with(run_of_moves(moves)?, None).moves,
                Some((colour @ ("b" | "w"), stones)) => {
                    let side = Side::ALL[usize::from(colour == "w")];
                    self.set_stones(&mut game, side, run_of_moves(stones)?)?;
                }
                Some(("c", _) | (_, "")) => {}
                Some(("p", _)) => game.skip(field),
                _ => return Err(Cause::Unexpected(excerpt(field))),
            }
        }
        game.first = (!game.moves.is_empty()).then_some(Side::Black);
        Ok(game)
    }

    fn set_stones(&self, game: &mut Pasted, side: Side, stones: Vec<Move>) -> Result<(), Cause> {
        let mut points = stones.into_iter().filter_map(Move::point);
        let set = points.try_for_each(|point| game.set_stone(point, side, self.offset));
        set.map_err(|fault| fault.cause)
    }

    /// Two hexadecimal digits a move: the column, then the row from the top.
    fn renju_portal(&self) -> Result<Pasted, Cause> {
        let length = self
            .data
            .bytes()
            .take_while(u8::is_ascii_alphanumeric)
            .count();
        let place = |pair: &[u8]| {
            let digit = |at: usize| Some(char::from(*pair.get(at)?).to_digit(15)? as u8);
            let point = digit(0).zip(digit(1));
            let point =
                point.ok_or_else(|| Cause::NotAMove(String::from_utf8_lossy(pair).into()))?;
            Ok(Move::Place(Point::new(point.0, FULL_SIZE - 1 - point.1)))
        };
        let moves = self.data.as_bytes()[..length].chunks(2).map(place);
        Ok(self.with(moves.collect::<Result<_, Cause>>()?, Some(FULL_SIZE)))
    }
}

/// The moves that `text` starts with, up to where the address or the sentence goes on.
fn run_of_moves(mut text: &str) -> Result<Vec<Move>, Cause> {
    let mut moves = Vec::new();
    loop {
        let rest = text.trim_start_matches([' ', ',', '_', '+', '/']);
        let rest = (rest.strip_prefix('-').filter(|it| !it.starts_with('-'))).unwrap_or(rest);
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let pass = ["--", "pass"].into_iter().find(|it| rest.starts_with(it));
        let next = match pass {
            Some(word) => Some((Move::Pass, word.len())),
            None => (rest.get(..=digits).and_then(|word| word.parse().ok()))
                .map(|point| (Move::Place(point), digits + 1)),
        };
        let Some((next, length)) = next else {
            let word = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
            let (word, is_apart) = (&rest[..word], rest.len() < text.len());
            let is_prose = is_apart && word.bytes().all(|byte| byte.is_ascii_alphabetic());
            if (word.is_empty() || is_prose) && has_point(rest) {
                return Err(Cause::StrayPoint(excerpt(rest)));
            }
            return (word.is_empty() || is_prose)
                .then_some(moves)
                .ok_or_else(|| Cause::NotAMove(excerpt(word)));
        };
        moves.push(next);
        text = &rest[length..];
    }
}
