//! No file under `src` imports itself by way of others.
//!
//! A file imports another when it names something that the other defines. A name is followed through re-exports to
//! its definition, so `mod x;` and `pub use x::Y;` import nothing. Method calls are not followed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, Macro, UseTree, Visibility};

/// The segments of a path. A module's are counted from the crate's root, which has none.
type Segments = Vec<String>;

fn joined(path: &[String], name: impl ToString) -> Segments {
    [path, &[name.to_string()]].concat()
}

#[derive(Default)]
struct Crate {
    /// The file that holds each module.
    files: BTreeMap<Segments, String>,
    /// For a module and a name that a `use` gives it, the path in that `use`.
    aliases: BTreeMap<(Segments, String), Segments>,
    /// Every path in the code, after the module in which it is written.
    mentions: Vec<(Segments, Segments)>,
    /// The module being read.
    module: Segments,
}

impl Crate {
    /// `file` is relative to `src`.
    fn add_file(&mut self, file: &str, source: &str) {
        let names = file.trim_end_matches(".rs").split('/');
        self.module = names.filter(|name| !["lib", "mod"].contains(name)).map(String::from).collect();
        self.files.insert(self.module.clone(), file.to_owned());
        self.visit_file(&syn::parse_file(source).unwrap_or_else(|error| panic!("{file}: {error}")));
    }

    fn mention(&mut self, path: Segments) {
        self.mentions.push((self.module.clone(), path));
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, is_reexport: bool) {
        let (original, alias) = match tree {
            UseTree::Path(path) => return self.add_use(&joined(prefix, &path.ident), &path.tree, is_reexport),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(prefix, tree, is_reexport));
            }
            // The names of a glob cannot be followed, so it counts as an import even when it is `pub`.
            UseTree::Glob(_) => return self.mention(joined(prefix, "*")),
            UseTree::Name(name) => (&name.ident, &name.ident),
            UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        let path = if original == "self" { prefix.to_vec() } else { joined(prefix, original) };
        let alias = if alias == "self" { prefix[prefix.len() - 1].clone() } else { alias.to_string() };
        self.aliases.insert((self.module.clone(), alias), path.clone());
        if !is_reexport {
            self.mention(path);
        }
    }

    /// The file that defines what `path` means in `module`. `None` for a module, a local name or another crate's.
    fn definition(&self, module: &[String], path: &[String]) -> Option<&str> {
        let mut module = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let (child, rest) = (joined(&module, name), &path[index + 1..]);
            // In `use write::write`, the first `write` is not the alias.
            let alias = self.aliases.get(&(module.clone(), name.clone()));
            match (name.as_str(), alias.filter(|target| target[0] != *name || rest.is_empty() && target.len() > 1)) {
                ("crate", _) => module.clear(),
                ("super", _) => drop(module.pop()),
                ("self", _) => {}
                // A function may have its module's name.
                _ if !rest.is_empty() && self.files.contains_key(&child) => module = child,
                (_, Some(target)) => return self.definition(&module, &[target, rest].concat()),
                _ if self.files.contains_key(&child) => module = child,
                _ => return self.files.get(&module).filter(|_| index > 0).map(String::as_str),
            }
        }
        None
    }

    /// Each circle as `a.rs -> b.rs -> a.rs`. Where there are any, at least one is given.
    fn circles(&self) -> Vec<String> {
        let mut imports: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (module, path) in &self.mentions {
            let file = self.files[module].as_str();
            imports.entry(file).or_default().extend(self.definition(module, path).filter(|&other| other != file));
        }
        imports.keys().filter_map(|first| shortest_circle(&imports, first)).collect()
    }
}

impl Visit<'_> for Crate {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.content.is_some() {
            self.files.insert(joined(&self.module, &item.ident), self.files[&self.module].clone());
            self.module.push(item.ident.to_string());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The inside of a macro such as `html!` is not Rust, so it is searched as text.
    fn visit_macro(&mut self, call: &Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        for path in words.filter(|word| word.contains("::")) {
            self.mention(path.split("::").map(String::from).collect());
        }
        visit::visit_macro(self, call);
    }
}

/// Passes only through files that sort after `first`, so that no circle is found twice.
fn shortest_circle(imports: &BTreeMap<&str, BTreeSet<&str>>, first: &str) -> Option<String> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(first, first.to_owned())]);
    while let Some((file, chain)) = queue.pop_front() {
        for &next in imports.get(file).into_iter().flatten() {
            let chain = format!("{chain} -> {next}");
            if next == first {
                return Some(chain);
            }
            if next > first && seen.insert(next) {
                queue.push_back((next, chain));
            }
        }
    }
    None
}

#[test]
fn the_source_has_no_import_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut source, mut waiting) = (Crate::default(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            source.add_file(&file, &fs::read_to_string(&path).unwrap());
        }
    }
    let circles = source.circles();
    assert!(circles.is_empty(), "These files import each other:\n{}", circles.join("\n"));
}

/// The circles of a made-up crate in which `game/board.rs` imports `view.rs`, which has this source.
fn circles_with_view(view: &str) -> Vec<String> {
    let mut source = Crate::default();
    source.add_file("lib.rs", "mod game; mod view;");
    source.add_file("game/mod.rs", "pub mod board; mod piece; pub use board::{Board, board}; pub use piece::Piece;");
    source.add_file("game/board.rs", "use crate::view::View; pub struct Board(View); pub fn board() {}");
    source.add_file("game/piece.rs", "pub struct Piece;");
    source.add_file("view.rs", view);
    source.circles()
}

#[test]
fn a_circle_is_found_however_the_import_is_written() {
    for view in [
        "use crate::game::board::Board;",
        "use crate::game::{Piece, Board as Other};",
        "use crate::game::board::*;",
        "use crate::game::{self}; fn f() { game::board(); }",
        "fn f(_: Vec<super::game::Board>) {}",
        "fn f() { html! { <crate::game::Board /> } }",
        "mod inner { use super::super::game::Board; }",
    ] {
        assert_eq!(circles_with_view(view), ["game/board.rs -> view.rs -> game/board.rs"], "{view}");
    }
}

#[test]
fn a_facade_or_a_reexport_makes_no_circle() {
    for view in [
        "use crate::game::Piece;",
        "pub use crate::game::Board;",
        "use other::{Board, other}; fn f() { other(); }",
        "mod tests { use super::*; }",
    ] {
        assert_eq!(circles_with_view(view), [""; 0], "{view}");
    }
}

#[test]
fn every_game_has_the_same_files() {
    let files = "form.rs jobs.rs link.rs preferences.rs rules/mod.rs \
        game/event.rs game/interaction.rs game/moves.rs game/record.rs game/state.rs \
        view/actions.rs view/board.rs view/keys.rs view/messages.rs view/page.rs view/panel.rs view/sounds.rs view/style.rs \
        view/dialogs/help.rs view/dialogs/import.rs view/dialogs/new_game.rs view/dialogs/settings.rs";
    for game in ["maze", "chess", "mines"] {
        for file in files.split(' ') {
            assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(game).join(file).is_file(), "{game}/{file}");
        }
    }
}
