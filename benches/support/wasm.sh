# shellcheck shell=bash
# Builds a benchmark's Rust. Source it from the project's root.

# build_target CARGO_ARGUMENTS...: builds one bench or example without the views, and prints its path.
build_target() {
    cargo build --quiet --no-default-features --message-format json-render-diagnostics "$@" |
        grep -oP '"kind":\["(bench|example)"\].*"filenames":\["\K[^"]*'
}

# build_wasm NAME page|worker CARGO_ARGUMENTS...: builds with that part's profile and wasm-opt flags, for wasm.js to load.
build_wasm() {
    local name=$1 part=$2 out=target/bench profile flags wasm
    shift 2
    if [[ $part == page ]]; then
        profile=release
        flags=$(tr '\n' ' ' <scripts/lib/wasm-opt-page.txt)
    else
        profile=speed
        flags="-O3 $(tr '\n' ' ' <index.html | grep -oP 'data-bin="worker".*?data-wasm-opt-params="\K[^"]*')"
    fi
    wasm=$(build_target --target wasm32-unknown-unknown --profile "$profile" "$@")
    wasm-bindgen --target no-modules --no-typescript --out-dir "$out" --out-name "$name" "$wasm"
    xargs wasm-opt "$out/${name}_bg.wasm" -o "$out/${name}_bg.wasm" <<<"$flags"
}
