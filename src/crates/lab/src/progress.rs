use indicatif::{ProgressBar, ProgressStyle};

const LOG_LINES: u64 = 20;

/// A bar on a terminal, and now and then a line in a log.
pub(crate) struct ProgressLog {
    bar: ProgressBar,
    total: u64,
}

impl ProgressLog {
    pub fn new(total: usize) -> Self {
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {eta} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let total = total as u64;
        let bar = ProgressBar::new(total).with_style(style);
        Self { bar, total }
    }

    pub fn advance(&self, status: String) {
        self.bar.inc(1);
        let done = self.bar.position();
        if self.bar.is_hidden() && done.is_multiple_of(self.total.div_ceil(LOG_LINES)) {
            eprintln!("{done}/{} {status}", self.total);
        }
        self.bar.set_message(status);
    }

    pub fn say(&self, line: &str) {
        self.bar.suspend(|| eprintln!("{line}"));
    }
}
