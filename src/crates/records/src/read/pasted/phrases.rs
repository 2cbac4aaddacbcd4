//! Short sayings about a game, in English and Chinese, our own among them.

use wuziqi_rules::Side;

use crate::{Ending, GameResult, read::text::plain};

/// Only the letters and digits, in lower case.
pub(super) fn compact(text: &str) -> String {
    let letters = text.chars().map(plain).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// What is left of `text` after each word of `list` that it starts with.
fn after<'a>(text: &'a str, list: &'a str) -> impl Iterator<Item = &'a str> {
    list.split(' ').filter_map(|word| text.strip_prefix(word))
}

/// Each side that `text` may start by naming, and the rest.
fn after_side(text: &str) -> impl Iterator<Item = (Side, &str)> {
    let names = [
        "black 黑方 黑棋 黑 先手方 先手 x b",
        "white 白方 白棋 白 后手方 后手 後手方 後手 o w",
    ];
    (Side::ALL.into_iter().zip(names))
        .flat_map(move |(side, names)| after(text, names).map(move |rest| (side, rest)))
}

/// The side that compact `text` names, with nothing or one of `endings` after it.
pub(super) fn side(text: &str, endings: &str) -> Option<Side> {
    let mut named = after_side(text);
    let (side, _) = named.find(|(_, rest)| rest.is_empty() || is_among(rest, endings))?;
    Some(side)
}

/// Whose turn compact `text` says it is.
pub(super) fn turn(text: &str) -> Option<Side> {
    const AFTER: &str = "tomove toplay togo toplayandwin tomoveandwin towin sturn smove turn \
        first movesfirst playsfirst next movesnext playsnext 先 先行 先走 先胜 先勝 走 下 行棋 番";
    const BEFORE: &str =
        "轮到 輪到 该 該 先行 先手 tomove toplay turn next nextmove sidetomove side";
    let said = after_side(text).find(|(_, rest)| is_among(rest, AFTER));
    (said.map(|(side, _)| side))
        .or_else(|| after(text, BEFORE).find_map(|rest| side(rest, "走 下 行棋 落子")))
}

/// Whose turn a problem's title says it is, as `第12题 黑先冲四胜` or `No. 3: White to play` does.
pub(crate) fn turn_in_title(title: &str) -> Option<Side> {
    const NUMBERING: &str = "problem puzzle exercise diagram number no 第 题 題 问 問 局 图 圖";
    const TASKS: &str = "toplay tomove towin 先";
    let is_number = |c: char| c.is_numeric() || "一二三四五六七八九十百".contains(c);
    let side_in = |part: &str| {
        let letters = compact(part);
        let mut rest = letters.trim_start_matches(is_number);
        while let Some(after) = after(rest, NUMBERING).next() {
            rest = after.trim_start_matches(is_number);
        }
        // `先生` is "Mr".
        let is_task = |rest| after(rest, TASKS).any(|it| !it.starts_with('生'));
        after_side(rest).find(|it| is_task(it.1)).map(|it| it.0)
    };
    let parts = title.split(|c| ":,.([【".contains(plain(c)));
    let words = title.split(|c| plain(c) == ' ').filter(|it| !it.is_ascii());
    let mut sides = parts.chain(words).filter_map(side_in);
    sides.next().filter(|&first| sides.all(|it| it == first))
}

/// The result that compact `text` states.
pub(super) fn result(text: &str) -> Option<GameResult> {
    const ENDINGS: [(Ending, &str); 3] = [
        (Ending::Resignation, "byresignation 对方认输 對方認輸"),
        (Ending::Time, "ontime bytimeout 对方超时 對方超時"),
        (Ending::Forfeit, "byforfeit 对方犯规 對方犯規"),
    ];
    if is_among(text, "draw drawn 和 和棋 和局 平局") {
        return Some(GameResult::Draw);
    }
    let ending = |how: &str| {
        let is_foul = after(how, "doublethreeat doublefourat overlineat").any(|at| at.len() <= 3)
            || how.ends_with("禁手") && how.len() <= "h10三三禁手".len();
        let known = ENDINGS.into_iter().find(|(_, words)| is_among(how, words));
        (known.map(|(ending, _)| ending)).or((how.is_empty() || is_foul).then_some(Ending::Play))
    };
    let won = after_side(text).find_map(|(side, rest)| {
        if is_among(rest, "resign resigns resigned 认输 認輸") {
            return Some(GameResult::Win(side.opponent(), Ending::Resignation));
        }
        let how = after(rest, "wins won win 胜 勝 获胜 獲勝").find_map(ending)?;
        Some(GameResult::Win(side, how))
    });
    won.or_else(|| {
        let winner = after(text, "winner 胜者 勝者").find_map(|rest| side(rest, ""))?;
        Some(GameResult::Win(winner, Ending::Play))
    })
}

/// The value of a field that holds a result, which may also be a score or SGF's `B+R`.
pub(super) fn stated_result(value: &str) -> Option<GameResult> {
    let score: String = value.chars().map(plain).filter(|&c| c != ' ').collect();
    let win = |side| Some(GameResult::Win(side, Ending::Play));
    match &*score.replace(':', "-") {
        "1-0" | "2-0" => win(Side::Black),
        "0-1" | "0-2" => win(Side::White),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "1-1" => Some(GameResult::Draw),
        _ => GameResult::parse(value).or_else(|| result(&compact(value))),
    }
}
