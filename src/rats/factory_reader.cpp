#include "rats/factory_reader.hpp"

#include <utility>

#include "base/text.hpp"

namespace tapet::rats {
namespace {

Result<std::int32_t> readCoordinate(const std::optional<std::string>& text, std::string_view field, Place place) {
  if (!text) {
    return failure("rats.missing_field", {{"field", field}}, place);
  }
  const auto number = Decimal::parse(trim(*text));
  if (!number || !number->isWhole() || *number < Decimal(-farthestCoordinate) ||
      *number > Decimal(farthestCoordinate)) {
    return failure("rats.bad_coordinate", {{"field", field}, {"text", excerpt(*text)}, {"limit", farthestCoordinate}},
                   place);
  }
  return static_cast<std::int32_t>(number->wholePart());
}

Result<Cell> readCell(const DocumentFields& fields, Place place) {
  return readCoordinate(fields.x, "posicio.x", place).and_then([&](std::int32_t x) {
    return readCoordinate(fields.y, "posicio.y", place).transform([&](std::int32_t y) { return Cell{.x = x, .y = y}; });
  });
}

/// The best that an error can call a rat by.
std::string mention(const Label& label) {
  return label.name.empty() ? label.reference() : excerpt(label.name);
}

}  // namespace

Result<> FactoryReader::feed(std::string_view bytes) {
  return splitter_.feed(decoder_.feed(bytes), *this);
}

Result<Factory> FactoryReader::finish() {
  if (auto done = splitter_.feed(decoder_.finish(), *this).and_then([this] { return splitter_.finish(); }); !done) {
    return std::unexpected(done.error());
  }
  if (factory_.rats.empty() && factory_.cats.empty() && factory_.cheeses.empty()) {
    return failure("rats.nothing");
  }
  const auto noteIfAny = [this](const Oddity& oddity, std::string_view key) {
    if (oddity.count > 0) {
      factory_.notes.push_back(oddity.note(key));
    }
  };
  noteIfAny(unknownKinds_, "rats.note_unknown_kind");
  noteIfAny(repeatedIds_, "rats.note_repeated_id");
  noteIfAny(ratsWithoutMoves_, "rats.note_no_moves");
  return std::move(factory_);
}

Result<> FactoryReader::endDocument(Place start) {
  DocumentFields fields = takeFields();
  if (!fields.kind) {
    return failure("rats.missing_field", {{"field", "objecte"}}, start);
  }
  const std::string kind = foldSpelling(*fields.kind);
  if (kind != "rata" && kind != "gat" && kind != "formatge") {
    unknownKinds_.add(*fields.kind, start);
    return {};
  }
  const auto cell = readCell(fields, start);
  if (!cell) {
    return std::unexpected(cell.error());
  }
  if (!fields.id.empty() && !ids_.insert(fields.id).second) {
    repeatedIds_.add(fields.id, start);
  }

  Label label{.name = std::move(fields.name), .id = std::move(fields.id), .document = start.document};
  if (kind == "formatge") {
    factory_.cheeses.push_back(*cell);
  } else if (kind == "gat") {
    factory_.cats.push_back({.label = std::move(label), .cell = *cell});
  } else if (fields.badMove) {
    return failure("rats.bad_move",
                   {{"rat", mention(label)}, {"position", fields.moves.size() + 1}, {"text", excerpt(*fields.badMove)}},
                   start);
  } else {
    if (!fields.hasMoves) {
      ratsWithoutMoves_.add(mention(label), start);
    }
    factory_.rats.push_back({.label = std::move(label), .start = *cell, .moves = std::move(fields.moves)});
  }
  return {};
}

void FactoryReader::Oddity::add(std::string_view text, Place place) {
  if (count++ == 0) {
    example = excerpt(text);
    document = place.document;
  }
}

Message FactoryReader::Oddity::note(std::string_view key) const {
  return {.key = key, .arguments = {{"count", count}, {"text", example}, {"document", document}}};
}

}  // namespace tapet::rats
