mod distances;
mod large_patterns;
mod lines;
mod patterns;
