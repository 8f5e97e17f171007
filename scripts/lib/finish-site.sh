#!/usr/bin/env bash
# Trunk's post_build hook: makes a release build ready for any static host.
set -euo pipefail

[[ $TRUNK_PROFILE == release ]] || exit 0

routes=$(grep -oE '"/[^"]+" *=>' "$TRUNK_SOURCE_DIR/src/shell/games.rs" | cut -d '"' -f 2 | cut -c 2-)
policy="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:"
policy+="; object-src 'none'; base-uri 'self'; form-action 'none'"

files_in() { find "$1" -type f | LC_ALL=C sort; }
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-12; }
as_strings() { sed 's/.*/  "&",/'; }

cd "$TRUNK_STAGING_DIR"

# Every visitor waits for these two, and Trunk minifies neither. Indentation and whole lines of comment go.
for script in release/caselle.js release/boot.js; do
    sed -e 's/^ *//' -e '\|^/\*\*$|,\|^\*/$|d' -e '\|^//|d' "$script" >trimmed
    mv trimmed "$script"
done

release=release-$({ cat index.html; files_in release | xargs cat; } | digest)
mv release "$release"

# Minifying may have taken the quotes off the attributes.
sed -e "s|\([\"=]\)release/|\1$release/|g" \
    -e "s|<meta charset[^>]*>|&<meta http-equiv=\"Content-Security-Policy\" content=\"$policy\">|" \
    index.html >404.html
cp 404.html index.html

# A plain file server finds a deep link only if it is a folder with a page in it.
for route in $routes; do
    mkdir -p "$route"
    cp index.html "$route/"
done

# Otherwise the pieces would be asked for only once the wasm has arrived. They come last, so as not to hold it up.
pieces=$(files_in "$release/pieces" | sed 's|.*|<link rel="preload" as="image" href="&">|' | tr -d '\n')
sed "s|<link [^>]*manifest[^>]*>|&$pieces|" index.html >chess/index.html

mv "$release/service-worker.js" worker-body
cat - worker-body >service-worker.js <<END
const RELEASE = "$release";
const ROUTES = [
$(as_strings <<<"$routes")
];
const FILES = [
$(files_in "$release" | as_strings)
];
END
rm worker-body
