#include "formats/numbers/collector.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "formats/characters.hpp"

namespace tapet::formats {
namespace {

Result<Decimal> parseDigits(std::string_view digits, std::string_view asWritten, Place place) {
  const auto number = Decimal::parse(digits);
  if (number) {
    return *number;
  }
  const Argument text{"text", excerpt(asWritten)};
  switch (number.error()) {
    case Decimal::Fault::TooLarge: return failure("numbers.too_large", {text, {"limit", Decimal::wholeDigits}}, place);
    case Decimal::Fault::TooPrecise:
      return failure("numbers.too_precise", {text, {"limit", Decimal::fractionDigits}}, place);
    case Decimal::Fault::NotANumber: break;
  }
  return failure("numbers.not_a_number", {text}, place);
}

}  // namespace

Result<> NumberCollector::add(std::string_view digits, std::string_view asWritten, Place place) {
  if (list_.values.size() == mostValues) {
    return failure("numbers.too_many", {{"limit", mostValues}}, place);
  }
  return parseDigits(digits, asWritten, place).transform([this](Decimal value) { list_.values.push_back(value); });
}

void NumberCollector::noteOnce(std::string_view key, std::string_view text, Place place) {
  if (!std::ranges::contains(list_.notes, key, &Message::key)) {
    list_.notes.push_back({key, {{"text", excerpt(text)}, {"line", place.line}}});
  }
}

void NumberCollector::noteReading(std::string_view key, std::string_view text, Place place,
                                  std::optional<DecimalMark> other) {
  if (mark_ == DecimalMark::Guess) {
    noteOnce(key, text, place);
    list_.otherReading = list_.otherReading ? list_.otherReading : other;
  }
}

Result<NumberList> NumberCollector::finish() {
  if (empty()) {
    return failure("numbers.none");
  }
  emptyRows_.noteIfAny("numbers.note_empty_rows", list_.notes);
  return std::move(list_);
}

Result<Decimal> parseNumber(std::string_view text) {
  text = trim(text);
  if (text.empty()) {
    return failure("numbers.missing");
  }
  std::string_view rest = text;
  std::string digits = isMinus(takeCharacter(rest)) ? '-' + std::string(rest) : std::string(text);
  std::ranges::replace(digits, ',', '.');
  return parseDigits(digits, text, {});
}

}  // namespace tapet::formats
