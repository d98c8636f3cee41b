//! What the repository holds beside the crates: the census, the gallery and the results.

mod census;
mod gallery;
mod results;
