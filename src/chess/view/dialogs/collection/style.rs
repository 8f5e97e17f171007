//! The look of a collection's page, its rows and the bar beside the board.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        &.layer, .layer { display: contents; }
        .outcome:empty { display: none; }
        p[tabindex] { outline: none; }

        &.collection { display: flex; flex-direction: column; gap: 0.75rem; max-width: 44rem; margin: 0 auto; padding: 0.25rem 0.75rem 1rem; }
        h1 { font-size: 1.35rem; line-height: 1.2; overflow-wrap: anywhere; }
        .back { display: flex; align-items: center; align-self: start; min-height: var(--control); margin: 0 0 -0.6rem -0.35rem; text-decoration: none; }
        .tools { display: flex; gap: 0.4rem; font-size: clamp(0.8rem, 4vw, 1rem); line-height: 1.1; }
        .tools button:not(.icon-only) { flex: auto; padding: 0 0.5rem; }
        .tools button:not(.primary) .icon, .choices .icon { color: var(--accent); }
        .filter { display: flex; align-items: center; gap: 0.6rem; padding: 0.4rem; background: var(--accent-wash); border-radius: var(--radius); }

        /* What was done, and Undo, stay in view while the rows scroll. */
        .foot { position: sticky; bottom: 0.5rem; display: flex; flex-wrap: wrap; align-items: center; justify-content: end; gap: 0.4rem; }
        .foot > *, .foot > #messaggio { background: var(--surface); border-radius: var(--radius); box-shadow: var(--shadow); }
        .foot > #messaggio { flex: 1 1 0; height: auto; min-height: var(--control); max-height: 40dvh; padding: 0.3rem 0.75rem; border: 1px solid var(--line); }
        .foot > #messaggio:empty { position: absolute; opacity: 0; pointer-events: none; }
        .outcome { width: 100%; }
        .foot .progress { padding: 0.5rem; }

        /* The rows. */
        .thumbnail { flex: none; width: 64px; height: 64px; border-radius: 4px; }
        .items li { display: flex; align-items: center; gap: 0.2rem; border-top: 1px solid var(--line); }
        .items button { background: none; border-color: transparent; scroll-margin-bottom: 4rem; }
        .items .open { flex: 1; justify-content: start; gap: 0.7rem; min-width: 0; padding: 0.35rem 0.2rem; text-align: left; line-height: 1.25; }
        .items .open[aria-disabled] { opacity: 1; }
        .items .open[aria-disabled] .thumbnail { opacity: 0.3; }
        .open > span { display: grid; gap: 0.1rem; overflow-wrap: anywhere; }
        .open b { font-size: clamp(0.85rem, 3.9vw, 1rem); font-weight: 600; }
        @media (hover: hover) {
            .items button:not([aria-disabled]):hover { background: var(--accent-wash); }
        }
        section h3 { padding-bottom: 0.4rem; overflow-wrap: anywhere; }

        /* The dialogs. */
        .choices { display: grid; gap: 0.4rem; }
        .choices button { justify-content: start; }
        .line { display: grid; grid-template-columns: minmax(0, 1fr) minmax(7.5rem, auto); align-items: end; gap: 0.4rem; }

        /* The bar. Its height never changes with its words. */
        &.neighbours { display: flex; flex-wrap: wrap; align-items: center; gap: 0.3rem 0.5rem; background: var(--accent-wash); border-radius: var(--radius); white-space: normal; }
        &.neighbours > button { background: none; border-color: transparent; color: var(--accent); }
        &.neighbours > p { flex: 1 1 0; display: grid; min-width: 0; height: 2.6rem; align-content: center; text-align: center; line-height: 1.25; }
        /* One column: the heading's line is lower than a button. */
        @media (orientation: portrait), (max-width: 33rem) {
            &.neighbours { position: relative; z-index: 1; gap: 0; margin: -0.3rem 0 -0.55rem -0.25rem; }
        }
        &.neighbours > p > * { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        "#
    )
}
