# shellcheck shell=sh
# Sourced by the scripts that build. It finds cargo, which a terminal opened before rustup ran
# doesn't have on its path.

command -v cargo >/dev/null || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
if ! command -v cargo >/dev/null; then
  echo "Please install Rust from https://rustup.rs and try again." >&2
  exit 1
fi
