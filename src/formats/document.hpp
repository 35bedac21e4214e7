// A document as a stream of events, whatever its format, so that no tree of it is ever built.
#pragma once

#include <cstdint>
#include <string_view>

#include "base/error.hpp"

namespace tapet::formats {

enum class Container : std::uint8_t { Object, List };

struct Scalar {
  enum class Kind : std::uint8_t { Null, Boolean, Number, Text };
  Kind kind = Kind::Null;
  /// A number keeps the digits that the file has.
  std::string_view text;
};

class DocumentVisitor {
 public:
  virtual ~DocumentVisitor() = default;

  virtual void open(Container container) = 0;
  virtual void close() = 0;
  virtual void key(std::string_view name) = 0;
  virtual void scalar(Scalar value) = 0;
  /// The document that began at `start` is whole.
  [[nodiscard]] virtual Result<> endDocument(Place start) = 0;
};

}  // namespace tapet::formats
