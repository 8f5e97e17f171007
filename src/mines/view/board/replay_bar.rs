//! The replay's controls and its timer.

use yew::prelude::*;

use crate::base::stopwatch::Millis;
use crate::i18n::t;
use crate::mines::game::Input;
use crate::mines::game::replay::Replay;
use crate::ui::button::Button;
use crate::ui::context::use_language;
use crate::ui::fields::slider;
use crate::ui::icon::Icon;
use crate::ui::timer::use_after;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub replay: Replay,
    /// How long until the next click, if one is coming.
    pub wait: Option<Millis>,
    /// How many clicks the game has.
    pub total: usize,
    pub input: Callback<Input>,
}

/// A component, so that the page's other renders do not restart the timer.
#[component]
pub fn ReplayBar(&Props { replay, wait, total, ref input }: &Props) -> Html {
    use_language();
    let show = input.reform(|replay| Input::Replay(Some(replay)));
    use_after(wait, show.reform(move |()| replay.next()));
    let (label, icon) =
        if wait.is_some() { (t!(mines_replay_stop), Icon::PAUSE) } else { (t!(mines_replay_play), Icon::PLAY) };
    let onscrub = show.reform(|clicks: u32| Replay { clicks: clicks as usize, is_playing: false });
    html! {
        <div class="replay">
            { Button::new(label, show.reform(move |()| replay.toggled(total))).icon_only(icon).view() }
            { slider(("Click", t!(mines_replay_click)), replay.clicks as u32, 0..=total as u32, onscrub) }
            <span>{ format!("{}/{total}", replay.clicks) }</span>
        </div>
    }
}
