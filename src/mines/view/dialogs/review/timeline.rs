//! The replay's controls and timer, with the review's findings marked along them.

use std::rc::Rc;

use yew::prelude::*;

use super::words;
use crate::base::stopwatch::Millis;
use crate::i18n::t;
use crate::mines::game::replay::Replay;
use crate::mines::game::{Input, Minesweeper, Reviewed};
use crate::ui::button::Button;
use crate::ui::context::use_language;
use crate::ui::fields::slider;
use crate::ui::icon::Icon;
use crate::ui::session::Session;
use crate::ui::timer::use_after;

pub fn view(Session { game, interaction, input, .. }: &Session<Minesweeper>, class: Classes) -> Html {
    let Some(replay) = interaction.replay else { return Html::default() };
    let (review, chosen) = (interaction.review.clone(), interaction.finding);
    let (wait, total) = (replay.wait(&game.history), game.history.count());
    html! { <Timeline {class} {replay} {wait} {total} {review} {chosen} {input} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    class: Classes,
    replay: Replay,
    /// How long until the next click, if one is coming.
    wait: Option<Millis>,
    /// How many clicks the game has.
    total: usize,
    review: Option<Reviewed>,
    /// The index of the finding on show.
    chosen: Option<usize>,
    input: Callback<Input>,
}

/// A component, so that the page's other renders do not restart the timer.
#[component]
fn Timeline(props @ &Props { replay, wait, total, ref input, .. }: &Props) -> Html {
    use_language();
    let show = input.reform(|replay| Input::Replay(Some(replay)));
    use_after(wait, show.reform(move |()| replay.next()));
    let marks = use_memo((props.review.clone(), props.chosen), |_| marks(props));
    let (label, icon) =
        if wait.is_some() { (t!(mines_replay_stop), Icon::PAUSE) } else { (t!(mines_replay_play), Icon::PLAY) };
    let onscrub = show.reform(|clicks: u32| Replay { clicks: clicks as usize, is_playing: false });
    html! {
        <div class={classes!("replay", props.class.clone())}>
            { Button::new(label, show.reform(move |()| replay.toggled(total))).icon_only(icon).view() }
            { slider(("Click", t!(mines_replay_click)), replay.clicks as u32, 0..=total as u32, onscrub) }
            <span>{ format!("{}/{total}", replay.clicks) }</span>
            { Rc::unwrap_or_clone(marks) }
        </div>
    }
}

/// They are too small for a finger and too many for the Tab key. The panel's buttons lead to the same findings.
fn marks(&Props { total, ref review, chosen, ref input, .. }: &Props) -> Html {
    let findings = review.iter().flat_map(|review| review.0.findings.iter().enumerate());
    html! {
        <div class="marks" aria-hidden="true">
            for (index, finding) in findings {
                <i class={classes!(words::class(finding.kind), (chosen == Some(index)).then_some("chosen"))}
                    title={words::kind(finding.kind)} style={format!("left:{}%", 100 * finding.clicks / total.max(1))}
                    onclick={input.reform(move |_| Input::ShowFinding(index))} />
            }
        </div>
    }
}
