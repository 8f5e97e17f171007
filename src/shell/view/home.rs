//! The home page, which also serves as the page for an unknown address.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::header::link;
use crate::base::calendar::{Day, streak};
use crate::base::game::{Slug, Stage};
use crate::browser::address::{GameRoute, asset};
use crate::i18n::t;
use crate::saves::key::Slot;
use crate::saves::library::Library;
use crate::saves::save::Save;
use crate::saves::{games, results};
use crate::shell::games::GAMES;
use crate::shell::registry::GameEntry;
use crate::ui::context::use_stored;
use crate::ui::icon::Icon;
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
    let (style, today) = (use_class(sheet), use_today());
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
    html! {
        <li>
            <img src={asset(game.picture)} alt="" width="240" height="240" />
            <h2>{ game.name.text() }</h2>
            <p class="quiet">{ about }</p>
            <div>{ play }{ daily(game, &progress.solved_days, today) }</div>
        </li>
    }
}

/// `None` for a game without a daily puzzle.
fn daily(game: &GameEntry, solved_days: &[Day], today: Day) -> Option<Html> {
    let path = GameRoute::Daily.path(game.slug);
    game.title_at(&path)?;
    let is_solved = solved_days.contains(&today);
    let icon = if is_solved { Icon("m5 13 5 5 9-11") } else { Icon::DAILY };
    let game = game.name.text();
    let name = if is_solved { t!(home_daily_solved, game) } else { t!(home_daily, game) };
    let days = streak(solved_days, today);
    Some(html! {
        <>
            { link(&path, "button", html! { <>{ icon.view() }{ label(&name) }</> }) }
            if days > 0 { <small>{ t!(home_streak, days) }</small> }
        </>
    })
}

/// What stands between `[[` and `]]` is only spoken, because the card shows it already.
fn label(text: &str) -> Html {
    let (before, rest) = text.split_once("[[").unwrap_or((text, ""));
    let (unseen, after) = rest.split_once("]]").unwrap_or_default();
    html! { <span>{ before }<span class="unseen">{ unseen }</span>{ after }</span> }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        max-width: 62rem;
        margin: 0 auto;
        padding: clamp(0.75rem, 7vh - 2rem, 4rem) 1rem 1rem;
        h1 { font-size: clamp(1.4rem, 4vw, 2.4rem); letter-spacing: -0.02em; }
        ul {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
            gap: clamp(0.6rem, 2vw, 1.5rem);
            margin-top: clamp(0.75rem, 3vw, 2rem);
        }
        li {
            position: relative;
            display: grid;
            grid-template-rows: auto auto 1fr auto;
            gap: 0.3rem 0.8rem;
            padding: clamp(0.6rem, 1.5vw, 1rem);
            background: var(--surface);
            border: 1px solid var(--line);
            border-radius: 14px;
        }
        li:hover { border-color: var(--accent); }
        li > * { min-width: 0; overflow-wrap: anywhere; }
        img {
            width: 100%;
            height: auto;
            border-radius: 8px;
            margin-bottom: 0.5rem;
        }
        li div {
            display: flex;
            flex-wrap: wrap;
            align-items: center;
            gap: 0.2rem 0.5rem;
            margin-top: 0.4rem;
        }
        li a:not(.primary) { position: relative; }
        .primary::before { content: ""; position: absolute; inset: 0; }
        @media (max-width: 44rem) {
            ul { grid-template-columns: 1fr; }
            li { grid-template: auto 1fr auto / minmax(0, 6rem) 1fr; row-gap: 0; }
            li p { font-size: 0.875rem; }
            img { grid-row: span 3; margin: 0; align-self: center; }
        }
        "#
    )
}
