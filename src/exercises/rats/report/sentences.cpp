#include "exercises/rats/report/sentences.hpp"

#include "base/text/text.hpp"

namespace tapet::rats {
namespace {

std::string nameFrom(const Catalogue& say, const Label& label, std::string_view keyIfUnnamed) {
  constexpr std::size_t longest = 64;
  if (!label.name.empty()) {
    return printable(excerpt(label.name, longest));
  }
  return say(keyIfUnnamed, {{"id", label.reference()}});
}

template <typename Animal>
Ranking rank(const Catalogue& say, std::string_view title, const std::vector<Score>& scores,
             const std::vector<Animal>& animals) {
  Ranking ranking{.title = say(title)};
  for (const Score score : scores) {
    ranking.rows.push_back({.name = nameOf(say, animals[score.who]), .count = score.count});
  }
  return ranking;
}

}  // namespace

std::string nameOf(const Catalogue& say, const Rat& rat) {
  return nameFrom(say, rat.label, "rats.rat");
}

std::string nameOf(const Catalogue& say, const Cat& cat) {
  return nameFrom(say, cat.label, "rats.cat");
}

std::string nameOf(const Catalogue& say, const Factory& factory, Handle handle) {
  if (handle.kind == Kind::Cheese) {
    return say("edit.cheese");
  }
  return handle.kind == Kind::Rat ? nameOf(say, factory.rats[handle.index]) : nameOf(say, factory.cats[handle.index]);
}

std::array<std::string, 2> totalsOf(const Catalogue& say, const Answer& answer) {
  return {say("rats.cheeses_eaten", {{"eaten", answer.totals.cheesesEaten}, {"total", answer.cheeses}}),
          say("rats.rats_caught", {{"caught", answer.totals.ratsCaught}, {"total", answer.rats}})};
}

std::string nameOf(Cell cell) {
  return "(" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ")";
}

std::string describe(const Catalogue& say, const Factory& factory, const Event& event) {
  const Argument rat{"rat", nameOf(say, factory.rats[event.rat])};
  const Argument cell{"cell", nameOf(event.cell)};
  if (event.kind == Event::Kind::Eats) {
    return say("rats.eats", {rat, cell});
  }
  return say("rats.catches", {{"cat", nameOf(say, factory.cats[event.other])}, rat, cell});
}

std::vector<Ranking> rankings(const Catalogue& say, const Factory& factory, const Plague& plague) {
  return {rank(say, "rats.best_cats", plague.bestCats, factory.cats),
          rank(say, "rats.best_rats", plague.bestRats, factory.rats)};
}

}  // namespace tapet::rats
