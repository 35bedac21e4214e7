// Turns words into numbers, and notes wherever another reading was plausible.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "formats/number_style.hpp"

namespace tapet::formats {

struct NumberList {
  std::vector<Decimal> values;
  std::vector<Message> notes;
};

class NumberListBuilder {
 public:
  static constexpr std::size_t mostValues = 10'000'000;

  /// What encloses the list. A PHP string has no titles, and JSON leaves no doubt about commas.
  enum class Form : std::uint8_t { Plain, Php, Json };

  explicit NumberListBuilder(DecimalMark mark) : mark_(mark) {}

  [[nodiscard]] Result<> add(const Word& word, Form form);
  [[nodiscard]] Result<NumberList> finish();

 private:
  Result<> settleStyle();
  Result<> addToGroup(const Word& word);
  Result<> endGroup();
  Result<> addWhole(const Word& word);
  Result<> addValue(std::string_view digits, std::string_view asWritten, Place place);
  void noteOddGap(const Word& previous, const Word& word);
  /// Says how a comma or a point was read, unless the user chose that.
  void noteReading(std::string_view key, std::string_view text, Place place);
  void noteOnce(std::string_view key, std::string_view text, Place place);

  DecimalMark mark_;
  Form form_ = Form::Plain;
  /// The first words, which wait until there are enough to tell the style from.
  std::vector<Word> opening_;
  bool settled_ = false;
  bool decimalComma_ = false;
  /// One word, or two with a comma between their digits.
  std::vector<Word> group_;
  /// The group is the tail of a run such as `1,2,3`, whose commas always separate.
  bool inRun_ = false;
  NumberList list_;
};

/// One number as typed into a field or an option, with a decimal point or a decimal comma.
[[nodiscard]] Result<Decimal> parseNumber(std::string_view text);

}  // namespace tapet::formats
