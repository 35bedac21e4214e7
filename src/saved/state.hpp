// Each screen's state as one value. It is what a reload returns to, and what a link carries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "exercises/arrays/rules/listings.hpp"
#include "exercises/cards/rules/game.hpp"
#include "exercises/craps/rules/simulator.hpp"
#include "exercises/craps/rules/table.hpp"
#include "exercises/rats/rules/editing.hpp"
#include "formats/numbers/collector.hpp"

namespace tapet::saved {

/// Where a screen's data came from.
struct File {
  /// Empty for typed or pasted text.
  std::string name;
  /// It is in the site's data folder.
  bool hosted = false;
  /// What the browser keeps a copy of the user's file under; empty if it keeps none.
  std::string key;

  /// Otherwise the data is written out with the state.
  [[nodiscard]] bool canBeReadAgain() const { return hosted || !key.empty(); }
};

struct Arrays {
  File file;
  /// Null if the file has yet to be read again.
  std::shared_ptr<const std::vector<Decimal>> values;
  formats::DecimalMark mark = formats::DecimalMark::Guess;
  std::optional<std::size_t> column;
  std::size_t selected = 0;
  arrays::Threshold threshold;
  bool showsThreshold = false;
  /// The listing that is being stepped through, if any.
  std::optional<std::size_t> listing;
  std::size_t step = 0;
};

struct Simulator {
  /// A longer simulation is not run again unasked.
  static constexpr std::int64_t mostRepeated = 100'000'000;

  Seed nextSeed = 0;
  std::int64_t rounds = mostRepeated;
  std::optional<craps::Simulation> last;
};

struct Craps {
  Seed seed = 0;
  std::vector<int> staged;
  std::vector<craps::Move> moves;
  bool flatTable = false;
  Simulator simulator;
};

/// A finished hand that is being gone through again.
struct Replay {
  std::size_t hand = 0;
  std::size_t moment = 0;
};

struct Cards {
  Seed seed = 0;
  cards::Options options;
  bool coached = true;
  /// The four fields, as typed.
  std::string name;
  std::string balance;
  std::string staging;
  std::string raise;
  /// Empty until the player sits down.
  std::optional<cards::Setup> setup;
  std::vector<cards::Move> moves;
  std::optional<Replay> replay;
};

struct Rats {
  File file;
  /// As it was before the edits. Null if the file has yet to be read again.
  std::shared_ptr<const rats::Factory> factory;
  std::vector<rats::Edit> edits;
  rats::Options options;
  rats::Tick tick = 0;
  bool editing = false;
};

using State = std::variant<Arrays, Craps, Cards, Rats>;

/// As in `?screen=`.
[[nodiscard]] std::string_view screenOf(const State& state);
/// Null for a game.
[[nodiscard]] File* fileOf(State& state);

[[nodiscard]] craps::Table tableOf(const Craps& state);
/// Nothing if there is no game, or if one of its moves is illegal.
[[nodiscard]] std::optional<cards::Game> gameOf(const Cards& state);

/// The state for someone else: it needs nothing that this browser keeps, and has no history of edits.
[[nodiscard]] State forSharing(State state);
/// Fewer bytes than the state takes as text, but not by much. It is quick however large the data is.
[[nodiscard]] std::size_t roughSize(const State& state);
/// Only what it would hurt to lose: a game in progress, the user's own data, edits. Nothing if there is none.
[[nodiscard]] std::optional<State> workIn(const State& state);

}  // namespace tapet::saved
