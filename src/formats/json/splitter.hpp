// Cuts a stream of JSON into documents, because nlohmann's parser cannot pause between chunks.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/cursor.hpp"
#include "formats/document.hpp"
#include "formats/json/between_documents.hpp"

namespace tapet::formats {

/// It only matches brackets, to find where each document ends. The parser checks the rest.
class JsonSplitter {
 public:
  explicit JsonSplitter(DocumentKeys keys) : between_(keys) {}

  /// `text` is whole characters of UTF-8.
  [[nodiscard]] Result<> feed(std::string_view text, DocumentVisitor& visitor);
  /// Returns the notes on what was skipped.
  [[nodiscard]] Result<std::vector<Message>> finish(DocumentVisitor& visitor);

 private:
  Result<> takeDocuments(bool last, DocumentVisitor& visitor);
  /// These two return how many bytes of `rest` they have used: 0 if they need more text.
  Result<std::size_t> takeDocument(std::string_view rest, bool last, DocumentVisitor& visitor);
  Result<std::size_t> deliver(std::string_view document, DocumentVisitor& visitor);
  [[nodiscard]] Place documentStart() const;

  /// The text that has not been used yet, and where it starts.
  std::string waiting_;
  Cursor cursor_;
  /// A long token is looked at again only when the text has doubled, which keeps the time linear.
  std::size_t retrySize_ = 0;

  /// How much of the current document has been scanned, and the brackets open there.
  std::size_t scanned_ = 0;
  std::string closers_;
  std::int64_t documents_ = 0;
  BetweenDocuments between_;
};

}  // namespace tapet::formats
