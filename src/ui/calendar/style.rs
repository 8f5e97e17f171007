//! The look of the daily calendar.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        display: contents;

        dialog { width: 24rem; }
        .calendar-head { display: flex; align-items: center; justify-content: space-between; }
        table { width: 100%; table-layout: fixed; border-spacing: 0; }
        th { padding: 0 0 0.25rem; font-size: 0.75rem; font-weight: 400; color: var(--quiet); }
        td { height: 44px; padding: 0; }

        /* The border is the gap between days, so the whole cell takes the press. */
        td button {
            display: flex;
            flex-direction: column;
            gap: 0;
            width: 100%;
            min-width: 0;
            height: 44px;
            padding: 0;
            background: var(--raised);
            border: 2px solid var(--surface);
            line-height: 1.1;
            font-variant-numeric: tabular-nums;
        }
        td button:focus-visible { z-index: 1; outline-offset: -1px; }
        td button:disabled { background: none; color: var(--quiet); opacity: 0.6; cursor: default; }
        td button[aria-current] { border-color: var(--text); font-weight: 700; }
        td .icon, li .icon { width: 0.8rem; height: 0.8rem; stroke-width: 3; }
        td .solved-on-day, li .solved-on-day { background: var(--accent); color: var(--on-accent); }
        td .solved-later, li .solved-later { background: var(--accent-wash); box-shadow: inset 0 0 0 1px var(--accent); }

        .calendar-legend { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; font-size: 0.875rem; }
        .calendar-legend li { display: flex; align-items: center; gap: 0.4rem; }
        .calendar-legend span { display: flex; padding: 0.25rem; border-radius: 5px; }

        @media (hover: hover) {
            td button:enabled:hover { border-color: var(--accent); }
        }

        /* Seven days of 44 px need nearly all of a 320 px screen. */
        @media (max-width: 23rem) {
            dialog { max-width: 100vw; }
            table { width: calc(100% + 1.5rem); margin: 0 -0.75rem; }
        }
        "#
    )
}
