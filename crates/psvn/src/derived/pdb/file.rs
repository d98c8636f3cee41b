//! An abstraction as a user writes it: one statement to a line.
//!
//! ```text
//! merge tile 5 6 7 8    # these values of the domain count as one
//! drop 1 4-6            # these positions, from 1, are ignored
//! map tile 2 1          # as for PSVN's abstractor: 2 becomes 1
//! project 3             # and position 3 is ignored, until `project -3`
//! quit
//! ```
//!
//! Or as that tool writes it: the image of each value, and which positions to keep or project away.
//!
//! ```text
//! abstraction { 4 { 0 0 2 3 } projection { K K K P } }
//! ```

use std::ops::RangeInclusive;

use fewest_core::{Error, quoted};

use super::abstraction::Abstraction;
use crate::model::{Model, Value, is_same_word};
use crate::parse::{Token, Tokens};

const STATEMENT: &str =
    "merge DOMAIN VALUE VALUE…, drop POSITION…, map DOMAIN VALUE VALUE, project POSITION, or quit";

impl Abstraction {
    /// Comments, spaces and letter case are as in the puzzle's file.
    pub(crate) fn parse(model: &Model, text: &str) -> Result<Self, Error> {
        let all_apart = |size: usize| (0..size as Value).collect::<Vec<_>>();
        let mut reader = Reader {
            model,
            labels: model
                .domains
                .iter()
                .map(|it| all_apart(it.values.len()))
                .collect(),
            is_kept: vec![true; model.positions.len()],
        };
        let spaced = text.replace('{', " { ").replace('}', " } ");
        let mut blocks = Tokens::new(&spaced);
        if blocks.skip("abstraction") {
            reader.blocks(&mut blocks)?;
        } else {
            reader.statements(&mut Tokens::new(text))?;
        }
        Ok(Self::new(model, |position, value| {
            let labels = &reader.labels[model.positions[position]];
            reader.is_kept[position].then_some(labels[usize::from(value)])
        }))
    }
}

struct Reader<'a> {
    model: &'a Model,
    /// By domain and value. Values with the same label count as one.
    labels: Vec<Vec<Value>>,
    /// By position.
    is_kept: Vec<bool>,
}

impl Reader<'_> {
    fn statements(&mut self, tokens: &mut Tokens) -> Result<(), Error> {
        loop {
            let keyword = tokens.take(STATEMENT)?;
            let mut words = Vec::new();
            while tokens.peek().is_some_and(|it| !it.begins_line) {
                words.push(tokens.take("")?);
            }
            match &words[..] {
                [name, values @ ..] if keyword.is("merge") => self.merge(name, values)?,
                [name, from, to] if keyword.is("map") => {
                    let domain = self.domain(name)?;
                    let from = self.value(domain, from)?;
                    self.labels[domain][usize::from(from)] = self.value(domain, to)?;
                }
                [_, ..] if keyword.is("drop") || keyword.is("project") => {
                    for &word in &words {
                        let taken_back = word
                            .text
                            .strip_prefix('-')
                            .filter(|_| keyword.is("project"));
                        let text = taken_back.unwrap_or(word.text);
                        let positions = positions(&Token { text, ..word }, self.is_kept.len())?;
                        self.is_kept[positions].fill(taken_back.is_some());
                    }
                }
                [] if keyword.is("quit") => return Ok(()),
                _ => return Err(keyword.expected(STATEMENT)),
            }
            if tokens.peek().is_none() {
                return Ok(());
            }
        }
    }

    /// What follows the word `abstraction`.
    fn blocks(&mut self, tokens: &mut Tokens) -> Result<(), Error> {
        let expect = |tokens: &mut Tokens, brace: &str, why: &str| {
            let token = tokens.take(format_args!("{brace}{why}"))?;
            if token.is(brace) {
                Ok(())
            } else {
                Err(token.expected(format_args!("{brace}{why}")))
            }
        };
        expect(tokens, "{", "")?;
        while !tokens.skip("}") {
            let name = tokens.take("a domain, projection, or }")?;
            if name.is("projection") {
                expect(tokens, "{", "")?;
                let length = self.is_kept.len();
                for (number, is_kept) in (1..).zip(&mut self.is_kept) {
                    let what = format!("K or P for position {number} of {length}");
                    let letter = tokens.take(&what)?;
                    *is_kept = letter.is("K");
                    if !*is_kept && !letter.is("P") {
                        return Err(letter.expected(what));
                    }
                }
                expect(tokens, "}", " after a letter for each position")?;
            } else {
                let domain = self.domain(&name)?;
                expect(tokens, "{", "")?;
                for value in 0..self.labels[domain].len() {
                    self.labels[domain][value] = self.value(domain, &tokens.take("a value")?)?;
                }
                expect(tokens, "}", " after an image for each value")?;
            }
        }
        tokens.peek().map_or(Ok(()), |it| {
            Err(it.expected("the end; give each abstraction a file of its own"))
        })
    }

    fn domain(&self, name: &Token) -> Result<usize, Error> {
        let names = || self.model.domains.iter().map(|it| &*it.name);
        let place = names().position(|it| is_same_word(it, name.text));
        place.ok_or_else(|| name.expected(format!("a domain of the puzzle: {}", listed(names()))))
    }

    fn value(&self, domain: usize, word: &Token) -> Result<Value, Error> {
        let domain = &self.model.domains[domain];
        domain.value(word.text).ok_or_else(|| {
            let (shown, all) = (
                quoted(&domain.name),
                listed(domain.values.iter().map(String::as_str)),
            );
            word.expected(format!("a value of the domain {shown}: {all}"))
        })
    }

    /// Gives one label to these values, and to all that were merged with them before.
    fn merge(&mut self, name: &Token, values: &[Token]) -> Result<(), Error> {
        let (domain, mut joined) = (self.domain(name)?, Vec::new());
        for word in values {
            joined.push(self.labels[domain][usize::from(self.value(domain, word)?)]);
        }
        if values
            .iter()
            .all(|it| is_same_word(it.text, values[0].text))
        {
            let (last, shown) = (
                values.last().unwrap_or(name),
                quoted(&self.model.domains[domain].name),
            );
            return Err(last.expected(format!(
                "at least two values of the domain {shown} on this line"
            )));
        }
        joined.sort_unstable();
        for label in self.labels[domain]
            .iter_mut()
            .filter(|it| joined.binary_search(it).is_ok())
        {
            *label = joined[0];
        }
        Ok(())
    }
}

/// The places, from 0, that `3` or `3-5` names.
fn positions(word: &Token, length: usize) -> Result<RangeInclusive<usize>, Error> {
    let (first, last) = word.text.split_once('-').unwrap_or((word.text, word.text));
    match (first.parse::<usize>(), last.parse::<usize>()) {
        (Ok(first @ 1..), Ok(last)) if first <= last && last <= length => Ok(first - 1..=last - 1),
        _ => Err(word.expected(format!(
            "a position from 1 to {length}, or a range such as 1-{length}"
        ))),
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    match &names.collect::<Vec<_>>()[..] {
        [first, second, _, _, _, _, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        all => all.join(", "),
    }
}
