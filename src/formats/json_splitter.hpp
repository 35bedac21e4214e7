// Cuts a stream of JSON into documents, because nlohmann's parser cannot pause between chunks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/cursor.hpp"
#include "formats/document.hpp"

namespace tapet::formats {

/// Reads an array of documents, one document to a line, or documents one after another.
/// Comments and trailing commas become spaces, which keeps every position as it is in the file.
class JsonSplitter {
 public:
  static constexpr std::size_t largestDocumentMiB = 16;
  static constexpr std::size_t deepestNesting = 100;

  [[nodiscard]] Result<> feed(std::string_view text, DocumentVisitor& visitor);
  [[nodiscard]] Result<> finish() const;

 private:
  enum class State : std::uint8_t { Code, String, Escape, Slash, LineComment, BlockComment, BlockCommentStar };

  Result<> take(char byte, DocumentVisitor& visitor);
  Result<> takeBetweenDocuments(char byte);
  Result<> takeInDocument(char byte, DocumentVisitor& visitor);
  Result<> takeInComment(char byte);
  void blankTrailingComma();

  Cursor cursor_;
  State state_ = State::Code;
  bool inArray_ = false;
  /// The brackets still to be closed, innermost last. Empty between documents.
  std::string closers_;
  std::string document_;
  Place start_;
  Place slash_;
};

}  // namespace tapet::formats
