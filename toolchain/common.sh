# shellcheck shell=bash
# What every build script shares: the cache folder and how to speak to the user.

TAPET_CACHE="${TAPET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tapet}"

say() {
  printf '==> %s\n' "$*" >&2
}

fail() {
  printf 'build.sh: %s\n' "$1" >&2
  shift
  if (($#)); then printf '  %s\n' "$@" >&2; fi
  exit 1
}

have() {
  command -v "$1" >/dev/null
}

# The SHA-256 of standard input.
sha256() {
  if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1
}

# A short name for the contents of some files.
fingerprint() {
  cat "$@" | sha256 | cut -c 1-12
}

# Runs a command and shows its output only if it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1); then
    printf '%s\n' "$output" >&2
    return 1
  fi
}

cores() {
  getconf _NPROCESSORS_ONLN
}
