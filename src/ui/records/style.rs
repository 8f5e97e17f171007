//! The look of a level's records.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        display: grid;
        gap: 0.75rem;
        min-height: 3rem;

        .figures div { flex-basis: 30%; }
        .chart figcaption {
            display: flex;
            flex-wrap: wrap;
            align-items: baseline;
            justify-content: space-between;
            column-gap: 0.75rem;
            font-size: 0.95rem;
        }
        .chart > div {
            display: grid;
            grid-template: 6.5rem auto / auto minmax(0, 1fr);
            gap: 0.4rem 0.5rem;
            margin: 0.8rem 0.2rem 0 0;
            font-variant-numeric: tabular-nums;
        }
        .chart small { font-size: 0.75rem; }

        /* Each time is centred on its rule. */
        .chart-times {
            display: grid;
            align-content: space-between;
            line-height: 0;
            text-align: right;
        }
        .chart-dates {
            grid-column: 2;
            display: flex;
            justify-content: space-between;
            gap: 1rem;
        }
        .chart-dates small + small { text-align: right; }
        .chart svg {
            width: 100%;
            height: 100%;
            overflow: visible;
            fill: none;
            stroke: var(--accent);
            stroke-linecap: round;
            stroke-linejoin: round;
        }
        .chart svg > * { vector-effect: non-scaling-stroke; }
        .chart-rules { stroke: var(--line); }
        .chart-dots { stroke-width: 4.5; }

        @media (forced-colors: active) {
            .chart svg { stroke: CanvasText; }
            .chart-rules { stroke: GrayText; }
        }
        "#
    )
}
