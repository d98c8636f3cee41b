//! A heuristic in any language, as a program that reads states and prints numbers.
//!
//! One thread writes to the program and two read from it, so it may read and print in any order.

use std::ffi::OsString;
use std::fmt;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use fewest_core::{Error, quoted};
use fewest_records::units::{counted, time};

use crate::Verdict;
use crate::process::{Running, Tail, unwatchable};

/// States are written in pieces of about this many bytes. Each that is taken shows progress.
const PIECE: usize = 4096;
/// A program may read every state before it answers one, so each that it holds adds this much time.
const TIME_PER_STATE: Duration = Duration::from_micros(100);
const MAX_LINE: u64 = 1000;

/// A program that reads one state per line, and prints one estimate per line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Estimator {
    /// The program and its arguments. No shell sees them.
    pub command: Vec<OsString>,
    /// It has hung if it neither reads nor answers for this long, 10 s by default, and for 0.1 ms
    /// more for each state that it has been given and has not answered.
    pub patience: Duration,
}

/// How a program failed to give one number for each state.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EstimatorFailure {
    /// [`Verdict::Crashed`], [`Verdict::TimeLimit`] or [`Verdict::BadOutput`].
    pub verdict: Verdict,
    /// The first line of the input that has no number, from 1, if there is one.
    pub line: Option<usize>,
    /// The state on that line.
    pub state: Option<String>,
    /// What happened, in words.
    pub detail: String,
    /// The end of what the program wrote to standard error.
    pub stderr: String,
}

impl fmt::Display for EstimatorFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)?;
        match self.line.zip(self.state.as_ref()) {
            Some((line, state)) => write!(f, "; line {line}, {state}, has no estimate"),
            None => Ok(()),
        }
    }
}

enum Event {
    /// The program's pipe has taken this many more states.
    Taken(usize),
    Printed(Vec<u32>),
    NoNumber(String),
    /// Its standard output has ended.
    Closed,
}

/// A verdict, and what happened.
type Fault = (Verdict, String);

impl Estimator {
    /// A command with the default patience.
    pub fn new(command: Vec<OsString>) -> Self {
        Self {
            command,
            patience: Duration::from_secs(10),
        }
    }

    /// Runs the program once, with `goal` in `FEWEST_GOAL`, and gives its estimate of each state.
    ///
    /// A fraction is rounded up, which keeps an estimate admissible or not, as it was. A negative
    /// number is 0, and `inf` is [`u32::MAX`]. Empty lines are passed over.
    ///
    /// On Linux all that the program has started is gone when this returns. Elsewhere its first
    /// process is. This is no sandbox.
    ///
    /// # Errors
    ///
    /// The outer one if the program cannot be started, and the inner one if it then fails.
    pub fn estimates(
        &self,
        goal: &str,
        mut states: impl Iterator<Item = String> + Clone,
    ) -> Result<Result<Vec<u32>, EstimatorFailure>, Error> {
        let (stdin, input) = io::pipe().map_err(unwatchable)?;
        let (output, stdout) = io::pipe().map_err(unwatchable)?;
        let (mut errors, stderr) = io::pipe().map_err(unwatchable)?;
        let streams = (stdin, stdout, stderr);
        let mut program = Running::start(&self.command, ("FEWEST_GOAL", goal), streams)?;

        let (tell, events) = mpsc::sync_channel(16);
        let (give, pieces) = mpsc::channel();
        let (tell_tail, tail) = mpsc::channel();
        let tell_too = tell.clone();
        thread::spawn(move || write(input, &pieces, &tell_too));
        thread::spawn(move || read(output, &tell));
        thread::spawn(move || {
            let mut tail = Tail::default();
            _ = io::copy(&mut errors, &mut tail);
            _ = tell_tail.send(tail.text());
        });

        let mut exchange = Exchange {
            unsent: states.clone(),
            sent: 0,
            give: Some(give),
            estimates: Vec::new(),
        };
        let fault = match exchange.run(&events, self.patience) {
            Ok(()) => self.ending(&mut program, exchange.sent, exchange.estimates.len())?,
            Err(fault) => Some(fault),
        };
        drop(program);
        let answered = exchange.estimates.len();
        let Some((verdict, detail)) = fault else {
            return Ok(Ok(exchange.estimates));
        };
        let state = states.nth(answered);
        // Beyond Linux, a process that the program left behind may hold the pipe open.
        let stderr = tail.recv_timeout(Duration::from_secs(1));
        Ok(Err(EstimatorFailure {
            verdict,
            line: state.is_some().then_some(answered + 1),
            state,
            detail,
            stderr: stderr.unwrap_or_default(),
        }))
    }

