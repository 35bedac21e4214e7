#include "formats/table/number_cell.hpp"

#include <algorithm>

#include "formats/numbers/style.hpp"

namespace tapet::formats {
namespace {

constexpr std::size_t nowhere = std::string::npos;

std::string withPlainSigns(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (isMinus(character) || isHardSpace(character)) {
      plain += isMinus(character) ? '-' : ' ';
    } else {
      appendCharacter(plain, character);
    }
  }
  return std::string(trim(plain));
}

/// `text` without `mark`, if that stands between the thousands of the part before `decimalMarks`.
std::string withoutThousands(std::string text, char mark, std::string_view decimalMarks) {
  const std::size_t end = std::min(text.find_first_of(decimalMarks), text.size());
  std::string whole = text.substr(0, end);
  std::ranges::replace(whole, mark, '.');
  if (hasThousandsPoints(whole)) {
    std::erase(whole, '.');
    text.replace(0, end, whole);
  }
  return text;
}

}  // namespace

std::string digitsOfCell(std::string_view written, DecimalMark mark) {
  std::string text = withoutThousands(withPlainSigns(written), ' ', ".,");
  const std::size_t comma = text.find(',');
  const std::size_t point = text.find('.');
  // Of two different marks the second is the decimal one, and a mark that comes twice is not.
  if (comma != nowhere && point != nowhere) {
    mark = comma < point ? DecimalMark::Point : DecimalMark::Comma;
  } else if (comma != text.rfind(',') || point != text.rfind('.')) {
    mark = comma != nowhere ? DecimalMark::Point : DecimalMark::Comma;
  }
  if (mark == DecimalMark::Point) {
    return withoutThousands(text, ',', ".");
  }
  text = mark == DecimalMark::Comma ? withoutThousands(text, '.', ",") : text;
  std::ranges::replace_if(text, [](char byte) { return byte == ',' || byte == '\''; }, '.');
  return text;
}

bool isDoubtfulCell(std::string_view written) {
  return written.contains(',') != written.contains('.') && hasThousandsPoints(digitsOfCell(written));
}

bool isNumberCell(std::string_view written) {
  return Decimal::isWellFormed(digitsOfCell(written));
}

}  // namespace tapet::formats
