//! The names under which things are stored.

use crate::base::calendar::Day;
use crate::base::game::Kind;

const PREFIX: &str = "caselle.";
const LONGEST_NAME: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    Game(Kind, &'a str),
    /// The id of the game that the bare route resumes.
    Current(Kind),
    Results(Kind, &'a str),
    /// The days whose daily puzzle was solved.
    Daily(Kind),
    Settings(&'a str),
}

impl<'a> Key<'a> {
    pub fn text(self) -> String {
        let parts: &[&str] = match self {
            Self::Game(kind, id) => &["game", kind.slug(), id],
            Self::Current(kind) => &["current", kind.slug()],
            Self::Results(kind, level) => &["results", kind.slug(), level],
            Self::Daily(kind) => &["daily", kind.slug()],
            Self::Settings(name) => &["settings", name],
        };
        [PREFIX, &parts.join(".")].concat()
    }

    pub fn parse(text: &'a str) -> Option<Self> {
        let mut parts = text.strip_prefix(PREFIX)?.splitn(3, '.');
        let (group, owner, name) = (parts.next()?, parts.next()?, parts.next());
        let kind = Kind::ALL.into_iter().find(|kind| kind.slug() == owner);
        match (group, name) {
            ("game", Some(id)) if is_name(id) => Some(Self::Game(kind?, id)),
            ("results", Some(level)) if is_name(level) => Some(Self::Results(kind?, level)),
            ("current", None) => Some(Self::Current(kind?)),
            ("daily", None) => Some(Self::Daily(kind?)),
            ("settings", None) if is_name(owner) => Some(Self::Settings(owner)),
            _ => None,
        }
    }

    /// Where the `copy`th unreadable value of this key is kept.
    pub fn aside(self, copy: u32) -> String {
        format!("{PREFIX}aside.{}.{copy}", &self.text()[PREFIX.len()..])
    }
}

/// Whether a key is one of ours. Other apps may share the origin.
pub fn is_ours(key: &str) -> bool {
    key.starts_with(PREFIX)
}

/// Whether `text` can be a game's id or a level's name.
pub fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// The routes that resume a game of their own find it by the start of its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Any,
    Classic,
    Daily(Day),
}

impl Slot {
    pub fn of(id: &str) -> Self {
        let mut parts = id.split('-');
        match (parts.next(), parts.next()) {
            (Some("classic"), Some(_)) => Self::Classic,
            (Some("daily"), Some(day)) => day.parse().map_or(Self::Any, |day| Self::Daily(Day(day))),
            _ => Self::Any,
        }
    }

    pub fn new_id(self, random: u64) -> String {
        let unique = random >> 16;
        match self {
            Self::Any => format!("{unique:012x}"),
            Self::Classic => format!("classic-{unique:012x}"),
            Self::Daily(day) => format!("daily-{}-{unique:012x}", day.0),
        }
    }
}
