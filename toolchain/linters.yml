# Only ./build.sh lint needs these. Emscripten pins Clang 21, whose clang-tidy is several times slower
# because it also walks the system's headers, so they have an environment of their own.
channels:
  - conda-forge
dependencies:
  - clang-tools=22.1
  - clangxx=22.1
  - shellcheck=0.11
