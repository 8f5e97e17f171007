//! The list of saved games, to search, resume or delete.

mod row;
mod search;

use std::rc::Rc;

use stylist::{StyleSource, css};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::row::RowActions;
use self::search::{Query, use_search};
use super::migration;
use crate::base::title;
use crate::browser::tasks;
use crate::i18n::messages;
use crate::i18n::t;
use crate::saves::deletion::{self, Deleted};
use crate::saves::index::{Group, Summary};
use crate::saves::library::Library;
use crate::saves::listing::Found;
use crate::shell::games::{GAMES, SLUGS};
use crate::ui::button::{self, Button};
use crate::ui::context::use_app;
use crate::ui::dialog::{alert, dialog};
use crate::ui::form::{FormState, use_form};
use crate::ui::icon::Icon;
use crate::ui::style::use_class;
use crate::ui::{fields, focus};

/// Rows shown of each group, and added by each press of `Show more`.
const BATCH: usize = 20;
const STATUS: &str = "recent-status";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[derive(Clone, Default)]
struct Deletions {
    /// The row whose deletion waits for a second press.
    pending: Option<String>,
    /// Each game deleted since the dialog opened, with its title, the latest last.
    done: Vec<(String, Rc<Deleted>)>,
    has_failed: bool,
}

#[component]
pub fn RecentGames(Props { onclose }: &Props) -> Html {
    let (library, class) = (use_app().library, use_class(sheet));
    let (form, deletions) = (use_form(|| Query::new(BATCH)), use_form(Deletions::default));
    let (query, Deletions { pending, done, has_failed }) = (form.get(), deletions.get());
    let (found, is_current) = use_search(&query);
    use_retitling(found.as_deref().map_or(&[], Vec::as_slice));
    let actions = RowActions {
        pending_delete: pending,
        onask: deletions.edit(|deletions, key| deletions.pending = key),
        ondelete: delete(&library, &deletions),
        onclose: onclose.clone(),
    };
    let groups = found.iter().flat_map(|found| found.iter()).filter(|(_, found)| !found.rows.is_empty());
    let sections: Vec<Html> = groups
        .map(|&(group, ref found)| {
            let more = Button::new(t!(show_more), form.edit(move |query, ()| query.show_more(group, BATCH)));
            html! {
                <div class="stack" key={group.prefix()}>
                    <h3>{ heading(group) }</h3>
                    <ul class="rows">{ for found.rows.iter().filter_map(|found| row::view(found, group, &actions)) }</ul>
                    if found.has_more { { button::row(vec![more]) } }
                </div>
            }
        })
        .collect();
    let nothing = match (sections.is_empty() && found.is_some(), query.is_narrowed()) {
        (false, _) => "",
        (true, true) => t!(recent_no_match),
        (true, false) => t!(recent_none),
    };
    let undo = deletions.edit(move |deletions, ()| {
        if let Some((_, deleted)) = deletions.done.pop() {
            focus::on_id(STATUS);
            deletion::undo(&library, Rc::unwrap_or_clone(deleted));
        }
    });
    let content = html! {
        <div class={classes!("stack", class)}>
            { filters(&query, &form) }
            <div class="stack found" aria-busy={(!is_current).then_some("true")}>{ sections }</div>
            <p class="quiet" aria-live="polite">{ nothing }</p>
            { alert(has_failed.then_some(t!(recent_not_deleted))) }
            <div class={classes!("deleted", done.is_empty().then_some("unseen"))}>
                <p id={STATUS} tabindex="-1" aria-live="polite">{ done.last().map(|(title, _)| t!(recent_deleted, title = *title)) }</p>
                if !done.is_empty() { { Button::new(t!(undo), undo).icon(Icon::UNDO).view() } }
            </div>
        </div>
    };
    dialog(messages::recent_games, onclose, content)
}

/// Gives facts to the titles that an earlier format stored as words, once the list has one.
#[hook]
fn use_retitling(found: &[(Group, Found)]) {
    let library = use_app().library;
    let mut rows = found.iter().filter(|(group, _)| *group != Group::SetAside).flat_map(|(_, found)| &found.rows);
    let is_due = rows.any(|row| Summary::parse(&row.key, SLUGS).is_some_and(|row| title::is_in_words(row.title)));
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            spawn_local(async move { migration::retitle(&library).await });
        }
    });
}

fn heading(group: Group) -> &'static str {
    match group {
        Group::Underway => t!(recent_underway),
        Group::SetAside => t!(recent_set_aside),
        Group::Finished => t!(recent_finished),
    }
}

fn filters(query: &Query, form: &FormState<Query>) -> Html {
    let games: Vec<_> = [(t!(recent_all_games), None)]
        .into_iter()
        .chain(GAMES.iter().map(|game| (game.name.text(), Some(game.slug))))
        .collect();
    let groups = [None, Some(Group::Underway), Some(Group::Finished)];
    let groups = groups.map(|group| (group.map_or(t!(recent_all), heading), group));
    fields::group(vec![
        fields::text(("Search", t!(search)), &query.filter.search, form.edit(|query, text| query.filter.search = text)),
        fields::select(
            ("Game", t!(recent_game)),
            &games,
            query.filter.slug,
            form.edit(|query, slug| query.filter.slug = slug),
        ),
        fields::select(("Show", t!(recent_show)), &groups, query.group, form.edit(|query, group| query.group = group)),
    ])
}

/// Takes a row's key and its title.
fn delete(library: &Rc<Library>, deletions: &FormState<Deletions>) -> Callback<(String, String)> {
    let library = Rc::clone(library);
    let ondone = deletions.edit(|deletions, (title, deleted): (String, Option<Deleted>)| {
        (deletions.pending, deletions.has_failed) = (None, deleted.is_none());
        deletions.done.extend(deleted.map(|deleted| (title, Rc::new(deleted))));
    });
    Callback::from(move |(key, title): (String, String)| {
        // The row goes, and the focus would go with it.
        focus::on_id(STATUS);
        let (library, ondone) = (Rc::clone(&library), ondone.clone());
        tasks::start(Box::pin(async move { ondone.emit((title, deletion::delete(&library, &key).await)) }));
    })
}

fn sheet() -> StyleSource {
    css!(
        r#"
        /* As tall as it can get, so that the fields stay put while the list changes. */
        min-height: min(40rem, 100dvh - 6.5rem);
        .fields > * { flex-basis: 8rem; }
        .thumbnail { flex: none; width: 56px; height: 56px; margin-right: 0.3rem; border-radius: 6px; }
        .rows li { flex-wrap: wrap; justify-content: flex-end; }
        .rows li > div { flex-basis: 7rem; }
        .rows li > span { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 0.4rem; }
        .deleted:not(.unseen) {
            position: sticky;
            bottom: 0.5rem;
            display: flex;
            align-items: center;
            gap: 0.5rem;
            margin-top: auto;
            padding: 0.3rem 0.3rem 0.3rem 0.8rem;
            background: var(--raised);
            border-radius: var(--radius);
            box-shadow: var(--shadow);
        }
        .deleted p { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; outline: none; }
        @media (max-width: 30rem) {
            .fields > :first-child { flex-basis: 100%; }
            .thumbnail { width: 48px; height: 48px; margin: 0; }
            .rows li { font-size: 0.875rem; line-height: 1.25; }
            .rows button { padding: 0 0.5rem; }
            .rows .asking > div { flex-basis: calc(100% - 5rem); }
        }
        "#
    )
}
