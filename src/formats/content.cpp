#include "formats/content.hpp"

#include <algorithm>

#include "base/text/password.hpp"
#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "formats/bson/bson.hpp"
#include "formats/table/documents.hpp"

namespace tapet::formats {
namespace {

Result<Content> recogniseText(std::string_view text) {
  if (text.contains('\0')) {
    return failure("file.not_text");
  }
  if (isServerAddress(trim(text))) {
    return failure("file.is_address");
  }
  const std::string folded = foldSpelling(text);
  const bool namesTheKind = folded.contains(kindField);
  // This comes first because a rat may be called anything, "<?php" too.
  if (namesTheKind && (folded.contains("posicio") || folded.contains("formatge"))) {
    if (const std::size_t brace = text.find('{');
        findDocumentTable(text) || (brace != std::string_view::npos && !isPhp(text.substr(0, brace)))) {
      return Content::Documents;
    }
  }
  if (isPhp(text)) {
    return Content::Numbers;
  }
  // A brace with a number after it is a list as C or Java writes one.
  if (const std::size_t brace = text.find('{'); brace != std::string_view::npos) {
    const std::string_view inside = trim(text.substr(brace + 1));
    return !inside.empty() && (isDigit(inside.front()) || inside.front() == '-') ? Content::Numbers
                                                                                 : Content::Documents;
  }
  return !namesTheKind && std::ranges::any_of(text, isDigit) ? Content::Numbers : Content::Unknown;
}

}  // namespace

Result<Content> recognise(std::string_view head) {
  head = head.substr(0, headBytes);
  if (head.starts_with("\x6D\xE2\x99\x81")) {
    return failure("file.dump_archive");
  }
  if (head.starts_with("\x1F\x8B\x08") || head.starts_with("PK\x03\x04")) {
    return failure("file.compressed");
  }
  return looksLikeBson(head) ? Content::Documents : recogniseText(decodeText(head));
}

bool isPhp(std::string_view head) {
  return head.contains("$cadena") || head.contains("<?");
}

std::optional<std::string_view> HeadBuffer::gather(std::string_view& chunk, bool last) {
  if (released_) {
    return std::nullopt;
  }
  held_ += chunk;
  released_ = held_.size() >= headBytes || last;
  chunk = released_ ? held_ : std::string_view();
  return released_ ? std::optional(chunk.substr(0, headBytes)) : std::nullopt;
}

}  // namespace tapet::formats
