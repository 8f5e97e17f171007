use caselle::base::keys::{place, shortcut};

#[test]
fn a_latin_letter_or_a_sign_counts_as_typed_wherever_its_key_is() {
    for (key, code, wanted) in [
        ("H", "KeyJ", "h"),
        ("m", "Semicolon", "m"),
        (",", "KeyM", ","),
        ("-", "Digit6", "-"),
        (";", "Comma", ";"),
        ("ArrowUp", "Numpad8", "arrowup"),
        ("Escape", "KeyQ", "escape"),
        ("u", "", "u"),
        ("ı", "KeyR", "i"),
        ("İ", "Quote", "i"),
    ] {
        assert_eq!(shortcut(key, code), wanted, "{key} at {code}");
    }
}

#[test]
fn any_other_key_counts_by_its_place() {
    for (key, code, wanted) in [
        ("р", "KeyH", "h"),
        ("Г", "KeyU", "u"),
        ("б", "Comma", ","),
        (";", "KeyQ", "q"),
        ("لا", "KeyB", "b"),
        ("à", "Digit0", "0"),
        ("Process", "KeyF", "f"),
        ("ж", "Semicolon", "ж"),
    ] {
        assert_eq!(shortcut(key, code), wanted, "{key} at {code}");
    }
    assert_eq!(["KeyW", "Numpad8", ""].map(place), [Some('w'), None, None]);
}
