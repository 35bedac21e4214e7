# It checks .github/workflows, as part of ./build.sh lint.
channels:
  - conda-forge
dependencies:
  - actionlint=1.7
