# Both compilers, the build tools and the C++ libraries. build.sh keys its cache on this file.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - compiler-rt=21.1
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  - nodejs=22
  - nlohmann_json=3.12
  - fmt=12.2
  - cli11=2.7
  - gtest=1.18
