#include "base/numbers/whole_numbers.hpp"

#include <algorithm>
#include <charconv>

#include "base/text/text.hpp"

namespace tapet {

Result<std::int64_t> parseWhole(std::string_view text, std::int64_t least, std::int64_t most) {
  text = trim(text);
  if (text.empty()) {
    return failure("value.missing", {{"least", least}, {"most", most}});
  }
  const std::string_view digits = text.starts_with('+') ? text.substr(1) : text;
  const char* const end = std::to_address(digits.end());
  std::int64_t number = 0;
  const auto parsed = std::from_chars(std::to_address(digits.begin()), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end || number < least || number > most) {
    return failure("value.not_whole", {{"text", excerpt(text)}, {"least", least}, {"most", most}});
  }
  return number;
}

Result<std::vector<int>> parseFaces(std::string_view text, int most) {
  std::vector<int> faces;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(",; \t\n"));
    text.remove_prefix(std::min(word.size() + 1, text.size()));
    if (word.empty()) {
      continue;
    }
    const auto face = parseWhole(word, 1, most);
    if (!face) {
      return failure("value.bad_face", {{"text", excerpt(word)}, {"position", faces.size() + 1}, {"most", most}});
    }
    faces.push_back(static_cast<int>(*face));
  }
  if (faces.empty()) {
    return failure("value.no_faces", {{"most", most}});
  }
  return faces;
}

Result<Seed> parseSeed(std::string_view text) {
  return parseWhole(text, 0, largestSeed).transform([](std::int64_t seed) { return static_cast<Seed>(seed); });
}

}  // namespace tapet
