// Turns words into numbers, and notes wherever another reading was plausible.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/numbers/decimal.hpp"
#include "formats/numbers/style.hpp"

namespace tapet::formats {

class NumberListBuilder {
 public:
  /// What encloses the list. A PHP string has no titles, and JSON leaves no doubt about commas.
  enum class Form : std::uint8_t { Plain, Php, Json };

  explicit NumberListBuilder(DecimalMark mark) : numbers_(mark), mark_(mark) {}

  [[nodiscard]] Result<> add(const Word& word, Form form);
  [[nodiscard]] Result<NumberList> finish();

 private:
  Result<> settleStyle();
  Result<> addToGroup(const Word& word);
  Result<> endGroup();
  Result<> addWhole(const Word& word);
  void noteOddGap(const Word& previous, const Word& word);
  /// Says how a comma or a point was read, unless JSON or the user has settled that.
  void noteReading(std::string_view key, std::string_view text, Place place, std::optional<DecimalMark> other = {});

  NumberCollector numbers_;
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
};

}  // namespace tapet::formats
