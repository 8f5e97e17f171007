//! The home page, which also serves as the page for an unknown address.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::header::link;
use crate::base::calendar::streak;
use crate::base::game::{Kind, Stage};
use crate::browser::address::{Route, asset};
use crate::browser::clock::today;
use crate::browser::events::use_redraw_on;
use crate::browser::storage::{self, Local};
use crate::saves::{games, results};
use crate::ui::icon::Icon;
use crate::ui::style::use_class;
use crate::ui::words::game_name;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_lost: bool,
}

#[component]
pub fn Home(&Props { is_lost }: &Props) -> Html {
    use_redraw_on(storage::CHANGES);
    let style = use_class(sheet);
    let (heading, lead) = match is_lost {
        true => ("Page not found", "There is nothing at this address, but the games are here."),
        false => ("Three games on squares", "No ads and no account. They work offline, and every move is saved."),
    };
    html! {
        <div class={classes!("home", style)}>
            <h1>{ heading }</h1>
            <p class="quiet">{ lead }</p>
            <ul>{ for Kind::ALL.map(card) }</ul>
        </div>
    }
}

fn card(kind: Kind) -> Html {
    let current = storage::current_id(kind).and_then(|id| games::read(&Local, kind, &id)?.ok());
    let in_progress = current.filter(|save| matches!(save.stage, Stage::Begun | Stage::Underway));
    let (verb, about) = in_progress.map_or_else(|| ("Play", pitch(kind).to_owned()), |save| ("Continue", save.title));
    let play = html! { <>{ verb }<span class="unseen">{ " " }{ game_name(kind) }</span></> };
    html! {
        <li>
            <img src={asset(&format!("pictures/{}.svg", kind.slug()))} alt="" width="240" height="240" />
            <h2>{ game_name(kind) }</h2>
            <p class="quiet">{ about }</p>
            <div>{ link(Route::bare(kind), "button primary", play) }{ Route::daily(kind).map(|route| daily(kind, route)) }</div>
        </li>
    }
}

fn pitch(kind: Kind) -> &'static str {
    match kind {
        Kind::Maze => "Any shape and size, to play or to print.",
        Kind::Chess => "For two, at one board or by link.",
        Kind::Mines => "No-guess boards, and hints that explain.",
    }
}

fn daily(kind: Kind, route: Route) -> Html {
    let solved = results::solved_days(&Local, kind);
    let icon = if solved.contains(&today()) { Icon("m5 13 5 5 9-11") } else { Icon::DAILY };
    let unseen = format!(" {}{}", game_name(kind), if solved.contains(&today()) { ", solved today" } else { "" });
    let days = streak(&solved, today());
    html! {
        <>
            { link(route, "button", html! { <>{ icon.view() }{ "Daily" }<span class="unseen">{ unseen }</span></> }) }
            if days > 0 { <small>{ format!("{days}-day streak") }</small> }
        </>
    }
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
            grid-template-columns: repeat(3, 1fr);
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
