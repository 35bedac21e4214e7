#include "exercises/rats/check/printed_totals.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "check/words.hpp"
#include "exercises/rats/rules/factory.hpp"
#include "formats/numbers/style.hpp"

namespace tapet::rats {
namespace {

using check::hasAnyOf;
using check::Word;
using check::Words;

std::optional<Kind> nounOf(const Word& word) {
  if (word.isAnyOf({"rata", "rates", "ratas", "rat", "rats", "ratoli*", "raton*", "ratscaught"})) {
    return Kind::Rat;
  }
  if (word.isAnyOf({"formatge*", "queso*", "cheese*"})) {
    return Kind::Cheese;
  }
  return word.isAnyOf({"gat", "gats", "gato", "gatos", "cat", "cats"}) ? std::optional(Kind::Cat) : std::nullopt;
}

bool isNoun(const Word& word) {
  return nounOf(word).has_value();
}

bool saysCaught(Words words) {
  return hasAnyOf(words, {"atrap*", "caca*",  "caza*", "captur*", "caig*",   "caid*",     "cayeron",
                          "mort*",  "muert*", "mata*", "enxamp*", "pilla*",  "elimina*",  "caught",
                          "catch*", "kill*",  "dead",  "died",    "trapped", "ratscaught"});
}

bool saysEaten(Words words) {
  return hasAnyOf(words,
                  {"menj*", "comi*", "comen", "perd*", "devor*", "consum*", "eat*", "ate", "lost", "cheeseseaten"});
}

/// Whether it tells what may yet happen, as in "14 cheeses to eat".
bool looksAhead(Words clause) {
  const auto isPurpose = [](const Word& word, const Word& next) {
    return word.isAnyOf({"to", "per", "a", "para", "por"}) &&
           next.isAnyOf({"be", "eat", "catch", "menjar", "cacar", "atrapar", "comer", "cazar"});
  };
  return std::ranges::adjacent_find(clause, isPurpose) != clause.end();
}

/// Whether it counts something else: the rats or the cheeses that are left, or what one animal did.
bool isAboutSomethingElse(Words clause) {
  const auto isName = [](const Word& word, const Word& next) {
    return next.isNumber() && next.attached && word.kind == Word::Kind::Letters;
  };
  const auto one = std::ranges::find_if(clause, [](const Word& word) {
    return word.isAnyOf({"rata", "rat", "gat", "gato", "cat", "tick", "torn", "turno", "pas", "paso", "step"});
  });
  const auto id = one == clause.end() ? one : std::find_if_not(std::next(one), clause.end(), [](const Word& word) {
    return word.isAnyOf({"#", "id", "amb", "con", "with", "numero", "number", "/", "("});
  });
  return hasAnyOf(clause, {"rest*", "qued*", "left", "remain*", "surviv*", "sobrevi*", "escap*", "viv*", "alive",
                           "salv*", "safe", "sense", "sin", "not", "uneaten", "most", "mes", "mas"}) ||
         looksAhead(clause) || std::ranges::adjacent_find(clause, isName) != clause.end() ||
         (id != clause.end() && id->isNumber());
}

std::optional<std::size_t> countOf(Words words) {
  if (words.size() > 1 && words[0].isAnyOf({"cap", "ningun", "ninguna", "no"}) && nounOf(words[1])) {
    return 0;
  }
  std::string digits = words.front().text;
  std::ranges::replace(digits, ',', '.');
  digits = formats::withoutThousandsPoints(digits);
  const auto count = words.front().isNumber() ? parseWhole(digits, 0, farthestCoordinate) : failure({});
  return count ? std::optional(static_cast<std::size_t>(*count)) : std::nullopt;
}

struct Mention {
  Kind kind;
  PrintedTotal total;
  /// Higher when the words say more clearly that it is a total.
  int weight = 0;
};

/// Takes "of the 8" or "/8" off the start of `words`.
std::optional<std::size_t> takeOutOf(Words& words) {
  const auto isLink = [](const Word& word) {
    return word.isAnyOf(
        {"de", "d", "'", "’", "dels", "les", "los", "las", "un", "of", "out", "the", "a", "total", "/", "(", "sobre"});
  };
  const auto number = std::ranges::find_if_not(words, isLink);
  if (number == words.begin() || number == words.end() || !number->isNumber()) {
    return std::nullopt;
  }
  words = {std::next(number), words.end()};
  return countOf({number, std::next(number)});
}

/// `scope` is the words that speak of the total.
Mention weigh(Kind kind, PrintedTotal total, Words scope) {
  const bool hasCheese = std::ranges::contains(scope, std::optional(Kind::Cheese), nounOf);
  total.bare = kind == Kind::Cheese ? !saysEaten(scope) : !saysCaught(scope) && (hasCheese || !saysEaten(scope));
  const bool summary = total.outOf || hasAnyOf(scope, {"total*"});
  return Mention{kind, total, (total.bare ? 0 : 4) + (summary && (!total.bare || total.outOf) ? 2 : 0)};
}

/// What a number counts, going by the nouns before it.
std::optional<Kind> countedBy(Words label) {
  const auto noun = std::ranges::find_if(label, isNoun);
  const auto kind = noun == label.end() ? std::nullopt : nounOf(*noun);
  // "The cats caught 3" counts rats, and "the rats ate 5" counts cheeses.
  if (kind == Kind::Cat && (saysCaught(label) || saysEaten(label))) {
    return Kind::Rat;
  }
  const bool passive = hasAnyOf(label, {"menjades", "comidas", "eaten", "perdudes", "perdidas"});
  return kind == Kind::Rat && saysEaten(label) && !passive ? Kind::Cheese : kind;
}

/// Reads the first number of `rest`, whose label is the words before it, and takes what belongs to it.
std::optional<Mention> takeMention(Words& rest, Words clause) {
  auto number = rest.begin();
  while (number != rest.end() && !countOf({number, rest.end()})) {
    ++number;
  }
  const Words label(rest.begin(), number);
  if (number == rest.end()) {
    rest = {};
    return std::nullopt;
  }
  PrintedTotal total{.count = countOf({number, rest.end()}).value()};
  rest = {std::next(number), rest.end()};
  total.outOf = takeOutOf(rest);

  // In "cheeses eaten: 5 rats caught: 3", the noun after a number starts the next label.
  const Words tail(rest.begin(), std::ranges::find_if(rest, &Word::isNumber));
  const bool labelled =
      !label.empty() && label.back().isAnyOf({":", "="}) && (tail.empty() || hasAnyOf(tail, {":", "="}));
  std::optional<Kind> kind = labelled || rest.empty() ? std::nullopt : nounOf(rest.front());
  if (!labelled && !rest.empty() && rest.front().isAnyOf({"object*", "objeto*", "document*", "element*", "item*"})) {
    return std::nullopt;
  }
  if (kind) {
    rest = rest.subspan(1);
    total.outOf = total.outOf ? total.outOf : takeOutOf(rest);
  } else {
    kind = countedBy(label);
  }

  const Words scope = labelled ? label : clause;
  if (!kind && saysCaught(scope) != saysEaten(scope)) {
    kind = saysCaught(scope) ? Kind::Rat : Kind::Cheese;
  }
  if (!kind || (!label.empty() && label.back().isAnyOf({"dels", "les", "las", "los", "the"}))) {
    return std::nullopt;
  }
  return weigh(*kind, total, scope);
}

std::vector<Mention> mentionsIn(Words line) {
  const auto endsClause = [](const Word& word) {
    return word.isAnyOf({",", ";", ".", "!", "|", "·", "i", "y", "and", "mentre", "mientras", "while"});
  };
  std::vector<Mention> mentions;
  while (!line.empty()) {
    constexpr std::size_t longestClause = 64;
    const Words start = line.first(std::min(line.size(), longestClause));
    const Words clause(start.begin(), std::ranges::find_if(start, endsClause));
    line = line.subspan(std::min(clause.size() + 1, line.size()));
    for (Words rest = isAboutSomethingElse(clause) ? Words() : clause; !rest.empty();) {
      if (const auto mention = takeMention(rest, clause)) {
        mentions.push_back(*mention);
      }
    }
  }
  // A line that gives both totals is the summary.
  const auto has = [&](Kind kind) { return std::ranges::contains(mentions, kind, &Mention::kind); };
  const bool both = has(Kind::Rat) && has(Kind::Cheese);
  for (Mention& mention : mentions) {
    mention.weight += both && !mention.total.bare ? 1 : 0;
  }
  return mentions;
}

/// The line without "1)", "Pregunta 1:", percentages and remarks in brackets.
std::vector<Word> withoutRemarks(Words line) {
  const std::size_t opening = !line.empty() && line[0].isAnyOf({"pregunta", "question", "apartat", "apartado"}) ? 1 : 0;
  if (line.size() > opening + 2 && line[opening].isNumber() && line[opening + 1].isAnyOf({")", ".", ":", "-"})) {
    line = line.subspan(opening + 2);
  }
  std::vector<Word> kept;
  bool aside = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Words next = line.subspan(i + 1, std::min<std::size_t>(1, line.size() - i - 1));
    aside = aside || (line[i].is("(") && !hasAnyOf(next, {"de", "of", "out", "d"}));
    if (!aside && !hasAnyOf(next, {"%"})) {
      kept.push_back(line[i]);
    }
    aside = aside && !line[i].is(")");
  }
  return kept;
}

/// Puts bare numbers after their labels from the line above: one question, or a table's header.
std::vector<Word> labelled(Words above, Words numbers) {
  std::vector<Word> line;
  for (const Word& word : above) {
    if (numbers.size() > 1 && nounOf(word) && std::ranges::any_of(line, isNoun)) {
      line.insert(line.end(), {{":"}, numbers.front(), {";"}});
      numbers = numbers.subspan(1);
    }
    line.push_back(word);
  }
  line.insert(line.end(), {{":"}, numbers.front()});
  return numbers.size() == 1 ? line : std::vector<Word>();
}

std::optional<PrintedTotal> likeliestTotal(std::span<const Mention> mentions, Kind kind) {
  const Mention* best = nullptr;
  bool contested = false;
  for (const Mention& mention : mentions) {
    if (mention.kind == kind && (best == nullptr || mention.weight >= best->weight)) {
      contested =
          best != nullptr && mention.weight == best->weight && (contested || mention.total.count != best->total.count);
      best = &mention;
    }
  }
  return best == nullptr || contested ? std::nullopt : std::optional(best->total);
}

}  // namespace