    /// What is wrong with a program that has closed its output, if anything is.
    fn ending(
        &self,
        program: &mut Running,
        sent: usize,
        answered: usize,
    ) -> Result<Option<Fault>, Error> {
        Ok(match program.wait(self.patience)? {
            None => Some(hung(self.patience)),
            Some(status) if !status.success() => {
                Some((Verdict::Crashed, format!("it ended with {status}")))
            }
            Some(_) if answered < sent => {
                let numbers = counted(answered as u64, "number");
                let detail = format!("it printed too few lines: it ended after {numbers}");
                Some((Verdict::BadOutput, detail))
            }
            Some(_) => None,
        })
    }
}

fn hung(waited: Duration) -> Fault {
    let waited = time(waited.as_nanos() as f64);
    let detail = format!("it hung: for {waited} it neither read, answered nor ended");
    (Verdict::TimeLimit, detail)
}

struct Exchange<I> {
    unsent: I,
    /// Above the number of estimates, for as long as there are more states.
    sent: usize,
    /// Dropping this ends the program's input.
    give: Option<Sender<String>>,
    estimates: Vec<u32>,
}

impl<I: Iterator<Item = String>> Exchange<I> {
    /// Hands over states and gathers estimates, until the program closes its output.
    fn run(&mut self, events: &Receiver<Event>, patience: Duration) -> Result<(), Fault> {
        let (mut taken, mut last_progress) = (0_usize, Instant::now());
        // A few pieces wait their turn, so the writing thread is never idle.
        (0..8).for_each(|_| self.send_piece());
        loop {
            let held = taken.saturating_sub(self.estimates.len());
            let allowed = patience.saturating_add(TIME_PER_STATE.mul_f64(held as f64));
            let left = allowed.saturating_sub(last_progress.elapsed());
            match events.recv_timeout(left).map_err(|_| hung(allowed))? {
                Event::Taken(count) => {
                    taken += count;
                    self.send_piece();
                }
                Event::Printed(estimates) => self.keep(&estimates)?,
                Event::NoNumber(line) => {
                    let detail = format!("it printed {}, which is not one number", quoted(&line));
                    return Err((Verdict::BadOutput, detail));
                }
                Event::Closed => return Ok(()),
            }
            last_progress = Instant::now();
        }
    }

    fn keep(&mut self, estimates: &[u32]) -> Result<(), Fault> {
        self.estimates.extend(estimates);
        while self.give.is_some() && self.sent <= self.estimates.len() {
            self.send_piece();
        }
        if self.estimates.len() > self.sent {
            let states = counted(self.sent as u64, "state");
            let detail = format!("it printed too many lines: more than one for each of {states}");
            return Err((Verdict::BadOutput, detail));
        }
        Ok(())
    }

    fn send_piece(&mut self) {
        let Some(give) = &self.give else { return };
        let mut piece = String::new();
        for state in &mut self.unsent {
            piece.extend([&state, "\n"]);
            self.sent += 1;
            if piece.len() >= PIECE {
                break;
            }
        }
        if piece.is_empty() {
            self.give = None;
        } else {
            // A program that has closed its input is judged by what it prints.
            _ = give.send(piece);
        }
    }
}

fn write(mut input: PipeWriter, pieces: &Receiver<String>, tell: &SyncSender<Event>) -> Option<()> {
    for piece in pieces {
        input.write_all(piece.as_bytes()).ok()?;
        tell.send(Event::Taken(piece.lines().count())).ok()?;
    }
    Some(())
}

fn read(output: PipeReader, tell: &SyncSender<Event>) -> Option<()> {
    let (mut output, mut line, mut estimates) = (BufReader::new(output), Vec::new(), Vec::new());
    let last = loop {
        // What has come is told before a read that may wait.
        if !estimates.is_empty() && !output.buffer().contains(&b'\n') {
            let printed = Event::Printed(std::mem::take(&mut estimates));
            tell.send(printed).ok()?;
        }
        line.clear();
        let length = output.by_ref().take(MAX_LINE).read_until(b'\n', &mut line);
        let text = String::from_utf8_lossy(&line);
        match (length, text.trim_start_matches('\u{feff}').trim()) {
            (Ok(0) | Err(_), _) => break Event::Closed,
            (_, "") => {}
            (_, word) => match estimate(word).filter(|_| line.len() < MAX_LINE as usize) {
                Some(estimate) => estimates.push(estimate),
                None => break Event::NoNumber(word.to_owned()),
            },
        }
    };
    tell.send(Event::Printed(estimates)).ok()?;
    tell.send(last).ok()
}

fn estimate(word: &str) -> Option<u32> {
    // Sums of floats give such numbers as 3.0000000000000004, which mean 3.
    const ROUNDING_ERROR: f64 = 1e-9;
    let number: f64 = word.parse().ok()?;
    (!number.is_nan()).then(|| (number - ROUNDING_ERROR).ceil() as u32)
}
