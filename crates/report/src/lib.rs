//! Markdown tables and SVG charts from the CSV records of fewest.
