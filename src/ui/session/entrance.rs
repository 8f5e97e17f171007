//! What the address asks a game's page to open.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::base::link::Params;
use crate::browser::address::Route;
use crate::browser::clock::today;
use crate::saves::key::Slot;

#[derive(Clone, PartialEq)]
pub struct Entrance {
    pub route: Route,
    pub params: Params,
}

impl Entrance {
    pub fn slot(&self) -> Slot {
        match self.route {
            Route::MazeClassic => Slot::Classic,
            Route::MazeDaily | Route::MinesDaily => Slot::Daily(today()),
            _ => Slot::Any,
        }
    }
}

pub enum Go {
    Push(Route),
    /// Does nothing if the address is that route already, because Safari limits history writes.
    Replace(Route),
}

#[hook]
pub fn use_entrance() -> (Entrance, Callback<Go>) {
    let route = use_route().unwrap_or(Route::NotFound);
    let params = use_location().map(|location| Params::parse(&[location.query_str(), location.hash()].concat()));
    let entrance = Entrance { route, params: params.unwrap_or_default() };
    let (navigator, latest) = (use_navigator(), use_mut_ref(|| entrance.clone()));
    latest.replace(entrance.clone());
    let navigate = Callback::from(move |go| match (&navigator, go) {
        (Some(navigator), Go::Push(route)) => navigator.push(&route),
        (Some(navigator), Go::Replace(route)) => {
            let is_there = *latest.borrow() == Entrance { route, params: Params::default() };
            if !is_there {
                navigator.replace(&route);
            }
        }
        (None, _) => {}
    });
    (entrance, navigate)
}
