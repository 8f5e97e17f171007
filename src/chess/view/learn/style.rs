//! The look of chess's Learn page. It goes with the lessons' shared sheet.

use stylist::{StyleSource, css};

pub fn list() -> StyleSource {
    css!(
        r#"
        &.lessons .course li a { padding-inline: 0; }
        .course li img { width: auto; border-radius: 10px; background: #eedcbc; }
        .course .stars { flex-wrap: wrap; justify-content: center; padding: 0 1rem; }
        .course .stars .icon { width: clamp(0.6rem, 2.8vw, 1rem); height: 1.1rem; }
        .shelf { display: grid; grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr)); gap: 0.4rem; }
        &.lessons .shelf .button { display: flex; justify-content: space-between; height: 100%; text-align: left; overflow-wrap: anywhere; }
        &.lessons h2.above { margin-bottom: 0; }
        .shelf small { flex: none; }
        &.lessons dialog h2 { margin: 0; }
        &.lessons dialog .buttons { justify-content: end; }
        &.lessons dialog .button { flex: none; }
        @media (max-width: 22rem) {
            &.lessons .course { grid-template-columns: repeat(2, minmax(0, 1fr)); }
        }
        @media (min-width: 52rem) {
            &.lessons .course { grid-template-columns: repeat(6, minmax(0, 1fr)); }
        }
        "#
    )
}

/// With the chess page's sheet too.
pub fn trainer() -> StyleSource {
    css!(
        r#"
        &.trainer { --around-board: 0px; }
        &.trainer .actions > button { flex-grow: 1; }
        #messaggio b { color: var(--quiet); }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            &.trainer.game { grid-template-areas: "stage head" "stage idea" "stage message" "stage actions" "stage panel"; grid-template-rows: auto auto auto auto minmax(0, 1fr); }
            .idea { grid-area: idea; font-size: 0.95rem; line-height: 1.3; }
            &.trainer #messaggio { height: 7.5em; }
            &.trainer .moves { min-height: 4rem; }
        }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) and (max-height: 30rem) {
            &.trainer.game { grid-template-areas: "stage head" "stage message" "stage actions" "stage idea" "stage panel"; }
        }
        /* One column: the board is square, and the words take what it leaves. */
        @media (orientation: portrait), (max-width: 33rem) {
            &.trainer.game {
                --room: calc(100svh - var(--bar) - 6.6rem);
                --stage: clamp(12rem, var(--room) - 8rem, 100vw - 0.8rem);
                grid-template-rows: minmax(1.9rem, auto) var(--stage) clamp(5rem, var(--room) - var(--stage), 13rem) auto auto;
            }
            &.trainer .stage { margin-bottom: 0; }
            &.trainer .said { align-content: start; gap: 0.4rem; padding-block: 0.4rem; }
            &.trainer #messaggio { font-weight: 600; }
            .idea { padding: 0 0.6rem; font-size: 0.875rem; line-height: 1.25; }
        }
        "#
    )
}
