# The emscripten package pins Binaryen 117, which lacks options that an optimised link passes.
channels:
  - conda-forge
dependencies:
  - binaryen=121
