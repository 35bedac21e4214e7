// A document in any format, as a stream of events. No tree is built, which saves time and memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace tapet::formats {

/// Both limits are MongoDB's own.
inline constexpr std::size_t largestDocumentMiB = 16;
inline constexpr std::size_t largestDocument = largestDocumentMiB << 20;
inline constexpr std::size_t deepestNesting = 100;

[[nodiscard]] inline std::unexpected<Error> documentTooLarge(Place start) {
  return failure("document.too_large", {{"limit", largestDocumentMiB}}, start);
}
[[nodiscard]] inline std::unexpected<Error> documentTooDeep(Place start) {
  return failure("document.too_deep", {{"limit", deepestNesting}}, start);
}

/// Two keys that every document of an exercise has, written as `foldSpelling` gives them.
struct DocumentKeys {
  /// Says what kind of thing the document is. It tells data from a shell's replies, and a table's header from its
  /// title.
  std::string_view kind;
  /// Any other key. A shell's command that names it may be changing the data.
  std::string_view detail;
};

enum class Container : std::uint8_t { Object, List };

struct Scalar {
  /// A table's cell has no type: the visitor decides whether it is text or a number.
  enum class Kind : std::uint8_t { Null, Boolean, Number, Text, Cell };
  Kind kind = Kind::Null;
  /// A number keeps the digits that the file has.
  std::string_view text;
};

/// Values that JSON has no type for, such as dates and ObjectIds, come as objects.
class DocumentVisitor {
 public:
  virtual ~DocumentVisitor() = default;

  /// Forgets any document that was begun and not ended.
  virtual void beginDocument() = 0;
  virtual void open(Container container) = 0;
  virtual void close() = 0;
  virtual void key(std::string_view name) = 0;
  virtual void scalar(Scalar value) = 0;
  /// The document that began at `start` is whole.
  [[nodiscard]] virtual Result<> endDocument(Place start) = 0;

  /// Whether a list or an object belongs under the last key. If so, a table's cell may hold JSON.
  [[nodiscard]] virtual bool expectsContainer() const = 0;
};

}  // namespace tapet::formats
