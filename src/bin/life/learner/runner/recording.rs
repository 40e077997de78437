//! Reading a tracer's records.
//!
//! A traced build appends them to the file `records`, one JSON list on each line:
//!
//! | Record | When |
//! |---|---|
//! | `["call", ID]` | A call starts. The ID is that of the board. |
//! | `["row", I, ID, CELLS]` | Row I of the board is seen for the first time, or has changed. |
//! | `[SITE, VALUE...]` | A hook runs. The site is the number of a node of the outline. |
//! | `["thread"]` | At the end of a call in which a hook ran on another thread, unrecorded. |
//!
//! A list has the same ID for as long as it is the same list. In C++ and Rust the ID is the address
//! of its first item, and the value of an element is followed by its address and its size.
//!
//! | Value | Written as |
//! |---|---|
//! | A whole number, a boolean, null | itself |
//! | Any other plain value | a string with its text, such as `undefined`; a string keeps its quotes |
//! | A collection | `{"id": ID, "len": N, "items": [VALUE...], "tuple": false}`, with some or none of the items |
//! | A slice's range | `{"from": A, "to": B}` |
//! | Anything else | `{}` |

use std::collections::HashSet;
use std::rc::Rc;

use serde_json::Value as Json;

use crate::learner::syntax::prints;
use crate::outline::Outline;
use crate::trace::{List, Record, Value};

/// The records of each call, without what the prints evaluated. They end at the first line that
/// cannot be read, as after a program was stopped. Code that uses threads gets none, since
/// its steps have no one order.
pub fn calls(text: &str, outline: &Outline) -> Vec<Vec<Record>> {
    if text.lines().any(|line| line == r#"["thread"]"#) {
        return Vec::new();
    }
    let prints: HashSet<usize> = prints::statements(outline).iter().map(|print| print.id).collect();
    let mut calls: Vec<Vec<Record>> = Vec::new();
    let mut open_print = None;
    for record in text.lines().map_while(record) {
        match record {
            Record::Call { .. } => {
                calls.push(Vec::new());
                open_print = None;
            }
            Record::Hook { site, .. } if open_print.is_some() || prints.contains(&site) => {
                open_print =
                    if open_print == Some(site) { None } else { open_print.or(Some(site)) };
                continue;
            }
            _ => {}
        }
        if let Some(call) = calls.last_mut() {
            call.push(record);
        }
    }
    calls
}

fn record(line: &str) -> Option<Record> {
    let fields: Vec<Json> = serde_json::from_str(line).ok()?;
    Some(match (fields.first()?.as_str(), &fields[1..]) {
        (Some("call"), [id]) => Record::Call { board: id.as_u64()? },
        (Some("row"), [row, id, Json::Array(cells)]) => Record::Row {
            row: row.as_u64()? as usize,
            id: id.as_u64()?,
            cells: cells.iter().map(value).collect(),
        },
        (_, values) => Record::Hook {
            site: fields[0].as_u64()? as usize,
            values: values.iter().map(value).collect(),
        },
    })
}

fn value(json: &Json) -> Value {
    match json {
        Json::Null => Value::Null,
        Json::Bool(truth) => Value::Bool(*truth),
        Json::Number(number) => number.as_i128().map_or(Value::Unknown, Value::Number),
        Json::String(text) if text == "undefined" => Value::Undefined,
        Json::String(text) => Value::Text(text.as_str().into()),
        Json::Object(range) if range.contains_key("from") => {
            Value::Range { from: json["from"].as_i64(), to: json["to"].as_i64() }
        }
        _ => list(json).map_or(Value::Unknown, |list| Value::List(Rc::new(list))),
    }
}

fn list(json: &Json) -> Option<List> {
    Some(List {
        id: json["id"].as_u64()?,
        len: json["len"].as_u64()? as usize,
        items: json["items"].as_array().into_iter().flatten().map(value).collect(),
        is_tuple: json["tuple"] == true,
    })
}
