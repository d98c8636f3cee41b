//! The judge as a library. The tests of `fewest` try it on the built-in puzzles.
#![cfg(unix)]

mod estimator;
#[cfg(target_os = "linux")]
mod own_puzzle;
#[cfg(target_os = "linux")]
mod runner;

fn sh(script: &str) -> Vec<std::ffi::OsString> {
    ["sh", "-c", script].map(Into::into).to_vec()
}
