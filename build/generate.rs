//! The Rust that `i18n::messages` includes.

use std::fmt::Write;

use crate::codes::NEXT_MESSAGE;
use crate::locales::{Message, Texts};

pub fn rust(Texts { messages, languages }: &Texts) -> String {
    let parts: Vec<&[Message]> = messages.chunk_by(|first, second| first.part() == second.part()).collect();
    let own_name = messages.iter().position(|message| message.name == "boot_language").expect("boot_language exists");
    let named: Vec<_> = languages.iter().map(|(tag, patterns)| (tag, &patterns[own_name])).collect();
    let sizes: Vec<_> = parts.iter().map(|part| (part[0].part(), part.len())).collect();
    let names: Vec<Vec<_>> = parts.iter().map(|part| part.iter().map(|message| &message.name).collect()).collect();
    let files = |patterns: &[String]| -> Vec<String> {
        let mut rest = patterns;
        let mut next = |count| rest.split_off(..count).unwrap_or_default().join(&NEXT_MESSAGE.to_string());
        parts.iter().map(|part| next(part.len())).collect()
    };
    let files: Vec<_> = languages.iter().map(|(_, patterns)| files(patterns)).collect();

    let (language_count, part_count) = (named.len(), parts.len());
    let mut rust = format!(
        "pub const LANGUAGES: [(&str, &str); {language_count}] = {named:?};\n\
         pub const PARTS: [(&str, usize); {part_count}] = {sizes:?};\n\
         pub const FILES: [[&str; {part_count}]; {language_count}] = {files:?};\n\
         pub const NAMES: [&[&str]; {part_count}] = [{}];\n",
        names.iter().map(|names| format!("&{names:?}")).collect::<Vec<_>>().join(", ")
    );
    for (part, messages) in parts.iter().enumerate() {
        for (index, message) in messages.iter().enumerate() {
            let _ = writeln!(rust, "{}", item(message, &format!("Message::at({part}, {index})")));
        }
    }
    rust
}

/// A constant, or for a message with facts a struct, so that a fact that is missing or misnamed fails to compile.
fn item(Message { name, facts, .. }: &Message, message: &str) -> String {
    if facts.is_empty() {
        return format!("pub const {name}: Message = {message};");
    }
    let fields: String = facts.iter().map(|(fact, _)| format!("pub {fact}: &'a dyn Fact,")).collect();
    let values: String = facts.iter().map(|(fact, _)| format!("self.{fact},")).collect();
    format!(
        "pub struct {name}<'a> {{ {fields} }}\n\
         impl<'a> {name}<'a> {{\n\
             pub const MESSAGE: Message = {message};\n\
             #[inline(always)] pub fn facts(self) -> [&'a dyn Fact; {}] {{ [{values}] }}\n\
         }}",
        facts.len()
    )
}
