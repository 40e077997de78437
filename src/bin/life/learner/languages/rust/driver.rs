//! The judge's driver for Rust. The protocol is described in `protocol.rs`.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Instant;

mod heap;
mod learner_file;
#[cfg(traced)]
mod tracer;

/// What a bare `impl Solution` needs. A file's own `Solution` takes its place.
pub struct Solution;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

#[cfg(traced)]
static NO_BOARD: Vec<Vec<i32>> = Vec::new();

/// The line and the message of the last panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

/// The cells of a board's request, and how often to call.
#[cfg(not(infinite))]
fn rows_of(request: &str) -> (Vec<Vec<i32>>, u64) {
    let fields: Vec<&str> = request.split(' ').collect();
    let cols = fields[1].parse().unwrap();
    let calls = fields[2].parse().unwrap();
    let row = |cells: &[u8]| cells.iter().map(|cell| i32::from(cell - b'0')).collect();
    (fields[3].as_bytes().chunks(cols).map(row).collect(), calls)
}

#[cfg(infinite)]
fn call(request: &str, _: bool) -> String {
    let numbers: Vec<i64> =
        request.split(' ').skip(1).map(|number| number.parse().unwrap()).collect();
    #[cfg(traced)]
    tracer::begin(&NO_BOARD);
    let cells = learner_file::life_judge_entry(numbers.chunks(2).map(|pair| (pair[0], pair[1])));
    format!("ok\t0\t{}\tnull", cells.replace('(', "[").replace(')', "]"))
}

#[cfg(stream)]
fn call(request: &str, space: bool) -> String {
    let board = rows_of(request).0;
    let read = std::cell::Cell::new(0);
    let mut written = Vec::new();
    let mut reads = Vec::new();
    let read_row = || board.get(read.get()).cloned().inspect(|_| read.set(read.get() + 1));
    let write_row = |row: Vec<i32>| {
        if !space && written.len() <= board.len() {
            written.push(row);
            reads.push(read.get());
        }
    };
    #[cfg(traced)]
    tracer::begin(&NO_BOARD);
    let ((), bytes) = heap::peak_during(|| learner_file::life_judge_entry(read_row, write_row));
    format!("ok\t{bytes}\t{written:?}\t[{reads:?}]")
}

#[cfg(any(classic, wrap))]
fn call(request: &str, space: bool) -> String {
    let (mut board, calls) = rows_of(request);
    let start = Instant::now();
    for _ in 1..calls {
        learner_file::life_judge_entry(&mut board);
    }
    let (returned, measure) = if space {
        let ((), bytes) = heap::peak_during(|| drop(learner_file::life_judge_entry(&mut board)));
        (String::new(), bytes)
    } else {
        #[cfg(traced)]
        tracer::begin(&board);
        let returned = learner_file::life_judge_entry(&mut board);
        let nanos = start.elapsed().as_nanos() as u64;
        #[cfg(traced)]
        tracer::end();
        (format!("{returned:?}"), nanos)
    };
    format!("ok\t{measure}\t{board:?}\t{returned}")
}

fn main() -> std::io::Result<()> {
    panic::set_hook(Box::new(|info| {
        let place = info.location().filter(|place| place.file().ends_with("learner_file.rs"));
        let text = info.to_string();
        let message = text.lines().skip(1).collect::<Vec<_>>().join(" ");
        *PANIC.lock().unwrap() = format!("{}\t{message}", place.map_or(0, |place| place.line()));
    }));
    let space = std::env::args().any(|arg| arg == "space");
    let mut replies = std::fs::OpenOptions::new().append(true).open("replies")?;
    replies.write_all(b"ready\n")?;
    for request in std::fs::read_to_string("requests")?.lines() {
        print!("\x1e");
        std::io::stdout().flush()?;
        let reply = panic::catch_unwind(AssertUnwindSafe(|| call(request, space)))
            .unwrap_or_else(|_| format!("error\t{}", PANIC.lock().unwrap()));
        #[cfg(traced)]
        tracer::close();
        std::io::stdout().flush()?;
        replies.write_all(format!("{reply}\n").as_bytes())?;
    }
    Ok(())
}
