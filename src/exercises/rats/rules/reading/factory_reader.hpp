#pragma once

#include <string_view>
#include <utility>

#include "exercises/rats/rules/reading/factory_builder.hpp"
#include "formats/document_reader.hpp"

namespace tapet::rats {

inline constexpr formats::DocumentKeys documentKeys{.kind = "objecte", .detail = "posicio"};

/// Reads a factory from a file. Feed it the bytes in chunks of any size, then finish it. After an
/// error, discard it.
class FactoryReader {
 public:
  [[nodiscard]] Result<> feed(std::string_view bytes) { return documents_.feed(bytes, builder_); }
  [[nodiscard]] Result<Factory> finish() {
    return documents_.finish(builder_).and_then([this](auto notes) { return builder_.finish(std::move(notes)); });
  }

 private:
  formats::DocumentReader documents_{documentKeys};
  FactoryBuilder builder_;
};

}  // namespace tapet::rats
