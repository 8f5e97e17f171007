//! The look of an annotated game, on paper and in its dialog.

use stylist::{StyleSource, css};

pub fn sheet() -> StyleSource {
    css!(
        r#"
        color: #000;
        font: 10.5pt/1.35 Georgia, "Times New Roman", serif;
        overflow-wrap: anywhere;
        header { column-span: all; margin-bottom: 1em; padding-bottom: 0.6em; border-bottom: 1px solid; text-align: center; }
        header h3 { font-size: 1.4em; text-align: center; }
        header svg { display: block; }
        > p { margin-bottom: 0.35em; font-variant-numeric: lining-nums; }
        span { white-space: nowrap; }
        p.line, p.score { font-weight: 700; }
        p.score { text-align: center; break-before: avoid; }
        p.variation { margin-left: 1.2em; font-size: 0.92em; }
        p.variation bdi { font-style: italic; }
        figure { width: 62mm; max-width: 100%; margin: 0.5em auto 0.7em; break-inside: avoid; }
        figure.variation { width: 48mm; }
        figure svg { display: block; }
        figcaption { font-size: 0.85em; font-style: italic; text-align: center; }

        @media screen {
            padding: 1rem;
            background: #fff;
            border: 1px solid var(--edge);
            forced-color-adjust: none;
        }
        @media print {
            columns: 2;
            column-gap: 8mm;
        }
        "#
    )
}
