//! The service worker and the manifest.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use caselle::shell::games::GAMES;
use eyre::Result;
use serde_json::{Value, json};

use crate::{files, texts};

/// A manifest's `id` counts from the origin, so it must name the site's folder. Without one an installed app is known
/// by its `start_url`, which is the same address. Returns the manifest.
pub fn identify_app(site: &Path, public_url: &str) -> Result<Value> {
    let file = site.join("manifest.json");
    let mut manifest: Value = serde_json::from_str(&fs::read_to_string(&file)?)?;
    manifest["id"] = public_url.into();
    fs::write(file, manifest.to_string())?;
    Ok(manifest)
}

/// Moves the service worker to the site's root, and tells it what to keep. The routes' pages must not be written yet.
pub fn write_service_worker(site: &Path, release: &str) -> Result<()> {
    let source = site.join(release).join("service-worker.js");
    let body = fs::read_to_string(&source)?;
    fs::remove_file(source)?;

    let routes: Vec<_> = GAMES.iter().flat_map(|game| game.routes).map(|(path, _)| &path[1..]).collect();
    // It fetches the page by the site's own address, and the previews are only for other sites to show.
    let (mut kept, mut by_language) = (BTreeMap::new(), BTreeMap::<String, BTreeMap<_, _>>::new());
    let texts_folder = format!("{release}/{}/", texts::FOLDER);
    for file in files::below(site)?.into_iter().filter(|file| file != "index.html" && !file.starts_with("previews/")) {
        let language = file.strip_prefix(&texts_folder).and_then(|rest| rest.split('/').next());
        // Only code and texts are checked, because some hosts compress pictures anew.
        let is_checked = file.ends_with(".wasm") || file.ends_with(".js") || language.is_some();
        let integrity = if is_checked { files::integrity(&fs::read(site.join(&file))?) } else { String::new() };
        language.map_or(&mut kept, |tag| by_language.entry(tag.into()).or_default()).insert(file, integrity);
    }
    let constants =
        [("RELEASE", json!(release)), ("ROUTES", json!(routes)), ("FILES", json!(kept)), ("TEXTS", json!(by_language))];
    let head = constants.map(|(name, value)| format!("const {name} = {value:#};\n")).concat();
    Ok(fs::write(site.join("service-worker.js"), head + &body)?)
}
