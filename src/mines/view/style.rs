//! The look of the field and its surroundings.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --tile: var(--light, #6fc0b2) var(--dark, #336c67);
        --other-tile: var(--light, #7fcabd) var(--dark, #39766f);
        --ground: var(--light, #fffaee) var(--dark, #272d33);
        --seam: var(--light, #e6dcc6) var(--dark, #14181b);
        --rim: var(--light, #1f6f68) var(--dark, #24504c);
        --ink: var(--light, #14201f) var(--dark, #fff);
        --mark: var(--light, #6a2fc2) var(--dark, #d0b0ff);
        --pennant: var(--light, #e0261b) var(--dark, #ff7365);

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
            --lip: calc(var(--cell) * 0.11);
            --corner: calc(var(--cell) * 0.17);
            background: var(--seam);
            border-radius: 2px;
            box-shadow: 0 0 0 1px var(--seam);
            width: calc(var(--cell) * var(--columns));
            height: calc(var(--cell) * var(--rows));
            font-size: calc(var(--cell) * 0.62);
            font-weight: 800;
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
            border: solid transparent;
            border-width: 0 1px 1px 0;
            border-radius: var(--corner);
            background-color: var(--face, var(--tile));
            background-clip: padding-box;
            box-shadow: inset 0 calc(-1 * var(--lip)) #0000002e, inset 0 1px #ffffff59;
            color: var(--ink);
            touch-action: none;
            cursor: pointer;
        }
        .MineGameCanvas:not(.partial) > :nth-child(odd) > :nth-child(even),
        .MineGameCanvas:not(.partial) > :nth-child(even) > :nth-child(odd) {
            --tile: var(--other-tile);
        }
        .partial > div { position: absolute; }
        .flag, .MineButtonT, .marked, .possible { position: relative; }
        .MineButton:focus-visible { outline-offset: -3px; }
        .open { --face: var(--ground); border-radius: 0; box-shadow: none; cursor: default; }
        .pressed { box-shadow: inset 0 var(--lip) #0004, inset 0 0 0 var(--cell) #0002; }
        @media (hover: hover) {
            .MineButton:not(.open, .pressed):hover { background-image: linear-gradient(#fff3, #fff3); }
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
        .odds.none { --face: var(--light, #8fe09c) var(--dark, #1d6b35); }
        .odds.remote { color: var(--light, #1d302e) var(--dark, #fff); font-weight: 300; }
        .odds.low { --face: var(--light, #dcebc8) var(--dark, #3c5a34); }
        .odds.fair { --face: var(--light, #e3d9a0) var(--dark, #655d2f); }
        .odds.high { --face: var(--light, #f0bb87) var(--dark, #80501f); }
        .odds.sure { --face: var(--light, #4a4f55) var(--dark, #c4c9cf); color: var(--ground); }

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
        .proved::before {
            clip-path: polygon(50% 0, 59% 17%, 68% 20%, 85% 15%, 80% 32%, 83% 41%, 100% 50%, 83% 59%,
                80% 68%, 85% 85%, 68% 80%, 59% 83%, 50% 100%, 41% 83%, 32% 80%, 15% 85%, 20% 68%, 17% 59%,
                0 50%, 17% 41%, 20% 32%, 15% 15%, 32% 20%, 41% 17%);
        }
        .flag::before {
            inset: 12% 14% 20%;
            transform-origin: 30% 100%;
            clip-path: polygon(22% 0, 34% 0, 94% 29%, 34% 58%, 34% 86%, 60% 86%, 60% 100%, 6% 100%,
                6% 86%, 22% 86%);
            background:
                linear-gradient(transparent 58%, currentColor 0),
                linear-gradient(90deg, currentColor 34%, transparent 0),
                linear-gradient(transparent 29%, #0003 0) var(--pennant);
        }
        .MineButtonT { --face: #d32a1e; color: #fff; }
        .MineButtonT.flag { --pennant: #fff; }
        .MineButtonT:not(.flag)::before {
            inset: 4% 6% 12%;
            border-radius: 50%;
            clip-path: none;
            background: center / contain no-repeat url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='-12 -12 24 24'%3E%3Cpath d='M0-9.5v19M-9.5 0h19M-6.5-6.5l13 13M6.5-6.5l-13 13' stroke='%23201416' stroke-width='2.4' stroke-linecap='round'/%3E%3Ccircle r='7' fill='%23201416'/%3E%3Ccircle cx='-2.4' cy='-2.4' r='2' fill='%23fff'/%3E%3C/svg%3E");
        }
        /* The fatal mine lies on a burst that reaches over its neighbours. */
        .exploded { --face: #f00; z-index: 1; isolation: isolate; }
        .exploded::after {
            content: "";
            position: absolute;
            z-index: -1;
            inset: -32%;
            background: radial-gradient(#fff 10%, #ffe14d 35%, #ff7a00 62%);
            clip-path: polygon(50% 0, 60% 24%, 84% 12%, 76% 38%, 100% 50%, 76% 61%, 86% 86%, 60% 76%, 50% 100%,
                39% 76%, 13% 85%, 24% 60%, 0 50%, 24% 39%, 14% 14%, 40% 24%);
            pointer-events: none;
            forced-color-adjust: none;
        }
        .wrong { --face: #4a4f55; color: #fff; }
        .wrong:not(.safe)::before { opacity: 0.55; }
        .wrong:not(.safe)::after {
            inset: 14% 14% 18%;
            clip-path: polygon(9% 0, 50% 41%, 91% 0, 100% 9%, 59% 50%, 100% 91%, 91% 100%, 50% 59%,
                9% 100%, 0 91%, 41% 50%, 0 9%);
        }

        /* What a hint or a replay points at. */
        .marked { box-shadow: inset 0 0 0 2px var(--mark); }
        .marked.open { --face: var(--light, #f1e8ff) var(--dark, #2b2140); }
        .marked.safe { --face: #1d7a38; color: #fff; font-size: 0; }
        /* It is yellow in every theme, so what is drawn on it keeps its light colours. */
        .marked.safe.flag {
            --face: var(--yellow);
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
        .marked.guess { --face: var(--yellow); color: #000; font-size: 0; }
        .guess:not(.flag)::before {
            inset: 26%;
            clip-path: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
        }
        .marked.proved, .possible { font-size: 0; }
        .possible::before { opacity: 0.6; }
        .picked, .marked.picked { box-shadow: inset 0 0 0 max(2px, var(--lip)) #e0261b, inset 0 0 0 max(3px, 1.4 * var(--lip)) #fff; }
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
        .marked[data-letter]:first-child::after { left: 0; }
        div:first-child > .marked[data-letter]::after { top: 0; }

        /* A change spreads from the click. The field takes the next press meanwhile. */
        .wave svg, .trail {
            --wide: calc(var(--cell) * var(--columns));
            --high: calc(var(--cell) * var(--rows));
            position: absolute;
            top: max(0px, 50% - var(--high) / 2);
            left: max(0px, 50% - var(--wide) / 2);
            width: var(--wide);
            height: var(--high);
            pointer-events: none;
        }
        .wave svg { visibility: hidden; animation: mines-open linear; }
        .planted::before { animation: mines-plant 0.2s ease-out; }
        .exploded::after { animation: mines-burst 0.25s ease-out; }
        @keyframes mines-open {
            from, to { visibility: visible; }
            from { stroke-width: calc(2 * var(--reach)); }
            to { stroke-width: 0; }
        }
        @keyframes mines-plant {
            from { transform: translateY(-45%) rotate(-20deg); opacity: 0; }
            60% { transform: scaleY(0.8) rotate(6deg); opacity: 1; }
        }
        @keyframes mines-burst {
            from { transform: scale(0); }
            70% { transform: scale(1.2); }
        }

        /* A cleared field. */
        &.won .flag { --face: var(--light, #ffd84d) var(--dark, #8a6d12); }
        &.won .frame::before { --rim: var(--light, #e0a800) var(--dark, #c79a1e); }

        /* What covers the field. */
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

        /* The counters, the panel and the Level dialog. */
        .counters button { margin: 0 -0.4rem 0 auto; background: none; border-color: transparent; }
        .proof { font-size: 0.9rem; outline-offset: -3px; }
        .proof h2 { font-size: 0.95rem; }
        .proof ol { padding-left: 1.6em; }
        .sizing { order: -1; display: flex; align-items: center; gap: 0.4rem; }
        .sizing small { flex: 1; display: grid; }
        .grades { --picture: 2.25rem; }
        .levels { --choice: 40%; --picture: clamp(2.5rem, 11vh, 5.5rem); }

        @media screen {
            [data-theme="contrast"] & {
                --tile: #4a4a4a;
                --other-tile: #4a4a4a;
                --ground: #000;
                --seam: #bbb;
            }
        }
        /* Two columns: a proof stands under the panel. */
        @media screen and (orientation: landscape) and (min-width: 33.01rem) {
            grid-template-rows: auto auto auto auto minmax(0, 1fr);
            .stage { grid-row: 1 / -1; }
            .proof { grid-area: 5 / 2; overflow-y: auto; }
            .menu-layer { grid-row: 4 / -1; }
            &.reviewing { grid-template-rows: auto auto auto minmax(0, 1fr) auto; }
            &.reviewing .proof { max-height: 10rem; padding-top: 0.4rem; border-top: 1px solid var(--line); }
        }
        @media screen and (min-aspect-ratio: 1001/1000) and (min-width: 33.1rem) and (min-height: 30.1rem) {
            .field-area { padding: 0.7rem; }
            /* A rim round the field, or round the window on a larger one. */
            .frame { position: relative; }
            .frame[style]::before {
                content: "";
                position: absolute;
                inset: 0;
                max-width: calc(var(--cell) * var(--columns));
                max-height: calc(var(--cell) * var(--rows));
                margin: auto;
                border-radius: 3px;
                box-shadow: 0 0 0 0.55rem var(--rim), 0 0.2rem 0 0.55rem #0004;
            }
            .replay { margin-top: 0.9rem; }
            #messaggio { height: 8.8em; }
        }
        /* One column: a long message borrows the room of the zoom buttons, and scrolls together with its proof. */
        @media (orientation: portrait), (max-width: 33rem) {
            .stage { margin-inline: -0.4rem; }
            .counters button { margin-block: -0.5rem; }
            &.wordy:not(.finished) .sizing { visibility: hidden; }
            &.wordy:not(.finished) .said { margin-top: calc(-1 * var(--strip)); }
            &.reviewing {
                --strip: 3rem;
                --stage: max(14rem, 100svh - var(--bar) - 13.1rem);
                --under-field: calc(2.5rem + var(--stage));
                grid-template-rows: 1.9rem var(--stage) 6.5rem auto auto;
            }
            &.reviewing .outcome { position: relative; height: auto; }
            &.reviewing .proof h2 { height: 0; overflow: hidden; }
            .proof { padding: 0 0.6rem 0.3rem; font-size: 0.875rem; line-height: 1.25; }
            .proof h2 { font-size: inherit; }
            .game-head h1 {
                overflow: visible;
                font-size: 0.9rem;
                line-height: 1.05;
                white-space: normal;
            }
        }
        @media (max-height: 30rem) {
            &.finished .sizing { order: 0; }
        }
        @media (max-width: 30rem) {
            .counters { gap: 0.5rem; }
        }
        @media (max-width: 25rem) {
            .sizing button { padding: 0; }
            .sizing button span { position: absolute; inset: 0; overflow: hidden; clip-path: inset(50%); }
        }
        /* The cells were sized for the screen. A field that is drawn only in part keeps that size. */
        @media print {
            .MineGameCanvas:not(.partial) { --cell: min(12mm, 99cqw / var(--columns), 99cqh / var(--rows)); }
            .sizing, .wave { display: none; }
        }
        @media (forced-colors: active) {
            .wave { display: none; }
            .MineButton { border: 2px solid ButtonText; }
            .open, .pressed { border: 1px dotted GrayText; }
            .marked, .picked, .exploded { border: 3px solid Highlight; }
            .MineButton::before, .MineButton::after { color: ButtonText; }
            .MineButtonT:not(.flag)::before { background-color: #d32a1e; }
        }
        "#
    )
}
