#include "exercises/craps/check/printed_lines.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {
namespace {

using check::hasAnyOf;
using check::Word;
using check::Words;

bool saysWon(const Word& word) {
  return word.isAnyOf({"guanyat", "guanyes", "guanya", "guanyad*", "ganado*", "ganas", "ganaste", "gana", "ganada",
                       "ganamos", "guanyem", "won", "win", "wins", "winner", "victoria"});
}

bool saysLost(const Word& word) {
  return word.isAnyOf({"perdut", "perds", "perd", "perdud*", "perded*", "perdid*", "pierde*", "perdiste", "perdem*",
                       "lost", "lose", "loses", "loser", "loss", "derrota"});
}

Words sentenceAround(Words line, Words::iterator word) {
  const auto endsSentence = [](const Word& sign) { return sign.isAnyOf({".", "!", "?"}); };
  const auto first = std::find_if(std::make_reverse_iterator(word), line.rend(), endsSentence).base();
  return {first, std::find_if(word, line.end(), endsSentence)};
}

int valueOf(std::string_view digits) {
  return static_cast<int>(parseWhole(digits, 0, 99).value_or(-1));
}

/// Whether the number at `i` counts something, as in "Roll 2:", "3.", "1a tirada" or "Dado1=".
bool isLabel(Words line, std::size_t i) {
  if (i + 1 == line.size()) {
    return false;
  }
  const Word& next = line[i + 1];
  const bool afterName = i > 0 && (namesARoll(line[i - 1]) || namesADie(line[i - 1]));
  const bool arrow = next.is("-") && i + 2 < line.size() && !line[i + 2].isNumber();
  return next.is(":") || (i == 0 && next.isAnyOf({".", ")"})) ||
         (next.attached && (next.kind == Word::Kind::Letters || next.isAnyOf({"ª", "º"}))) ||
         (afterName && (arrow || line[i].attached || next.isAnyOf({"=", "→", "|"})));
}

}  // namespace

std::optional<int> faceOf(const Word& word) {
  std::string_view text = word.text;
  if (word.kind == Word::Kind::Sign) {
    const char32_t sign = takeCharacter(text);
    return sign >= U'⚀' && sign <= U'⚅' ? std::optional(static_cast<int>(sign - U'⚀') + 1) : std::nullopt;
  }
  // A browser that saves a page calls its second copy 3(1).png.
  const std::string_view stem = text.substr(0, text.find_first_of(".("));
  const bool isDie =
      word.kind == Word::Kind::Picture && std::ranges::count_if(stem, isDigit) == 1 && isDigit(stem.back());
  return isDie && !stem.starts_with("sep") ? std::optional(stem.back() - '0') : std::nullopt;
}

bool isDie(const Word& word) {
  return faceOf(word).has_value();
}

bool isOutcome(const Word& word) {
  return saysWon(word) || saysLost(word);
}

std::optional<bool> outcomeOf(Words line) {
  const auto word = std::ranges::find_if(line, isOutcome);
  if (word == line.end() || (std::ranges::any_of(line, saysWon) && std::ranges::any_of(line, saysLost))) {
    return std::nullopt;
  }
  const Words before(word - std::min<std::ptrdiff_t>(word - line.begin(), 2), word);
  const Words after(word, word + std::min<std::ptrdiff_t>(line.end() - word, 3));
  if (hasAnyOf(sentenceAround(line, word), {"si", "if"}) || hasAnyOf(before, {"no", "not", "to", "t"})) {
    return std::nullopt;
  }
  const auto namesHouse = [](Words words) {
    return hasAnyOf(words, {"banca", "casa", "house", "casino", "dealer", "crupier", "computer", "ordinador",
                            "ordenador", "maquina"});
  };
  return saysWon(*word) != (namesHouse(before) || (namesHouse(after) && !hasAnyOf(before, {"has", "you"})));
}

bool namesARoll(const Word& word) {
  return word.isAnyOf({"tirada", "roll", "shot", "throw", "lanzamiento", "llancament"});
}

bool namesADie(const Word& word) {
  return word.isAnyOf({"dau", "dado", "die"});
}

bool namesThePoint(const Word& word) {
  return word.isAnyOf({"punt", "punto", "point"});
}

bool isFirstRollHeading(Words line) {
  const auto letters = std::ranges::find(line, Word::Kind::Letters, &Word::kind);
  const Words start(letters, letters + std::min<std::ptrdiff_t>(line.end() - letters, 3));
  return hasAnyOf(start, {"primer*", "first"}) && std::ranges::any_of(start, namesARoll);
}

bool isFace(int number) {
  return number >= 1 && number <= sides;
}

std::vector<int> numbersIn(Words line) {
  std::vector<int> numbers;
  bool pointToCome = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    pointToCome = pointToCome || namesThePoint(line[i]);
    if (line[i].isNumber() && !std::exchange(pointToCome, false) && !isLabel(line, i)) {
      for (const auto digits : std::views::split(line[i].text, ',')) {
        numbers.push_back(valueOf(std::string_view(digits)));
      }
    }
  }
  return numbers;
}

std::vector<int> addedDice(Words line) {
  std::vector<int> dice;
  for (std::size_t i = 1; i + 1 < line.size(); ++i) {
    if (line[i].is("+") && isFace(valueOf(line[i - 1].text)) && isFace(valueOf(line[i + 1].text))) {
      dice.insert(dice.end(), {valueOf(line[i - 1].text), valueOf(line[i + 1].text)});
    }
  }
  return dice;
}

std::vector<int> citedIn(Words message) {
  std::vector<int> sums;
  for (std::size_t i = 1; i < message.size(); ++i) {
    const Word& before = message[i > 1 && message[i - 1].isAnyOf({"un", "a", "an", "el"}) ? i - 2 : i - 1];
    const bool counts =
        i + 1 < message.size() && message[i + 1].isAnyOf({"€", "euro*", "fitxes", "fichas", "chips", "moned*", "coins",
                                                          "punts", "puntos", "points"});
    if (message[i].isNumber() && !counts &&
        before.isAnyOf({"tret", "sortit", "sacado", "salido", "rolled", "iguala*", "amb", "con", "with"})) {
      sums.push_back(valueOf(message[i].text));
    }
  }
  return sums;
}

std::optional<std::vector<int>> diceAmong(const std::vector<int>& numbers, bool mayHaveSums) {
  for (const std::size_t stride : {3U, 2U}) {
    std::vector<int> dice;
    bool sound = numbers.size() % stride == 0 && (stride == 2 || mayHaveSums);
    for (std::size_t i = 0; sound && i < numbers.size(); i += stride) {
      dice.insert(dice.end(), {numbers[i], numbers[i + 1]});
      sound = stride == 2 || numbers[i] + numbers[i + 1] == numbers[i + 2];
    }
    if (sound && std::ranges::all_of(dice, isFace)) {
      return dice;
    }
  }
  return std::nullopt;
}

}  // namespace tapet::craps
