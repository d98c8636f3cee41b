//! The columns of each kind of file, which are the fields of its row.
//!
//! Users keep these files, so a later release may only add columns, and must read a file that
//! lacks them.

use fewest_core::{restore_name, restore_target};
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserializer, Serialize, forward_to_deserialize_any};

use crate::{ClaimRecord, Record};

/// The column of [`Record::peer_of`].
pub(crate) const PEER_OF: &str = "peer_of";

/// A kind of row: [`Record`] or [`ClaimRecord`].
pub trait Row: Serialize + DeserializeOwned {
    /// The column that names what a row is about.
    const SUBJECT: &str;
    /// Its last columns, which the files of earlier releases may lack.
    const ADDED: &[&str] = &[];

    /// Its columns, in order, but for the optional `peer_of`.
    fn columns() -> Vec<&'static str> {
        let mut fields = FieldNames(&[]);
        _ = Self::deserialize(&mut fields);
        let names = fields.0.iter().copied();
        names.filter(|&name| name != PEER_OF).collect()
    }

    /// Puts a row that was read from a file with these `columns` into today's form.
    fn migrate(&mut self, columns: &[String]);
}

impl Row for Record {
    const SUBJECT: &str = "strategy";
    const ADDED: &[&str] = &["within", "lower_bound", "cost", "promise"];

    fn migrate(&mut self, columns: &[String]) {
        restore_name(&mut self.puzzle);
        self.cost = self.cost.or(self.moves);
        // Before there was a column for it, a peer's strategy was told by its name.
        if !columns.iter().any(|name| name == PEER_OF) {
            self.peer_of = self.strategy.strip_prefix("pathfinding-").map(String::from);
        }
    }
}

impl Row for ClaimRecord {
    const SUBJECT: &str = "claim";
    const ADDED: &[&str] = &["depth", "walked", "walked_wrong", "verdict", "captured"];

    fn migrate(&mut self, _columns: &[String]) {
        restore_name(&mut self.puzzle);
        restore_target(&self.puzzle, &self.variant, &mut self.target);
    }
}

/// Reads nothing, and notes which fields a struct asks for.
struct FieldNames(&'static [&'static str]);

impl<'de> Deserializer<'de> for &mut FieldNames {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there are no values"))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        self.0 = fields;
        self.deserialize_any(visitor)
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}
