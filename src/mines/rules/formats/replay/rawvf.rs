//! RAWVF: lines of `Name: value`, then `Board:` with rows of `0` and `*`, then an event to a line.

use super::{Act, Recording, ReplayError};
use crate::mines::rules::formats::pasted::QUOTES;
use crate::mines::rules::{Layout, Size};

/// Programs round the header's time and the events' differently.
const TIME_SLACK: i64 = 50;

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// The file ends in the middle of it.
    is_open: bool,
}

impl Line<'_> {
    fn error(self) -> ReplayError {
        if self.is_open { ReplayError::CutShort } else { ReplayError::BadLine { line: self.number } }
    }
}

#[derive(Default)]
struct Header<'a> {
    width: Option<u16>,
    height: Option<u16>,
    mines: Option<(u16, Line<'a>)>,
    square: Option<u16>,
    has_marks: bool,
    has_super_click: bool,
    time: Option<i64>,
    is_won: bool,
    is_lost: bool,
    /// Our own files always end with a line for the game's end.
    is_ours: bool,
}

/// `None` if the text is not RAWVF.
pub fn read(text: &str) -> Option<Result<Recording, ReplayError>> {
    const VERSION: &str = "rawvf_version";
    let is_telling = |name: &str| [VERSION, "width"].iter().any(|known| name.eq_ignore_ascii_case(known));
    let stump = text.trim().to_ascii_lowercase();
    let is_stump = stump.len() >= 3 && (VERSION.starts_with(&stump) || "width".starts_with(&stump));
    let is_rawvf = is_stump || lines(text).filter_map(field).any(|(name, _)| is_telling(name));
    is_rawvf.then(|| {
        let mut lines = lines(text);
        let (header, size) = read_header(&mut lines)?;
        let layout = read_board(&header, size, &mut lines)?;
        read_events(&header, layout, lines)
    })
}

/// The lines that are not blank.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let all = (1..).zip(text.split_inclusive('\n')).map(|(number, whole)| {
        let text = whole.trim_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter));
        Line { number, text, is_open: !whole.ends_with('\n') }
    });
    all.filter(|line| !line.text.is_empty())
}

fn field(line: Line<'_>) -> Option<(&str, &str)> {
    line.text.split_once(':').map(|(name, value)| (name.trim_end(), value.trim_start()))
}

fn read_header<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<(Header<'a>, Size), ReplayError> {
    let mut header = Header::default();
    for line in lines {
        let Some((name, value)) = field(line) else {
            if matches!(read_timed(line.text), Some((_, Event::Mouse(..)))) {
                return Err(ReplayError::BadLine { line: line.number });
            }
            continue;
        };
        let number = |range: std::ops::RangeInclusive<u16>| {
            value.parse().ok().filter(|number| range.contains(number)).ok_or(line.error())
        };
        let is = |word: &str| value.eq_ignore_ascii_case(word);
        let is_on = || ["on", "1", "true", "yes"].into_iter().any(is);
        match name.to_ascii_lowercase().as_str() {
            "width" => header.width = Some(number(1..=Size::MAX_SIDE as u16)?),
            "height" => header.height = Some(number(1..=Size::MAX_SIDE as u16)?),
            "mines" => header.mines = Some((number(0..=u16::MAX)?, line)),
            "squaresize" => header.square = Some(number(1..=u16::MAX)?),
            "marks" | "questionmarks" => header.has_marks = is_on(),
            "superclick" => header.has_super_click = is_on(),
            "autoflag" | "lawnmower" | "elmartechnique" | "nonomouse" | "superflag" if is_on() => {
                return Err(ReplayError::Unsupported);
            }
            "lives" if number(2..=u16::MAX).is_ok() => return Err(ReplayError::Unsupported),
            "time" => header.time = millis(value),
            "status" => (header.is_won, header.is_lost) = (is("won"), is("lost") || is("loss")),
            "program" => header.is_ours = is("caselle"),
            "board" => {
                let size = header.width.zip(header.height).and_then(|(x, y)| Size::new(x.into(), y.into()));
                return Ok((header, size.ok_or(line.error())?));
            }
            _ => {}
        }
    }
    Err(ReplayError::CutShort)
}

fn read_board<'a>(
    header: &Header,
    size: Size,
    lines: &mut impl Iterator<Item = Line<'a>>,
) -> Result<Layout, ReplayError> {
    let mut mines = Vec::new();
    for y in 0..size.height() {
        let line = lines.next().ok_or(ReplayError::CutShort)?;
        let row = || line.text.chars().filter(|letter| !letter.is_whitespace());
        if row().count() != size.width() || !row().all(|letter| matches!(letter, '*' | '0'..='8')) {
            return Err(line.error());
        }
        mines.extend((y * size.width()..).zip(row()).filter(|&(_, letter)| letter == '*').map(|(cell, _)| cell));
    }
    match header.mines {
        Some((count, line)) if usize::from(count) != mines.len() => Err(line.error()),
        _ => Layout::new(size, &mines).map_err(|_| ReplayError::Damaged),
    }
}

