mod trees;

use std::collections::HashSet;

use wuziqi_engine::{
    Engine, GomokuLevel, Level, Limits, Method, Options, Score, Solution, Verdict,
};
use wuziqi_rules::{Board, Game, Move, Rule, RuleSet, Side};

use crate::{GO, STOP, drawn, engine, played};

const METHODS: [Method; 3] = [Method::Fours, Method::Threats, Method::All];

fn solve(game: &Game, method: Method) -> Solution {
    engine().solve(game, method, &Limits::nodes(2_000_000), &GO)
}

fn verdicts(game: &Game) -> [Verdict; 3] {
    METHODS.map(|method| solve(game, method).verdict)
}

/// Replays a claimed win on the rules crate against every legal reply.
pub struct Referee {
    engine: Engine,
    method: Method,
    beaten: HashSet<Board>,
}

impl Referee {
    pub fn confirm(game: &Game, method: Method) {
        let mut referee = Self {
            engine: engine(),
            method,
            beaten: HashSet::new(),
        };
        assert!(
            referee.wins(&mut game.clone(), None).is_some(),
            "{method:?} claimed a win in {game:?}"
        );
    }

    /// A winning line. The one that beat the last reply is tried first, which is what makes
    /// trying every reply affordable.
    fn wins(&mut self, game: &mut Game, hint: Option<&[Move]>) -> Option<Vec<Move>> {
        if let Some(line) = hint.filter(|line| wins_by_force(game.clone(), line)) {
            return Some(line.to_vec());
        }
        let Solution { verdict, line, .. } =
            self.engine
                .solve(game, self.method, &Limits::nodes(2_000_000), &GO);
        if verdict != Verdict::Win {
            return None;
        }
        if wins_by_force(game.clone(), &line) || self.beaten.contains(game.board()) {
            return Some(line);
        }
        game.play(line[0]).unwrap();
        let mut hint = None;
        for reply in game
            .legal_points()
            .map(Move::Place)
            .chain([Move::Pass])
            .collect::<Vec<_>>()
        {
            if game.play(reply).is_ok() {
                hint = Some(self.wins(game, hint.as_deref())?);
                game.undo();
            }
        }
        game.undo();
        self.beaten.insert(game.board().clone());
        Some(line)
    }
}

/// Whether the rules alone show that the attacker's moves of `line` win, every reply being forced.
fn wins_by_force(mut game: Game, line: &[Move]) -> bool {
    let attacker = game.to_move();
    if line.first().is_none_or(|&next| game.play(next).is_err()) || game.outcome().is_some() {
        return game.winner() == Some(attacker);
    }
    let has_four = |side| !game.board().winning_points(side).is_empty();
    let is_beaten = |block| {
        let mut game = game.clone();
        game.play(block).is_err() || wins_by_force(game, line.get(2..).unwrap_or_default())
    };
    has_four(attacker)
        && !has_four(attacker.opponent())
        && game.board().blocks(attacker).into_iter().all(is_beaten)
}

#[test]
fn wins_claimed_in_real_games_beat_every_defence() {
    for counts_blocks in [false, true] {
        let rules = Rule::GOMOKU
            .iter()
            .filter(|it| it.counts_blocks() == counts_blocks);
        let mut confirmed = [0; 3];
        for (seed, &rule) in (0..30).zip(rules.cycle()) {
            let mut game = Game::new(RuleSet::new(rule, 11).unwrap());
            let weak = Level::Number(GomokuLevel::new(2).unwrap());
            while let Some(next) = engine().choose_move(&game, weak, seed, None, &GO, &mut |_| {}) {
                for (method, count) in METHODS.into_iter().zip(&mut confirmed) {
                    let solution = engine().solve(&game, method, &Limits::nodes(300), &GO);
                    if solution.verdict == Verdict::Win
                        && (5..=9).contains(&solution.line.len())
                        && *count <= seed.min(8)
                    {
                        Referee::confirm(&game, method);
                        *count += 1;
                    }
                }
                game.play(next).unwrap();
            }
        }
        assert!(confirmed.iter().all(|&count| count >= 5), "{confirmed:?}");
    }
}

#[test]
fn what_several_threads_prove_one_proves_too() {
    let mut team = Engine::new(Options {
        threads: 3,
        memory_bytes: 1 << 20,
    });
    let mut confirmed = 0;
    for (seed, rule) in (0..15).zip(Rule::GOMOKU.iter().copied().cycle()) {
        let mut game = Game::new(RuleSet::new(rule, 15).unwrap());
        let weak = Level::Number(GomokuLevel::new(3).unwrap());
        while let Some(next) = engine().choose_move(&game, weak, seed, None, &GO, &mut |_| {}) {
            let report = team.search(&game, &Limits::nodes(2_000), &GO, &mut |_| {});
            let claim = match report.score() {
                Some(Score::Win(5..=11)) => Some(Verdict::Win),
                Some(Score::Loss(5..=11)) => Some(Verdict::Loss),
                _ => None,
            };
            if let Some(claim) = claim {
                assert_eq!(solve(&game, Method::All).verdict, claim, "{game:?}");
                confirmed += 1;
            }
            game.play(next).unwrap();
        }
    }
    assert!(confirmed >= 10, "{confirmed}");
}

