//! The look of the result card.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --tone: var(--accent);
        --wash: var(--accent-wash);
        position: relative;
        flex: none;
        display: grid;
        grid-template: "headline" "remark" "figures" "ways" / minmax(0, 1fr);
        padding: 0.75rem;
        background: var(--wash);
        border: 1px solid var(--tone);
        border-radius: 14px;
        animation: result-arrive 0.45s ease-out;
        &.record { --tone: var(--gold); --wash: var(--gold-wash); }
        &.failure { --tone: var(--danger); --wash: var(--danger-wash); }
        &.even { --tone: var(--quiet); --wash: var(--raised); }
        h2 {
            grid-area: headline;
            display: flex;
            align-items: center;
            gap: 0.4em;
            font-size: 1.3rem;
            line-height: 1.15;
        }
        h2 .icon {
            width: 1.6em;
            height: 1.6em;
            padding: 0.25em;
            background: var(--tone);
            color: var(--wash);
            border-radius: 50%;
            stroke-width: 2.6;
        }
        .remark { grid-area: remark; padding: 0.3rem 0; font-size: 0.875rem; overflow-wrap: anywhere; }
        dl { grid-area: figures; display: flex; gap: 0.25rem; text-align: center; }
        dl div { flex: auto; padding: 0.4rem 0.2rem; background: var(--surface); border-radius: var(--radius); white-space: nowrap; }
        dt { font-size: 0.75rem; }
        dd { font-size: 0.9rem; font-weight: 700; }
        .copied { grid-area: figures; z-index: 1; display: grid; place-content: center; font-weight: 600; }
        .copied:not(:empty) { background: var(--wash); }
        .ways { grid-area: ways; display: flex; gap: 0.3rem; margin-top: 0.6rem; }
        .ways > button { min-height: 44px; font-size: 0.9rem; line-height: 1.1; }
        .ways > button:not(.icon-only) { flex: auto; padding: 0 0.4rem; }
        /* The small print is no part of the button's name, so it only lies over it. */
        .next { flex: 1 0 auto; display: grid; }
        .next > * { grid-area: 1 / 1; }
        .next button { padding: 0 0.5rem 0.85rem; }
        .next small {
            position: relative;
            align-self: end;
            padding: 0 0.3rem 0.3rem;
            color: var(--on-accent);
            font-size: 0.7rem;
            line-height: 1.1;
            text-align: center;
            pointer-events: none;
        }
        /* It takes no press while it arrives, which may be one that was meant for the board. */
        @keyframes result-arrive {
            from, to { pointer-events: none; }
            from { scale: 0.94; }
            45% { scale: 1; }
        }

        /* On a phone it has two rows, or on a short one a single row. */
        @media (orientation: portrait), (max-width: 33rem), (max-height: 30rem) {
            grid-template: "headline figures" 1fr "ways ways" auto / minmax(0, 1fr) auto;
            gap: 0.25rem;
            padding: 0.25rem;
            h2 { font-size: 0.9rem; }
            .remark, dl div:nth-last-child(4) {
                position: absolute;
                width: 1px;
                height: 1px;
                padding: 0;
                overflow: hidden;
                clip-path: inset(50%);
            }
            dl { align-items: center; gap: 0.1rem; line-height: 1.15; }
            dl div { padding: 0 0.2rem; background: none; }
            dt { font-size: 0.65rem; }
            dd { font-size: 0.8rem; }
            .ways { margin: 0; }
            .copied { font-size: 0.75rem; }
        }
        @media (max-height: 30rem) and (min-width: 33.01rem) {
            grid-template: "headline" "figures" "ways" / minmax(0, 1fr);
            gap: 0.15rem;
            .ways > button:not(.icon-only) { min-width: min-content; font-size: 0.7rem; }
            .ways > button:not(.icon-only) .icon { display: none; }
        }
        @media (orientation: portrait), (max-width: 33rem) {
            position: absolute;
            grid-area: stage;
            inset: auto 0 0;
            height: calc(var(--strip) - 4px);
        }
        @media (max-height: 45.99rem) and (orientation: portrait), (max-height: 45.99rem) and (max-width: 33rem) {
            grid-template: "headline ways" auto "figures ways" 1fr / minmax(0, 1fr) auto;
            gap: 0 2px;
            padding: 1px;
            border-radius: 10px;
            h2 { gap: 0.25em; padding: 2px 0 0 0.2rem; font-size: clamp(0.7rem, 3.5vw, 0.85rem); line-height: 1.1; }
            h2 .icon { width: 1.1em; height: 1.1em; padding: 0.1em; }
            dl { gap: 0; line-height: 1.05; }
            dl div { padding: 0; }
            dt { font-size: clamp(0.55rem, 2.8vw, 0.65rem); }
            dd { font-size: clamp(0.6rem, 3.1vw, 0.8rem); }
            .ways { gap: 2px; }
            .next button { padding-inline: 0.3rem; font-size: clamp(0.75rem, 3.8vw, 0.9rem); }
            .next small { font-size: 0.6rem; }
            .ways > button:not(.icon-only) { width: 44px; padding: 0; }
            .ways > button > span { position: absolute; inset: 0; overflow: hidden; clip-path: inset(50%); }
        }
        "#
    )
}
