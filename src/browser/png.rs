//! An SVG as a PNG, drawn by the browser.

use gloo::file::Blob;
use gloo::utils::document;
use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

#[wasm_bindgen]
extern "C" {
    type Canvas;
    type Context;

    #[wasm_bindgen(method, catch, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Result<Option<Context>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = toBlob)]
    fn to_blob(this: &Canvas, then: &Function) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw(this: &Context, image: &HtmlElement, x: u32, y: u32, width: u32, height: u32) -> Result<(), JsValue>;
}

pub fn data_url(svg: &str) -> String {
    ["data:image/svg+xml,", &String::from(js_sys::encode_uri_component(svg))].concat()
}

/// A square picture, `side` pixels wide. `None` if the browser refuses, as one short of memory does.
pub async fn from_svg(svg: &str, side: u32) -> Option<Blob> {
    let square = |tag| {
        let element = document().create_element(tag).ok()?;
        ["width", "height"].iter().try_for_each(|name| element.set_attribute(name, &side.to_string())).ok()?;
        Some(element)
    };
    let (image, canvas): (HtmlElement, Canvas) = (square("img")?.unchecked_into(), square("canvas")?.unchecked_into());
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_attribute("src", &data_url(svg)).ok()?;
    JsFuture::from(loaded).await.ok()?;
    canvas.context("2d").ok()??.draw(&image, 0, 0, side, side).ok()?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            let _ = reject.call0(&JsValue::UNDEFINED);
        }
    });
    Some(JsFuture::from(encoded).await.ok()?.dyn_into::<web_sys::Blob>().ok()?.into())
}
