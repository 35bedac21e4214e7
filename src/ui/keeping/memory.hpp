// All that the page keeps: each screen's state, the screen and the language for the next visit, and
// the file that this tab's address has opened.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/keeping/keeper.hpp"
#include "ui/shell/shell.hpp"

namespace tapet::ui {

class Memory {
 public:
  Memory(Shelves& shelves, const Shell& shell);

  [[nodiscard]] Keeper& keeperOf(const Screen& screen);
  /// Stores whatever has changed. True if some screen's banner must come or go.
  bool keep();

  /// Null on a first visit.
  [[nodiscard]] Screen* lastScreen() { return shell_.find(shelves_.readFacts(Shelf::Browser)["screen"]); }
  [[nodiscard]] std::string addressedFile() { return shelves_.readFacts(Shelf::Tab)["filename"]; }
  void setAddressedFile(std::string_view name) { shelves_.setFact(Shelf::Tab, "filename", name); }

 private:
  Shelves& shelves_;
  const Shell& shell_;
  std::vector<Keeper> keepers_;
  const Screen* screen_ = nullptr;
  /// Only a language that the user picks is kept, and not one that a link asks for.
  Language language_;
};

}  // namespace tapet::ui
