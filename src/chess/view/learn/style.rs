//! The look of chess's Learn page. It goes with the lessons' shared sheet.

use stylist::{StyleSource, css};

pub fn list() -> StyleSource {
    css!(
        r#"
        &.lessons .course li a { padding-inline: 0; }
        .course li img { width: auto; border-radius: 10px; background: #eedcbc; }
        .course .stars { flex-wrap: wrap; justify-content: center; padding: 0 1rem; }
        .course .stars .icon { width: clamp(0.6rem, 2.8vw, 0.85rem); height: 1.1rem; }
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

/// With the chess page's sheet and the lessons' layout.
pub fn trainer() -> StyleSource {
    css!(
        r#"
        &.trainer { --around-board: 0px; --words: 8rem; --widest: 100vw - 0.8rem; }
        &.trainer .actions > button { flex-grow: 1; }
        #messaggio b { color: var(--quiet); }
        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            &.trainer.lesson.game #messaggio { height: 7.5em; }
            &.trainer .moves { min-height: 4rem; }
        }
        @media (orientation: portrait), (max-width: 33rem) {
            &.trainer .stage { margin-bottom: 0; }
        }
        "#
    )
}
