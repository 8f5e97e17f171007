//! The sounds and vibrations of all the games. The notes are from one pentatonic scale, and no cue lasts half a second.

use gloo::utils::window;
use yew::prelude::*;

use super::preferences::use_preferences;
use crate::browser::script;
use crate::browser::sound::{self, Tone};
use crate::saves::preferences::AppPreferences;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Step,
    Move,
    Capture,
    Mark,
    Found,
    Warning,
    Refused,
    Won,
    Drawn,
    Lost,
}

impl Cue {
    /// Its tones, and its vibration in milliseconds. An ordinary move has none.
    fn signals(self) -> (&'static [Tone], u32) {
        match self {
            Self::Step => (&[(392, 25)], 0),
            Self::Move => (&[(330, 60)], 0),
            Self::Capture => (&[(440, 40), (262, 80)], 15),
            Self::Mark => (&[(784, 40)], 0),
            Self::Found => (&[(784, 70), (1047, 130)], 30),
            Self::Warning => (&[(587, 70), (880, 130)], 30),
            Self::Refused => (&[(131, 100)], 15),
            Self::Won => (&[(523, 90), (659, 90), (784, 90), (1047, 220)], 60),
            Self::Drawn => (&[(523, 130), (392, 260)], 60),
            Self::Lost => (&[(196, 110), (131, 110), (98, 260)], 150),
        }
    }
}

/// Gives the cue once for each event, in the ways that the player has turned on.
#[hook]
pub fn use_cue(generation: u32, event_count: u32, cue: Option<Cue>) {
    let AppPreferences { sound, vibration, .. } = *use_preferences::<AppPreferences>();
    use_effect_with((generation, event_count), move |_| {
        let Some((tones, millis)) = cue.map(Cue::signals) else { return };
        if sound {
            sound::play(tones);
        }
        if vibration && millis > 0 {
            vibrate(millis);
        }
    });
}

/// Does nothing on a device that cannot.
pub fn vibrate(millis: u32) {
    script::call(&window().navigator(), "vibrate", &millis.into());
}
