//! The few SVG elements that the picture needs. Their looks are the classes of `style.css`.
//!
//! The picture has a background of its own, which follows the reader's light or dark setting. So it
//! is legible even where the page around it does not follow that setting.

use std::fmt::{Arguments, Write};

use crate::printable::printable;

pub(super) type Point = (f64, f64);

#[derive(Default)]
pub(super) struct Svg(String);

/// The size of the font in these classes.
fn font_size(class: &str) -> f64 {
    let sizes = [("title", 17.0), ("name", 14.0), ("small", 11.0)];
    let size = sizes.iter().find(|(name, _)| class.contains(name));
    size.map_or(12.0, |it| it.1)
}

/// About how wide a text is. The reader's font is unknown, so this errs on the wide side.
pub(super) fn width_of(text: &str, class: &str) -> f64 {
    let share = |c: char| match c {
        ' ' | ',' | '.' | ':' | 'f' | 'i' | 'j' | 'l' | 'r' | 't' | '-' => 0.35,
        'm' | 'w' | 'A'..='Z' => 0.8,
        '\u{2e80}'.. => 1.05,
        _ => 0.6,
    };
    text.chars().map(share).sum::<f64>() * font_size(class)
}

/// The longest beginning of `text` that fits in `room`, with an ellipsis if that is not all of it.
fn shortened(text: &str, class: &str, room: f64) -> String {
    const MOST_CHARS: usize = 400;
    let mut fitting = printable(text, MOST_CHARS);
    if width_of(&fitting, class) > room {
        while width_of(&fitting, class) > room - font_size(class) && fitting.pop().is_some() {}
        fitting.push('…');
    }
    fitting
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

impl Svg {
    fn element(&mut self, element: Arguments) {
        _ = writeln!(self.0, "{element}");
    }

    /// Draws with the origin moved to a point.
    pub(super) fn moved<T>(&mut self, (x, y): Point, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.element(format_args!(r#"<g transform="translate({x:.0} {y:.0})">"#));
        let drawn = draw(self);
        self.element(format_args!("</g>"));
        drawn
    }

    /// A line through some points, or the shape inside it if the class has a fill.
    pub(super) fn line(&mut self, class: &str, points: &[Point]) {
        let points: Vec<_> = points
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1}"))
            .collect();
        if !points.is_empty() {
            let points = points.join(" ").replace(".0", "");
            self.element(format_args!(
                r#"<polyline class="{class}" points="{points}"/>"#
            ));
        }
    }

    pub(super) fn rectangle(&mut self, class: &str, (x, y): Point, (width, height): Point) {
        self.element(format_args!(
            r#"<rect class="{class}" x="{x:.0}" y="{y:.0}" width="{width:.1}" height="{height}"/>"#
        ));
    }

    /// A dot that shows `tip` when the pointer rests on it.
    pub(super) fn dot(&mut self, class: &str, (x, y): Point, tip: &str) {
        let tip = escaped(&printable(tip, 80));
        self.element(format_args!(
            r#"<circle class="{class}" cx="{x}" cy="{y:.1}" r="3"><title>{tip}</title></circle>"#
        ));
    }

    /// One line of text. If it is wider than `room`, it is made up to a third smaller, and then cut.
    pub(super) fn text(&mut self, class: &str, (x, y): Point, room: f64, text: &str) {
        let text = shortened(text, class, 1.5 * room);
        let width = width_of(&text, class);
        let style = if width > room {
            let shrunk = font_size(class) * room / width;
            format!(r#" style="font-size:{shrunk:.1}px""#)
        } else {
            String::new()
        };
        self.element(format_args!(
            r#"<text class="{class}" x="{x:.0}" y="{y:.0}"{style}>{}</text>"#,
            escaped(&text)
        ));
    }

    /// Text that is broken between words into at most `most` lines. It gives their height.
    pub(super) fn paragraph(
        &mut self,
        class: &str,
        (x, y): Point,
        room: f64,
        text: &str,
        most: usize,
    ) -> f64 {
        let mut lines = Vec::<String>::new();
        for word in text.split_whitespace() {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if is_last || width_of(&format!("{line} {word}"), class) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        let leading = (1.3 * font_size(class)).round();
        for (index, line) in lines.iter().enumerate() {
            let line = shortened(line, class, room);
            self.text(class, (x, y + index as f64 * leading), room, &line);
        }
        lines.len() as f64 * leading
    }

    pub(super) fn finish(self, title: &str, width: f64, height: f64) -> String {
        let style: String = include_str!("style.css").lines().collect();
        let (width, height) = (width.ceil(), height.ceil());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<style>{style}</style>
<rect class="page" x=".5" y=".5" width="{}" height="{}" rx="6"/>
{}</svg>
"#,
            width - 1.0,
            height - 1.0,
            self.0,
            title = escaped(&printable(title, 200)),
        )
    }
}
