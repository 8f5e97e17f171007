//! A link as a QR code, for the screen and for paper.

use qrcodegen::{QrCode, QrCodeEcc};

/// The light margin that the standard asks for, in modules.
pub const QUIET_ZONE: u32 = 4;

pub struct Code {
    /// In modules, without the quiet zone.
    pub side: u32,
    /// The dark modules as an SVG path, each a unit square.
    pub path: String,
}

/// `None` if no code holds so much.
pub fn encode(link: &str) -> Option<Code> {
    // The crate raises the level as far as the code stays the same size.
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y) && !code.get_module(x - 1, y)) {
            let run = (x..code.size()).take_while(|&x| code.get_module(x, y)).count();
            path += &format!("M{x} {y}h{run}v1H{x}z");
        }
    }
    Some(Code { side: code.size() as u32, path })
}

/// `None` unless a camera can read it when it is printed so many tenths of a millimetre wide.
pub fn for_paper(link: &str, width: u32) -> Option<Code> {
    /// The least width of a module, in hundredths of a millimetre: four dots at 300 dpi.
    const LEAST_MODULE: u32 = 35;
    /// A camera must take in the whole of a code, so a finer one is hard to scan at any size.
    const MOST_MODULES: u32 = 97;
    encode(link).filter(|code| code.side <= MOST_MODULES.min(width * 10 / LEAST_MODULE))
}
