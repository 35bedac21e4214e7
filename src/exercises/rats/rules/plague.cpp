#include "exercises/rats/rules/plague.hpp"

#include <algorithm>
#include <functional>

namespace tapet::rats {

Answer answerOf(const Factory& factory, const Plague& plague) {
  Answer answer{.rats = factory.rats.size(),
                .cats = factory.cats.size(),
                .cheeses = factory.cheeses.size(),
                .totals = plague.totals,
                .notes = factory.notes};
  if (plague.otherStartCell) {
    answer.notes.push_back(noteOnStart(plague.options.startCell, *plague.otherStartCell));
  }
  return answer;
}

Message noteOnStart(StartCell chosen, Totals other) {
  return {chosen == StartCell::Counts ? "rats.note_if_start_ignored" : "rats.note_if_start_counted",
          {{"cheeses", other.cheesesEaten}, {"rats", other.ratsCaught}}};
}

std::vector<Score> topFive(std::span<const std::size_t> counts) {
  constexpr std::size_t places = 5;
  std::vector<Score> best;
  for (Index who = 0; who < counts.size(); ++who) {
    if (counts[who] > 0) {
      best.insert(std::ranges::upper_bound(best, counts[who], std::greater{}, &Score::count),
                  {.who = who, .count = counts[who]});
      best.resize(std::min(best.size(), places));
    }
  }
  return best;
}

std::vector<Cell> guardedCells(Cell cell, Reach reach) {
  if (reach == Reach::Cell) {
    return {cell};
  }
  return {cell, step(cell, Move::Up), step(cell, Move::Down), step(cell, Move::Left), step(cell, Move::Right)};
}

}  // namespace tapet::rats
