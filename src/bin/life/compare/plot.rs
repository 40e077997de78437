//! Time per cell, on a logarithmic axis, with a column for each board and a line for each solution.

use anyhow::{Result, bail};
use plotters::prelude::*;

use super::{Row, by_board};
use crate::words::say;

const HEIGHT: u32 = 520;
const MARGIN: u32 = 16;
const AXIS_WIDTH: u32 = 72;
const COLUMN_WIDTH: u32 = 150;
const LABEL_HEIGHT: i32 = 16;
const FONT: (&str, u32) = ("sans-serif", 16);
const COLOURS: [RGBColor; 10] = [
    RGBColor(31, 95, 214),
    RGBColor(115, 115, 125),
    RGBColor(0, 0, 0),
    RGBColor(148, 52, 160),
    RGBColor(204, 30, 40),
    RGBColor(196, 112, 0),
    RGBColor(0, 140, 160),
    RGBColor(30, 130, 40),
    RGBColor(220, 70, 160),
    RGBColor(110, 70, 40),
];

struct Line {
    name: String,
    colour: RGBAColor,
    /// The place of a board on the axis, and the nanoseconds per cell there. There is at least one.
    points: Vec<(usize, f64)>,
}

impl Line {
    fn end(&self) -> (usize, f64) {
        self.points[self.points.len() - 1]
    }
}

/// Past the chosen colours, steps of the golden ratio round the colour wheel never meet.
fn colour(index: usize) -> RGBAColor {
    let spare = HSLColor((0.618_034 * index as f64).fract(), 0.6, 0.4);
    COLOURS.get(index).map_or(spare.to_rgba(), Color::to_rgba)
}

/// Boards stand at the odd places of the axis, which leaves room at both ends.
fn place(column: usize) -> usize {
    2 * column + 1
}

/// From the top of the plot down, which is the order of the labels.
fn lines(boards: &[&[Row]]) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, row) in boards[0].iter().enumerate() {
        let mut points = Vec::new();
        for (column, rows) in boards.iter().enumerate() {
            points.extend(rows[index].median().map(|seconds| (place(column), seconds * 1e9)));
        }
        if !points.is_empty() {
            lines.push(Line { name: row.label(), colour: colour(index), points });
        }
    }
    lines.sort_by(|a, b| b.end().1.total_cmp(&a.end().1));
    lines
}

pub fn svg(rows: &[Row]) -> Result<String> {
    let mut boards: Vec<&[Row]> = by_board(rows).collect();
    boards.sort_by_key(|rows| ((rows[0].case.kind)(), rows[0].case.cells()));
    let case_at = |place: usize| boards[place / 2][0].case;
    let lines = lines(&boards);
    if lines.is_empty() {
        bail!(say!("plot-empty"));
    }

    let times = lines.iter().flat_map(|line| &line.points).map(|point| point.1);
    let (low, high) = (times.clone().fold(f64::MAX, f64::min), times.fold(0.0, f64::max));
    // At least a factor of ten in all, so that the axis always has a mark.
    let y_axis = (low / 3.2..high * 3.2).log_scale();
    let x_axis = (0..2 * boards.len()).with_key_points((0..boards.len()).map(place).collect());
    let plot_width = MARGIN + AXIS_WIDTH + COLUMN_WIDTH * boards.len().max(2) as u32;
    let longest_name = lines.iter().map(|line| line.name.len()).max().unwrap_or(0);
    let label_width = 40 + 8 * longest_name as u32;

    let mut svg = String::new();
    {
        let size = (plot_width + label_width, HEIGHT);
        let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption(say!("plot-title"), ("sans-serif", 22))
            .margin(MARGIN)
            .margin_right(label_width)
            .x_label_area_size(48)
            .y_label_area_size(AXIS_WIDTH)
            .build_cartesian_2d(x_axis, y_axis)?;
        chart
            .configure_mesh()
            .x_desc(say!("plot-boards"))
            .y_desc(say!("plot-times"))
            .x_label_formatter(&|&place| case_at(place).name())
            .y_label_formatter(&|time| ((time * 1e6).round() / 1e6).to_string())
            .label_style(FONT)
            .max_light_lines(0)
            .draw()?;

        let mut next_free = 0;
        for line in &lines {
            let stroke = line.colour.stroke_width(2);
            for (&from, &to) in line.points.iter().zip(line.points.iter().skip(1)) {
                // Dashes lead to a board that is another job, and not just another size.
                if (case_at(from.0).kind)() == (case_at(to.0).kind)() {
                    chart.draw_series(LineSeries::new([from, to], stroke))?;
                } else {
                    chart.draw_series(DashedLineSeries::new([from, to], 3, 5, stroke))?;
                }
            }
            chart.draw_series(line.points.iter().map(|&at| Circle::new(at, 4, stroke.filled())))?;

            // Each line is named at its end, so that colour is not needed.
            let end = chart.backend_coord(&line.end());
            let edge = plot_width as i32;
            let y = end.1.max(next_free);
            next_free = y + LABEL_HEIGHT;
            area.draw(&PathElement::new([end, (edge, end.1), (edge + 20, y)], BLACK.mix(0.15)))?;
            let font = FONT.into_font().color(&line.colour);
            area.draw(&Text::new(line.name.as_str(), (edge + 24, y - 6), font))?;
        }
    }
    Ok(svg)
}
