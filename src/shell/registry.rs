//! What an entry in `games.rs` holds, and the tables that are made from the entries.

#[cfg(feature = "page")]
use yew::prelude::*;

use crate::base::game::Slug;

/// What the page needs of a game.
#[cfg(feature = "page")]
pub struct GameEntry {
    pub slug: Slug,
    pub name: &'static str,
    /// The line under its name on the home page.
    pub pitch: &'static str,
    /// The home page's picture, as a path below `static/`.
    pub picture: &'static str,
    /// Each route's path, as `GameRoute::path` spells it, and its page title.
    pub routes: &'static [(&'static str, &'static str)],
    pub page: fn() -> Html,
    /// Its fields in the settings dialog, if it has any.
    pub settings: &'static [fn() -> Html],
}

#[cfg(feature = "page")]
impl GameEntry {
    /// `None` if the game has no such route.
    pub fn title_at(&self, path: &str) -> Option<&'static str> {
        self.routes.iter().find(|route| route.0 == path).map(|route| route.1)
    }
}

#[cfg(feature = "page")]
pub fn component<C: BaseComponent<Properties = ()>>() -> Html {
    html! { <C /> }
}

/// Whether `path` is one that `GameRoute::path` gives. It is `const`, so that a mistyped route fails to compile.
pub const fn is_route_of(path: &str, slug: Slug) -> bool {
    let [b'/', path @ ..] = path.as_bytes() else { return false };
    let (mut path, mut slug) = (path, slug.0.as_bytes());
    while let ([letter, path_rest @ ..], [wanted, slug_rest @ ..]) = (path, slug)
        && *letter == *wanted
    {
        (path, slug) = (path_rest, slug_rest);
    }
    slug.is_empty() && matches!(path, b"" | b"/classic" | b"/daily")
}

/// Besides the fields of `GameEntry`, an entry has `game`, the type that restores its saves, and `jobs`, the types
/// that the worker runs for it.
///
/// It is a macro so that one entry can fill separate tables. With a single table, the page would link every game's
/// solvers and file readers, and the worker its views.
macro_rules! register_games {
    ($({
        name: $name:literal,
        pitch: $pitch:literal,
        picture: $picture:literal,
        routes: [$($path:literal => $title:literal,)+],
        game: $game:ty,
        jobs: [$($job:ty),*],
        page: $page:ty,
        settings: [$($settings:ty)?],
    })+) => {
        pub const SLUGS: &[$crate::base::game::Slug] = &[$(<$game as $crate::base::game::Game>::SLUG),+];

        pub const RESTORERS: &[$crate::backup::Restorer] = &[$($crate::backup::Restorer::of::<$game>()),+];

        pub const JOBS: &[$crate::base::job::Runner] = &[$($($crate::base::job::Runner::of::<$job>(),)*)+];

        #[cfg(feature = "page")]
        pub static GAMES: &[$crate::shell::registry::GameEntry] = &[$($crate::shell::registry::GameEntry {
            slug: <$game as $crate::base::game::Game>::SLUG,
            name: $name,
            pitch: $pitch,
            picture: $picture,
            routes: &[$(($path, $title)),+],
            page: $crate::shell::registry::component::<$page>,
            settings: &[$($crate::shell::registry::component::<$settings>)?],
        }),+];

        $($(const _: () = assert!(
            $crate::shell::registry::is_route_of($path, <$game as $crate::base::game::Game>::SLUG),
            concat!($path, " is not /<slug>, /<slug>/classic or /<slug>/daily"),
        );)+)+

        // Fails to compile if a picture is missing. Nothing is linked.
        $(const _: &[u8] = include_bytes!(concat!("../../static/", $picture));)+
    };
}

pub(super) use register_games;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_is_the_slug_and_a_known_ending() {
        let paths = ["/go", "/go/classic", "/go/daily", "go", "/g", "/golf", "/go/", "/go/learn", "/og"];
        let accepted: Vec<_> = paths.into_iter().filter(|path| is_route_of(path, Slug("go"))).collect();
        assert_eq!(accepted, paths[..3]);
    }
}
