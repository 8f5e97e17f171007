# shellcheck shell=bash
# Finds or installs what the scripts need. Source it from the project's root.

TRUNK_VERSION=0.21.14
CONDA_RUST_VERSION=1.96.0
CONDA_BINARYEN_VERSION=121
CASELLE_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/caselle
TOOLS=$CASELLE_CACHE/tools
PATH=$TOOLS/bin:$PATH:/usr/games:/usr/sbin

have() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

# need_package COMMAND PACKAGE: installs a Debian package as root, and otherwise names it.
need_package() {
    have "$1" && return
    if [[ $(id -u) != 0 ]] || ! have apt-get; then
        fail "$1 is missing. Install it (on Debian: sudo apt-get install $2) and run this again."
    fi
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$2"; } >&2
}

# need_python_package NAME==VERSION: sets PYTHON to an interpreter that has it.
need_python_package() {
    local venv=$CASELLE_CACHE/${1/==/-}
    PYTHON=$venv/bin/python
    [[ ! -f $venv/installed ]] || return 0
    need_package python3 python3
    # Debian ships this part of Python apart. No command belongs to it, so the name given here is never found.
    python3 -c 'import ensurepip' 2>/dev/null || need_package python3-venv python3-venv
    python3 -m venv --clear "$venv"
    "$PYTHON" -m pip install --quiet "$1" >&2
    touch "$venv/installed"
}

has_wasm_target() {
    have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

need_rust() {
    if has_wasm_target; then
        return
    elif have micromamba; then
        # conda-forge's wasm32 library fits only its own compiler.
        micromamba create -y -q -p "$TOOLS" -c conda-forge "rust=$CONDA_RUST_VERSION" \
            "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$CONDA_BINARYEN_VERSION" >&2
        hash -r
    elif have rustup; then
        rustup target add wasm32-unknown-unknown
    else
        fail "Caselle needs Rust 1.95 or later with the wasm32-unknown-unknown target. Install rustup or micromamba, and run this again."
    fi
}

need_toolchain() {
    need_package cc build-essential
    need_rust
    have trunk || cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
    # Without wasm-opt at hand, Trunk fetches both of its helpers itself.
    have wasm-opt || return 0
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    if ! have wasm-bindgen || [[ $(wasm-bindgen --version) != "wasm-bindgen $version" ]]; then
        # An optimised build takes several times as long. With --locked it does not resolve.
        cargo install wasm-bindgen-cli --version "$version" --root "$TOOLS" --debug --bin wasm-bindgen --force
    fi
}

need_node_packages() {
    need_package node nodejs
    need_package npm npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# find_browser VARIABLE PACKAGE COMMAND...: exports VARIABLE as the first COMMAND found, installing PACKAGE if none is.
find_browser() {
    local variable=$1 package=$2 command
    shift 2
    [[ -z ${!variable:-} ]] || return 0
    for command in "$@"; do
        have "$command" && export "$variable=$(command -v "$command")" && return
    done
    need_package "$1" "$package"
    export "$variable=$(command -v "$1")"
}

need_chromium() { find_browser CHROMIUM chromium chromium chromium-browser google-chrome; }
need_firefox() { find_browser FIREFOX firefox-esr firefox-esr firefox; }
