//! The look of a lesson. It goes with the lessons' shared sheet, and with the game's own, which draws the field.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        &.lesson .counters .stars { margin-left: auto; }
        &.lesson .counters .icon { width: 1.6rem; height: 1.6rem; }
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
        "#
    )
}
