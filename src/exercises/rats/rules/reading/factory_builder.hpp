// Judges each document, from a file or from a server, and makes a factory of them.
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
  /// Under a hash of all but an id's last byte, a bit for that byte, so that ids in sequence share a
  /// slot. A clash is next to impossible, and would only add to a note.
  FlatMap<std::uint64_t> ids_;
  formats::CountedNote unknownKinds_;
  formats::CountedNote repeatedIds_;
  formats::CountedNote ratsWithoutMoves_;
};

}  // namespace tapet::rats
