//! From the words of one game to its moves. What a dash or a colour means shows only in the whole.

use wuziqi_rules::{Move, OpeningRule, Side};

use super::{
    Pasted,
    numbering::Turns,
    tokens::{Token, Word},
};
use crate::{
    Cause, Ending, GameResult, Note, OpeningStep,
    error::{Fault, excerpt},
    read::text::{TextLine, plain},
};

/// How many stones are down while Swap2's colours are chosen.
const CHOOSING: std::ops::RangeInclusive<usize> = 3..=5;

/// Stands for the offset of the end of a line.
pub(super) const LINE_END: usize = usize::MAX;

#[derive(Default)]
pub(super) struct Steps {
    /// Tokens and their offsets. An ordinal also stands for the end of a line.
    steps: Vec<(Token, usize)>,
    /// The brackets that are open, with their offsets.
    open: Vec<(char, usize)>,
    /// From which step on each number of open brackets holds.
    depths: Vec<(usize, usize)>,
    /// How many are moves.
    pub moves: usize,
    /// How many others may take a turn.
    slots: usize,
    /// How many of the moves since any `Moves:` stand in brackets.
    bracketed: usize,
    /// How many colours are named.
    colours: usize,
    /// PlayOK writes `--` for a turn of Swap2 in which no stone is placed.
    pub is_playok: bool,
    /// Whether a move number stands before any `Moves:`, so that no list is one of stones.
    pub is_numbered: bool,
    /// How many points came before `Moves:`, once that has come.
    pub before_label: Option<usize>,
}

impl Steps {
    pub fn push(&mut self, word: &Word) {
        self.moves += usize::from(word.is_move());
        self.bracketed += usize::from(word.is_move() && self.is_in_brackets());
        self.colours += usize::from(matches!(word.token, Token::Colour(_)));
        self.slots += match word.token {
            Token::Dashes(count) => usize::from(count / 2),
            Token::LongDash | Token::Swap => 1,
            _ => 0,
        };
        self.steps.push((word.token, word.offset));
    }

    pub fn begin_moves(&mut self, offset: usize) {
        (self.before_label, self.slots, self.bracketed) = (Some(self.moves), 0, 0);
        self.steps.push((Token::Label, offset));
    }

    pub fn turns(&self) -> Turns {
        let moves = self.moves - self.before_label.unwrap_or(0);
        // Brackets hold a side line, unless they hold every move.
        let played = if self.bracketed < moves {
            moves - self.bracketed
        } else {
            moves
        };
        // One colour alone is a choice under Swap2. More only say whose the moves are.
        let choice = usize::from(self.colours == 1 && played >= *CHOOSING.start());
        played..=played + self.slots + choice
    }

    pub fn first_move(&self) -> Option<Token> {
        self.tokens().find(|it| matches!(it, Token::Move(_)))
    }

    pub fn is_at_line_start(&self) -> bool {
        self.steps.last().is_none_or(|it| it.0 == Token::Ordinal)
    }

    pub fn is_in_brackets(&self) -> bool {
        !self.open.is_empty()
    }

    /// Marks the place of a move number, or with [`LINE_END`] the end of a line.
    pub fn divide(&mut self, offset: usize) {
        self.steps.pop_if(|it| it.0 == Token::Ordinal);
        self.steps.push((Token::Ordinal, offset));
    }

    /// Takes the text between two words.
    pub fn count_brackets(&mut self, gap: TextLine) {
        let before = self.open.len();
        for (at, character) in gap.text.char_indices() {
            match plain(character) {
                bracket @ ('(' | '[') => self.open.push((bracket, gap.offset + at)),
                ')' | ']' => drop(self.open.pop()),
                _ => {}
            }
        }
        if self.open.len() != before {
            self.depths.push((self.steps.len(), self.open.len()));
        }
    }

