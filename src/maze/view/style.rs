//! The maze page's CSS. Lengths in the scene are hundredths of a cell.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        --ink: var(--text);
        --lining: var(--light, transparent) var(--dark, #000);
        --fog: var(--light, #c9c6bf) var(--dark, #3f454d);
        --player: var(--light, #1552c4) var(--dark, #3d86ff);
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
            background: var(--surface);
            border-radius: var(--radius);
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
            font-size: calc(var(--cell) * 0.34);
            padding: 0;
            line-height: 0;
            text-align: center;
            white-space: nowrap;
        }
        #board td.top { border-top: var(--wall) solid var(--ink); --top: var(--wall); }
        #board td.right { border-right: var(--wall) solid var(--ink); --right: var(--wall); }
        #board td.bottom { border-bottom: var(--wall) solid var(--ink); --bottom: var(--wall); }
        #board td.left { border-left: var(--wall) solid var(--ink); --left: var(--wall); }
        #board td.fog { background: var(--fog); }
        #board td.start, #board td.end { font-weight: 600; color: #14171a; }
        /* Cyrillic is wider. */
        #board td:lang(ru) { font-size: calc(var(--cell) * 0.23); }
        #board td.end { background-color: #8fe0a8; }
        /* A light wall would be lost on yellow, so in the dark it gets a dark lining. */
        #board td.visited {
            background-color: var(--yellow);
            box-shadow:
                inset var(--left, 0) var(--top, 0) var(--lining),
                inset calc(-1 * var(--right, 0px)) calc(-1 * var(--bottom, 0px)) var(--lining);
        }
        #board td.retraced:not(.start) {
            background-image: repeating-linear-gradient(135deg, var(--surface) 0 17%, transparent 0 25%);
        }

        /* Any other maze is drawn in SVG, one class to a layer. */
        .window svg {
            position: absolute;
            fill: none;
            stroke-linecap: round;
            stroke-linejoin: round;
        }
        .scene { width: 100%; height: 100%; }
        /* Opaque and on a layer of its own, it is all that is drawn again when the camera moves. */
        svg#board { will-change: transform; background: var(--surface); }
        table + .scene { pointer-events: none; }
        /* The table is laid out for the screen, so it and the scene are scaled to a square that fits the paper. */
        @media print {
            --square: 680;
            table#board {
                inset: 50% auto auto 50% !important;
                transform: scale(calc(var(--square) / var(--side))) translate(var(--corner));
                transform-origin: 0 0;
            }
            table + .scene {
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
        .trail { stroke: var(--yellow); stroke-width: 50; }
        .turned { fill: var(--light, #e3b200) var(--dark, #b89a33); }
        .solution { stroke: var(--route); stroke-width: 13; }
        .walls { stroke: var(--ink); stroke-width: 9; }
        .square .walls, .square .trail, .square .turned {
            stroke-linecap: square;
            stroke-linejoin: miter;
            shape-rendering: crispEdges;
        }
        .entrance { stroke: var(--goal); stroke-width: 9; }
        .goal { stroke: var(--goal); fill: var(--goal); stroke-width: 10; }
        .doors, .keys { stroke: var(--lock); stroke-width: 8; }
        .doors { fill: var(--lock); fill-rule: evenodd; }
        .prize { fill: var(--yellow); stroke: var(--goal); stroke-width: 9; }
        &.won #messaggio { border: 2px solid var(--goal); color: var(--goal); font-weight: 600; }
        .hint { stroke: var(--route); stroke-width: 14; }
        .player { fill: var(--player); stroke: #fff; stroke-width: 6; }
        .player.around { fill: none; stroke: var(--player); stroke-width: 9; }

        /* The minimap. */
        .minimap {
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
        .minimap .trail { stroke: var(--light, #b98900) var(--dark, var(--yellow)); stroke-width: 2; }
        .minimap .player { stroke: var(--player); }

        /* The progress bar, the panel and the print preview. */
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
        .preview { height: 13rem; text-align: center; }
        .preview > svg { height: 100%; background: #fff; border: 1px solid var(--edge); }

        /* In one column the panel is below the fold, so its zoom buttons move to a strip under the maze. */
        @media screen and (orientation: portrait), screen and (max-width: 33rem) {
            .window { bottom: 3rem; }
            .panel-head .buttons {
                position: absolute;
                grid-area: stage;
                right: 0;
                bottom: 0;
            }
            .game-head h1 { font-size: 0.875rem; line-height: 1.05; }
        }
        "#
    )
}
