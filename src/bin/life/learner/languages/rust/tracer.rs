//! Records what the solution evaluates. The records are described in `recording.rs`.
//!
//! It needs `unsafe` to look at the board while the solution has borrowed it, and to read a value
//! of any type. It is built without optimisation, and no verdict rests on it.

use std::any::type_name;
use std::cell::RefCell;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};

#[path = "values.rs"]
mod values;

struct Recording {
    file: BufWriter<File>,
    board: *const Vec<Vec<i32>>,
    /// The address and the cells of each row.
    known: Vec<(usize, Vec<i32>)>,
    /// How to record the element that is being assigned to.
    place: Option<Box<dyn Fn() -> String>>,
}

thread_local!(static RECORDING: RefCell<Option<Recording>> = const { RefCell::new(None) });

/// Whether a hook has run on a thread that has no recording.
static HAS_OTHER_THREADS: AtomicBool = AtomicBool::new(false);

fn with_recording(work: impl FnOnce(&mut Recording)) {
    if RECORDING.with_borrow_mut(|recording| recording.as_mut().map(work)).is_none() {
        HAS_OTHER_THREADS.store(true, Ordering::Relaxed);
    }
}

fn add(record: String) {
    with_recording(|recording| writeln!(recording.file, "[{record}]").unwrap());
}

fn watch_board() {
    with_recording(|recording| {
        // SAFETY: the driver owns the board until `end`, and the solution is waiting for this call.
        let board = unsafe { &*recording.board };
        recording.known.resize(board.len(), (0, Vec::new()));
        for (i, (row, known)) in board.iter().zip(&mut recording.known).enumerate() {
            let id = row.as_ptr() as usize;
            if known.0 != id || known.1 != *row {
                *known = (id, row.clone());
                writeln!(recording.file, "[\"row\",{i},{id},{row:?}]").unwrap();
            }
        }
    });
}

pub fn begin(board: &Vec<Vec<i32>>) {
    let file = BufWriter::new(File::options().append(true).open("records").unwrap());
    HAS_OTHER_THREADS.store(false, Ordering::Relaxed);
    RECORDING.set(Some(Recording { file, board, known: Vec::new(), place: None }));
    add(format!("\"call\",{}", board.as_ptr() as usize));
    watch_board();
}

/// After a panic the board is gone, so only the file is closed.
pub fn close() {
    RECORDING.take();
}

pub fn end() {
    watch_board();
    if HAS_OTHER_THREADS.load(Ordering::Relaxed) {
        add("\"thread\"".to_owned());
    }
    close();
}

pub fn describe<T: ?Sized>(value: &T, deep: bool) -> String {
    let address = std::ptr::from_ref(value).cast();
    // SAFETY: the value is borrowed, and the name is that of its type.
    unsafe { values::describe(type_name::<T>(), address, size_of_val(value), deep) }
}

pub fn add_variables(site: usize, deep: bool, values: &[String]) {
    if deep {
        watch_board();
    }
    add([&[site.to_string()], values].concat().join(","));
}

#[macro_export]
macro_rules! life_variables {
    ($site:expr, $deep:expr, $($variable:expr),*) => {
        $crate::tracer::add_variables($site, $deep, &[$($crate::tracer::describe(&$variable, $deep)),*])
    };
}

pub fn value<T>(site: usize, value: T) -> T {
    operand(site, &value);
    value
}

pub fn operand<T: ?Sized>(site: usize, value: &T) -> &T {
    add(format!("{site},{}", describe(value, false)));
    value
}

fn element_record<T: ?Sized>(site: usize, value: &T) -> String {
    let address = std::ptr::from_ref(value).cast::<u8>() as usize;
    format!("{site},{},{address},{}", describe(value, false), size_of_val(value))
}

pub fn element<T: ?Sized>(site: usize, value: &T) -> &T {
    add(element_record(site, value));
    value
}

pub fn place<T>(site: usize, value: &mut T) -> &mut T {
    let name = type_name::<T>();
    let address = std::ptr::from_ref(value) as usize;
    let size = size_of::<T>();
    let record = move || {
        // SAFETY: `written` calls this right after the assignment, while the element is there.
        let value = unsafe { values::describe(name, address as *const u8, size, false) };
        format!("{site},{value},{address},{size}")
    };
    with_recording(|recording| recording.place = Some(Box::new(record)));
    value
}

pub fn written((): ()) {
    let mut place = None;
    with_recording(|recording| place = recording.place.take());
    if let Some(record) = place {
        add(record());
    }
}
