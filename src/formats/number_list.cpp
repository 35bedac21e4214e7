#include "formats/number_list.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace tapet::formats {
namespace {

constexpr std::size_t wordsToTellStyle = 2000;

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

std::string withoutThousandsPoints(std::string text) {
  if (hasThousandsPoints(text)) {
    std::erase(text, '.');
  }
  return text;
}

}  // namespace

Result<> NumberListBuilder::add(const Word& word, Form form) {
  if (settled_) {
    return addToGroup(word);
  }
  form_ = form;
  opening_.push_back(word);
  return opening_.size() < wordsToTellStyle ? Result<>{} : settleStyle();
}

Result<NumberList> NumberListBuilder::finish() {
  auto done = (settled_ ? Result<>{} : settleStyle()).and_then([this] { return endGroup(); });
  if (!done) {
    return std::unexpected(done.error());
  }
  if (list_.values.empty()) {
    return failure("numbers.none");
  }
  return std::move(list_);
}

Result<> NumberListBuilder::settleStyle() {
  settled_ = true;
  // `[1,5; 2,5]` is in brackets, but it is no JSON.
  if (form_ == Form::Json && std::ranges::any_of(opening_, [](const Word& word) {
        return word.before.cell && word.before.commas == 0 && !word.before.line;
      })) {
    form_ = Form::Plain;
  }
  mark_ = form_ == Form::Json ? DecimalMark::Point : mark_;
  const auto style = guessStyle(opening_, mark_, form_ == Form::Plain);
  if (!style) {
    return std::unexpected(style.error());
  }
  decimalComma_ = style->decimalComma;
  if (style->headingWords > 0) {
    const Place lastHeading = opening_[style->headingWords - 1].place;
    list_.notes.push_back({"numbers.note_heading", {{"count", lastHeading.line}}});
  }
  if (style->grid && form_ == Form::Plain) {
    list_.notes.push_back({"numbers.note_grid"});
  }
  for (const Word& word : std::span(opening_).subspan(style->headingWords)) {
    if (auto added = addToGroup(word); !added) {
      return added;
    }
  }
  return {};
}

Result<> NumberListBuilder::addToGroup(const Word& word) {
  const bool joined = !group_.empty() && joinedByComma(group_.back(), word);
  inRun_ = inRun_ || (joined && group_.size() == 2);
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
  if (pair && decimalComma_) {
    noteOnce("numbers.note_decimal_comma", written, group_[0].place);
    added = addValue(withoutThousandsPoints(group_[0].text) + '.' + group_[1].text, written, group_[0].place);
  } else {
    if (pair) {
      noteOnce("numbers.note_separating_comma", written, group_[0].place);
    }
    for (const Word& word : group_) {
      added = added.and_then([&] { return addWhole(word); });
    }
  }
  group_.clear();
  return added;
}

Result<> NumberListBuilder::addWhole(const Word& word) {
  if (hasThousandsPoints(word.text)) {
    if (mark_ == DecimalMark::Comma) {
      return addValue(withoutThousandsPoints(word.text), word.text, word.place);
    }
    noteOnce("numbers.note_decimal_point", word.text, word.place);
  }
  return addValue(word.text, word.text, word.place);
}

Result<> NumberListBuilder::addValue(std::string_view digits, std::string_view asWritten, Place place) {
  if (list_.values.size() == mostValues) {
    return failure("numbers.too_many", {{"limit", mostValues}}, place);
  }
  return parseDigits(digits, asWritten, place).transform([this](Decimal value) { list_.values.push_back(value); });
}

void NumberListBuilder::noteOnce(std::string_view key, std::string_view text, Place place) {
  if (mark_ == DecimalMark::Guess && std::ranges::find(list_.notes, key, &Message::key) == list_.notes.end()) {
    list_.notes.push_back({key, {{"text", excerpt(text)}, {"line", place.line}}});
  }
}

Result<Decimal> parseNumber(std::string_view text) {
  text = trim(text);
  if (text.empty()) {
    return failure("numbers.missing");
  }
  std::string digits(text);
  if (constexpr std::string_view minus = "−"; digits.starts_with(minus)) {
    digits.replace(0, minus.size(), "-");
  }
  std::ranges::replace(digits, ',', '.');
  return parseDigits(digits, text, {});
}

}  // namespace tapet::formats
