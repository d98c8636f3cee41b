//! What the repository holds beside the crates: the census, the gallery and the results. And the
//! searches with costs, against the peer.

mod census;
mod costs;
mod gallery;
mod results;
