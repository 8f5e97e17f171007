//! Links in pasted text.

use serde::{Deserialize, Serialize};

use super::link::Params;

/// What sentences, chat programs and Markdown put round a link. Commas and colons also occur inside one.
const BRACKETS: [char; 17] = ['<', '>', '(', ')', '[', ']', '"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»', '*'];
const STOPS: [char; 7] = ['.', ',', ';', ':', '!', '?', '…'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PastedLink<'a> {
    /// Everything before the first `?` or `#`.
    pub path: &'a str,
    /// Everything after it.
    pub params: &'a str,
}

impl<'a> PastedLink<'a> {
    /// The link, if the text is nothing else.
    pub fn whole(text: &'a str) -> Option<Self> {
        let address = Some(text.trim()).filter(|text| !text.contains(char::is_whitespace))?;
        address.split_once(['?', '#']).map(|(path, params)| Self { path, params })
    }

    /// Each word that may be a link. Parameters on their own count as a link with no path.
    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        let words = words(text).filter(|word| word.contains('='));
        words.map(|word| Self::whole(word).unwrap_or(Self { path: "", params: word }))
    }

    /// Whether it leads to a route such as `/chess`, on any host.
    pub fn has_route(self, route: &str) -> bool {
        self.path.trim_end_matches('/').ends_with(route)
    }
}

/// A link to one of a game's routes, on any host. The values of its parameters are not checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameLink {
    /// `/classic`, `/daily`, or empty for the bare route.
    pub route: String,
    pub params: String,
}

impl GameLink {
    /// The first in a text that leads below `path`, such as `/maze`, and that `is_game` takes by its route and parameters.
    pub fn find(text: &str, path: &str, is_game: &dyn Fn(&str, &Params) -> bool) -> Option<Self> {
        words(&text.replace("&amp;", "&")).find_map(|word| {
            let link = PastedLink::whole(word).unwrap_or(PastedLink { path: word, params: "" });
            let route = ["/classic", "/daily", ""].into_iter().find(|route| link.has_route(&[path, route].concat()))?;
            is_game(route, &Params::parse(link.params))
                .then(|| Self { route: route.into(), params: link.params.into() })
        })
    }
}

/// The words of a text, without the punctuation round them.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let words = text.split(|letter: char| letter.is_whitespace() || BRACKETS.contains(&letter));
    words.map(|word| word.trim_end_matches(STOPS))
}
