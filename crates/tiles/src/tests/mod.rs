mod distances;
mod files;
mod large_patterns;
mod lines;
mod patterns;
mod wide;
