//! Depth and speed, picked out of `MESSAGE` lines, for which there is no standard form.

/// What an engine said about one search.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    /// The last depth that it reported.
    pub depth: Option<u32>,
    /// Its speed, as stated or from its nodes and time.
    pub nodes_per_second: Option<f64>,
}

impl Effort {
    pub(super) fn read(&mut self, message: &str) {
        let message = message.to_lowercase();
        let words = words(&message);
        let value = |keys: &[&str]| {
            let pair = words.windows(2).find(|pair| keys.contains(&pair[0]))?;
            quantity(pair[1])
        };
        let speed = value(&["speed", "nps", "n/s"]).or_else(|| Some(value(&["n/ms"])? * 1000.0));
        let speed = speed.or_else(|| {
            let milliseconds = value(&["time", "tm"]).filter(|&time| time > 0.0)?;
            Some(value(&["nodes", "node", "nd", "n"])? * 1000.0 / milliseconds)
        });
        self.depth = value(&["depth", "dep"])
            .map(|depth| depth as u32)
            .or(self.depth);
        self.nodes_per_second = speed.or(self.nodes_per_second);
    }
}

pub(super) fn words(message: &str) -> Vec<&str> {
    let words = message.split([' ', '=', ':', '|', ',', ';']);
    words.filter(|word| !word.is_empty()).collect()
}

/// The number that a word starts with. Thousands and millions are multiplied out, and seconds
/// become milliseconds.
fn quantity(word: &str) -> Option<f64> {
    let end = word.find(|c: char| !c.is_ascii_digit() && c != '.');
    let (number, unit) = word.split_at(end.unwrap_or(word.len()));
    let factor = match unit {
        "k" | "s" => 1e3,
        "m" => 1e6,
        _ => 1.0,
    };
    Some(number.parse::<f64>().ok()? * factor)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_several_styles() {
        for (message, depth, speed) in [
            ("Speed 250K | Depth 9-21 | Node 1M", Some(9), Some(250e3)),
            ("DEPTH 2-3 N 498 N/MS 250 TM 0", Some(2), Some(250e3)),
            ("dep 7 nd 30k tm 60", Some(7), Some(500e3)),
            ("depth=4, nodes=3000, time=2s", Some(4), Some(1500.0)),
            ("the depth of my despair, time 0", None, None),
        ] {
            let mut effort = Effort::default();
            effort.read(message);
            assert_eq!((effort.depth, effort.nodes_per_second), (depth, speed));
        }
    }
}
