#include "formats/numbers/reader.hpp"

#include <algorithm>

namespace tapet::formats {
namespace {

/// The table to read when the user has not named a column. A text that reads as a list is a list.
/// So is a list with a typo: reading it as a table would hide the typo.
std::optional<Table> obviousTable(std::string_view lines, std::span<const Table> tables) {
  ListReader list;
  const bool isList = list.feed(lines) && (list.isOpen() || list.finish());
  const auto found = std::ranges::find_if(tables, [&](const Table& table) {
    return table.onlyLooksLikeList || (!isList && table.names.size() > 1 && (table.hasHeader || table.hasLabels));
  });
  return found == tables.end() ? std::nullopt : std::optional(*found);
}

std::optional<Table> tableIn(std::string_view lines, const Reading& reading) {
  auto tables = guessTables(lines);
  if (reading.mark == DecimalMark::Comma) {
    std::erase_if(tables, [](const Table& table) {
      return table.layout.separator == ',' && !table.hasHeader && !table.hasLabels;
    });
  }
  auto obvious = obviousTable(lines, tables);
  if (obvious || tables.empty() || !std::holds_alternative<std::string>(reading.column)) {
    return obvious;
  }
  const auto found =
      std::ranges::find_if(tables, [&](const Table& table) { return table.choose(reading.column).has_value(); });
  return found == tables.end() ? tables.front() : *found;
}

}  // namespace

Result<> NumberReader::feed(std::string_view bytes) {
  return take(decoder_.feed(bytes), false);
}

Result<NumberList> NumberReader::finish() {
  return take(decoder_.finish(), true).and_then([this] {
    return std::visit([](auto& form) { return form.finish(); }, form_);
  });
}

bool NumberReader::finishEarly() {
  return take(decoder_.finish(), true) && ((!table_ && std::get<ListReader>(form_).isOpen()) || finish());
}

Result<> NumberReader::take(std::string_view text, bool last) {
  text = markdown_.feed(text, last);
  const auto head = head_.gather(text, last);
  return (head ? chooseForm(*head) : Result<>{}).and_then([&] {
    return std::visit([&](auto& form) { return form.feed(text); }, form_);
  });
}

Result<> NumberReader::chooseForm(std::string_view head) {
  const bool chosen = !std::holds_alternative<std::monostate>(reading_.column);
  const bool php = isPhpData(head, phpVariable_);
  if (!php) {
    table_ = tableIn(head.size() < headBytes ? head : head.substr(0, head.rfind('\n') + 1), reading_);
  }
  if (!table_) {
    form_.emplace<ListReader>(reading_.mark, php ? std::optional(PhpStringFinder(phpVariable_)) : std::nullopt);
    return chosen ? failure("numbers.no_table") : Result<>{};
  }
  const Table& table = *table_;
  return table.choose(reading_.column).transform([&](std::size_t column) {
    NumberCollector numbers(reading_.mark);
    noteTitle(head, table.layout, numbers.notes());
    if (!table.hasHeader) {
      numbers.notes().push_back({"numbers.note_no_header", {{"line", table.layout.firstLine}}});
    }
    if (!chosen && table.names.size() > 1) {
      numbers.notes().push_back(
          {"numbers.note_column", {{"name", excerpt(table.names[column])}, {"line", table.layout.firstLine}}});
    }
    form_.emplace<ColumnReader>(table, column, std::move(numbers));
  });
}

}  // namespace tapet::formats
