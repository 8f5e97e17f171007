//! Downloads the texts, part by part, and changes the language once they are here.

use super::language::Language;
use super::messages::PARTS;
use super::texts;
use crate::browser::boot;
use crate::saves::store::Reply;

/// The part whose code may use any text.
const EXTRAS: &str = "extras";

/// Takes up the language that `static/first.js` chose. Offline, that may never have been fetched, so any other serves.
pub async fn start() -> Option<()> {
    for language in Language::of_tag(&boot::language_on_show()).into_iter().chain(Language::all()) {
        if download(language, "app").await.is_some() {
            take_up(language);
            return Some(());
        }
    }
    None
}

/// Starts to download what the code of this part needs. The reply is `None` if that fails.
pub fn need(part: &'static str) -> Reply<'static, Option<()>> {
    download(texts::language(), part)
}

/// Starts to download all of a language, so that no part is left waiting when it is taken up.
pub fn fetch(language: Language) -> Reply<'static, Option<()>> {
    download(language, EXTRAS)
}

/// Its texts must be here.
pub fn take_up(language: Language) {
    texts::set_language(language);
    boot::take_up_language(language.tag());
}

fn download(language: Language, code: &str) -> Reply<'static, Option<()>> {
    // The loading screen's texts are in the page. A game's lessons, as in `mines_learn`, use its texts too.
    let is_needed = |name: &str| name == "app" || code.starts_with(name) || code == EXTRAS && name != "boot";
    let mut files = Vec::new();
    for (part, (name, _)) in PARTS.into_iter().enumerate() {
        if is_needed(name) && !texts::has(language, part) {
            files.push((part, file(language, part)));
        }
    }
    Box::pin(async move {
        for (part, file) in files {
            texts::add(language, part, file.await?)?;
        }
        Some(())
    })
}

#[cfg(feature = "split")]
fn file(language: Language, part: usize) -> impl Future<Output = Option<&'static str>> {
    let arrival = wasm_bindgen_futures::JsFuture::from(boot::fetch_texts(language.tag(), PARTS[part].0));
    async { Some(&*arrival.await.ok()?.as_string()?.leak()) }
}

#[cfg(not(feature = "split"))]
fn file(language: Language, part: usize) -> impl Future<Output = Option<&'static str>> {
    std::future::ready(Some(super::messages::FILES[language.index()][part]))
}
