// Checks each document, from a file or from a server, and makes a factory of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/flat_map.hpp"
#include "exercises/rats/rules/factory.hpp"
#include "exercises/rats/rules/reading/document_fields.hpp"
#include "formats/counted_note.hpp"

namespace tapet::rats {

/// The kind that a document's `objecte` names, however it is spelled.
[[nodiscard]] std::optional<Kind> kindNamed(std::string_view name);

class FactoryBuilder final : public FieldCollector {
 public:
  Result<> endDocument(Place start) override;
  /// Its own notes follow those that it is given.
  [[nodiscard]] Result<Factory> finish(std::vector<Message> notes = {});

 private:
  /// False if it was there already.
  bool addId(std::string_view id);
  Result<> addRat(Label label, Cell cell, Place start);

  Factory factory_;
  /// The ids seen. The key is a hash of an id without its last byte, and the value has a bit for that byte, so
  /// consecutive ids share a slot. A collision is very unlikely, and would only change the count in a note.
  FlatMap<std::uint64_t> ids_;
  formats::CountedNote unknownKinds_;
  formats::CountedNote repeatedIds_;
  formats::CountedNote ratsWithoutMoves_;
};

}  // namespace tapet::rats
