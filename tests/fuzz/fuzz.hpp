#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <tuple>

#include "base/report/catalogue.hpp"
#include "base/text/text.hpp"
#include "events.hpp"

namespace tapet::testing {

/// Each target defines this, and aborts when a property fails.
void fuzz(std::string_view bytes);

inline void require(bool holds, const char* property) {
  if (!holds) {
    std::ignore = std::fprintf(stderr, "Does not hold: %s\n", property);
    std::abort();
  }
}

/// What a user would be told. Wording it also shows that the sentence gets all its arguments.
template <typename Value, typename Describe>
std::string told(const Result<Value>& result, Describe describe) {
  if (result) {
    return describe(*result);
  }
  const std::string sentence = Catalogue::in(Language::English).explain(result.error(), {});
  require(printable(sentence) == sentence, "an error cannot steer a terminal");
  return sentence;
}

/// A reader must give the same outcome whole and in small chunks.
template <typename Reader, typename Describe = std::identity>
void readBothWays(const Reader& reader, std::string_view bytes, Describe describe = {}) {
  require(
      told(readInChunks(reader, bytes), describe) == told(readInChunks(reader, bytes, 1 + bytes.size() % 7), describe),
      "the size of the chunks makes no difference");
}

}  // namespace tapet::testing

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tapet::testing::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
