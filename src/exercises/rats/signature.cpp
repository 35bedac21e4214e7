#include "exercises/rats/signature.hpp"

#include <array>

#include "check/output.hpp"
#include "exercises/rats/check/printed_totals.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"

namespace tapet::rats {

const formats::Signature& signature() {
  static constexpr std::array<std::string_view, 2> documentWords{"posicio", "formatge"};
  static constexpr formats::Signature rats{
      .exercise = "rats",
      .content = formats::Content::Documents,
      .keys = documentKeys,
      .documentWords = documentWords,
      .isOutput = [](std::string_view head) { return looksLikeOutput(check::readOutput(head).text); },
  };
  return rats;
}

}  // namespace tapet::rats
