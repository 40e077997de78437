//! The values of whole-number expressions.

use super::{Node, Role};

impl<'a> Node<'a> {
    /// Whether its value is plain from the source alone.
    pub fn is_constant(self) -> bool {
        self.also(Role::Literal).is_some()
            || self.also(Role::Number).is_some()
            || self.evaluate(&|_| None).is_some()
    }

    /// Evaluates numbers and arithmetic. `known` is asked first for the value of each part.
    pub fn evaluate(self, known: &dyn Fn(Node<'a>) -> Option<i64>) -> Option<i64> {
        if let Some(value) = known(self) {
            return Some(value);
        }
        if let Some(number) = self.also(Role::Number) {
            return parse_number(number.text());
        }
        let arithmetic = self.also(Role::Arithmetic)?;
        let terms: Vec<Node> = arithmetic.parts(Role::Term).collect();
        match terms[..] {
            [only] => {
                let before = &self.outline.code[arithmetic.span().start..only.span().start];
                let value = only.evaluate(known)?;
                if before.trim_start().starts_with('-') { value.checked_neg() } else { Some(value) }
            }
            [left, right] => apply(self.operator()?, left.evaluate(known)?, right.evaluate(known)?),
            _ => None,
        }
    }

    /// Whether it is the number of bits in `x << bits`.
    pub fn is_a_shift(self) -> bool {
        self.ancestor(Role::Arithmetic).is_some_and(|outer| {
            outer.operator() == Some("<<") && outer.parts(Role::Term).next_back() == Some(self)
        })
    }

    /// The sign between the two terms, if it is such arithmetic.
    pub fn operator(self) -> Option<&'a str> {
        let mut terms = self.also(Role::Arithmetic)?.parts(Role::Term);
        let between = terms.next()?.span().end..terms.next()?.span().start;
        Some(
            self.outline.code[between]
                .trim_matches(|c: char| c.is_whitespace() || "()".contains(c)),
        )
    }
}

fn apply(operator: &str, left: i64, right: i64) -> Option<i64> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        // The languages round a negative quotient in different ways.
        "/" | "//" if left >= 0 => left.checked_div(right),
        "%" if left >= 0 => left.checked_rem(right),
        // A comma stands between the arguments of `pow`.
        "**" | "," | ".pow" => left.checked_pow(right.try_into().ok()?),
        "<<" => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        "&" => Some(left & right),
        "|" => Some(left | right),
        _ => None,
    }
}

/// Reads `1_000`, `1'000`, `0x3e8`, `1e3` and `1000LL`.
pub fn parse_number(text: &str) -> Option<i64> {
    let text = text.to_lowercase().replace(['_', '\''], "");
    let digits = text.split(['u', 'i', 'l', 'n', 'z']).next()?;
    if let Some(hexadecimal) = digits.strip_prefix("0x") {
        return i64::from_str_radix(hexadecimal, 16).ok();
    }
    if let Some(binary) = digits.strip_prefix("0b") {
        return i64::from_str_radix(binary, 2).ok();
    }
    let float = || digits.parse::<f64>().ok().filter(|number| number.fract() == 0.0);
    digits.parse().ok().or_else(|| float().map(|number| number as i64))
}
