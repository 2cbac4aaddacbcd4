//! A whole proof, added to a study.

use super::rig::Rig;
use crate::app::Event;
use crate::ui::Key;

/// Black wins by two fours and an open four.
const WON: &str = "a1 s1 b1 s3 c1 s7 d2 s11 d3 s15 d4 d6";

fn study(moves: &str) -> Rig {
    let mut rig = Rig::start();
    rig.paste(moves);
    rig
}

/// Goes to the end of the line that is being followed.
fn end(rig: &mut Rig) -> &mut Rig {
    rig.send(Event::Key(Key::End));
    rig
}

/// Delivers the replies of the next job alone.
fn finish_one(rig: &mut Rig) {
    rig.replies().into_iter().for_each(|reply| rig.send(reply));
}

#[test]
fn one_key_adds_the_proof_and_one_takes_it_back() {
    let mut rig = study(WON);
    rig.keys("#").shows("Proving");
    rig.work().mentions("Black wins. The whole proof");
    rig.shows("Move 12 of");
    end(&mut rig).shows("Black wins").lacks("to move");
    end(rig.keys("u")).shows("Move 12 of 12");
}

#[test]
fn the_menu_proves_a_loss_beside_the_moves_that_were_played() {
    let mut rig = study("h8 a1 i8 a19 j9 s1 j10 s19 j8 a10 s10");
    rig.keys("Left Left Space").choose("Add the whole proof");
    rig.work().mentions("Black wins. The whole proof");
    end(&mut rig).shows("Black wins").lacks("to move");
    end(rig.keys("u")).shows("Move 11 of 11");
}

#[test]
fn an_edit_while_it_works_is_kept() {
    let mut rig = study(WON);
    rig.work().keys("#");
    finish_one(&mut rig);
    rig.keys("C Note Esc").work().mentions("The whole proof");
    rig.keys("Right Left").shows("Note");
    end(&mut rig).shows("Black wins").lacks("to move");
}

#[test]
fn nothing_is_added_once_it_is_stopped_or_the_position_is_gone() {
    for (keys, answer) in [
        ("#", "was stopped"),
        ("T", "has changed"),
        ("x", "has changed"),
    ] {
        let mut rig = study(WON);
        rig.keys("#").keys(keys).work().mentions(answer);
        end(&mut rig).shows("to move");
    }
}

#[test]
fn a_draw_and_a_finished_game_have_no_proof() {
    study("(;GM[4]SZ[3];B[bb])")
        .keys("#")
        .work()
        .mentions("it is a draw");
    let over = "a1 s1 b1 s3 c1 s5 d1 s7 e1";
    study(over).keys("#").mentions("The game is over");
}

#[test]
fn its_result_is_there_tomorrow() {
    let mut rig = study(WON);
    rig.work().lacks("Proved").keys("#").work();
    rig.again().paste(WON).work().mentions("Black wins in");
}

#[test]
fn the_key_works_on_the_solvers_answer_and_in_a_preview() {
    for is_preview in [false, true] {
        let mut rig = study(WON);
        match is_preview {
            true => rig.keys("A").work().keys("/"),
            false => rig.keys("!").choose("Solve by fours").work(),
        };
        rig.keys("#").work();
        rig.mentions("The whole proof is in the tree, as one variation.");
        end(&mut rig).shows("Black wins").lacks("to move");
    }
}
