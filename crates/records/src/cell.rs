//! How a value is written in a cell, and read from one that another program has saved again.

use serde::de::value::Error;
use serde::de::{Error as _, IntoDeserializer, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

/// A cell's text, which is read as whatever type its field has.
#[derive(Clone, Copy)]
pub(crate) struct Cell<'a>(pub(crate) &'a str);

impl Cell<'_> {
    /// pandas and spreadsheets save 11 as `11.0` or `11,00`, and a large number as `1.5E+11`.
    /// `11.000` is refused: it may mean eleven thousand.
    fn whole(self) -> Option<u64> {
        let endings = [".0", ",0", ".00", ",00"];
        let digits = endings.iter().find_map(|it| self.0.strip_suffix(it));
        if let Ok(number) = digits.unwrap_or(self.0).parse() {
            return Some(number);
        }
        let number: f64 = self.0.replace(',', ".").parse().ok()?;
        let is_whole = number.fract() == 0.0 && (0.0..u64::MAX as f64).contains(&number);
        (is_whole && self.0.contains(['e', 'E'])).then_some(number as u64)
    }
}

impl<'de> Deserializer<'de> for Cell<'_> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_str(self.0)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let number = self.whole();
        let number =
            number.ok_or_else(|| Error::custom("is not a whole number in plain digits"))?;
        let fitted: Result<_, Error> = visitor.visit_u64(number);
        fitted.map_err(|_| Error::custom("is too large"))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_u64(visitor)
    }

    /// A spreadsheet may save 0.5 as `0,5` or `50%`.
    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let (digits, whole) = self
            .0
            .strip_suffix('%')
            .map_or((self.0, 1.0), |it| (it, 100.0));
        match digits.trim_end().replace(',', ".").parse::<f64>() {
            Ok(number) if number.is_finite() => visitor.visit_f64(number / whole),
            _ => Err(Error::custom("is not a number")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            "" | "NA" | "NaN" | "nan" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match variants.iter().find(|it| it.eq_ignore_ascii_case(self.0)) {
            Some(variant) => visitor.visit_enum(variant.into_deserializer()),
            None => Err(Error::custom(format!("is none of {}", variants.join(", ")))),
        }
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 f32 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

impl IntoDeserializer<'_> for Cell<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// A spreadsheet saves `true` as `TRUE`.
pub(crate) fn any_case<'a, D: Deserializer<'a>>(cell: D) -> Result<bool, D::Error> {
    let flag = String::deserialize(cell)?.to_lowercase().parse();
    flag.map_err(|_| D::Error::custom("is not true or false"))
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' '])
        .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A text for a cell, after an apostrophe if a spreadsheet would run it as a formula.
pub fn guarded(text: &str) -> String {
    let guard = if is_formula(text) { "'" } else { "" };
    format!("{guard}{text}")
}

/// A cell's text, without the apostrophe that keeps a spreadsheet from running it as a formula.
pub fn unguarded(cell: &str) -> &str {
    let guarded = cell.strip_prefix('\'').filter(|rest| is_formula(rest));
    guarded.unwrap_or(cell)
}

/// A user's text. If a spreadsheet would run it as a formula, an apostrophe goes before it.
pub(crate) mod inert {
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(text: &str, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(&super::guarded(text))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(cell: D) -> Result<String, D::Error> {
        Ok(super::unguarded(&String::deserialize(cell)?).to_owned())
    }
}

/// A factor, or nothing. A spreadsheet may save 1.5 as `1,5`.
pub(crate) mod factor {
    use fewest_core::Factor;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    #[allow(
        clippy::ref_option,
        clippy::trivially_copy_pass_by_ref,
        reason = "serde calls it"
    )]
    pub(crate) fn serialize<S: Serializer>(
        factor: &Option<Factor>,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        factor.map(|it| it.to_string()).serialize(out)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(
        cell: D,
    ) -> Result<Option<Factor>, D::Error> {
        let text = Option::<String>::deserialize(cell)?;
        let factor = text.map(|it| it.replace(',', ".").parse()).transpose();
        factor.map_err(|_| de::Error::custom("is not a number from 1 to 1000"))
    }
}

/// Numbers in one cell, apart by spaces.
pub(crate) mod spaced {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(numbers: &[u64], out: S) -> Result<S::Ok, S::Error> {
        let numbers: Vec<_> = numbers.iter().map(u64::to_string).collect();
        out.serialize_str(&numbers.join(" "))
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(cell: D) -> Result<Vec<u64>, D::Error> {
        let text = String::deserialize(cell)?;
        let words = text.split_whitespace();
        let numbers: Option<_> = words.map(|word| super::Cell(word).whole()).collect();
        numbers.ok_or_else(|| de::Error::custom("is not a list of whole numbers"))
    }
}

macro_rules! display_as_in_csv {
    ($($name:ty),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.serialize(f)
            }
        }
    )*};
}

pub(crate) use display_as_in_csv;