    /// Leaves out moves that stand deeper in brackets than the others, as a side line does.
    pub fn drop_asides(&mut self, game: &mut Pasted) -> Result<(), Fault> {
        let last_move = self.steps.iter().rfind(|it| matches!(it.0, Token::Move(_)));
        if let Some(&(bracket, offset)) = self.open.first()
            && last_move.is_some_and(|it| it.1 > offset)
        {
            return Err(Cause::Unclosed(bracket).at(offset));
        }
        let starts = || [(0, 0)].into_iter().chain(self.depths.iter().copied());
        let ends = || self.depths.iter().map(|it| it.0).chain([self.steps.len()]);
        let parts = || {
            starts()
                .zip(ends())
                .map(|((from, depth), to)| (depth, &self.steps[from..to]))
        };
        let names = |part: &[(Token, usize)]| -> Vec<_> {
            let moves = part.iter().filter_map(|step| match step.0 {
                Token::Move(next) => Some(next.to_string()),
                _ => None,
            });
            moves.take(12).collect()
        };
        let with_moves = parts().filter(|(_, part)| !names(part).is_empty());
        let main = with_moves.map(|(depth, _)| depth).min().unwrap_or(0);
        let mut kept = Vec::new();
        let mut singles = parts().filter(|it| it.0 > main && names(it.1).len() == 1);
        // One point in brackets after every move may well be the other side's answer.
        if let Some((_, first)) = singles.next()
            && let count @ 2.. = singles.count() + 1
            && 2 * count + 1 >= self.moves
        {
            return Err(Cause::StraySign(format!("({})", names(first)[0])).at(first[0].1));
        }
        for (depth, part) in parts() {
            match names(part) {
                names if depth > main && !names.is_empty() => {
                    game.skip(&format!("({})", names.join(" ")));
                }
                _ => kept.extend_from_slice(part),
            }
        }
        self.moves = kept
            .iter()
            .filter(|it| matches!(it.0, Token::Move(_)))
            .count();
        self.steps = kept;
        Ok(())
    }

    /// Whether each move follows its colour, as in `黑h8 白i9`.
    pub fn is_coloured(&self) -> bool {
        let mut tokens = self.tokens();
        let first = tokens.find(|it| matches!(it, Token::Move(_) | Token::Colour(_)));
        matches!(first, Some(Token::Colour(_)))
    }

    fn tokens(&self) -> impl Iterator<Item = Token> {
        self.steps.iter().map(|&(token, _)| token)
    }

