//! The path through the levels: where it starts, the rating, the offers and the progress page.

use std::fs;

use wuziqi_rules::{Act, Point};

use super::rig::Rig;
use super::saving::in_folder_of;
use crate::app::Event;
use crate::features::{Job, Lane};
use crate::locale::Language;
use crate::model::GameKind::Gomoku;
use crate::model::{Choices, Level, Order, ProgramReply};
use crate::storage::Storage;

/// Each of the person's moves, and the computer's answer.
pub const WIN: &str = "j10 a1 k10 c1 l10 e1 m10 g1 n10";
/// The person leaves an open three alone.
pub const LOSS: &str = "a1 j10 s1 k10 a19 l10 s19 m10 i10 n10";

impl Rig {
    /// Plays `moves` for both sides, whoever has them.
    pub fn script(&mut self, moves: &str) -> &mut Self {
        for point in moves.split_whitespace() {
            if self.play().humans_turn() {
                self.moves(point);
                continue;
            }
            let is_turn = |(_, job): &(_, Job)| job.lane() == Lane::Turns;
            let turn = self.host.jobs.iter().rposition(is_turn).unwrap();
            let (job, _) = self.host.jobs.remove(turn).unwrap();
            let act = Act::Move(point.parse::<Point>().unwrap().into());
            let (answer, is_last) = (Box::new(ProgramReply::Acted(vec![act])), true);
            self.send(Event::Reply {
                job,
                answer,
                is_last,
            });
        }
        self
    }

    pub fn game_ratings(&self) -> Vec<i32> {
        let ratings = self.app.shared.journals.history.ratings();
        ratings.iter().map(|it| it.round() as i32).collect()
    }

    fn open_progress(&mut self) -> &mut Self {
        self.choose("My games").keys("Up Space")
    }
}

pub fn against(level: u8) -> Rig {
    Rig::against(level, Choices::default())
}

/// A game as release 78056c3 saved it, which the person won.
fn older_win(level: u8, seed: usize, day: u8, more: &str) -> String {
    format!(
        "(;FF[4]GM[4]SZ[15]RU[Freestyle]WZV[1]WZFIRST[human]WZSECOND[level {level}]WZSEED[{seed}]\
         {more}DT[2025-03-{day:02}];B[dd];W[aa];B[ed];W[ca];B[fd];W[ea];B[gd];W[ga];B[hd])"
    )
}

/// The level on the set-up screen of the next run, which `wuziqi play` must take too.
fn next_level(rig: &Rig) -> u8 {
    let flagless = Storage::at(rig.home.path().to_owned()).gomoku_level();
    let mut next = rig.again();
    next.choose("Gomoku").keys("Space");
    assert_eq!(next.play().terms.against_level().unwrap().1, flagless);
    flagless.to_string().parse().unwrap()
}

#[test]
fn a_new_player_starts_at_level_1_and_stays_there() {
    let mut rig = Rig::start();
    rig.keys("Space Down").shows("1 Novice").shows("rated 600");
    assert_eq!(fs::read_dir(rig.home.path()).unwrap().count(), 0);
    rig.keys("Down Right Space").shows("Level 1");
    assert_eq!(next_level(&rig), 1);

    let mut rig = Rig::two_players(Gomoku);
    rig.moves("j10").keys("Ctrl-C").finish();
    assert_eq!(next_level(&rig), 1);
}

#[test]
fn a_player_of_the_last_release_keeps_their_level() {
    assert_eq!(next_level(&in_folder_of("78056c3")), 4);
    let rig = Rig::start();
    rig.put("settings.toml", "[gomoku]\nside = \"random\"\n");
    assert_eq!(next_level(&rig), 3);

    let rig = Rig::start();
    rig.put("games/old.sgf", older_win(3, 1, 1, ""));
    assert_eq!(
        Storage::at(rig.home.path().into()).gomoku_level(),
        Level::numbered(3).unwrap()
    );
    assert_eq!(next_level(&rig.again()), 3);
}

#[test]
fn a_win_is_rated_and_offers_the_next_level_which_is_then_remembered() {
    let choices = Choices {
        side: Order::Second,
        size: Some(15),
        ..Choices::default()
    };
    let mut rig = Rig::against(1, choices);
    rig.script("o15")
        .script(WIN)
        .wait(2.0)
        .snapshot("rated-win");
    rig.shows("▸ Try level 2: Learner")
        .keys("Space")
        .shows("Level 2");
    assert!(!rig.play().humans_turn() && rig.position().rules().size() == 15);
    rig.script("o15")
        .script(WIN)
        .shows("first win over level 2");
    rig.choose("Rematch")
        .script("o15")
        .script(WIN)
        .shows("▸ Rematch")
        .lacks("first win");
    let ratings = rig.game_ratings();
    assert!(ratings.len() == 3 && ratings.is_sorted(), "{ratings:?}");
    rig.shows(&format!("{} → {}", ratings[1], ratings[2]));
    assert_eq!((rig.again().game_ratings(), next_level(&rig)), (ratings, 2));
    against(10).script(WIN).shows("You won").lacks("Try level");
}

#[test]
fn only_a_run_of_losses_offers_the_level_below() {
    for (level, offered) in [(3, true), (1, false)] {
        let mut rig = against(level);
        for game in [LOSS, LOSS, WIN, LOSS, LOSS] {
            rig.script(game).lacks("Drop to level").choose("Rematch");
        }
        assert_eq!(rig.script(LOSS).screen().contains("Drop to level"), offered);
        if offered {
            rig.choose("Drop to level").shows("Level 2");
        }
    }
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let mut rig = against(2);
    let lost = rig.script(LOSS).shows("(-").game_ratings();
    rig.keys("u")
        .lacks("Rating")
        .keys("y")
        .shows("Only the first result");
    rig.keys("u u u u u")
        .script(WIN)
        .shows("Only the first result");
    assert_eq!(rig.game_ratings(), lost);
    assert_eq!(rig.again().game_ratings(), lost);
}

