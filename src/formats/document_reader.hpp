// Reads documents from a file in any of their forms: JSON and its dialects, BSON, or a table.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/text/text_decoder.hpp"
#include "formats/bson/bson.hpp"
#include "formats/head_buffer.hpp"
#include "formats/json/splitter.hpp"
#include "formats/table/documents.hpp"

namespace tapet::formats {

/// Feed it the file's bytes in chunks of any size, then finish it. After an error, discard it.
class DocumentReader {
 public:
  /// With no keys, it reads no table.
  explicit DocumentReader(DocumentKeys keys = {}) : keys_(keys), form_(JsonSplitter(keys)) {}

  [[nodiscard]] Result<> feed(std::string_view bytes, DocumentVisitor& visitor);
  /// Returns the notes on what was skipped.
  [[nodiscard]] Result<std::vector<Message>> finish(DocumentVisitor& visitor);

 private:
  Result<> take(std::string_view bytes, bool last, DocumentVisitor& visitor);
  void chooseForm(std::string_view head);

  DocumentKeys keys_;
  HeadBuffer head_;
  TextDecoder decoder_;
  std::variant<JsonSplitter, TableDocuments, BsonSplitter> form_;
};

}  // namespace tapet::formats
