#include "formats/markdown.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace tapet::formats {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longestMark = 1024;

bool isMark(std::string_view line) {
  line = trim(line);
  if (line.starts_with("```") || line.starts_with("~~~")) {
    const std::string_view language = trim(line.substr(std::min(line.find_first_not_of("`~"), line.size())));
    return language.empty() || (isLetter(language.front()) && language.find_first_of(" \t,;#`") == nowhere);
  }
  return line.find_first_not_of("|-: ") == nowhere && line.contains('|') && line.contains("--");
}

}  // namespace

std::string_view MarkdownFilter::feed(std::string_view text, bool last) {
  text_.clear();
  waiting_ += text;
  std::string_view rest = waiting_;
  while (!rest.empty()) {
    const std::size_t end = rest.find('\n');
    const std::string_view line = rest.substr(0, end);
    const bool mayBeMark = !inLongLine_ && line.size() <= longestMark;
    if (mayBeMark && end == nowhere && !last) {
      break;
    }
    inLongLine_ = end == nowhere;
    const std::string_view whole = rest.substr(0, inLongLine_ ? nowhere : end + 1);
    text_ += whole.substr(mayBeMark && isMark(line) ? line.size() : 0);
    rest.remove_prefix(whole.size());
  }
  waiting_.erase(0, waiting_.size() - rest.size());
  return text_;
}

}  // namespace tapet::formats
