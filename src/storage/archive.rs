//! A match as an SGF record. The moves, names, date and result are plain SGF; the rest is in
//! root properties that begin with `WZ`.

use std::time::Duration;

use wuziqi_coach::KeptReview;
use wuziqi_records::{Ending as How, GameResult, Record, write_sgf};
use wuziqi_rules::{Clocks, Ending, Game, NamedOpening, OpeningRule, Seat, Side, Step};

use super::versions::{BadVersion, Versions};
use crate::model::{Match, Name, OnlineInfo, Player, Terms, engine_name};

const VERSIONS: Versions<Record> = Versions(&[]);
pub(super) const PLAYERS: [&str; 2] = ["WZFIRST", "WZSECOND"];
const NAMES: [&str; 2] = ["WZFIRSTNAME", "WZSECONDNAME"];
/// A person without a name who plays a program. Up to release 0.2 it stood for any.
const UNNAMED: &str = "Human";
/// The steps that end a match off the board.
const ENDS: [((Seat, Step), &str); 6] = [
    ((Seat::First, Step::Resign), "first resigned"),
    ((Seat::Second, Step::Resign), "second resigned"),
    ((Seat::First, Step::OutOfTime), "first out of time"),
    ((Seat::Second, Step::OutOfTime), "second out of time"),
    ((Seat::First, Step::AgreeDraw), "first agreed a draw"),
    ((Seat::Second, Step::AgreeDraw), "second agreed a draw"),
];

/// Why a record cannot be taken up as a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NotAMatch {
    /// A newer release wrote it, in this version of the format.
    Newer(u64),
    /// This property is missing, or makes no sense.
    Property(&'static str),
}

