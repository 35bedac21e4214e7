// Picks the exercise's fields out of one document's events. It judges nothing: the kind of object
// may come last, and only then is it known which fields matter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"
#include "rats/factory.hpp"

namespace tapet::rats {

struct DocumentFields {
  std::optional<std::string> kind;
  std::optional<std::string> x;
  std::optional<std::string> y;
  std::string id;
  std::string name;
  /// The moves up to the first bad one.
  std::vector<Move> moves;
  std::optional<std::string> badMove;
  bool hasMoves = false;
};

class FieldCollector : public formats::DocumentVisitor {
 public:
  void open(formats::Container container) override;
  void close() override;
  void key(std::string_view name) override;
  void scalar(formats::Scalar value) override;

 protected:
  /// The fields of the document that has just ended.
  DocumentFields takeFields();

 private:
  enum class Field : std::uint8_t { Document, Position, Kind, Id, Name, X, Y, Moves, Move, Other };

  [[nodiscard]] static Field fieldIn(Field parent, std::string_view name);
  void store(Field field, std::string_view text);
  void addMove(std::string_view text);

  /// What each open container is, outermost first.
  std::vector<Field> open_;
  /// What the next value is.
  Field next_ = Field::Document;
  DocumentFields fields_;
};

}  // namespace tapet::rats