#[test]
fn a_four_three_wins_by_fours_in_five_plies() {
    let game = drawn(Rule::Freestyle, Side::Black, &["....X", "....X", "OXXX."]);
    assert_eq!(verdicts(&game), [Verdict::Win; 3]);
    assert_eq!(solve(&game, Method::Fours).line.len(), 5);
    Referee::confirm(&game, Method::Fours);
}

#[test]
fn a_double_three_needs_threats_and_is_forbidden_in_renju() {
    let rows = ["X..", "X..", ".XX"];
    let game = drawn(Rule::Standard, Side::Black, &rows);
    assert_eq!(verdicts(&game), [Verdict::None, Verdict::Win, Verdict::Win]);
    Referee::confirm(&game, Method::Threats);
    assert_ne!(
        solve(&drawn(Rule::Renju, Side::Black, &rows), Method::Threats)
            .line
            .len(),
        5
    );
}

#[test]
fn a_four_whose_reply_makes_a_four_is_no_win() {
    let verdict = |rows| solve(&drawn(Rule::Freestyle, Side::Black, rows), Method::Fours).verdict;
    assert_eq!(verdict(&["....XO", "....XO", "OXXX.."]), Verdict::Win);
    assert_eq!(
        verdict(&[".....O", "....XO", "....XO", "OXXX.."]),
        Verdict::None
    );
}

#[test]
fn white_wins_at_renju_by_a_four_that_black_may_not_block() {
    let game = played(RuleSet::RENJU, "h8 g6 f6 g5 f7 g4 h7 a1 g2");
    let solution = solve(&game, Method::Fours);
    assert_eq!((solution.verdict, solution.line.len()), (Verdict::Win, 3));
    Referee::confirm(&game, Method::Fours);
}

#[test]
fn a_loss_is_proved_and_played_out() {
    let mut game = drawn(Rule::Freestyle, Side::White, &["X..", "X..", "XXX"]);
    let Solution { verdict, line, .. } = solve(&game, Method::All);
    assert_eq!(verdict, Verdict::Loss);
    assert!(line.into_iter().all(|next| game.play(next).is_ok()));
    assert_eq!(game.winner(), Some(Side::Black));
}

#[test]
fn no_such_win_is_not_out_of_time() {
    let game = played(RuleSet::GOMOKU, "j10 k11 k9 i11");
    assert_eq!(solve(&game, Method::Fours).verdict, Verdict::None);
    assert_eq!(solve(&game, Method::Threats).verdict, Verdict::None);
    for method in METHODS {
        assert_eq!(
            engine()
                .solve(&game, method, &Limits::default(), &STOP)
                .verdict,
            Verdict::Unknown
        );
    }
}

#[test]
fn small_boards_are_solved_exactly() {
    let small = RuleSet::new(Rule::Freestyle, 5).unwrap();
    assert_eq!(
        solve(&played(small, "c3 b2 d2 b4"), Method::All).verdict,
        Verdict::Draw
    );
    let fork = played(small, "a1 b2 b1 c3 c1 d3 e3 c4 e4 b5 e5 b3");
    assert_eq!(solve(&fork, Method::All).verdict, Verdict::Win);
    Referee::confirm(&fork, Method::All);
    assert_eq!(
        solve(&Game::new(RuleSet::TIC_TAC_TOE), Method::All).verdict,
        Verdict::Draw
    );
    assert_eq!(
        solve(&played(RuleSet::TIC_TAC_TOE, "b2 b1"), Method::All).verdict,
        Verdict::Win
    );
}

#[test]
fn a_caro_four_must_win_against_both_blocks() {
    let rows = ["....X", "....X", "OXXX."];
    let verdict = |rule| solve(&drawn(rule, Side::Black, &rows), Method::Fours).verdict;
    assert_eq!(
        [Rule::Freestyle, Rule::Caro].map(verdict),
        [Verdict::Win; 2]
    );
    // The far block makes a four of White's own, and the near one does not.
    let rows = ["......O", "....X.O", "....X.O", "OXXX..."];
    let verdict = |rule| solve(&drawn(rule, Side::Black, &rows), Method::Fours).verdict;
    assert_eq!(
        [Rule::Freestyle, Rule::Caro].map(verdict),
        [Verdict::Win, Verdict::None]
    );
}

#[test]
fn four_in_a_row_with_a_stone_beyond_one_end_is_stopped_in_caro() {
    let verdict = |rule| solve(&drawn(rule, Side::Black, &[".XXX..."]), Method::Fours).verdict;
    assert_eq!(verdict(Rule::Caro), Verdict::Win);
    let verdict = |rule| solve(&drawn(rule, Side::Black, &["O.XXX..O"]), Method::Fours).verdict;
    let rules = [Rule::Freestyle, Rule::Caro, Rule::CaroExact];
    assert_eq!(
        rules.map(verdict),
        [Verdict::Win, Verdict::None, Verdict::None]
    );
}
