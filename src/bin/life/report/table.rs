//! Rows of text in aligned columns. Widths are those on the screen.

use textwrap::core::display_width;

use super::layout::pad;

const GAP: &str = "  ";

#[derive(Default)]
pub struct Table {
    /// The columns from this one on hold figures, and are set flush right.
    pub first_figure: Option<usize>,
    /// A first cell that would make the table wider than this gets a line of its own.
    pub most_width: Option<usize>,
}

impl Table {
    /// Each row ends in a line break.
    pub fn text<const COLUMNS: usize>(&self, rows: &[[String; COLUMNS]]) -> String {
        let widths = self.widths(rows);
        let mut text = String::new();
        for row in rows {
            let mut cells: Vec<String> = Vec::new();
            for (column, cell) in row.iter().enumerate() {
                let spare = widths[column].checked_sub(display_width(cell));
                let is_figure = self.first_figure.is_some_and(|first| column >= first);
                cells.push(match spare {
                    Some(spare) if is_figure => " ".repeat(spare) + cell,
                    Some(_) => pad(cell, widths[column]),
                    None => format!("{cell}\n{}", pad("", widths[column])),
                });
            }
            // A second column that is empty in every row takes no room.
            if widths.get(1) == Some(&0) {
                cells.remove(1);
            }
            text += cells.join(GAP).trim_end();
            text += "\n";
        }
        text
    }

    fn widths<const COLUMNS: usize>(&self, rows: &[[String; COLUMNS]]) -> [usize; COLUMNS] {
        let widths_in = |column: usize| rows.iter().map(move |row| display_width(&row[column]));
        let mut widths = std::array::from_fn(|column| widths_in(column).max().unwrap_or(0));
        if let Some(most_width) = self.most_width {
            let others: usize = widths[1..].iter().map(|width| GAP.len() + width).sum();
            let room = most_width.saturating_sub(others);
            widths[0] = widths_in(0).filter(|&width| width <= room).max().unwrap_or(0);
        }
        widths
    }
}
