//! The parameters of a link.

use std::ops::RangeInclusive;

/// Longer parameters go in the fragment, which no server sees or limits.
const LONGEST_QUERY: usize = 200;

/// A parameter whose value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadParam {
    pub name: &'static str,
    pub allowed: Allowed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Range(RangeInclusive<u64>),
    OneOf(Vec<&'static str>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Params(Vec<(String, String)>);

impl Params {
    /// Reads `a=1&b=2`, with or without a leading `?` or `#`. Parameters after a `#` count like the others.
    pub fn parse(text: &str) -> Self {
        let parts = text.trim_start_matches('?').splitn(2, '#');
        Self(parts.flat_map(|part| form_urlencoded::parse(part.as_bytes()).into_owned()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.get_untrimmed(name).map(str::trim)
    }

    pub fn get_untrimmed(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).is_some())
    }

    pub fn number(&self, name: &'static str, range: RangeInclusive<u64>) -> Result<Option<u64>, BadParam> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match text.parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(BadParam { name, allowed: Allowed::Range(range) }),
        }
    }

    pub fn seed(&self) -> Result<Option<u64>, BadParam> {
        self.number("seed", 0..=u64::MAX)
    }

    pub fn choice<T: Copy>(&self, name: &'static str, options: &[(&'static str, T)]) -> Result<Option<T>, BadParam> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match options.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)) {
            Some(&(_, value)) => Ok(Some(value)),
            None => Err(BadParam { name, allowed: Allowed::OneOf(options.iter().map(|option| option.0).collect()) }),
        }
    }

    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.push((name.to_owned(), value.to_string()));
        self
    }

    #[must_use]
    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|(key, _)| key != name);
        self
    }

    /// `a=1&b=2`, escaped. Commas and slashes stay, so that a FEN or a move list can be read in the link.
    pub fn encode(&self) -> String {
        let escaped = form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish();
        escaped.replace("%2C", ",").replace("%2F", "/")
    }

    /// The link to a page with these parameters. `address` has no slash at its end.
    pub fn link(&self, address: &str) -> String {
        let params = self.encode();
        let separator = match params.len() {
            0 => "",
            1..=LONGEST_QUERY => "/?",
            _ => "/#",
        };
        [address, separator, &params].concat()
    }
}
