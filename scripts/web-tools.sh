# shellcheck shell=bash
# For scripts/web: finds or installs the tools that build the host as WebAssembly, and runs them.

wasm_target=wasm32-unknown-emscripten
wasm_tools=${XDG_CACHE_HOME:-$HOME/.cache}/arcade-tools/web

install_from_conda() {
  if ! command -v micromamba >/dev/null; then
    echo "Please install Emscripten 4 (https://emscripten.org) and run \`rustup target add $wasm_target\`," >&2
    echo "or install micromamba, with which this script fetches both." >&2
    exit 1
  fi
  echo "Installing in $wasm_tools: $*" >&2
  local verb=create
  [ -d "$wasm_tools/conda-meta" ] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$wasm_tools" --channel conda-forge "$@"
}

has_wasm_rust() {
  [ -d "$wasm_tools/lib/rustlib/$wasm_target" ] || [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm_target" ]
}

install_wasm_tools() {
  local missing=()
  has_wasm_rust || rustup target add "$wasm_target" 2>/dev/null ||
    missing+=(rust=1.93.1 "rust-std-$wasm_target=1.93.1")
  [ -x "$wasm_tools/bin/emcc" ] || command -v emcc >/dev/null || missing+=(emscripten=4.0.9)
  [ ${#missing[@]} -eq 0 ] || install_from_conda "${missing[@]}"
}

# Runs a cargo command for the browser's target. build.rs has the linker's settings.
wasm_cargo() (
  export PATH=$wasm_tools/bin:$PATH
  # The store uses none of SQLite's extensions, which are a third of its size.
  export LIBSQLITE3_FLAGS="-USQLITE_ENABLE_FTS3 -USQLITE_ENABLE_FTS3_PARENTHESIS -USQLITE_ENABLE_FTS5 \
    -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_STAT4 -DSQLITE_OMIT_LOAD_EXTENSION"
  # WebAssembly has no computed goto, so a plain switch is the quicker way to run Lua's instructions.
  export CFLAGS_wasm32_unknown_emscripten="-DLUA_USE_JUMPTABLE=0"
  cargo "$1" --locked --profile web --target "$wasm_target" --target-dir "${CARGO_TARGET_DIR:-target}/wasm" "${@:2}"
)

# Vite needs Node.js 20.19 or 22.12, and Debian 12's is older.
has_recent_node() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19) ? 0 : 1)' 2>/dev/null
}

install_node_packages() {
  if ! has_recent_node || ! command -v npm >/dev/null; then
    echo "Please install Node.js 22 or later, with npm, from https://nodejs.org and try again." >&2
    exit 1
  fi
  # npm writes this file last.
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] || (cd web && npm ci --silent)
}
