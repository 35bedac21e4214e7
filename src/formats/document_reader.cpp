#include "formats/document_reader.hpp"

#include "formats/table/table.hpp"

namespace tapet::formats {

Result<> DocumentReader::feed(std::string_view bytes, DocumentVisitor& visitor) {
  return take(bytes, false, visitor);
}

Result<std::vector<Message>> DocumentReader::finish(DocumentVisitor& visitor) {
  return take({}, true, visitor).and_then([&] {
    return std::visit([&](auto& form) { return form.finish(visitor); }, form_);
  });
}

Result<> DocumentReader::take(std::string_view bytes, bool last, DocumentVisitor& visitor) {
  const auto pass = [&](std::string_view piece) {
    return std::visit([&](auto& form) { return form.feed(piece, visitor); }, form_);
  };
  if (const auto head = head_.gather(bytes, last)) {
    chooseForm(*head);
  }
  if (std::holds_alternative<BsonSplitter>(form_)) {
    return pass(bytes);
  }
  return pass(decoder_.feed(bytes)).and_then([&] { return last ? pass(decoder_.finish()) : Result<>{}; });
}

void DocumentReader::chooseForm(std::string_view head) {
  if (looksLikeBson(head)) {
    form_.emplace<BsonSplitter>();
    return;
  }
  const std::string text = decodeText(head);
  if (const auto tables = guessTables(text, keys_.kind); !keys_.kind.empty() && !tables.empty()) {
    form_.emplace<TableDocuments>(text, tables.front().layout, keys_.kind);
  }
}

}  // namespace tapet::formats
