//! A slice of the targets, for one machine.

use std::str::FromStr;

use fewest_core::{Error, ErrorKind};

/// Every Nth target, from the Kth. It parses from `K/N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub(super) fn is_whole(self) -> bool {
        self.count == 1
    }

    pub(super) fn of<T>(self, targets: Vec<T>) -> Vec<T> {
        targets
            .into_iter()
            .skip(self.index)
            .step_by(self.count)
            .collect()
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers = text
            .split_once('/')
            .and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((k, count)) if (1..=count).contains(&k) => Ok(Self {
                index: k - 1,
                count,
            }),
            _ => Err(ErrorKind::Setting.error("write K/N with K from 1 to N, as in 3/8")),
        }
    }
}
