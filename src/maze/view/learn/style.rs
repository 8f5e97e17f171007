//! What the maze's Learn pages add to its own CSS and to that of any lessons.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        /* The path. A level's name is its number, so it needs no other. */
        &.lessons .course { grid-template-columns: repeat(auto-fill, minmax(clamp(5.5rem, 12vw, 7rem), 1fr)); }
        &.lessons .course li::before { content: none; }
        .level { position: relative; width: 88%; height: clamp(3.5rem, 12vmin, 5.5rem); forced-color-adjust: none; }
        .level svg { width: 100%; height: 100%; }
        .level .badge { position: absolute; inset: auto -0.3rem -0.3rem auto; width: 2rem; height: 2rem; }
        .cloud { fill: var(--fog); stroke: var(--text); }

        /* A level. */
        &.lesson { --words: 6rem; --widest: 100vw; }
        &.lesson.watching { --words: 11rem; }
        .cheer {
            position: absolute;
            z-index: 2;
            inset: 50% auto auto 50%;
            translate: -50% -50%;
            display: grid;
            justify-items: center;
            gap: 0.6rem;
            padding: 1rem 1.25rem;
            background: var(--surface);
            border: 1px solid var(--edge);
            border-radius: 20px;
            box-shadow: 0 6px 24px #0004;
        }
        .cheer .stars .icon { width: 3.25rem; height: 3.25rem; }
        .cheer button { flex-direction: column; gap: 0; width: 100%; padding-bottom: 0.6rem; }
        .cheer button .icon { width: 3rem; height: 3rem; stroke-width: 3; }

        /* An algorithm at work. */
        &.watching .floor { fill: var(--lawn); opacity: 0.55; }
        &.watching .player { stroke: var(--player); stroke-width: 50; }
        "#
    )
}
