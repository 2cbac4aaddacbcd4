//! Swap2 and Soosyrv-8, which Yixin-Board asks for one step at a time.

use std::io::Write;

use wuziqi_rules::{Act, Choice, Game, Move, OpeningRule, Point, Referee, RuleSet, Side};

use crate::{
    brain::{Answer, Brain, field::Field},
    wire::encode,
};

/// The part of an opening that a command asks for.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::brain) enum OpeningStage {
    Swap2Three,
    Swap2FirstChoice,
    Swap2SecondChoice,
    SoosyrvThree,
    SoosyrvFirstSwap,
    SoosyrvFourth,
    /// This and the next have the number of fifth moves that was declared.
    SoosyrvSecondSwap(usize),
    SoosyrvOffers(usize),
    SoosyrvKeep,
}

impl OpeningStage {
    fn rule(self) -> OpeningRule {
        match self {
            Self::Swap2Three | Self::Swap2FirstChoice | Self::Swap2SecondChoice => {
                OpeningRule::Swap2
            }
            _ => OpeningRule::Soosyrv8,
        }
    }

    /// The acts that lead to this stage, or `None` if it has another number of `stones`. Who took
    /// which colour on the way makes no difference to the player who must act now.
    fn history(self, stones: &[Point], rules: RuleSet) -> Option<Vec<Act>> {
        let stays = Act::Choose(Choice::Take(Side::White));
        let declare = |count: usize| Act::Choose(Choice::Declare(count.min(99) as u8));
        let (three, later) = stones.split_at_checked(3).unwrap_or_default();
        let later = match (self, later) {
            (Self::Swap2Three | Self::SoosyrvThree, _) => return Some(Vec::new()),
            _ if three.is_empty() => return None,
            (Self::Swap2FirstChoice | Self::SoosyrvFirstSwap, []) => vec![],
            (Self::Swap2SecondChoice, &[white, black]) => {
                vec![Act::Choose(Choice::AddTwo), white.into(), black.into()]
            }
            (Self::SoosyrvFourth, []) => vec![stays],
            (Self::SoosyrvSecondSwap(count), &[fourth]) => {
                vec![stays, fourth.into(), declare(count)]
            }
            (Self::SoosyrvOffers(count), &[fourth]) => {
                vec![stays, fourth.into(), declare(count), stays]
            }
            (Self::SoosyrvKeep, &[fourth, ref offers @ ..]) if !offers.is_empty() => {
                let offers = without_twins(&stones[..4], offers, rules)?;
                let start = [stays, fourth.into(), declare(offers.len()), stays];
                let offers = offers.into_iter().map(Choice::Offer).map(Act::Choose);
                start.into_iter().chain(offers).collect()
            }
            _ => return None,
        };
        Some(three.iter().map(|&it| it.into()).chain(later).collect())
    }

    /// The part of a turn that this stage asks for, as the board reads it. `None` if it is missing.
    fn messages(self, acts: &[Act], size: u8) -> Option<Vec<String>> {
        let spaced = |point: Point| encode(point, size).replace(',', " ");
        let stones = acts.iter().filter_map(|act| match *act {
            Act::Move(Move::Place(point)) | Act::Choose(Choice::Offer(point)) => {
                Some(spaced(point))
            }
            _ => None,
        });
        let stones: Vec<_> = stones.collect();
        let numbered = |first: usize| {
            let moves = (first..).zip(&stones);
            moves
                .map(|(number, stone)| format!("MOVE{number} {stone}"))
                .collect()
        };
        let swap = |name: &str, if_it_takes: Side| {
            let swaps = acts[0] == Act::Choose(Choice::Take(if_it_takes));
            vec![format!("{name} {}", if swaps { "YES" } else { "NO" })]
        };
        Some(match (self, *acts.first()?) {
            (Self::Swap2Three | Self::SoosyrvThree, _) => numbered(1),
            (Self::Swap2FirstChoice, Act::Choose(Choice::AddTwo)) => numbered(4),
            (Self::Swap2FirstChoice | Self::SoosyrvFirstSwap, _) => swap("SWAP1", Side::Black),
            (Self::Swap2SecondChoice, _) => swap("SWAP2", Side::Black),
            (Self::SoosyrvSecondSwap(_), _) => swap("SWAP2", Side::White),
            (Self::SoosyrvFourth, _) => {
                let &Act::Choose(Choice::Declare(count)) = acts.get(1)? else {
                    return None;
                };
                vec![format!("MOVE4 {} {count}", stones.first()?)]
            }
            (Self::SoosyrvOffers(_), _) => {
                let parts = ["REFRESH"].into_iter().chain(stones.iter().map(|it| &**it));
                (parts.chain(["DONE"]).map(|part| format!("MOVE5 {part}"))).collect()
            }
            (Self::SoosyrvKeep, _) => vec![format!("MOVE5C {}", stones.first()?)],
        })
    }
}

/// The board lets a person offer two moves of the same shape, which the rule does not.
fn without_twins(stones: &[Point], offers: &[Point], rules: RuleSet) -> Option<Vec<Point>> {
    let (mut game, mut distinct) = (Game::new(rules), Vec::new());
    for &stone in stones {
        game.play(stone).ok()?;
    }
    for &offer in offers {
        if !(distinct.iter()).any(|&earlier| game.board().are_twins(earlier, offer)) {
            distinct.push(offer);
        }
    }
    Some(distinct)
}

impl<W: Write> Brain<W> {
    /// Takes a step for which no stones are listed.
    pub(super) fn open_on_the_board(&mut self, stage: OpeningStage) -> Answer {
        let moves: Vec<_> = self.field()?.moves().collect();
        self.open(stage, &moves)
    }

    pub(super) fn open(&mut self, stage: OpeningStage, moves: &[Move]) -> Answer {
        let size = self.field()?.size;
        let rules = RuleSet::new(self.settings.rule()?, size).map_err(|e| e.to_string())?;
        if !stage.rule().suits(rules) {
            return Err(format!("{} does not suit this board", stage.rule().name()));
        }
        let stones: Option<Vec<_>> = moves.iter().map(|played| played.point()).collect();
        let history = stones.and_then(|stones| stage.history(&stones, rules));
        let mut referee = Referee::untimed(stage.rule(), rules);
        let history = history.ok_or("this step takes another number of stones")?;
        play_all(&mut referee, &history)?;

        let limits = self.limits()?;
        let (opening, game) = (referee.opening(), referee.game());
        let acts = (self.thinker).opening_turn(opening, game, &limits, &self.signals.stop);
        let messages = stage
            .messages(&acts, size)
            .ok_or("there is no move to make")?;
        // After a colour is taken, the board asks again for the rest of the turn.
        if !matches!(acts[0], Act::Choose(Choice::Take(_))) {
            play_all(&mut referee, &acts)?;
        }
        let game = referee.game();
        self.field = Some(Field::from_opening(game, game.to_move().opponent()));
        self.settings.spend_on_move(self.asked.elapsed());
        let name = match stage.rule() {
            OpeningRule::Swap2 => "SWAP2",
            _ => "SOOSORV",
        };
        let lines = messages.iter().map(|it| format!("MESSAGE {name} {it}"));
        Ok(Some(lines.collect::<Vec<_>>().join("\n")))
    }
}

fn play_all(referee: &mut Referee, acts: &[Act]) -> Result<(), String> {
    let played = acts.iter().try_for_each(|&act| referee.play(act));
    played.map_err(|refusal| refusal.to_string())
}
