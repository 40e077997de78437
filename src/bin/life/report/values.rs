//! Values as the learner's language prints them.

use crate::diagnosis::finding::Shown;
use crate::learner::languages::Literals;
use crate::trace::Value;
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Values(pub &'static Literals);

impl Values {
    pub fn text(self, value: &Value) -> String {
        match value {
            Value::Number(number) => number.to_string(),
            Value::Bool(true) => self.0.true_.to_owned(),
            Value::Bool(false) => self.0.false_.to_owned(),
            Value::Null => self.0.null.to_owned(),
            Value::Undefined => "undefined".to_owned(),
            Value::Text(text) => text.to_string(),
            Value::List(list) => {
                let items: Vec<String> = list.items.iter().map(|item| self.text(item)).collect();
                let items = items.join(", ");
                if list.is_tuple { format!("({items})") } else { format!("[{items}]") }
            }
            Value::Range { .. } | Value::Unknown => "?".to_owned(),
        }
    }

    /// The outcome of a condition, which some languages let be a number.
    pub fn truth(self, value: &Value) -> String {
        match value {
            Value::Number(number) => {
                say!(
                    "value-as-truth",
                    value = number.to_string(),
                    truth = self.text(&Value::Bool(*number != 0))
                )
            }
            Value::List(list) if list.len > 0 => self.text(&Value::Bool(true)),
            other => self.text(other),
        }
    }

    /// "n is 4".
    pub fn named(self, name: &str, value: &Value) -> String {
        say!("value-is", name = name, value = self.text(value))
    }

    /// "r is 1, m is 1".
    pub fn list(self, shown: &[Shown]) -> String {
        let parts: Vec<String> =
            shown.iter().map(|(name, value)| self.named(name, value)).collect();
        parts.join(&say!("list-comma"))
    }
}
