//! A link as a QR code.

use web_sys::Element;
use yew::prelude::*;

use super::context::use_language;
use super::dialog::alert;
use super::icon::Icon;
use crate::base::qr::{self, QUIET_ZONE};
use crate::i18n::t;

pub const QR_ICON: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.1M20 18v2h-2M14 20v.1");

/// The largest code holds so many bytes, at the lowest level of error correction.
const MOST_BYTES: usize = 2953;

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
    let Some(code) = qr::encode(link) else {
        return html! { <div ref={node}>{ alert(Some(&t!(qr_too_long, length = link.len(), most = MOST_BYTES))) }</div> };
    };
    let side = code.side + 2 * QUIET_ZONE;
    html! {
        <svg ref={node} class="qr" role="img" aria-label={t!(qr_picture)} viewBox={format!("0 0 {side} {side}")}>
            <path fill="#fff" d={format!("M0 0h{side}v{side}H0z")} />
            <path fill="#000" transform={format!("translate({QUIET_ZONE} {QUIET_ZONE})")} d={code.path} />
        </svg>
    }
}
