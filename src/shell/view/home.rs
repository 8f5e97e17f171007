//! The home page, which also serves as the page for an unknown address.

mod style;

use yew::prelude::*;

use crate::base::calendar::{Day, streak};
use crate::base::game::{Slug, Stage};
use crate::browser::address::{GameRoute, asset, learn_path};
use crate::i18n::t;
use crate::saves::key::Slot;
use crate::saves::library::Library;
use crate::saves::save::Save;
use crate::saves::{games, results};
use crate::shell::games::GAMES;
use crate::shell::registry::GameEntry;
use crate::ui::context::use_stored;
use crate::ui::dates;
use crate::ui::icon::Icon;
use crate::ui::link::link;
use crate::ui::style::use_class;
use crate::ui::today::use_today;

/// What is stored of one game.
struct Progress {
    /// The stored title of the game in progress, if there is one.
    in_progress: Option<String>,
    /// Whether the bare route would show a finished game or a daily puzzle, which is not what `Play` means.
    needs_new_game: bool,
    solved_days: Vec<Day>,
}

async fn read_progress(library: &Library, slug: Slug) -> Progress {
    let current = games::current(library, slug).await.and_then(|(id, save)| Some((Slot::of(&id), save.ok()?)));
    let (in_progress, needs_new_game) = match current {
        Some((_, Save { stage: Stage::Underway, title, .. })) => (Some(title), false),
        Some((slot, save)) => (None, save.stage == Stage::Finished || matches!(slot, Slot::Daily(_))),
        None => (None, false),
    };
    Progress { in_progress, needs_new_game, solved_days: results::solved_days(library, slug).await }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_not_found: bool,
}

#[component]
pub fn Home(&Props { is_not_found }: &Props) -> Html {
    let progress = use_stored("", |library| async move {
        let mut all = Vec::new();
        for game in GAMES {
            all.push(read_progress(&library, game.slug).await);
        }
        all
    });
    let (style, today) = (use_class(style::sheet), use_today());
    let (heading, lead) = match is_not_found {
        true => (t!(not_found), t!(not_found_lead)),
        false => (t!(home_heading), t!(home_lead)),
    };
    html! {
        <div class={classes!("home", style)}>
            <h1>{ heading }</h1>
            <p class="quiet">{ lead }</p>
            <ul>{ for GAMES.iter().zip(progress.unwrap_or_default().iter()).map(|(game, progress)| card(game, progress, today)) }</ul>
        </div>
    }
}

fn card(game: &GameEntry, progress: &Progress, today: Day) -> Html {
    let (play, about) = match &progress.in_progress {
        Some(title) => (t!(home_continue, game = game.name.text()), game.title(title)),
        None => (t!(home_play, game = game.name.text()), game.pitch.text().to_owned()),
    };
    let query = if progress.needs_new_game { "/?new=1" } else { "" };
    let play = link(&(GameRoute::Bare.path(game.slug) + query), "button primary", label(&play));
    let learn = game
        .learn_part
        .map(|_| link(&learn_path(game.slug), "button", label(&t!(home_learn, game = game.name.text()))));
    html! {
        <li>
            <img src={asset(game.picture)} alt="" width="240" height="240" />
            <h2>{ game.name.text() }</h2>
            <p class="quiet">if progress.in_progress.is_some() { <b>{ t!(home_in_progress) }</b>{ " " } }{ about }</p>
            <div class="ways">{ play }{ learn }</div>
            { daily(game, &progress.solved_days, today) }
        </li>
    }
}

/// `None` for a game without a daily puzzle.
fn daily(game: &GameEntry, solved_days: &[Day], today: Day) -> Option<Html> {
    let path = GameRoute::Daily.path(game.slug);
    game.title_at(&path)?;
    let is_solved = solved_days.contains(&today);
    let icon = if is_solved { Icon::TICK } else { Icon::DAILY };
    let game = game.name.text();
    let name = if is_solved { t!(home_daily_solved, game) } else { t!(home_daily, game) };
    let days = streak(solved_days, today);
    Some(html! {
        <div class={classes!("daily", is_solved.then_some("solved"))}>
            { link(&path, "button", html! { <>{ icon.view() }{ label(&name) }</> }) }
            <div>
                <span class="week" aria-hidden="true">
                    for day in today.0.saturating_sub(6)..=today.0 {
                        <i class={solved_days.contains(&Day(day)).then_some("solved")} />
                    }
                </span>
                <small>{ if days > 0 { t!(home_streak, days) } else { dates::of_day(today) } }</small>
            </div>
        </div>
    })
}

/// What stands between `[[` and `]]` is only spoken, because the card shows it already.
fn label(text: &str) -> Html {
    let (before, rest) = text.split_once("[[").unwrap_or((text, ""));
    let (unseen, after) = rest.split_once("]]").unwrap_or_default();
    html! { <span>{ before }<span class="unseen">{ unseen }</span>{ after }</span> }
}