#[test]
fn help_and_small_boards_are_not_rated_and_the_screen_says_why() {
    let mut rig = against(1);
    rig.script("j10 a1")
        .keys("u")
        .script(WIN)
        .shows("you had help");
    rig.choose("Rematch")
        .keys("w")
        .script(WIN)
        .shows("threats are shown");
    assert!(rig.shows("Try level 2").game_ratings().is_empty());
    // They are put away before there is any to show.
    rig.choose("Rematch")
        .script("a19 s19")
        .keys("w")
        .script(WIN);
    assert_eq!(rig.game_ratings().len(), 1);

    let mut rig = Rig::against(
        9,
        Choices {
            size: Some(12),
            ..Choices::default()
        },
    );
    rig.keys("X")
        .choose("Resign")
        .shows("Not rated below 13×13");

    let mut rig = Rig::start();
    rig.paste(&older_win(10, 1, 1, "").replace(";B[hd]", ""));
    rig.keys("Space").choose("Resume").moves("h12");
    assert!(
        rig.shows("You won")
            .shows("Not rated")
            .game_ratings()
            .is_empty()
    );
}

#[test]
fn two_copies_add_to_one_rating_and_share_a_game_once() {
    let mut first = against(1);
    let mut second = first.script("a19 s19").again();
    first.script(WIN);
    second
        .keys("Space")
        .script(WIN)
        .choose("Rematch")
        .script(LOSS);
    first.choose("Rematch").script(WIN);
    let ratings = first.again().game_ratings();
    assert!(ratings.len() == 3 && ratings[1] < ratings[0], "{ratings:?}");
    first.shows(&format!("{} → {}", ratings[1], ratings[2]));
    second.keys("Esc").open_progress().shows("3 games");
}

#[test]
fn quitting_at_once_loses_neither_the_result_nor_the_mistakes() {
    let mut rig = against(1);
    rig.host.hung_disk = Some(Vec::new());
    rig.script(LOSS)
        .shows("Rating 800 →")
        .keys("Ctrl-C")
        .free_disk();
    let mut next = rig.again();
    let lanes: Vec<_> = next.host.jobs.iter().map(|it| it.1.lane()).collect();
    assert_eq!(
        (next.game_ratings().len(), lanes),
        (1, vec![Lane::Background])
    );
    let mut last = next.work().again();
    assert!(last.host.jobs.is_empty());
    last.open_progress().mentions("Didn't block a three 1");
}

#[test]
fn older_games_carry_over_once_in_their_order_after_the_first_frame() {
    let rig = in_folder_of("78056c3");
    assert!(rig.game_ratings().len() == 1 && rig.game_ratings()[0] < 800);
    fs::remove_file(rig.home.path().join("progress.toml")).unwrap();
    // More than one batch, with the earliest game in the last file.
    for seed in 0..120 {
        rig.put(&format!("games/a{seed}.sgf"), older_win(2, seed, 9, ""));
    }
    rig.put("games/b.sgf", older_win(1, 200, 2, ""));
    rig.put("games/copy.sgf", older_win(1, 200, 2, ""));
    rig.put("games/helped.sgf", older_win(9, 201, 3, "WZASSISTED[1]"));
    rig.put("games/damaged.sgf", "(;B[");
    Storage::at(rig.home.path().to_owned()).kept();
    assert!(!rig.home.path().join("progress.toml").exists());

    let mut rig = rig.again();
    let ratings = rig.game_ratings();
    assert_eq!(ratings[0], against(1).script(WIN).game_ratings()[0]);
    assert!(ratings.len() == 122 && ratings[121] < ratings[120]);
    rig.work()
        .open_progress()
        .shows("122 games since 2025-03-02");
    rig.shows("Levels beaten  2/10").shows("your last 10");
    rig.put("games/later.sgf", older_win(5, 300, 4, ""));
    assert_eq!(rig.again().game_ratings(), ratings);
}

#[test]
fn a_broken_or_newer_journal_is_reported_and_left_alone() {
    for (text, words) in [("games = 1", "line 1"), ("version = 3", "A newer wuziqi")] {
        let rig = Rig::start();
        rig.put("progress.toml", text);
        let mut rig = rig.again();
        rig.mentions(words).keys("Space Space").script(WIN).work();
        assert_eq!(rig.game_ratings().len(), 1);
        let file = rig.home.path().join("progress.toml");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}

#[test]
fn the_progress_page_opens_without_games_and_then_shows_what_is_getting_rarer() {
    let mut rig = Rig::start();
    rig.choose("My games")
        .keys("Space")
        .shows("Levels beaten  0/10");
    rig.keys("Esc Esc").choose("Gomoku").keys("Space");
    for game in [LOSS, LOSS, WIN, LOSS, WIN, WIN] {
        rig.script(game).choose("Rematch");
    }
    rig.keys("Esc").work().open_progress().snapshot("progress");
    rig.mentions("Didn't block a three 2 → 1 rarer");
    rig.app.shared.look.ascii = true;
    assert!(rig.snapshot("progress-ascii").screen().is_ascii());
    for (language, last) in Language::ALL.into_iter().zip(["last 3", "次数", "次數"]) {
        (rig.app.shared.look.language, rig.host.size) = (language, (30, 12));
        rig.keys("Home")
            .lacks(last)
            .keys(&"Down ".repeat(50))
            .shows(last);
    }
}
