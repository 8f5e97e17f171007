//! The names under which things are stored.

use crate::base::calendar::Day;
use crate::base::game::Slug;

/// Begins every key of ours. Other apps may share the origin.
pub const PREFIX: &str = "caselle.";
const LONGEST_NAME: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    /// A saved game, by its id.
    Game(Slug, &'a str),
    /// The id of the game that the bare route resumes.
    Current(Slug),
    /// Those of one level's finished games that have this `Entry::bucket`.
    Results(Slug, &'a str, u8),
    /// The days whose daily puzzle was solved on that day.
    Daily(Slug),
    /// The days whose daily puzzle was solved later.
    Late(Slug),
    /// The milestones reached in a game's lessons.
    Learnt(Slug),
    /// By `Preferences::NAME`.
    Settings(&'a str),
}

impl<'a> Key<'a> {
    pub fn text(self) -> String {
        let parts: &[&str] = match self {
            Self::Game(slug, id) => &["game", slug.0, id],
            Self::Current(slug) => &["current", slug.0],
            Self::Results(slug, level, bucket) => &["results", slug.0, level, &bucket.to_string()],
            Self::Late(slug) => &["late", slug.0],
            Self::Daily(slug) => &["daily", slug.0],
            Self::Learnt(slug) => &["learnt", slug.0],
            Self::Settings(name) => &["settings", name],
        };
        [PREFIX, &parts.join(".")].concat()
    }

    /// `None` for a key that is not ours, or that belongs to none of these games.
    pub fn parse(text: &'a str, slugs: &[Slug]) -> Option<Self> {
        let mut parts = text.strip_prefix(PREFIX)?.splitn(3, '.');
        let (group, owner, name) = (parts.next()?, parts.next()?, parts.next());
        let slug = slugs.iter().copied().find(|slug| slug.0 == owner);
        match (group, name) {
            ("game", Some(id)) if is_name(id) => Some(Self::Game(slug?, id)),
            ("results", Some(name)) => {
                // Format 1 kept a level under one key.
                let (level, bucket) = name.split_once('.').unwrap_or((name, "0"));
                Some(Self::Results(slug?, is_name(level).then_some(level)?, bucket.parse().ok()?))
            }
            ("late", None) => Some(Self::Late(slug?)),
            ("learnt", None) => Some(Self::Learnt(slug?)),
            ("current", None) => Some(Self::Current(slug?)),
            ("daily", None) => Some(Self::Daily(slug?)),
            ("settings", None) if is_name(owner) => Some(Self::Settings(owner)),
            _ => None,
        }
    }

    /// Begins the keys of one level's results, or with `None` of all of the game's.
    pub fn results_prefix(slug: Slug, level: Option<&str>) -> String {
        [PREFIX, "results.", slug.0, ".", level.unwrap_or(""), level.map_or("", |_| ".")].concat()
    }
}

/// Where a key's text is kept if it cannot be read. The same text always gets the same place.
pub fn aside(key: &str, text: &str) -> String {
    format!("{PREFIX}aside.{}.{}", key.strip_prefix(PREFIX).unwrap_or(key), fingerprint(text))
}

/// The top 48 bits of FNV-1a, which are safe as a number in JSON. Stored keys depend on it.
pub fn fingerprint(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step) >> 16
}

/// Whether `text` can be a game's id or a level's name.
pub fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// Which route resumes a game, besides the bare one. It is written at the start of the game's id.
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

    pub fn id_prefix(self) -> String {
        match self {
            Self::Any => String::new(),
            Self::Classic => "classic-".to_owned(),
            Self::Daily(day) => format!("daily-{}-", day.0),
        }
    }

    pub fn new_id(self, random: u64) -> String {
        format!("{}{:012x}", self.id_prefix(), random >> 16)
    }
}
