// A file of numbers as the page holds it. Where it could be read in another way, with another column
// or another decimal mark, its bytes are kept, so that the choice needs no second visit to the disk.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/numbers/reader.hpp"

namespace tapet::ui {

struct NumberFile {
  /// Nothing until one of the table's columns is chosen.
  std::optional<formats::NumberList> list;
  formats::Reading reading;
  std::optional<formats::NumberTable> table;
  /// Null if there is no other way to read them.
  std::shared_ptr<const std::string> bytes;

  [[nodiscard]] bool hasSeveralColumns() const { return table && table->numeric.size() > 1; }
};

class NumberFileReader {
 public:
  explicit NumberFileReader(const formats::Reading& reading = {}) : reading_(reading), reader_(reading) {}

  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<NumberFile> finish();

 private:
  [[nodiscard]] bool needsColumn() const;

  formats::Reading reading_;
  formats::NumberReader reader_;
  std::string bytes_;
};

}  // namespace tapet::ui
