//! The judge as a library.

#[cfg(unix)]
mod estimator;

#[cfg(unix)]
fn sh(script: &str) -> Vec<std::ffi::OsString> {
    ["sh", "-c", script].map(Into::into).to_vec()
}
