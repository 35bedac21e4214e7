#include "check/output.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text/password.hpp"
#include "base/text/text_decoder.hpp"
#include "check/html.hpp"
#include "formats/counted_note.hpp"

namespace tapet::check {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string withoutColours(std::string_view text) {
  std::string plain;
  for (std::size_t escape = text.find("\x1B["); escape != nowhere; escape = text.find("\x1B[")) {
    plain += text.substr(0, escape);
    text.remove_prefix(std::min(text.find_first_not_of("0123456789;", escape + 2), text.size() - 1) + 1);
  }
  return plain += text;
}

bool isCgiHeader(std::string_view line) {
  const std::string name = foldSpelling(line.substr(0, std::min<std::size_t>(line.find(':'), 20)));
  return name == "content-type" || name == "x-powered-by";
}

/// Where one of PHP's messages starts in `line`, if the line has one.
std::size_t findPhpMessage(std::string_view line, std::span<const std::string_view> levels) {
  std::size_t start = nowhere;
  for (const std::string_view level : levels) {
    const std::size_t found = line.find(level);
    if (found != nowhere && trim(line.substr(found + level.size())).starts_with(':')) {
      start = std::min(start, line.substr(0, found).ends_with("PHP ") ? found - 4 : found);
    }
  }
  return start;
}

}  // namespace

Output readOutput(std::string_view bytes) {
  constexpr std::array<std::string_view, 4> warnings{"Warning", "Notice", "Deprecated", "Strict Standards"};
  constexpr std::array<std::string_view, 2> errors{"Fatal error", "Parse error"};
  Output output;
  formats::CountedNote warned;
  const std::string text = textOfHtml(withoutColours(decodeText(bytes)));
  for (const std::string_view line : linesOf(text)) {
    if (const std::size_t error = findPhpMessage(line, errors); error != nowhere) {
      output.text += line.substr(0, error);
      output.fatal = true;
      output.remarks.push_back({"check.php_error", {{"text", excerpt(withoutSecrets(line.substr(error)), 160)}}});
      break;
    }
    if (const std::size_t warning = findPhpMessage(line, warnings); warning != nowhere) {
      warned.add(withoutSecrets(line.substr(warning)), {});
      output.text += line.substr(0, warning);
    } else if (!isCgiHeader(line)) {
      output.text += line;
    }
    output.text += '\n';
  }
  warned.noteIfAny("check.php_warnings", output.remarks);
  return output;
}

Result<> WholeFile::feed(std::string_view bytes) {
  if (bytes_.size() + bytes.size() > largestOutput) {
    return failure("file.too_large", {{"limit", largestOutputMiB}, {"unit", "MiB"}});
  }
  bytes_ += bytes;
  return {};
}

Result<std::string> WholeFile::finish() {
  if (trim(decodeText(bytes_)).empty()) {
    return failure("check.empty");
  }
  return std::move(bytes_);
}

}  // namespace tapet::check
