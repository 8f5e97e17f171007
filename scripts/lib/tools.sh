# shellcheck shell=bash
# Finds or installs what the scripts need. Source it from the project's root.
# It must run on macOS: Bash 3.2, and no flag that only GNU's tools have.

OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
CONDA_RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NODE_VERSION=20

CASELLE_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/caselle
TOOLS=$CASELLE_CACHE/tools
TRUNK_FOLDER=$CASELLE_CACHE/trunk-$TRUNK_VERSION
BINARYEN_FOLDER=$CASELLE_CACHE/binaryen-$BINARYEN_VERSION
NODE_FOLDER=$CASELLE_CACHE/node-$NODE_VERSION
PATH=$TRUNK_FOLDER/bin:$BINARYEN_FOLDER/bin:$NODE_FOLDER/bin:$TOOLS/bin:$PATH:/usr/games:/usr/sbin

have() { command -v "$1" >/dev/null; }

fail() {
    echo "$*" >&2
    exit 1
}

# version_of COMMAND: prints the first number in its --version, or nothing if it does not run.
version_of() {
    { "$1" --version 2>/dev/null || true; } | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'
}

# describe COMMAND: the one on PATH, for a message.
describe() {
    if have "$1"; then echo "$(command -v "$1") $(version_of "$1")"; else echo none; fi
}

# have_version COMMAND OLDEST: whether it runs, and is that version or a later one.
have_version() {
    # An install may have put another one earlier on PATH.
    hash -r
    [[ $(printf '%s\n' "$2" "$(version_of "$1")" | sort -t . -k 1,1n -k 2,2n -k 3,3n | sed -n 1p) == "$2" ]]
}

# from_debian NAME PACKAGE...: installs Debian packages as root, and otherwise says that NAME is missing.
from_debian() {
    local name=$1
    shift
    if [[ $(id -u) != 0 ]] || ! have apt-get; then
        fail "$name is missing. Install it (on Debian: sudo apt-get install $*) and run this again."
    fi
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"; } >&2
}

# from_conda FOLDER PACKAGE...: replaces FOLDER with conda-forge's packages.
from_conda() {
    local folder=$1
    shift
    have micromamba && rm -rf "$folder" && micromamba create -y -q -p "$folder" -c conda-forge "$@" >&2
}

# from_github FOLDER REPOSITORY TAG ARCHIVE [TAR_OPTION...]: replaces FOLDER with the contents of a release's archive.
from_github() {
    local folder=$1 address=https://github.com/$2/releases/download/$3/$4 status=0
    shift 4
    have curl && rm -rf "$folder" && mkdir -p "$folder" || return
    echo "Downloading $address" >&2
    curl --fail --location --silent --show-error --connect-timeout 20 --output "$folder/archive" "$address" &&
        tar -xzf "$folder/archive" -C "$folder" "$@" || status=$?
    rm -f "$folder/archive"
    return "$status"
}

# need_package COMMAND PACKAGE...
need_package() { have "$1" || from_debian "$@"; }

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

has_rust() {
    have_version rustc "$OLDEST_RUST" && [[ -d $(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown ]]
}

need_rust() {
    has_rust && return
    # conda-forge's wasm32 library fits only its own compiler.
    from_conda "$TOOLS" "rust=$CONDA_RUST_VERSION" "rust-std-wasm32-unknown-unknown=$CONDA_RUST_VERSION" && has_rust && return
    have rustup && have_version rustc "$OLDEST_RUST" && rustup target add wasm32-unknown-unknown && has_rust && return
    fail "Caselle needs Rust $OLDEST_RUST or later with the wasm32-unknown-unknown target, and found $(describe rustc)." \
        "Install micromamba, or install rustup, put it first on PATH and run: rustup update stable && rustup default stable"
}

download_trunk() {
    local target
    case $(uname -sm) in
        "Linux x86_64") target=x86_64-unknown-linux-gnu ;;
        "Linux aarch64") target=aarch64-unknown-linux-gnu ;;
        "Darwin x86_64") target=x86_64-apple-darwin ;;
        "Darwin arm64") target=aarch64-apple-darwin ;;
        *) return 1 ;;
    esac
    from_github "$TRUNK_FOLDER/bin" trunk-rs/trunk "v$TRUNK_VERSION" "trunk-$target.tar.gz"
}

has_trunk() { have_version trunk "$TRUNK_VERSION"; }

