//! A match of many games, from Watch.

use super::rig::Rig;

/// At its first game.
pub(super) fn of_two_games() -> Rig {
    let mut rig = Rig::start();
    rig.keys("Space").choose("More options");
    rig.select("Opponent").keys("Left").shows("Watch");
    rig.select("Black")
        .keys("Left")
        .select("White")
        .keys("Left Left");
    rig.select("Games").keys("Right Space").shows("Game 1 of 2");
    rig
}

#[test]
fn a_match_has_a_score_table_and_its_games_are_not_the_players() {
    let mut rig = of_two_games();
    rig.work().shows("The match is over").shows("as White");
    rig.mentions("The games are too few to tell");
    rig.choose("See the games")
        .work()
        .shows("2 games")
        .shows("level 1");
    assert!(!rig.home.path().join("games").exists());
    let mut rig = rig.again();
    assert!(rig.app.shared.journals.history.ratings().is_empty());
    rig.lacks("Continue").choose("My games").work().keys("Tab");
    rig.choose("Games of engine matches")
        .work()
        .shows("2 games");
}

#[test]
fn esc_stops_a_match_and_keeps_what_was_played() {
    let mut rig = of_two_games();
    rig.keys("Esc").work().shows("Stopped after 0 of 2");
    rig.lacks("See the games").keys("Esc").shows("Watch");

    // Esc comes before the job's last word.
    rig.keys("Space");
    while !rig.host.jobs.is_empty() {
        rig.replies();
    }
    rig.keys("Esc")
        .work()
        .choose("See the games")
        .work()
        .shows("2 games");
}
