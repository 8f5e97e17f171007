//! The look of a list of lessons, of stars and of a right or a wrong answer, and the layout of a lesson.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        &.right #messaggio, &.right .said { border-color: var(--accent); background: var(--accent-wash); }
        &.mistaken #messaggio, &.mistaken .said { border-color: var(--danger); background: var(--danger-wash); }
        .stars { display: inline-flex; color: var(--edge); }
        .stars .icon { stroke-width: 1.6; }
        .stars .earned { fill: var(--yellow); color: var(--gold); animation: star 0.35s ease-out; }
        @keyframes star {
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
        .course { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: clamp(0.35rem, 1.5vmin, 0.75rem); list-style: none; }
        .course li { position: relative; counter-increment: lesson; }
        .course li::before { content: counter(lesson); position: absolute; inset: auto auto 0.45rem 0.55rem; color: var(--quiet); font-size: 0.75rem; pointer-events: none; }
        .course li a {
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
        .course li a > svg, .course img { width: 92%; height: clamp(2.75rem, 10vmin, 5rem); forced-color-adjust: none; }
        .course li b { align-self: center; overflow-wrap: anywhere; }
        .course li a:hover, .course li .current { border-color: var(--accent); }
        .course li .current { background: var(--accent-wash); box-shadow: inset 0 -3px var(--accent); }
        .course li .passed { background: var(--gold-wash); }
        .course li .earned { animation: none; }
        @media (max-width: 36rem) {
            .course { grid-template-columns: repeat(3, minmax(0, 1fr)); }
        }
        "#
    )
}

/// For a `Page` with the class `lesson`, whose details are an `idea`. `--words` is the room that they need on a phone.
pub fn layout() -> StyleSource {
    css!(
        r#"
        &.lesson .counters .stars { margin-left: auto; }
        &.lesson .counters .icon { width: 1.6rem; height: 1.6rem; }
        .idea { display: flow-root; font-size: 0.95rem; line-height: 1.3; }

        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            &.lesson.game { grid-template-areas: "stage head" "stage idea" "stage message" "stage actions" "stage panel"; grid-template-rows: repeat(4, auto) minmax(0, 1fr); }
            .idea { grid-area: idea; }
        }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) and (max-height: 30rem) {
            &.lesson.game { grid-template-areas: "stage head" "stage actions" "stage message" "stage idea" "stage panel"; }
            &.lesson.game #messaggio { height: auto; }
            .idea { font-size: 0.85rem; }
        }
        /* One column: the board is square, and the words take what it leaves. */
        @media (orientation: portrait), (max-width: 33rem) {
            &.lesson.game {
                --strip: 0px;
                --room: calc(100svh - var(--bar) - 6.6rem);
                --stage: clamp(12rem, var(--room) - var(--words, 10.5rem), min(100vw, var(--widest, 30rem)));
                grid-template-rows: minmax(1.9rem, auto) var(--stage) clamp(6rem, var(--room) - var(--stage), 16rem) auto auto;
            }
            &.lesson .said { align-content: start; gap: 0.4rem; padding-block: 0.4rem; }
            &.lesson #messaggio { font-weight: 600; }
            .idea { padding: 0 0.6rem; font-size: 0.875rem; line-height: 1.25; }
        }
        "#
    )
}
