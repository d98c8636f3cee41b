//! The few SVG elements that the picture of `fewest draw` needs. Their looks are the classes of
//! `style.css`.
//!
//! The picture has a background of its own, which follows the reader's light or dark setting. So it
//! is legible even where the page around it does not follow that setting.

pub(crate) type Point = (f64, f64);

/// The elements of a picture, one for each line of its file.
#[derive(Default)]
pub(crate) struct Svg(Vec<String>);

/// A user's text for a picture. XML has no way to write most control characters, and a picture has
/// no room for more than the `most` characters.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let is_forbidden = |c: char| c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&c);
    format!("{text:.most$}").replace(is_forbidden, " ")
}

fn escaped(text: &str) -> String {
    let text = text.replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}

/// The size of the font in these classes.
fn font_size(class: &str) -> f64 {
    let sizes = [("title", 17.0), ("name", 14.0), ("small", 11.0)];
    let size = sizes.iter().find(|(name, _)| class.contains(name));
    size.map_or(12.0, |&(_, size)| size)
}

/// About how wide a text is. The reader's font is unknown, so this errs on the wide side.
pub(crate) fn width_of(text: &str, class: &str) -> f64 {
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

impl Svg {
    /// Draws with the origin moved to a point.
    pub(crate) fn moved<T>(&mut self, (x, y): Point, draw: impl FnOnce(&mut Self) -> T) -> T {
        let group = format!(r#"<g transform="translate({x:.0} {y:.0})">"#);
        self.0.push(group);
        let drawn = draw(self);
        self.0.push("</g>".to_owned());
        drawn
    }

    /// A line through some points, or the shape inside it if the class has a fill.
    pub(crate) fn line(&mut self, class: &str, points: &[Point]) {
        let points = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}"));
        let points = points.collect::<Vec<_>>().join(" ").replace(".0", "");
        let line = format!(r#"<polyline class="{class}" points="{points}"/>"#);
        self.0.extend((!points.is_empty()).then_some(line));
    }

    pub(crate) fn rectangle(&mut self, class: &str, (x, y): Point, (width, height): Point) {
        self.0.push(format!(
            r#"<rect class="{class}" x="{x:.0}" y="{y:.0}" width="{width:.1}" height="{height}"/>"#
        ));
    }

    /// A dot that shows `tip` when the pointer rests on it.
    pub(crate) fn dot(&mut self, class: &str, (x, y): Point, tip: &str) {
        let tip = escaped(&printable(tip, 80));
        self.0.push(format!(
            r#"<circle class="{class}" cx="{x}" cy="{y:.1}" r="3"><title>{tip}</title></circle>"#
        ));
    }

    /// One line of text. If it is wider than `room`, it is made up to a third smaller, and then cut.
    pub(crate) fn text(&mut self, class: &str, (x, y): Point, room: f64, text: &str) {
        let text = shortened(text, class, 1.5 * room);
        let width = width_of(&text, class);
        let mut attributes = format!(r#"class="{class}" x="{x:.0}" y="{y:.0}""#);
        if width > room {
            let shrunk = font_size(class) * room / width;
            attributes = format!(r#"{attributes} style="font-size:{shrunk:.1}px""#);
        }
        let text = escaped(&text);
        self.0.push(format!("<text {attributes}>{text}</text>"));
    }

    /// Text that is broken between words into at most `most` lines. It gives their height.
    pub(crate) fn wrap(&mut self, class: &str, at: Point, room: f64, text: &str, most: u8) -> f64 {
        let mut lines = Vec::<String>::new();
        for word in text.split_whitespace() {
            let is_last = lines.len() == most.into();
            match lines.last_mut() {
                Some(line) if is_last || width_of(&format!("{line} {word}"), class) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        let (x, y) = at;
        let leading = (1.3 * font_size(class)).round();
        for (index, line) in lines.iter().enumerate() {
            let line = shortened(line, class, room);
            self.text(class, (x, y + index as f64 * leading), room, &line);
        }
        lines.len() as f64 * leading
    }

    /// The text of the file.
    pub(crate) fn finish(self, title: &str, width: f64, height: f64) -> String {
        let title = escaped(&printable(title, 200));
        let style: String = include_str!("style.css").lines().collect();
        let (width, height) = (width.ceil(), height.ceil());
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">
<title>{title}</title>
<style>{style}</style>
<rect class="page" x=".5" y=".5" width="{}" height="{}" rx="6"/>
{}
</svg>
"#,
            width - 1.0,
            height - 1.0,
            self.0.join("\n"),
        )
    }
}
