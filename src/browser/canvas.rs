//! Pictures that the browser draws: an SVG as a PNG, and a player's picture as pixels.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use js_sys::{Function, Promise};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, HtmlElement};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = HtmlElement, extends = Element)]
    type Picture;
    type Canvas;
    type Context;
    type Pixels;

    #[wasm_bindgen(method, getter = naturalWidth)]
    fn width(this: &Picture) -> u32;

    #[wasm_bindgen(method, getter = naturalHeight)]
    fn height(this: &Picture) -> u32;

    #[wasm_bindgen(catch, js_name = createImageBitmap)]
    async fn decode(file: &web_sys::Blob) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Result<Option<Context>, JsValue>;

    #[wasm_bindgen(method, catch, js_name = toBlob)]
    fn to_blob(this: &Canvas, then: &Function) -> Result<(), JsValue>;

    #[wasm_bindgen(method, setter = imageSmoothingQuality)]
    fn set_smoothing(this: &Context, quality: &str);

    #[wasm_bindgen(method, catch, js_name = drawImage)]
    fn draw(this: &Context, picture: &JsValue, x: u32, y: u32, width: u32, height: u32) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch, js_name = getImageData)]
    fn pixels(this: &Context, x: u32, y: u32, width: u32, height: u32) -> Result<Pixels, JsValue>;

    #[wasm_bindgen(method, getter)]
    fn data(this: &Pixels) -> Clamped<Vec<u8>>;
}

pub fn data_url(svg: &str) -> String {
    ["data:image/svg+xml,", &String::from(js_sys::encode_uri_component(svg))].concat()
}

/// Its size is then known, but it is not yet decoded.
async fn load(url: &str) -> Option<Picture> {
    let picture: Picture = document().create_element("img").ok()?.unchecked_into();
    let loaded = Promise::new(&mut |resolve, reject| {
        picture.set_onload(Some(&resolve));
        picture.set_onerror(Some(&reject));
    });
    picture.set_attribute("src", url).ok()?;
    JsFuture::from(loaded).await.ok().map(|_| picture)
}

fn drawn(picture: &JsValue, width: u32, height: u32) -> Option<(Canvas, Context)> {
    let element = document().create_element("canvas").ok()?;
    element.set_attribute("width", &width.to_string()).ok()?;
    element.set_attribute("height", &height.to_string()).ok()?;
    let canvas: Canvas = element.unchecked_into();
    let context = canvas.context("2d").ok()??;
    // Otherwise a thin line falls between the samples of a large picture.
    context.set_smoothing("high");
    context.draw(picture, 0, 0, width, height).ok()?;
    Some((canvas, context))
}

/// A square picture, `side` pixels wide. `None` if the browser refuses, as one short of memory does.
pub async fn png_of(svg: &str, side: u32) -> Option<Blob> {
    let (canvas, _) = drawn(&load(&data_url(svg)).await?.into(), side, side)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if canvas.to_blob(&resolve).is_err() {
            let _ = reject.call0(&JsValue::UNDEFINED);
        }
    });
    Some(JsFuture::from(encoded).await.ok()?.dyn_into::<web_sys::Blob>().ok()?.into())
}

pub enum PictureError {
    Unreadable,
    TooLarge { width: u32, height: u32 },
}

/// The picture's RGBA bytes and its width, scaled to `side` pixels along its longer side.
pub async fn pixels_of(file: Blob, side: u32, most_pixels: u64) -> Result<(Vec<u8>, usize), PictureError> {
    let url = ObjectUrl::from(file.clone());
    let picture = load(&url).await.ok_or(PictureError::Unreadable)?;
    // An SVG may have no size of its own.
    let (width, height) = (picture.width().max(1), picture.height().max(1));
    if u64::from(width) * u64::from(height) > most_pixels {
        return Err(PictureError::TooLarge { width, height });
    }
    // Drawing the element would decode a photograph on the page's thread. Only the element can draw an SVG.
    let picture = match file.raw_mime_type().as_str() {
        "image/svg+xml" => picture.into(),
        _ => decode(file.as_ref()).await.map_err(|_| PictureError::Unreadable)?,
    };
    let scaled = |length: u32| (u64::from(length) * u64::from(side)).div_ceil(width.max(height).into()) as u32;
    let (width, height) = (scaled(width), scaled(height));
    let pixels = drawn(&picture, width, height).and_then(|(_, context)| context.pixels(0, 0, width, height).ok());
    Ok((pixels.ok_or(PictureError::Unreadable)?.data().0, width as usize))
}
