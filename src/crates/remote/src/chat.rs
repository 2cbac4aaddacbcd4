//! Names and lines of chat, which are only ever text.

use std::collections::VecDeque;
use std::time::Duration;

use crate::SessionError;
use crate::rate_limit::RateLimit;

/// The most characters in a name.
pub const MAX_NAME: usize = 24;
/// The most characters in a line of chat.
pub const MAX_CHAT: usize = 200;
const MAX_UNSENT: usize = 16;

/// The first `most` characters of `text`, on one line, without any that steer a terminal or turn
/// the writing round.
pub(crate) fn plain(text: &str, most: usize) -> String {
    let steers = |it: char| {
        let turns = matches!(
            it,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
        );
        it.is_control() || turns || matches!(it, '\u{2066}'..='\u{206f}')
    };
    let spaced = |it: char| if it.is_whitespace() { ' ' } else { it };
    let kept = text.chars().map(spaced).filter(|&it| !steers(it));
    let kept: String = kept.skip_while(|&it| it == ' ').take(most).collect();
    kept.trim_end().to_owned()
}

/// Lines go one at a time, numbered, and again until the peer has heard them.
#[derive(Clone, Debug)]
pub(crate) struct Chat {
    unsent: VecDeque<String>,
    /// The number of the first unsent line. After a restart the peer tells where to count from.
    next: Option<u32>,
    /// The lowest number that would be news.
    pub heard: u32,
    rate_limit: RateLimit,
}

impl Chat {
    pub fn new() -> Self {
        Self {
            unsent: VecDeque::new(),
            next: None,
            heard: 0,
            rate_limit: RateLimit::new(10, Duration::from_secs(1)),
        }
    }

    pub fn say(&mut self, text: &str) -> Result<String, SessionError> {
        let line = plain(text, MAX_CHAT);
        if line.is_empty() {
            return Err(SessionError::NothingToSay);
        }
        if self.unsent.len() == MAX_UNSENT {
            return Err(SessionError::Backlog);
        }
        self.unsent.push_back(line.clone());
        Ok(line)
    }

    pub fn outgoing(&self) -> Option<(u32, String)> {
        Some((self.next?, self.unsent.front()?.clone()))
    }

    /// Notes how far the peer has heard, and tells whether another line can go.
    pub fn acknowledge(&mut self, heard: u32) -> bool {
        let is_news = self.next.is_none_or(|next| heard > next);
        if is_news && self.next.replace(heard).is_some() {
            self.unsent.pop_front();
        }
        is_news && !self.unsent.is_empty()
    }

    /// The line, if it is new. One that comes too soon is left for the peer to send again.
    pub fn hear(&mut self, number: u32, text: &str, now: Duration) -> Option<String> {
        (number >= self.heard && self.rate_limit.allows(now)).then(|| {
            self.heard = number.saturating_add(1);
            plain(text, MAX_CHAT)
        })
    }
}
