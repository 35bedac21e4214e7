// Turns words into numbers, and adds a note where they could be read in another way.
#pragma once

#include <cstdint>
#include <vector>

#include "base/numbers/decimal.hpp"
#include "formats/numbers/style.hpp"

namespace tapet::formats {

class NumberListBuilder {
 public:
  /// What encloses the list. A PHP string has no titles, and JSON leaves no doubt about commas.
  enum class Form : std::uint8_t { Plain, Php, Json };

  explicit NumberListBuilder(DecimalMark mark) : numbers_(mark) {}

  [[nodiscard]] Result<> add(const Word& word, Form form);
  [[nodiscard]] Result<NumberList> finish();

 private:
  Result<> chooseStyle();
  Result<> addToGroup(const Word& word);
  Result<> endGroup();
  Result<> addWord(const Word& word);
  void noteUnusualGap(const Word& previous, const Word& word);

  NumberCollector numbers_;
  Form form_ = Form::Plain;
  /// These wait until there are enough of them to guess the style.
  std::vector<Word> firstWords_;
  bool styleKnown_ = false;
  bool decimalComma_ = false;
  /// One word, or two with a comma between their digits.
  std::vector<Word> group_;
  /// The group is the tail of a run such as `1,2,3`, whose commas always separate.
  bool inRun_ = false;
};

}  // namespace tapet::formats
