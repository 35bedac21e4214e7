#include "formats/numbers/word_scanner.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"

namespace tapet::formats {
namespace {

using namespace std::string_view_literals;

/// No number is this long. The cap keeps a file with no separators from filling the memory.
constexpr std::size_t longestWord = 1024;

/// Adds `character` to `gap` if it is a separator.
bool addToGap(Gap& gap, char32_t character) {
  if (character >= '0' && character <= '9') {
    return false;
  }
  if (character == ',') {
    gap.commas = std::min(gap.commas + 1, 2);
  } else if (character == '\n') {
    gap.line = true;
  } else if (U";\t|"sv.contains(character)) {
    gap.cell = true;
    gap.semicolons = std::min(gap.semicolons + (character == ';' ? 1 : 0), 2);
  } else if (U" #\v\f\x1A"sv.contains(character) || isHardSpace(character)) {
    gap.space = true;
    gap.hardSpace = gap.hardSpace || isHardSpace(character);
  } else if (isQuote(character) || character == '`') {
    gap.quote = true;
  } else {
    return false;
  }
  return true;
}

}  // namespace

Result<> WordScanner::take(char32_t character, Place place, const WordSink& sink) {
  if (std::exchange(afterApostrophe_, false)) {
    if (character >= '0' && character <= '9') {
      word_.text += '.';
      word_.apostrophe = true;
    } else if (auto ended = takeSeparator('"', sink); !ended) {
      return ended;
    }
  }
  if (!word_.text.empty() && isDigit(word_.text.back()) && U"'’´"sv.contains(character)) {
    afterApostrophe_ = true;
    return {};
  }
  Gap probe;
  return addToGap(probe, character) ? takeSeparator(character, sink) : takeLetter(character, place, sink);
}

Result<> WordScanner::takeSeparator(char32_t character, const WordSink& sink) {
  auto ended = endWord(sink);
  addToGap(word_.before, character);
  return ended;
}

Result<> WordScanner::takeLetter(char32_t character, Place place, const WordSink& sink) {
  if (closed_) {
    return failure("numbers.after_list", {}, place);
  }
  constexpr std::u32string_view openers = U"[({";
  const bool startsLine = word_.text.empty() && (word_.before.line || !wordSeen_);
  if (startsLine && !numberSeen_ && closer_ == 0 && openers.contains(character)) {
    closer_ = std::string_view("])}")[openers.find(character)];
    return {};
  }
  if (openers.contains(character) && closer_ != 0) {
    return failure("numbers.nested", {}, place);
  }
  wordSeen_ = true;
  numberSeen_ = numberSeen_ || (startsLine && character >= '-' && character <= '9' && character != '/');
  if (closer_ != 0 && character == static_cast<char32_t>(closer_)) {
    closed_ = true;
    return endWord(sink);
  }
  if (word_.text.empty()) {
    word_.place = place;
    word_.inBrackets = closer_ != 0;
  } else if (word_.text.size() > longestWord) {
    return failure("numbers.not_a_number", {{"text", excerpt(word_.text)}}, word_.place);
  }
  appendCharacter(word_.text, isMinus(character) ? '-' : character);
  return {};
}

Result<> WordScanner::finish(Place place, const WordSink& sink) {
  if (isOpen()) {
    return failure("file.list_not_closed", {{"bracket", std::string(1, closer_)}}, place);
  }
  return endWord(sink);
}

Result<> WordScanner::endWord(const WordSink& sink) {
  if (word_.text.empty()) {
    return {};
  }
  if (isJson() && word_.before.commas > 1) {
    return failure("numbers.empty_value", {}, word_.place);
  }
  auto taken = sink(word_);
  word_.text.clear();
  word_.before = {};
  word_.apostrophe = false;
  return taken;
}

}  // namespace tapet::formats
