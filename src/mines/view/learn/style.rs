//! The look of a lesson. It goes with the lessons' shared sheet and layout, and with the game's own, which draws the field.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        .idea svg { float: right; width: 6.5rem; height: 3.9rem; margin: 0.2rem 0 0.2rem 0.5rem; forced-color-adjust: none; }
        /* A cell that has been opened keeps its number, and wears the tick in a corner. */
        .MineButton.open.marked.safe { --face: var(--light, #d5f2d9) var(--dark, #17401f); color: var(--text); font-size: inherit; }
        .MineButton.open.safe::before { inset: 4% 4% 64% 64%; color: var(--light, #1d7a38) var(--dark, #7fd68c); }

        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            &.lesson.game { grid-template-columns: minmax(0, min(32rem, 100dvh - var(--bar) - 1rem)) min(24rem, 48vw); }
        }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) and (min-height: 30.1rem) {
            &.lesson.game { max-height: 38rem; margin-top: max(0px, (100dvh - var(--bar) - 38rem) / 2); }
            &.lesson.game #messaggio { height: 11em; }
        }
        @media (orientation: portrait), (max-width: 33rem) {
            &.small { --words: 14rem; }
            .idea svg { width: 5.5rem; height: 3.2rem; }
        }
        "#
    )
}
