//! The app's routes, and addresses built from them.

use gloo::utils::document;
use yew_router::Routable;

use crate::base::game::Kind;
use crate::base::link::Params;

/// Longer parameters go in the fragment, which no server sees or limits.
const LONGEST_QUERY: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/maze")]
    Maze,
    #[at("/maze/classic")]
    MazeClassic,
    #[at("/maze/daily")]
    MazeDaily,
    #[at("/chess")]
    Chess,
    #[at("/mines")]
    Mines,
    #[at("/mines/daily")]
    MinesDaily,
    #[not_found]
    #[at("/404")]
    NotFound,
}

impl Route {
    pub fn bare(kind: Kind) -> Self {
        match kind {
            Kind::Maze => Self::Maze,
            Kind::Chess => Self::Chess,
            Kind::Mines => Self::Mines,
        }
    }

    pub fn daily(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Maze => Some(Self::MazeDaily),
            Kind::Chess => None,
            Kind::Mines => Some(Self::MinesDaily),
        }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Maze | Self::MazeClassic | Self::MazeDaily => Some(Kind::Maze),
            Self::Chess => Some(Kind::Chess),
            Self::Mines | Self::MinesDaily => Some(Kind::Mines),
            Self::Home | Self::NotFound => None,
        }
    }
}

/// The full address that opens a game with these parameters.
pub fn link_to(kind: Kind, params: &Params) -> String {
    let (root, params) = (document().base_uri().ok().flatten().unwrap_or_default(), params.encode());
    let separator = if params.len() > LONGEST_QUERY { '#' } else { '?' };
    format!("{root}{}{separator}{params}", kind.slug())
}

/// The address of one of this release's files, such as `pieces/white-king.svg`.
pub fn asset(path: &str) -> String {
    thread_local! {
        static FOLDER: String = gloo::utils::document_element().get_attribute("data-release").unwrap_or_default();
    }
    FOLDER.with(|folder| [folder, path].concat())
}
