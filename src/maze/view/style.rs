//! The maze page's CSS. Lengths in the scene are hundredths of a cell.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --ink: var(--light, #1f5f5b) var(--dark, #8fd3c9);
        --footing: var(--light, #c9c0a8) var(--dark, #2f625d);
        --floor: var(--light, #fffaee) var(--dark, #1f2529);
        --tint: var(--light, #ffe9d2) var(--dark, #2e3c45);
        --lawn: var(--light, #9fe3b4) var(--dark, #4fb877);
        --fog: var(--light, #c9c6bf) var(--dark, #3f454d);
        --player: var(--light, #2563d9) var(--dark, #3d86ff);
        --route: var(--light, #c9281d) var(--dark, #ff5a4d);
        --goal: var(--light, #17753a) var(--dark, #6fdc94);
        --lock: var(--light, #a23fbf) var(--dark, #e3a2ff);

        .window {
            position: absolute;
            inset: 0;
            overflow: clip;
            touch-action: none;
            user-select: none;
            -webkit-user-select: none;
            background: var(--floor);
            border-radius: 14px;
            forced-color-adjust: none;
            color: var(--text);
        }
        .window:focus-within { outline: 3px solid var(--focus); outline-offset: 1px; }
        /* Where the browser can tell, the mouse brings no ring. */
        @supports selector(:has(a)) {
            .window:not(:has(:focus-visible)) { outline: none; }
        }
        #board { outline: none; }
        #messaggio { font-variant-numeric: tabular-nums; }

        /* A small square maze is a table, with cell borders for walls. */
        table#board {
            position: absolute;
            table-layout: fixed;
            border-collapse: collapse;
            border: var(--wall) solid var(--ink);
        }
        #board td {
            width: var(--cell);
            height: var(--cell);
            /* A trodden cell is yellow only in its middle, and the scene joins those of the trail. */
            padding: calc((var(--cell) - var(--wall)) * 0.45);
            background-clip: content-box;
            font-size: 0;
            line-height: 0;
            text-align: center;
            white-space: nowrap;
        }
        #board td.top { border-top: var(--wall) solid var(--ink); }
        #board td.right { border-right: var(--wall) solid var(--ink); }
        #board td.bottom { border-bottom: var(--wall) solid var(--ink); }
        #board td.left { border-left: var(--wall) solid var(--ink); }
        #board td.fog { background: var(--fog); }
        #board td.start, #board td.end {
            padding: calc(var(--cell) * 0.6) 0 0;
            background-clip: border-box;
            font-weight: 700;
            color: #14171a;
        }
        #board.worded :is(.start, .end) { font-size: calc(var(--cell) * 0.22); }
        /* The character and the trail would lie over the word. */
        .worded .start span { position: relative; z-index: 1; top: 0.1em; background: var(--yellow); border-radius: 0.3em; }
        #board td.end { background-color: var(--lawn); }
        #board td.visited { background-color: var(--yellow); }

        /* Any other maze is drawn in SVG, one class to a layer. */
        .window svg {
            position: absolute;
            fill: none;
            stroke-linecap: round;
            stroke-linejoin: round;
        }
        .world { position: absolute; inset: 0; }
        .scene, .walker { inset: 0; width: 100%; height: 100%; }
        /* Opaque and on a layer of its own, it is all that is drawn again when the camera moves. */
        svg#board { will-change: transform; background: var(--floor); }
        table + .scene, .walker { pointer-events: none; }
        /* The table is laid out for the screen, so it and the scene are scaled to a square that fits the paper. */
        @media print {
            --square: 680;
            table#board {
                inset: 50% auto auto 50% !important;
                transform: scale(calc(var(--square) / var(--side))) translate(var(--corner));
                transform-origin: 0 0;
            }
            table + .scene, table ~ div > .walker {
                inset: 50% auto auto 50%;
                translate: -50% -50%;
                width: calc(var(--square) * 1px);
                height: calc(var(--square) * 1px);
            }
        }
        @media print and (orientation: landscape) {
            --square: 540;
        }
        g.fog { fill: var(--fog); }
        .floor { fill: var(--tint); }
        .deck { fill: var(--light, #e2b377) var(--dark, #8f6032); }
        .planks { stroke: var(--light, #b4702f) var(--dark, #4d3014); stroke-width: 3; }
        .rails { stroke: var(--light, #7a4415) var(--dark, #e2b377); stroke-width: 9; }
        .trail { stroke: var(--yellow); stroke-width: 46; }
        .turned { fill: var(--light, #f0c020) var(--dark, var(--yellow)); }
        /* With the element, these leave the paths in a print preview alone. */
        g.solution { stroke: var(--route); stroke-width: 13; }
        g.walls, .footing { stroke: var(--ink); stroke-width: 17; }
        .footing { stroke: var(--footing); transform: translateY(9px); }
        .square .walls, .square .trail, .square .turned {
            stroke-linecap: square;
            stroke-linejoin: miter;
            shape-rendering: crispEdges;
        }
        .entrance { stroke: var(--yellow); stroke-width: 72; }
        .goal { stroke: var(--lawn); stroke-width: 84; }
        .doors { stroke: #b4702f; stroke-width: 24; stroke-linecap: butt; }
        .keys { stroke: var(--lock); }
        .prize { fill: var(--yellow); stroke: #e09a00; stroke-width: 9; }
        .prize path { transform-box: fill-box; transform-origin: 50% 55%; animation: maze-prize 0.45s ease-out; }
        .hint { stroke: var(--route); stroke-width: 14; }
        .sprite { stroke: #3a2410; stroke-width: 3.5; stroke-linecap: round; fill-rule: evenodd; }
        .worded + .scene .goal path { transform: translateY(-10px) scale(0.9); }
        .first .metal { fill: #ffc926; }
        .second .metal { fill: #5cc4ff; }
        .third .metal { fill: #ff8ad0; }
        .wood { fill: #a85f24; }
        .lid { fill: #c97c36; }
        .shackle { stroke: var(--light, #3a2410) var(--dark, #e9e7e2); }
        .shackle, .keyhole { stroke-width: 8; }
        .player { fill: var(--player); stroke: #fff; stroke-width: 5; }
        .eyes { stroke: #fff; stroke-width: 17; }
        .pupils { stroke: #10203f; stroke-width: 9; }
        .mouth { stroke: #fff; stroke-width: 4; }
        &.won .mouth { fill: #fff; }

        /* The character comes along its route, and the maze from where the camera had it. */
        .slides { transform-origin: 0 0; animation: maze-slide ease-out; }
        .world.even { animation: maze-even 0.1s ease-out; }
        .world.odd { animation: maze-odd 0.1s ease-out; }
        @keyframes maze-slide {
            from, to { offset-path: var(--slide); offset-rotate: 0deg; }
            to { offset-distance: 100%; }
        }
        @keyframes maze-even {
            from { translate: var(--from); }
        }
        @keyframes maze-odd {
            from { translate: var(--from); }
        }
        @keyframes maze-prize {
            from { transform: scale(0.3) rotate(-70deg); }
            70% { transform: scale(1.25); }
        }

        /* The minimap. */
        .minimap {
            z-index: 1;
            top: 6px;
            right: 6px;
            width: clamp(5rem, 20cqmin, 8rem);
            aspect-ratio: 1;
            pointer-events: none;
            background: var(--raised);
            border: 1px solid var(--edge);
            border-radius: var(--radius);
        }
        /* On a layer of its own, it is not drawn again with every step of the maze beneath. */
        .minimap { will-change: transform; }
        .minimap.aside { right: auto; left: 6px; }
        .minimap path { vector-effect: non-scaling-stroke; }
        .minimap g { stroke-width: 7; fill: none; }
        .minimap .walls, .minimap .frame { stroke: var(--edge); stroke-width: 1; }
        .minimap .frame { stroke: var(--ink); }
        .minimap .floor { stroke: var(--footing); stroke-width: 4.5; }
        .minimap .trail { stroke: var(--light, #b98900) var(--dark, var(--yellow)); stroke-width: 2; }
        .minimap .goal { stroke: var(--goal); }
        .minimap .player { stroke: var(--player); }

        /* The progress bar and the panel. */
        .waiting { position: relative; width: min(24rem, 90%); text-align: center; }
        .panel-head { display: flex; align-items: center; justify-content: space-between; }
        .panel-head h2 { font-size: 0.95rem; }
        .directions {
            display: flex;
            flex-direction: column-reverse;
            max-height: 26rem;
            min-height: 0;
            overflow-y: auto;
        }
        /* Floats, because a flex box lays out every step again when one is added. */
        #directions { display: flow-root; list-style: none; font-size: 0.85rem; }
        #directions li {
            float: left;
            margin: 0 0.25rem 0.25rem 0;
            padding: 0.1rem 0.45rem;
            background: var(--raised);
            border-radius: 4px;
        }
        #directions li:last-child { background: var(--yellow); color: #14171a; }
        .subject { display: flex; align-items: center; gap: 0.75rem; }
        .subject p { flex: 1; font-size: 0.9rem; }
        .own-figure { display: flex; align-items: end; gap: 0.75rem; }
        .own-figure > div { flex: 1; min-width: 0; }
        .own-figure > svg { flex: 0 0 40%; min-width: 0; max-height: 4.5rem; align-self: center; }
        .lists:not(:focus-within) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

        @media screen {
            [data-theme="contrast"] & { --ink: #fff; --floor: #000; --footing: #555; --tint: #1c1c1c; }
        }
        @media screen and (orientation: portrait), screen and (max-width: 33rem) {
            .game-head h1 { font-size: 0.875rem; line-height: 1.05; }
        }
        "#
    )
}