    /// Gives `game` its moves, and its players their final colours.
    pub fn resolve(mut self, game: &mut Pasted) -> Result<(), Fault> {
        self.drop_asides(game)?;
        self.take_stone_lists(game)?;
        if self.is_playok {
            game.facts.assume_playok(0);
        }
        let (is_coloured, joint) = (self.is_coloured(), self.joint());
        let is_choice = |token| !is_coloured && matches!(token, Token::Colour(_));
        // Colours that follow every move are no choice.
        let has_choice = self.tokens().filter(|&it| is_choice(it)).count() == 1;
        let is_bulleted = self.is_bulleted();
        if is_bulleted || joint == Some(Token::Dashes(2)) {
            game.notes.push(Note::DashesAsGaps);
        }
        let is_move = |step: &(Token, _)| matches!(step.0, Token::Move(_));
        let last_move = self.steps.iter().rposition(is_move);
        let (mut stones, mut colour) = (0, None);
        // After set-up stones, the colour of the first move says whose turn it is.
        if is_coloured && !game.stones.is_empty() {
            game.first = self.colours().next();
        }
        let first = game.first.unwrap_or(Side::Black) as usize;
        for (index, &(token, offset)) in self.steps.iter().enumerate() {
            let to_move = Side::ALL[(first + game.moves.len()) % 2];
            let is_choosing = (self.is_playok || has_choice) && CHOOSING.contains(&stones);
            let is_inner = || self.is_between_moves(index);
            let passes = match token {
                Token::Move(next) => {
                    let stated = colour.take().or(self.is_numbered.then_some(to_move));
                    if is_coloured && stated != Some(to_move) {
                        return Err(Cause::OutOfTurn(game.moves.len() + 1).at(offset));
                    }
                    game.moves.push((next, offset));
                    stones += 1;
                    0
                }
                Token::Colour(side) if is_coloured || self.is_before(index, Token::Resign) => {
                    colour = Some(side);
                    0
                }
                Token::Colour(side) if has_choice && matches!(stones, 3 | 5) => {
                    // The second seat chooses after three stones, and the first after five.
                    let swaps = (stones == 3) == (side == Side::Black);
                    if swaps {
                        game.facts.swap_players();
                    }
                    let step = if swaps {
                        OpeningStep::Swap
                    } else {
                        OpeningStep::Stay
                    };
                    game.decisions.push((stones, step));
                    game.facts.opening.get_or_insert(OpeningRule::Swap2);
                    0
                }
                // Colours that follow their moves must be theirs.
                Token::Colour(side) if Some(index) < last_move || !has_choice => {
                    let is_own = side != to_move && is_move(&self.steps[index - 1]);
                    if !is_own || has_choice {
                        return Err(Cause::OutOfTurn(game.moves.len().max(1)).at(offset));
                    }
                    0
                }
                Token::Swap => {
                    game.decisions.push((game.moves.len(), OpeningStep::Swap));
                    0
                }
                Token::Resign => {
                    let is_named = index > 0 && matches!(self.steps[index - 1].0, Token::Colour(_));
                    let loser = colour.filter(|_| is_named).unwrap_or(to_move);
                    let result = GameResult::Win(loser.opponent(), Ending::Resignation);
                    game.facts.result.get_or_insert(result);
                    0
                }
                _ if Some(token) == joint && is_inner() => 0,
                Token::Dashes(2) if is_choosing || is_bulleted => 0,
                // A message's signature follows such a line.
                Token::Dashes(2) if Some(index) > last_move && self.is_whole_line(index) => {
                    game.notes.push(Note::SkippedText("--".to_owned()));
                    break;
                }
                // A phone makes one long dash of two short ones.
                Token::LongDash if is_inner() => {
                    game.notes.push(Note::DashAsPass(game.moves.len() + 1));
                    game.notes.truncate(8);
                    1
                }
                Token::Dashes(count @ 2..) => match (joint, usize::from(count)) {
                    (Some(Token::Dashes(1)), count) if count % 3 == 1 => count / 3,
                    (Some(Token::Dashes(1)), 3) if !is_inner() => 1,
                    (_, count) if count % 2 == 0 && count < u8::MAX.into() => count / 2,
                    (_, count) => {
                        return Err(Cause::NotAMove(excerpt(&"-".repeat(count))).at(offset));
                    }
                },
                _ => 0,
            };
            if passes > 0 {
                colour = None;
                game.moves
                    .extend(std::iter::repeat_n((Move::Pass, offset), passes));
            }
        }
        Ok(())
    }

    fn is_before(&self, index: usize, token: Token) -> bool {
        self.steps.get(index + 1).is_some_and(|it| it.0 == token)
    }

    fn is_whole_line(&self, index: usize) -> bool {
        let around = self.steps.get(index.wrapping_sub(1)..index + 2);
        matches!(
            around,
            Some([(Token::Ordinal, LINE_END), _, (Token::Ordinal, _)])
        )
    }

    /// Whether `--` stands before every move, as in `1 -- h8`, and never right after one.
    fn is_bulleted(&self) -> bool {
        let pairs = || self.tokens().zip(self.tokens().skip(1));
        let led = pairs().filter(|pair| matches!(pair, (Token::Dashes(2), Token::Move(_))));
        self.moves > 1
            && led.count() == self.moves
            && !pairs().any(|pair| matches!(pair, (Token::Move(_), Token::Dashes(2))))
    }

    fn is_between_moves(&self, index: usize) -> bool {
        let around = self.steps.get(index.wrapping_sub(1)..index + 2);
        matches!(around, Some([(Token::Move(_), _), _, (Token::Move(_), _)]))
    }

