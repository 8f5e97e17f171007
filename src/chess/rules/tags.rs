//! A game's PGN tags.

/// The tags that every PGN game has, besides `Result`, with what stands for an unknown value.
pub(super) const ROSTER: [(&str, &str); 6] =
    [("Event", "?"), ("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")];

/// The side at the bottom of the board, as lichess writes it.
pub(super) const ORIENTATION: &str = "Orientation";

/// These follow from the game itself, so they are never stored as tags.
const DERIVED: [&str; 4] = ["Result", "FEN", "SetUp", "Variant"];

/// Names and values, in PGN's order: the roster, then the rest in ASCII order. An unknown value (`?`) is simply absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub const MOST: usize = 200;

    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|tag| tag.0 == name).map(|tag| tag.1)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// An empty value removes the tag. Nothing happens for a name that PGN does not allow, for `Result`, `FEN`,
    /// `SetUp` and `Variant`, or past [`Self::MOST`] tags.
    pub fn set(&mut self, name: &str, value: &str) {
        if !is_name(name) || DERIVED.iter().any(|derived| derived.eq_ignore_ascii_case(name)) {
            return;
        }
        let order = roster_index(name);
        let (name, unknown) = ROSTER.get(order).copied().unwrap_or((name, ""));
        let value = Some(on_one_line(value)).filter(|value| !value.is_empty() && value != unknown);
        match (self.0.iter().position(|tag| tag.0 == name), value) {
            (Some(index), Some(value)) => self.0[index].1 = value,
            (Some(index), None) => drop(self.0.remove(index)),
            (None, Some(value)) if self.0.len() < Self::MOST => {
                let before = self.0.iter().rposition(|tag| (roster_index(&tag.0), tag.0.as_str()) < (order, name));
                self.0.insert(before.map_or(0, |index| index + 1), (name.to_owned(), value));
            }
            (None, _) => {}
        }
    }
}

fn on_one_line(value: &str) -> String {
    if value.bytes().any(|byte| byte.is_ascii_control()) {
        let spaced: String = value.chars().map(|letter| if letter.is_ascii_control() { ' ' } else { letter }).collect();
        return spaced.trim_ascii().to_owned();
    }
    value.trim_ascii().to_owned()
}

fn is_name(name: &str) -> bool {
    name.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) && name.bytes().all(is_name_byte)
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

fn roster_index(name: &str) -> usize {
    ROSTER.iter().position(|tag| tag.0.eq_ignore_ascii_case(name)).unwrap_or(ROSTER.len())
}
