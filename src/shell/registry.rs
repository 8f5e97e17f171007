//! What an entry in `games.rs` holds, and the tables that are made from the entries.

use crate::base::game::Slug;
use crate::i18n::Message;
#[cfg(feature = "page")]
use crate::ui::lazy::LazyView;

/// What the page and the site's builder need of a game.
pub struct GameEntry {
    pub slug: Slug,
    pub name: Message,
    /// The line under its name on the home page, and in the preview of a link.
    pub pitch: Message,
    /// The home page's picture, as a path below `static/`.
    pub picture: &'static str,
    /// Each route's path, as `GameRoute::path` or `learn_path` spells it, and its page title.
    pub routes: &'static [(&'static str, Message)],
    /// The name of the part of the download that holds its page.
    pub part: &'static str,
    #[cfg(feature = "page")]
    pub page: fn(()) -> LazyView,
    /// The part that holds the page at `/<slug>/learn`, if there is one.
    pub learn_part: Option<&'static str>,
    #[cfg(feature = "page")]
    pub learn_page: Option<fn(()) -> LazyView>,
    /// The entry's `title`: it words the facts of `Game::title`, or gives `None` if they are not this release's.
    #[cfg(feature = "page")]
    pub words: fn(&[&str]) -> Option<String>,
}

impl GameEntry {
    /// A save's title in the language in use. One that is still in words is shown as it is.
    #[cfg(feature = "page")]
    pub fn title(&self, stored: &str) -> String {
        (self.words)(&crate::base::title::facts(stored)).unwrap_or_else(|| stored.to_owned())
    }

    /// `None` if the game has no such route.
    pub fn title_at(&self, path: &str) -> Option<Message> {
        self.routes.iter().find(|route| route.0 == path).map(|route| route.1)
    }
}

/// A game's fields in the settings dialog.
#[cfg(feature = "page")]
pub struct GameSettings {
    pub name: Message,
    pub fields: fn() -> yew::Html,
}

/// A game, and what draws its thumbnails.
#[cfg(feature = "page")]
pub type Thumbnail = (Slug, fn(&str) -> yew::Html);

/// Whether `path` is one that `GameRoute::path` or `learn_path` gives. It is `const`, so that a mistyped route fails to compile.
pub const fn is_route_of(path: &str, slug: Slug) -> bool {
    let [b'/', path @ ..] = path.as_bytes() else { return false };
    let (mut path, mut slug) = (path, slug.0.as_bytes());
    while let ([letter, path_rest @ ..], [wanted, slug_rest @ ..]) = (path, slug)
        && *letter == *wanted
    {
        (path, slug) = (path_rest, slug_rest);
    }
    slug.is_empty() && matches!(path, b"" | b"/classic" | b"/daily" | b"/learn")
}

/// Besides the fields of `GameEntry`, an entry has `game`, the type that restores its saves, `jobs`, the types that
/// the worker runs for it, `learn`, the part and the component of its lessons if it has any, `settings`, the component for its `GameSettings` if it has any, and `thumbnail`, the
/// function that draws its `Game::thumbnail` if it has one. A game with `collections` gives their `Kind` and their job.
///
/// It is a macro so that one entry can fill separate tables. With a single table, the first download would hold every
/// game's solvers, file readers and settings, and the worker its views.
macro_rules! register_games {
    ($({
        name: $name:ident,
        pitch: $pitch:ident,
        picture: $picture:literal,
        routes: [$($path:literal => $title:ident,)+],
        game: $game:ty,
        jobs: [$($job:ty),*],
        part: $part:ident,
        page: $page:ty,
        learn: [$($learn_part:ident => $learn_page:ty)?],
        settings: [$($settings:ty)?],
        title: $words:path,
        thumbnail: [$($thumbnail:path)?],
        $(collections: $kind:path => $collection_job:ty,)?
    })+) => {
        pub const SLUGS: &[$crate::base::game::Slug] = &[$(<$game as $crate::base::game::Game>::SLUG),+];

        pub const RESTORERS: &[$crate::backup::Restorer] = &[$($crate::backup::Restorer::of::<$game>()$(.collecting($kind))?),+];

        pub const STORE_JOBS: &[$crate::saves::job::StoreRunner] = &[
            $crate::saves::job::StoreRunner::of::<$crate::backup::BackupJob>(),
            $($($crate::saves::job::StoreRunner::of::<$collection_job>(),)?)+
        ];

        pub const JOBS: &[$crate::base::job::Runner] = &[$($($crate::base::job::Runner::of::<$job>(),)*)+];

        pub static GAMES: &[$crate::shell::registry::GameEntry] = &[$($crate::shell::registry::GameEntry {
            slug: <$game as $crate::base::game::Game>::SLUG,
            name: $crate::i18n::messages::$name,
            pitch: $crate::i18n::messages::$pitch,
            picture: $picture,
            routes: &[$(($path, $crate::i18n::messages::$title)),+],
            part: stringify!($part),
            #[cfg(feature = "page")]
            page: $crate::ui::lazy::lazy!($part, $crate::ui::session::WhenOpen<$game, $page>),
            learn_part: $crate::shell::registry::optional!($(stringify!($learn_part))?),
            #[cfg(feature = "page")]
            learn_page: $crate::shell::registry::optional!($($crate::ui::lazy::lazy!($learn_part, $learn_page))?),
            #[cfg(feature = "page")]
            words: $words,
        }),+];

        #[cfg(feature = "page")]
        pub static SETTINGS: &[$crate::shell::registry::GameSettings] = &[$($($crate::shell::registry::GameSettings {
            name: $crate::i18n::messages::$name,
            fields: || yew::virtual_dom::VChild::<$settings>::new((), None).into(),
        },)?)+];

        #[cfg(feature = "page")]
        pub static THUMBNAILS: &[$crate::shell::registry::Thumbnail] =
            &[$($((<$game as $crate::base::game::Game>::SLUG, $thumbnail),)?)+];

        $($(const _: () = assert!(
            $crate::shell::registry::is_route_of($path, <$game as $crate::base::game::Game>::SLUG),
            concat!($path, " is not /<slug>, /<slug>/classic, /<slug>/daily or /<slug>/learn"),
        );)+)+

        // Fails to compile if a picture is missing. Nothing is linked.
        $(const _: &[u8] = include_bytes!(concat!("../../static/", $picture));)+
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

pub(super) use {optional, register_games};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_is_the_slug_and_a_known_ending() {
        let paths = ["/go", "/go/classic", "/go/daily", "/go/learn", "go", "/g", "/golf", "/go/", "/go/play", "/og"];
        let accepted: Vec<_> = paths.into_iter().filter(|path| is_route_of(path, Slug("go"))).collect();
        assert_eq!(accepted, paths[..4]);
    }
}
