#include "ui/files/number_file.hpp"

#include <utility>

namespace tapet::ui {

Result<> NumberFileReader::feed(std::string_view bytes) {
  bytes_ += bytes;
  const Result<> fed = needsColumn() ? Result<>{} : reader_.feed(bytes);
  return needsColumn() ? Result<>{} : fed;
}

Result<NumberFile> NumberFileReader::finish() {
  NumberFile file{.reading = reading_};
  if (!needsColumn()) {
    auto list = reader_.finish();
    if (list) {
      file.list = std::move(*list);
    } else if (!needsColumn()) {
      return std::unexpected(list.error());
    }
  }
  file.table = reader_.table();
  const bool markInDoubt = (file.list && file.list->otherReading) || reading_.mark != formats::DecimalMark::Guess;
  if (file.hasSeveralColumns() || markInDoubt) {
    file.bytes = std::make_shared<const std::string>(std::move(bytes_));
  }
  return file;
}

bool NumberFileReader::needsColumn() const {
  const auto& table = reader_.table();
  return table && !table->choose(reading_.column);
}

}  // namespace tapet::ui
