//! The look of the chess page. The squares and the dialogs have their own.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --line-height: 44px;
        --around-board: calc(2 * var(--line-height));

        /* A collection's bar takes the heading's place. */
        &.collected .title { position: absolute; clip-path: inset(50%); }
        &.collected .counters, .place { flex: 1; min-width: 0; }

        /* The players above and below the board. */
        .table { position: relative; width: min(100cqw, 100cqh - var(--around-board)); }
        .player {
            display: flex;
            align-items: center;
            gap: 0.4rem;
            height: var(--line-height);
            white-space: nowrap;
        }
        .player::before {
            content: "";
            flex: none;
            width: 0.9rem;
            height: 0.9rem;
            margin: 0 4px;
            border: 1px solid var(--edge);
            border-radius: 50%;
            background: #fff;
            forced-color-adjust: none;
        }
        .player.black::before { background: #1f1c1b; }
        .player.to-move::before { outline: 2px solid var(--accent); outline-offset: 2px; }
        .player.opposite { rotate: 180deg; }
        .player b {
            min-width: 2.5rem;
            max-width: 50%;
            overflow: hidden;
            text-overflow: ellipsis;
            font-weight: 600;
        }
        .player button {
            flex: none;
            padding: 0;
            min-height: 100%;
            background: none;
            border: 0;
            color: var(--quiet);
            font-size: 0.8rem;
            outline-offset: -3px;
        }
        .captures {
            flex: 1 1 0;
            display: flex;
            align-items: center;
            gap: 0.3rem;
            min-width: 0;
        }
        .captures > span {
            display: flex;
            min-width: 0;
            padding-right: 0.75rem;
            border-radius: 4px;
            background: var(--light, transparent) var(--dark, #cdbfa5);
        }
        .captures i { flex: 0 1 1.1rem; width: 1.1rem; min-width: 0; }
        .captures img { display: block; width: 1.75rem; height: 1.75rem; }
        .clock {
            flex: none;
            min-width: 3.4em;
            padding: 0 0.3em;
            border: 2px solid var(--line);
            border-radius: var(--radius);
            background: var(--surface);
            font-size: calc(var(--line-height) / 2);
            font-weight: 600;
            font-variant-numeric: tabular-nums;
            text-align: right;
        }
        .clock.low { color: var(--danger); }
        .clock.running {
            background: var(--accent);
            border-color: var(--accent);
            color: var(--on-accent);
        }
        .clock.running.low { background: var(--danger); border-color: var(--danger); }
        .clock[data-delay]::before {
            content: attr(data-delay);
            margin-right: 0.5em;
            font-size: 0.6em;
        }

        /* The action buttons. */
        .actions > button:nth-child(-n+2),
        .actions > button:nth-last-child(3),
        .actions > .primary {
            flex-grow: 1.45;
        }
        .actions > .primary { padding: 0 2px; font-weight: 400; }
        .actions > .icon-only { display: none; }

        /* The panel. */
        .steps { display: flex; gap: 0.4rem; }
        .steps button, .panel > .buttons button { flex: auto; padding: 0 0.3rem; }
        .moves {
            flex: 1 1 0;
            min-height: 9rem;
            padding: 0.25rem;
            overflow-y: auto;
            contain: strict;
            list-style: none;
            background: var(--surface);
            border: 1px solid var(--line);
            border-radius: var(--radius);
        }
        .moves button {
            position: static;
            justify-content: start;
            min-width: 24px;
            min-height: calc(var(--control) * 0.78);
            padding: 0 0.3rem;
            background: none;
            border: 0;
            border-radius: 4px;
            outline-offset: -2px;
        }
        .moves button[aria-current] {
            background: var(--accent-wash);
            box-shadow: inset 0 -2px var(--accent);
            font-weight: 700;
        }
        /* Contained, so that a move paints its own row and not the whole list. */
        .moves li { contain: content; }
        .pair { display: grid; grid-template-columns: 3.2rem 1fr 1fr; align-items: center; }
        .pair span { padding: 0 0.3rem; color: var(--quiet); }
        .aside {
            margin: 0.15rem 0;
            padding: 0.1rem 0.3rem;
            border-left: 3px solid var(--line);
            font-size: 0.875rem;
            overflow-wrap: anywhere;
        }
        .aside span { margin: 0 0.1rem; color: var(--quiet); }
        .result { padding: 0.3rem; font-weight: 700; text-align: center; }
        .entry {
            display: flex;
            align-items: center;
            gap: 0.6rem;
            font-weight: 600;
        }
        .entry input { flex: 1; min-width: 0; font-weight: 400; }
        .panel textarea { height: 4.5rem; }

        /* Small screens and forced colours. */
        @media (orientation: landscape) and (min-height: 30.01rem) {
            &.finished .moves { min-height: 6rem; }
        }
        @media (orientation: portrait), (max-width: 33rem) {
            .actions { gap: 0.2rem; }
            .actions > .icon-only { display: flex; flex: 0 1 44px; }
            .actions > .icon-only + [aria-keyshortcuts] { display: none; }
        }
        /* A short phone has no strip to spare. The result stands in the near player's place, who joins the other. */
        @media screen and (max-height: 45.99rem) and (orientation: portrait), screen and (max-height: 45.99rem) and (max-width: 33rem) {
            .stage { margin-bottom: calc(var(--strip) - var(--line-height)); }
            &.finished .table { padding-bottom: var(--line-height); }
            &.finished .player { width: 48%; gap: 0.1rem; font-size: clamp(0.75rem, 3.8vw, 0.875rem); }
            &.finished .player:last-child { position: absolute; top: 0; right: 0; }
            &.finished .captures > span { display: none; }
            &.finished .player b { max-width: none; }
            &.finished .clock { min-width: 0; padding: 0; border: 0; background: none; font-size: 1em; }
        }
        @media (max-width: 22rem) {
            .actions > button { font-size: 0.625rem; }
            .player { gap: 0.2rem; font-size: 0.875rem; }
        }
        @media (max-height: 30rem) {
            --line-height: 28px;
            .actions > button { font-size: 0.625rem; }
        }
        @media (forced-colors: active) {
            .clock.running, .moves button[aria-current] { outline: 3px solid Highlight; }
        }
        "#
    )
}
