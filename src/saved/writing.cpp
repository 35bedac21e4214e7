#include <array>
#include <span>

#include <nlohmann/json.hpp>

#include "saved/text_form.hpp"

namespace tapet::saved {
namespace {

using Json = nlohmann::json;

template <typename Items, typename Spell>
std::string joined(const Items& items, char separator, Spell spell) {
  std::string text;
  for (const auto& item : items) {
    text += spell(item);
    text += separator;
  }
  text.resize(text.empty() ? 0 : text.size() - 1);
  return text;
}

std::string spellFaces(const std::vector<int>& faces) {
  return joined(faces, ',', [](int face) { return std::to_string(face); });
}

std::string spellNumbers(std::span<const Decimal> numbers) {
  return joined(numbers, ' ', [](Decimal number) { return number.toString(); });
}

std::string spellRoll(const craps::Move& move) {
  if (const auto* stage = std::get_if<craps::StageDice>(&move)) {
    return 's' + spellFaces(stage->faces);
  }
  return std::holds_alternative<craps::RollOnce>(move) ? "r" : "e";
}

std::string spellPlay(const cards::Move& move) {
  if (const auto* next = std::get_if<cards::NextHand>(&move)) {
    return 'n' + spellFaces(next->staged);
  }
  const auto* bet = std::get_if<cards::Bet>(&move);
  if (bet == nullptr) {
    return "l";
  }
  if (const auto* raise = std::get_if<cards::Raise>(bet)) {
    return 'r' + std::to_string(raise->amount);
  }
  return std::holds_alternative<cards::Fold>(*bet) ? "f" : "d";
}

Json jsonOf(const File& file) {
  Json json;
  json["name"] = file.name;
  if (file.hosted) {
    json["hosted"] = true;
  } else if (!file.key.empty()) {
    json["key"] = file.key;
  }
  return json;
}

Json jsonOf(const Arrays& state) {
  Json json = jsonOf(state.file);
  if (!state.file.canBeReadAgain()) {
    json["values"] = spellNumbers(*state.values);
  } else if (state.mark != formats::DecimalMark::Guess) {
    json["decimal_comma"] = state.mark == formats::DecimalMark::Comma;
  }
  if (state.file.canBeReadAgain() && state.column) {
    json["column"] = *state.column;
  }
  json["position"] = state.selected;
  json["threshold"] = spellNumbers(std::array{state.threshold.at, state.threshold.low, state.threshold.high});
  json["show_threshold"] = state.showsThreshold;
  if (state.listing) {
    json["listing"] = *state.listing;
    json["step"] = state.step;
  }
  return json;
}

Json jsonOf(const Craps& state) {
  Json json;
  json["seed"] = state.seed;
  json["dice"] = spellFaces(state.staged);
  json["moves"] = joined(state.moves, ' ', spellRoll);
  json["flat"] = state.flatTable;
  json["next_seed"] = state.simulator.nextSeed;
  json["rounds"] = state.simulator.rounds;
  if (const auto& last = state.simulator.last) {
    json["simulated"]["seed"] = last->seed;
    json["simulated"]["rounds"] = last->rounds;
  }
  return json;
}

Json jsonOf(const Cards& state) {
  Json json;
  json["seed"] = state.seed;
  json["fresh_deck"] = state.options.freshDeck;
  json["cheap_fold"] = state.options.cheapFold;
  json["coach"] = state.coached;
  json["typed"] = std::array{state.name, state.balance, state.staging, state.raise};
  if (state.setup) {
    Json& game = json["game"];
    game["name"] = state.setup->name;
    game["balance"] = state.setup->balance;
    game["deck"] = spellFaces(state.setup->staged);
    game["moves"] = joined(state.moves, ' ', spellPlay);
  }
  if (state.replay) {
    json["replay"]["hand"] = state.replay->hand;
    json["replay"]["moment"] = state.replay->moment;
  }
  return json;
}

Json jsonOf(const rats::Object& object, rats::Kind kind) {
  Json json = Json::array({object.cell.x, object.cell.y});
  if (kind != rats::Kind::Cheese) {
    json.push_back(object.label.id);
    json.push_back(object.label.name);
    json.push_back(object.label.document);
  }
  if (kind == rats::Kind::Rat) {
    json.push_back(rats::textOf(object.moves));
  }
  return json;
}

Json jsonOf(const rats::Change& change) {
  const char* const verbIfThere = change.after ? "set" : "remove";
  Json json = Json::array({change.before ? verbIfThere : "add", nameOf(change.handle.kind), change.handle.index});
  if (change.after) {
    json.push_back(jsonOf(*change.after, change.handle.kind));
  }
  return json;
}

Json jsonOf(const rats::Factory& factory) {
  Json json;
  for (const rats::Kind kind : rats::allKinds) {
    Json& objects = json[nameOf(kind)] = Json::array();
    for (rats::Index index = 0; index < countOf(factory, kind); ++index) {
      objects.push_back(jsonOf(objectAt(factory, {kind, index}), kind));
    }
  }
  return json;
}

Json jsonOf(const Rats& state) {
  Json json = jsonOf(state.file);
  if (!state.file.canBeReadAgain()) {
    json["factory"] = jsonOf(*state.factory);
  }
  for (const rats::Edit& edit : state.edits) {
    Json& changes = json["edits"].emplace_back(Json::array());
    for (const rats::Change& change : edit) {
      changes.push_back(jsonOf(change));
    }
  }
  json["adjacent"] = state.options.reach == rats::Reach::Adjacent;
  json["ignore_start"] = state.options.startCell == rats::StartCell::Ignored;
  json["tick"] = state.tick;
  json["editing"] = state.editing;
  return json;
}

/// The version goes first, by hand, since a file is known by its start and nlohmann sorts keys.
std::string wrapped(std::string_view name, const Json& body) {
  return R"({"tapet":)" + std::to_string(formatVersion) + ",\"" + std::string(name) +
         "\":" + body.dump(-1, ' ', false, Json::error_handler_t::replace) + '}';
}

}  // namespace

std::string textOf(const State& state) {
  return wrapped(screenOf(state), std::visit([](const auto& screen) { return jsonOf(screen); }, state));
}

std::string textOf(const Facts& facts) {
  Json body = Json::object();
  for (const auto& [name, value] : facts) {
    body[name] = value;
  }
  return wrapped("page", body);
}

}  // namespace tapet::saved
