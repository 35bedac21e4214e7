// Picks the exercise's fields out of one document's events. It checks nothing: the kind of object
// may come last, and only then is it known which fields matter.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "exercises/rats/rules/factory.hpp"
#include "formats/document.hpp"

namespace tapet::rats {

struct Coordinate {
  std::string text;
  /// In a table it may be written as a spreadsheet writes numbers.
  bool inCell = false;
};

struct Position {
  std::optional<Coordinate> x;
  std::optional<Coordinate> y;
};

struct DocumentFields {
  std::optional<std::string> kind;
  std::optional<Position> position;
  /// An x and a y beside the other fields, as a table made by hand has them.
  Position loosePosition;
  std::string id;
  std::string name;
  /// The moves up to the first bad one.
  std::vector<Move> moves;
  std::optional<std::string> badMove;
  bool hasMoves = false;
  /// It has the keys of the JSON files that mongodump writes beside the data.
  bool describesDump = false;
};

/// Whether `name` is a key that decides the totals, spelled otherwise than the exercise spells it.
[[nodiscard]] bool isRespelledKey(std::string_view name, bool inPosition);

class FieldCollector : public formats::DocumentVisitor {
 public:
  enum class Field : std::uint8_t {
    Document,
    Position,
    Kind,
    Id,
    Name,
    X,
    Y,
    LooseX,
    LooseY,
    Moves,
    Move,
    Dump,
    Other
  };

  void beginDocument() override;
  void open(formats::Container container) override;
  void close() override;
  void key(std::string_view name) override;
  void scalar(formats::Scalar value) override;
  [[nodiscard]] bool expectsContainer() const override { return next_ == Field::Position || next_ == Field::Moves; }

 protected:
  [[nodiscard]] const DocumentFields& fields() const { return fields_; }

 private:
  void store(formats::Scalar value);
  void addMove(std::string_view text);

  /// What each open container is, outermost first.
  std::vector<Field> open_;
  /// What the next value is.
  Field next_ = Field::Document;
  DocumentFields fields_;
};

}  // namespace tapet::rats
