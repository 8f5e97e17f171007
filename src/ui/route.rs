//! The address of a game's page.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::base::game::Slug;
use crate::base::link::Params;
use crate::browser::address::{self, GameRoute, href_of, path_of};
use crate::browser::clock::today;
use crate::browser::events::use_redraw_on;
use crate::browser::history;
use crate::saves::key::Slot;
use crate::saves::opening::RouteRequest;

#[derive(Clone)]
pub struct Address {
    slug: Slug,
    /// `None` for a moment when the address has gone on to another page.
    pub route: Option<GameRoute>,
    pub params: Params,
    /// See `history::visits`.
    pub visits: u32,
    /// See `RouteRequest::last_shown`.
    last_shown: Option<String>,
}

impl Address {
    /// A daily route asks for the puzzle of the day on which this is called.
    pub fn request(&self) -> RouteRequest {
        let slot = match self.route {
            None | Some(GameRoute::Bare) => Slot::Any,
            Some(GameRoute::Classic) => Slot::Classic,
            Some(GameRoute::Daily) => Slot::Daily(today()),
        };
        RouteRequest { slot, params: self.params.clone(), last_shown: self.last_shown.clone(), starts_again: false }
    }

    pub fn push(&self, to: GameRoute) {
        address::push(&href_of(&to.path(self.slug)));
    }

    /// Goes to a route without parameters or a new history entry. If the address is that already it does nothing,
    /// because Safari limits history writes.
    pub fn replace(&self, to: GameRoute) {
        if self.route.is_some_and(|route| route != to || !self.params.is_empty()) {
            address::replace(&href_of(&to.path(self.slug)));
        }
    }

    /// Drops the parameters, so that a reload resumes the game and does not open the link again.
    pub fn tidy(&self) {
        // Without its date, the daily route would be today's.
        if let Some(route) = self.route.filter(|&route| route != GameRoute::Daily || self.params.get("date").is_none())
        {
            self.replace(route);
        }
    }
}

#[hook]
pub fn use_address(slug: Slug) -> Address {
    let route = GameRoute::of_path(&path_of(use_route()), slug);
    let location = use_location().filter(|_| route.is_some());
    let params = location.map(|at| Params::parse(&[at.query_str(), at.hash()].concat())).unwrap_or_default();
    // Two entries can have the same address, and the router then tells of no change.
    use_redraw_on(&["popstate"]);
    Address { slug, route, params, visits: history::visits(), last_shown: history::game() }
}
