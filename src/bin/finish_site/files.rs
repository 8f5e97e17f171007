//! Listing, hashing and editing the site's files.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use eyre::{Result, WrapErr, ensure};
use sha2::{Digest, Sha256};

/// Every file in `folder` and its subfolders, sorted, as a relative address.
pub fn below(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            files.extend(below(&entry.path())?.iter().map(|file| format!("{name}/{file}")));
        } else {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// Twelve hex digits that change with the files' contents.
pub fn digest(files: impl IntoIterator<Item = PathBuf>) -> Result<String> {
    let mut hash = Sha256::new();
    for file in files {
        hash.update(fs::read(&file).wrap_err_with(|| format!("{} could not be read", file.display()))?);
    }
    Ok(format!("{:.12x}", hash.finalize()))
}

/// The hash by which a browser checks a file or an inline script.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// Like `str::replace`, but it fails if a new version of some tool no longer writes `old`.
pub fn replaced(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "`{old}` was expected in the build's output");
    Ok(text.replace(old, new))
}
