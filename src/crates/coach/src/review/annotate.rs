use wuziqi_records::{NodeId, Record};
use wuziqi_rules::{Move, Side};

use super::old_comments::without_old_reviews;
use super::{Grade, MoveReview, Review};

// A review notes what it adds, so that the next can tell that from the player's own work.
/// The lines that it added to the comment.
const OUR_COMMENT: &str = "WZC";
/// The mark that it set, as its name and value.
const OUR_MARK: &str = "WZM";
/// Present on each move that it added.
const OUR_MOVE: &str = "WZL";

/// More lines than a review writes on one move.
const LONGEST_COMMENT: usize = 100;
/// SGF's judgements of a move, of which a node may have one.
const MARKS: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// Writes a review of the game at `end` into `record`: a comment from `describe` on each move,
/// SGF's marks for doubtful and bad moves, and their better lines and refutations as variations.
///
/// These replace what an earlier call wrote. Anyone else's comments, marks and moves stay.
pub fn annotate(
    record: &mut Record,
    end: NodeId,
    review: &Review,
    describe: impl Fn(&MoveReview) -> String,
) {
    let last = record.end_from(end);
    remove_our_lines(record, &[last, record.end()]);
    let mut nodes = record.path_to(end);
    nodes.retain(|&node| record.played(node).is_some());
    // The game that was reviewed may start after set-up stones, later than the record.
    let skipped = nodes
        .len()
        .saturating_sub(review.chances.len().saturating_sub(1));
    for judged in &review.moves {
        let Some(&node) = nodes.get(skipped + judged.number - 1) else {
            continue;
        };
        replace_comment(record, node, &describe(judged));
        let mark = match judged.grade {
            Grade::Best | Grade::Good if judged.missed_win().is_none() => None,
            Grade::Best | Grade::Good | Grade::Inaccuracy => Some(("DO", "")),
            Grade::Mistake => Some(("BM", "1")),
            Grade::Blunder => Some(("BM", "2")),
        };
        replace_mark(record, node, mark);
        if mark.is_some() {
            let parent = record.parent(node).unwrap_or(record.root());
            add_line(record, parent, judged.side, &judged.better);
            let punishment = judged.punishment().unwrap_or_default();
            add_line(record, node, judged.side.opponent(), punishment);
        }
    }
    // A refutation that was played to the end of the record must not lengthen the game.
    record.truncate(last);
}

/// Writes `text` into the comment before the first move, in place of what an earlier call wrote.
pub fn introduce(record: &mut Record, text: &str) {
    replace_comment(record, record.root(), text);
}

/// Writes `text` into the comment on `node`, in place of what an earlier review wrote there.
pub fn replace_comment(record: &mut Record, node: NodeId, text: &str) {
    if let Some(ours) = record.property(node, OUR_COMMENT) {
        let comment = record.comment(node).unwrap_or_default();
        // Line by line, because the player may have written between ours.
        let mut ours: Vec<_> = ours.lines().map(str::trim).take(LONGEST_COMMENT).collect();
        let mut theirs: Vec<_> = comment.lines().rev().collect();
        theirs.retain(|line| {
            let found = ours.iter().position(|&our| our == line.trim());
            found.map(|index| ours.remove(index)).is_none()
        });
        theirs.reverse();
        record.set_property(node, "C", &theirs.join("\n"));
    } else if let Some(theirs) = record.comment(node).and_then(|c| without_old_reviews(&c)) {
        record.set_property(node, "C", &theirs);
        // The marks came with that review.
        record.remove_property(node, "DO");
        record.remove_property(node, "BM");
    }
    record.add_comment(node, text);
    record.set_property(node, OUR_COMMENT, text);
}

fn replace_mark(record: &mut Record, node: NodeId, mark: Option<(&str, &str)>) {
    let ours = record.property(node, OUR_MARK);
    record.remove_property(node, OUR_MARK);
    let mut player_marked = false;
    for name in MARKS {
        match record.property(node, name) {
            Some(value) if ours == Some(format!("{name}{value}")) => {
                record.remove_property(node, name);
            }
            value => player_marked |= value.is_some(),
        }
    }
    if let Some((name, value)) = mark.filter(|_| !player_marked) {
        record.set_property(node, name, value);
        record.set_property(node, OUR_MARK, &format!("{name}{value}"));
    }
}

fn add_line(record: &mut Record, mut node: NodeId, mut side: Side, moves: &[Move]) {
    for &next in moves {
        let (parent, known) = (node, record.children(node).len());
        node = record.add_move(parent, side, next);
        if record.children(parent).len() > known {
            record.set_property(node, OUR_MOVE, "");
        }
        side = side.opponent();
    }
}

/// Takes added lines back from their ends, as far as a node that is `kept` or that the player has
/// written on or played on from.
fn remove_our_lines(record: &mut Record, kept: &[NodeId]) {
    let mut nodes = vec![record.root()];
    let mut visited = 0;
    while let Some(&node) = nodes.get(visited) {
        nodes.extend(record.children(node));
        visited += 1;
    }
    for node in nodes.into_iter().rev() {
        if record.children(node).is_empty()
            && record.property_names(node).eq([OUR_MOVE])
            && !kept.contains(&node)
        {
            record.remove(node);
        }
    }
}
