#include "ui/keeping/memory.hpp"

#include <algorithm>
#include <utility>

namespace tapet::ui {

Memory::Memory(Shelves& shelves, const Shell& shell) : shelves_(shelves), shell_(shell), language_(shell.language()) {
  keepers_.reserve(shell.screens().size());
  for (Screen* screen : shell.screens()) {
    keepers_.emplace_back(shelves, *screen);
  }
}

Keeper& Memory::keeperOf(const Screen& screen) {
  return *std::ranges::find(keepers_, &screen, [](const Keeper& keeper) -> const Screen* { return &keeper.screen(); });
}

bool Memory::keep() {
  if (std::exchange(screen_, &shell_.screen()) != &shell_.screen()) {
    shelves_.setFact(Shelf::Browser, "screen", screen_->names().address);
  }
  if (std::exchange(language_, shell_.language()) != shell_.language()) {
    shelves_.setFact(Shelf::Browser, "lang", codeOf(language_));
  }
  return std::ranges::count_if(keepers_, &Keeper::keep) > 0;
}

}  // namespace tapet::ui
