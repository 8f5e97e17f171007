//! The look of the field and its surroundings.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --tile: var(--light, #a9c4bf) var(--dark, #4d6967);
        --tile-shade: var(--light, #86a6a0) var(--dark, #324746);
        --ground: var(--light, #fffdf8) var(--dark, #2b3238);
        --seam: var(--light, #e2dccf) var(--dark, #414a52);
        --ink: var(--light, #14201f) var(--dark, #fff);
        --mark: var(--light, #6a2fc2) var(--dark, #d0b0ff);
        --pennant: var(--light, #c9180b) var(--dark, #ff9a8f);

        /* The field and its cells. */
        .field-area {
            display: grid;
            grid-template: minmax(0, 1fr) / minmax(0, 1fr);
            width: 100%;
            height: 100%;
        }
        .window {
            display: flex;
            width: 100%;
            height: 100%;
            overflow: auto;
            contain: strict;
            outline: none;
            scrollbar-width: thin;
            overflow-anchor: none;
            touch-action: none;
            user-select: none;
            -webkit-user-select: none;
            -webkit-touch-callout: none;
        }
        .MineGameCanvas {
            position: relative;
            flex: none;
            margin: auto;
            background: var(--ground);
            outline: 1px solid var(--edge);
            width: calc(var(--cell) * var(--columns));
            height: calc(var(--cell) * var(--rows));
            font-size: calc(var(--cell) * 0.62);
            font-weight: 700;
            line-height: 1;
        }
        .MineGameCanvas > div {
            display: flex;
            width: 100%;
            height: var(--cell);
            contain: size layout;
        }
        .MineButton {
            display: block;
            flex: none;
            appearance: none;
            width: var(--cell);
            height: var(--cell);
            padding: 0;
            border: 1px solid;
            border-color: var(--ground) var(--tile-shade) var(--tile-shade) var(--ground);
            border-radius: 0;
            background: var(--tile);
            color: var(--ink);
            touch-action: none;
        }
        .partial > div { position: absolute; }
        .flag, .MineButtonT, .marked { position: relative; }
        .MineButton:focus-visible { outline-offset: -3px; }
        .open, .pressed {
            background: var(--ground);
            border-color: transparent var(--seam) var(--seam) transparent;
        }
        .n1 { color: var(--light, #1558c0) var(--dark, #86b7ff); }
        .n2 { color: var(--light, #1d7330) var(--dark, #7fd68c); }
        .n3 { color: var(--light, #c22a1e) var(--dark, #ff958a); }
        .n4 { color: var(--light, #45268f) var(--dark, #c7a8ff); }
        .n5 { color: var(--light, #8a3b0c) var(--dark, #f2b866); }
        .n6 { color: var(--light, #086f78) var(--dark, #62d6df); }
        .n7 { color: var(--text); }
        .n8 { color: var(--quiet); }

        /* Odds, coloured by risk. */
        .odds { font-size: calc(var(--cell) * 0.38); font-weight: 600; letter-spacing: -0.04em; }
        .terse .odds { font-size: calc(var(--cell) * 0.5); }
        .odds.none { background: var(--light, #8fe09c) var(--dark, #1d6b35); }
        .odds.remote { color: var(--light, #344846) var(--dark, #e3ecea); font-weight: 300; }
        .odds.low { background: var(--light, #dcebc8) var(--dark, #3c5a34); }
        .odds.fair { background: var(--light, #e3d9a0) var(--dark, #655d2f); }
        .odds.high { background: var(--light, #f0bb87) var(--dark, #80501f); }
        .odds.sure { background: var(--light, #4a4f55) var(--dark, #c4c9cf); color: var(--ground); }

        /* Flags and mines, cut out of a square. */
        .flag::before,
        .MineButtonT::before,
        .safe::before,
        .guess::before,
        .proved::before,
        .wrong::after {
            content: "";
            position: absolute;
            inset: 14%;
            background: currentColor;
            forced-color-adjust: none;
        }
        .MineButtonT::before, .proved::before {
            clip-path: polygon(50% 0, 59% 17%, 68% 20%, 85% 15%, 80% 32%, 83% 41%, 100% 50%, 83% 59%,
                80% 68%, 85% 85%, 68% 80%, 59% 83%, 50% 100%, 41% 83%, 32% 80%, 15% 85%, 20% 68%, 17% 59%,
                0 50%, 17% 41%, 20% 32%, 15% 15%, 32% 20%, 41% 17%);
        }
        .flag::before {
            clip-path: polygon(22% 0, 34% 0, 94% 29%, 34% 58%, 34% 86%, 60% 86%, 60% 100%, 6% 100%,
                6% 86%, 22% 86%);
            background:
                linear-gradient(transparent 58%, currentColor 0),
                linear-gradient(90deg, currentColor 34%, var(--pennant) 0);
        }
        .MineButtonT { background: #d32a1e; color: #fff; }
        .MineButtonT::before { background: currentColor; }
        .exploded { background: #f00; color: #000; box-shadow: inset 0 0 0 2px #000; }
        .wrong { background: var(--yellow); color: #000; }
        .wrong:not(.safe)::before { opacity: 0.4; }
        .wrong:not(.safe)::after {
            inset: 8%;
            clip-path: polygon(9% 0, 50% 41%, 91% 0, 100% 9%, 59% 50%, 100% 91%, 91% 100%, 50% 59%,
                9% 100%, 0 91%, 41% 50%, 0 9%);
        }

        /* What a hint or a replay points at. */
        .marked { box-shadow: inset 0 0 0 2px var(--mark); }
        .marked.open { background: var(--light, #f1e8ff) var(--dark, #2b2140); }
        .marked.safe { background: #1d7a38; color: #fff; font-size: 0; }
        /* It is yellow in every theme, so what is drawn on it keeps its light colours. */
        .marked.safe.flag {
            background: var(--yellow);
            color: #000;
            --pennant: #c9180b;
            --mark: #6a2fc2;
            --ground: #fffdf8;
            --focus: #0b57d0;
        }
        .safe.flag::before { inset: 12% 28% 16% 8%; }
        .safe.flag::after { inset: 42% 4% 4% 42%; color: #0b5c24; }
        .safe:not(.flag)::before, .safe.flag::after {
            background: currentColor;
            clip-path: polygon(0 55%, 14% 41%, 37% 63%, 86% 10%, 100% 24%, 37% 92%);
        }
        .marked.guess { background: var(--yellow); color: #000; font-size: 0; }
        .guess:not(.flag)::before {
            inset: 26%;
            clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
        }
        .marked.proved { font-size: 0; }
        .marked[data-letter]::after {
            content: attr(data-letter);
            position: absolute;
            top: -4px;
            left: -4px;
            padding: 0 1px;
            border-radius: 3px;
            background: var(--mark);
            color: var(--ground);
            font-size: max(11px, calc(var(--cell) * 0.46));
        }

        /* A cleared field. */
        &.won .flag { background: var(--light, #7fdc8e) var(--dark, #1d7a38); }
        &.won .MineGameCanvas { outline: 4px solid var(--light, #1d7a38) var(--dark, #7fdc8e); }
        &.won #messaggio {
            background: var(--accent-wash);
            border-color: var(--accent);
            font-weight: 700;
        }

        /* What covers the field, and the replay bar under it. */
        .cover {
            position: absolute;
            top: 50%;
            left: 50%;
            translate: -50% -50%;
            display: grid;
            gap: 0.75rem;
            width: max-content;
            max-width: min(22rem, 94%);
            padding: 1rem;
            background: var(--surface);
            border: 1px solid var(--line);
            border-radius: 12px;
            box-shadow: var(--shadow);
        }
        .late { animation: mines-wait 0.3s; }
        @keyframes mines-wait {
            from, to { visibility: hidden; }
        }
        .replay {
            display: flex;
            align-items: center;
            gap: 0.6rem;
            width: min(100%, 32rem);
            margin: 0.3rem auto 0;
        }
        .replay .field {
            flex: 1;
            display: flex;
            align-items: center;
            gap: 0.5rem;
        }
        .replay input { flex: 1; min-width: 0; }
        .replay > span { min-width: 4.2em; font-variant-numeric: tabular-nums; text-align: right; }

        /* The counters, the panel and the Level dialog. */
        .counters button { margin: 0 -0.4rem 0 auto; background: none; border-color: transparent; }
        .panel .figures { grid-template-columns: repeat(5, auto); }
        .proof { font-size: 0.9rem; }
        .proof h2 { font-size: 0.95rem; }
        .proof ol { padding-left: 1.6em; }
        .sizing { display: flex; align-items: center; gap: 0.4rem; }
        .sizing small { flex: 1; display: grid; }
        .levels { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; overflow-wrap: anywhere; }
        .levels button { padding: 0.5rem 0; font-size: 0.85rem; }
        .levels span { white-space: pre-line; }
        .levels span::first-line { font-size: 1rem; font-weight: 700; }

        @media screen {
            [data-theme="contrast"] & {
                --tile: #4a4a4a;
                --tile-shade: #fff;
                --ground: #000;
                --seam: #777;
            }
        }
        @media (min-aspect-ratio: 1001/1000) and (min-width: 33.1rem) and (min-height: 30.1rem) {
            #messaggio { height: 8.8em; }
        }
        /* One column: the zoom buttons stand under the field, and a long message borrows their room. */
        @media (orientation: portrait), (max-width: 33rem) {
            .stage { margin: 0 -0.4rem 3.05rem; }
            .panel { display: contents; }
            .panel > * { grid-column: 1; padding: 0 0.25rem; }
            .counters button { margin-block: -0.5rem; }
            .sizing { grid-area: stage; align-self: end; }
            &.wordy .sizing { visibility: hidden; }
            &.wordy #messaggio { margin-top: -3.05rem; }
            .game-head h1 {
                overflow: visible;
                font-size: 0.9rem;
                line-height: 1.05;
                white-space: normal;
            }
        }
        @media (max-width: 30rem) {
            .counters { gap: 0.5rem; }
        }
        /* The cells were sized for the screen. A field that is drawn only in part keeps that size. */
        @media (max-width: 25rem) {
            .sizing button { padding: 0; }
            .sizing button span { position: absolute; inset: 0; overflow: hidden; clip-path: inset(50%); }
        }
        @media print {
            .MineGameCanvas:not(.partial) { --cell: min(12mm, 99cqw / var(--columns), 99cqh / var(--rows)); }
            .sizing, .replay { display: none; }
        }
        @media (forced-colors: active) {
            .MineButton { border: 2px solid ButtonText; }
            .open, .pressed { border: 1px dotted GrayText; }
            .marked, .exploded { border: 3px solid Highlight; }
            .MineButton::before, .MineButton::after { color: ButtonText; }
        }
        "#
    )
}
