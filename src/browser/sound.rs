//! Short tones made with Web Audio.

use std::cell::Cell;

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, OscillatorType};

use super::script::{call, property, settled};

/// A pitch in hertz and a length in milliseconds.
pub type Tone = (u16, u16);

/// Plays the tones one after another, or nothing where the browser has no sound.
pub fn play(tones: &[Tone]) {
    thread_local! {
        static CONTEXT: Cell<Option<AudioContext>> = const { Cell::new(None) };
    }
    let mut kept = CONTEXT.take();
    // A phone call leaves iOS's context in this state, and `resume` may never bring it back.
    if let Some(stuck) = kept.take_if(|context| property(context, "state").is_some_and(|state| state == "interrupted"))
    {
        request(&stuck, "close");
    }
    let Some(context) = kept.or_else(|| AudioContext::new().ok()) else { return };
    request(&context, "resume");
    let _ = schedule(&context, tones);
    CONTEXT.set(Some(context));
}

/// A refusal, as during a call, is no error, but an unwatched one would be logged as such.
fn request(context: &AudioContext, method: &str) {
    let answer = call(context, method, &JsValue::UNDEFINED);
    spawn_local(async move { drop(settled(answer).await) });
}

fn schedule(context: &AudioContext, tones: &[Tone]) -> Result<(), JsValue> {
    let mut start = context.current_time();
    for &(pitch, millis) in tones {
        let end = start + f64::from(millis) / 1000.0;
        let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(OscillatorType::Triangle);
        oscillator.frequency().set_value(pitch.into());
        volume.gain().set_value_at_time(0.25, start)?.exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
        start = end;
    }
    Ok(())
}
