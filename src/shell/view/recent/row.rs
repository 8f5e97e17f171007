//! One row of the recent games.

use std::cell::RefCell;

use yew::prelude::*;

use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::address::{self, asset, link_to};
use crate::browser::clock::{self, DAY};
use crate::i18n::t;
use crate::saves::index::{Group, Summary};
use crate::saves::key::{Slot, fingerprint};
use crate::saves::listing::Row;
use crate::shell::games::{GAMES, SLUGS, THUMBNAILS};
use crate::shell::registry::GameEntry;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::dates;
use crate::ui::icon::Icon;

const TITLES_KEPT: usize = 4096;

pub struct RowActions {
    /// The key of the row whose deletion waits for a second press.
    pub pending_delete: Option<String>,
    pub onask: Callback<Option<String>>,
    /// Takes the row's key and its title.
    pub ondelete: Callback<(String, String)>,
    pub onclose: Callback<()>,
}

fn entry(summary: Summary) -> &'static GameEntry {
    GAMES.iter().find(|game| game.slug == summary.slug).unwrap_or(&GAMES[0])
}

/// A daily puzzle's own day, which need not be the one on which it was played.
fn puzzle_day(summary: Summary) -> Option<String> {
    let Slot::Daily(day) = Slot::of(summary.id) else { return None };
    Some(t!(recent_puzzle_of, date = dates::of_day(day)))
}

/// Gives the words of a row, for the search.
pub fn describer() -> Box<dyn Fn(Summary) -> String> {
    // Wording a date is slow, and rows come in order of time.
    let last: RefCell<(Option<Millis>, String)> = RefCell::default();
    // Many games have the same title. Each slot has the last that fell into it, with its words and its game's name.
    let titles = RefCell::new(vec![(None, String::new(), String::new()); TITLES_KEPT]);
    let offset = clock::local_time().wrapping_sub(clock::system_time());
    Box::new(move |summary| {
        let (mut last, day) = (last.borrow_mut(), Some(summary.updated.wrapping_add(offset) / DAY));
        if last.0 != day {
            *last = (day, dates::of_time(summary.updated));
        }
        let (game, mut titles) = (entry(summary), titles.borrow_mut());
        let (slug, stored, words) = &mut titles[fingerprint(summary.title) as usize % TITLES_KEPT];
        if *slug != Some(game.slug) || stored != summary.title {
            (*slug, *stored) = (Some(game.slug), summary.title.to_owned());
            *words = [&game.title(summary.title), game.name.text()].join(" ");
        }
        [words.as_str(), &last.1, &puzzle_day(summary).unwrap_or_default()].join(" ")
    })
}

pub fn view(Row { key, thumbnail }: &Row, group: Group, actions: &RowActions) -> Option<Html> {
    let summary = Summary::parse(key, SLUGS)?;
    let (game, mut details) = (entry(summary), vec![entry(summary).name.text().to_owned()]);
    details.extend(puzzle_day(summary));
    let own_title = game.title(summary.title);
    let (title, verb) = match group {
        Group::SetAside if summary.title == Summary::NEWER => (t!(recent_newer), t!(recent_resume)),
        Group::SetAside => (t!(recent_damaged), t!(recent_resume)),
        Group::Underway => (&*own_title, t!(recent_resume)),
        Group::Finished => (&*own_title, t!(recent_open)),
    };
    let played = dates::of_time(summary.updated);
    if group != Group::SetAside && !details.iter().any(|detail| detail.contains(&played)) {
        details.push(played);
    }
    let is_asking = actions.pending_delete.as_ref() == Some(key);
    let buttons = if is_asking {
        let delete = actions.ondelete.sending((key.clone(), title.to_owned()));
        [Button::new(t!(recent_delete_for_good), delete), Button::new(t!(recent_keep), actions.onask.sending(None))]
    } else {
        let href = link_to(game.slug, &Params::default().with("resume", summary.id));
        let resume = Button::new(verb, actions.onclose.reform(move |()| address::push(&href)));
        let ask = Button::new(t!(recent_delete), actions.onask.sending(Some(key.clone())));
        [resume.disabled(group == Group::SetAside), ask.icon_only(Icon::DELETE)]
    };
    let picture = match THUMBNAILS.iter().find(|known| known.0 == game.slug && !thumbnail.is_empty()) {
        Some((_, draw)) => draw(thumbnail),
        None => html! { <img class="thumbnail" src={asset(game.picture)} alt="" /> },
    };
    Some(html! {
        <li key={key.as_str()} class={is_asking.then_some("asking")}>
            { picture }
            <div>{ title }<small>{ details.join(" · ") }</small></div>
            <span>{ for buttons.map(Button::view) }</span>
        </li>
    })
}
