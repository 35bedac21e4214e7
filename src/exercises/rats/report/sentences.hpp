#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/report/catalogue.hpp"
#include "exercises/rats/rules/editing.hpp"

namespace tapet::rats {

/// Its name, or failing that its id or its document's number.
[[nodiscard]] std::string nameOf(const Catalogue& say, const Rat& rat);
[[nodiscard]] std::string nameOf(const Catalogue& say, const Cat& cat);

[[nodiscard]] std::string nameOf(const Catalogue& say, const Factory& factory, Handle handle);
/// "(1, 0)".
[[nodiscard]] std::string nameOf(Cell cell);

/// "Rata1 eats a cheese at (1, 0)".
[[nodiscard]] std::string describe(const Catalogue& say, const Factory& factory, const Event& event);

/// The two answers, each out of its total.
[[nodiscard]] std::array<std::string, 2> totalsOf(const Catalogue& say, const Answer& answer);

struct Ranking {
  struct Row {
    std::string name;
    std::size_t count = 0;
  };
  std::string title;
  std::vector<Row> rows;
};

/// The cats that caught most, and the rats that ate most.
[[nodiscard]] std::vector<Ranking> rankings(const Catalogue& say, const Factory& factory, const Plague& plague);

}  // namespace tapet::rats
