// Reads a factory from JSON documents.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_set>

#include "base/text_decoder.hpp"
#include "formats/json_splitter.hpp"
#include "rats/document_fields.hpp"
#include "rats/factory.hpp"

namespace tapet::rats {

/// Feed it the file's bytes in chunks of any size, then finish it. After an error, discard it.
class FactoryReader final : private FieldCollector {
 public:
  [[nodiscard]] Result<> feed(std::string_view bytes);
  [[nodiscard]] Result<Factory> finish();

 private:
  /// How often something odd turned up, and its first example.
  struct Oddity {
    std::size_t count = 0;
    std::string example;
    std::int64_t document = 0;

    void add(std::string_view text, Place place);
    [[nodiscard]] Message note(std::string_view key) const;
  };

  Result<> endDocument(Place start) override;

  TextDecoder decoder_;
  formats::JsonSplitter splitter_;
  Factory factory_;
  std::unordered_set<std::string> ids_;
  Oddity unknownKinds_;
  Oddity repeatedIds_;
  Oddity ratsWithoutMoves_;
};

}  // namespace tapet::rats
