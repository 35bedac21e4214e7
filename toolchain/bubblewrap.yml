# bubblewrap, for the tests of how students' programs are confined. It exists only for Linux.
channels:
  - conda-forge
dependencies:
  - bubblewrap=0.11
