//! The texts: a file for each language and part, and in the page those of the loading and failure screens.

use std::fs;
use std::path::Path;

use caselle::i18n::Language;
use caselle::i18n::codes::NEXT_MESSAGE;
use caselle::i18n::messages::{FILES, NAMES, PARTS};
use eyre::Result;
use serde_json::{Map, Value};

/// The folder of the files, inside the release's.
pub const FOLDER: &str = "texts";
const IN_PAGE: &str = "boot";

/// Returns the script that gives `first.js` its texts. It has no English, which is in the page's HTML.
pub fn write(release: &Path) -> Result<String> {
    let mut in_page = Map::new();
    for language in Language::all() {
        let folder = release.join(FOLDER).join(language.tag());
        fs::create_dir_all(&folder)?;
        for (((part, _), file), names) in PARTS.into_iter().zip(FILES[language.index()]).zip(NAMES) {
            if part != IN_PAGE {
                fs::write(folder.join(format!("{part}.txt")), file)?;
            } else if language != Language::default() {
                in_page.insert(language.tag().into(), names.iter().copied().zip(file.split(NEXT_MESSAGE)).collect());
            }
        }
    }
    // A `<` could end the script's element.
    Ok(format!("window.caselleTexts={};\n", Value::Object(in_page).to_string().replace('<', "\\u003c")))
}
