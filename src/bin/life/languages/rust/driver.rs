//! The judge's driver for Rust. The protocol is described in `protocol.rs`.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::time::Instant;

mod heap;
mod learner_file;
#[cfg(traced)]
mod tracer;
#[cfg(traced)]
pub use tracer::Get as _;

/// What a bare `impl Solution` needs. A file's own `Solution` takes its place.
pub struct Solution;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

/// The line and the message of the last panic.
static PANIC: Mutex<String> = Mutex::new(String::new());

fn call(request: &str, space: bool) -> String {
    let fields: Vec<&str> = request.split(' ').collect();
    let (cols, calls): (usize, u64) = (fields[1].parse().unwrap(), fields[2].parse().unwrap());
    let row = |cells: &[u8]| cells.iter().map(|cell| i32::from(cell - b'0')).collect();
    let mut board: Vec<Vec<i32>> = fields[3].as_bytes().chunks(cols).map(row).collect();

    let start = Instant::now();
    for _ in 1..calls {
        learner_file::judge_entry(&mut board);
    }
    let (returned, measure) = if space {
        let ((), bytes) = heap::peak_during(|| drop(learner_file::judge_entry(&mut board)));
        (String::new(), bytes)
    } else {
        #[cfg(traced)]
        tracer::begin(&board);
        let returned = learner_file::judge_entry(&mut board);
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
        std::io::stdout().flush()?;
        replies.write_all(format!("{reply}\n").as_bytes())?;
    }
    Ok(())
}
