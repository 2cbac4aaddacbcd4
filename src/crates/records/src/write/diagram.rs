use wuziqi_rules::{Game, Point, Rule, Side};

/// The board in text, with its coordinates. The last move stands in parentheses, and `#` is a
/// point forbidden to Black. It is read back as the same position.
pub fn write_diagram(game: &Game, ascii: bool) -> String {
    let last = game.moves().last().and_then(|last| last.point());
    let forbidden = game.board().forbidden_points();
    let size = game.rules().size();
    let letters = ascii || game.rules().rule() == Rule::TicTacToe;
    let [black, white] = if letters { ['X', 'O'] } else { ['●', '○'] };
    let row_text = |row: u8| {
        let mut text = format!("{:>2}", row + 1);
        let mut gap = ' ';
        for point in (0..size).map(|column| Point::new(column, row)) {
            let is_last = Some(point) == last;
            text.push(if is_last { '(' } else { gap });
            text.push(match game.board().get(point) {
                Some(Side::Black) => black,
                Some(Side::White) => white,
                None if forbidden.contains(&point) => '#',
                None if ascii => '.',
                None => '·',
            });
            gap = if is_last { ')' } else { ' ' };
        }
        format!("{text}{gap}").trim_end().to_owned()
    };
    let columns: String = ('a'..).take(size.into()).flat_map(|c| [' ', c]).collect();
    (0..size)
        .rev()
        .map(row_text)
        .chain([format!("  {columns}")])
        .map(|line| line + "\n")
        .collect()
}
