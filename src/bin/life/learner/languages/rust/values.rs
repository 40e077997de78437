//! Describes a value for the tracer, by the name of its type.
//!
//! A hook must take any type, also one that the compiler has not inferred yet, so no trait can do
//! this. That is why it is `unsafe`.

use std::any::type_name;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::ops::{Range, RangeInclusive};

const MOST_ITEMS: usize = 32;
const UNKNOWN: &str = "{}";

/// What stands between a prefix and a suffix.
fn inside<'a>(name: &'a str, prefix: &str, suffix: &str) -> Option<&'a str> {
    name.strip_prefix(prefix)?.strip_suffix(suffix)
}

/// The item type of a pair of equal types.
fn pair_of(name: &str) -> Option<&str> {
    let (first, second) = inside(name, "(", ")")?.split_once(", ")?;
    (first == second).then_some(first)
}

fn array_of(name: &str) -> Option<(&str, usize)> {
    let (item, length) = inside(name, "[", "]")?.rsplit_once("; ")?;
    Some((item, length.parse().ok()?))
}

fn size_by_name(name: &str) -> Option<usize> {
    match name {
        "bool" | "i8" | "u8" => Some(1),
        "i16" | "u16" => Some(2),
        "i32" | "u32" => Some(4),
        "i64" | "u64" => Some(8),
        "isize" | "usize" => Some(size_of::<usize>()),
        _ if name.starts_with("alloc::vec::Vec<") => Some(size_of::<Vec<u8>>()),
        _ => {
            let (item, length) = array_of(name).or(pair_of(name).map(|item| (item, 2)))?;
            Some(size_by_name(item)? * length)
        }
    }
}

/// # Safety
///
/// `address` must point to `size` bytes that are a value of the type with this `name`.
pub unsafe fn describe(name: &str, address: *const u8, size: usize, deep: bool) -> String {
    // SAFETY: each cast is to the type that the name gives. Every `Vec` has one layout.
    unsafe {
        if let Some(number) = scalar(name, address) {
            number
        } else if let Some(target) = name.strip_prefix("&mut ").or(name.strip_prefix('&')) {
            behind_reference(target, address, deep)
        } else if let Some(target) = inside(name, "core::option::Option<&", ">") {
            let is_some =
                size == size_of::<usize>() && !address.cast::<*const u8>().read().is_null();
            if is_some { behind_reference(target, address, deep) } else { UNKNOWN.to_owned() }
        } else if let Some(item) = inside(name, "alloc::vec::Vec<", ">") {
            let vector = &*address.cast::<Vec<u8>>();
            list(item, vector.as_ptr(), vector.len(), deep)
        } else if let Some(length) = collection_length(name, address, size) {
            format!("{{\"id\":{},\"len\":{length}}}", address as usize)
        } else if let Some((item, length)) = array_of(name) {
            list(item, address, length, deep)
        } else if let Some(item) = inside(name, "[", "]") {
            size_by_name(item)
                .map_or(UNKNOWN.to_owned(), |each| list(item, address, size / each.max(1), deep))
        } else if let Some(item) = pair_of(name) {
            list(item, address, 2, deep).replacen('{', "{\"tuple\":true,", 1)
        } else if name == "core::ops::range::Range<usize>" {
            let Range { start, end } = &*address.cast::<Range<usize>>();
            format!("{{\"from\":{start},\"to\":{end}}}")
        } else if name == "core::ops::range::RangeInclusive<usize>" {
            let range = &*address.cast::<RangeInclusive<usize>>();
            format!("{{\"from\":{},\"to\":{}}}", range.start(), range.end().wrapping_add(1))
        } else {
            UNKNOWN.to_owned()
        }
    }
}

unsafe fn scalar(name: &str, address: *const u8) -> Option<String> {
    macro_rules! read_as {
        ($($type:ty),*) => {
            $(if name == stringify!($type) {
                // SAFETY: the name is that of this type.
                return Some(unsafe { address.cast::<$type>().read() }.to_string());
            })*
        };
    }
    read_as!(bool, i8, u8, i16, u16, i32, u32, i64, u64, isize, usize);
    None
}

unsafe fn collection_length(name: &str, address: *const u8, size: usize) -> Option<usize> {
    macro_rules! read_as {
        ($($type:ty),*) => {
            $(if name.split('<').next() == type_name::<$type>().split('<').next() {
                // SAFETY: the items are on the heap, so their type has no part in the layout. Another
                // hasher has another size.
                return (size == size_of::<$type>()).then(|| unsafe { (*address.cast::<$type>()).len() });
            })*
        };
    }
    read_as!(HashSet<u8>, HashMap<u8, u8>, BTreeSet<u8>, BTreeMap<u8, u8>, VecDeque<u8>, String);
    None
}

unsafe fn behind_reference(target: &str, address: *const u8, deep: bool) -> String {
    // SAFETY: a reference to a slice is an address and a length, whatever its items are.
    unsafe {
        match inside(target, "[", "]").filter(|_| array_of(target).is_none()) {
            Some(item) => {
                let slice = address.cast::<*const [u8]>().read();
                list(item, slice.cast(), slice.len(), deep)
            }
            None => describe(target, address.cast::<*const u8>().read(), 0, deep),
        }
    }
}

unsafe fn list(item: &str, first: *const u8, length: usize, deep: bool) -> String {
    let is_flat = !item.contains('[') && !item.contains("Vec<");
    let mut items = Vec::new();
    if let Some(size) = size_by_name(item).filter(|_| deep || is_flat) {
        for index in 0..length.min(MOST_ITEMS) {
            // SAFETY: the list has `length` items of this size.
            items.push(unsafe { describe(item, first.add(index * size), size, false) });
        }
    }
    format!("{{\"id\":{},\"len\":{length},\"items\":[{}]}}", first as usize, items.join(","))
}
