#include "exercises/craps/check/printed_rounds.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/text/text.hpp"
#include "exercises/craps/check/printed_lines.hpp"

namespace tapet::craps {
namespace {

using check::hasAnyOf;
using check::Word;
using check::Words;

class RoundFinder {
 public:
  explicit RoundFinder(bool pictured) : pictured_(pictured) {}

  void takeLine(Words line) {
    // With pictures, one line of a page may hold dice, a message and more dice.
    while (!line.empty()) {
      const auto message = std::ranges::find_if(line, isOutcome);
      // The search starts after it, since a picture called ganado2.png is a message and a die at once.
      const auto end =
          pictured_ && message != line.end() ? std::ranges::find_if(message + 1, line.end(), isDie) : line.end();
      takePiece({line.begin(), end});
      line = {end, line.end()};
    }
  }

  [[nodiscard]] std::vector<PrintedRound> finish() && {
    closeRound();
    return std::move(rounds_);
  }

 private:
  void takePiece(Words piece) {
    const auto won = outcomeOf(piece);
    const auto message = std::ranges::find_if(piece, isOutcome);
    if (!won && isFirstRollHeading(piece)) {
      // Numbers before the heading were not dice, but pictures may come before their caption.
      if (!pictured_ && !sure_) {
        round_ = {};
      } else if (round_.rolls.rolls() > 1) {
        closeRound();
      }
      mayGoOn_ = false;
    }
    if (pictured_) {
      for (const Word& word : piece | std::views::filter(isDie)) {
        addDice({faceOf(word).value()});
      }
    } else if (won || message == piece.end()) {
      takeText({piece.begin(), message}, won.has_value());
    }
    if (won && !round_.rolls.dice.empty()) {
      round_.won = won;
      round_.cited = citedIn({message, piece.end()});
      const int first = round_.rolls.rolls() == 1 ? round_.rolls.roll(0).sum() : 7;
      closeRound();
      mayGoOn_ = !isNatural(first) && !isCraps(first);
    }
  }

  void takeText(Words words, bool beforeMessage) {
    if (const std::vector<int> added = addedDice(words); !added.empty()) {
      sure_ = true;
      addDice(added);
      return;
    }
    std::vector<int> numbers = numbersIn(words);
    const bool aboutDie = std::ranges::any_of(words, namesADie);
    if (!words.empty() && words.back().isAnyOf({"suma", "sum", "total"})) {
      numberedRows_ = namesARoll(words.front());
      return;
    }
    if (numberedRows_ && numbers.size() == 4) {
      numbers.erase(numbers.begin());
    }
    const auto dice = aboutDie && numbers.size() == 1 && isFace(numbers[0])
                          ? std::optional(numbers)
                          : diceAmong(numbers, numbers.size() == 3 || words.size() > numbers.size());
    if (hasAnyOf(words, {"pac", "pec", "exercici", "ejercicio", "exercise", "practica"})) {
      return;
    }
    if (dice) {
      addDice(*dice);
    } else if (!beforeMessage && !std::ranges::any_of(words, namesThePoint)) {
      const std::vector<int>& rolled = round_.rolls.dice;
      const bool repeatsSum =
          numbers.size() == 1 && rolled.size() > 1 && numbers[0] == rolled.back() + rolled[rolled.size() - 2];
      round_.doubtful = round_.doubtful || (!repeatsSum && (numbers.size() > 1 || !rolled.empty()));
    }
  }

  void addDice(const std::vector<int>& dice) {
    // "Roll it again and you win", after the point, only explained the rules.
    if (!dice.empty() && std::exchange(mayGoOn_, false)) {
      round_ = {.rolls = std::move(rounds_.back().rolls)};
      rounds_.pop_back();
    }
    round_.rolls.dice.append_range(dice);
  }

  void closeRound() {
    if (!round_.rolls.dice.empty()) {
      rounds_.push_back(std::move(round_));
    }
    round_ = {};
    sure_ = true;
  }

  bool pictured_;
  /// The dice read so far are certain, and not numbers that only look like dice.
  bool sure_ = false;
  /// The last round ended after only its first roll, which set a point.
  bool mayGoOn_ = false;
  /// The rolls are in a table whose first column numbers them.
  bool numberedRows_ = false;
  PrintedRound round_;
  std::vector<PrintedRound> rounds_;
};

bool hasPicturesOfDice(std::string_view text) {
  return std::ranges::any_of(linesOf(text),
                             [](std::string_view line) { return std::ranges::any_of(check::wordsOf(line), isDie); });
}

}  // namespace

std::vector<PrintedRound> findRounds(std::string_view text) {
  RoundFinder finder(hasPicturesOfDice(text));
  for (const std::string_view line : linesOf(text)) {
    finder.takeLine(check::wordsOf(line));
  }
  return std::move(finder).finish();
}

bool looksLikeOutput(std::string_view text) {
  const std::vector<Word> words = check::wordsOf(text);
  return std::ranges::any_of(words, isDie) ||
         (hasAnyOf(words, {"primer*", "first"}) && std::ranges::any_of(words, namesARoll) &&
          std::ranges::any_of(words, isOutcome));
}

}  // namespace tapet::craps
