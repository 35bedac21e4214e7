# GNU time, which ./build.sh bench reads peak memory from.
channels:
  - conda-forge
dependencies:
  - time=1
