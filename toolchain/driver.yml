# MongoDB's C driver. Only the native program links it, so ./build.sh serve never installs this.
channels:
  - conda-forge
dependencies:
  - libmongoc=1.23
