#include "ui/keeping/shelves.hpp"

#include <utility>

#include "base/checksum.hpp"

namespace tapet::ui {
namespace {

constexpr std::string_view factsName = "page";

}  // namespace

template <typename Value, typename Parse>
std::optional<Value> Shelves::read(Shelf shelf, std::string_view name, Parse parse) {
  const auto text = host_.stored(shelf, name);
  if (!text) {
    return std::nullopt;
  }
  saved::Read<Value> value = parse(*text);
  if (!value) {
    putAside(shelf, name, *text, value.error());
    return std::nullopt;
  }
  return std::move(*value);
}

std::optional<saved::State> Shelves::readState(Shelf shelf, std::string_view name) {
  return read<saved::State>(shelf, name, [&](std::string_view text) {
    auto state = saved::readState(text);
    return state && !name.starts_with(screenOf(*state)) ? std::unexpected(saved::Fault::Damaged) : std::move(state);
  });
}

saved::Facts Shelves::readFacts(Shelf shelf) {
  return read<saved::Facts>(shelf, factsName, saved::readFacts).value_or(saved::Facts());
}

void Shelves::putAside(Shelf shelf, std::string_view name, const std::string& text, saved::Fault fault) {
  const bool newer = fault == saved::Fault::Newer;
  const std::string aside = "unread-" + std::string(name) + '-' + std::to_string(crc32(text));
  if (newer || host_.store(Shelf::Browser, aside, text) != Stored::Done) {
    untouchable_.emplace(shelf, name);
  } else {
    host_.discard(shelf, name);
  }
  complain(newer ? "saved.newer" : "saved.damaged");
  notices_.offerUnread(text);
}

bool Shelves::write(Shelf shelf, std::string_view name, std::string_view text) {
  if (untouchable_.contains({shelf, std::string(name)})) {
    return false;
  }
  const Stored outcome = host_.store(shelf, name, text);
  if (outcome != Stored::Done) {
    complain(outcome == Stored::Full ? "saved.full" : "saved.blocked");
  }
  return outcome == Stored::Done;
}

void Shelves::setFact(Shelf shelf, std::string_view name, std::string_view value) {
  const saved::Facts before = readFacts(shelf);
  saved::Facts facts = before;
  facts[std::string(name)] = value;
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  if (facts != before) {
    write(shelf, factsName, saved::textOf(facts));
  }
}

void Shelves::complain(std::string_view key) {
  if (complaints_.insert(key).second) {
    notices_.add(failure(key).error());
  }
}

}  // namespace tapet::ui