void addName(std::string_view name, RatNames& names) {
  const std::vector<Word> words = check::wordsOf(name);
  const auto own = std::ranges::find_if(words, [](const Word& word) {
    return word.kind == Word::Kind::Letters && word.text.size() > 2 && !nounOf(word) && !saysCaught({&word, 1}) &&
           !saysEaten({&word, 1}) && !word.isAnyOf({"les", "los", "las", "els", "the", "total"});
  });
  if (own != words.end()) {
    names.insert(own->text);
  }
}

PrintedTotals findTotals(std::string_view text, const RatNames& names, std::optional<Census> census) {
  std::vector<Mention> mentions;
  std::vector<Word> above;
  for (const std::string_view line : linesOf(text)) {
    std::vector<Word> words = withoutRemarks(check::wordsOf(line));
    if (words.empty()) {
      continue;
    }
    if (!above.empty() && std::ranges::all_of(words, &Word::isNumber)) {
      words = labelled(above, words);
    } else if (!above.empty() && above.back().is(":") && words.front().isNumber()) {
      words.insert_range(words.begin(), above);
    }
    above = std::ranges::any_of(words, &Word::isNumber) ? std::vector<Word>() : words;
    // A line that names a rat is a row of the ranking, or of a log.
    if (std::ranges::none_of(words, [&](const Word& word) { return names.contains(word.text); })) {
      mentions.append_range(mentionsIn(words));
    }
  }
  std::erase_if(mentions, [&](const Mention& mention) {
    return census && mention.total.bare && !mention.total.outOf &&
           mention.total.count == (mention.kind == Kind::Rat ? census->rats : census->cheeses);
  });
  return {.cheesesEaten = likeliestTotal(mentions, Kind::Cheese), .ratsCaught = likeliestTotal(mentions, Kind::Rat)};
}

bool looksLikeOutput(std::string_view text) {
  const auto [cheeses, rats] = findTotals(text);
  return cheeses && rats && !cheeses->bare && !rats->bare;
}

}  // namespace tapet::rats
