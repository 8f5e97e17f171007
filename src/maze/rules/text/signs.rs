//! What each character of a drawing stands for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Space,
    /// Floor, perhaps with a route drawn on it.
    Dot,
    Post,
    Dash,
    Bar,
    /// An underscore: a wall below its cell.
    Low,
    /// A corner, a junction or an end in box drawing, and whether it has an arm each of these ways.
    Joint {
        right: bool,
        down: bool,
    },
    Block,
    Start,
    Goal,
    Other,
}

impl Sign {
    fn of(letter: char) -> Self {
        match letter {
            '.' | '*' | '·' | '•' | 'x' | 'X' | '×' | '@' | '~' | '<' | '>' | '^' | 'v' | '←'..='↓' => {
                Self::Dot
            }
            '+' | 'o' | 'O' => Self::Post,
            '-' | '=' | '‐'..='―' | '−' | '─' | '━' | '═' => Self::Dash,
            '|' | '¦' | '│' | '┃' | '║' => Self::Bar,
            '_' => Self::Low,
            '┌'..='╿' => Self::Joint {
                right: matches!(letter, '┌'..='┏' | '└'..='┗' | '├'..='┣' | '┬'..='╋' | '╒'..='╔' | '╘'..='╚' | '╞'..='╠' | '╤'..='╭' | '╰' | '╶' | '╺'),
                down: matches!(letter, '┌'..='┓' | '├'..='┳' | '┼'..='╋' | '╒'..='╗' | '╞'..='╦' | '╪'..='╮' | '╷' | '╻'),
            },
            '#' | '█' => Self::Block,
            'S' | 's' | 'A' => Self::Start,
            'G' | 'g' | 'E' | 'e' | 'F' | 'B' => Self::Goal,
            _ if letter.is_whitespace() || letter.is_control() => Self::Space,
            _ => Self::Other,
        }
    }

    /// Away from the corners of the cells, a post's sign marks a route.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Space | Self::Dot | Self::Post | Self::Start | Self::Goal)
    }

    pub fn is_stroke(self) -> bool {
        matches!(self, Self::Post | Self::Dash | Self::Bar | Self::Low | Self::Joint { .. })
    }
}

/// The letters that take up a column.
pub fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|letter| !matches!(letter, '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}'))
}

/// What a table or an array puts between its values.
fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '[' | ']' | '{' | '}' | '(' | ')' | '"' | '\'')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    /// Walls are lines.
    Strokes,
    /// Walls are this sign. `floor` is the one that stands for a space, if any does.
    Blocks { wall: char, floor: Option<char> },
}

impl Alphabet {
    pub fn of(text: &str) -> Self {
        let count = |is_counted: &dyn Fn(char) -> bool| letters(text).filter(|&letter| is_counted(letter)).count();
        let wall = top_wall(text).unwrap_or('#');
        let is_wall = |letter| letter == wall || Sign::of(letter) == Sign::Block;
        if count(&is_wall) <= count(&|letter| letter != wall && Sign::of(letter).is_stroke()) {
            return Self::Strokes;
        }
        // The floor's sign fills much of the rows, where a stray letter or a title's does not.
        let rows = text.lines().filter(|line| line.matches(wall).count() > 1).take(ROWS_SAMPLED);
        let signs: Vec<_> =
            rows.flat_map(|line| letters(line).take(COLUMNS_SAMPLED)).filter(|&letter| !is_separator(letter)).collect();
        let mut others = signs.iter().copied().filter(|&letter| letter != wall && Sign::of(letter) == Sign::Other);
        let is_common = |other: &char| 6 * signs.iter().filter(|sign| *sign == other).count() > signs.len();
        Self::Blocks { wall, floor: others.find(is_common) }
    }

    pub fn sign(self, letter: char) -> Sign {
        let Self::Blocks { wall, floor } = self else { return Sign::of(letter) };
        match Sign::of(letter) {
            _ if letter == wall => Sign::Block,
            _ if is_separator(letter) => Sign::Space,
            sign if sign.is_stroke() || Some(letter) == floor => Sign::Dot,
            sign => sign,
        }
    }
}

const ROWS_SAMPLED: usize = 20;
const COLUMNS_SAMPLED: usize = 100;

/// The sign that makes up most of some line and is in the next two as well, unlike a title's underlining.
fn top_wall(text: &str) -> Option<char> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(ROWS_SAMPLED * 10).collect();
    lines.windows(3).find_map(|rows| {
        let signs: Vec<_> = letters(rows[0]).filter(|&letter| !is_separator(letter)).take(COLUMNS_SAMPLED).collect();
        let is_most = |wall: &char| {
            let count = signs.iter().filter(|sign| *sign == wall).count();
            count >= 3 && 3 * count >= 2 * signs.len()
        };
        let wall =
            signs.iter().copied().filter(|&sign| !matches!(Sign::of(sign), Sign::Dash | Sign::Low)).find(is_most)?;
        rows.iter().all(|row| row.contains(wall)).then_some(wall)
    })
}
