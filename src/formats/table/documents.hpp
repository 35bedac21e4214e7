// Reads each row of a table as a document. The header gives the keys: `posicio.x` is a key within
// another, and `previsioMoviments[0]` or `previsioMoviments.0` is an item of a list.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"
#include "formats/table/csv.hpp"

namespace tapet::formats {

/// Every document has this field, so the row that names it is the header.
inline constexpr std::string_view kindField = "objecte";

/// Where the header is and what separates its cells, if the start of a text has one.
[[nodiscard]] std::optional<CsvLayout> findDocumentTable(std::string_view head);

class TableDocuments {
 public:
  /// `head` is the start of the text, which must still be fed.
  TableDocuments(std::string_view head, CsvLayout layout);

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

  CsvSplitter splitter_;
  std::vector<Message> notes_;
  CsvRow header_;
  std::size_t kindColumn_ = 0;
  std::vector<Field> fields_;
  /// Programs write every cell of every row, and people leave out the last empty ones.
  bool rowsAreFull_ = true;
  std::int64_t documents_ = 0;
};

}  // namespace tapet::formats
