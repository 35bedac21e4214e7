#!/usr/bin/env bash
# Sets up whatever is missing, then builds, serves, tests or lints Tapet. Try ./build.sh help.
set -euo pipefail

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
cd "$ROOT"
source toolchain/common.sh
source toolchain/sources.sh
source toolchain/setup.sh
source toolchain/lint.sh

usage() {
  cat <<'EOF'
./build.sh               Build the site in build/site and the program build/bin/tapet
./build.sh serve [PORT]  Build the site and serve it on this machine (default: the first free port from 8080)
./build.sh test          Build everything and run every test
./build.sh lint          Check the format, the lint rules and the types
./build.sh format        Rewrite the sources in the project's format
EOF
}

# configure PRESET: once for each toolchain and checkout. After that, Ninja knows when to run CMake.
configure() {
  local stamp="build/$1/.configured" wanted launcher=()
  wanted="$ROOT $TOOLS $TAPET_IMGUI_DIR $(fingerprint CMakePresets.json)"
  [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return
  say "Configuring $1"
  rm -rf "build/$1"
  [[ $1 == web ]] && launcher=(emcmake)
  quietly ${launcher[@]+"${launcher[@]}"} cmake --preset "$1" -DTAPET_WARNINGS_AS_ERRORS=ON
  echo "$wanted" >"$stamp"
}

build() {
  local preset
  for preset; do
    configure "$preset"
    say "Building $preset"
    cmake --build --preset "$preset" --parallel "$(cores)" >&2
  done
}

run_tests() {
  ensure_chromium
  build sanitize native web
  say "Testing the C++ under ASan and UBSan"
  ctest --preset sanitize --parallel "$(cores)"
  say "Testing the program and the catalogues"
  TAPET=build/sanitize/bin/tapet node --test --test-reporter=spec 'tests/{cli,assets}/*.test.js'
  say "Testing the page in Chromium"
  npx playwright test --config tests/browser
}

case ${1:-build} in
  build)
    ensure_toolchain
    build native web
    say "The site is in build/site, and the program is build/bin/tapet"
    ;;
  serve)
    ensure_toolchain
    build web
    exec node toolchain/serve.js build/site "${@:2}"
    ;;
  test)
    ensure_toolchain
    run_tests
    ;;
  lint)
    ensure_toolchain
    lint
    ;;
  format)
    ensure_toolchain
    format
    ;;
  help | --help | -h) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
