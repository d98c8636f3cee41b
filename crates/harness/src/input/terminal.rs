//! Instances that someone types, each read as soon as it is whole.

use fewest_core::{Error, ErrorKind};

use super::text::Input;

/// Gives the instances of an input, or `None` if it has none yet.
type Read<'a, T> = &'a dyn Fn(&Input) -> Result<Option<T>, Error>;

/// Takes the lines of a terminal one at a time, and gives each instance at the line that makes it
/// whole. After an error, the next line begins a new instance.
#[derive(Debug, Default)]
pub struct TerminalReader {
    /// A table's header, if there was one, and the lines of the instance in progress. The lines
    /// that are done with are left empty, so that errors have the right numbers.
    text: String,
    /// Where the instance in progress begins in `text`.
    start: usize,
    /// Whether no instance is in progress, and some line has had an answer or an error.
    is_settled: bool,
}

impl TerminalReader {
    /// The instances that this line makes whole. Where the lines so far are an instance but might
    /// also begin another, an empty line says that they are all of it.
    ///
    /// # Errors
    ///
    /// If no further line could make an instance of the lines so far.
    pub fn line<T>(&mut self, read: Read<T>, line: &str) -> Result<Option<T>, Error> {
        let is_idle = self.text[self.start..].trim().is_empty();
        let is_empty = line.trim().is_empty();
        self.text += line.trim_end_matches(['\r', '\n']);
        self.text.push('\n');
        if is_empty && is_idle {
            return Ok(None);
        }
        match self.read(read, !is_empty) {
            Err(error) if error.kind() == ErrorKind::Incomplete => {
                self.is_settled = false;
                Ok(None)
            }
            Ok(None) => {
                if line.contains(char::is_alphabetic) {
                    // The line is a header, which is kept because the rows to come need it.
                    self.start = self.text.len();
                }
                Ok(None)
            }
            result => {
                let done = self.text.split_off(self.start);
                self.text.extend(done.matches('\n'));
                self.is_settled = true;
                result
            }
        }
    }

    /// The instances that the end of the input makes whole.
    ///
    /// # Errors
    ///
    /// If an instance is unfinished, or nothing was typed.
    pub fn end<T>(self, read: Read<T>) -> Result<Option<T>, Error> {
        if self.is_settled {
            return Ok(None);
        }
        self.read(read, false)
    }

    fn read<T>(&self, read: Read<T>, is_open: bool) -> Result<Option<T>, Error> {
        let mut input = Input::read(self.text.as_bytes())?;
        input.is_open = is_open;
        read(&input)
    }
}
