//! The set-up's clock: one of the usual ones, or any that is typed.

use crate::model::{BadClock, ClockSetting, half_width};
use crate::ui::{Heading, Key, TextField, turned};

const CLOCKS: [(u64, u64); 7] = [
    (1, 1),
    (3, 2),
    (5, 3),
    (10, 5),
    (15, 10),
    (30, 30),
    (60, 30),
];
/// The most characters that can be typed.
const LONGEST_TYPED: usize = 24;

#[derive(Default)]
pub(super) struct ClockRow {
    pub is_selected: bool,
    pub typed: Option<TextField>,
    /// The one last typed or remembered, which takes its place among the usual ones.
    own: Option<ClockSetting>,
}

impl ClockRow {
    pub fn new(own: Option<ClockSetting>) -> Self {
        Self {
            own,
            ..Self::default()
        }
    }

    pub fn turned(&self, clock: Option<ClockSetting>, way: Heading) -> Option<ClockSetting> {
        let usual = CLOCKS.map(|(minutes, seconds)| Some(ClockSetting::new(minutes, seconds)));
        let mut all = [&[None, self.own], &usual[..]].concat();
        all.sort_by_key(|clock| clock.map(|it| (it.start, it.increment)));
        all.dedup();
        turned(&all, &clock, way)
    }

    pub fn edit(&mut self, clock: Option<ClockSetting>) {
        let text = clock.map(String::from).unwrap_or_default();
        self.typed = Some(TextField::of_chars(&text, LONGEST_TYPED));
    }

    /// Takes a key as text, and tells whether it did. A digit begins a new clock.
    pub fn type_key(&mut self, key: Key) -> bool {
        let is_digit = matches!(key, Key::Char(c) if half_width(c).is_ascii_digit());
        if is_digit && self.is_selected && self.typed.is_none() {
            self.edit(None);
        }
        TextField::offer(&mut self.typed, key)
    }

    /// The clock that was typed, or none for no text. A bad one stays, to be corrected.
    pub fn accept(&mut self) -> Result<Option<ClockSetting>, BadClock> {
        let text = self.typed.as_ref().map_or("", TextField::text).trim();
        let clock = (!text.is_empty()).then(|| ClockSetting::read(text));
        let clock = clock.transpose()?;
        (self.typed, self.own) = (None, clock.or(self.own));
        Ok(clock)
    }
}
