// Reads each row of a table as a document. The header gives the keys: `place.x` is a key within
// another, and `moves[0]` or `moves.0` is an item of a list.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"
#include "formats/markdown.hpp"
#include "formats/table/csv.hpp"

namespace tapet::formats {

class TableDocuments {
 public:
  /// `head` is the start of the text, which must still be fed. A row with `kindKey` in its column is a header.
  TableDocuments(std::string_view head, CsvLayout layout, std::string_view kindKey);

  [[nodiscard]] Result<> feed(std::string_view text, DocumentVisitor& visitor);
  [[nodiscard]] Result<std::vector<Message>> finish(DocumentVisitor& visitor);

 private:
  struct Field {
    /// The keys that lead to it, outermost first.
    std::vector<std::string> path;
    /// For a list, one for each item, in order.
    std::vector<std::size_t> columns;
    bool list = false;
  };

  Result<> takeRow(const CsvRow& row, DocumentVisitor& visitor);
  void takeHeader(const CsvRow& header);
  [[nodiscard]] Result<> checkShape(const CsvRow& row, Place start);
  [[nodiscard]] static Result<> visitField(const Field& field, const CsvRow& row, Place start,
                                           DocumentVisitor& visitor);

  MarkdownFilter markdown_;
  CsvSplitter splitter_;
  std::string_view kindKey_;
  std::vector<Message> notes_;
  CsvRow header_;
  std::size_t kindColumn_ = 0;
  std::vector<Field> fields_;
  /// Every row so far has all its cells, as a program writes them. A short last row then means a cut file.
  bool rowsAreFull_ = true;
  std::int64_t documents_ = 0;
};

}  // namespace tapet::formats
