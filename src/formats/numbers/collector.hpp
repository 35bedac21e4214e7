// Gathers a list's values, and the notes on how they were read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/counted_note.hpp"

namespace tapet::formats {

enum class DecimalMark : std::uint8_t { Guess, Comma, Point };

struct NumberList {
  std::vector<Decimal> values;
  std::vector<Message> notes;
  /// If a comma or a point could be read in two ways, the mark that gives the other one.
  std::optional<DecimalMark> otherReading;
};

class NumberCollector {
 public:
  static constexpr std::size_t mostValues = 10'000'000;

  explicit NumberCollector(DecimalMark mark) : mark_(mark) {}

  [[nodiscard]] DecimalMark mark() const { return mark_; }
  void setMark(DecimalMark mark) { mark_ = mark; }
  [[nodiscard]] bool empty() const { return list_.values.empty(); }
  [[nodiscard]] std::vector<Message>& notes() { return list_.notes; }

  /// `digits` is the value with a decimal point and no thousands separators.
  [[nodiscard]] Result<> add(std::string_view digits, std::string_view asWritten, Place place);
  void noteOnce(std::string_view key, std::string_view text, Place place);
  /// Notes how a comma or a point was read, unless the mark is known. `other` gives the other reading.
  void noteReading(std::string_view key, std::string_view text, Place place, std::optional<DecimalMark> other = {});
  void noteEmptyRow(Place place) { emptyRows_.add({}, place); }

  [[nodiscard]] Result<NumberList> finish();

 private:
  DecimalMark mark_;
  NumberList list_;
  CountedNote emptyRows_;
};

/// A number with too many decimals for a `Decimal`, as programs print floats, rounded to fit. Nothing for any other
/// text.
[[nodiscard]] std::optional<std::string> roundedFloat(std::string_view digits);

/// One number as typed into a field or an option, with a decimal point or a decimal comma.
[[nodiscard]] Result<Decimal> parseNumber(std::string_view text);

}  // namespace tapet::formats
