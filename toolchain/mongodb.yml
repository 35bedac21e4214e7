# A real server and its tools, for the tests alone.
channels:
  - conda-forge
dependencies:
  - mongodb=8.0
  - mongo-tools=100
