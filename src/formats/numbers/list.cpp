#include "formats/numbers/list.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/text/password.hpp"
#include "base/text/text.hpp"

namespace tapet::formats {
namespace {

constexpr std::size_t wordsForStyle = 2000;

bool isThousands(const Word& word) {
  return word.text.size() == 3 && std::ranges::all_of(word.text, isDigit);
}

}  // namespace

Result<> NumberListBuilder::add(const Word& word, Form form) {
  if (styleKnown_) {
    return addToGroup(word);
  }
  form_ = form;
  firstWords_.push_back(word);
  return firstWords_.size() < wordsForStyle ? Result<>{} : chooseStyle();
}

Result<NumberList> NumberListBuilder::finish() {
  return (styleKnown_ ? Result<>{} : chooseStyle()).and_then([this] { return endGroup(); }).and_then([this] {
    return numbers_.finish();
  });
}

Result<> NumberListBuilder::chooseStyle() {
  styleKnown_ = true;
  // `[1,5 2,5]` is in brackets but is no JSON, and in `["1,5"]` the comma is not JSON's.
  const auto breaksJson = [](const Word& previous, const Word& word) {
    return previous.inBrackets && (word.before.commas == 0 || previous.before.quote);
  };
  if (form_ == Form::Json && std::ranges::adjacent_find(firstWords_, breaksJson) != firstWords_.end()) {
    form_ = Form::Plain;
  }
  // Once the mark is known, the collector adds no notes about commas and points.
  if (form_ == Form::Json) {
    numbers_.setMark(DecimalMark::Point);
  }
  const auto style = guessStyle(firstWords_, numbers_.mark(), form_ != Form::Php);
  if (!style) {
    return std::unexpected(style.error());
  }
  decimalComma_ = style->decimalComma;
  if (style->headingWords > 0) {
    numbers_.notes().push_back({"file.note_title", {{"text", excerpt(withoutSecrets(style->headings), 120)}}});
  }
  if (style->grid && form_ == Form::Plain) {
    numbers_.notes().push_back({"numbers.note_grid"});
  }
  for (const Word& word : std::span(firstWords_).subspan(style->headingWords)) {
    if (auto added = addToGroup(word); !added) {
      return added;
    }
  }
  return {};
}

Result<> NumberListBuilder::addToGroup(const Word& word) {
  if (word.before.semicolons > 0 && word.before.commas > 0 && !word.before.line) {
    return failure("numbers.not_a_number", {{"text", ',' + excerpt(word.text)}}, word.place);
  }
  if (!group_.empty()) {
    noteUnusualGap(group_.back(), word);
  }
  const bool joined = !group_.empty() && joinedByComma(group_.back(), word);
  if (joined && group_.size() == 2) {
    inRun_ = true;
    // 1,000,000 may be meant as a million.
    if (isThousands(group_[1]) && isThousands(word) && (!numbers_.empty() || word.text.starts_with('0'))) {
      numbers_.noteReading("numbers.note_thousands", group_[0].text + ',' + group_[1].text + ',' + word.text,
                           word.place);
    }
  }
  if (!joined || inRun_) {
    if (auto ended = endGroup(); !ended) {
      return ended;
    }
    inRun_ = joined;
  }
  group_.push_back(word);
  return {};
}

Result<> NumberListBuilder::endGroup() {
  Result<> added;
  const bool pair = group_.size() == 2 && !inRun_;
  const std::string written = pair ? group_[0].text + ',' + group_[1].text : "";
  if (pair && decimalComma_ && couldBeOneNumber(group_[0], group_[1])) {
    // 1.234,5 can be read in no other way.
    const auto other = written.contains('.') ? std::nullopt : std::optional(DecimalMark::Point);
    numbers_.noteReading("numbers.note_decimal_comma", written, group_[0].place, other);
    added = numbers_.add(withoutThousandsPoints(group_[0].text) + '.' + group_[1].text, written, group_[0].place);
  } else {
    if (pair) {
      const auto other = couldBeOneNumber(group_[0], group_[1]) ? std::optional(DecimalMark::Comma) : std::nullopt;
      numbers_.noteReading("numbers.note_separating_comma", written, group_[0].place, other);
    }
    for (const Word& word : group_) {
      added = added.and_then([&] { return addWord(word); });
    }
  }
  group_.clear();
  return added;
}

Result<> NumberListBuilder::addWord(const Word& word) {
  if (word.text.ends_with('.')) {
    numbers_.noteOnce("numbers.note_final_point", word.text, word.place);
  } else if (word.apostrophe) {
    std::string written = word.text;
    std::ranges::replace(written, '.', '\'');
    numbers_.noteOnce("numbers.note_apostrophe", written, word.place);
  } else if (hasThousandsPoints(word.text)) {
    if (numbers_.mark() == DecimalMark::Comma) {
      return numbers_.add(withoutThousandsPoints(word.text), word.text, word.place);
    }
    numbers_.noteReading("numbers.note_decimal_point", word.text, word.place, DecimalMark::Comma);
  }
  return numbers_.add(word.text, word.text, word.place);
}

void NumberListBuilder::noteUnusualGap(const Word& previous, const Word& word) {
  const Gap& gap = word.before;
  if (gap.line) {
    return;
  }
  if (gap.commas > 1 || gap.semicolons > 1) {
    numbers_.noteOnce("numbers.note_empty_cell", word.text, word.place);
  }
  // Few people write a leading zero, but 1 000 is a usual way to write a thousand.
  const bool leadingZero = word.text.starts_with('0') && !previous.text.starts_with('0');
  if (gap.space && gap.commas == 0 && !gap.cell && isThousands(word) && (leadingZero || gap.hardSpace)) {
    numbers_.noteOnce("numbers.note_thousands", previous.text + ' ' + word.text, word.place);
  }
}

}  // namespace tapet::formats
