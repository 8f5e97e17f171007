//! The look of chess's dialogs.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        &.dialogs { display: contents; }

        /* The position editor, and the list of a file's games. */
        dialog .squares {
            flex: none;
            align-self: center;
            width: min(100%, max(15rem, 100dvh - 30rem));
        }
        /* Its buttons stay in view while the rest scrolls. */
        .editor > .buttons {
            position: sticky;
            z-index: 5;
            bottom: 0;
            flex-wrap: nowrap;
            margin: -0.4rem -1rem;
            padding: 0.4rem 1rem;
            background: var(--surface);
            line-height: 1.1;
        }
        .editor > .buttons button { min-width: min-content; padding: 0 0.4rem; font-size: clamp(0.75rem, 3.8vmin, 1rem); }
        @media (max-height: 30rem) and (min-width: 33rem) {
            dialog { width: 40rem; }
            .editor { padding-left: calc(100dvh - 4.5rem); }
            .editor .squares { position: fixed; width: calc(100dvh - 5.5rem); margin-left: calc(4.5rem - 100dvh); align-self: start; }
            .editor > .buttons { margin-left: 0; padding-left: 0; }
        }
        .palette {
            display: grid;
            grid-template-columns: repeat(6, 44px);
            justify-content: center;
            gap: 1px;
        }
        .palette button {
            min-width: 0;
            height: 44px;
            padding: 0;
            background: #eedcbc;
            forced-color-adjust: none;
        }
        .palette button[aria-pressed=true] {
            background: #8fc7b4;
            box-shadow: inset 0 0 0 3px #14574f;
        }
        .palette img { width: 40px; }
        .verdict {
            display: grid;
            align-items: center;
            min-height: 2.9em;
            padding: 0 0.75rem;
            font-size: 0.9rem;
        }
        .rights { display: grid; grid-template-columns: 1fr 1fr; }
        .rights > :first-child { grid-column: span 2; }
        .games button {
            display: grid;
            justify-content: start;
            gap: 0;
            width: 100%;
            padding: 0.3rem 0.4rem;
            margin-bottom: 0.25rem;
            text-align: left;
            overflow-wrap: anywhere;
        }

        /* The scoresheet. */
        .scoresheet {
            display: grid;
            grid-template-columns: 1fr 1fr;
            gap: 0.5em 1.5em;
            font-size: 0.75rem;
        }
        .scoresheet p { padding-top: 0.5em; border-bottom: 1px solid; overflow-wrap: anywhere; }
        .scoresheet p:nth-of-type(n+7) { grid-column: span 2; }
        .scoresheet b { margin-right: 0.8em; }
        .scoresheet table {
            width: 100%;
            margin-top: 0.8em;
            table-layout: fixed;
            border-collapse: collapse;
            break-inside: avoid;
        }
        .scoresheet th, .scoresheet td { height: 1.75em; padding: 0 0.3em; border: 1px solid; }
        .scoresheet th:first-child { width: 3.4em; }
        .scoresheet small { float: right; color: inherit; }

        @media print {
            .scoresheet { padding: 8mm; font-size: 10pt; }
        }
        @media screen and (max-width: 25rem) {
            .scoresheet > * { grid-column: span 2; }
        }
        "#
    )
}
