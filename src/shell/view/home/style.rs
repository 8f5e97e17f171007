//! The look of the home page.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        max-width: 64rem;
        margin: 0 auto;
        padding: clamp(0.4rem, 7vh - 2rem, 4rem) clamp(0.5rem, 3vw, 1rem) 0.5rem;
        h1 { font-size: clamp(1.1rem, min(4vw, 6vh), 2.4rem); letter-spacing: -0.02em; }
        ul {
            display: grid;
            grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
            gap: clamp(0.4rem, 2vmin, 1.5rem);
            margin-top: clamp(0.4rem, 8vh - 2.5rem, 2rem);
        }
        li {
            position: relative;
            display: grid;
            grid-template: "picture" "name" "about" 1fr "ways" "daily" minmax(3.5rem, auto) / minmax(0, 1fr);
            gap: 0.3rem 0.6rem;
            padding: clamp(0.4rem, 2vmin, 1rem);
            background: var(--surface);
            border: 1px solid var(--line);
            border-radius: 16px;
            box-shadow: 0 3px var(--line);
        }
        li:hover { border-color: var(--accent); }
        li > * { min-width: 0; overflow-wrap: anywhere; }
        img { grid-area: picture; width: 100%; height: auto; border-radius: 10px; }
        h2 { grid-area: name; }
        li p { grid-area: about; }
        p b {
            padding: 0.1em 0.5em;
            background: var(--yellow);
            color: #14171a;
            border-radius: 1em;
            font-size: 0.8em;
            white-space: nowrap;
        }
        .ways { grid-area: ways; min-width: auto; display: flex; gap: 0.4rem; }
        .ways > * { flex: auto; padding: 0 0.3rem; white-space: nowrap; }
        li a:not(.primary) { position: relative; }
        /* The whole card is its link. */
        .primary::before { content: ""; position: absolute; inset: 0; }

        /* Today's puzzle, and the last seven days. */
        .daily { grid-area: daily; display: flex; align-items: center; gap: 0.5rem; }
        .daily a { flex: none; padding: 0 0.5rem; }
        .daily.solved a { background: var(--accent-wash); }
        .daily div { display: grid; gap: 0.2rem; font-size: 0.9rem; line-height: 1.1; }
        .week { display: flex; gap: 0.15em; forced-color-adjust: none; }
        .week i { width: 0.75em; height: 0.75em; border: 1px solid var(--edge); border-radius: 3px; }
        .week i:last-child { border: 2px solid var(--accent); }
        .week .solved { background: var(--accent); border-color: var(--accent); }

        @media (max-width: 44rem), (max-height: 42rem) {
            > p { font-size: clamp(0.7rem, 3.5vw, 0.8rem); line-height: 1.2; }
            li { row-gap: 0.2rem; }
            h2 { font-size: 1rem; line-height: 1.2; }
            li p { font-size: clamp(0.75rem, 3.6vw, 0.8rem); line-height: 1.25; }
            li a { font-size: 0.875rem; }
            .daily { display: contents; }
            .daily a { grid-area: daily; }
            .daily div { grid-area: week; display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.4rem; font-size: 0.8rem; }
        }
        /* A low screen: three columns, with small pictures. */
        @media (max-height: 42rem) and (orientation: landscape) {
            li {
                grid-template:
                    "name name" auto "picture about" 1fr "ways ways" "daily daily" var(--control) "week week" minmax(1em, auto)
                    / minmax(0, 30%) minmax(0, 1fr);
            }
        }
        /* A phone: one column. */
        @media (max-width: 44rem) and (orientation: portrait), (max-width: 36rem) {
            ul { grid-template-columns: 1fr; }
            /* Daily takes what it needs, and the first buttons the rest. */
            li {
                grid-template:
                    "picture name name" "picture about about" 1fr "picture week week" "ways ways daily"
                    / min(6.75rem, 50vw - 4.5rem) minmax(min-content, 1fr) auto;
                column-gap: 0.4rem;
            }
            img { place-self: center; width: min(clamp(3.75rem, 30vh - 6.5rem, 6.75rem), 50vw - 4.5rem); }
            .ways:last-child { grid-column: 1 / -1; }
        }
        "#
    )
}
