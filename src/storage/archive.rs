//! A session as an SGF record. The moves, names and result are plain SGF; the rest is in root
//! properties that begin with `WZ`.

use std::time::Duration;

use wuziqi_records::{Ending as How, GameResult, Record, write_sgf};
use wuziqi_rules::{Seat, Side};

use crate::model::{Clocks, Ending, Phase, Player, Session, Step, Swap, Terms};

const VERSION: &str = "1";
const PLAYERS: [&str; 2] = ["WZFIRST", "WZSECOND"];
const SWAPS: [(Swap, &str); 3] = [
    (Swap::Take(Side::Black), "black"),
    (Swap::Take(Side::White), "white"),
    (Swap::AddTwo, "two"),
];
const FORFEITS: [(Step, &str); 4] = [
    (Step::Resign(Seat::First), "first resigned"),
    (Step::Resign(Seat::Second), "second resigned"),
    (Step::OutOfTime(Seat::First), "first out of time"),
    (Step::OutOfTime(Seat::Second), "second out of time"),
];

/// Why a record cannot be taken up as a session.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NotASession {
    /// It has no format version, so another program wrote it.
    Foreign,
    Version(String),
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

impl Player {
    fn stored(&self) -> String {
        match self {
            Self::Human => "human".to_owned(),
            Self::Computer(level) => format!("level {level}"),
            Self::Engine(path) => format!("engine {}", path.display()),
        }
    }

    fn from_stored(text: &str) -> Option<Self> {
        match text.split_once(' ') {
            None => (text == "human").then_some(Self::Human),
            Some(("level", level)) => level.parse().ok().map(Self::Computer),
            Some(("engine", path)) => Some(Self::Engine(path.into())),
            Some(_) => None,
        }
    }

    /// The name that other programs show.
    fn public_name(&self) -> String {
        match self {
            Self::Human => "Human".to_owned(),
            Self::Computer(level) => format!("wuziqi level {level}"),
            Self::Engine(path) => crate::model::engine_name(path),
        }
    }
}

fn write_clocks(clocks: Clocks) -> String {
    format!("{},{}", clocks[0].as_millis(), clocks[1].as_millis())
}

fn read_clocks(text: &str) -> Option<Clocks> {
    let time = |millis: &str| {
        millis
            .parse::<u32>()
            .ok()
            .map(|millis| Duration::from_millis(millis.into()))
    };
    let (first, second) = text.split_once(',')?;
    Some([time(first)?, time(second)?])
}

impl Session {
    pub fn to_record(&self) -> Record {
        let mut record = Record::from_game(self.game());
        for side in Side::ALL {
            if let Some(seat) = self.seat_of(side) {
                record.set_player(side, &self.terms.player(seat).public_name());
            }
        }
        record.set_result(self.result());
        let root = record.root();
        let mut set = |name: &str, text: &str| record.set_property(root, name, text);
        set("WZV", VERSION);
        for (name, player) in PLAYERS.into_iter().zip(&self.terms.players) {
            set(name, &player.stored());
        }
        set("WZSEED", &self.terms.seed.to_string());
        if self.terms.swap2 {
            let words: Vec<_> = self
                .swaps()
                .filter_map(|(_, swap)| word_for(&SWAPS, swap))
                .collect();
            set("WZSWAP", &words.join(" "));
        }
        if let Some(control) = self.terms.clock {
            set("WZCLOCK", &control.to_string());
            let history = self
                .turns()
                .iter()
                .map(|turn| turn.clocks_after)
                .chain([self.clocks]);
            set(
                "WZTIMES",
                &history.map(write_clocks).collect::<Vec<_>>().join(" "),
            );
        }
        if let Some(word) = self
            .turns()
            .last()
            .and_then(|turn| word_for(&FORFEITS, turn.step))
        {
            set("WZEND", word);
        }
        if self.assisted {
            set("WZASSISTED", "1");
        }
        record
    }

    /// Whether saving the session over `record` would lose nothing, such as a comment that
    /// somebody added in another program.
    pub fn holds_all_of(&self, record: &Record) -> bool {
        let mut ours = self.to_record();
        if let Some(date) = record.property(record.root(), "DT") {
            ours.set_property(ours.root(), "DT", &date);
        }
        write_sgf(&ours).lines().eq(write_sgf(record).lines())
    }

    fn result(&self) -> Option<GameResult> {
        let ending = self.ending()?;
        let how = match ending {
            Ending::OnBoard(_) => How::Play,
            Ending::Resigned(_) => How::Resignation,
            Ending::OutOfTime(_) => How::Time,
        };
        match ending.winner() {
            Some(winner) => Some(GameResult::Win(self.side_of(winner)?, how)),
            None => Some(GameResult::Draw),
        }
    }

    pub fn from_record(record: &Record) -> Result<Self, NotASession> {
        use NotASession::Property;
        let get = |name| record.property(record.root(), name);
        let terms = read_terms(record)?;
        let mut start = record.game_at(record.end()).map_err(|_| Property("B"))?;
        let moves = start.moves().to_vec();
        while start.undo().is_some() {}
        if terms.swap2 && start.board().stones().next().is_some() {
            return Err(Property("WZSWAP"));
        }
        let mut session = Self::new(terms, &start);

        let (swaps, times) = (
            get("WZSWAP").unwrap_or_default(),
            get("WZTIMES").unwrap_or_default(),
        );
        let (mut swaps, mut times) = (swaps.split_whitespace(), times.split_whitespace());
        let mut next_clocks = |session: &Self| match session.terms.clock {
            Some(_) => times
                .next()
                .and_then(read_clocks)
                .ok_or(Property("WZTIMES")),
            None => Ok(session.clocks),
        };
        let (mut moves, mut end) = (moves.into_iter(), get("WZEND"));
        loop {
            let swap = matches!(session.phase(), Phase::Choosing { .. })
                .then(|| swaps.next())
                .flatten();
            let (step, source) = if let Some(word) = swap {
                (value_of(&SWAPS, word).map(Step::Swap), "WZSWAP")
            } else if let Some(made) = moves.next() {
                (Some(Step::Move(made)), "WZSWAP")
            } else if let Some(word) = end.take() {
                (value_of(&FORFEITS, &word), "WZEND")
            } else {
                break;
            };
            let clocks = next_clocks(&session)?;
            step.and_then(|step| session.restore(step, clocks).ok())
                .ok_or(Property(source))?;
        }
        session.clocks = next_clocks(&session)?;
        session.assisted = get("WZASSISTED").is_some();
        Ok(session)
    }
}

fn read_terms(record: &Record) -> Result<Terms, NotASession> {
    use NotASession::Property;
    let get = |name| record.property(record.root(), name);
    match get("WZV") {
        None => return Err(NotASession::Foreign),
        Some(version) if version != VERSION => {
            return Err(NotASession::Version(version.chars().take(12).collect()));
        }
        Some(_) => {}
    }
    let rule = record.rules().rule();
    let player = |name| match get(name).as_deref().and_then(Player::from_stored) {
        Some(Player::Computer(level)) if !level.suits(rule) => Err(Property(name)),
        player => player.ok_or(Property(name)),
    };
    Ok(Terms {
        players: [player(PLAYERS[0])?, player(PLAYERS[1])?],
        swap2: get("WZSWAP").is_some(),
        clock: get("WZCLOCK")
            .map(|text| text.parse())
            .transpose()
            .map_err(|_| Property("WZCLOCK"))?,
        seed: get("WZSEED")
            .and_then(|text| text.parse().ok())
            .ok_or(Property("WZSEED"))?,
    })
}
