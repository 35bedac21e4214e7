// nlohmann throws at a missing key or a wrong type, so a bad value throws too, and `readWith` catches both.
#include <algorithm>
#include <array>
#include <limits>
#include <ranges>
#include <stdexcept>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text_decoder.hpp"
#include "exercises/rats/rules/reading/factory_builder.hpp"
#include "saved/text_form.hpp"

namespace tapet::saved {
namespace {

using Json = nlohmann::json;

/// For positions and steps, which the screen then brings within its data.
constexpr std::int64_t largestCount = std::numeric_limits<std::int32_t>::max();

void require(bool holds) {
  if (!holds) {
    throw std::invalid_argument("a damaged state");
  }
}

template <typename Value, typename Why>
Value valid(std::expected<Value, Why> result) {
  require(result.has_value());
  return *std::move(result);
}

template <typename Number = std::size_t>
Number whole(const Json& json, std::int64_t least = 0, std::int64_t most = largestCount) {
  require(json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::uint64_t>() <= largestSeed));
  const auto number = json.get<std::int64_t>();
  require(number >= least && number <= most);
  return static_cast<Number>(number);
}

Seed seedIn(const Json& json) {
  return whole<Seed>(json, 0, largestSeed);
}

const std::string& textIn(const Json& json) {
  return json.get_ref<const std::string&>();
}

const Json::array_t& listIn(const Json& json) {
  return json.get_ref<const Json::array_t&>();
}

/// What `read` makes of each word.
template <typename ReadWord>
auto wordsIn(const Json& json, ReadWord read) {
  std::vector<decltype(read(std::string_view()))> items;
  for (const auto word : std::views::split(textIn(json), ' ')) {
    require(!word.empty());
    items.push_back(read(std::string_view(word)));
  }
  return items;
}

std::vector<Decimal> numbersIn(const Json& json) {
  return wordsIn(json, [](std::string_view word) { return valid(Decimal::parse(word)); });
}

std::vector<int> diceIn(std::string_view text) {
  return text.empty() ? std::vector<int>() : valid(parseFaces(text, craps::sides));
}

std::vector<int> cardsIn(std::string_view text, cards::Options options) {
  return text.empty() ? std::vector<int>() : valid(cards::parseStaged(text, options.freshDeck));
}

File readFile(const Json& json) {
  return {.name = textIn(json.at("name")), .hosted = json.value("hosted", false), .key = json.value("key", "")};
}

Arrays readArrays(const Json& json) {
  const std::vector<Decimal> threshold = numbersIn(json.at("threshold"));
  require(threshold.size() == 3);
  Arrays state{.file = readFile(json),
               .selected = whole(json.at("position")),
               .threshold = {.at = threshold[0], .low = threshold[1], .high = threshold[2]},
               .showsThreshold = json.at("show_threshold").get<bool>()};
  if (!state.file.canBeReadAgain()) {
    state.values = std::make_shared<const std::vector<Decimal>>(numbersIn(json.at("values")));
    require(!state.values->empty() && state.values->size() <= formats::NumberCollector::mostValues);
  }
  if (json.contains("decimal_comma")) {
    state.mark = json.at("decimal_comma").get<bool>() ? formats::DecimalMark::Comma : formats::DecimalMark::Point;
  }
  if (json.contains("column")) {
    state.column = whole(json.at("column"));
  }
  if (json.contains("listing")) {
    state.listing = whole(json.at("listing"), 0, std::ssize(arrays::sixListings));
    state.step = whole(json.at("step"));
  }
  return state;
}

craps::Move readRoll(std::string_view word) {
  if (word.starts_with('s')) {
    return craps::StageDice{diceIn(word.substr(1))};
  }
  require(word == "r" || word == "e");
  return word == "r" ? craps::Move(craps::RollOnce{}) : craps::RollToEnd{};
}

Craps readCraps(const Json& json) {
  Craps state{.seed = seedIn(json.at("seed")),
              .staged = diceIn(textIn(json.at("dice"))),
              .moves = wordsIn(json.at("moves"), readRoll),
              .flatTable = json.at("flat").get<bool>(),
              .simulator = {.nextSeed = seedIn(json.at("next_seed")),
                            .rounds = whole<std::int64_t>(json.at("rounds"), 1, craps::mostRounds)}};
  if (json.contains("simulated")) {
    const Json& last = json.at("simulated");
    state.simulator.last = {.seed = seedIn(last.at("seed")),
                            .rounds = whole<std::int64_t>(last.at("rounds"), 1, Simulator::mostRepeated)};
  }
  return state;
}

cards::Move readPlay(std::string_view word, cards::Options options) {
  if (word.starts_with('n')) {
    return cards::NextHand{cardsIn(word.substr(1), options)};
  }
  if (word.starts_with('r')) {
    return cards::Raise{.amount = valid(parseWhole(word.substr(1), 0, cards::largestBalance))};
  }
  if (word == "l") {
    return cards::Leave{};
  }
  require(word == "f" || word == "d");
  return word == "f" ? cards::Bet(cards::Fold{}) : cards::Double{};
}

Cards readCards(const Json& json) {
  const Json& typed = json.at("typed");
  Cards state{
      .seed = seedIn(json.at("seed")),
      .options = {.freshDeck = json.at("fresh_deck").get<bool>(), .cheapFold = json.at("cheap_fold").get<bool>()},
      .coached = json.at("coach").get<bool>(),
      .name = textIn(typed.at(0)),
      .balance = textIn(typed.at(1)),
      .staging = textIn(typed.at(2)),
      .raise = textIn(typed.at(3))};
  if (json.contains("game")) {
    const Json& game = json.at("game");
    state.setup = {.name = valid(cards::parseName(textIn(game.at("name")))),
                   .balance = whole<cards::Money>(game.at("balance"), 1, cards::largestBalance),
                   .options = state.options,
                   .seed = state.seed,
                   .staged = cardsIn(textIn(game.at("deck")), state.options)};
    state.moves = wordsIn(game.at("moves"), [&](std::string_view word) { return readPlay(word, state.options); });
    require(gameOf(state).has_value());
  }
  if (json.contains("replay")) {
    state.replay = {.hand = whole(json.at("replay").at("hand")), .moment = whole(json.at("replay").at("moment"))};
  }
  return state;
}

rats::Object readObject(const Json& json, rats::Kind kind) {
  constexpr std::size_t longestRoute = std::size_t{16} << 20;
  const auto coordinate = [&](std::size_t position) {
    return whole<std::int32_t>(json.at(position), -rats::farthestCoordinate, rats::farthestCoordinate);
  };
  rats::Object object{.cell = {coordinate(0), coordinate(1)}};
  if (kind != rats::Kind::Cheese) {
    object.label = {.name = textIn(json.at(3)), .id = textIn(json.at(2)), .document = whole<std::int64_t>(json.at(4))};
  }
  if (kind == rats::Kind::Rat) {
    object.moves = valid(rats::parseRoute(textIn(json.at(5))));
    require(object.moves.size() <= longestRoute);
  }
  return object;
}

rats::Factory readFactory(const Json& json) {
  rats::Edit all;
  for (const rats::Kind kind : rats::allKinds) {
    for (rats::Index index = 0; const Json& object : listIn(json.at(nameOf(kind)))) {
      all.push_back({.handle = {kind, index++}, .after = readObject(object, kind)});
    }
  }
  return edited({}, all);
}

/// What was there `before` is not saved, and is found when the change is made again.
rats::Change readChange(const Json& json) {
  const std::string& verb = textIn(json.at(0));
  const auto kind = rats::kindNamed(textIn(json.at(1)));
  require((verb == "add" || verb == "set" || verb == "remove") && kind);
  return {.handle = {kind.value(), whole<rats::Index>(json.at(2))},
          .before = verb == "add" ? std::nullopt : std::optional(rats::Object{}),
          .after = verb == "remove" ? std::nullopt : std::optional(readObject(json.at(3), kind.value()))};
}

Rats readRats(const Json& json) {
  Rats state{.file = readFile(json),
             .options = {.reach = json.at("adjacent").get<bool>() ? rats::Reach::Adjacent : rats::Reach::Cell,
                         .startCell =
                             json.at("ignore_start").get<bool>() ? rats::StartCell::Ignored : rats::StartCell::Counts},
             .tick = whole<rats::Tick>(json.at("tick")),
             .editing = json.at("editing").get<bool>()};
  if (json.contains("edits")) {
    for (const Json& changes : listIn(json.at("edits"))) {
      require(!listIn(changes).empty());
      std::ranges::transform(listIn(changes), std::back_inserter(state.edits.emplace_back()), readChange);
    }
  }
  if (!state.file.canBeReadAgain()) {
    state.factory = std::make_shared<const rats::Factory>(readFactory(json.at("factory")));
    require(state.edits.empty() || rats::redone(*state.factory, state.edits).has_value());
  }
  return state;
}

State readScreen(const Json& json) {
  if (json.contains("arrays")) {
    return readArrays(json.at("arrays"));
  }
  if (json.contains("craps")) {
    return readCraps(json.at("craps"));
  }
  return json.contains("cards") ? State(readCards(json.at("cards"))) : readRats(json.at("rats"));
}

Facts readPage(const Json& json) {
  Facts facts;
  for (const auto& [name, value] : json.at("page").get_ref<const Json::object_t&>()) {
    facts[name] = textIn(value);
  }
  return facts;
}

template <typename Value>
Read<Value> readWith(Value (*read)(const Json&), std::string_view text) {
  try {
    const Json json = Json::parse(text);
    if (whole<int>(json.at("tapet"), 1) > formatVersion) {
      return std::unexpected(Fault::Newer);
    }
    return read(json);
  } catch (const Json::exception&) {
    return std::unexpected(Fault::Damaged);
  } catch (const std::invalid_argument&) {
    return std::unexpected(Fault::Damaged);
  }
}

}  // namespace

Read<State> readState(std::string_view text) {
  return readWith(readScreen, text);
}

Read<Facts> readFacts(std::string_view text) {
  return readWith(readPage, text);
}

bool looksLikeState(std::string_view head) {
  std::string start = decodeText(head.substr(0, 256));
  std::erase_if(start, isSpace);
  // A tool that sorts keys puts the screen's first.
  constexpr std::array openings{R"({"tapet":)", R"({"arrays":{")", R"({"craps":{")", R"({"cards":{")", R"({"rats":{")"};
  return std::ranges::any_of(openings, [&](const char* opening) { return start.starts_with(opening); });
}

}  // namespace tapet::saved