    /// The dash that joins the moves, rather than standing for a pass: a hyphen if there is one,
    /// else whatever is in every gap.
    fn joint(&self) -> Option<Token> {
        let is_move = |step: &(Token, _)| matches!(step.0, Token::Move(_));
        let is_dash = |token: &Token| matches!(token, Token::Dashes(_) | Token::LongDash);
        let inner = (0..self.steps.len()).filter(|&index| self.is_between_moves(index));
        let gaps: Vec<_> = inner.map(|at| self.steps[at].0).filter(is_dash).collect();
        if gaps.contains(&Token::Dashes(1)) {
            return Some(Token::Dashes(1));
        }
        let first = *gaps.first()?;
        let has_bare_gap = self.steps.windows(2).any(|pair| pair.iter().all(is_move));
        let is_enough = gaps.len() > 1 || first == Token::LongDash;
        let joins_pairs =
            first == Token::LongDash && gaps.len() > 1 && gaps.len() == self.moves / 2;
        (is_enough && (joins_pairs || !has_bare_gap) && gaps.iter().all(|&gap| gap == first))
            .then_some(first)
    }

    fn colours(&self) -> impl Iterator<Item = Side> {
        self.tokens().filter_map(|token| match token {
            Token::Colour(side) => Some(side),
            _ => None,
        })
    }

    /// Takes `Black: h8 j10` and `White: g9` as stones, whose order nobody knows. What stands under
    /// `Moves:` is left.
    fn take_stone_lists(&mut self, game: &mut Pasted) -> Result<(), Fault> {
        let is_move = |step: &&(Token, usize)| matches!(step.0, Token::Move(_));
        let points = |list: &[(Token, usize)]| list.iter().filter(is_move).count();
        let is_head = |token| matches!(token, Token::Colour(_) | Token::Label);
        // Colours under a `Moves:` that follows the stones are those of its moves.
        let label = self.tokens().position(|it| it == Token::Label);
        let label = label.filter(|&at| points(&self.steps[..at]) > 0);
        let (listed, played) = self.steps.split_at(label.unwrap_or(self.steps.len()));
        let (lists, others): (Vec<_>, Vec<_>) = (listed.chunk_by(|_, next| !is_head(next.0)))
            .partition(|list| matches!(list[0].0, Token::Colour(_)));
        let is_unlabelled =
            |part: &&[(Token, usize)]| part[0].0 != Token::Label && points(part) > 0;
        let is_each_once =
            matches!(lists[..], [_]) || matches!(lists[..], [a, b] if a[0].0 != b[0].0);
        if !is_each_once || self.is_numbered || others.iter().any(is_unlabelled) {
            return Ok(());
        }
        let are_first_moves = lists[0][0].0 == Token::Colour(Side::Black)
            && lists.iter().all(|list| points(list) == 1)
            && lists.len() == self.moves;
        if are_first_moves || lists.iter().all(|list| points(list) == 0) {
            return Ok(());
        }
        // A further line under the last list could as well be the moves.
        let last = lists[lists.len() - 1];
        let mut lines = last.split(|it| *it == (Token::Ordinal, LINE_END));
        let heading = lines.next().unwrap_or_default();
        let may_hang = points(heading) == 0 && points(lists[0]) > 0;
        let mut later = lines.filter_map(|line| line.iter().find(is_move));
        if let Some(&(_, offset)) = later.nth(may_hang.into()).filter(|_| label.is_none()) {
            return Err(Cause::StonesOrMoves.at(offset));
        }
        let mut side = Side::Black;
        for &(token, offset) in lists.concat().iter() {
            match token {
                Token::Colour(next) => side = next,
                Token::Move(Move::Place(point)) => game.set_stone(point, side, offset)?,
                Token::Move(Move::Pass) => return Err(Cause::Unexpected("pass".into()).at(offset)),
                _ => {}
            }
        }
        self.steps = [&others.concat(), played].concat();
        self.moves = points(&self.steps);
        Ok(())
    }
}
