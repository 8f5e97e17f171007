//! Playing a finished game back.

use yew::prelude::*;

use crate::base::stopwatch::Millis;
use crate::mines::moves::Moves;
use crate::ui::button::Button;
use crate::ui::fields::slider;
use crate::ui::icon::Icon;

/// Playback keeps the game's own pace, but for flurries and long thinks.
const SHORTEST_STEP: Millis = 40;
const LONGEST_STEP: Millis = 1500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Replay {
    /// How many have been played.
    pub clicks: usize,
    pub is_playing: bool,
}

impl Replay {
    pub const START: Self = Self { clicks: 0, is_playing: true };

    /// The timer's reading at the click shown.
    pub fn time(self, moves: &Moves) -> Millis {
        moves.iter().take(self.clicks).last().map_or(0, |last| last.time)
    }

    pub fn next(self) -> Self {
        Self { clicks: self.clicks + 1, ..self }
    }

    /// How long until the next click, if one is coming.
    pub fn wait(self, moves: &Moves) -> Option<Millis> {
        let is_running = self.is_playing && self.clicks < moves.count();
        is_running.then(|| (self.next().time(moves) - self.time(moves)).clamp(SHORTEST_STEP, LONGEST_STEP))
    }

    pub fn view(self, moves: &Moves, onchange: &Callback<Self>) -> Html {
        let (label, icon, then) = match self.wait(moves) {
            Some(_) => ("Stop", Icon::PAUSE, Self { is_playing: false, ..self }),
            None if self.clicks < moves.count() => ("Play", Icon::PLAY, Self { is_playing: true, ..self }),
            None => ("Play", Icon::PLAY, Self::START),
        };
        let onscrub = onchange.reform(|clicks: u32| Self { clicks: clicks as usize, is_playing: false });
        html! {
            <div class="replay">
                { Button::new(label, onchange.reform(move |()| then)).icon_only(icon).view() }
                { slider("Click", self.clicks as u32, 0..=moves.count() as u32, onscrub) }
                <span>{ format!("{}/{}", self.clicks, moves.count()) }</span>
            </div>
        }
    }
}
