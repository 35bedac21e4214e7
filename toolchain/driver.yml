# MongoDB's C driver. Only the native program links it, so ./build.sh serve never installs this.
# The three libraries of headers are here for their licences, which go into the program's package.
channels:
  - conda-forge
dependencies:
  - libmongoc=1.23
  - nlohmann_json=3.12
  - fmt=12.2
  - cli11=2.7
