#include "exercises/arrays/signature.hpp"

#include <array>

#include "check/output.hpp"
#include "exercises/arrays/check/printed_listings.hpp"

namespace tapet::arrays {

const formats::Signature& signature() {
  static constexpr std::array<std::string_view, 1> programWords{"threshold"};
  static constexpr formats::Signature arrays{
      .exercise = "arrays",
      .content = formats::Content::Numbers,
      .phpVariable = "$cadena",
      .programWords = programWords,
      .isOutput = [](std::string_view head) { return looksLikeOutput(check::readOutput(head).text); },
      .outputMayQuoteData = true,
  };
  return arrays;
}

}  // namespace tapet::arrays