fn word_for<T: PartialEq>(table: &[(T, &'static str)], value: T) -> Option<&'static str> {
    table
        .iter()
        .find_map(|(it, word)| (*it == value).then_some(*word))
}

fn value_of<T: Copy>(table: &[(T, &str)], word: &str) -> Option<T> {
    table
        .iter()
        .find_map(|&(value, it)| (it == word).then_some(value))
}

fn write_player(player: &Player) -> String {
    match player {
        Player::Human => "human".to_owned(),
        Player::Computer(level) => format!("level {level}"),
        Player::Engine(path) => format!("engine {}", path.display()),
        Player::Remote => "remote".to_owned(),
    }
}

fn read_player(text: &str) -> Option<Player> {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("human", "") => Some(Player::Human),
        ("remote", "") => Some(Player::Remote),
        ("level", level) => level.parse().ok().map(Player::Computer),
        ("engine", path) if !path.is_empty() => Some(Player::Engine(path.into())),
        _ => None,
    }
}

/// The name that other programs show.
fn public_name(terms: &Terms, seat: Seat) -> String {
    match terms.player(seat) {
        Player::Human | Player::Remote => match terms.name(seat) {
            Some(name) => name.as_str().to_owned(),
            None if terms.player(seat.other()).is_program() => UNNAMED.to_owned(),
            None => format!("Player {}", seat.index() + 1),
        },
        program => program_name(program).unwrap_or_default(),
    }
}

/// The same for a program, which needs no seat.
pub(super) fn program_name(player: &Player) -> Option<String> {
    match player {
        Player::Computer(level) => Some(format!("wuziqi level {level}")),
        Player::Engine(path) => Some(engine_name(path)),
        Player::Human | Player::Remote => None,
    }
}

fn write_clocks(clocks: Clocks) -> String {
    format!("{},{}", clocks[0].as_millis(), clocks[1].as_millis())
}

fn read_clocks(text: &str) -> Option<Clocks> {
    let time = |millis: &str| Some(Duration::from_millis(millis.parse::<u32>().ok()?.into()));
    let (first, second) = text.split_once(',')?;
    Some([time(first)?, time(second)?])
}

impl Match {
    pub fn to_record(&self) -> Record {
        let mut record = Record::from_game(self.game());
        for side in Side::ALL {
            if let Some(seat) = self.seat_of(side) {
                record.set_player(side, &public_name(&self.terms, seat));
            }
        }
        record.set_result(self.result());
        let root = record.root();
        let mut set = |name: &str, text: &str| record.set_property(root, name, text);
        set("WZV", &VERSIONS.present().to_string());
        for (name, player) in PLAYERS.into_iter().zip(&self.terms.players) {
            set(name, &write_player(player));
        }
        for (property, name) in NAMES.into_iter().zip(&self.terms.names) {
            name.iter().for_each(|name| set(property, name.as_str()));
        }
        set("WZSEED", &self.terms.seed.to_string());
        record.set_opening(self.terms.opening, self.acts());
        let mut set = |name: &str, text: &str| record.set_property(root, name, text);
        if let Some(control) = self.terms.clock {
            set("WZCLOCK", &control.to_string());
            let history = self.steps().iter().map(|taken| taken.clocks_after);
            let history: Vec<_> = history.chain([self.clocks]).map(write_clocks).collect();
            set("WZTIMES", &history.join(" "));
        }
        if !self.terms.pauses_off_screen {
            set("WZNOPAUSE", "1");
        }
        let last = self.steps().last();
        if let Some(word) = last.and_then(|last| word_for(&ENDS, (last.seat, last.step))) {
            set("WZEND", word);
        }
        if let Some(online_info) = self.online_info {
            set("WZONLINE", &online_info.write());
        }
        if self.assisted {
            set("WZASSISTED", "1");
        }
        if self.is_practice {
            set("WZPRACTICE", "1");
        }
        if self.is_teaching {
            set("WZTEACHING", "1");
        }
        let stand_ins = self.stand_ins.iter().filter(|&&it| it < self.steps().len());
        let stand_ins: Vec<_> = stand_ins.map(usize::to_string).collect();
        if !stand_ins.is_empty() {
            set("WZSTANDIN", &stand_ins.join(" "));
        }
        if let Some(review) = &self.review {
            set(KeptReview::PROPERTY, review);
        }
        if let Some(date) = &self.date {
            set("DT", date);
        }
        record
    }

    /// Whether saving the match over `record` would lose nothing, such as a comment that
    /// somebody added in another program.
    pub fn holds_all_of(&self, record: &Record) -> bool {
        let nameless = |mut record: Record| {
            for name in ["PB", "PW"] {
                record.remove_property(record.root(), name);
            }
            write_sgf(&record)
        };
        Side::ALL
            .into_iter()
            .all(|side| self.is_own_name(record, side))
            && upgraded(record).is_ok_and(|it| nameless(self.to_record()) == nameless(it))
    }

    /// Whether the name that `record` has for `side` is only what we write for that player.
    pub fn is_own_name(&self, record: &Record, side: Side) -> bool {
        let (seat, stated) = (self.seat_of(side), record.player(side));
        let is_unnamed =
            |seat| !self.terms.player(seat).is_program() && self.terms.name(seat).is_none();
        stated == seat.map(|seat| public_name(&self.terms, seat))
            || stated.as_deref() == Some(UNNAMED) && seat.is_some_and(is_unnamed)
    }

    fn result(&self) -> Option<GameResult> {
        let ending = self.ending()?;
        let how = match ending {
            Ending::OnBoard(_) | Ending::DrawAgreed => How::Play,
            Ending::Resigned(_) => How::Resignation,
            Ending::OutOfTime(_) => How::Time,
        };
        match ending.winner() {
            Some(winner) => Some(GameResult::Win(self.side_of(winner)?, how)),
            None => Some(GameResult::Draw),
        }
    }

    pub fn from_record(record: &Record) -> Result<Self, NotAMatch> {
        use NotAMatch::Property;
        let record = &upgraded(record)?;
        let get = |name| record.property(record.root(), name);
        let (opening, acts) = record.opening_acts().map_err(Property)?;
        let terms = read_terms(record, opening)?;
        let mut start = record.game_at(record.end()).map_err(|_| Property("B"))?;
        // Whatever was played before stones were set up is no step of the match.
        let set_aside = record.moves().len() - start.moves().len();
        while start.undo().is_some() {}
        let source = match opening {
            OpeningRule::Free => "B",
            _ if set_aside > 0 || start != Game::new(start.rules()) => {
                return Err(Property(record.opening_property()));
            }
            _ => record.opening_property(),
        };
        let mut read = Self::new(terms, &start);

        let times = get("WZTIMES").unwrap_or_default();
        let mut times = times.split_whitespace();
        let mut next_clocks = |read: &Self| match read.terms.clock {
            Some(_) => times
                .next()
                .and_then(read_clocks)
                .ok_or(Property("WZTIMES")),
            None => Ok(read.clocks),
        };
        for act in acts.into_iter().skip(set_aside) {
            let clocks = next_clocks(&read)?;
            (read.to_act())
                .and_then(|seat| read.restore(seat, Step::Act(act), clocks).ok())
                .ok_or(Property(source))?;
        }
        if let Some(word) = get("WZEND") {
            let clocks = next_clocks(&read)?;
            value_of(&ENDS, &word)
                .and_then(|(seat, step)| read.restore(seat, step, clocks).ok())
                .ok_or(Property("WZEND"))?;
        }
        read.clocks = next_clocks(&read)?;
        let online_info =
            get("WZONLINE").map(|text| OnlineInfo::read(&text).ok_or(Property("WZONLINE")));
        read.online_info = online_info.transpose()?;
        read.assisted = get("WZASSISTED").is_some();
        let stand_ins = get("WZSTANDIN").unwrap_or_default();
        let stand_ins = stand_ins.split_whitespace().map(str::parse);
        read.stand_ins = (stand_ins.collect::<Result<_, _>>()).or(Err(Property("WZSTANDIN")))?;
        read.is_teaching = get("WZTEACHING").is_some() && read.terms.against_level().is_some();
        read.assisted |= read.is_teaching;
        read.is_practice = get("WZPRACTICE").is_some();
        let is_named = opening == OpeningRule::Free && NamedOpening::of(read.game()).is_some();
        if read.is_practice && !is_named {
            return Err(Property("WZPRACTICE"));
        }
        (read.date, read.review) = (get("DT"), get(KeptReview::PROPERTY));
        Ok(read)
    }
}

/// How many of a record's moves were placed under an opening rule, as far as it tells.
pub(crate) fn opening_stones(record: &Record) -> usize {
    let stones = record.opening(record.end()).map_or(0, |log| log.stones());
    stones.min(record.moves().len())
}

/// `record` in the present version of the format.
fn upgraded(record: &Record) -> Result<Record, NotAMatch> {
    let stated = record
        .property(record.root(), "WZV")
        .ok_or(NotAMatch::Property("WZV"))?;
    let mut record = record.clone();
    VERSIONS
        .upgrade(stated.parse().ok(), &mut record)
        .map_err(|bad| match bad {
            BadVersion::Newer(version) => NotAMatch::Newer(version),
            BadVersion::Nonsense => NotAMatch::Property("WZV"),
        })?;
    let present = VERSIONS.present().to_string();
    if stated != present {
        record.set_property(record.root(), "WZV", &present);
    }
    Ok(record)
}

fn read_terms(record: &Record, opening: OpeningRule) -> Result<Terms, NotAMatch> {
    use NotAMatch::Property;
    let get = |name| record.property(record.root(), name);
    let rule = record.rules().rule();
    let player = |name| match get(name).as_deref().and_then(read_player) {
        Some(Player::Computer(level)) if !level.suits(rule) => Err(Property(name)),
        player => player.ok_or(Property(name)),
    };
    Ok(Terms {
        players: [player(PLAYERS[0])?, player(PLAYERS[1])?],
        names: NAMES.map(|property| Name::new(&get(property)?)),
        opening,
        clock: get("WZCLOCK")
            .map(|text| text.parse())
            .transpose()
            .map_err(|_| Property("WZCLOCK"))?,
        pauses_off_screen: get("WZNOPAUSE").is_none(),
        seed: get("WZSEED")
            .and_then(|text| text.parse().ok())
            .ok_or(Property("WZSEED"))?,
    })
}
