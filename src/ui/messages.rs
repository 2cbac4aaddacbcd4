//! What the program has to say, whichever screen is on top.

use std::time::Duration;

use super::Column;
use super::look::Tone;

/// How long an alert stays, however fast the keys come.
const ALERT_TIME: Duration = Duration::from_secs(3);

#[derive(Debug, Default)]
pub(crate) struct Messages {
    /// The answer to the last key, shown until the next.
    notice: Option<(String, Tone)>,
    /// Trouble with files, and when the last of it was reported.
    alerts: Vec<String>,
    alerted: Duration,
}

impl Messages {
    pub fn say(&mut self, text: String, tone: Tone) {
        self.notice = Some((text, tone));
    }

    /// Whether the last key has an answer.
    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    pub fn refuse(&mut self, text: String) {
        self.say(text, Tone::Bad);
    }

    /// Takes back why the last key did nothing, whether that was said sharply or plainly.
    pub fn forget_refusal(&mut self) {
        (self.notice).take_if(|(_, tone)| matches!(tone, Tone::Bad | Tone::Plain));
    }

    /// Takes `text` back, if it is still shown.
    pub fn forget(&mut self, text: &str) {
        self.notice.take_if(|(shown, _)| shown == text);
    }

    pub fn alert(&mut self, text: String, now: Duration) {
        if !self.alerts.contains(&text) {
            self.alerts.push(text);
        }
        self.alerted = now;
    }

    /// The player has pressed a key or clicked.
    pub fn dismiss(&mut self, now: Duration) {
        self.notice = None;
        if now >= self.alerted + ALERT_TIME {
            self.alerts.clear();
        }
    }

    /// Adds them to `column`, and tells whether there was an answer to the last key.
    pub fn write(&self, column: &mut Column) -> bool {
        for alert in &self.alerts {
            column.text(alert, Tone::Bad);
        }
        if let Some((text, tone)) = &self.notice {
            column.text(text, *tone);
        }
        self.has_notice()
    }
}
