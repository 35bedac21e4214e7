#include "exercises/arrays/screen/reading_choices.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

using formats::DecimalMark;

std::string nameOf(const formats::NumberTable& table, std::size_t column) {
  return printable(excerpt(table.names[column], 32));
}

}  // namespace

void ReadingChoices::offer(const Source& source, NumberFile file) {
  if (!file.list) {
    waiting_ = {source, std::move(file)};
    question_.open();
    return;
  }
  shown_ = {source, std::move(file)};
  // The sample that the screen opens with may arrive behind the question.
  if (source.origin != Source::Origin::Usual) {
    question_.close();
    waiting_ = {};
  }
}

void ReadingChoices::reread(const Held& held, const formats::Reading& reading) {
  loader_.reread(held.source, held.file.bytes, reading);
}

void ReadingChoices::drawOtherReading(Ui& ui, Column& column) {
  const NumberFile& file = shown_.file;
  const auto other = file.list ? file.list->otherReading : std::nullopt;
  const bool settled = file.reading.mark != DecimalMark::Guess;
  if (settled) {
    note(ui, column, ui.say(file.reading.mark == DecimalMark::Comma ? "arrays.read_comma" : "arrays.read_point"));
  }
  if (other || settled) {
    const Button change{.id = "reading", .label = ui.say(settled ? "arrays.first_reading" : "arrays.other_reading")};
    if (button(ui, column.take(controlHeight, 8), change)) {
      reread(shown_, {.mark = other.value_or(DecimalMark::Guess), .column = file.reading.column});
    }
  }
}

void ReadingChoices::drawColumns(Ui& ui, Column& column) {
  const NumberFile& file = shown_.file;
  if (!file.table || !file.hasSeveralColumns()) {
    return;
  }
  const formats::NumberTable& table = *file.table;
  Select list{.id = "column", .label = ui.say("arrays.column")};
  for (const std::size_t position : table.numeric) {
    list.chosen = table.choose(file.reading.column) == position ? list.options.size() : list.chosen;
    list.options.push_back(nameOf(table, position));
  }
  section(ui, column, list.label);
  if (const auto picked = select(ui, column.take(controlHeight, 8), list)) {
    reread(shown_, {.column = table.numeric[*picked]});
  }
}

void ReadingChoices::drawSheet(Ui& ui) {
  question_.draw(ui, ui.say("arrays.which_column"), [&](Column& column) {
    // Any further ones can be chosen afterwards, in the panel.
    constexpr std::size_t mostButtons = 40;
    const formats::NumberTable& table = waiting_.file.table.value();
    paragraph(ui, column, ui.say("arrays.several_columns", {{"count", table.numeric.size()}}),
              style::detail.in(colour::muted));
    for (const std::size_t position : table.numeric | std::views::take(mostButtons)) {
      Rect row = column.take(controlHeight, 8);
      const Button choice{.id = "column-" + std::to_string(position), .label = nameOf(table, position)};
      const bool pressed = button(ui, row.cutLeft(std::min(240.0F, row.width / 2), 16), choice);
      label(ui, row, printable(table.previews[position]), style::detail.in(colour::muted));
      if (pressed) {
        reread(waiting_, {.column = position});
        question_.close();
      }
    }
  });
}

}  // namespace tapet::ui
