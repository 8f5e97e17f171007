//! Reads `locales/`, and checks every language against English. `docs/languages.md` gives the rules.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Pattern};
use fluent_syntax::parser;

use crate::pattern::{Compiler, Usage};

const ENGLISH: &str = "en";
/// Begins the name of a message that only other messages of its language use.
const FORM: &str = "form_";

/// For each language, the text of each file by its name without `.ftl`.
pub type Sources = BTreeMap<String, BTreeMap<String, String>>;

pub struct Message {
    pub name: String,
    pub file: String,
    pub facts: Vec<(String, Usage)>,
}

impl Message {
    /// The part of the download that carries it.
    pub fn part(&self) -> &str {
        if self.file.ends_with("-dialogs") { "extras" } else { self.file.split('-').next().unwrap_or_default() }
    }
}

pub struct Texts {
    /// In the order of their parts.
    pub messages: Vec<Message>,
    /// Each language's tag and its pattern for each message. English is first.
    pub languages: Vec<(String, Vec<String>)>,
}

pub fn read(folder: &Path) -> Result<Sources, Vec<String>> {
    let list = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut sources = Sources::new();
    for language in list(folder).filter(|path| path.is_dir()) {
        for file in list(&language).filter(|path| path.extension().is_some_and(|ending| ending == "ftl")) {
            let (tag, name) = (stem(&language), stem(&file));
            let text = fs::read_to_string(&file).map_err(|error| vec![format!("{tag}/{name}.ftl: {error}")])?;
            sources.entry(tag).or_default().insert(name, text.trim_start_matches('\u{feff}').to_owned());
        }
    }
    Ok(sources)
}

/// `Err` has every fault, each beginning with its file.
pub fn compile(mut sources: Sources) -> Result<Texts, Vec<String>> {
    let (mut texts, mut faults) = (Texts { messages: Vec::new(), languages: Vec::new() }, Vec::new());
    let english = (ENGLISH.to_owned(), sources.remove(ENGLISH).unwrap_or_default());
    for (tag, files) in [english].into_iter().chain(sources) {
        let mut report = |file: &str, fault: String| faults.push(format!("{tag}/{file}.ftl: {fault}"));
        let entries: Vec<_> = files.iter().flat_map(|(file, source)| parse(file, source, &mut report)).collect();
        if tag == ENGLISH {
            let public = entries.iter().filter(|entry| !entry.name.starts_with(FORM));
            let message = |entry: &Parsed| Message { name: entry.name.into(), file: entry.file.into(), facts: vec![] };
            texts.messages = public.map(message).collect();
            texts.messages.sort_by(|first, second| first.part().cmp(second.part()));
        }
        let patterns = compile_language(&entries, &mut texts.messages, tag == ENGLISH, &mut report);
        texts.languages.push((tag, patterns));
    }
    if faults.is_empty() { Ok(texts) } else { Err(faults) }
}

struct Parsed<'a> {
    file: &'a str,
    name: &'a str,
    pattern: Pattern<&'a str>,
}

type Report<'a> = &'a mut dyn FnMut(&str, String);

fn parse<'a>(file: &'a str, source: &'a str, report: Report) -> Vec<Parsed<'a>> {
    let resource = parser::parse_runtime(source).unwrap_or_else(|(resource, errors)| {
        for error in errors {
            let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
            report(file, format!("line {line}: {error}"));
        }
        resource
    });
    let mut parsed = Vec::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => match message.value.filter(|_| message.attributes.is_empty()) {
                Some(pattern) => parsed.push(Parsed { file, name: message.id.name, pattern }),
                None => report(file, format!("{}: attributes are not supported", message.id.name)),
            },
            Entry::Term(term) => report(file, format!("-{}: name it {FORM}… in place of a term", term.id.name)),
            _ => {}
        }
    }
    parsed
}

/// English gives `messages` their facts, and any other language must have the same.
fn compile_language(entries: &[Parsed], messages: &mut [Message], is_english: bool, report: Report) -> Vec<String> {
    let mut patterns = BTreeMap::new();
    for Parsed { file, name, pattern } in entries {
        if patterns.insert(*name, pattern).is_some() {
            report(file, format!("{name}: it is there twice"));
        }
    }
    let mut used: BTreeSet<&str> = BTreeSet::new();
    let mut compiled = Vec::new();
    for message in messages {
        let Some(entry) = entries.iter().find(|entry| entry.name == message.name && entry.file == message.file) else {
            report(&message.file, format!("{}: it is missing", message.name));
            continue;
        };
        let mut compiler = Compiler::new(&patterns, message.facts.iter().map(|fact| fact.0.clone()).collect());
        let outcome = compiler.message(entry.name);
        if let Err(fault) = outcome.and_then(|()| if is_english { Ok(()) } else { compare(message, &compiler.facts) }) {
            report(entry.file, format!("{}: {fault}", entry.name));
        }
        if is_english {
            message.facts = compiler.facts;
        }
        used.extend(compiler.referred_to.into_iter().filter(|name| name.starts_with(FORM)).chain([entry.name]));
        compiled.push(compiler.text);
    }
    for entry in entries.iter().filter(|entry| !used.contains(entry.name)) {
        report(entry.file, format!("{}: it is unused", entry.name));
    }
    compiled
}

fn compare(english: &Message, facts: &[(String, Usage)]) -> Result<(), String> {
    for (index, (name, usage)) in facts.iter().enumerate() {
        let (_, known) = english.facts.get(index).ok_or(format!("English has no ${name}"))?;
        if let Some(key) = usage.keys.difference(&known.keys).next() {
            return Err(format!("${name} is never [{key}]"));
        } else if usage.is_shown && !known.keys.is_empty() {
            return Err(format!("${name} is a key to select by, and no word"));
        } else if known.is_shown && !usage.is_shown || usage.keys.is_empty() && !known.keys.is_empty() {
            return Err(format!("${name} is left out"));
        }
    }
    Ok(())
}
