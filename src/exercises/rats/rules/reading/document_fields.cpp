#include "exercises/rats/rules/reading/document_fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/text.hpp"

namespace tapet::rats {
namespace {

using formats::Container;
using formats::Scalar;
using Field = FieldCollector::Field;

struct Key {
  Field parent;
  std::string_view name;
  std::string_view folded;
  Field field;
};

constexpr std::array<Key, 14> keys{{
    {Field::Document, "id", "id", Field::Id},
    {Field::Document, "objecte", "objecte", Field::Kind},
    {Field::Document, "posicio", "posicio", Field::Position},
    {Field::Position, "x", "x", Field::X},
    {Field::Position, "y", "y", Field::Y},
    {Field::Document, "nom", "nom", Field::Name},
    {Field::Document, "previsioMoviments", "previsiomoviments", Field::Moves},
    {Field::Document, "_id", "id", Field::Other},
    {Field::Document, "x", "x", Field::LooseX},
    {Field::Document, "y", "y", Field::LooseY},
    {Field::Document, "posicio_x", "posiciox", Field::LooseX},
    {Field::Document, "posicio_y", "posicioy", Field::LooseY},
    {Field::Document, "indexes", "indexes", Field::Dump},
    {Field::Document, "ToolVersion", "toolversion", Field::Dump},
}};

const Key* findKey(Field parent, std::string_view name, std::string_view Key::* spelling) {
  const auto found =
      std::ranges::find_if(keys, [&](const Key& key) { return key.parent == parent && key.*spelling == name; });
  return found == keys.end() ? nullptr : &*found;
}

Field fieldIn(Field parent, std::string_view name) {
  if (parent != Field::Document && parent != Field::Position) {
    // Extended JSON wraps a number, as in {"$numberInt": "3"}.
    const bool numeric = parent == Field::Id || (parent >= Field::X && parent <= Field::LooseY);
    return numeric && name.starts_with("$number") ? parent : Field::Other;
  }
  // Folding is slow, and a large file has its keys spelled exactly.
  const Key* key = findKey(parent, name, &Key::name);
  key = key != nullptr ? key : findKey(parent, foldSpelling(name), &Key::folded);
  return key == nullptr ? Field::Other : key->field;
}

}  // namespace

bool isRespelledKey(std::string_view name, bool inPosition) {
  const Field parent = inPosition ? Field::Position : Field::Document;
  constexpr std::array affectTotals{Field::Kind, Field::Position, Field::X, Field::Y, Field::Moves};
  return findKey(parent, name, &Key::name) == nullptr && std::ranges::contains(affectTotals, fieldIn(parent, name));
}

void FieldCollector::beginDocument() {
  open_.clear();
  next_ = Field::Document;
  // The route keeps its memory from one document to the next.
  fields_ = {.moves = std::move(fields_.moves)};
  fields_.moves.clear();
}

void FieldCollector::open(Container container) {
  const bool listOfMoves = next_ == Field::Moves && container == Container::List;
  if (listOfMoves) {
    fields_.hasMoves = true;
  } else if (next_ != Field::Id && next_ != Field::Name) {
    // A plain value belongs here. This text lets the error show what came instead.
    store({.text = container == Container::List ? "[…]" : "{…}"});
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
    // If a key comes twice, its last value is used.
    fields_.moves.clear();
    fields_.badMove.reset();
  } else if (next_ == Field::Position && !fields_.position) {
    // A table names it twice, for x and for y.
    fields_.position.emplace();
  }
}

void FieldCollector::scalar(Scalar value) {
  if (next_ == Field::Move) {
    addMove(value.text.size() == 1 ? value.text : trim(value.text));
  } else if (value.kind != Scalar::Kind::Null) {
    store(value);
  }
}

void FieldCollector::store(Scalar value) {
  std::string_view text = value.text;
  const auto coordinate = [&] { return Coordinate{std::string(text), value.kind == Scalar::Kind::Cell}; };
  switch (next_) {
    case Field::Kind: fields_.kind = text; break;
    case Field::Id: fields_.id = trim(text); break;
    case Field::Name: fields_.name = trim(text); break;
    case Field::X: fields_.position.value().x = coordinate(); break;
    case Field::Y: fields_.position.value().y = coordinate(); break;
    case Field::LooseX: fields_.loosePosition.x = coordinate(); break;
    case Field::LooseY: fields_.loosePosition.y = coordinate(); break;
    case Field::Dump: fields_.describesDump = true; break;
    case Field::Move: addMove(text); break;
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
  // A table is faster than a switch here, because the processor cannot predict the next move.
  static constexpr auto moveOf = [] {
    std::array<std::optional<Move>, 256> table{};
    for (const Move move : allMoves) {
      table.at(static_cast<std::size_t>(move)) = move;
    }
    table['V'] = Move::Down;
    return table;
  }();
  if (fields_.badMove) {
    return;
  }
  if (const auto move = text.size() == 1 ? moveOf[static_cast<unsigned char>(text.front())] : std::nullopt) {
    fields_.moves.push_back(*move);
  } else {
    fields_.badMove = text;
  }
}

}  // namespace tapet::rats
