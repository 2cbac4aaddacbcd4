use wuziqi_records::{NodeId, Record};

use super::{Grade, MoveReview, Review};

/// Writes a review of the game at `end` into `record`: a comment from `describe` on each move,
/// SGF's marks for doubtful and bad moves, and their better lines and refutations as variations.
pub fn annotate(
    record: &mut Record,
    end: NodeId,
    review: &Review,
    describe: impl Fn(&MoveReview) -> String,
) {
    let last = record.end_from(end);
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
        record.add_comment(node, &describe(judged));
        match judged.grade {
            Grade::Best | Grade::Good if judged.missed_win().is_none() => continue,
            Grade::Best | Grade::Good | Grade::Inaccuracy => record.set_property(node, "DO", ""),
            Grade::Mistake => record.set_property(node, "BM", "1"),
            Grade::Blunder => record.set_property(node, "BM", "2"),
        }
        let parent = record.parent(node).unwrap_or(record.root());
        record.add_line(parent, judged.side, &judged.better);
        record.add_line(node, judged.side.opponent(), &judged.refutation);
    }
    // A refutation that was played to the end of the record must not lengthen the game.
    record.truncate(last);
}
