#include "formats/content.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"
#include "base/text_decoder.hpp"

namespace tapet::formats {

Result<Content> recognise(std::string_view head) {
  head = head.substr(0, headBytes);
  if (head.starts_with("\x1F\x8B") || head.starts_with("PK\x03\x04")) {
    return failure("file.compressed");
  }
  const std::string text = decodeText(head);
  if (text.contains('\0')) {
    return failure("file.not_text");
  }
  if (text.contains("$cadena") || text.contains("<?php")) {
    return Content::Numbers;
  }
  // A brace with a number after it is a list as C or Java writes one.
  if (const std::size_t brace = text.find('{'); brace != std::string::npos) {
    const std::string_view inside = trim(std::string_view(text).substr(brace + 1));
    return !inside.empty() && (isDigit(inside.front()) || inside.front() == '-') ? Content::Numbers
                                                                                 : Content::Documents;
  }
  const bool namesAField = foldSpelling(text).contains("objecte");
  return !namesAField && std::ranges::any_of(text, isDigit) ? Content::Numbers : Content::Unknown;
}

}  // namespace tapet::formats
