//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::Element;
use yew::prelude::*;

use super::context::use_language;
use super::dialog::alert;
use super::icon::Icon;
use crate::i18n::t;

pub const QR_ICON: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M20 18v2h-2M14 20v.1");

/// The largest code holds so many bytes, at the lowest level of error correction.
const MOST_BYTES: usize = 2953;
/// The light margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;

pub fn view(link: &str) -> Html {
    html! { <Code link={link.to_owned()} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: String,
}

/// A component, so that a code is worked out once.
#[component]
fn Code(Props { link }: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    // In a long dialog it may open below the edge.
    use_effect_with(node.clone(), |node| {
        node.cast::<Element>().map_or((), |code| code.scroll_into_view_with_bool(false))
    });
    // The crate raises the level as far as the code stays the same size.
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return html! { <div ref={node}>{ alert(Some(&t!(qr_too_long, length = link.len(), most = MOST_BYTES))) }</div> };
    };
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg ref={node} class="qr" role="img" aria-label={t!(qr_picture)} viewBox={format!("0 0 {side} {side}")}>
            <path fill="#fff" d={format!("M0 0h{side}v{side}H0z")} />
            <path fill="#000" d={dark_modules(&code)} />
        </svg>
    }
}

fn dark_modules(code: &QrCode) -> String {
    let all = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let square = |(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
    all.filter(|&(x, y)| code.get_module(x, y)).map(square).collect()
}
