#include "ui/files/submission.hpp"

#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "check/php_source.hpp"
#include "exercises/arrays/check/printed_listings.hpp"
#include "exercises/craps/check/printed_rounds.hpp"
#include "exercises/rats/check/printed_totals.hpp"
#include "formats/content.hpp"
#include "formats/numbers/reader.hpp"

namespace tapet::ui {
namespace {

/// Two bare numbers may be a program's totals, and a list with # in it may be its only listing.
bool isPlainList(std::string_view head) {
  formats::NumberReader reader;
  const auto list = reader.feed(head).and_then([&] { return reader.finish(); });
  return list && list->values.size() > 2 && !head.contains('#');
}

}  // namespace

std::optional<std::string_view> recogniseSubmission(std::string_view head, bool expected) {
  const std::string folded = foldSpelling(decodeText(head));
  const bool documents = formats::recognise(head) == formats::Content::Documents && folded.contains("objecte");
  const bool program = check::isPhpProgram(head) && (folded.contains("function") || !folded.contains("$cadena="));
  if (program && !documents) {
    if (folded.contains("longplay") || folded.contains("firstshot")) {
      return "craps";
    }
    return folded.contains("threshold") ? "arrays" : "";
  }
  const std::string text = check::readOutput(head).text;
  if (arrays::looksLikeOutput(text)) {
    return "arrays";
  }
  if (documents || folded.contains("$cadena=")) {
    return std::nullopt;
  }
  if (craps::looksLikeOutput(text)) {
    return "craps";
  }
  if (rats::looksLikeOutput(text)) {
    return "rats";
  }
  return expected && !isPlainList(head) ? std::optional("") : std::nullopt;
}

}  // namespace tapet::ui
