//! Asks the list of recent games for the rows that the dialog's fields call for.

use std::cell::Cell;
use std::rc::Rc;

use futures_util::future::join_all;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::row;
use crate::saves::index::Group;
use crate::saves::listing::{Filter, Found, Listing};
use crate::ui::context::use_app;

#[derive(Clone, PartialEq)]
pub struct Query {
    pub filter: Filter,
    /// `None` for all of them.
    pub group: Option<Group>,
    /// How many rows of each are wanted.
    limits: [(Group, usize); 3],
}

impl Query {
    pub fn new(rows: usize) -> Self {
        Self { filter: Filter::default(), group: None, limits: Group::ALL.map(|group| (group, rows)) }
    }

    pub fn show_more(&mut self, group: Group, rows: usize) {
        if let Some(limit) = self.limits.iter_mut().find(|limit| limit.0 == group) {
            limit.1 += rows;
        }
    }

    pub fn is_narrowed(&self) -> bool {
        self.filter != Filter::default() || self.group.is_some()
    }
}

type Answer = Rc<Vec<(Group, Found)>>;

/// The latest answer, if there is one yet, and whether it is to this query.
#[hook]
pub fn use_search(query: &Query) -> (Option<Answer>, bool) {
    let app = use_app();
    let listing = use_memo(app.store_version, |_| Listing::new(app.library, row::describer()));
    let answer = use_state(|| None::<(Query, Answer)>);
    use_effect_with((query.clone(), app.store_version), {
        let answer = answer.setter();
        move |(query, _)| {
            let is_wanted = Rc::new(Cell::new(true));
            let (query, is_still_wanted) = (query.clone(), Rc::clone(&is_wanted));
            spawn_local(async move {
                let is_wanted = || is_still_wanted.get();
                let wanted = query.limits.into_iter().filter(|limit| query.group.is_none_or(|only| only == limit.0));
                let find = |(group, limit)| {
                    let found = listing.find(group, &query.filter, limit, &is_wanted);
                    async move { Some((group, found.await?)) }
                };
                // All at once, so that the browser reads one group while the page searches another.
                let found: Option<Vec<_>> = join_all(wanted.map(find)).await.into_iter().collect();
                if let Some(found) = found.filter(|_| is_wanted()) {
                    answer.set(Some((query, Rc::new(found))));
                    join_all(Group::ALL.map(|group| listing.read_ahead(group, &is_wanted))).await;
                }
            });
            move || is_wanted.set(false)
        }
    });
    let (asked, found) = Option::clone(&answer).unzip();
    (found, asked.as_ref() == Some(query))
}
