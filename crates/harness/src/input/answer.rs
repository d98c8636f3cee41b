//! The answer that an input gives beside an instance.

use fewest_core::{Claimed, Error, Instance, Problem};
use fewest_records::malformed;

use super::numbers::whole;
use super::text::uncommented;

/// What an input says of an instance's solution.
#[derive(Clone, Copy)]
pub(super) enum GivenAnswer {
    Nothing,
    Unsolvable,
    Optimum(u32),
}

impl GivenAnswer {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let text = uncommented(text).trim_matches([' ', '\'', '"', '=']);
        // A table with gaps is often saved with 11 as `11.0`. `11.000` may be 11,000, and is refused.
        let endings = [".", ",", ".0", ",0", ".00", ",00"];
        let digits = endings.iter().find_map(|ending| text.strip_suffix(ending));
        let fault = |_| malformed("write a whole number of moves, unsolvable, or nothing");
        match &*whole(digits.unwrap_or(text)) {
            "" | "-" | "n/a" | "N/A" | "NA" => Ok(Self::Nothing),
            "-1" | "−1" => Ok(Self::Unsolvable),
            word if word.eq_ignore_ascii_case("unsolvable") => Ok(Self::Unsolvable),
            number => number.parse().map(Self::Optimum).map_err(fault),
        }
    }

    /// Notes this answer in an instance.
    pub(super) fn onto<P: Problem>(self, mut instance: Instance<P>) -> Instance<P> {
        match self {
            Self::Nothing => {}
            Self::Unsolvable => instance.claimed = Some(Claimed::Unsolvable),
            Self::Optimum(cost) => instance.claimed = Some(Claimed::Cost(cost)),
        }
        instance
    }
}

/// Gives an instance the answer that `text` claims for it.
///
/// # Errors
///
/// Unless the text is a whole number, `-1`, `unsolvable`, or a way to write nothing.
pub fn with_answer<P: Problem>(instance: Instance<P>, text: &str) -> Result<Instance<P>, Error> {
    Ok(GivenAnswer::parse(text)?.onto(instance))
}
