//! One shard of the census of a typist's rule, as CSV. `scripts/census.sh` runs them all.
//!
//! ```text
//! census RULE SHARD SHARDS DIGITS BASE
//! ```

use std::error::Error;

use fewest_core::typist::Keyboard;
use fewest_pruned::{LastTouch, Published};
use fewest_typist::{LocalCheck, classes};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rule, shard, shards, digits, base] = arguments.as_slice() else {
        return Err("write RULE SHARD SHARDS DIGITS BASE".into());
    };
    let (shard, shards): (usize, usize) = (shard.parse()?, shards.parse()?);
    if !(1..=shards).contains(&shard) {
        return Err(format!("a shard is a number from 1 to {shards}").into());
    }
    let keyboard = Keyboard::new(digits.parse()?, base.parse()?)?;
    let published = match rule.as_str() {
        "published" => Some(Published::Both),
        "published-cursor" => Some(Published::Cursor),
        "published-edit" => Some(Published::Edit),
        "last-touch" => None,
        _ => return Err(format!("there is no rule {rule}").into()),
    };

    let mut check = LocalCheck::new(keyboard);
    let mut counts = Vec::new();
    for target in classes(keyboard).skip(shard - 1).step_by(shards) {
        match published {
            Some(rule) => check.count_class(target, &rule, &mut counts),
            None => check.count_class(target, &LastTouch, &mut counts),
        }
    }
    println!("distance,pairs,wrong");
    for (distance, count) in counts.iter().enumerate().filter(|(_, it)| it.pairs > 0) {
        println!("{distance},{},{}", count.pairs, count.wrong);
    }
    Ok(())
}
