// The BSON reader, held against libbson.
#include "fuzz/fuzz.hpp"
#include "libbson_events.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  readBothWays(Logged<formats::BsonSplitter>{}, bytes);
  // A right length gets the fuzzer past the first check.
  const std::size_t size = bytes.size() + 5;
  const std::string document = fmt::format("{:c}{:c}{:c}{:c}{}{:c}", static_cast<char>(size),
                                           static_cast<char>(size >> 8), static_cast<char>(size >> 16), 0, bytes, 0);
  const auto ours = readByTapet(document);
  require(!ours || ours == readByLibbson(document), "what Tapet takes, libbson reads the same");
}