enum Event {
    Mouse(Act, i32, i32),
    Start,
    End {
        is_won: bool,
    },
    /// The mines move.
    NewBoard,
    NextGame,
    /// `Events:`, scrolling, or a change such as `number3 4 2`, which follows from the clicks.
    Other,
}

fn read_events<'a>(
    header: &Header,
    layout: Layout,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Recording, ReplayError> {
    let mut recording = Recording::new(layout, header.square.unwrap_or(16), header.has_marks)?;
    recording.has_super_click = header.has_super_click;
    let (mut has_events, mut stops_in_line, mut said_won) = (false, false, None);
    for line in lines {
        let is_timed = line.text.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
        let (time, event) = if is_timed {
            read_timed(line.text).ok_or(line.error())?
        } else {
            (recording.end, read_event(line.text).unwrap_or(Event::Other))
        };
        (has_events, recording.end) = (has_events || is_timed, recording.end.max(time));
        match event {
            Event::Mouse(..) if !is_timed => return Err(line.error()),
            Event::Mouse(act, x, y) => recording.push(time, act, x, y)?,
            Event::Start => recording.start = recording.start.or(is_timed.then_some(time)),
            Event::End { is_won } => said_won = Some(is_won),
            Event::NewBoard => return Err(ReplayError::Unsupported),
            Event::NextGame => break,
            Event::Other if is_timed && line.is_open => return Err(ReplayError::CutShort),
            Event::Other => stops_in_line = line.is_open && line.text.split_whitespace().count() < 3,
        }
    }
    if !has_events {
        return Err(ReplayError::CutShort);
    }
    let is_early = header.time.map_or(header.is_lost, |time| time > recording.end + TIME_SLACK);
    recording.claims_win = said_won.unwrap_or(header.is_won);
    recording.awaits_end = said_won.is_none() && (header.is_ours || header.is_won || is_early || stops_in_line);
    Ok(recording)
}

/// A line such as `1.250 lc 5 3 (72 40)`.
fn read_timed(line: &str) -> Option<(i64, Event)> {
    let (time, rest) = line.split_once(char::is_whitespace)?;
    millis(time).zip(read_event(rest))
}

/// A mouse event's column and row are optional, so its pixels decide.
fn read_event(text: &str) -> Option<Event> {
    let (words, pixels) = text.split_once('(').unwrap_or((text, ""));
    let mut words = words.split_whitespace();
    let act = match words.next()?.to_ascii_lowercase().as_str() {
        "mv" => Act::Move,
        "lc" => Act::LeftDown,
        "lr" => Act::LeftUp,
        "rc" => Act::RightDown,
        "rr" => Act::RightUp,
        "mc" => Act::MiddleDown,
        "mr" => Act::MiddleUp,
        "sc" => Act::ShiftLeftDown,
        "mt" => return Some(Event::Mouse(Act::ToggleMarks, 0, 0)),
        "start" => return Some(Event::Start),
        "won" => return Some(Event::End { is_won: true }),
        "blast" | "boom" | "lost" | "defeat" | "nonstandard" => return Some(Event::End { is_won: false }),
        "board:" | "reset" => return Some(Event::NewBoard),
        "description:" | "rawvf_version:" | "width:" => return Some(Event::NextGame),
        word => return (pixels.is_empty() && word.starts_with(char::is_alphabetic)).then_some(Event::Other),
    };
    let (pixels, rest) = pixels.split_once(')')?;
    let mut pixels = pixels.split_whitespace().map(|number| number.parse().ok());
    let event = Event::Mouse(act, pixels.next()??, pixels.next()??);
    // Only the held buttons, such as `(lr)`, may follow. More numbers would be a second event.
    let is_alone = words.count() <= 2 && pixels.next().is_none() && !rest.contains(char::is_numeric);
    is_alone.then_some(event)
}

/// From seconds, with a decimal point or comma. Nine digits keep every sum of times in range.
fn millis(text: &str) -> Option<i64> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let is_number = (1..=9).contains(&whole.len()) && whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit());
    let digits = whole.bytes().chain(fraction.bytes().chain([b'0'; 3]).take(3));
    is_number.then(|| sign * digits.fold(0, |number, digit| number * 10 + i64::from(digit - b'0')))
}
