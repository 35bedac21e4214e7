#include "rats/document_fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace tapet::rats {

using formats::Container;
using formats::Scalar;

FieldCollector::Field FieldCollector::fieldIn(Field parent, std::string_view name) {
  // Extended JSON wraps a number, as in {"$numberInt": "3"}.
  if (name.starts_with("$number") && (parent == Field::X || parent == Field::Y || parent == Field::Id)) {
    return parent;
  }
  struct Known {
    Field parent;
    std::string_view name;
    Field field;
  };
  static constexpr std::array<Known, 7> known{{
      {Field::Document, "objecte", Field::Kind},
      {Field::Document, "id", Field::Id},
      {Field::Document, "nom", Field::Name},
      {Field::Document, "posicio", Field::Position},
      {Field::Document, "previsiomoviments", Field::Moves},
      {Field::Position, "x", Field::X},
      {Field::Position, "y", Field::Y},
  }};
  const std::string folded = foldSpelling(name);
  const auto found =
      std::ranges::find_if(known, [&](const Known& entry) { return entry.parent == parent && entry.name == folded; });
  return found == known.end() || name == "_id" ? Field::Other : found->field;
}

void FieldCollector::open(Container container) {
  const bool listOfMoves = next_ == Field::Moves && container == Container::List;
  if (listOfMoves) {
    fields_.hasMoves = true;
  } else if (next_ != Field::Id && next_ != Field::Name) {
    // Stored so that the error can show what stood where a plain value should.
    store(next_, container == Container::List ? "[…]" : "{…}");
  }
  open_.push_back(container == Container::Object || listOfMoves ? next_ : Field::Other);
  next_ = listOfMoves ? Field::Move : Field::Other;
}

void FieldCollector::close() {
  open_.pop_back();
  next_ = Field::Other;
}

void FieldCollector::key(std::string_view name) {
  next_ = fieldIn(open_.back(), name);
  if (next_ == Field::Moves) {
    // Of a key that comes twice, the last counts.
    fields_.moves.clear();
    fields_.badMove.reset();
  }
}

void FieldCollector::scalar(Scalar value) {
  if (value.kind != Scalar::Kind::Null || next_ == Field::Move) {
    store(next_, value.text);
  }
}

void FieldCollector::store(Field field, std::string_view text) {
  switch (field) {
    case Field::Kind: fields_.kind = text; break;
    case Field::Id: fields_.id = trim(text); break;
    case Field::Name: fields_.name = trim(text); break;
    case Field::X: fields_.x = text; break;
    case Field::Y: fields_.y = text; break;
    case Field::Move: addMove(trim(text)); break;
    case Field::Moves:
      // A route typed as one string, such as "^>vv".
      fields_.hasMoves = true;
      while (!text.empty()) {
        std::string symbol;
        appendCharacter(symbol, takeCharacter(text));
        if (symbol != " " && symbol != ",") {
          addMove(symbol);
        }
      }
      break;
    case Field::Document:
    case Field::Position:
    case Field::Other: break;
  }
}

void FieldCollector::addMove(std::string_view text) {
  if (fields_.badMove) {
    return;
  }
  if (text.size() == 1 && std::string_view("^vV<>").contains(text.front())) {
    fields_.moves.push_back(text == "V" ? Move::Down : static_cast<Move>(text.front()));
  } else {
    fields_.badMove = text;
  }
}

DocumentFields FieldCollector::takeFields() {
  next_ = Field::Document;
  return std::exchange(fields_, {});
}

}  // namespace tapet::rats
