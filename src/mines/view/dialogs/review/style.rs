//! The look of the replay and the review.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        /* Each kind of finding has a shape as well as a colour. */
        i { display: inline-block; width: 14px; height: 14px; forced-color-adjust: none; }
        .needless { background: var(--danger); clip-path: polygon(50% 0, 100% 100%, 0 100%); }
        .forced { background: var(--gold); clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%); }
        .misflag { background: var(--mark); clip-path: polygon(10% 0, 100% 35%, 30% 65%, 30% 100%, 10% 100%); }
        .waste { background: var(--edge); clip-path: circle(22% at 50% 70%); }
        .pause { background: linear-gradient(90deg, var(--focus) 40%, transparent 0 60%, var(--focus) 0); clip-path: inset(15% 15% 0); }

        &.replay {
            display: grid;
            grid-template: "play marks count" 14px "play slider count" auto / auto minmax(0, 1fr) auto;
            align-items: center;
            column-gap: 0.6rem;
            width: min(100%, 44rem);
            margin-inline: auto;
        }
        &.replay > button { grid-area: play; }
        &.replay > span { grid-area: count; min-width: 4.2em; font-variant-numeric: tabular-nums; text-align: right; }
        &.replay .field { grid-area: slider; }
        &.replay label { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
        /* The margins are half the slider's thumb. */
        .marks { grid-area: marks; position: relative; top: 0.45rem; height: 14px; margin: 0 8px; }
        .marks i { position: absolute; translate: -50%; transform-origin: bottom; cursor: pointer; }
        .marks :is(.needless, .forced) { z-index: 1; }
        .marks .chosen { z-index: 2; transform: scale(1.5); }

        &.trail { z-index: 2; fill: none; stroke: var(--mark); stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
        .behind { opacity: 0.45; }
        .ahead { stroke-dasharray: 1 2; animation: mines-draw linear; }
        .pointer {
            fill: #fff;
            stroke: #000;
            stroke-width: 0.7;
            offset-distance: 100%;
            offset-rotate: 0deg;
            animation: mines-travel linear;
        }
        @keyframes mines-draw {
            from { stroke-dashoffset: 1; }
        }
        @keyframes mines-travel {
            from { offset-distance: 0%; }
        }

        &.review { display: grid; gap: 0.6rem; font-size: 0.9rem; }
        &.review:empty { display: none; }
        .summary { min-height: 2.6em; line-height: 1.3; }
        .stepper { display: flex; align-items: center; gap: 0.5rem; }
        .stepper p { flex: 1; display: grid; text-align: center; line-height: 1.15; }
        .figures div { flex: auto; }
        summary i { margin-right: 0.4rem; vertical-align: -1px; }
        details button { width: 100%; margin-bottom: 0.2rem; justify-content: start; text-align: left; }

        /* One column: the stepper takes the result's place under the field. */
        @media (orientation: portrait), (max-width: 33rem) {
            &.replay { padding-inline: 0.4rem; }
            .stepper { position: absolute; inset: calc(var(--under-field) - 44px) 0.65rem auto; height: 44px; }
        }
        @media print {
            display: none !important;
        }
        "#
    )
}
