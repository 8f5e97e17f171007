//! One Fluent message as a pattern of `codes`, with the messages that it refers to written out.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::codes::{END, FACT, FIRST_FACT, KEY, SELECT, VALUE};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// How a message uses one fact.
#[derive(Default)]
pub struct Usage {
    pub is_shown: bool,
    /// The words that it selects by, such as `rook`. Numbers and plural categories are left out.
    pub keys: BTreeSet<String>,
}

pub struct Compiler<'a> {
    messages: &'a BTreeMap<&'a str, &'a Pattern<&'a str>>,
    /// The message being compiled, and those that it is in the middle of.
    open: Vec<&'a str>,
    pub text: String,
    /// In the order in which `text` numbers them.
    pub facts: Vec<(String, Usage)>,
    pub referred_to: BTreeSet<&'a str>,
}

impl<'a> Compiler<'a> {
    /// `facts` are numbered first, so that every language numbers them alike.
    pub fn new(messages: &'a BTreeMap<&'a str, &'a Pattern<&'a str>>, facts: Vec<String>) -> Self {
        let facts = facts.into_iter().map(|name| (name, Usage::default())).collect();
        Self { messages, open: Vec::new(), text: String::new(), facts, referred_to: BTreeSet::new() }
    }

    pub fn message(&mut self, name: &'a str) -> Result<(), String> {
        if self.open.contains(&name) {
            return Err(format!("{name} refers to itself"));
        }
        self.open.push(name);
        self.pattern(self.messages.get(name).ok_or(format!("there is no message {name}"))?)?;
        self.open.pop();
        Ok(())
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>) -> Result<(), String> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.words(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => self.inline(inline),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                self.select(selector, variants)
            }
        })
    }

    fn words(&mut self, words: &str) -> Result<(), String> {
        if words.contains(|letter: char| letter.is_control() && letter != '\n') {
            return Err("it has a control character".into());
        }
        self.text += words;
        Ok(())
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { value } => self.words(&unescape_unicode_to_string(value)),
            InlineExpression::MessageReference { id, attribute: None } => {
                self.referred_to.insert(id.name);
                self.message(id.name)
            }
            InlineExpression::VariableReference { id } => {
                self.fact(FACT, id.name).is_shown = true;
                Ok(())
            }
            _ => Err("only facts, messages and quoted text can stand in braces".into()),
        }
    }

    fn select(&mut self, selector: &InlineExpression<&str>, variants: &'a [Variant<&'a str>]) -> Result<(), String> {
        let InlineExpression::VariableReference { id } = selector else { return Err("only a fact can select".into()) };
        let words = variants.iter().filter_map(|variant| match variant.key {
            VariantKey::Identifier { name } if !PLURALS.contains(&name) => Some(name.to_owned()),
            _ => None,
        });
        self.fact(SELECT, id.name).keys.extend(words);
        let (default, others): (Vec<_>, Vec<_>) = variants.iter().partition(|variant| variant.default);
        for variant in others.into_iter().chain(default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            self.text.push(KEY);
            self.text += if variant.default { "" } else { key };
            self.text.push(VALUE);
            self.pattern(&variant.value)?;
        }
        self.text.push(END);
        Ok(())
    }

    fn fact(&mut self, code: char, name: &str) -> &mut Usage {
        let index = self.facts.iter().position(|fact| fact.0 == name).unwrap_or_else(|| {
            self.facts.push((name.to_owned(), Usage::default()));
            self.facts.len() - 1
        });
        self.text.extend([code, char::from(FIRST_FACT + index as u8)]);
        &mut self.facts[index].1
    }
}
