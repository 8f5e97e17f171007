//! The look of the lessons. It goes with the game's own sheet, which draws the field.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        .stars { display: inline-flex; color: var(--edge); }
        .stars .icon { stroke-width: 1.6; }
        .stars .earned { fill: var(--yellow); color: var(--gold); animation: mines-star 0.35s ease-out; }
        @keyframes mines-star {
            from { transform: scale(0) rotate(-90deg); }
            70% { transform: scale(1.3); }
        }

        /* The list. */
        &.lessons { display: grid; gap: 0.6rem; max-width: 62rem; margin: 0 auto; padding: clamp(0.6rem, 2.5vmin, 1.5rem); }
        &.lessons header { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 1rem; }
        &.lessons header div { flex: 1 1 16rem; }
        &.lessons h1 { font-size: clamp(1.25rem, 5vw, 1.75rem); letter-spacing: -0.01em; }
        &.lessons h2 { margin: 0.4rem 0 -0.5rem; }
        &.lessons .buttons { justify-content: start; }
        &.lessons .button { flex: auto; min-height: 44px; text-align: center; }
        &.lessons header .button { flex: 0 1 auto; padding-inline: 1.5rem; }
        ol { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: clamp(0.35rem, 1.5vmin, 0.75rem); list-style: none; }
        li { position: relative; counter-increment: lesson; }
        li::before { content: counter(lesson); position: absolute; inset: auto auto 0.45rem 0.55rem; color: var(--quiet); font-size: 0.75rem; pointer-events: none; }
        li a {
            display: grid;
            grid-template-rows: auto 1fr auto;
            justify-items: center;
            gap: 0.25rem;
            height: 100%;
            padding: clamp(0.4rem, 1.6vmin, 0.8rem) 0.3rem;
            background: var(--surface);
            color: var(--text);
            border: 1px solid var(--line);
            border-radius: 14px;
            box-shadow: inset 0 -3px #0000001f;
            font-size: clamp(0.75rem, 3.4vw, 1rem);
            line-height: 1.15;
            text-align: center;
            text-decoration: none;
        }
        li a > svg { width: 92%; height: clamp(2.75rem, 10vmin, 5rem); forced-color-adjust: none; }
        li b { align-self: center; overflow-wrap: anywhere; }
        li a:hover, li .current { border-color: var(--accent); }
        li .current { background: var(--accent-wash); box-shadow: inset 0 -3px var(--accent); }
        li .passed { background: var(--gold-wash); }
        li .earned { animation: none; }

        /* A lesson. */
        &.lesson .counters .stars { margin-left: auto; }
        &.lesson .counters .icon { width: 1.6rem; height: 1.6rem; }
        &.right #messaggio, &.right .said { border-color: var(--accent); background: var(--accent-wash); }
        &.mistaken #messaggio, &.mistaken .said { border-color: var(--danger); background: var(--danger-wash); }
        .idea { display: flow-root; font-size: 0.95rem; line-height: 1.3; }
        .idea svg { float: right; width: 6.5rem; height: 3.9rem; margin: 0.2rem 0 0.2rem 0.5rem; forced-color-adjust: none; }
        /* A cell that has been opened keeps its number, and wears the tick in a corner. */
        .MineButton.open.marked.safe { --face: var(--light, #d5f2d9) var(--dark, #17401f); color: var(--text); font-size: inherit; }
        .MineButton.open.safe::before { inset: 4% 4% 64% 64%; color: var(--light, #1d7a38) var(--dark, #7fd68c); }

        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            &.lesson.game {
                grid-template-areas: "stage head" "stage idea" "stage message" "stage actions" "stage panel";
                grid-template-columns: minmax(0, min(32rem, 100dvh - var(--bar) - 1rem)) min(24rem, 48vw);
            }
            .idea { grid-area: idea; }
        }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) and (min-height: 30.1rem) {
            &.lesson.game { max-height: 38rem; margin-top: max(0px, (100dvh - var(--bar) - 38rem) / 2); }
            &.lesson.game #messaggio { height: 11em; }
        }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) and (max-height: 30rem) {
            &.lesson.game { grid-template-areas: "stage head" "stage actions" "stage message" "stage idea" "stage panel"; }
            &.lesson.game #messaggio { height: auto; }
            .idea { font-size: 0.85rem; }
        }
        /* One column: the field is square, and the words take what it leaves. */
        @media (orientation: portrait), (max-width: 33rem) {
            &.lesson.game {
                --strip: 0px;
                --room: calc(100svh - var(--bar) - 6.6rem);
                --stage: clamp(12rem, var(--room) - var(--words, 10.5rem), min(100vw, 30rem));
                grid-template-rows: 1.9rem var(--stage) clamp(6rem, var(--room) - var(--stage), 16rem) auto auto;
            }
            &.small { --words: 14rem; }
            &.lesson .said { align-content: start; gap: 0.4rem; padding-block: 0.4rem; }
            &.lesson #messaggio { font-weight: 600; }
            .idea { padding: 0 0.6rem; font-size: 0.875rem; line-height: 1.25; }
            .idea svg { width: 5.5rem; height: 3.2rem; }
        }
        @media (max-width: 36rem) {
            ol { grid-template-columns: repeat(3, minmax(0, 1fr)); }
        }
        "#
    )
}
