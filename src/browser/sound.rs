//! Short tones made with Web Audio.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// A pitch in hertz and a length in milliseconds.
pub type Tone = (u16, u16);

pub const WON: &[Tone] = &[(523, 110), (659, 110), (784, 110), (1047, 300)];
pub const REFUSED: &[Tone] = &[(130, 100)];

/// Plays the tones one after another, or nothing where the browser has no sound.
pub fn play(tones: &[Tone]) {
    thread_local! {
        static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    }
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = schedule(context, tones);
        }
    });
}

fn schedule(context: &AudioContext, tones: &[Tone]) -> Result<(), JsValue> {
    let _ = context.resume()?;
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