need_trunk() {
    has_trunk && return
    from_conda "$TRUNK_FOLDER" "trunk=$TRUNK_VERSION" && has_trunk && return
    download_trunk && has_trunk && return
    # Last, because it takes minutes and its libdeflate-sys does not compile with GCC 16.
    cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TRUNK_FOLDER" --force && has_trunk && return
    fail "Caselle needs Trunk $TRUNK_VERSION or later, and found $(describe trunk). Install micromamba, or put a build from" \
        "https://github.com/trunk-rs/trunk/releases on PATH. To compile it, set CC to a GCC older than 16."
}

# The command must be of the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
    [[ $(version_of wasm-bindgen) != "$version" ]] || return 0
    # An optimised build takes several times as long. With --locked it does not resolve.
    cargo install wasm-bindgen-cli --version "$version" --root "$TOOLS" --debug --bin wasm-bindgen --force ||
        fail "Caselle needs wasm-bindgen $version, and found $(describe wasm-bindgen). Put that version from" \
            "https://github.com/wasm-bindgen/wasm-bindgen/releases on PATH."
    hash -r
}

download_binaryen() {
    local tag=version_$BINARYEN_VERSION target
    case $(uname -sm) in
        "Linux x86_64" | "Linux aarch64") target=$(uname -m)-linux ;;
        "Darwin x86_64" | "Darwin arm64") target=$(uname -m)-macos ;;
        MINGW*" x86_64") target=x86_64-windows ;;
        *) return 1 ;;
    esac
    # All of it, because on macOS wasm-opt loads a library from ../lib.
    from_github "$BINARYEN_FOLDER" WebAssembly/binaryen "$tag" "binaryen-$tag-$target.tar.gz" --strip-components 1
}

has_wasm_opt() { have_version wasm-opt "$BINARYEN_VERSION"; }

need_wasm_opt() {
    has_wasm_opt && return
    from_conda "$BINARYEN_FOLDER" "binaryen=$BINARYEN_VERSION" && has_wasm_opt && return
    download_binaryen && has_wasm_opt && return
    fail "Caselle needs wasm-opt $BINARYEN_VERSION or later, and found $(describe wasm-opt). Install micromamba, or put a build from" \
        "https://github.com/WebAssembly/binaryen/releases on PATH."
}

need_debug_toolchain() {
    need_package cc build-essential
    need_rust
    need_trunk
    need_wasm_bindgen
}

# All that a release build needs.
need_toolchain() {
    need_debug_toolchain
    need_wasm_opt
}

has_node() { have_version node "$NODE_VERSION"; }

need_node() {
    has_node && return
    from_conda "$NODE_FOLDER" "nodejs=$NODE_VERSION" && has_node && return
    need_package node nodejs
    # Debian 12 has Node 18.
    has_node || fail "The tests need Node $NODE_VERSION or later, and found $(describe node). Install a later one, or micromamba."
}

need_node_packages() {
    need_node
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

# Exports HEADLESS_SHELL where it can be had, unless CHROMIUM names a browser. So call it before need_chromium.
want_headless_shell() {
    local name=chromium-headless-shell
    if [[ -z ${CHROMIUM:-} ]] && { have $name || { [[ $(id -u) == 0 ]] && apt-cache show $name &>/dev/null; }; }; then
        find_browser HEADLESS_SHELL $name $name
    fi
}

can_run_webkit() { [[ $(uname -s) == Linux ]]; }

# Exports WEBKIT_DRIVER.
need_webkit() {
    can_run_webkit || fail "WebKitGTK's driver runs only on Linux."
    need_package "${WEBKIT_DRIVER:-WebKitWebDriver}" --no-install-recommends webkit2gtk-driver xvfb
    need_package Xvfb --no-install-recommends xvfb
    export WEBKIT_DRIVER=${WEBKIT_DRIVER:-WebKitWebDriver}
}

can_run_oldest_firefox() { [[ -n ${OLDEST_FIREFOX:-} ]] || { have micromamba && [[ $(uname -sm) == "Linux x86_64" ]]; }; }

# Exports OLDEST_FIREFOX, the oldest that Caselle supports, and GECKODRIVER.
need_oldest_firefox() {
    local folder=$CASELLE_CACHE/firefox-115
    if [[ -z ${OLDEST_FIREFOX:-} ]]; then
        export OLDEST_FIREFOX=$folder/bin/FirefoxApp/firefox GECKODRIVER=$folder/bin/geckodriver
        { have "$OLDEST_FIREFOX" && have "$GECKODRIVER"; } || from_conda "$folder" firefox=115.14.0esr geckodriver=0.36.0
        # It takes its libraries from the system, and later Firefoxes do without this one.
        have_version "$OLDEST_FIREFOX" 115 || from_debian "dbus-glib, for Firefox 115," libdbus-glib-1-2
    fi
    export GECKODRIVER=${GECKODRIVER:-geckodriver}
}
