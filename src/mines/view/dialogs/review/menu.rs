//! Opening the review, and saving the replay.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use crate::browser::files;
use crate::i18n::t;
use crate::mines::game::replay::Replay;
use crate::mines::game::{Input, Minesweeper, rawvf};
use crate::ui::button::{Button, Group};
use crate::ui::icon::Icon;
use crate::ui::session::Session;

const MAGNIFIER: Icon = Icon("m15 15 6 6M7 10l2 2 4-4M3 10a7 7 0 1 0 0-.1");

pub type Items = fn(&Session<Minesweeper>) -> Vec<Button>;

pub fn items(session: &Session<Minesweeper>) -> Vec<Button> {
    let game = Rc::clone(&session.game);
    let export = Button::new(t!(mines_export_replay), Callback::from(move |()| export(&game)));
    vec![review_button(session).group(Group::Learn), export.icon(Icon::EXPORT).group(Group::Share)]
}

/// Opens on what cost most, or else on the first finding, or else on the end.
pub fn review_button(Session { game, interaction, input, .. }: &Session<Minesweeper>) -> Button {
    let review = interaction.review.as_ref().map(|reviewed| &reviewed.0).filter(|review| !review.findings.is_empty());
    let first = match review {
        Some(review) => Input::ShowFinding(review.costliest().map_or(0, |(_, index)| index)),
        None => Input::Replay(Some(Replay { clicks: game.history.count(), is_playing: false })),
    };
    Button::new(t!(mines_review), show(input, first)).icon(MAGNIFIER)
}

/// On a phone, the button may be far below the field.
pub fn show(input: &Callback<Input>, shown: Input) -> Callback<()> {
    input.reform(move |()| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        shown.clone()
    })
}

fn export(game: &Minesweeper) {
    let Some(layout) = game.field.layout() else { return };
    let path = game.recording.clone().unwrap_or_default();
    let text = rawvf::write(layout, &game.history, game.stopwatch.banked(), &path);
    let name = format!("mines-{}x{}-{}.rawvf", layout.size().width(), layout.size().height(), layout.mine_count());
    files::download(&name, "application/octet-stream", text.as_bytes());
}
