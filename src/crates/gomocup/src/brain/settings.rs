//! What `INFO` has said.

use std::{collections::BTreeMap, time::Duration};

use wuziqi_engine::{Clock, Limits, Options};
use wuziqi_rules::Rule;

use super::commentary::Commentary;

const KEYS: [&str; 12] = [
    "timeout_turn",
    "timeout_match",
    "time_left",
    "time_increment",
    "max_memory",
    "hash_size",
    "rule",
    "thread_num",
    "max_depth",
    "max_node",
    "show_detail",
    "pondering",
];
const USUAL_TURN_MS: i64 = 5000;
const NO_LIMIT: i64 = i32::MAX as i64;
/// What the process needs beside the table, and what each thread adds.
const BASE_BYTES: usize = 14 << 20;
const THREAD_BYTES: usize = 2 << 20;
const LEAST_TABLE_BYTES: usize = 1 << 16;

/// Values are kept as text, since a bad one may be reported only at the next move.
#[derive(Default)]
pub(super) struct Settings {
    values: BTreeMap<&'static str, String>,
    /// Yixin-Board says `rule 2` for renju.
    pub is_yixin: bool,
    /// Whether the host is Yixin-Board itself, and not one that borrows `YXBOARD`.
    pub is_yixin_board: bool,
    /// Thinking done since the host last said how much time is left.
    spent: Duration,
    /// Whether a move has been made since then.
    has_moved: bool,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        if let Some(key) = KEYS
            .into_iter()
            .find(|known| known.eq_ignore_ascii_case(key))
        {
            self.values.insert(key, value.to_owned());
            if key == "time_left" {
                (self.spent, self.has_moved) = (Duration::ZERO, false);
            }
        }
    }

    pub fn meet_yixin_board(&mut self) {
        (self.is_yixin, self.is_yixin_board) = (true, true);
    }

    pub fn commentary(&self, size: u8) -> Commentary {
        let detail = self.limit("show_detail").ok().flatten();
        Commentary {
            size,
            rows_come_first: self.is_yixin_board,
            // Any other host might take the details for a move.
            detail: detail.filter(|_| self.is_yixin_board).unwrap_or(0),
        }
    }

    pub fn spend(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn spend_on_move(&mut self, time: Duration) {
        self.spend(time);
        self.has_moved = true;
    }

    /// Forgets the last game's clock. A `time_left` that no move has followed is the next game's:
    /// Yixin-Board sends it, then `start`, then the position.
    pub fn reset_clock(&mut self) {
        if self.has_moved {
            self.values.remove("time_left");
            self.spent = Duration::ZERO;
        }
    }

    fn number(&self, key: &str) -> Result<Option<i64>, String> {
        let parse = |text: &String| match text.parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(number as i64),
            _ => Err(format!("INFO {key} needs a number")),
        };
        self.values.get(key).map(parse).transpose()
    }

    /// A limit, for which 0 or less means none.
    fn limit(&self, key: &str) -> Result<Option<u64>, String> {
        Ok(self
            .number(key)?
            .filter(|&number| number > 0)
            .map(i64::unsigned_abs))
    }

    pub fn rule(&self) -> Result<Rule, String> {
        match self.number("rule")?.unwrap_or(0) {
            2 if self.is_yixin => Ok(Rule::Renju),
            2 | 3 | 6 | 7 | 10 | 11 => Err("the continuous game is not supported".to_owned()),
            mask => (mask.try_into().ok().and_then(Rule::from_gomocup_mask))
                .ok_or_else(|| format!("rule {mask} is not supported")),
        }
    }

    pub fn ponders(&self) -> bool {
        matches!(self.limit("pondering"), Ok(Some(_)))
    }

    /// The time of a move early in the game, or none where the host has set no limit.
    fn usual_turn(&self) -> Duration {
        let limit = |key| {
            let ms = (self.limit(key).ok().flatten()).filter(|&ms| ms < NO_LIMIT as u64);
            ms.map(Duration::from_millis)
        };
        let clock = limit("timeout_match").map(|remaining| Clock {
            remaining,
            increment: limit("time_increment").unwrap_or_default(),
        });
        let shares = [limit("timeout_turn"), clock.map(Clock::allowance)];
        shares.into_iter().flatten().min().unwrap_or_default()
    }

    pub fn options(&self) -> Result<Options, String> {
        let size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        // Threads beyond the cores add nothing, and keep the one that minds the time waiting.
        let threads = self
            .limit("thread_num")?
            .map_or(1, |asked| size(asked).min(Options::all_cores().threads))
            .min(Options::MOST_THREADS);
        let asked = self
            .limit("hash_size")?
            .map(|kilobytes| size(kilobytes).saturating_mul(1024));
        let usual = Options {
            threads,
            ..Options::default()
        };
        let fitting = usual.with_table_for(self.usual_turn()).memory_bytes;
        let mut memory_bytes = asked.unwrap_or(fitting);
        if let Some(most) = self.limit("max_memory")?.map(size) {
            let needed = BASE_BYTES + threads * THREAD_BYTES;
            if most < needed + LEAST_TABLE_BYTES {
                return Err(format!(
                    "max_memory must be {} or more",
                    needed + LEAST_TABLE_BYTES
                ));
            }
            memory_bytes = memory_bytes.min(most - needed);
        }
        let memory_bytes = memory_bytes.max(LEAST_TABLE_BYTES);
        Ok(Options {
            threads,
            memory_bytes,
        })
    }

    /// The limits of a move on which `used` has gone already.
    pub fn limits(&self, used: Duration) -> Result<Limits, String> {
        let time = |ms: i64| Duration::from_millis(ms.clamp(0, NO_LIMIT).unsigned_abs());
        let (nodes, depth) = (self.limit("max_node")?, self.limit("max_depth")?);
        let usual = if nodes.or(depth).is_some() {
            NO_LIMIT
        } else {
            USUAL_TURN_MS
        };
        let turn = time(self.number("timeout_turn")?.unwrap_or(usual));
        // The answer still has to reach the host.
        let reserve = Duration::from_millis(3) + (turn / 100).min(Duration::from_millis(50));
        let left = match (self.number("timeout_match")?, self.number("time_left")?) {
            (Some(0), None | Some(..=0)) => None,
            (whole, left) => left.or(whole).filter(|&left| left < NO_LIMIT),
        };
        let increment = time(self.number("time_increment")?.unwrap_or(0));
        Ok(Limits {
            time: Some(turn.saturating_sub(reserve + used)),
            clock: left.map(|left| Clock {
                remaining: time(left).saturating_sub(self.spent + used),
                increment,
            }),
            nodes,
            depth: depth.map(|depth| u32::try_from(depth).unwrap_or(u32::MAX)),
            hurry_when_forced: true,
            ..Limits::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settings(pairs: &[(&str, &str)]) -> Settings {
        let mut settings = Settings::default();
        pairs
            .iter()
            .for_each(|(key, value)| settings.set(key, value));
        settings
    }

    #[test]
    fn zero_means_at_once_for_a_turn_and_no_limit_for_a_match() {
        let limits = |pairs| settings(pairs).limits(Duration::ZERO).unwrap();
        let left = |pairs| limits(pairs).clock.map(|clock| clock.remaining.as_millis());
        assert_eq!(limits(&[("timeout_turn", "0")]).time, Some(Duration::ZERO));
        assert!(limits(&[("TIMEOUT_TURN", "200")]).time < Some(Duration::from_millis(200)));
        assert_eq!(left(&[("timeout_match", "0"), ("time_left", "0")]), None);
        assert_eq!(
            left(&[("timeout_match", "9000"), ("time_left", "2147483647")]),
            None
        );
        assert_eq!(
            left(&[("timeout_match", "9000"), ("time_left", "-40")]),
            Some(0)
        );
    }

    #[test]
    fn without_time_left_the_brain_keeps_its_own_clock() {
        let mut settings = settings(&[("timeout_match", "9000")]);
        settings.spend(Duration::from_secs(2));
        let clock = settings
            .limits(Duration::from_secs(1))
            .unwrap()
            .clock
            .unwrap();
        assert_eq!(clock.remaining, Duration::from_secs(6));
    }

    #[test]
    fn a_new_game_forgets_only_the_last_games_time_left() {
        let mut settings = settings(&[("timeout_match", "9000"), ("time_left", "700")]);
        let left_after_start = |settings: &mut Settings| {
            settings.reset_clock();
            let clock = settings.limits(Duration::ZERO).unwrap().clock;
            clock.unwrap().remaining.as_millis()
        };
        assert_eq!(left_after_start(&mut settings), 700);
        assert_eq!(left_after_start(&mut settings), 700);
        settings.spend_on_move(Duration::from_millis(50));
        settings.set("time_left", "600");
        assert_eq!(left_after_start(&mut settings), 600);
        settings.spend_on_move(Duration::from_millis(50));
        assert_eq!(left_after_start(&mut settings), 9000);
    }

    #[test]
    fn there_are_no_more_threads_than_cores() {
        let threads = |asked| {
            settings(&[("thread_num", asked)])
                .options()
                .unwrap()
                .threads
        };
        let cores = Options::all_cores().threads.min(Options::MOST_THREADS);
        assert_eq!(["0", "1", "256", "1e30"].map(threads), [1, 1, cores, cores]);
    }

    #[test]
    fn the_table_grows_with_the_time_unless_its_size_is_given() {
        let megabytes = |pairs: &[_]| settings(pairs).options().unwrap().memory_bytes >> 20;
        let long = ("timeout_turn", "30000");
        assert_eq!(megabytes(&[long]), 128);
        let clock = ("timeout_match", "180000");
        assert_eq!(megabytes(&[long, clock]), 64);
        assert_eq!(megabytes(&[long, clock, ("time_increment", "30000")]), 128);
        assert_eq!(megabytes(&[long, ("hash_size", "8192")]), 8);
    }

    #[test]
    fn the_table_shrinks_to_fit_the_memory() {
        let options = |most| settings(&[("max_memory", most)]).options();
        assert_eq!(options("0"), Ok(Options::default()));
        assert!(options("20000000").unwrap().memory_bytes < 20_000_000 - BASE_BYTES);
        assert!(options("1000").is_err());
    }
}
