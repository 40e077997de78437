//! Records what the solution reads and writes. The records are described in `recording.rs`.
//!
//! It needs `unsafe` to look at the board while the solution has borrowed it, and to read a number
//! of any type. It is built without optimisation, and no verdict rests on it.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::Write;
use std::ops::{Index, IndexMut};
use std::slice::SliceIndex;

const MOST_RECORDS: usize = 500_000;

#[derive(Default)]
struct Recording {
    records: Vec<String>,
    board: Option<*const Vec<Vec<i32>>>,
    known: Vec<Vec<i32>>,
    known_rows: Vec<usize>,
    /// For each assignment under way, how to record it.
    assignments: Vec<Box<dyn Fn()>>,
}

thread_local!(static RECORDING: RefCell<Recording> = RefCell::default());

impl Recording {
    fn add(&mut self, kind: &str, site: i32, row: usize, index: usize, value: impl Display) {
        if self.records.len() > MOST_RECORDS {
            std::process::exit(1);
        }
        self.records.push(format!("[\"{kind}\",{site},{row},{index},{value}]"));
    }

    fn look(&mut self, site: i32) {
        // SAFETY: the driver owns the board until `end`, and the solution is waiting for this call.
        let Some(board) = self.board.map(|board| unsafe { &*board }) else { return };
        let rows: Vec<usize> = board.iter().map(|row| row.as_ptr() as usize).collect();
        if rows != self.known_rows {
            self.add("rows", site, 0, 0, format!("{rows:?}"));
            self.known_rows = rows;
        }
        for (i, row) in board.iter().enumerate().take(self.known.len()) {
            let cols = if *row == self.known[i] { 0 } else { row.len().min(self.known[i].len()) };
            for j in 0..cols {
                if std::mem::replace(&mut self.known[i][j], row[j]) != row[j] {
                    self.add("changed", site, i, j, row[j]);
                }
            }
        }
    }
}

pub fn begin(board: &Vec<Vec<i32>>) {
    RECORDING.set(Recording { board: Some(board), known: board.clone(), ..Recording::default() });
    look(-1);
}

pub fn end() {
    look(-1);
    let line = format!("[{}]\n", RECORDING.take().records.join(","));
    let file = std::fs::OpenOptions::new().create(true).append(true).open("records");
    file.and_then(|mut file| file.write_all(line.as_bytes())).unwrap();
}

pub fn enter(site: i32) {
    RECORDING.with_borrow_mut(|it| it.add("enter", site, 0, 0, "null"));
}

pub fn look(site: i32) {
    RECORDING.with_borrow_mut(|it| it.look(site));
}

pub fn looked<T>(site: i32, value: T) -> T {
    look(site);
    value
}

pub fn assigned((): ()) {
    if let Some(record) = RECORDING.with_borrow_mut(|it| it.assignments.pop()) {
        record();
    }
}

/// Records an access to the element at `place`, which is number `index` of its row.
fn access<T>(kind: &'static str, site: i32, place: *const T, index: usize) -> Box<dyn Fn()> {
    let (name, row) = (std::any::type_name::<T>(), place.wrapping_sub(index) as usize);
    let place = place as usize;
    Box::new(move || {
        // SAFETY: the solution holds the element, and its type's name says what it is.
        let (kind, value) = unsafe {
            match name {
                "i32" | "u32" => (kind, (*(place as *const i32)).to_string()),
                "i8" | "u8" => (kind, (*(place as *const i8)).to_string()),
                "i64" | "u64" | "isize" | "usize" => (kind, (*(place as *const isize)).to_string()),
                "bool" => (kind, (*(place as *const bool)).to_string()),
                _ if kind == "write" => return,
                _ if name.starts_with("alloc::vec::Vec<") => {
                    ("fetch", ((*(place as *const Vec<u8>)).as_ptr() as usize).to_string())
                }
                _ if name.starts_with('[') => ("fetch", place.to_string()),
                _ => return,
            }
        };
        RECORDING.with_borrow_mut(|it| it.add(kind, site, row, index, value));
    })
}

/// An index with its site, and whether the element is assigned to.
pub struct At(pub i32, pub bool, pub usize);
/// A range with its site.
pub struct Part<R>(pub i32, pub R);

pub trait Get<T> {
    fn traced_get(&self, at: At) -> Option<&T>;
}

impl<T> Get<T> for [T] {
    fn traced_get(&self, at: At) -> Option<&T> {
        self.get(at.2).map(|_| &self[at])
    }
}

macro_rules! traced_indexing {
    ($row:ty) => {
        impl<T> Index<At> for $row {
            type Output = T;
            fn index(&self, At(site, _, index): At) -> &T {
                access("read", site, &self[index], index)();
                &self[index]
            }
        }

        impl<T> IndexMut<At> for $row {
            fn index_mut(&mut self, At(site, is_assigned, index): At) -> &mut T {
                if is_assigned {
                    let record = access("write", site, &self[index], index);
                    RECORDING.with_borrow_mut(|it| it.assignments.push(record));
                } else {
                    access("read", site, &self[index], index)();
                }
                &mut self[index]
            }
        }

        impl<T, R: SliceIndex<[T], Output = [T]>> Index<Part<R>> for $row {
            type Output = [T];
            fn index(&self, Part(site, range): Part<R>) -> &[T] {
                let part = &self[range];
                let skipped = part.as_ptr() as usize - self.as_ptr() as usize;
                for (index, element) in (skipped / size_of::<T>().max(1)..).zip(part) {
                    access("read", site, element, index)();
                }
                part
            }
        }

        impl<T, R: SliceIndex<[T], Output = [T]>> IndexMut<Part<R>> for $row {
            fn index_mut(&mut self, Part(_, range): Part<R>) -> &mut [T] {
                &mut self[range]
            }
        }
    };
}

traced_indexing!([T]);
traced_indexing!(Vec<T>);
