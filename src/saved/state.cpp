#include "saved/state.hpp"

#include <array>
#include <utility>

namespace tapet::saved {
namespace {

constexpr std::size_t bytesPerObject = 6;

std::size_t sizeOf(const Rats& state) {
  std::size_t size = 0;
  if (!state.file.canBeReadAgain()) {
    const rats::Factory& factory = *state.factory;
    size = bytesPerObject * (factory.rats.size() + factory.cats.size() + factory.cheeses.size());
    for (const rats::Rat& rat : factory.rats) {
      size += rat.moves.size();
    }
  }
  for (const rats::Edit& edit : state.edits) {
    size += bytesPerObject * edit.size();
  }
  return size;
}

void applyEdits(Rats& state) {
  rats::Factory factory = *state.factory;
  for (const rats::Edit& edit : std::exchange(state.edits, {})) {
    factory = edited(std::move(factory), edit);
  }
  state.factory = std::make_shared<const rats::Factory>(std::move(factory));
  // It is no longer what a file of that name holds.
  state.file = {};
}

std::optional<State> work(const Arrays& state) {
  if (state.file.hosted) {
    return std::nullopt;
  }
  return Arrays{.file = state.file, .values = state.values};
}

std::optional<State> work(const Craps& state) {
  if (state.moves.empty() || tableOf(state).roundOver()) {
    return std::nullopt;
  }
  return Craps{.seed = state.seed, .staged = state.staged, .moves = state.moves};
}

std::optional<State> work(const Cards& state) {
  if (!state.setup || (!state.moves.empty() && std::holds_alternative<cards::Leave>(state.moves.back()))) {
    return std::nullopt;
  }
  return Cards{.seed = state.seed, .options = state.options, .setup = state.setup, .moves = state.moves};
}

std::optional<State> work(const Rats& state) {
  if (state.file.hosted && state.edits.empty()) {
    return std::nullopt;
  }
  return Rats{.file = state.file, .factory = state.factory, .edits = state.edits};
}

}  // namespace

std::string_view screenOf(const State& state) {
  return std::array{"arrays", "craps", "cards", "rats"}.at(state.index());
}

File* fileOf(State& state) {
  if (auto* list = std::get_if<Arrays>(&state)) {
    return &list->file;
  }
  auto* plague = std::get_if<Rats>(&state);
  return plague != nullptr ? &plague->file : nullptr;
}

craps::Table tableOf(const Craps& state) {
  craps::Table table = craps::openTable(state.seed, state.staged);
  for (const craps::Move& move : state.moves) {
    table = craps::play(std::move(table), move);
  }
  return table;
}

std::optional<cards::Game> gameOf(const Cards& state) {
  if (!state.setup) {
    return std::nullopt;
  }
  cards::Game game = cards::startGame(*state.setup);
  for (const cards::Move& move : state.moves) {
    auto next = cards::play(std::move(game), move);
    if (!next) {
      return std::nullopt;
    }
    game = std::move(*next);
  }
  return game;
}

State forSharing(State state) {
  if (auto* plague = std::get_if<Rats>(&state); plague != nullptr && !plague->edits.empty()) {
    applyEdits(*plague);
  }
  if (File* file = fileOf(state)) {
    file->key.clear();
  }
  return state;
}

std::size_t roughSize(const State& state) {
  if (const auto* list = std::get_if<Arrays>(&state); list != nullptr && !list->file.canBeReadAgain()) {
    return 2 * list->values->size();
  }
  const auto* plague = std::get_if<Rats>(&state);
  return plague != nullptr ? sizeOf(*plague) : 0;
}

std::optional<State> workIn(const State& state) {
  return std::visit([](const auto& screen) { return work(screen); }, state);
}

}  // namespace tapet::saved
