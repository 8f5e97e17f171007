//! Keeping two players' copies of a game in step. None of it is in the page's first download.

mod exchange;
mod items;
mod ledger;
mod meeting;
mod union;
