//! A component's own CSS.

use stylist::StyleSource;
use yew::prelude::*;

/// The class that scopes `sheet`. It is kept, because stylist would hash the whole sheet again on every render.
#[hook]
pub fn use_class(sheet: fn() -> StyleSource) -> Classes {
    Classes::clone(&use_memo((), |()| sheet().into()))
}
