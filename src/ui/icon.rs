//! Line icons, each a path on a 24-unit square.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const NEW: Self = Self("M12 5v14M5 12h14");
    pub const UNDO: Self = Self("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
    pub const RESTART: Self = Self("M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14");
    pub const HINT: Self = Self("M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 0 0 6 9c0 4 3 5 3 8z");
    pub const MORE: Self = Self("M4 12a1 1 0 1 0 0-.1M11 12a1 1 0 1 0 0-.1M18 12a1 1 0 1 0 0-.1");
    pub const CLOSE: Self = Self("m6 6 12 12M18 6 6 18");
    pub const FLAG: Self = Self("M6 21V4l12 4.5L6 13");
    pub const FLIP: Self = Self("M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4");
    pub const PAUSE: Self = Self("M9 5v14M15 5v14");
    pub const PLAY: Self = Self("M7 5v14l12-7z");
    pub const FIRST: Self = Self("M6 6v12M17 6l-6 6 6 6");
    pub const PREVIOUS: Self = Self("m15 6-6 6 6 6");
    pub const NEXT: Self = Self("m9 6 6 6-6 6");
    pub const LAST: Self = Self("M18 6v12M7 6l6 6-6 6");
    pub const ZOOM_IN: Self = Self("m15 15 6 6M7 10h6M10 7v6M3 10a7 7 0 1 0 0-.1");
    pub const ZOOM_OUT: Self = Self("m15 15 6 6M7 10h6M3 10a7 7 0 1 0 0-.1");
    pub const LINK: Self = Self("m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1");
    pub const SHARE: Self =
        Self("m8.5 11 7-4M8.5 13l7 4M3.5 12a2.5 2.5 0 1 0 0-.1M15.5 6a2.5 2.5 0 1 0 0-.1M15.5 18a2.5 2.5 0 1 0 0-.1");
    pub const TICK: Self = Self("m5 13 5 5 9-11");
    pub const EQUALS: Self = Self("M5 9h14M5 15h14");
    pub const IMPORT: Self = Self("M12 15V4M8 8l4-4 4 4M4 15v5h16v-5");
    pub const EXPORT: Self = Self("M12 4v11M8 11l4 4 4-4M4 15v5h16v-5");
    pub const PRINT: Self = Self("M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z");
    pub const LEARN: Self = Self("m2 9 10-5 10 5-10 5zM6 11.5V17c3 3 9 3 12 0v-5.5M22 9v6");
    pub const HELP: Self = Self("M3 12a9 9 0 1 0 0-.1M9.5 9.5c0-3 5-3 5 0 0 2-2.5 1.8-2.5 4M12 17v.1");
    pub const RECORDS: Self = Self("M5 20v-7M12 20V4M19 20V9");
    pub const DAILY: Self = Self("M4 6h16v14H4zM4 11h16M8 3v4M16 3v4");
    pub const RECENT: Self = Self("M3 12a9 9 0 1 0 0-.1M12 7v5l3 3");
    pub const SETTINGS: Self = Self("M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 0-.1M7 17a2.5 2.5 0 1 0 0-.1");
    pub const EDIT: Self = Self("m4 20 1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const EYE: Self = Self("M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 0-.1");

    pub fn view(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
