//! Numbers, lists and names of languages, through the browser's `Intl`, in the language in use.

use std::cell::RefCell;

use js_sys::{Array, Function, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::language::Language;
use super::pattern::Fact;
use super::texts::language;
use crate::browser::{boot, script};

/// The name of one of `Intl`'s classes, its method, and its options as JSON.
pub type Format = (&'static str, &'static str, &'static str);

/// No language groups the digits of a smaller number, so it needs no call.
const FIRST_GROUPED: usize = 10_000;
/// The plural categories of smaller numbers are remembered, because a search words thousands of titles.
const PLURALS_KEPT: usize = 1000;

#[derive(Default)]
struct Cache {
    language: Language,
    /// Making a format takes a hundred times as long as using it. Each is its method, bound.
    formats: Vec<(&'static Format, Function)>,
    /// Empty where it has not been asked for.
    plurals: Vec<String>,
}

fn with_cache<T>(action: impl FnOnce(&mut Cache) -> T) -> T {
    thread_local! {
        static CACHE: RefCell<Cache> = RefCell::default();
    }
    CACHE.with_borrow_mut(|cache| {
        if cache.language != language() {
            *cache = Cache { language: language(), ..Cache::default() };
        }
        action(cache)
    })
}

pub fn is_english() -> bool {
    language() == Language::default()
}

fn make(&(class, method, options): &Format) -> Option<Function> {
    // English keeps its decimal point in any country, and has no comma before `and`. Its dates are the player's own.
    let locale = match class {
        "DateTimeFormat" => boot::locale_of(language().tag()),
        _ => if is_english() { "en-GB" } else { language().tag() }.to_owned(),
    };
    let class: Function = script::property(&script::property(&js_sys::global(), "Intl")?, class)?.unchecked_into();
    let options = js_sys::JSON::parse(options).ok()?;
    let format = Reflect::construct(&class, &Array::of2(&locale.into(), &options)).ok()?;
    script::call(&script::property(&format, method)?, "bind", &format).map(JsCast::unchecked_into)
}

/// Empty if the browser refuses the value.
pub fn apply(format: &'static Format, value: &JsValue) -> String {
    let function = with_cache(|cache| {
        if !cache.formats.iter().any(|known| std::ptr::eq(known.0, format)) {
            cache.formats.push((format, make(format)?));
        }
        cache.formats.iter().find(|known| std::ptr::eq(known.0, format)).map(|known| known.1.clone())
    });
    function.and_then(|function| function.call1(&JsValue::UNDEFINED, value).ok()?.as_string()).unwrap_or_default()
}

fn of_number(format: &'static Format, number: f64) -> String {
    apply(format, &number.into())
}

/// A count. English writes `12345`.
pub fn number(number: usize) -> String {
    if number < FIRST_GROUPED || is_english() { number.to_string() } else { grouped(number) }
}

/// `12,345`, in English too.
pub fn grouped(number: usize) -> String {
    static WHOLE: Format = ("NumberFormat", "format", "{}");
    of_number(&WHOLE, number as f64)
}

/// `12.3` for 123.
pub fn tenths(tenths: usize) -> String {
    static TENTHS: Format = ("NumberFormat", "format", r#"{"useGrouping":false,"minimumFractionDigits":1}"#);
    of_number(&TENTHS, tenths as f64 / 10.0)
}

/// `1.23` for 123.
pub fn hundredths(hundredths: usize) -> String {
    static HUNDREDTHS: Format = ("NumberFormat", "format", r#"{"useGrouping":false,"minimumFractionDigits":2}"#);
    of_number(&HUNDREDTHS, hundredths as f64 / 100.0)
}

/// `number` is written as in a link, like `0.25`.
pub fn decimal(number: &str) -> String {
    static DECIMAL: Format = ("NumberFormat", "format", r#"{"useGrouping":false}"#);
    apply(&DECIMAL, &number.into())
}

/// `25%`.
pub fn percent(percent: usize) -> String {
    static PERCENT: Format = ("NumberFormat", "format", r#"{"useGrouping":false,"style":"percent"}"#);
    of_number(&PERCENT, percent as f64 / 100.0)
}

/// `25.0%` for 250.
pub fn per_mille(per_mille: usize) -> String {
    static PER_MILLE: Format = ("NumberFormat", "format", r#"{"style":"percent","minimumFractionDigits":1}"#);
    of_number(&PER_MILLE, per_mille as f64 / 1000.0)
}

/// `a, b and c`.
pub fn all_of(items: &[impl AsRef<str>]) -> String {
    static AND: Format = ("ListFormat", "format", "{}");
    of_list(&AND, &mut items.iter().map(AsRef::as_ref))
}

/// `a, b or c`.
pub fn one_of(items: &[impl AsRef<str>]) -> String {
    static OR: Format = ("ListFormat", "format", r#"{"type":"disjunction"}"#);
    of_list(&OR, &mut items.iter().map(AsRef::as_ref))
}

fn of_list(format: &'static Format, items: &mut dyn Iterator<Item = &str>) -> String {
    apply(format, &items.map(JsValue::from).collect::<Array>())
}

/// `German` for `de`.
pub fn language_name(tag: &str) -> String {
    static NAMES: Format = ("DisplayNames", "of", r#"{"type":"language"}"#);
    apply(&NAMES, &tag.into())
}

fn has_category(number: usize, category: &str) -> bool {
    static PLURALS: Format = ("PluralRules", "select", "{}");
    let known = |cache: &mut Cache| Some(cache.plurals.get(number).filter(|known| !known.is_empty())? == category);
    with_cache(known).unwrap_or_else(|| {
        let found = of_number(&PLURALS, number as f64);
        let is_it = found == category;
        if number < PLURALS_KEPT {
            with_cache(|cache| {
                cache.plurals.resize(PLURALS_KEPT, String::new());
                cache.plurals[number] = found;
            });
        }
        is_it
    })
}

/// Its keys are numbers and plural categories.
impl Fact for usize {
    fn write(&self, text: &mut String) {
        text.push_str(&number(*self));
    }

    fn selects(&self, key: &str) -> bool {
        key.parse().map_or_else(|_| has_category(*self, key), |exact: Self| exact == *self)
    }
}

impl Fact for u32 {
    fn write(&self, text: &mut String) {
        (*self as usize).write(text);
    }

    fn selects(&self, key: &str) -> bool {
        (*self as usize).selects(key)
    }
}

impl Fact for u8 {
    fn write(&self, text: &mut String) {
        usize::from(*self).write(text);
    }

    fn selects(&self, key: &str) -> bool {
        usize::from(*self).selects(key)
    }
}
