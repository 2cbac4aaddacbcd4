//! What is known of each terminal. One that answers a query with OK may still not carry our
//! pictures: WezTerm's memory doubles with each Kitty placement, and xterm.js keeps one image a cell.

use super::sixel::Grain;

/// Which of the protocols that a terminal claims can be trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Support {
    /// Kitty, or else Sixel.
    Kitty,
    Sixel(Grain),
    /// A multiplexer answers for itself, and not for the terminal around it.
    Multiplexer,
    Unknown,
}

impl Support {
    /// By a name such as `kitty(0.26.5)` or `iTerm2 3.5.6`.
    pub fn of(name: &str) -> Self {
        let name = name.split(['(', ' ']).next().unwrap_or_default();
        match name.to_lowercase().as_str() {
            "kitty" | "ghostty" | "konsole" | "iterm2" => Self::Kitty,
            // Windows Terminal gives no name.
            "" | "xterm" | "foot" => Self::Sixel(Grain::Pixels),
            "mlterm" | "iterm.app" => Self::Sixel(Grain::Cells),
            "xterm.js" | "vscode" => Self::Sixel(Grain::Rows),
            "tmux" | "screen" | "zellij" => Self::Multiplexer,
            _ => Self::Unknown,
        }
    }
}
