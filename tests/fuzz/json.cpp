// The JSON splitter, the dialects, and a shell's text around them.
#include "formats/json/splitter.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  readBothWays(Decoded<Logged<formats::JsonSplitter>>{{formats::JsonSplitter(sampleKeys)}}, bytes);
}
