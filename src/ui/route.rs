//! The address of a game's page.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::base::game::Slug;
use crate::base::link::Params;
use crate::browser::address::{self, GameRoute, href_of, path_of};
use crate::browser::clock::today;
use crate::saves::key::Slot;
use crate::saves::opening::RouteRequest;

#[derive(Clone)]
pub struct Address {
    pub route: GameRoute,
    pub params: Params,
    pub push: Callback<GameRoute>,
    /// Goes to a route without parameters or a new history entry. If the address is that already it does nothing,
    /// because Safari limits history writes.
    pub replace: Callback<GameRoute>,
}

impl Address {
    /// A daily route asks for the puzzle of the day on which this is called.
    pub fn request(&self) -> RouteRequest {
        let slot = match self.route {
            GameRoute::Bare => Slot::Any,
            GameRoute::Classic => Slot::Classic,
            GameRoute::Daily => Slot::Daily(today()),
        };
        RouteRequest { slot, params: self.params.clone() }
    }
}

#[hook]
pub fn use_address(slug: Slug) -> Address {
    // `None` for a moment when the address has gone on to another page.
    let route = GameRoute::of_path(&path_of(use_route()), slug);
    let location = use_location().filter(|_| route.is_some());
    let params = location.map(|at| Params::parse(&[at.query_str(), at.hash()].concat())).unwrap_or_default();
    let push = Callback::from(move |to: GameRoute| address::push(&href_of(&to.path(slug))));
    let has_params = !params.is_empty();
    let replace = Callback::from(move |to: GameRoute| {
        if route.is_some_and(|route| route != to || has_params) {
            address::replace(&href_of(&to.path(slug)));
        }
    });
    Address { route: route.unwrap_or(GameRoute::Bare), params, push, replace }
}
