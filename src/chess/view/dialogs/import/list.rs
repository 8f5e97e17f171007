//! A file's games, to search and choose from.

use yew::prelude::*;

use super::errors;
use crate::chess::rules::Side;
use crate::chess::rules::pgn::{GameList, Listing};
use crate::i18n::t;
use crate::ui::button::Button;
use crate::ui::dialog::alert;
use crate::ui::fields;
use crate::ui::words::isolated;

const PAGE_OF_GAMES: usize = 50;
const ERRORS_SHOWN: usize = 3;

/// An alert about the first games that cannot be read.
pub fn problems(list: &GameList) -> Html {
    let mut problems: Vec<String> = list.errors.iter().take(ERRORS_SHOWN).map(errors::of_game).collect();
    if list.errors.len() > ERRORS_SHOWN {
        problems.push(t!(chess_more_errors).into());
    }
    alert(Some(problems.join(" ").as_str()).filter(|text| !text.is_empty()))
}

/// `pages` is how often Show more has been pressed.
pub fn view(
    list: &GameList,
    (query, pages): (&str, usize),
    onchoose: &Callback<u32>,
    onsearch: Callback<String>,
    onmore: Callback<()>,
) -> Html {
    let mut matches = list.search_rows(query, &|game| title(game) + &details(list, game));
    let rows: Vec<Html> =
        matches.by_ref().take((pages + 1) * PAGE_OF_GAMES).map(|game| row(list, game, onchoose)).collect();
    html! {
        <>
            { fields::text(("Search", t!(search)), query, onsearch) }
            if rows.is_empty() { <p>{ t!(chess_no_match) }</p> }
            <ul class="games" aria-label={t!(chess_games_label)}>{ rows }</ul>
            if matches.next().is_some() { { Button::new(t!(show_more), onmore).view() } }
        </>
    }
}

fn row(list: &GameList, game: Listing, onchoose: &Callback<u32>) -> Html {
    let number = game.number;
    html! {
        <li>
            <button type="button" onclick={onchoose.reform(move |_| number)}>
                <span>{ title(game) }</span>
                <small>{ details(list, game) }</small>
            </button>
        </li>
    }
}

fn title(Listing { number, white, black, .. }: Listing) -> String {
    let player = |name: &str, side: Side| if name.is_empty() { t!(chess_side, side) } else { isolated(name) };
    match (white, black) {
        ("", "") => t!(chess_game_number, number),
        _ => format!("{number}. {} – {}", player(white, Side::White), player(black, Side::Black)),
    }
}

fn details(list: &GameList, game: Listing) -> String {
    let facts = [game.result, game.event, game.date].into_iter().filter(|fact| !fact.is_empty());
    let error = list.errors.iter().find(|error| error.game == game.number);
    error.map_or_else(|| facts.map(isolated).collect::<Vec<_>>().join(" · "), errors::of_game)
}
