use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use caselle::i18n::Language;
use caselle::i18n::codes::NEXT_MESSAGE;
use caselle::i18n::messages::{FILES, NAMES, PARTS};

/// Outside the games' `dialogs` folders, the code that only the part `extras` reaches.
const SHARED_DIALOGS: &str = "ui/calendar ui/dialog ui/form ui/help ui/import ui/pager ui/printing ui/qr ui/reader ui/records ui/result/ \
    ui/share shell/view/backup shell/view/migration shell/view/recent shell/view/settings";

fn read(file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap()
}

/// Each message that the code names, with the file below `src`.
fn uses() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut uses, mut waiting) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let file = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        let source = fs::read_to_string(&path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<String>();
        let markers: &[&str] =
            if file == "shell/games.rs" { &["name:", "pitch:", "=>"] } else { &["t!(", "messages::"] };
        for (at, marker) in markers.iter().flat_map(|marker| code.match_indices(marker)) {
            let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            let name = code[at + marker.len()..].trim_start().split(|letter| !is_in_word(letter)).next().unwrap();
            if !code[..at].ends_with(is_in_word) {
                uses.push((name.to_owned(), file.clone()));
            }
        }
    }
    uses
}

/// Each message's part, name and pattern.
fn messages(language: Language) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    PARTS.into_iter().zip(NAMES).zip(FILES[language.index()]).flat_map(|(((part, _), names), file)| {
        names.iter().zip(file.split(NEXT_MESSAGE)).map(move |(name, pattern)| (part, *name, pattern))
    })
}

#[test]
fn every_message_is_used_and_only_by_code_that_waits_for_its_part() {
    let (uses, mut faults) = (uses(), Vec::new());
    for (part, name, _) in messages(Language::default()).filter(|message| message.0 != "boot") {
        let files: Vec<&str> = uses.iter().filter(|used| used.0 == name).map(|used| used.1.as_str()).collect();
        let has_it = |file: &str| match part {
            "app" => true,
            "extras" => file.contains("/dialogs/") || SHARED_DIALOGS.split(' ').any(|start| file.starts_with(start)),
            "home" => file.starts_with("shell/view/home"),
            part if let Some(game) = part.strip_suffix("_learn") => {
                ["learn", "dialogs"].iter().any(|folder| file.starts_with(&format!("{game}/view/{folder}/")))
            }
            game => file.starts_with(&format!("{game}/view/")) && !file.ends_with("/title.rs"),
        };
        faults.extend(files.is_empty().then(|| format!("{name} is unused")));
        faults.extend(
            files.iter().filter(|file| !has_it(file)).map(|file| format!("{file} may run before {name} is there")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_page_has_the_english_of_the_loading_and_failure_screens() {
    let page = read("index.html");
    let marked = page.split("data-text=\"").skip(1).map(|rest| {
        let (name, rest) = rest.split_once("\">").unwrap();
        (name, rest.split_once('<').unwrap().0)
    });
    let english = messages(Language::default()).filter(|message| message.0 == "boot" && message.1 != "boot_language");
    assert_eq!(marked.collect::<BTreeSet<_>>(), english.map(|(_, name, text)| (name, text)).collect());
}

#[test]
fn the_first_script_lists_every_language() {
    let tags: Vec<_> = Language::all().map(Language::tag).collect();
    assert!(read("static/first.js").contains(&format!("var LANGUAGES = {tags:?};")), "It must list {tags:?}");
}
