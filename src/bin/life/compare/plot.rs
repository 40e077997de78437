//! Time per cell against board size, both on logarithmic axes.

use anyhow::{Result, bail};
use plotters::prelude::*;

use super::Row;

const WIDTH: u32 = 670;
const HEIGHT: u32 = 520;
const LABEL_HEIGHT: i32 = 16;
const COLOURS: [RGBColor; 6] = [
    RGBColor(31, 95, 214),
    RGBColor(179, 71, 10),
    RGBColor(16, 122, 87),
    RGBColor(148, 52, 160),
    RGBColor(35, 48, 77),
    RGBColor(179, 32, 76),
];

/// The name of each solution, and its (cells, nanoseconds per cell) by size.
fn lines(rows: &[Row]) -> Vec<(String, Vec<(f64, f64)>)> {
    let mut lines: Vec<(String, Vec<(f64, f64)>)> = Vec::new();
    // The sparse board is another job, not another size.
    for row in rows.iter().filter(|row| row.case.kind != "sparse") {
        let Some(seconds) = row.quantile(0.5) else { continue };
        let point = ((row.case.board.rows() * row.case.board.cols()) as f64, seconds * 1e9);
        match lines.iter_mut().find(|(name, _)| *name == row.label()) {
            Some((_, points)) => points.push(point),
            None => lines.push((row.label(), vec![point])),
        }
    }
    lines.iter_mut().for_each(|(_, points)| points.sort_by(|a, b| a.0.total_cmp(&b.0)));
    // From the top of the plot down, which is the order of the labels.
    lines.sort_by(|(_, a), (_, b)| b[b.len() - 1].1.total_cmp(&a[a.len() - 1].1));
    lines
}

pub fn svg(rows: &[Row]) -> Result<String> {
    let lines = lines(rows);
    if lines.is_empty() {
        bail!("nothing was timed, so there is nothing to plot");
    }
    let range = |axis: fn(&(f64, f64)) -> f64| {
        let values = lines.iter().flat_map(|(_, points)| points).map(axis);
        let (low, high) =
            values.fold((f64::MAX, 0.0f64), |(low, high), it| (low.min(it), high.max(it)));
        (low / 1.6..high * 1.6).log_scale()
    };

    // Each line is named at its end, so that colour is not needed.
    let longest_name = lines.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    let label_width = 40 + 8 * longest_name as u32;
    let mut sizes: Vec<f64> = lines.iter().flat_map(|(_, points)| points).map(|it| it.0).collect();
    sizes.sort_by(f64::total_cmp);
    sizes.dedup();
    let x_axis = LogCoord::from(range(|point| point.0)).with_key_points(sizes);

    let mut svg = String::new();
    {
        let area =
            SVGBackend::with_string(&mut svg, (WIDTH + label_width, HEIGHT)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut chart = ChartBuilder::on(&area)
            .caption("Time per cell (lower is faster)", ("sans-serif", 22))
            .margin(16)
            .margin_right(label_width)
            .x_label_area_size(48)
            .y_label_area_size(72)
            .build_cartesian_2d(x_axis, range(|point| point.1))?;
        let tick = |value: &f64| ((value * 1e6).round() / 1e6).to_string();
        chart
            .configure_mesh()
            .x_desc("cells on the board")
            .y_desc("nanoseconds per cell")
            .x_label_formatter(&tick)
            .y_label_formatter(&tick)
            .label_style(("sans-serif", 16))
            .max_light_lines(0)
            .draw()?;

        let mut next_free = 0;
        for ((name, points), colour) in lines.iter().zip(COLOURS.iter().cycle()) {
            chart.draw_series(
                LineSeries::new(points.clone(), colour.filled().stroke_width(2)).point_size(3),
            )?;
            let end = chart.backend_coord(&points[points.len() - 1]);
            let label = (WIDTH as i32 + 24, end.1.max(next_free));
            next_free = label.1 + LABEL_HEIGHT;
            area.draw(&PathElement::new(
                [end, (label.0 - 24, end.1), (label.0 - 4, label.1)],
                BLACK.mix(0.15),
            ))?;
            area.draw(&Text::new(
                name.as_str(),
                (label.0, label.1 - 6),
                ("sans-serif", 16).into_font().color(colour),
            ))?;
        }
    }
    Ok(svg)
}
