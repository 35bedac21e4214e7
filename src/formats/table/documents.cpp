#include "formats/table/documents.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <utility>

#include "base/numbers/whole_numbers.hpp"
#include "formats/json/document.hpp"

namespace tapet::formats {
namespace {

struct ColumnName {
  std::vector<std::string> path;
  std::optional<std::int64_t> item;
};

ColumnName parseColumnName(std::string_view name) {
  ColumnName parsed;
  while (!name.empty() && parsed.path.size() + 2 < deepestNesting) {
    const std::string_view key = name.substr(0, name.find_first_of(".[]/"));
    name.remove_prefix(std::min(key.size() + 1, name.size()));
    if (!trim(key).empty()) {
      parsed.path.emplace_back(key);
    }
  }
  if (parsed.path.size() > 1) {
    if (const auto item = parseWhole(parsed.path.back(), 0, largestDocument)) {
      parsed.item = *item;
      parsed.path.pop_back();
    }
  }
  return parsed;
}

}  // namespace

TableDocuments::TableDocuments(std::string_view head, CsvLayout layout, std::string_view kindKey)
    : splitter_(layout), kindKey_(kindKey) {
  noteTitle(MarkdownFilter().feed(head, true), layout, notes_);
}

Result<> TableDocuments::feed(std::string_view text, DocumentVisitor& visitor) {
  return splitter_.feed(markdown_.feed(text, false), [&](const CsvRow& row) { return takeRow(row, visitor); });
}

Result<std::vector<Message>> TableDocuments::finish(DocumentVisitor& visitor) {
  const RowSink sink = [&](const CsvRow& row) { return takeRow(row, visitor); };
  return splitter_.feed(markdown_.feed({}, true), sink)
      .and_then([&] { return splitter_.finish(sink); })
      .transform([this] { return std::move(notes_); });
}

Result<> TableDocuments::takeRow(const CsvRow& row, DocumentVisitor& visitor) {
  // Exports that have been joined each bring their own header.
  if (header_.cells.empty() || foldSpelling(withoutColumnType(row.at(kindColumn_))) == kindKey_) {
    takeHeader(row);
    return {};
  }
  const Place start{.line = row.line(), .document = ++documents_};
  Result<> visited = checkShape(row, start);
  visitor.beginDocument();
  visitor.open(Container::Object);
  for (auto field = fields_.begin(); visited && field != fields_.end(); ++field) {
    visited = visitField(*field, row, start, visitor);
  }
  return visited.and_then([&] {
    visitor.close();
    return visitor.endDocument(start);
  });
}

void TableDocuments::takeHeader(const CsvRow& header) {
  header_ = header;
  kindColumn_ = header.find(kindKey_);

  std::map<std::vector<std::string>, std::vector<std::pair<std::optional<std::int64_t>, std::size_t>>> columnsByPath;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (ColumnName name = parseColumnName(withoutColumnType(header.at(column))); !name.path.empty()) {
      columnsByPath[std::move(name.path)].emplace_back(name.item, column);
    }
  }
  fields_.clear();
  for (auto& [path, columns] : columnsByPath) {
    std::ranges::sort(columns);
    // Compass gives an empty list a column of its own, beside those of the items.
    const auto items = std::ranges::find_if(columns, [](const auto& column) { return column.first.has_value(); });
    for (const auto part : {std::span(columns.begin(), items), std::span(items, columns.end())}) {
      if (!part.empty()) {
        fields_.push_back({.path = path,
                           .columns = std::ranges::to<std::vector>(std::views::values(part)),
                           .list = part.size() > 1 || part.front().first.has_value()});
      }
    }
  }
}

Result<> TableDocuments::checkShape(const CsvRow& row, Place start) {
  const bool full = row.cells.size() >= header_.cells.size();
  if (!full && !row.ended && rowsAreFull_ && documents_ > 1) {
    return failure("table.cut_in_row", {}, start);
  }
  rowsAreFull_ = rowsAreFull_ && full;
  // A first column with no name only numbers the rows.
  for (std::size_t column = 1; column < row.cells.size(); ++column) {
    if (header_.at(column).empty() && !row.at(column).empty()) {
      start.column = row.cells[column].place.column;
      return failure("table.no_header", {{"text", excerpt(row.at(column))}}, start);
    }
  }
  return {};
}

Result<> TableDocuments::visitField(const Field& field, const CsvRow& row, Place start, DocumentVisitor& visitor) {
  std::span<const std::size_t> columns = field.columns;
  while (!columns.empty() && row.at(columns.back()).empty()) {
    columns = columns.first(columns.size() - 1);
  }
  if (columns.empty()) {
    return {};
  }
  visitor.key(field.path.front());
  for (const std::string& key : field.path | std::views::drop(1)) {
    visitor.open(Container::Object);
    visitor.key(key);
  }

  const std::string_view first = row.at(columns.front());
  if (field.list) {
    visitor.open(Container::List);
    for (const std::size_t column : columns) {
      visitor.scalar({.kind = Scalar::Kind::Cell, .text = row.at(column)});
    }
    visitor.close();
  } else if (visitor.expectsContainer() && (first.starts_with('[') || first.starts_with('{'))) {
    start.column = row.cells[columns.front()].place.column;
    if (auto parsed = visitJsonValue(first, start, visitor); !parsed) {
      // Doubled quotes shift the columns within a cell, so the place is the cell's own.
      parsed.error().place = start;
      return parsed;
    }
  } else {
    visitor.scalar({.kind = Scalar::Kind::Cell, .text = first});
  }
  for (std::size_t depth = 1; depth < field.path.size(); ++depth) {
    visitor.close();
  }
  return {};
}

}  // namespace tapet::formats
