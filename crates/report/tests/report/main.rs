//! The report's files, and the picture of a search.

mod draw;

/// The texts of an SVG, which must be well formed.
fn texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let elements = document.descendants().filter(|it| it.has_tag_name("text"));
    let text = |it: roxmltree::Node| it.text().unwrap_or_default().trim().to_owned();
    elements.map(text).collect()
}
