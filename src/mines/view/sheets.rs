//! The dialogs, and what covers the field while it cannot be played.

use yew::prelude::*;

use super::chooser::Chooser;
use super::controls::{Command, Controls, Sheet};
use super::help::{ABOUT, CONTROLS};
use super::message::{NOT_FOUND, level_name};
use super::preferences::MinesPreferences;
use crate::base::game::Kind;
use crate::browser::address::link_to;
use crate::browser::clock::fresh_seed;
use crate::mines::game::News;
use crate::mines::level::{DAILY, Level, records_key};
use crate::mines::link;
use crate::mines::rules::{Mode, NotFound, Spec};
use crate::ui::dialog::{alert, progress};
use crate::ui::help::help;
use crate::ui::icon::Icon;
use crate::ui::records::Records;
use crate::ui::share::link_dialog;
use crate::ui::words::count;

pub fn dialog(controls: &Controls) -> Option<Html> {
    let (sheet, game, onclose) = (controls.desk.sheet?, &controls.game, controls.on(Command::Show(None)));
    let current = MinesPreferences::spec_after(game.setup());
    Some(match sheet {
        Sheet::Level => {
            let onchoose = controls.callback(|spec| Command::Choose(Spec { seed: fresh_seed(), ..spec }));
            html! { <Chooser {current} {onchoose} {onclose} /> }
        }
        Sheet::Records => {
            let named =
                Level::ALL.into_iter().flat_map(|level| [Mode::Classic, Mode::NoGuess].map(|mode| level.spec(mode, 0)));
            let specs = named.chain(Level::of(&current).is_none().then_some(current));
            let mut levels: Vec<_> = specs.map(|spec| (records_key(&spec), level_name(&spec))).collect();
            levels.push((DAILY.slug.to_owned(), "Daily".to_owned()));
            let current = if game.is_daily() { DAILY.slug.to_owned() } else { records_key(&current) };
            html! { <Records kind={Kind::Mines} {levels} {current} moves="Clicks" {onclose} /> }
        }
        Sheet::Share => {
            let setup = game.shared_setup();
            let about = match setup.start {
                Some(_) => "This link opens the same board, from the same start.",
                None if setup.spec().is_some() => {
                    "This link gives the same board to anyone who starts on the same cell."
                }
                None => "This link opens the same board.",
            };
            link_dialog(about, link_to(Kind::Mines, &link::write(&setup)), &onclose)
        }
        Sheet::Help => help(&onclose, ABOUT, CONTROLS),
        Sheet::Import => return None,
    })
}

/// `percent` is the worker's progress.
pub fn cover(controls: &Controls, percent: u8) -> Option<Html> {
    let game = &controls.game;
    let content = match (game.news(), game.setup().spec()) {
        _ if game.is_paused() => controls.button("Resume", Command::Pause).icon(Icon::PLAY).primary().view(),
        _ if game.is_generating() => progress("Laying the mines", percent, controls.on(Command::Cancel)),
        (News::NotFound(NotFound { fewer }), Some(&spec)) => {
            let offer = |mines| {
                controls
                    .button(format!("Try {}", count(mines, "mine")), Command::Choose(Spec { mines, ..spec }))
                    .primary()
            };
            let other = || controls.button("Choose another level", Command::Show(Some(Sheet::Level)));
            html! { <>{ alert(Some(NOT_FOUND)) }{ fewer.map_or_else(other, offer).view() }</> }
        }
        _ => return None,
    };
    Some(html! { <div class={classes!("cover", game.is_generating().then_some("late"))}>{ content }</div> })
}
