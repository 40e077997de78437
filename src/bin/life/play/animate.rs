//! Generations as frames in the terminal.

use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use textwrap::core::display_width;

use super::World;
use crate::system::interrupt;
use crate::system::screen::{self, Screen};
use crate::words::say;

const FRAME: Duration = Duration::from_millis(80);

pub fn animate(world: &mut dyn World, generations: u64) -> Result<()> {
    interrupt::defer();
    let screen = Screen::open()?;
    let mut centre = world.centre();
    for generation in 0..=generations {
        if generation > 0 {
            world.advance(1)?;
        }
        // Asking for each frame follows a window that is resized.
        let (height, width) = screen::size().unwrap_or((24, 80));
        let (mut picture, population) = draw(world, centre, height.saturating_sub(1), width);
        if picture.iter().all(String::is_empty) {
            centre = world.centre(); // Everything has left the window, so follow it.
        }
        let mut status = say!("run-frame", generation = generation, population = population);
        while display_width(&status) > width.saturating_sub(1) {
            status.pop();
        }
        picture.push(status);
        screen.draw(&picture)?;
        sleep(FRAME);
        interrupt::check()?;
    }
    Ok(())
}

/// The cells around `centre`, two rows to a line so that they come out square, and the population.
fn draw(
    world: &dyn World,
    centre: (i64, i64),
    height: usize,
    width: usize,
) -> (Vec<String>, usize) {
    let (top, left) = (centre.0 - height as i64, centre.1 - width as i64 / 2);
    let mut lines = vec![vec![0; width]; height];
    let mut population = 0;
    for (row, col) in world.live_cells() {
        population += 1;
        let (row, col) = ((row - top) as usize, (col - left) as usize);
        if let Some(halves) = lines.get_mut(row / 2).and_then(|line| line.get_mut(col)) {
            *halves |= 1 << (row % 2);
        }
    }
    let line = |halves: &Vec<usize>| {
        let symbols: String = halves.iter().map(|&both| [' ', '▀', '▄', '█'][both]).collect();
        symbols.trim_end().to_owned()
    };
    (lines.iter().map(line).collect(), population)
}
