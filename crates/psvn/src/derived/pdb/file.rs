//! Reads an abstraction from a file. A user writes one statement to a line:
//!
//! ```text
//! merge tile 5 6 7 8    # these values of the domain count as one
//! drop 1 4-6            # these positions, from 1, are ignored
//! map tile 2 1          # as for PSVN's abstractor: 2 becomes 1
//! project 3             # and position 3 is ignored, until `project -3`
//! quit
//! ```
//!
//! PSVN's abstractor writes blocks, with the image of each value, and with the positions to keep or
//! to project away:
//!
//! ```text
//! abstraction { 4 { 0 0 2 3 } projection { K K K P } }
//! ```

use fewest_core::{Error, quoted};
use rustc_hash::FxHashSet;

use super::abstraction::Abstraction;
use crate::model::{Domain, Model, Value, is_same_word};
use crate::notation::listed;
use crate::parse::{Token, Tokens};

const STATEMENT: &str =
    "merge DOMAIN VALUE VALUE…, drop POSITION…, map DOMAIN VALUE VALUE, project POSITION, or quit";

impl Abstraction {
    /// Reads either form. Comments, spaces and letter case are treated as in the puzzle's file.
    pub(crate) fn parse(model: &Model, text: &str) -> Result<Self, Error> {
        let all_apart = |domain: &Domain| (0..domain.values.len() as Value).collect();
        let mut reader = Reader {
            domains: &model.domains,
            labels: model.domains.iter().map(all_apart).collect(),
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
    domains: &'a [Domain],
    /// A label for each domain and value. Values with the same label count as one.
    labels: Vec<Vec<Value>>,
    /// For each position, whether it is kept.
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
                    self.labels[domain][from] = self.value(domain, to)? as Value;
                }
                [_, ..] if keyword.is("drop") || keyword.is("project") => {
                    for word in words {
                        self.drop_positions(word, keyword.is("project"))?;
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

    /// Reads what follows the word `abstraction`.
    fn blocks(&mut self, tokens: &mut Tokens) -> Result<(), Error> {
        tokens.expect("{", "")?;
        while !tokens.skip("}") {
            let name = tokens.take("a domain, projection, or }")?;
            if name.is("projection") {
                tokens.expect("{", "")?;
                let length = self.is_kept.len();
                for (number, is_kept) in (1..).zip(&mut self.is_kept) {
                    let what = format!("K or P for position {number} of {length}");
                    let letter = tokens.take(&what)?;
                    *is_kept = letter.is("K");
                    if !*is_kept && !letter.is("P") {
                        return Err(letter.expected(what));
                    }
                }
                tokens.expect("}", " after a letter for each position")?;
            } else {
                let domain = self.domain(&name)?;
                tokens.expect("{", "")?;
                for from in 0..self.labels[domain].len() {
                    let to = self.value(domain, &tokens.take("a value")?)?;
                    self.labels[domain][from] = to as Value;
                }
                tokens.expect("}", " after an image for each value")?;
            }
        }
        let end = "the end; give each abstraction a file of its own";
        tokens.peek().map_or(Ok(()), |it| Err(it.expected(end)))
    }

    /// The index of the domain that has this name.
    fn domain(&self, name: &Token) -> Result<usize, Error> {
        let is_named = |domain: &Domain| is_same_word(&domain.name, name.text);
        self.domains.iter().position(is_named).ok_or_else(|| {
            let names: Vec<_> = self.domains.iter().map(|it| it.name.clone()).collect();
            name.expected(format!("a domain of the puzzle: {}", listed(&names)))
        })
    }

    /// The index of the value that `word` names in a domain.
    fn value(&self, domain: usize, word: &Token) -> Result<usize, Error> {
        let domain = &self.domains[domain];
        domain.value(word.text).map(usize::from).ok_or_else(|| {
            let (shown, all) = (quoted(&domain.name), listed(&domain.values));
            word.expected(format!("a value of the domain {shown}: {all}"))
        })
    }

    /// Gives one label to the values that `words` name, and to all that were merged with them
    /// before.
    fn merge(&mut self, name: &Token, words: &[Token]) -> Result<(), Error> {
        let domain = self.domain(name)?;
        let values = words.iter().map(|word| self.value(domain, word));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        if values.iter().all(|&value| value == values[0]) {
            let shown = quoted(&self.domains[domain].name);
            let what = format!("at least two values of the domain {shown} on this line");
            return Err(words.last().unwrap_or(name).expected(what));
        }
        let labels = &mut self.labels[domain];
        let joined: FxHashSet<_> = values.iter().map(|&value| labels[value]).collect();
        let first = labels[values[0]];
        for label in labels.iter_mut().filter(|it| joined.contains(it)) {
            *label = first;
        }
        Ok(())
    }

    /// Drops the positions that a word such as `3` or `3-5` names. If the statement `can_restore`
    /// positions, a word such as `-3` keeps them again.
    fn drop_positions(&mut self, mut word: Token, can_restore: bool) -> Result<(), Error> {
        let restored = word.text.strip_prefix('-').filter(|_| can_restore);
        word.text = restored.unwrap_or(word.text);
        let (first, last) = word.text.split_once('-').unwrap_or((word.text, word.text));
        let length = self.is_kept.len();
        if let (Ok(first @ 1..), Ok(last)) = (first.parse::<usize>(), last.parse::<usize>())
            && (first..=length).contains(&last)
        {
            self.is_kept[first - 1..last].fill(restored.is_some());
            return Ok(());
        }
        let what = format!("a position from 1 to {length}, or a range such as 1-{length}");
        Err(word.expected(what))
    }
}
