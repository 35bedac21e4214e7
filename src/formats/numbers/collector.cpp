#include "formats/numbers/collector.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <span>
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
  Result<Decimal> number = parseDigits(digits, asWritten, place);
  if (const auto rounded = number ? std::nullopt : roundedFloat(digits)) {
    noteOnce("numbers.note_rounded", asWritten, place);
    number = parseDigits(*rounded, asWritten, place);
  }
  return number.transform([this](Decimal value) { list_.values.push_back(value); });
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

std::optional<std::string> roundedFloat(std::string_view digits) {
  if (Decimal::parse(digits) != std::unexpected(Decimal::Fault::TooPrecise)) {
    return std::nullopt;
  }
  // A double would lose digits of a long number, so the text itself is cut.
  std::string cut(digits);
  const std::size_t end = std::min(cut.find_first_of("eE"), cut.size());
  const long long exponent = end < cut.size() ? std::strtoll(&cut[end + 1], nullptr, 10) : 0;
  const auto wholeDigits = std::ranges::count_if(digits.substr(0, std::min(cut.find('.'), end)), isDigit);
  long long digitsToKeep = wholeDigits + Decimal::fractionDigits + std::max(exponent, -1'000'000'000LL);
  int carry = 0;
  for (char& digit : std::span(cut).first(end) | std::views::filter(isDigit)) {
    carry = digitsToKeep == 0 && digit >= '5' ? 1 : carry;
    digit = digitsToKeep-- > 0 ? digit : '0';
  }
  const Int128 billionths = Decimal::parse(cut).value().billionths() + (cut.starts_with('-') ? -carry : carry);
  return Decimal::fromBillionths(billionths).toString();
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
